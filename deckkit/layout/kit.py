"""A Kit: everything that a game prints, before any paper is chosen."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from deckkit import wording
from deckkit.deck.labels import has_own_rulesheet, has_translated_rulesheet
from deckkit.deck.model import Card
from deckkit.layout import faces, tuck_box
from deckkit.layout.columns import Leaflet
from deckkit.layout.frames import Frame, Part, Piece
from deckkit.layout.lettering import Field
from deckkit.layout.markdown import read_markdown
from deckkit.layout.prose import Para, Phrase, plain, words_of
from deckkit.layout.rows import Setter
from deckkit.layout.studio import Studio, Values
from deckkit.progress import Progress

_RULE_SIZES = (12, 11.5, 11, 10.75, 10.5, 10.25, 10)
_COMMAS = {"ar": "، ", "fa": "، ", "ur": "، ", "ja": "、", "zh": "、"}


class Kit(NamedTuple):
    studio: Studio
    parts: Sequence[Part]
    rules: Callable[[], Leaflet] | None

    @property
    def part_names(self) -> list[str]:
        return ["guide", *["rules"] * bool(self.rules), *(part.name for part in self.parts), "box"]

    @property
    def usual_parts(self) -> list[str]:
        """What is printed unless other parts are asked for."""
        deck = self.studio.deck
        if deck.base:
            return ["rules", "cards"] if "rulesheet" in deck.header else ["cards"]
        return self.part_names[:-1]

    @property
    def cards(self) -> Part:
        return self.parts[0]


def cards(
    studio: Studio,
    face: str,
    design: Callable[[Card], Hashable],
    values: Callable[[Card], Values],
    kinds: Sequence[Sequence[str]],
    progress: Progress,
) -> Part:
    """The deck's cards. Those with the same `design` share their art, drawn from `values`.

    `kinds` are the keys of each sort of card that can be left blank, to write on.
    """
    deck = studio.deck
    back = _back(studio)
    stencils: dict[Hashable, faces.Stencil] = {}
    pieces: list[Piece] = []
    # Cards that answer these differently cannot share a stencil.
    tests = dict.fromkeys(faces.conditions(deck.theme.faces[face]["boxes"]))
    tests = {
        test: None for test in tests if wording.subject(test) in ("tags", "facet", *deck.fields)
    }
    for done, card in enumerate(deck.cards):
        if not done % 100:
            progress("Checking cards", done, len(deck.cards))
        if not card.texts or not card.copies:
            continue
        key = design(card)
        if card.art or tests:
            facts = {**card.texts, **_details(card)}
            key = (key, card.art, *(wording.holds(test, facts) for test in tests))
        if key not in stencils:
            art = studio.art(card.art, card.places["art"]) if card.art else None
            own = {"id": Field("id"), "art": art, **_details(card), **values(card)}
            stencils[key] = faces.stencil(studio, face, own, deck.size)
            _check_all_is_shown(studio, card, own, stencils[key], tests)
        pieces += [Piece(stencils[key].frame(studio, card), back, card.id)] * card.copies
    blanks = []
    for keys in kinds if studio.finish.blanks and deck.cards else ():
        empty = dict.fromkeys(keys, "")
        card = replace(
            deck.cards[0], id=studio.label("your_own"), texts=empty, art="", places={}, copies=2
        )
        own = {"id": Field("id"), "facet": (), **values(card), "blank": True}
        blanks.append(Piece(faces.stencil(studio, face, own, deck.size).frame(studio, card), back))
    tuck_box.check(studio)
    faces.draw(
        studio, "banner", {"heading": studio.label("guide"), "subtitle": studio.label("tagline")}
    )
    return Part("cards", studio.label("cards"), pieces, blanks=blanks)


def _details(card: Card) -> Values:
    return {"tags": card.tags, "facet": card.facets}


def _check_all_is_shown(
    studio: Studio, card: Card, values: Values, stencil: faces.Stencil, tests: Iterable[str]
) -> None:
    """A theme that leaves out a card's words or picture would print a wrong card in silence."""
    if any(
        problem.severity == "error" and problem.code == "unknown-name"
        for problem in studio.problems
    ):
        return
    fields = studio.deck.fields
    for key in (*card.texts, *["art"] * bool(card.art)):
        kind = "image" if key == "art" else fields[key].kind if key in fields else "text"
        wanted = values.get(key) if kind == "image" else key
        used = key in map(wording.subject, tests)
        if (
            wanted
            and wanted not in stencil.shown
            and kind != "colour"
            and key in card.places
            and not (used and kind != "image")
        ):
            message = f"the theme does not print the {key} of card {card.id}"
            hint = "give it a box in the theme, or use another theme"
            studio.report(card.places[key].warning("not-printed", message, hint))


