"""Turn a list of words into a complete party game: checked, printed and playtested.

The names in `__all__` are the public interface. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from deckkit.core.problems import DeckError, Diagnostic

if TYPE_CHECKING:
    from deckkit.api.checking import load, validate

__version__ = "0.1.0"
__all__ = ["DeckError", "Diagnostic", "__version__", "load", "validate"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `deckkit --version` does not pay for fonts and schemas.
    if name in ("load", "validate"):
        return getattr(import_module("deckkit.api.checking"), name)
    raise AttributeError(f"module 'deckkit' has no attribute {name!r}")
