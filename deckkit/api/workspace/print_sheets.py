"""The sheets that some choices would print, found without making or writing a PDF."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from deckkit.api.batch import Batch
from deckkit.api.checking import CheckOptions, check_together, drawer_of, load_kit
from deckkit.api.print_options import PrintChoice, plan_print
from deckkit.api.print_pages import Printed, arrange_kit, parts_to_print
from deckkit.api.print_record import EVENING_RECORD_NAME, RECORD_NAME
from deckkit.api.proof import Proof
from deckkit.api.sheet_options import page_setup
from deckkit.api.workspace.build_folder import build_path, require_safe_output
from deckkit.api.workspace.export_choices import related_decks
from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.own_printer import profile_path
from deckkit.api.workspace.print_choices import PrintChoices, print_options, sheet_options
from deckkit.core.file_stamps import Stamps, any_changed, stamping_reads
from deckkit.core.files import stamp
from deckkit.core.problems import has_errors
from deckkit.core.progress import Progress, quietly
from deckkit.deck.model import Deck
from deckkit.frames import Frame, Page
from deckkit.layout.context import LayoutOptions
from deckkit.layout.joined_kits import joined, with_shared_rules
from deckkit.layout.kit import Kit

_TITLES = {"guide": "Printing guide", "rules": "Rules", "box": "Tuck box"}
_SIDES = ("front", "back")


class ShownPage(NamedTuple):
    frame: Frame
    sheet: int
    side: str
    """front or back; empty if the sheet is printed on one side."""
    holds: str
    """The titles of the parts that are on it."""


class Sheets(NamedTuple):
    printed: Printed
    paper: str
    pages: list[ShownPage]
    """In the order of the PDF; or of the fronts' PDF, and then the backs'."""
    files: int


class SheetFinder:
    """Finds one deck's sheets. It keeps what it last found, for as long as the proof is current."""

    def __init__(self, folder: Folder, path: Path, proof: Callable[[], Proof | None]) -> None:
        self.folder, self.path, self._proof = folder, path, proof
        self._lock = threading.Lock()
        self._kit: tuple[Proof, LayoutOptions, Kit] | None = None
        self._joined: tuple[object, Stamps, Kit] | None = None
        self._sheets: tuple[Kit, object, Sheets] | None = None

    def expansions(self) -> dict[str, Deck]:
        """The deck's expansions in the folder, by their names there."""
        proof = self._proof()
        return related_decks(self.folder, proof.deck) if proof and not proof.deck.base else {}

    def batch(self, choices: PrintChoices) -> Batch:
        """The deck and its chosen expansions. A remembered one that has gone is left out."""
        offered = self.expansions() if choices.together else {}
        chosen = [deck.path for name, deck in offered.items() if name in choices.together]
        return Batch([self.path], chosen)

    def kit_for(
        self, choices: PrintChoices, options: LayoutOptions, progress: Progress = quietly
    ) -> Kit:
        """The deck's kit, with the chosen expansions in it. Raises DeckError."""
        if not (expansions := self.batch(choices).expansions):
            return self._own_kit(options, progress)
        key, last = (options, expansions), self._joined
        if last and last[0] == key and not any_changed(last[1]):
            return last[2]
        files: Stamps = {}
        with stamping_reads(files):
            checked = check_together(self.path, expansions, CheckOptions(options, progress))
        kit = joined([each.valid_kit() for each in checked])
        self._joined = (key, files, kit)
        return kit

    def _own_kit(self, options: LayoutOptions, progress: Progress = quietly) -> Kit:
        """The deck's kit, without any expansion. Raises DeckError."""
        proof, last = self._proof(), self._kit
        # An error with no code is about the proof's own paper, and not about the deck.
        is_sound = proof and not has_errors(each for each in proof.problems if each.code)
        if proof and is_sound and proof.kit.options == options:
            return proof.kit
        if last and last[0] is proof and last[1] == options:
            return last[2]
        kit = load_kit(self.path, CheckOptions(options, progress))
        self._kit = (proof, options, kit) if proof else None
        return kit

    def offers(self, choices: PrintChoices) -> dict[str, Any]:
        """What there is to choose from in this deck, as plain data."""
        setup, _ = page_setup(sheet_options(self.folder, choices))
        kit = self.kit_for(choices, setup.layout_options)
        usual, parts = parts_to_print(kit, setup, PrintChoice())[1], {p.name: p for p in kit.parts}
        names = [*usual, "guide", "rules"] if setup.stock else kit.part_names
        # Nothing less is offered of an expansion, or of a deck that one game uses up.
        needs = with_shared_rules(kit.members or [kit], drawer_of(kit.deck))[0].evening
        needs = needs if needs and not kit.deck.base and needs.cards < kit.deck.card_count else None
        records = [path for path in self._records(kit) if os.path.isfile(path)]
        return {
            "parts": [
                {
                    "name": name,
                    "title": parts[name].title if name in parts else _TITLES[name],
                    "count": len(parts[name].pieces) if name in parts else 1,
                    "usual": name in usual,
                }
                for name in kit.part_names
                if name in names and (name not in parts or parts[name].pieces)
            ],
            "cards": sum(len(part.pieces) for part in kit.card_parts if not part.is_token),
            "evening": needs and {"cards": needs.cards, "players": needs.players},
            "hadEvening": self._records(kit)[0] in records,
            "wasPrinted": bool(records),
        }

    def sheets(self, choices: PrintChoices) -> Sheets:
        with self._lock:
            plan = plan_print(print_options(self.folder, choices, partial(self.kit_for, choices)))
            kit = self.kit_for(choices, plan.setup.layout_options)
            key = (choices, *map(stamp, self._records(kit)), stamp(profile_path(self.folder)))
            if self._sheets and self._sheets[0] is kit and self._sheets[1] == key:
                return self._sheets[2]
            for each in kit.members or [kit]:
                require_safe_output(self.folder, each.deck.id)
            printed, files = arrange_kit(kit, plan, quietly)
            sides = [file.pages for file in files.values()]
            pages = list(_shown_pages(sides, bool(printed.flip), plan.setup.reverse_backs))
            paper = (plan.setup.stock or plan.setup.paper).name
            self._sheets = (kit, key, found := Sheets(printed, paper, pages, len(files)))
            return found

    def _records(self, kit: Kit) -> list[Path]:
        """Where its decks' print records would be. The first is that of the base's evening."""
        folders = [build_path(self.folder) / each.deck.id for each in kit.members or [kit]]
        return [each / name for each in folders for name in (EVENING_RECORD_NAME, RECORD_NAME)]


def _shown_pages(
    files: Sequence[Sequence[Page]], is_two_sided: bool, reverse_backs: bool
) -> Iterator[ShownPage]:
    """The pages of one PDF, or of the fronts' and the backs', each with its sheet and side."""
    for order, pages in enumerate(files):
        for index, page in enumerate(pages):
            sheet, side = index + 1, ""
            if len(files) > 1:
                side = _SIDES[order]
                if side == "back" and reverse_backs:
                    sheet = len(pages) - index
            elif is_two_sided:
                sheet, side = index // 2 + 1, _SIDES[index % 2]
            yield ShownPage(page.frame, sheet, side, ", ".join(page.holds))
