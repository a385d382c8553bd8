"""A deck's look as it is now, what each part would be if left alone, and what else it could be."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from deckkit.api.workspace.font_families import (
    STYLES,
    families_for,
    family_in,
    missing_styles,
    uses_bundled_file,
)
from deckkit.api.workspace.new_sets import named_sizes
from deckkit.api.workspace.theme_trials import bundled_themes, inherited_theme
from deckkit.core import bundled
from deckkit.core.units import MM, Size
from deckkit.deck.colours import colour_table, read_colours
from deckkit.deck.expansions import inherited_front
from deckkit.deck.labels import colour_names
from deckkit.deck.model import CardSet, Deck
from deckkit.frames import Box, Frame, Picture, PictureFile, Shape, outlines
from deckkit.layout.card_sides import request_for
from deckkit.layout.context import LayoutContext
from deckkit.layout.default_faces import back_face, front_face
from deckkit.layout.set_colours import colour_in_turn, usual_colour
from deckkit.theme.boxes import Face, every_box
from deckkit.theme.model import Theme
from deckkit.yamlfile.nodes import Table

Offer = Callable[[Frame], object]
"""Gives what a page needs to show a frame."""

_READY_MADE = ("custom-card", "art-card", "prompt-card", "question-card", "list-card")
_LONGER_SIDE = 100 * MM
# Both a white logo and a black one show on it.
_UNDER_LOGO = "#aeb2bb"


def look_choices(deck: Deck, set_name: str, offer: Offer) -> dict[str, Any]:
    """The look of one set and the choices for it, as plain data. Raises DeckError."""
    theme, context = deck.theme, LayoutContext(deck)
    inherited = inherited_theme(deck)
    card_set = deck.sets.get(set_name, deck.own_set)
    logo = theme.images.get("logo")
    logo_file = logo and context.art(logo.name, logo.place)
    return {
        "themes": list(bundled_themes()),
        "theme": inherited.path.stem if bundled.holds(inherited.path) else inherited.path.name,
        "isThemeOfBase": bool(deck.base and inherited.path == deck.base.theme.path),
        "isThemeFaulty": theme.is_stand_in,
        "usualColours": _usual_colours(deck),
        "themeColours": {key: colour.hex for key, colour in theme.colours.items()},
        "symbols": {name: symbol.path for name, symbol in theme.symbols.items()},
        "inks": _inks(deck, card_set, inherited),
        "families": {use: families_for(use) for use in STYLES},
        "fonts": {use: _font(theme, inherited, use) for use in STYLES},
        "logo": offer(_whole(logo_file, _UNDER_LOGO)) if logo_file else None,
        "artFit": theme.art_fit,
        "emoji": theme.emoji,
        "quotes": deck.quotes,
        "sizes": named_sizes(),
        "isSetInherited": bool(deck.base)
        and (card_set.is_own or any(card_set.name in each.sets for each in deck.lineage[:-1])),
        "fronts": _fronts(deck, card_set),
        "photo": _photo(context, card_set, offer),
    }


def _usual_colours(deck: Deck) -> dict[str, dict[str, str]]:
    """How each colour would look if the deck only listed its key. One may then have no hex."""
    written = colour_table(deck.header)
    bare, header = Table(written.place), Table(deck.header.place)
    for key in deck.colours:
        bare.put(key, Table(written.place), written.place, written.place)
    header.put("colours", bare, written.place, written.place)
    colours = read_colours(header, deck.theme, deck.format, colour_names(deck.labels), [])
    return {
        key: {"hex": each.hex if key in deck.theme.colours else "", "name": each.name}
        for key, each in colours.items()
    }


def _inks(deck: Deck, card_set: CardSet, inherited: Theme) -> list[dict[str, Any]]:
    """The palette, and the colour that a set takes from the theme if its cards name none."""
    theme = deck.theme
    grounds = _grounds(theme.faces.get(back_face(deck, card_set) or ""))
    inks: list[dict[str, Any]] = [
        {
            "under": "palette",
            "key": name,
            "hex": code,
            "usual": inherited.palette.get(name, ""),
            "isOnBacks": name in grounds and not deck.base,
        }
        for name, code in theme.palette.items()
    ]
    if deck.base or not _has_one_colour(deck, card_set):
        return inks
    if card_set.is_own:
        key = next(iter(deck.colours))
        own, usual = theme.colours[key], inherited.colours.get(key)
        ink = {"under": "colours", "key": key, "hex": own.hex, "symbol": own.symbol}
        return [{**ink, "usual": usual.hex if usual else "", "isOnBacks": False}, *inks]
    code = usual_colour(LayoutContext(deck), card_set)["colour"]
    ink = {"under": "set", "key": card_set.name, "hex": code, "usual": ""}
    return [{**ink, "isOnBacks": False, "others": _colours_to_keep(deck, card_set)}, *inks]


def _colours_to_keep(deck: Deck, card_set: CardSet) -> dict[str, str]:
    """Sets take the free colours in turn, so these would change if this one gave up its own."""
    sets = {**deck.sets, card_set.name: replace(card_set, colour="#000000")}
    after = replace(deck, sets=sets)
    return {
        name: colour_in_turn(deck, each)
        for name, each in sets.items()
        if not each.colour and colour_in_turn(deck, each) != colour_in_turn(after, each)
    }


def _grounds(face: Face | None) -> set[str]:
    """The inks that fill a face's lowest box."""
    if not face or not face.boxes:
        return set()
    box = face.boxes[0]
    paints = box.gradient.paints if box.gradient else (box.paintwork.fill,)
    return {paint.name for paint in paints if paint}


