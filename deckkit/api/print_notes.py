"""What a print says of the backs and sets that it prints in some other way, or leaves out."""

from collections.abc import Iterator, Sequence

from deckkit.core.problems import Diagnostic, listed, whole_file
from deckkit.deck.labels import is_bundled
from deckkit.deck.model import Deck
from deckkit.layout.kit import Kit
from deckkit.layout.parts import Part
from deckkit.pdf.picture_pixels import pixels_needed
from deckkit.sheets.precut import fits_stock
from deckkit.sheets.setup import PageSetup


def with_backs_left_out(parts: Sequence[Part], setup: PageSetup) -> list[Part]:
    """The parts that cannot be played with as this setup prints them."""
    needy = (part for part in parts if part.has_content_on_backs or part.needs_back)
    return [part for part in needy if not setup.prints_backs(part)]


def backs_left_out(kit: Kit, parts: Sequence[Part]) -> Diagnostic:
    message = f"--layout fronts leaves out what is on the backs of {_names(parts)}"
    hint = "to print it, leave out --layout, or use --layout duplex"
    return whole_file(kit.deck.path).warning("backs-left-out", message, hint)


def by_hand_note(parts: Sequence[Part], setup: PageSetup) -> str:
    paper = setup.stock.name if setup.stock else f"{setup.paper.name} paper"
    where = "for a cutting machine" if setup.cut_file else f"on {paper}"
    return (
        f"The backs of {_names(parts)} are needed in play, and cannot be folded over {where}."
        " So fronts and backs are in two files, to feed by hand. For a two-sided printer, add"
        " --layout duplex."
    )


def notes_on_backs(parts: Sequence[Part], setup: PageSetup) -> Iterator[str]:
    if setup.layout != "fronts":
        return
    if folded := [part for part in parts if part.card_set and setup.folds(part)]:
        yield (
            f"The backs of {_names(folded)} are needed in play, so each is printed beside its"
            " front: fold, glue, then cut. To use both sides of the paper, add --layout duplex, or"
            " --split to feed it by hand."
        )
    unprinted = [p for p in parts if p.card_set and not p.small and not setup.prints_backs(p)]
    if pictured := [part for part in unprinted if _has_picture_on_backs(part)]:
        whose = "" if _names(pictured) == "the cards" else f" of {_names(pictured)}"
        yield f"The backs{whose} have a picture. To print them, add --layout duplex or fold."


def notes_on_ink(parts: Sequence[Part], setup: PageSetup) -> Iterator[str]:
    for side, shown in (("fronts", parts), ("backs", list(filter(setup.prints_backs, parts)))):
        if bare := [part for part in shown if side in part.sides_without_pictures]:
            yield (
                f"--low-ink leaves out the picture that fills the {side} of {_names(bare)}."
                " To print it, leave out --low-ink."
            )


def notes_on_sets(
    kit: Kit, parts: Sequence[Part], setup: PageSetup, are_named: bool
) -> Iterator[str]:
    """How `--size` and `--stock` treat a deck's sets. `are_named` if `--only` chose the parts."""
    if not kit.deck.sets:
        return
    sets = [part for part in parts if part.card_set]
    if setup.size and (tokens := [part for part in sets if part.is_token]):
        yield f"--size is for cards, and does not change {_names(tokens)}."
    if not (stock := setup.stock):
        return
    if sets:
        yield f"On {stock.name}, each piece of {_names(sets)} is {stock.size}."
    if not are_named and (others := [p for p in kit.card_parts if not fits_stock(stock, p)]):
        only = ",".join(part.name for part in others)
        yield (
            f"Left out, since {stock.name} is the wrong shape or size: {_names(others)}."
            f" Print without --stock, using --only {only}."
        )


def notes_on_guide(deck: Deck, sets: int) -> Iterator[str]:
    """A note on untranslated labels that few prints use, and so validation does not ask for."""
    keys = ["how_to_add", "add_to_base"] if deck.base else []
    if sets > 1:
        keys.append("print_sets")
    english = [key for key in keys if not deck.label_place(key)]
    if english and not is_bundled(deck.language):
        yield f"Some of the guide is in English. Under labels, translate {listed(english, 'and')}."


def _names(parts: Sequence[Part]) -> str:
    """The parts in words, as in "the cards and the set quiz"."""
    sets = [part.name for part in parts if part.card_set and not part.card_set.is_own]
    names = [f"the {part.name}" for part in parts if part.name not in sets]
    if sets:
        names.append(f"the {'set' if len(sets) == 1 else 'sets'} {listed(sets, 'and')}")
    return listed(names, "and")


def _has_picture_on_backs(part: Part) -> bool:
    backs = {piece.back for piece in part.pieces if piece.back}
    return bool(backs and pixels_needed(list(backs)))
