"""One deck's share of a print. A base and its expansions each keep their own print record."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os.path import isfile, lexists
from pathlib import Path

from deckkit.api.changed_since import changes_since
from deckkit.api.kit_looks import KitLooks, card_parts
from deckkit.api.print_record import (
    EVENING_RECORD_NAME,
    RECORD_NAME,
    DrawnAs,
    Flags,
    NewerRecord,
    PrintRecord,
    UnusableRecord,
    read_record,
    record_bytes,
)
from deckkit.api.reprinting import PrintedParts, after_print, notes_on_other_parts, reprint
from deckkit.api.the_rest import as_if_drawn_now
from deckkit.core.problems import Diagnostic, Refusal, whole_file
from deckkit.deck.model import Deck
from deckkit.frames import Frame
from deckkit.layout.kit import Kit


class DeckShare:
    """What is printed of one deck. An expansion that `is_added` brings only its cards and rules."""

    def __init__(
        self, whole: KitLooks, chosen: KitLooks, wanted: Sequence[str], out: Path, is_added: bool
    ) -> None:
        self.whole, self.chosen, self.kit = whole, chosen, chosen.kit
        self.folder = out / self.kit.deck.id
        self._names = whole.kit.part_names
        if is_added:
            self._names = [name for name in whole.kit.usual_parts if name != "guide"]
        self._wanted = [name for name in wanted if name in self._names]
        self.earlier: PrintRecord | None = None
        self.notes: list[str] = []
        self.problems: list[Diagnostic] = []
        self._after: PrintedParts | None = None

    @property
    def wanted(self) -> list[str]:
        """The names of the parts of which it has anything to print."""
        empty = self.whole.parts.keys() - {part.name for part in self.kit.parts if part.pieces}
        return [name for name in self._wanted if name not in empty]

    @property
    def last_files(self) -> list[Path]:
        names = self.earlier.files if self.earlier else []
        return [self.folder / name for name in names if isfile(self.folder / name)]

    @property
    def has_evening_record(self) -> bool:
        return lexists(self.folder / EVENING_RECORD_NAME)

    def read_record(self, is_needed: bool, of_evening: bool = False) -> None:
        """An evening's record also serves for a deck of which nothing else has been printed."""
        path = self.folder / RECORD_NAME
        if of_evening or (self.has_evening_record and not lexists(path)):
            path = self.folder / EVENING_RECORD_NAME
        self.earlier, self.problems = _earlier_print(self.kit.deck, path, is_needed)

    def keep_changes(self, are_named: bool, is_rest: bool = False) -> None:
        """Leave out what is as the record has it. `are_named` if the user chose the parts."""
        if not self.earlier:
            return
        before, wanted = self.earlier.parts, self._wanted
        if is_rest:
            before = as_if_drawn_now(before, self.whole)
        if not are_named:
            # Someone who has printed only the cards does not expect tokens among the changes.
            known = {*before, *card_parts(self.whole.kit)} - {"box"}
            known |= {"guide"} if is_rest else set()
            wanted = [name for name in self._names if name in known]
        found = reprint(before, self.whole, self.chosen, wanted)
        self.kit, self._wanted, self._after, self.notes = found
        if not are_named:
            self.notes += notes_on_other_parts(before, self.whole, wanted)

    def keep_changes_since(self, old: Kit) -> None:
        self.kit, self.notes = changes_since(old, self.whole.kit, self.kit, self.whole.setup)

    def kit_among(self, printed: Sequence[str]) -> Kit:
        """Its kit, with nothing in those parts that are printed only for other decks."""
        others = {*printed} - {*self.wanted}
        parts = [replace(p, pieces=()) if p.name in others else p for p in self.kit.parts]
        rules = None if "rules" in others else self.kit.rules
        return self.kit._replace(parts=tuple(parts), rules=rules)

    def evening_record(
        self, rules: Mapping[str, Sequence[Frame]], files: list[str], flags: Flags
    ) -> tuple[Path, bytes]:
        """The path and content of an evening's record. Each part replaces an earlier one."""
        pages = rules.get(self.kit.deck.id, ())
        parts = dict(self.earlier.parts if self.earlier else {})
        drawn = DrawnAs.of(self.kit.options)
        for name in self.wanted:
            if name != "guide":
                parts[name] = self.chosen.as_printed(name, pages)._replace(drawn=drawn, flags=flags)
        return self.folder / EVENING_RECORD_NAME, record_bytes(PrintRecord(parts, files))

    def record(self, rules: Mapping[str, Sequence[Frame]], files: list[str]) -> tuple[Path, bytes]:
        """The path and content of its record, as that is to be once this is printed."""
        if (after := self._after) is None:
            before = self.earlier.parts if self.earlier else {}
            pages, every_card = rules.get(self.kit.deck.id, ()), self.kit is self.whole.kit
            after = after_print(before, self.chosen, self.kit, self.wanted, pages, every_card)
        return self.folder / RECORD_NAME, record_bytes(PrintRecord(dict(after), files))


def _earlier_print(
    deck: Deck, path: Path, is_needed: bool
) -> tuple[PrintRecord | None, list[Diagnostic]]:
    """The deck's print record, if it has one that can be used, and any warning about that."""
    folder, place = path.parent, whole_file(deck.path)
    try:
        record = read_record(path)
    except UnusableRecord as reason:
        message = f"{path}, the record of what was printed, {reason}"
        if is_needed:
            hint = "print without --changed, which starts a new record"
            if path.name == EVENING_RECORD_NAME:
                hint = "print with --evening again, which starts a new record"
            if isinstance(reason, NewerRecord):
                hint = f"upgrade deckkit; or {hint}"
            raise Refusal(message, hint) from None
        hint = "--changed will know only of this print and later ones"
        return None, [place.warning("record-replaced", f"{message}, so it is replaced", hint)]
    if is_needed and not record:
        message = f"no earlier print of {deck.id} is recorded in {folder}, so all of it is printed"
        hint = "if you printed it elsewhere, give that --out; from now on, --changed works here"
        return None, [place.warning("no-earlier-print", message, hint)]
    return record, []
