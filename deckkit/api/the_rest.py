"""`print --rest`: the command that prints it, and how it is compared with the evening's kit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from deckkit.api.checking import drawer_of
from deckkit.api.kit_looks import KitLooks
from deckkit.api.print_record import DrawnAs, Flags, Look, PrintedPart
from deckkit.api.sheet_options import SheetOptions
from deckkit.core import bundled
from deckkit.core.problems import Diagnostic, shell_argument, whole_file
from deckkit.core.progress import quietly
from deckkit.core.units import CARD_SIZES, MM
from deckkit.deck.model import Deck
from deckkit.layout.kit import lay_out
from deckkit.sheets.paper import PAPERS
from deckkit.sheets.setup import USUAL_MARGINS, PageSetup

# For each flag that is worth a warning: its value if it is not given, and what it alters.
_TO_MATCH = {
    "--sheet": ("a4", "the paper differs"),
    "--size": (None, "the cards will not match in size"),
    "--stock": (None, "the cards will not match"),
    "--layout": (None, "the cards will not match from behind"),
    "--low-ink": (None, "the cards will not match in ink"),
    "--sets": (None, "the number of sets differs"),
}


def flags_of(setup: PageSetup, sheets: SheetOptions | None, sets: int) -> Flags:
    """The flags that would print in this way again. A printer's profile is given as its figures."""
    size_name = next((name for name, size in CARD_SIZES.items() if size == setup.size), None)
    flags: dict[str, object] = {
        "--sheet": not setup.stock and setup.paper.key != "a4" and setup.paper.key,
        "--landscape": not setup.stock and setup.paper.is_landscape and setup.paper.key in PAPERS,
        "--stock": setup.stock and sheets and str(sheets.stock),
        "--size": setup.size and (size_name or _in_mm(*setup.size).replace(",", "x")),
        "--low-ink": setup.low_ink,
        "--layout": (setup.layout != "fronts" or setup.fronts_only) and setup.layout,
        "--flip": setup.flip != "long" and setup.flip,
        "--split": setup.by_hand,
        "--reverse-backs": setup.reverse_backs,
        "--back-offset": any(setup.back_offset) and _in_mm(*setup.back_offset),
        "--nudge": any(setup.nudge) and _in_mm(*setup.nudge),
        "--margin": setup.margins != USUAL_MARGINS and _in_mm(*setup.margins.as_typed),
        "--bleed": setup.bleed is not None and _in_mm(setup.bleed),
        "--gap": setup.gap and _in_mm(setup.gap),
        "--marks": setup.marks != "outline" and setup.marks,
        "--cut-file": setup.cut_file,
        "--sets": sets > 1 and str(sets),
    }
    return {flag: "" if value is True else str(value) for flag, value in flags.items() if value}


def _in_mm(*lengths: float) -> str:
    return ",".join(f"{round(length / MM, 3):g}" for length in lengths)


def deck_argument(deck: Deck) -> str:
    return deck.id if bundled.holds(deck.path) else str(deck.path)


def rest_command(decks: Sequence[Deck], flags: Flags, out: Path | None = None) -> list[str]:
    """The command, in runs of words that belong on one line.

    With no `out` it is for page 1, which names no folder: a PDF is the same wherever it is made.
    """

    def file(name: str) -> str:
        if out:
            return name
        # A deck's fonts need have only the letters of its own words.
        return Path(name).name if Path(name).name.isascii() else "FILE"

    base, *others = (file(deck_argument(deck)) for deck in decks)
    options = [*(("--with", name) for name in others), ("--rest", "")]
    options += [(flag, file(text) if flag == "--stock" else text) for flag, text in flags.items()]
    if out and out != Path("build"):
        options.append(("--out", str(out)))
    return [f"deckkit print {shell_argument(base)}", *(_typed(*each) for each in options)]


def _typed(flag: str, value: str) -> str:
    return f"{flag} {shell_argument(value)}" if value else flag


def differences(deck: Deck, parts: Mapping[str, PrintedPart], now: Flags) -> Iterator[Diagnostic]:
    """A warning for each way in which this print is unlike the evening's, going by its cards."""
    names = [*(each.name for each in deck.all_sets), *parts]
    if not (part := next((parts[name] for name in names if name in parts), None)):
        return
    for flag, (usual, outcome) in _TO_MATCH.items():
        old, new = part.flags.get(flag, usual), now.get(flag, usual)
        # Pre-cut stock decides the paper, and has a warning of its own.
        if old == new or (flag == "--sheet" and "--stock" in {*part.flags, *now}):
            continue
        had, has = (f"no {flag}" if each is None else _typed(flag, each) for each in (old, new))
        message = f"the last evening's kit had {had}, and this has {has}, so {outcome}"
        cure = f"leave out {flag}" if old is None else f"use {had}"
        hint = f"if that is the kit that you printed, {cure}"
        yield whole_file(deck.path).warning("unlike-evening", message, hint)


def as_if_drawn_now(parts: Mapping[str, PrintedPart], now: KitLooks) -> dict[str, PrintedPart]:
    """The evening's record, as it would be with this print's ink, size and backs.

    So only a piece that has been edited since counts as changed.
    """
    kit, found = now.kit, dict(parts)
    # The evening's backs must be known again, even if this print has none.
    with_backs = replace(now.setup, layout="duplex", stock=None)
    current = KitLooks(kit, with_backs)
    ways = {DrawnAs.of(kit.options): current}
    for name, part in parts.items():
        if name not in kit.part_names or name == "box":
            continue
        if part.drawn not in ways:
            options = kit.options._replace(**part.drawn._asdict())
            other, _ = lay_out(kit.unsized_deck, drawer_of(kit.deck), options, quietly)
            ways[part.drawn] = KitLooks(other, with_backs)
        old, new = (looks.of(name, part.measures) for looks in (ways[part.drawn], current))
        looks = _redrawn(part.looks, old, new, name in now.parts and now.prints_backs(name))
        found[name] = PrintedPart(looks, part.measures, now.style(name))
    return found


def _redrawn(
    printed: Sequence[Look], old: Sequence[Look], new: Sequence[Look], has_backs: bool
) -> list[Look]:
    """Each printed look in its `new` form, if it is still among the `old`."""
    # A reference card that suits one size may be left out at another.
    pairs = list(zip(old, new, strict=False))
    fronts = {then[1]: now[1] for then, now in pairs}
    backs = {then[2]: now[2] for then, now in pairs if then[2]}
    # A back that was left blank is no reason to print its card again.
    back_of = {then[:2]: now[2] for then, now in pairs if has_backs}
    return [
        (name, fronts.get(front, front), backs.get(back, back) or back_of.get((name, front), ""))
        for name, front, back in printed
    ]
