"""Decks to the files that other programs, print shops and online tables read."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from deckkit.api.batch import Batch, Done, Failed, Step, for_each_deck, selections, skipping
from deckkit.api.checking import Checked, CheckOptions, drawer_of
from deckkit.api.export_options import ExportPlan
from deckkit.api.options import OptionError
from deckkit.api.results import Result
from deckkit.core.files import read_bytes, write_atomically
from deckkit.core.limits import MOST_BYTES
from deckkit.core.output_folder import OutputFolder
from deckkit.core.problems import Diagnostic, Refusal
from deckkit.core.progress import Progress, quietly
from deckkit.deck.model import Deck
from deckkit.deck.set_counts import pieces_in_words
from deckkit.export.replaced import replacement_note

if TYPE_CHECKING:
    from deckkit.export.artwork import ArtworkRequest, ExportedArtwork
    from deckkit.export.preflight import PreflightCheck


class Exported(NamedTuple):
    where: Path
    """The one file that was written, or the folder of them."""
    files: list[Path]
    summary: str
    notes: Sequence[str] = ()
    problems: Sequence[Diagnostic] = ()
    """The warnings that only this export's layout gives."""
    preflight: Sequence[str] = ()
    """The lines of the preflight report."""
    failure: Refusal | None = None
    """Why the files must not be sent, if preflight failed."""
    checks: Sequence[tuple[str, Sequence["PreflightCheck"]]] = ()
    """The same report as values: each thing that was checked, with its checks."""

    def result(self) -> Result:
        return Result(self.files, list(self.problems), list(self.notes))


def export_decks(
    batch: Batch, plan: ExportPlan, progress: Progress = quietly, processes: int = 1
) -> Iterator[Step[Exported]]:
    """Check each deck, and write its export. One that fails preflight is Done, and then Failed."""

    selection_for = selections(batch, plan.selection)

    def export(group: Sequence[Checked], progress: Progress) -> Exported:
        decks = [each.valid_kit().deck for each in group]
        own = plan._replace(selection=selection_for(decks[0]))
        if own.artwork:
            own = own._replace(artwork=replace(own.artwork, selection=own.selection))
            return _export_artwork(group, own, progress, processes)
        return _export_data(own.selection.of(decks), own)

    for step in skipping(for_each_deck(batch, export, CheckOptions(None, progress, processes))):
        yield step
        if isinstance(step, Done) and step.made.failure:
            yield Failed(step.made.where, step.made.failure)


def _export_data(decks: Sequence[Deck], plan: ExportPlan) -> Exported:
    """Write a base and its expansions as one file of json, csv or xlsx."""
    path = plan.out / decks[0].id / f"{'+'.join(deck.id for deck in decks)}.{plan.target}"
    if plan.target == "json":
        from deckkit.export.json_game import game_with_answers, is_export, json_bytes

        content = json_bytes(game_with_answers(decks))
        is_there = os.path.isfile(path)
        if is_there and not plan.force and not is_export(read_bytes(path, most=MOST_BYTES)):
            message = f"{path} is not a game that deckkit exported, and would be overwritten"
            raise Refusal(message, "move it, choose another folder with --out, or add --force")
        has_replaced = is_there and not _holds(path, content)
        write_atomically(path, content)
    else:
        from deckkit.tabular.exporting import csv_bytes, xlsx_bytes

        content = (csv_bytes if plan.target == "csv" else xlsx_bytes)(decks, plan.selection)
        # A spreadsheet is there to be edited, so an edited one is not replaced unasked.
        output = OutputFolder(path.parent, plan.force)
        output.write([(path.name, content)])
        has_replaced = bool(output.replaced)
    notes = [replacement_note([path.name])] if has_replaced and plan.selection.words else []
    return Exported(path, [path], pieces_in_words(decks), notes)


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.stat().st_size == len(content) and path.read_bytes() == content
    except OSError:
        return False


def _export_artwork(
    group: Sequence[Checked], plan: ExportPlan, progress: Progress, processes: int
) -> Exported:
    from deckkit.export.artwork import FAILED, ArtworkRequest, report_lines
    from deckkit.pdf.raster import TooManyPixels

    assert plan.artwork
    kits = [checked.valid_kit() for checked in group]
    request = ArtworkRequest(kits, drawer_of(kits[0].deck), plan.artwork, progress, processes)
    try:
        artwork = _artwork_exporter(plan.target)(request)
    except TooManyPixels as fault:
        raise OptionError("--dpi", str(fault)) from None
    known = {problem for checked in group for problem in checked.problems}
    failure = None
    if not artwork.passed:
        hint = f"mend what failed, and export again; those files end in {FAILED}"
        failure = Refusal(f"the files in {artwork.folder} are not ready to send", hint)
    return Exported(
        artwork.folder,
        artwork.files,
        artwork.summary,
        artwork.notes,
        [problem for problem in artwork.problems if problem not in known],
        report_lines(artwork.preflight),
        failure,
        list(artwork.preflight.items()),
    )


def _artwork_exporter(target: str) -> Callable[["ArtworkRequest"], "ExportedArtwork"]:
    if target == "png":
        from deckkit.export.images import export_images

        return export_images
    if target == "press":
        from deckkit.export.press import export_press

        return export_press
    if target == "showcase":
        from deckkit.export.showcase.pictures import export_showcase

        return export_showcase
    from deckkit.export.tabletop import export_tabletop

    return export_tabletop
