"""Help without typer's `<bool>` and `<list[str]>`, which read as something to be typed."""

from typing import Any

from typer.core import TyperCommand, TyperGroup


def _untyped(params: list[Any]) -> list[Any]:
    for param in params:
        if param.param_type_name == "argument" or getattr(param, "is_flag", False):
            param.display_type_rich = lambda ctx: None
    return params


class Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _untyped(super().get_params(ctx))


class Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _untyped(super().get_params(ctx))
