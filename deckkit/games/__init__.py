"""The games. Each is a package of some of these modules, which are loaded only when asked for."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Protocol, cast

from deckkit.core.problems import Refusal

if TYPE_CHECKING:
    from deckkit.core.problems import Diagnostic
    from deckkit.core.progress import Progress
    from deckkit.core.reports import DataTable
    from deckkit.deck.model import Card, Deck
    from deckkit.layout.context import LayoutContext
    from deckkit.layout.kit import KitContents
    from deckkit.playtest.evidence import CardPlay
    from deckkit.playtest.simulation import SimulationModel
    from deckkit.referee.bots import Bot
    from deckkit.referee.engine import Event, Play
    from deckkit.referee.exported_game import ExportedGame
    from deckkit.tabular.entries import Entry, ImportedCards
    from deckkit.tabular.grid import CellGrid


class Cards(Protocol):
    def complete(self, deck: "Deck") -> "Deck":
        """The deck, with the defaults that only its game can work out."""

    def check(self, deck: "Deck") -> Iterable["Diagnostic"]: ...


class KitMaker(Protocol):
    def draw_kit(self, context: "LayoutContext", progress: "Progress") -> "KitContents": ...


class Stats(Protocol):
    def figures(self, deck: "Deck", cards: Sequence["Card"]) -> Iterable["DataTable"]: ...


class Dealer(Protocol):
    MOST_COLOURS: int
    MOST_TEXTS: int
    """On one card; 0 if there is one for each column."""

    @property
    def FIELDS(self) -> Mapping[str, str] | None:
        """The headings, other than colours, that a card's texts go under, and the key of each.

        None if every heading names a field of the deck's own.
        """

    def deal(
        self,
        entries: "list[Entry]",
        colours: list[str],
        earlier: "Sequence[Card]",
        grid: "CellGrid",
    ) -> "ImportedCards":
        """Imported rows as cards. `earlier` are those being replaced; problems go to `grid`."""


class Playtest(Protocol):
    """What is worth counting in real games."""

    UNIT: str
    """What is judged on its own: a card, or a topic on one."""
    COLUMNS: Mapping[str, str]
    TROUBLES: Sequence[str]

    def card_plays(
        self, game: "ExportedGame", events: "Sequence[Event]"
    ) -> "Iterable[CardPlay]": ...


def cards(game: str) -> Cards:
    return cast(Cards, _module(game, "cards"))


def kit(game: str) -> KitMaker:
    return cast(KitMaker, _module(game, "kit"))


def dealer(game: str) -> Dealer:
    return cast(Dealer, _module(game, "importing"))


def stats(game: str) -> Stats:
    return cast(Stats, _module(game, "stats"))


def rules(game: str) -> "type[Play]":
    return cast("type[Play]", _module(game, "rules").Rules)


def bot(game: str) -> "type[Bot]":
    return cast("type[Bot]", _module(game, "bots").Bot)


def study(game: str) -> "SimulationModel":
    return cast("SimulationModel", _module(game, "simulation"))


def playtest(game: str) -> Playtest:
    return cast(Playtest, _module(game, "playtest"))


def _module(game: str, name: str) -> ModuleType:
    if not find_spec(f"deckkit.games.{game}.{name}"):
        lack = "referee" if name == "rules" else name
        raise Refusal(f"a {game} deck has no {lack}", "print it, and play it by its own rules")
    return import_module(f"deckkit.games.{game}.{name}")
