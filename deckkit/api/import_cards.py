"""An imported file to a game's cards, a set at a time, in place of any that a deck has."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any

from deckkit import games
from deckkit.core.problems import DeckError, Diagnostic, counted, listed, listed_up_to, quoted
from deckkit.deck.model import Card, CardField, Deck
from deckkit.games.record import Game
from deckkit.tabular import partial_sheets
from deckkit.tabular.card_yaml import CardsToWrite
from deckkit.tabular.detect_format import SheetPolicy
from deckkit.tabular.entries import NO_COLOUR, ImportedCards
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.merge import carry_over
from deckkit.tabular.own_fields import fields_setting
from deckkit.tabular.repeats import check_cards, merged
from deckkit.tabular.set_names import SetNames
from deckkit.tabular.set_rows import SetRows
from deckkit.tabular.set_settings import new_set_settings
from deckkit.tabular.set_splitting import note_possible_sets, rows_by_set
from deckkit.tabular.table import ImportedTable, read_file, read_table
from deckkit.tabular.text_keys import TextKeys


class CardMaker:
    def __init__(
        self, grid: CellGrid, game: Game, deck: Deck | None, is_update: bool, language: str
    ) -> None:
        """`deck` is the one that is updated or extended."""
        self.grid, self.deck, self.language = grid, deck, language
        self.updated = deck if is_update else None
        self.writing = writing = games.writing(game.name)
        self.text_keys = TextKeys(game.format, writing.headings or {}, writing.most_colours, deck)
        self.names = SetNames(deck, writing.headings is None, game.parts)
        self.is_partial = False
        """Whether the file was exported with only some of the deck's cards."""

    def read(self, content: bytes) -> list[CardsToWrite]:
        grid, names = self.grid, self.names
        is_new = names.has_fields and not (self.deck or grid.options.column)
        policy = SheetPolicy(not grid.options.sets and (is_new or bool(names.known)), names.find)
        tables = read_file(grid, content, self.language, self.text_keys, names.has_fields, policy)
        parts, emptied = rows_by_set(grid, tables, names, self.text_keys)
        # A game's own cards come first, since they settle the colours.
        parts.sort(key=lambda part: bool(part.name))
        lists = [self._cards(part) for part in parts]
        self.text_keys.settle(False)
        if parts[0].grid is not grid:
            grid.reading.rows = sum(part.grid.reading.rows for part in parts)
            grid.reading.cards = sum(part.grid.reading.cards for part in parts)
            self._check_ids(parts, lists)
        elif is_new:
            note_possible_sets(parts[0])
        if self.updated and self.updated.sets:
            self._note_kept({part.name for part in parts}, emptied)
        return lists

    def _cards(self, part: SetRows) -> CardsToWrite:
        grid, declared = part.grid, self.names.fields_of(part.name)
        if grid is not self.grid:
            grid.note("set", part.description, part.option)
        table = read_table(
            part, self._keys(part), declared, 0 if part.name else self.writing.most_texts
        )
        colours = self._colours(table, grid) if not part.name else []
        before = self._cards_before(part.name)
        is_partial = bool(self.updated) and partial_sheets.is_partial(table.headings)
        self.is_partial |= is_partial
        earlier = self._exported_cards(before, table, grid) if is_partial else before
        if part.name:
            cards = ImportedCards(merged(table.entries, grid), [])
        else:
            cards = self.writing.make_cards(table.entries, colours, earlier, grid)
        if earlier:
            carry_over(cards.cards, earlier, table.settings, self.language, grid)
        _note_cards(cards, grid)
        if is_partial:
            cards = cards._replace(
                cards=partial_sheets.among_the_others(cards.cards, before, earlier)
            )
        check_cards(cards.cards, grid)
        fields = declared or table.fields
        settings = {} if declared else _settings(part, fields)
        return CardsToWrite(part.name, settings, cards, grid.asides, self.text_keys.format, fields)

    def _keys(self, part: SetRows) -> TextKeys:
        if self.names.has_fields:
            self.text_keys.is_export = part.recorded is not None
        elif part.name:
            # Another colour would leave the game's own cards short of one.
            keys = copy(self.text_keys)
            keys.colours, keys.is_fixed = keys.settle(False), True
            return keys
        return self.text_keys

    def _colours(self, table: ImportedTable, grid: CellGrid) -> list[str]:
        uncoloured = sum(NO_COLOUR in entry.texts for entry in table.entries)
        colours = self.text_keys.settle(bool(uncoloured))
        if uncoloured:
            said = f"{counted(uncoloured, 'text')} with none, shared among {listed(colours, 'and')}"
            grid.note("colours", said, "a column headed colour")
        return colours

    def _cards_before(self, name: str) -> list[Card]:
        if not self.updated:
            return []
        if name in self.updated.sets:
            return self.updated.sets[name].cards
        return [] if name else self.updated.cards

    def _exported_cards(
        self, cards: list[Card], table: ImportedTable, grid: CellGrid
    ) -> list[Card]:
        """Those of the cards that a sheet which was exported with a filter replaces."""
        deck, whole = self.updated, self.grid
        assert deck
        # The other cards are written out again, so anything that could not be read would be lost.
        if faults := errors_in(deck, ["cards", "sets"]):
            raise DeckError(faults)
        exported = (
            None if whole.options.where else partial_sheets.exported_ids(table.headings, deck)
        )
        own = partial_sheets.own_cards(table.entries, cards, exported)
        others = counted(len(cards) - len(own), "other card")
        owner = "deck" if grid is whole else "set"
        said = f"it was exported with a filter, so it does not touch the {owner}'s {others}"
        if exported is None and not whole.options.where:
            message = "the deck's cards are no longer those that this sheet was exported from"
            hint = "check the changes below; a deleted row removes none. Or export the sheet again"
            whole.report(whole.at().warning("stale-sheet", message, hint))
        grid.note("part", said)
        return own

    def _check_ids(self, parts: Sequence[SetRows], lists: Sequence[CardsToWrite]) -> None:
        """An id belongs to one card of the whole deck, whatever its set."""
        names = {part.name for part in parts}
        cards = self.updated.all_cards if self.updated else []
        kept = [card for card in cards if card.set_name not in names and "id" in card.places]
        owners = {card.id.upper(): card.set_name for card in kept}
        for part, made in zip(parts, lists, strict=True):
            for card in made.imported.cards:
                if (
                    card.id
                    and (owner := owners.setdefault(card.id.upper(), part.name)) != part.name
                ):
                    message = f"the id {card.id} is also in the set {owner or 'cards'}"
                    hint = "no two cards of a deck share an id; change one, or leave its cell blank"
                    if owner not in names:
                        hint = "to rename or remove a whole set, do so in the deck first"
                    place = part.grid.at(card.row or 1)
                    part.grid.report(place.error("duplicate-id", message, hint))
            part.grid.stop_on_errors()

    def _note_kept(self, names: set[str], emptied: set[str]) -> None:
        """Name the sets that an update leaves alone, with a warning if they may be meant to go."""
        deck, grid = self.updated, self.grid
        assert deck
        has_new = not names <= {"", *deck.sets}
        hint = "to remove it, or to rename it, do so in the deck"
        for each in deck.all_sets:
            if (name := "" if each.is_own else each.name) in names:
                continue
            said = f"the set {each.name} gets no row from this file, so it stays as it is"
            if name in emptied or (has_new and name and not grid.options.sheet):
                grid.report(grid.at().warning("set-kept", said, hint))
            else:
                grid.note("kept", said, "to remove it, delete it in the deck")


