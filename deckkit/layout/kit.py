"""A Kit: everything that a game prints, before any paper is chosen."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from deckkit.core import placeholders
from deckkit.core.progress import Progress
from deckkit.deck.labels import has_own_rulesheet, has_translated_rulesheet
from deckkit.deck.model import Card
from deckkit.frames import Frame, Part, Piece
from deckkit.layout import tuck_box
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.faces import stencils
from deckkit.layout.faces.text_box import CardText
from deckkit.layout.prose.blocks import Para, Phrase, plain, words_of
from deckkit.layout.prose.columns import ProseDocument
from deckkit.layout.prose.markdown import read_markdown
from deckkit.layout.prose.rows import ProseSetter

_RULE_SIZES = (12, 11.5, 11, 10.75, 10.5, 10.25, 10)
_COMMAS = {"ar": "، ", "fa": "، ", "ur": "، ", "ja": "、", "zh": "、"}


class Kit(NamedTuple):
    context: LayoutContext
    parts: Sequence[Part]
    rules: Callable[[], ProseDocument] | None

    @property
    def part_names(self) -> list[str]:
        return ["guide", *["rules"] * bool(self.rules), *(part.name for part in self.parts), "box"]

    @property
    def usual_parts(self) -> list[str]:
        """What is printed unless other parts are asked for."""
        deck = self.context.deck
        if deck.base:
            return ["rules", "cards"] if "rulesheet" in deck.header else ["cards"]
        return self.part_names[:-1]

    @property
    def cards(self) -> Part:
        return self.parts[0]


def cards(
    context: LayoutContext,
    face: str,
    design: Callable[[Card], Hashable],
    values: Callable[[Card], Values],
    kinds: Sequence[Sequence[str]],
    progress: Progress,
) -> Part:
    """The deck's cards. Those with the same `design` share their art, drawn from `values`.

    `kinds` are the keys of each sort of card that can be left blank, to write on.
    """
    deck = context.deck
    back = _back(context)
    by_design: dict[Hashable, stencils.Stencil] = {}
    pieces: list[Piece] = []
    # Cards that answer these differently cannot share a stencil.
    tests = dict.fromkeys(stencils.conditions(deck.theme.faces[face]["boxes"]))
    tests = {
        test: None
        for test in tests
        if placeholders.subject(test) in ("tags", "facet", *deck.fields)
    }
    for done, card in enumerate(deck.cards):
        if not done % 100:
            progress("Checking cards", done, len(deck.cards))
        if not card.texts or not card.copies:
            continue
        key = design(card)
        if card.art or tests:
            facts = {**card.texts, **_details(card)}
            key = (key, card.art, *(placeholders.holds(test, facts) for test in tests))
        if key not in by_design:
            art = context.art(card.art, card.places["art"]) if card.art else None
            own = {"id": CardText("id"), "art": art, **_details(card), **values(card)}
            by_design[key] = stencils.stencil(context, face, own, deck.size)
            _check_all_is_shown(context, card, own, by_design[key], tests)
        pieces += [Piece(by_design[key].frame(context, card), back, card.id)] * card.copies
    blanks = []
    for keys in kinds if context.options.blanks and deck.cards else ():
        empty = dict.fromkeys(keys, "")
        card = replace(
            deck.cards[0], id=context.label("your_own"), texts=empty, art="", places={}, copies=2
        )
        own = {"id": CardText("id"), "facet": (), **values(card), "blank": True}
        blanks.append(
            Piece(stencils.stencil(context, face, own, deck.size).frame(context, card), back)
        )
    tuck_box.check(context)
    stencils.draw(
        context, "banner", {"heading": context.label("guide"), "subtitle": context.label("tagline")}
    )
    return Part("cards", context.label("cards"), pieces, blanks=blanks)


def _details(card: Card) -> Values:
    return {"tags": card.tags, "facet": card.facets}


def _check_all_is_shown(
    context: LayoutContext,
    card: Card,
    values: Values,
    stencil: stencils.Stencil,
    tests: Iterable[str],
) -> None:
    """A theme that leaves out a card's words or picture would print a wrong card in silence."""
    if any(
        problem.severity == "error" and problem.code == "unknown-name"
        for problem in context.problems
    ):
        return
    fields = context.deck.fields
    for key in (*card.texts, *["art"] * bool(card.art)):
        kind = "image" if key == "art" else fields[key].kind if key in fields else "text"
        wanted = values.get(key) if kind == "image" else key
        used = key in map(placeholders.subject, tests)
        if (
            wanted
            and wanted not in stencil.shown
            and kind != "colour"
            and key in card.places
            and not (used and kind != "image")
        ):
            message = f"the theme does not print the {key} of card {card.id}"
            hint = "give it a box in the theme, or use another theme"
            context.report(card.places[key].warning("not-printed", message, hint))


