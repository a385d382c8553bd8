"""Typer's commands, with plainer help, and with an OptionError reported as wrong usage."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from deckkit.api.options import OptionError
from deckkit.cli import terminal
from deckkit.cli.html_page import with_page_apart
from deckkit.cli.plain_values import convert_plainly

NO_VALUE = "\0"
"""What an option gets when its value is left out, which a metavar such as `[LOG]` allows."""


def _adjusted(params: list[Any]) -> list[Any]:
    for param in params:
        convert_plainly(param)
        # `<bool>` and `<list[str]>` in the help would read as something to be typed.
        if param.param_type_name == "argument" or getattr(param, "is_flag", False):
            param.display_type_rich = lambda ctx: None
    return params


@contextmanager
def _as_wrong_usage(ctx: Any) -> Iterator[None]:
    try:
        yield
    except OptionError as error:
        message = terminal.safe(error.message)
        raise typer.BadParameter(message, ctx, param_hint=error.option) from None


class Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _adjusted(super().get_params(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if any("--html" in param.opts for param in self.params) and not ctx.resilient_parsing:
            with _as_wrong_usage(ctx):
                args = with_page_apart(args)
        # Typer has no options whose value may be left out.
        optional = [p.opts[0] for p in self.params if (p.metavar or "").startswith("[")]
        filled = [
            f"{word}={NO_VALUE}" if word in optional and following.startswith("-") else word
            for word, following in zip(args, [*args[1:], "-"], strict=False)
        ]
        return super().parse_args(ctx, filled)

    def invoke(self, ctx: Any) -> Any:
        with _as_wrong_usage(ctx):
            return super().invoke(ctx)


class Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _adjusted(super().get_params(ctx))