def _back(studio: Studio) -> Frame:
    """An expansion's backs are drawn from its base game alone, so that they cannot differ."""
    deck = studio.deck
    own = Studio(deck.lineage[0], studio.finish) if deck.base else studio
    back = faces.draw(own, "card-back", size=deck.size)
    for problem in own.problems:
        if problem.severity == "error":
            studio.report(problem)
    return back


def discs(studio: Studio, name: str, count: int, front: str, back: str = "") -> Part:
    """Chips or tokens. With no `back`, both sides are the same."""
    bleed = studio.finish.disc_bleed
    face = faces.draw(studio, front, None, studio.finish.disc, bleed)
    piece = Piece(face, faces.draw(studio, back, None, face.size, bleed) if back else face, name)
    advice = studio.label("cut_discs")
    title = studio.label(name)
    return Part(name, title, [piece] * count, advice, small=True, round=True, needs_back=bool(back))


def named_colour(studio: Studio, key: str) -> list[str | Frame]:
    colour = studio.colours[key]
    return [faces.draw(studio, "colour-icon", colour), "\xa0", colour["name"]]


def rule_sheet(
    studio: Studio, values: Values, figures: Mapping[str, Frame]
) -> Callable[[], Leaflet]:
    deck = studio.deck
    comma = _COMMAS.get(deck.language[:2].lower(), ", ") if has_own_rulesheet(deck) else ", "
    colours = [part for key in deck.colours for part in (comma, *named_colour(studio, key))]
    known = {
        **studio.values,
        **deck.rules,
        "card_count": deck.card_count,
        "token_count": deck.components.get("tokens", 0),
        "colour_count": len(deck.colours),
        "colours": Phrase(colours[1:]),
        **values,
    }
    title = studio.label("rules")
    banner = {"heading": title, "subtitle": studio.label("tagline")}
    faces.draw(studio, "banner", banner)

    @cache
    def leaflet() -> Leaflet:
        blocks = read_markdown(studio, deck.rulesheet, known, figures)
        if blocks and _is_title(blocks[0], deck.title):
            del blocks[0]
        if credits := _credits(studio):
            blocks.append(plain(credits, "note"))
        return Leaflet("rules", title, banner, blocks, _RULE_SIZES, pages=2, most_columns=3)

    # A deck's own sheet is set now, so that validation meets whatever printing would. The tests set
    # ours, and the words that a deck puts into them are checked with its labels.
    if has_own_rulesheet(deck):
        endless = faces.own_size(studio, "banner")._replace(height=1e9)
        Setter(studio).rows(leaflet().blocks, endless, 10)
    return leaflet


def _is_title(block: object, title: str) -> bool:
    """The banner already says it."""
    return isinstance(block, Para) and block.kind == "h1" and words_of([block]) == title


def _credits(studio: Studio) -> str:
    keys: Iterable[str] = ("version", "authors", "licence")
    keys = [key for key in keys if studio.values[key]]
    keys += ["translation"] * has_translated_rulesheet(studio.deck)
    return " · ".join(studio.label(f"{key}_credit") for key in keys)
