"""A kit and a plan, to the pages that are to be printed and what to say of them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from deckkit.api import print_notes, the_rest
from deckkit.api.batch import NothingToDo
from deckkit.api.checking import drawer_of
from deckkit.api.cutting_machine import cut_file_contents, notes_on_cut_files
from deckkit.api.deck_share import DeckShare
from deckkit.api.evening import an_evening
from deckkit.api.kit_looks import KitLooks, card_parts
from deckkit.api.named_parts import parts_named, words_for
from deckkit.api.pdf_files import (
    PdfContent,
    UndrawnPdf,
)
from deckkit.api.pdf_names import pdf_stem, unused_change_word
from deckkit.api.print_options import PrintChoice, PrintPlan
from deckkit.api.print_record import Flags
from deckkit.api.results import Result
from deckkit.api.sheet_options import page_setup
from deckkit.core.limits import MOST_CARDS
from deckkit.core.problems import DeckError, Diagnostic, Refusal, listed, whole_file
from deckkit.core.progress import Progress
from deckkit.deck.model import Deck
from deckkit.frames import Page
from deckkit.layout.joined_kits import joined, with_shared_rules
from deckkit.layout.kit import Kit, lay_out
from deckkit.layout.parts import REFERENCE, Part
from deckkit.pdf.document import PdfMetadata
from deckkit.sheets.effort import Effort
from deckkit.sheets.imposition import fits
from deckkit.sheets.pagination import paginate
from deckkit.sheets.precut import fits_stock
from deckkit.sheets.setup import PageSetup


class Printed(NamedTuple):
    path: Path
    """The deck's file."""
    deck_id: str
    files: dict[Path, PdfContent]
    """Empty if nothing has changed."""
    notes: Sequence[str] = ()
    problems: Sequence[Diagnostic] = ()
    """Warnings about the record of earlier prints, and about backs that are left out."""
    warnings: Sequence[str] = ()
    """Warnings about the paper."""
    effort: Effort = Effort()
    cards: int = 0
    tokens: int = 0
    """How many pieces are printed of the sets that are not cards."""
    flip: str = ""
    """The edge that the sheets turn on, if they are printed on both sides."""
    other_parts: Sequence[str] = ()
    """The names of the parts that are printed besides cards and sets."""
    records: Sequence[tuple[Path, bytes]] = ()
    """Each deck's print record, as it is to be once the files are written."""
    cut_files: Mapping[Path, bytes] = {}
    """For a cutting machine. `print_kit` adds them to `files`."""
    title: str = ""

    def result(self) -> Result:
        place = whole_file(self.path)
        problems = [place.warning("paper", warning, "") for warning in self.warnings]
        return Result(list(self.files), [*self.problems, *problems], list(self.notes))


