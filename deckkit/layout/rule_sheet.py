"""A deck's rules: what its game fills them in with, and the document that they make."""

import re
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from deckkit.core.language import primary
from deckkit.deck.labels import has_own_rulesheet, has_translated_rulesheet
from deckkit.deck.model import Deck
from deckkit.frames import Frame
from deckkit.layout.card_figures import DrawCards, card_figures
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.faces import stencils
from deckkit.layout.prose.blocks import Block, Para, Phrase, plain, words_of
from deckkit.layout.prose.columns import ProseDocument
from deckkit.layout.prose.figures import ShownCard
from deckkit.layout.prose.quotes import with_quotes
from deckkit.layout.prose.rows import ProseSetter

if TYPE_CHECKING:
    from deckkit.layout.prose.markdown import MarkdownSheet

_RULE_SIZES = (12, 11.5, 11, 10.75, 10.5, 10.25, 10)
_COMMAS = {"ar": "، ", "fa": "، ", "ur": "، ", "ja": "、", "zh": "、"}


class RuleSheet(NamedTuple):
    """The values and figures that the rules' Markdown needs. It is set once the paper is known."""

    values: Values
    """The values that fill the rules' blanks."""
    figures: Mapping[str, Frame]
    cards: Mapping[str, ShownCard] = MappingProxyType({})
    """The cards that the rules show, by address."""
    for_cards: Callable[[int], Values] | None = None
    """Gives those of the values that its game works out from the number of cards."""


def rule_sheet(
    context: LayoutContext,
    values: Values,
    figures: Mapping[str, Frame],
    draw_cards: DrawCards | None = None,
) -> RuleSheet:
    """A deck's RuleSheet, with its game's `values` and `figures` beside those that any has."""
    deck = context.deck
    comma = _COMMAS.get(primary(deck.language), ", ") if has_own_rulesheet(deck) else ", "
    colours = [part for key in deck.colours for part in (comma, *_named_colour(context, key))]
    known = {
        **context.values,
        **deck.rules,
        **counts(deck),
        "colours": Phrase(tuple(colours[1:])),
        **values,
    }
    sheet = RuleSheet(MappingProxyType(known), MappingProxyType(dict(figures)))
    stencils.draw(context, "banner", _banner(context))
    # A deck's own sheet is set now, so that validation meets whatever printing would. The tests set
    # ours, and the words that a deck puts into them are checked with its labels.
    blocks: Sequence[Block] = _own_rules(context)
    if has_own_rulesheet(deck):
        markdown = _markdown(context, known)
        if addresses := markdown.card_addresses():
            cards = card_figures(context, addresses, draw_cards)
            sheet = sheet._replace(cards=MappingProxyType(cards))
        blocks = _document(context, sheet, markdown).blocks
    if blocks:
        endless_column = stencils.own_size(context, "banner")._replace(height=1e9)
        ProseSetter(context).rows(blocks, endless_column, 10)
    return sheet


def rules_document(context: LayoutContext, sheet: RuleSheet) -> ProseDocument:
    return _document(context, sheet, _markdown(context, sheet.values))


def counts(deck: Deck) -> dict[str, int]:
    """The blanks that count what is printed. A base's set that an expansion lacks counts 0."""
    names = {name: 0 for each in deck.lineage for name in each.sets}
    pieces = {"cards": deck.card_count, **names, **{k: each.count for k, each in deck.sets.items()}}
    by_set = {f"{name.replace('-', '_')}_count": count for name, count in pieces.items()}
    usual = {
        "card_count": deck.card_count,
        "token_count": deck.components.get("tokens", 0),
        "colour_count": len(deck.colours),
    }
    whole = (deck.chosen_from or deck).lineage[0]
    if whole.cards and not whole.fields:
        # The game has cards and tokens of its own, which its rules mean. Any sets are extras.
        return by_set | usual
    for card_set in deck.sets.values():
        usual["token_count" if card_set.is_token else "card_count"] += card_set.count
    return usual | by_set


def _markdown(context: LayoutContext, values: Values) -> "MarkdownSheet":
    from deckkit.layout.prose.markdown import MarkdownSheet

    return MarkdownSheet(context, context.deck.rulesheet, values)


def _document(context: LayoutContext, sheet: RuleSheet, markdown: "MarkdownSheet") -> ProseDocument:
    deck = context.deck
    blocks = markdown.blocks(sheet.figures, sheet.cards)
    # The banner already gives the title.
    if blocks and _is_title(blocks[0], deck.title):
        del blocks[0]
    credits = [plain(text, "note")] if (text := _credits(context)) else []
    blocks = [*with_quotes(context, blocks), *_own_rules(context), *with_quotes(context, credits)]
    title, banner = context.label("rules"), _banner(context)
    return ProseDocument("rules", title, banner, blocks, _RULE_SIZES, pages=2, most_columns=3)


def _own_rules(context: LayoutContext) -> list[Block]:
    """The deck's `own_rules`, in which nothing is markup or a blank."""
    if not (text := context.deck.own_rules.strip()):
        return []
    writer = next(each for each in reversed(context.deck.lineage) if "own_rules" in each.header)
    place = writer.header.at("own_rules")
    paragraphs = (plain(each)._replace(place=place) for each in re.split(r"\n\s*\n", text))
    return [plain(context.label("own_rules_heading"), "h2"), *paragraphs]


def _banner(context: LayoutContext) -> Values:
    return {"heading": context.label("rules"), "subtitle": context.label("tagline")}


def _named_colour(context: LayoutContext, key: str) -> list[str | Frame]:
    colour = context.colours[key]
    return [stencils.draw(context, "colour-icon", colour), "\xa0", colour["name"]]


def _is_title(block: object, title: str) -> bool:
    return isinstance(block, Para) and block.kind == "h1" and words_of([block]) == title


def _credits(context: LayoutContext) -> str:
    keys = [key for key in ("version", "authors", "licence") if context.values[key]]
    if has_translated_rulesheet(context.deck):
        keys.append("translation")
    credits = [context.label(f"{key}_credit") for key in keys]
    # An expansion that prints its base's rules does not own them.
    writers = [each for each in context.deck.lineage if "rulesheet" in each.header]
    owners = dict.fromkeys(each.copyright for each in (*writers[-1:], context.deck))
    return " · ".join(filter(None, [*owners, *credits]))
