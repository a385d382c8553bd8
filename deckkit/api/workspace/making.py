"""Making a deck's PDF or export under build/, just as the command line does."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from zipfile import ZipFile

from deckkit.api.batch import Done, Failed, Step
from deckkit.api.checking import Checked
from deckkit.api.export_options import plan_export
from deckkit.api.exporting import Exported, export_decks
from deckkit.api.print_options import plan_print
from deckkit.api.print_pages import Printed
from deckkit.api.printing import print_decks
from deckkit.api.workspace.build_folder import require_safe_output
from deckkit.api.workspace.examples_left import examples_left
from deckkit.api.workspace.export_choices import ExportChoices, export_batch, export_options
from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.print_choices import PrintChoices, print_options
from deckkit.api.workspace.print_sheets import SheetFinder
from deckkit.api.workspace.print_words import in_printers_words, reworded
from deckkit.core.output_folder import OutputFolder
from deckkit.core.problems import DeckError, Diagnostic, Refusal, has_errors, whole_file
from deckkit.core.progress import Progress
from deckkit.deck.model import Deck

Result = TypeVar("Result")
_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
_AMOUNTS = {"changed": " - changes", "evening": " - one evening", "rest": " - the rest"}
_LONGEST_NAME = 60


class Made(NamedTuple):
    downloads: list[Path]
    where: Path
    """The folder that holds the files."""
    notes: list[str]
    warnings: list[Diagnostic]
    summary: str = ""
    preflight: Sequence[dict[str, Any]] = ()
    """As plain data: the `name` of each thing that was checked, and its `checks`."""
    passed: bool = True
    names: Sequence[str] = ()
    """What a browser is to call each download, if not as its file is called."""
    pictures: Sequence[Path] = ()
    """The files to show on the page."""


def remarks_on(printed: Printed) -> tuple[list[str], list[Diagnostic]]:
    """A print's notes and its warnings."""
    paper = [whole_file("").warning("paper", *_halves(text)) for text in printed.warnings]
    return _notes(printed.notes), [*map(reworded, (*printed.problems, *paper))]


def make_pdf(finder: SheetFinder, choices: PrintChoices, progress: Progress) -> Made:
    options = print_options(
        finder.folder, choices, partial(finder.kit_for, choices, progress=progress)
    )
    steps = print_decks(finder.batch(choices), plan_print(options), progress)
    printed = _outcome(finder.folder, steps)
    if not printed.files:
        since = "the evening's kit" if options.rest else "the last print"
        raise Refusal(f"nothing has changed since {since}", "choose Everything to print it")
    stem, where = _download_stem(printed, choices.amount), next(iter(printed.files)).parent
    if printed.cut_files:
        # A browser may hold back all but the first of many downloads.
        files = list(printed.files)
        archive = _zip(files, files[0].with_suffix(".zip"), progress)
        return Made([archive], where, *remarks_on(printed), names=[f"{stem}.zip"])
    sides = (" - fronts", " - backs") if len(printed.files) > 1 else ("",)
    names = [f"{stem}{side}.pdf" for side in sides]
    return Made(list(printed.files), where, *remarks_on(printed), names=names)


def _download_stem(printed: Printed, amount: str) -> str:
    title = " ".join(_NOT_IN_A_NAME.sub(" ", printed.title).split())[:_LONGEST_NAME].strip(". ")
    return (title or printed.deck_id) + _AMOUNTS.get(amount, "")


def make_export(folder: Folder, deck: Deck, choices: ExportChoices, progress: Progress) -> Made:
    """Export a deck. Several files are also zipped, beside their folder."""
    plan = plan_export(export_options(folder, choices))
    exported = _outcome(folder, export_decks(export_batch(folder, deck, choices), plan, progress))
    return Made(
        [_zipped(exported, progress) if plan.artwork else exported.where],
        exported.where if plan.artwork else exported.where.parent,
        _notes(exported.notes),
        [*map(reworded, exported.problems)],
        exported.summary,
        [
            {"name": name, "checks": [check._asdict() for check in checks]}
            for name, checks in exported.checks
        ],
        not exported.failure,
        pictures=exported.files if plan.target == "showcase" else (),
    )


def _outcome(folder: Folder, steps: Iterable[Step[Result]]) -> Result:
    """What a job for one game made. Each deck is reported as checked before anything is written."""
    problems: list[Diagnostic] = []
    for step in steps:
        if isinstance(step, Done):
            return step.made
        if isinstance(step, Failed):
            raise step.error
        if isinstance(step, Checked) and step.kit:
            require_safe_output(folder, step.kit.deck.id)
            if has_errors(left := examples_left(step.kit.deck)):
                raise DeckError(left)
        elif isinstance(step, Checked):
            problems += step.problems
    raise DeckError(problems)


def _zipped(exported: Exported, progress: Progress) -> Path:
    folder = exported.where.parent
    return _zip(exported.files, folder / f"{folder.name}-{exported.where.name}.zip", progress)


def _zip(paths: Sequence[Path], target: Path, progress: Progress) -> Path:
    output, name = OutputFolder(target.parent), target.name

    def files() -> Iterator[tuple[str, Path]]:
        # Images and PDFs are compressed already.
        with output.draft(name) as (draft, file), ZipFile(file, "w") as archive:
            for done, path in enumerate(paths):
                progress("Packing the zip", done, len(paths))
                archive.write(path, path.name)
        yield name, draft

    return output.write(files())[0]


def _notes(notes: Iterable[str]) -> list[str]:
    return [*filter(None, map(in_printers_words, notes))]


def _halves(warning: str) -> tuple[str, str]:
    """A warning's fault, and its cure."""
    message, _, hint = warning.partition("; ")
    return message, hint