def _settings(part: SetRows, fields: Mapping[str, CardField]) -> dict[str, Any]:
    looks = new_set_settings(part.name, part.title, part.recorded) if part.name else {}
    return looks | {"fields": fields_setting(fields)}


def errors_in(deck: Deck, settings: Sequence[str]) -> list[Diagnostic]:
    """The errors that reading a deck found on the lines of these settings."""
    starts = {place.line: key for key, place in deck.header.key_places.items()}
    return [
        problem
        for problem in deck.reading_problems
        if problem.severity == "error" and problem.file == str(deck.path)
        if starts.get(max((line for line in starts if line <= problem.line), default=0)) in settings
    ]


def _note_cards(cards: ImportedCards, grid: CellGrid) -> None:
    reading = grid.reading
    reading.cards = sum(card.copies for card in cards.cards)
    said = f"{counted(reading.rows, grid.unit)} became {counted(reading.cards, 'card')}"
    if any(card.copies != 1 for card in cards.cards):
        said += f", counting copies ({len(cards.cards):,} different)"
    grid.note_changes()
    grid.note("cards", said)
    if texts := [text for entry in cards.leftovers for text in entry.texts.values()]:
        some = listed_up_to(8, list(map(quoted, texts)))
        message = f"{counted(len(texts), 'text')} left over, on no card: {some}"
        hint = "they are kept as comments after the cards; add enough to fill another card"
        grid.report(grid.at(cards.leftovers[0].row).warning("left-over", message, hint))