def arrange_kit(
    kit: Kit, plan: PrintPlan, progress: Progress
) -> tuple[Printed, dict[Path, UndrawnPdf]]:
    """All of a print but its files, and the pages that each of those is to have."""
    deck, choice = kit.deck, plan.choice
    wanted, usual = parts_to_print(kit, plan.setup, choice)
    contents = [*_words_for_parts(kit, wanted, usual, choice.only), *choice.selection.words]
    if plan.sets > 1:
        contents.append(f"sets{plan.sets}")
    whole_kit, notes = kit, list[str]()
    if REFERENCE in choice.only and not parts_named(kit, REFERENCE):
        notes.append(f"There is no reference card: {kit.no_reference}.")
    wholes = with_shared_rules(kit.members or [kit], drawer_of(deck))
    flags = the_rest.flags_of(plan.setup, plan.sheets, plan.sets)
    chosen, later, about = _chosen_cards(kit, wholes, plan, flags, wanted, progress)
    notes += about
    kit = joined(chosen)
    # A guide on its own is that of the usual print.
    described = _parts(kit, usual if wanted == ["guide"] else wanted)
    setup, about = setup_for_backs(kit, plan, [part.name for part in described])
    notes += about
    shares = []
    for whole, own in zip(wholes, chosen, strict=True):
        looks = KitLooks(whole, setup, whole_kit)
        own_looks = looks if own is whole else KitLooks(own, setup, kit)
        share = DeckShare(looks, own_looks, wanted, plan.out, is_added=whole is not wholes[0])
        _leave_out_printed(share, plan, is_base=whole is wholes[0])
        shares.append(share)
        notes += [f"{own.deck.id}: {note}" if kit.members else note for note in share.notes]
    folder = shares[0].folder
    problems = [problem for share in shares for problem in share.problems]
    if plan.rest and (evening := shares[0].earlier):
        problems += the_rest.differences(deck, evening.parts, flags)
    if left_out := print_notes.with_backs_left_out(described, setup):
        problems.append(print_notes.backs_left_out(kit, left_out))
        contents.append("fronts")
    wanted = [name for name in whole_kit.part_names if any(name in s.wanted for s in shares)]
    if plan.changed and any(share.earlier for share in shares):
        contents.append(unused_change_word(folder, deck.id, contents, setup, "box" in wanted))
        if not wanted and (last := shares[0].last_files):
            notes.append(f"The last print is {listed(map(str, last), 'and')}.")
    elif choice.old:
        contents.append("changed")
    elif plan.evening or plan.rest:
        contents.insert(0, "evening" if plan.evening else "rest")
    if not wanted:
        return Printed(deck.path, deck.id, {}, notes, problems if left_out else []), {}
    kit = joined([share.kit_among(wanted) for share in shares])
    kit = kit._replace(is_rest=plan.rest, rest_command=later)
    parts, card_names = _parts(kit, wanted), card_parts(kit)
    sets = [part for part in parts if part.name in card_names]
    _check_card_limit(whole_kit, sets, plan.sets)
    pagination = paginate(kit, _with_usual_marks(setup, plan), wanted, plan.sets)
    if late := [problem for problem in pagination.problems if problem.severity == "error"]:
        raise DeckError(late)
    stem = folder / pdf_stem(deck.id, contents, setup, "box" in wanted)
    files = _pdf_files(deck, stem, pagination.pages, setup)
    notes += _notes_on_parts(whole_kit, parts, setup, plan, has_guide="guide" in wanted)
    notes += notes_on_cut_files(stem, pagination.cut_files, setup)
    names = [path.name for path in files]
    record = partial(DeckShare.evening_record, flags=flags) if plan.evening else DeckShare.record
    printed = Printed(
        deck.path,
        deck.id,
        {},
        notes,
        problems,
        pagination.warnings,
        pagination.effort,
        cards=plan.sets * sum(len(part.pieces) for part in sets if not part.is_token),
        tokens=plan.sets * sum(len(part.pieces) for part in sets if part.is_token),
        flip=setup.flip if setup.duplex else "",
        other_parts=[name for name in wanted if name not in card_names],
        records=[record(share, pagination.rules, names) for share in shares if share.wanted],
        cut_files=cut_file_contents(stem, pagination.cut_files, setup),
        title=" + ".join(share.kit.deck.title for share in shares),
    )
    return printed, files


def _chosen_cards(
    kit: Kit,
    wholes: Sequence[Kit],
    plan: PrintPlan,
    flags: Flags,
    wanted: Sequence[str],
    progress: Progress,
) -> tuple[Sequence[Kit], Sequence[str], list[str]]:
    """Each deck's kit with only the cards to print; the command for the rest; and notes."""
    selection, decks = plan.choice.selection, [each.deck for each in wholes]
    later = the_rest.rest_command(decks, flags)
    if plan.evening:
        chosen, notes, has_every_card = an_evening(wholes, selection)
        if has_every_card:
            return chosen, [], notes
        command = " ".join(the_rest.rest_command(decks, flags, plan.out))
        return chosen, later, [*notes, f"To print the rest later: {command}"]
    if selection.words:
        selected = _selected(kit, plan, wanted, progress)
        return with_shared_rules(selected, drawer_of(kit.deck)), later, []
    return wholes, later, []


def _notes_on_parts(
    kit: Kit, parts: Sequence[Part], setup: PageSetup, plan: PrintPlan, has_guide: bool
) -> list[str]:
    notes = [
        *print_notes.notes_on_backs(parts, setup),
        *print_notes.notes_on_ink(parts, setup),
        *print_notes.notes_on_sets(kit, parts, setup, bool(plan.choice.only)),
    ]
    if has_guide:
        notes += print_notes.notes_on_guide(kit.deck, plan.sets)
    return notes


def _leave_out_printed(share: DeckShare, plan: PrintPlan, is_base: bool) -> None:
    """Read a deck's record, and take from its share whatever the plan counts as printed."""
    choice = plan.choice
    if plan.rest and is_base and not share.has_evening_record:
        message = f"no print of {share.kit.deck.id} with --evening is recorded in {share.folder}"
        raise NothingToDo(message, "give the --out that it had; or print with --evening first")
    is_needed = plan.changed or (plan.rest and share.has_evening_record)
    share.read_record(is_needed, of_evening=plan.evening or plan.rest)
    if plan.changed or plan.rest:
        are_named = bool(choice.only or choice.selection.ids or plan.setup.stock)
        share.keep_changes(are_named, is_rest=plan.rest)
    elif choice.old:
        share.keep_changes_since(choice.old)


def _with_usual_marks(setup: PageSetup, plan: PrintPlan) -> PageSetup:
    """An evening's kit is for whoever has only scissors, and the rest of it must match."""
    is_open = not (setup.marks or setup.stock or setup.cut_file)
    return replace(setup, marks="outline") if is_open and (plan.evening or plan.rest) else setup


