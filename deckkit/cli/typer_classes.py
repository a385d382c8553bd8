"""Typer's commands, with plainer help, and with an OptionError reported as wrong usage."""

from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from deckkit.api.options import OptionError
from deckkit.cli import terminal


def _untyped(params: list[Any]) -> list[Any]:
    """Leave out `<bool>` and `<list[str]>`, which read as something to be typed."""
    for param in params:
        if param.param_type_name == "argument" or getattr(param, "is_flag", False):
            param.display_type_rich = lambda ctx: None
    return params


class Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _untyped(super().get_params(ctx))

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except OptionError as error:
            message = terminal.safe(error.message)
            raise typer.BadParameter(message, ctx, param_hint=error.option) from None


class Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _untyped(super().get_params(ctx))
