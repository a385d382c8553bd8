"""Turn a list of words into a complete party game: checked, printed and playtested.

The names in `__all__` are the public interface, which docs/python.md describes. Everything else
may change.
"""

from typing import TYPE_CHECKING

from deckkit.core.problems import DeckError, Diagnostic

__version__ = "0.1.0"
__all__ = [
    "Card",
    "Deck",
    "DeckError",
    "Diagnostic",
    "Result",
    "__version__",
    "card_image",
    "export_deck",
    "import_deck",
    "load",
    "make_deck",
    "print_deck",
    "validate",
]

if TYPE_CHECKING:
    from deckkit.api.library import (
        card_image,
        export_deck,
        import_deck,
        load,
        make_deck,
        print_deck,
        validate,
    )
    from deckkit.api.results import Result
    from deckkit.deck.model import Card, Deck
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that `deckkit --version` does not pay for fonts and schemas.
        if name not in __all__:
            raise AttributeError(f"module 'deckkit' has no attribute {name!r}")
        from deckkit.api import library
        from deckkit.deck.model import Card

        return Card if name == "Card" else getattr(library, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
