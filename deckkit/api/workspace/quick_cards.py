"""One card drawn by itself, without waiting for its whole deck to be checked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from deckkit import games
from deckkit.core import bundled
from deckkit.core.file_stamps import Stamps, any_changed, stamping_reads
from deckkit.core.files import path_from
from deckkit.core.problems import DeckError, Diagnostic, has_errors
from deckkit.core.progress import quietly
from deckkit.deck.cards import SWITCH_KEYS, read_cards
from deckkit.deck.editions.reading import one_translated
from deckkit.deck.ids import assign_ids
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.deck.reader import DATA_NAME, deck_from_data
from deckkit.deck.sets import missing_faces
from deckkit.layout.cards import set_part
from deckkit.layout.context import LayoutContext
from deckkit.layout.parts import Piece
from deckkit.yamlfile.nodes import plain_key
from deckkit.yamlfile.python_data import table_from_data


class QuickCard(NamedTuple):
    card_set: CardSet
    piece: Piece | None
    """None if there is nothing on it to draw."""
    printable: bool


class QuickCards:
    """Draws cards for the decks of one folder. It keeps the last settings that it read."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._last: tuple[dict[str, Any], Stamps, Deck] | None = None

    def empty_deck(self, data: Mapping[str, Any]) -> Deck:
        """The deck that this data describes, with no cards. Raises DeckError."""
        settings = _without_cards(data)
        if last := self._last:
            was, files, deck = last
            if was == settings and not any_changed(files):
                return deck
        files = {}
        with stamping_reads(files):
            deck = deck_from_data(settings, self.folder, games.formats())
        deck = with_all_cards(deck, [])
        self._last = (settings, files, deck)
        return deck

    def theme_name(self, deck: Deck) -> str:
        """What a file in this folder calls the deck's theme."""
        path = deck.theme.path
        return (
            path.stem
            if path.parent == bundled.TEMPLATES / "themes"
            else path_from(self.folder, path)
        )

    def draw(
        self, data: Mapping[str, Any], set_name: str, index: int, entry: object, whole: Deck | None
    ) -> QuickCard:
        """The card that `entry` describes, at this index of a set. Raises DeckError.

        `whole` is the deck as it was last read. Its other cards can decide a type size or a face.
        """
        deck = self.empty_deck(data)
        if deck.theme.is_stand_in or missing_faces(deck) or set_name not in ("", *deck.sets):
            raise DeckError(deck.reading_problems)
        card_set = deck.sets[set_name] if set_name else deck.own_set
        problems: list[Diagnostic] = []
        table = table_from_data({"cards": [entry]}, self.folder / DATA_NAME, SWITCH_KEYS)
        if deck.edition:
            cards = one_translated(deck, set_name, table["cards"], problems)
        else:
            cards = read_cards(table["cards"], deck, card_set, problems)
            assign_ids(cards)
        if not cards or not cards[0].texts:
            return QuickCard(card_set, None, False)
        card = replace(cards[0], copies=1)
        others = [each for each in whole.all_cards if each.set_name == set_name] if whole else []
        if deck.edition:
            index = next((n for n, each in enumerate(others) if each.id == card.id), len(others))
        others[index : index + 1] = [card]
        return draw_card(with_all_cards(deck, others), card, problems)


def with_all_cards(deck: Deck, cards: Iterable[Card]) -> Deck:
    """The deck as if it had been written with these cards, so that no others decide a type size."""
    return replace(deck.with_only(cards), chosen_from=None)


def draw_card(whole: Deck, card: Card, problems: Sequence[Diagnostic] = ()) -> QuickCard:
    """One of a deck's cards. `problems` are those of reading it."""
    context = LayoutContext(whole.with_only([card]))
    card_set, printing = context.deck.set_of(card), games.find(whole.game).printing()
    if not card_set.is_own or card_set.fields:
        part = set_part(context, card_set, quietly)
    elif printing.draw_cards:
        part = printing.draw_cards(context, quietly)
    else:
        part = printing.draw_kit(context, quietly).parts[0]
    return QuickCard(card_set, part.pieces[0], not has_errors([*problems, *context.problems]))


def _without_cards(data: Mapping[str, Any]) -> dict[str, Any]:
    """The settings, with an empty card in each list of cards: one with none cannot be read."""

    def plain(table: Mapping[str, Any]) -> dict[str, Any]:
        return {plain_key(key): value for key, value in table.items()}

    settings = plain(data)
    if "cards" in settings or "sets" not in settings:
        settings["cards"] = [{}]
    if isinstance(sets := settings.get("sets"), Mapping):
        settings["sets"] = {
            name: {**plain(each), "cards": [{}]} if isinstance(each, Mapping) else each
            for name, each in sets.items()
        }
    return settings
