"""A Kit: everything that a game prints, before any paper is chosen."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from deckkit.core.problems import Diagnostic, has_errors
from deckkit.core.progress import Progress
from deckkit.deck.model import CardSet, Deck
from deckkit.layout import tuck_box
from deckkit.layout.cards import set_part
from deckkit.layout.context import KitFonts, LayoutContext, LayoutOptions, TextFit
from deckkit.layout.credits import has_rule_sheet
from deckkit.layout.discs import as_tokens
from deckkit.layout.faces import stencils
from deckkit.layout.parts import Part
from deckkit.layout.pictures.card_pictures import check_card_pictures
from deckkit.layout.rule_sheet import RuleSheet
from deckkit.layout.unused_faces import check_unused_faces
from deckkit.text import breaking


class EveningNeeds(NamedTuple):
    """The least of a kit with which a full game can be played to its end."""

    players: int
    cards: int
    pieces: Mapping[str, int]
    """How many pieces of each of the game's own parts. Any other part is needed whole."""
    values: Callable[[int], Mapping[str, object]]
    """The blanks of the rule sheet that differ for such a kit, given how many cards it has."""


class KitContents(NamedTuple):
    """What a game draws for a deck."""

    parts: tuple[Part, ...]
    """The parts to cut out. The cards come first."""
    rules: RuleSheet | None = None
    bring: str = "bring"
    """The key of the label that tells players what else they need."""
    evening: EveningNeeds | None = None
    reference: Part | str = "its game has none"
    """The reference card, or why there is none."""


DrawKit = Callable[[LayoutContext, Progress], KitContents]


class Kit(NamedTuple):
    deck: Deck
    """The deck, at the card size that it was laid out at."""
    unsized_deck: Deck
    """The deck before the options gave it a size."""
    options: LayoutOptions
    fonts: KitFonts
    parts: tuple[Part, ...]
    rules: RuleSheet | None
    bring: str
    evening: EveningNeeds | None = None
    no_reference: str = ""
    """Why it has no reference card, if it has none."""
    is_evening: bool = False
    """Whether it has been cut down to what `evening` says."""
    is_rest: bool = False
    """Whether it has only what an evening's kit left out."""
    rest_command: Sequence[str] = ()
    """What prints the rest of an evening's kit, in runs of words that belong on one line."""
    members: "tuple[Kit, ...]" = ()
    """The kits of a base and its expansions, if it is made of those."""

    @property
    def kits_with_rules(self) -> "list[Kit]":
        """The kits whose rules it prints. An expansion adds only rules of its own."""
        base, *expansions = self.members or (self,)
        return [kit for kit in (base, *filter(_has_own_rules, expansions)) if kit.rules]

    @property
    def part_names(self) -> list[str]:
        reading = ["guide", "rules"] if self.kits_with_rules else ["guide"]
        return [*reading, *(part.name for part in self.parts), "box"]

    @property
    def usual_parts(self) -> list[str]:
        """The names of the parts that are printed unless others are asked for."""
        if self.deck.base:
            cards = [part.name for part in self.card_parts]
            has_rules = any(map(_has_own_rules, self.members or (self,)))
            return ["guide", "rules", *cards] if has_rules else ["guide", *cards]
        return self.part_names[:-1]

    @property
    def card_parts(self) -> list[Part]:
        """The parts that hold the deck's own cards and its sets, tokens too. They come first."""
        return [part for part in self.parts if part.card_set]

    @property
    def cards(self) -> Part:
        return self.parts[0]

    def new_context(self) -> LayoutContext:
        """A context in which a later stage can set more in this kit's style, such as its guide."""
        return LayoutContext(self.deck, self.options, self.fonts)


def _has_own_rules(kit: Kit) -> bool:
    return bool(kit.rules) and has_rule_sheet(kit.deck)


def lay_out(
    deck: Deck, draw: DrawKit, options: LayoutOptions | None, progress: Progress
) -> tuple[Kit, list[Diagnostic]]:
    """The deck's kit, and the problems met in drawing it. A kit with errors must not be printed."""
    context = LayoutContext(deck, options)
    if not context.options.decode_later:
        # Layout meets the same faults, but would decode the pictures one at a time.
        check_card_pictures(deck)
    contents = _draw_all(context, draw, progress)
    if not has_errors(context.problems):
        for problem in (*context.conditions.problems(context.deck), *check_unused_faces(context)):
            context.report(problem)
    parts, rules, bring, evening, reference = contents
    kit = Kit(context.deck, deck, context.options, context.kit_fonts, parts, rules, bring, evening)
    if isinstance(reference, Part):
        return kit._replace(parts=(*parts, reference)), context.problems
    return kit._replace(no_reference=reference), context.problems


def measure_texts(deck: Deck, draw: DrawKit, progress: Progress) -> list[TextFit]:
    """How tightly each text on the deck's cards is set."""
    context = LayoutContext(deck)
    context.fits = []
    _draw_all(context, draw, progress)
    return context.fits


def _draw_all(context: LayoutContext, draw: DrawKit, progress: Progress) -> KitContents:
    """What the game draws, with the deck's sets after its own cards."""
    sets = [_set_part(context, card_set, progress) for card_set in context.deck.sets.values()]
    contents = draw(context, progress)
    own, *others = contents.parts
    cards = [part for part in (own, *sets) if part.pieces] or [own]
    # These are drawn only to find their problems now, so that a deck which validates, prints.
    tuck_box.check(context)
    heading = {"heading": context.label("guide"), "subtitle": context.label("tagline")}
    stencils.draw(context, "banner", heading)
    return contents._replace(parts=(*cards, *others))


def _set_part(context: LayoutContext, card_set: CardSet, progress: Progress) -> Part:
    # The guide and the sheets print its title, even if no card does.
    title = breaking.chunks(card_set.title, context.typeface("regular"))
    context.drawable(title, card_set.header.at("title"), "the set's title")
    part = set_part(context, card_set, progress)
    return as_tokens(context, part) if card_set.is_token else part
