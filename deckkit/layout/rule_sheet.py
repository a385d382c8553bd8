"""A deck's rules: what its game fills them in with, and the document that they make."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from deckkit.core.language import primary
from deckkit.deck.labels import has_own_rulesheet, has_translated_rulesheet
from deckkit.frames import Frame
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.faces import stencils
from deckkit.layout.prose.blocks import Para, Phrase, plain, words_of
from deckkit.layout.prose.columns import ProseDocument
from deckkit.layout.prose.markdown import read_markdown
from deckkit.layout.prose.rows import ProseSetter

_RULE_SIZES = (12, 11.5, 11, 10.75, 10.5, 10.25, 10)
_COMMAS = {"ar": "، ", "fa": "، ", "ur": "، ", "ja": "、", "zh": "、"}


class RuleSheet(NamedTuple):
    """The values and figures that the rules' Markdown needs. It is set once the paper is known."""

    values: Values
    """The values that fill the rules' blanks."""
    figures: Mapping[str, Frame]


def rule_sheet(context: LayoutContext, values: Values, figures: Mapping[str, Frame]) -> RuleSheet:
    """A deck's RuleSheet, with its game's `values` and `figures` beside those that any has."""
    deck = context.deck
    comma = _COMMAS.get(primary(deck.language), ", ") if has_own_rulesheet(deck) else ", "
    colours = [part for key in deck.colours for part in (comma, *_named_colour(context, key))]
    known = {
        **context.values,
        **deck.rules,
        "card_count": deck.card_count,
        "token_count": deck.components.get("tokens", 0),
        "colour_count": len(deck.colours),
        "colours": Phrase(tuple(colours[1:])),
        **values,
    }
    sheet = RuleSheet(MappingProxyType(known), MappingProxyType(dict(figures)))
    stencils.draw(context, "banner", _banner(context))
    # A deck's own sheet is set now, so that validation meets whatever printing would. The tests set
    # ours, and the words that a deck puts into them are checked with its labels.
    if has_own_rulesheet(deck):
        endless_column = stencils.own_size(context, "banner")._replace(height=1e9)
        ProseSetter(context).rows(rules_document(context, sheet).blocks, endless_column, 10)
    return sheet


def rules_document(context: LayoutContext, sheet: RuleSheet) -> ProseDocument:
    deck = context.deck
    blocks = read_markdown(context, deck.rulesheet, sheet.values, sheet.figures)
    # The banner already gives the title.
    if blocks and _is_title(blocks[0], deck.title):
        del blocks[0]
    if credits := _credits(context):
        blocks.append(plain(credits, "note"))
    title, banner = context.label("rules"), _banner(context)
    return ProseDocument("rules", title, banner, blocks, _RULE_SIZES, pages=2, most_columns=3)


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
    return " · ".join(context.label(f"{key}_credit") for key in keys)