def _has_one_colour(deck: Deck, card_set: CardSet) -> bool:
    if any(field.kind == "colour" for field in card_set.fields.values()):
        return False
    if card_set.is_own:
        return not deck.has_colours
    names = (front_face(deck, card_set), back_face(deck, card_set) or "")
    faces = [deck.theme.faces[name] for name in names if name in deck.theme.faces]
    fills = (box.paintwork.fill for face in faces for box in every_box(face.boxes))
    return any(fill and fill.name == "colour" for fill in fills)


def _font(theme: Theme, inherited: Theme, use: str) -> dict[str, Any]:
    """`usual` is empty for headings that would follow the text's font."""
    follows = use == "headings" and "display" not in inherited.fonts
    has_own_text = theme.fonts.get("bold") != inherited.fonts.get("bold")
    usual = "" if follows and has_own_text else family_in(inherited, use)
    return {
        "family": family_in(theme, use),
        "usual": usual,
        "isBundled": uses_bundled_file(theme, use),
        "missing": missing_styles(theme) if use == "text" else {},
    }


def _fronts(deck: Deck, card_set: CardSet) -> dict[str, Any] | None:
    if not card_set.fields:
        return None
    unnamed = replace(card_set, front=inherited_front(deck, card_set))
    usual, chosen = front_face(deck, unnamed), front_face(deck, card_set)
    ready_made = ["token"] if card_set.is_token else _READY_MADE
    names = dict.fromkeys([*_own_fronts(deck, card_set), *ready_made, usual, chosen])
    return {"names": list(names), "usual": usual, "chosen": chosen}


def _own_fronts(deck: Deck, card_set: CardSet) -> list[str]:
    """The user's faces that print some of this set's fields, and none that it lacks."""
    theme = deck.theme
    own = {key for key, field in card_set.fields.items() if field.side == "front"}
    others = {key for each in (deck.own_set, *deck.sets.values()) for key in each.fields} - own
    words = {key for key in own if card_set.fields[key].is_words}
    return [
        name
        for name, face in theme.faces.items()
        if not name.endswith("-back")
        and any(not bundled.holds(box.place.source.path) for box in face.boxes)
        and not words.isdisjoint(used := theme.names_used(name))
        and used.isdisjoint(others - {"title"})
    ]


def _photo(context: LayoutContext, card_set: CardSet, offer: Offer) -> dict[str, Any] | None:
    if not (back := card_set.back) or not card_set.back_is_picture:
        return None
    file = context.art(back.name, back.place)
    return {
        "name": back.name,
        "whole": offer(_whole(file)) if file else None,
        "focus": back.focus or (50, 50),
        "bleed": request_for(context, card_set, "").bleed / MM,
    }


def _whole(file: PictureFile, ground: str = "#ffffff") -> Frame:
    """A picture with nothing cropped. A browser could not read every kind of file itself."""
    size = Size(*(side * _LONGER_SIDE / max(file.size) for side in file.size))
    box = Box(0, 0, *size)
    return Frame(size, [Shape(outlines.rectangle(box), ground), Picture(file, box)])
