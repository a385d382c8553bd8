"""Decks to PDFs for a home printer."""

from collections.abc import Iterator, Sequence

from deckkit.api.batch import Batch, NothingToDo, Step, for_each_deck, selections, skipping
from deckkit.api.checking import Checked, CheckOptions
from deckkit.api.named_parts import check_part_names, parts_named
from deckkit.api.options import OptionError
from deckkit.api.pdf_files import (
    pdf_content,
    require_sound_pictures,
    write_pdfs,
)
from deckkit.api.print_options import PrintPlan
from deckkit.api.print_pages import Printed, arrange_kit
from deckkit.core.files import write_atomically
from deckkit.core.problems import Refusal, listed
from deckkit.core.progress import Progress, quietly
from deckkit.layout.joined_kits import joined
from deckkit.layout.kit import Kit
from deckkit.layout.parts import REFERENCE


def print_decks(
    batch: Batch, plan: PrintPlan, progress: Progress = quietly, processes: int = 1
) -> Iterator[Step[Printed]]:
    """Check each deck, and write its PDFs. Raises OptionError for a part that none of them has."""
    if batch.expansions and plan.choice.old:
        raise OptionError("--changed-since", "it compares one deck; with --with, use --changed")
    # Among several decks, a slip must be found before any is written. One alone is read only once.
    if not (is_alone := len(batch.decks) == 1):
        check_part_names(plan.choice.only, batch.decks)
    selection_for = selections(batch, plan.choice.selection)

    def draw(group: Sequence[Checked], progress: Progress) -> Printed:
        kits, only = [checked.valid_kit() for checked in group], plan.choice.only
        kit = joined(kits)
        if is_alone:
            check_part_names(only, [each.deck for each in kits])
        if only and not any(parts_named(kit, word) for word in only):
            hint = f"its parts are {listed(kit.part_names, 'and')}"
            why = f": {kit.no_reference}" if list(only) == [REFERENCE] else ""
            raise NothingToDo(f"{kit.deck.id} has no {listed(only)}{why}", hint)
        choice = plan.choice._replace(selection=selection_for(kit.deck))
        try:
            printed = print_kit(kit, plan._replace(choice=choice), progress)
        except NothingToDo:
            raise
        except Refusal as refusal:
            raise Refusal(f"{kit.deck.id}: {refusal.message}", refusal.hint) from None
        if not printed.files:
            require_sound_pictures(kit.deck)
        return printed

    def write(printed: Printed) -> None:
        write_pdfs(printed.files, progress)
        # Last, so that nothing counts as printed unless its PDF is there.
        for path, record in printed.records:
            write_atomically(path, record)

    options = CheckOptions(
        plan.setup.layout_options._replace(decode_later=True), progress, processes
    )
    yield from skipping(for_each_deck(batch, draw, options, write))


def print_kit(kit: Kit, plan: PrintPlan, progress: Progress) -> Printed:
    """A kit's PDFs, and where they belong. Nothing is written yet."""
    printed, undrawn = arrange_kit(kit, plan, progress)
    files = {path: pdf_content(*each, progress) for path, each in undrawn.items()}
    return printed._replace(files={**files, **printed.cut_files})
