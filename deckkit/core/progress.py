"""How a long job says how far it has got."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Told what is being done, how much of it is done, and how much there is."""


def quietly(doing: str, done: int, total: int) -> None:
    """Progress that nobody is watching."""