def _words_for_parts(
    kit: Kit, wanted: Sequence[str], usual: Sequence[str], only: Sequence[str]
) -> list[str]:
    """What a file's name says of its parts. An expansion's usual name needs no guide."""
    unnamed = [name for name in usual if not (kit.deck.base and name == "guide")]
    return words_for(kit, wanted, only) if only and wanted != unnamed else []


def _check_card_limit(whole: Kit, printed: Sequence[Part], sets: int) -> None:
    limit = f"past the limit of {MOST_CARDS:,}"
    if whole.members and (count := sum(each.count for each in whole.deck.all_sets)) > MOST_CARDS:
        raise Refusal(f"together they have {count:,} cards, {limit}", "print some of them apart")
    if (count := sum(len(part.pieces) for part in printed)) * sets > MOST_CARDS:
        message = f"{sets} sets have {count * sets:,} cards, {limit}"
        raise Refusal(message, f"use --sets {MOST_CARDS // count} or fewer, or choose fewer cards")


def parts_to_print(kit: Kit, setup: PageSetup, choice: PrintChoice) -> tuple[list[str], list[str]]:
    """The parts to print, and those that would be if none were named."""
    usual = card_parts(kit) if choice.old or choice.selection.ids else kit.usual_parts
    if setup.stock:
        usual = [part.name for part in kit.parts if fits_stock(setup.stock, part)]
    named = {name for word in choice.only for name in parts_named(kit, word)}
    wanted = [name for name in kit.part_names if name in (named if choice.only else usual)]
    if setup.stock and (not usual or set(wanted) - {*usual, "guide", "rules"}):
        kinds = "chips and tokens" if setup.stock.round else "cards"
        if kit.deck.sets:
            fitting = {*usual, "guide", "rules"}
            others = [name for name in wanted or kit.usual_parts if name not in fitting]
            kinds = "round pieces" if setup.stock.round else "cards"
            kinds += f", and not {listed(others)}" if others else ""
        message = f"{setup.stock.name} takes only {kinds}"
        raise Refusal(message, "print the other parts without --stock")
    return wanted, usual


def _parts(kit: Kit, names: Sequence[str]) -> list[Part]:
    """Those of the named parts that have any pieces to cut out."""
    return [part for part in kit.parts if part.name in names and part.pieces]


def _selected(kit: Kit, plan: PrintPlan, wanted: Sequence[str], progress: Progress) -> list[Kit]:
    """Each deck's kit with only the chosen cards, which come from the sets being printed."""
    sets = [part.name for part in kit.card_parts if part.name in wanted and "box" not in wanted]
    whole = [each.deck for each in kit.members or [kit]]
    decks = plan.choice.selection.of(whole, sets if kit.deck.sets else ())
    options = plan.setup.layout_options
    return [lay_out(deck, drawer_of(deck), options, progress)[0] for deck in decks]


def setup_for_backs(kit: Kit, plan: PrintPlan, names: Sequence[str]) -> tuple[PageSetup, list[str]]:
    """The plan's setup; or, with a note, one for two sides if these parts' backs cannot fold."""
    if plan.sheets and (unfoldable := _unfoldable(kit, _parts(kit, names), plan.setup)):
        note = print_notes.by_hand_note(unfoldable, plan.setup)
        return page_setup(replace(plan.sheets, split=True))[0], [note]
    return plan.setup, []


def _unfoldable(kit: Kit, parts: Sequence[Part], setup: PageSetup) -> list[Part]:
    """With no `--layout`, the sets whose backs are needed, and can only go on the other side."""
    if setup.layout != "fronts" or setup.fronts_only:
        return []
    if setup.stock:
        return print_notes.with_backs_left_out(parts, setup)
    if not (folded := [part for part in parts if part.card_set and setup.folds(part)]):
        return []
    context, duplex = kit.new_context(), replace(setup, layout="duplex")
    return [p for p in folded if not fits(context, p, setup) and fits(context, p, duplex)]


def _pdf_files(
    deck: Deck, stem: Path, pages: list[Page], setup: PageSetup
) -> dict[Path, UndrawnPdf]:
    files = {Path(f"{stem}.pdf"): pages}
    if setup.by_hand:
        fronts, backs = pages[::2], pages[1::2]
        if setup.reverse_backs:
            backs.reverse()
        files = {Path(f"{stem}-fronts.pdf"): fronts, Path(f"{stem}-backs.pdf"): backs}
    flip = setup.flip if setup.duplex and not setup.by_hand else ""
    about = PdfMetadata(deck.title, ", ".join(deck.authors), deck.language, flip)
    return {path: UndrawnPdf(deck, own, about) for path, own in files.items()}
