"""A Game: all that deckkit knows of one game, as one record.

The record itself is light. Its three heavier parts are functions that import what they need, so
that refereeing an export loads no fonts, and printing loads no bots.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from deckkit.deck.format import DeckFormat

if TYPE_CHECKING:
    from deckkit.core.problems import Diagnostic
    from deckkit.core.reports import DataTable
    from deckkit.deck.answers import DeckAnswers
    from deckkit.deck.model import Card, Deck
    from deckkit.layout.card_figures import DrawCards
    from deckkit.layout.kit import DrawKit
    from deckkit.playtest.evidence import Playtest
    from deckkit.playtest.simulation import SimulationModel
    from deckkit.referee.bots import Bot
    from deckkit.referee.engine import Play
    from deckkit.referee.host import Host
    from deckkit.referee.phones.screens import PhoneScreens
    from deckkit.referee.session import Session
    from deckkit.tabular.entries import Entry, ImportedCards
    from deckkit.tabular.grid import CellGrid


class Game(NamedTuple):
    format: DeckFormat
    title: str
    """What messages call it after "a" or "the", such as "topic game"."""
    printing: Callable[[], Printing]
    parts: tuple[str, ...] = ()
    """The names of what its kit has beside the guide, rules, cards and box."""
    writing: Callable[[], Writing] | None = None
    playing: Callable[[], Playing] | None = None

    @property
    def name(self) -> str:
        return self.format.game


class Printing(NamedTuple):
    """What validating and printing a deck need."""

    draw_kit: DrawKit
    check: Callable[[Deck], Iterable[Diagnostic]]
    complete: Callable[[Deck], Deck] | None = None
    """Gives the deck with the defaults that only its game can work out."""
    draw_cards: DrawCards | None = None
    """Draws the deck's own cards alone, if they have no fields."""


class Writing(NamedTuple):
    """What `new`, `import` and `stats` need."""

    example_cards: Callable[[Deck | None], Sequence[Mapping[str, Any]]]
    """The cards that a new deck starts with. It is given the base, if the deck is an expansion."""
    make_cards: Callable[[list[Entry], list[str], Sequence[Card], CellGrid], ImportedCards]
    """Makes cards of imported rows, given the colours and any cards that are being replaced."""
    headings: Mapping[str, str] | None
    """The game's own text key for each heading. None if every heading names a deck's own field."""
    most_colours: int
    most_texts: int
    """How many texts one card can have; 0 if it has one for each column."""
    figures: Callable[[Deck, Sequence[Card]], Iterable[DataTable]]
    answer_figures: Callable[[Deck, Sequence[Card], DeckAnswers], Iterable[DataTable]] | None = None
    """What the deck's answers say of its cards."""


class Playing(NamedTuple):
    """What `play`, `simulate` and `report` need. A command whose part is missing says so."""

    rules: type[Play]
    host: type[Host]
    bot: type[Bot] | None = None
    bots_have_skill: bool = False
    answers_given: Callable[[Session], Iterable[tuple[str, str]]] | None = None
    """Each answer that a person gave in a game, after its card's text, for bots to learn from."""
    simulation: SimulationModel | None = None
    playtest: Playtest | None = None
    load_phones: Callable[[], type[PhoneScreens]] | None = None
    """A function, so that a game in the terminal imports nothing of the phones."""

    @property
    def phones(self) -> type[PhoneScreens] | None:
        return self.load_phones() if self.load_phones else None