def _back(context: LayoutContext) -> Frame:
    """An expansion's backs are drawn from its base game alone, so that they cannot differ."""
    deck = context.deck
    own = LayoutContext(deck.lineage[0], context.options) if deck.base else context
    back = stencils.draw(own, "card-back", size=deck.size)
    for problem in own.problems:
        if problem.severity == "error":
            context.report(problem)
    return back


def discs(context: LayoutContext, name: str, count: int, front: str, back: str = "") -> Part:
    """Chips or tokens. With no `back`, both sides are the same."""
    bleed = context.options.disc_bleed
    face = stencils.draw(context, front, None, context.options.disc, bleed)
    piece = Piece(
        face, stencils.draw(context, back, None, face.size, bleed) if back else face, name
    )
    advice = context.label("cut_discs")
    title = context.label(name)
    return Part(name, title, [piece] * count, advice, small=True, round=True, needs_back=bool(back))


def named_colour(context: LayoutContext, key: str) -> list[str | Frame]:
    colour = context.colours[key]
    return [stencils.draw(context, "colour-icon", colour), "\xa0", colour["name"]]


def rule_sheet(
    context: LayoutContext, values: Values, figures: Mapping[str, Frame]
) -> Callable[[], ProseDocument]:
    deck = context.deck
    comma = _COMMAS.get(deck.language[:2].lower(), ", ") if has_own_rulesheet(deck) else ", "
    colours = [part for key in deck.colours for part in (comma, *named_colour(context, key))]
    known = {
        **context.values,
        **deck.rules,
        "card_count": deck.card_count,
        "token_count": deck.components.get("tokens", 0),
        "colour_count": len(deck.colours),
        "colours": Phrase(colours[1:]),
        **values,
    }
    title = context.label("rules")
    banner = {"heading": title, "subtitle": context.label("tagline")}
    stencils.draw(context, "banner", banner)

    @cache
    def document() -> ProseDocument:
        blocks = read_markdown(context, deck.rulesheet, known, figures)
        if blocks and _is_title(blocks[0], deck.title):
            del blocks[0]
        if credits := _credits(context):
            blocks.append(plain(credits, "note"))
        return ProseDocument("rules", title, banner, blocks, _RULE_SIZES, pages=2, most_columns=3)

    # A deck's own sheet is set now, so that validation meets whatever printing would. The tests set
    # ours, and the words that a deck puts into them are checked with its labels.
    if has_own_rulesheet(deck):
        endless = stencils.own_size(context, "banner")._replace(height=1e9)
        ProseSetter(context).rows(document().blocks, endless, 10)
    return document


def _is_title(block: object, title: str) -> bool:
    """The banner already says it."""
    return isinstance(block, Para) and block.kind == "h1" and words_of([block]) == title


def _credits(context: LayoutContext) -> str:
    keys: Iterable[str] = ("version", "authors", "licence")
    keys = [key for key in keys if context.values[key]]
    keys += ["translation"] * has_translated_rulesheet(context.deck)
    return " · ".join(context.label(f"{key}_credit") for key in keys)
