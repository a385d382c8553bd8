"""How many tuck boxes a game needs on a given paper, and how large."""

import math
from bisect import bisect_left
from dataclasses import replace
from typing import NamedTuple

from deckkit.core.problems import Refusal, counted, listed
from deckkit.core.units import MM, Size
from deckkit.deck.model import CardSet
from deckkit.frames import Frame
from deckkit.layout import tuck_box
from deckkit.layout.context import LayoutContext
from deckkit.layout.kit import Kit
from deckkit.layout.parts import Part, Piece
from deckkit.sheets.imposition import fits, papers_that
from deckkit.sheets.setup import PageSetup

THICKNESSES = {"plain": 0.32 * MM, "sleeved": 0.55 * MM}
_SLEEVE = 3 * MM
_SLACK = 2.5 * MM
_SHALLOWEST = 8 * MM
# Tokens that are tipped in do not lie in neat layers.
_LOOSE = 2


class BoxContents(NamedTuple):
    size: Size
    """The size of a card that would cover any of them."""
    cards: int
    tokens: int
    thickness: str | float
    folded: bool
    """Whether every card is folded."""
    more_depth: float = 0
    """The depth that tokens take, and the second layers of cards if only some are folded."""
    notes: tuple[str, ...] = ()
    """What the box is not made to hold."""

    @property
    def things(self) -> int:
        """How many things are shared out, if it takes several boxes."""
        return self.cards or self.tokens

    def interior(self, count: int | None = None) -> tuck_box.BoxInterior:
        """The inside of a box for `count` of the things and their share of the rest, or for all."""
        count = self.things if count is None else count
        more = self.more_depth and self.more_depth * count / self.things
        return inside(self.size, count if self.cards else 0, self.thickness, self.folded, more)


def box_contents(kit: Kit, setup: PageSetup) -> BoxContents:
    """A kit's cards and sets. They are counted in its deck, since a reprint has only some."""
    boxed = _small_enough(kit, setup)
    size, all_folded = tuck_box.card_size(kit.deck, boxed), setup.layout == "fold"
    held = {each.name for each in boxed}
    layer = THICKNESSES["plain"] if isinstance(setup.thickness, str) else setup.thickness
    folded = {part.name for part in kit.parts if part.pieces and setup.folds(part)}
    cards, tokens, depth, notes = 0, 0, 0.0, []
    for each in kit.deck.all_sets:
        if each.count and each.name not in held:
            notes.append(
                f"the box leaves out {each.name} ({each.size}), since a box that large will not fit"
                f" on {setup.paper.name} paper"
            )
        elif not each.is_token:
            cards += each.count
            # A thickness that was measured is that of a finished card.
            if each.name in folded and not all_folded and isinstance(setup.thickness, str):
                depth += each.count * layer
        elif in_a_layer := max(_how_many(each.size, size), _how_many(each.size.turned(), size)):
            tokens += each.count
            layers = math.ceil(each.count / in_a_layer) * (2 if each.name in folded else 1)
            depth += _LOOSE * layers * layer
        elif each.count:
            notes.append(
                f"the box leaves out {each.name} ({each.size}), which will not fit beside cards"
                f" of {size}"
            )
    others = [part.name for part in kit.parts if not part.card_set and not part.is_reference]
    if kit.deck.sets and others:
        notes.append(f"the box has no room set aside for the {listed(others, 'or')}")
    return BoxContents(size, cards, tokens, setup.thickness, all_folded, depth, tuple(notes))


def _small_enough(kit: Kit, setup: PageSetup) -> list[CardSet]:
    """The deck's sets, less any such as a board that would make the box too large for the paper."""
    sets = kit.deck.all_sets
    if len(sets) == 1:
        return sets
    context = kit.new_context()

    def has_a_box(chosen: list[CardSet]) -> bool:
        interior = inside(tuck_box.card_size(kit.deck, chosen), 1, setup.thickness)
        return fits(context, _part(context, tuck_box.outline_only(interior)), setup)

    kept = sorted(sets, key=lambda each: each.size.width * each.size.height)
    has_cards = any(not each.is_token for each in sets)
    # Tokens set the size of the box only where there are no cards.
    for largest in [each for each in kept if each.is_token != has_cards][:0:-1]:
        if has_a_box(kept):
            break
        kept = [each for each in kept if each is not largest]
    names = {each.name for each in kept}
    return [each for each in sets if each.name in names]


def _how_many(token: Size, card: Size) -> int:
    """How many tokens lie side by side in a box for these cards."""
    across, down = (int((room + _SLACK / 2) / side) for room, side in zip(card, token, strict=True))
    return across * down


def boxes(
    context: LayoutContext, contents: BoxContents, setup: PageSetup
) -> tuple[Part, list[str]]:
    """The fewest tuck boxes of one size that hold the contents, and notes for the user."""
    count, interior_for = contents.things, contents.interior

    def too_large(cards: int, setup: PageSetup = setup) -> bool:
        return not fits(context, _part(context, tuck_box.outline_only(interior_for(cards))), setup)

    most = bisect_left(range(1, count + 1), True, key=too_large)
    larger_papers = papers_that(lambda other: not too_large(count, other), setup)
    if not most:
        larger_papers = larger_papers or papers_that(lambda other: not too_large(1, other), setup)
        message = f"no box for cards of {contents.size} will fit on {setup.paper.name} paper"
        raise Refusal(
            message, f"use --sheet {listed(larger_papers)}" if larger_papers else "use larger paper"
        )
    number = math.ceil(count / most)
    each = math.ceil(count / number)
    interior = interior_for(each)
    net = tuck_box.net(
        context,
        interior,
        contents.cards,
        number,
        tokens=contents.tokens,
        for_machine=setup.cut_file,
    )
    notes = list(contents.notes)
    if number > 1:
        things = counted(count, "card" if contents.cards else "piece")
        note = (
            f"one box for {things} will not fit on {setup.paper.name} paper,"
            f" so there are {number:,} boxes, each for {each}"
        )
        if contents.cards and contents.tokens:
            note += " and a share of the other pieces"
        if larger_papers:
            note += f"; --sheet {listed(larger_papers)} would take a single box"
        notes.append(note)
    return replace(_part(context, net, number), lines=tuck_box.cut_lines(interior)), notes


def _part(context: LayoutContext, net: Frame, number: int = 1) -> Part:
    pieces, advice = (Piece(net, name="box"),) * number, context.label("make_box")
    return Part("box", context.label("box"), pieces, advice, small=True, outlined=True)


def inside(
    card: Size, cards: int, thickness: str | float, folded: bool = False, more_depth: float = 0
) -> tuck_box.BoxInterior:
    """The interior of a box for this many cards. A folded card is two layers of stock."""
    sleeve = _SLEEVE if thickness == "sleeved" else 0
    face = Size(*(side + _SLACK + sleeve for side in card))
    if isinstance(thickness, str):
        thickness = THICKNESSES[thickness]
        if folded:
            thickness += THICKNESSES["plain"]
    return tuck_box.BoxInterior(*face, max(_SHALLOWEST, cards * thickness + 1.5 * MM + more_depth))
