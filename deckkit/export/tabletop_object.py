"""A Tabletop Simulator saved object: the things on the table, and where each lies."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from deckkit.core.units import INCH, MM, Size
from deckkit.deck.model import Card
from deckkit.export.exported_sets import ExportedSet
from deckkit.export.tabletop_pictures import TabletopPicture, stands_on_a_corner, tile_size
from deckkit.layout.parts import Part

Thing = dict[str, Any]

_TILE_TYPES = {"rectangle": 0, "hexagon": 1, "round": 2}
_SIX_SIDED = 1
# What is taken to have a scale of 1. A unit of the table is about an inch.
_CARD_HEIGHT, _TILE_HEIGHT = 88 * MM, 2 * INCH
_BAG = Size(3 * INCH, 3 * INCH)
_MOST_KINDS_LAID_OUT = 10
_CARD = {"SidewaysCard": False, "HideWhenFaceDown": True, "Hands": True}
_FACE_UP = ((-90, 0), (0, 0), (0, -90), (0, 90), (0, -180), (90, 0))
"""For each face of the die, the turns about x and z that bring it to the top."""


class CardSheet(NamedTuple):
    faces: TabletopPicture
    back: TabletopPicture
    """One back for all, or a sheet with each card's in the same cell as its face."""
    cards: Sequence[Card]


class Tile(NamedTuple):
    card: Card
    top: TabletopPicture
    bottom: TabletopPicture


class TableRows:
    """Places for the sets, in rows that start beyond the rules and the game's own parts."""

    _LEFT, _RIGHT, _NEAREST, _GAP = -8.0, 16.0, 5.0, 1.0

    def __init__(self) -> None:
        self._x, self._z, self._depth = self._LEFT, self._NEAREST, 0.0

    def place(self, thing: Thing, size: Size) -> Thing:
        width, depth = (side / INCH for side in size)
        if self._depth and self._x + width > self._RIGHT:
            self._x, self._z, self._depth = self._LEFT, self._z + self._depth + self._GAP, 0.0
        middle = {"posX": round(self._x + width / 2, 3), "posZ": round(self._z + depth / 2, 3)}
        thing["Transform"] |= middle
        self._x, self._depth = self._x + width + self._GAP, max(self._depth, depth)
        return thing


class SavedObject:
    """The things on the table. Only if the game `has_sets` are its cards scaled, and in rows."""

    def __init__(self, title: str, has_sets: bool) -> None:
        self.title = title
        self.things: list[Thing] = []
        self.pictures: dict[TabletopPicture, None] = {}
        """The pictures that are used, in order. Things hold these in place of their addresses."""
        self._has_sets = has_sets
        self._set_rows = TableRows()
        self._count = 0
        self._sheets = 0
        self._rows = 0

    def add_cards(self, card_set: ExportedSet, sheets: Sequence[CardSheet]) -> None:
        cards = [card for sheet in sheets for card in self._cards(card_set, sheet)]
        if len(cards) == 1:
            pile = cards[0] | {"Name": "CardCustom"}
        else:
            custom_decks = {
                number: sheet for card in cards for number, sheet in card["CustomDeck"].items()
            }
            ids = [card["CardID"] for card in cards]
            name = self.title if card_set.card_set.is_own else card_set.card_set.title
            pile = self._thing("DeckCustom", name, DeckIDs=ids, CustomDeck=custom_decks, **_CARD)
            # Face down, a deck with answers on its backs would give one away.
            pile["Transform"]["rotZ"] = 0.0 if card_set.has_content_on_backs else 180.0
            pile |= {"Hands": False, "ContainedObjects": cards}
        if self._has_sets:
            for thing in (pile, *cards):
                _scale(thing, card_set.size.height / _CARD_HEIGHT)
            self._set_rows.place(pile, card_set.size)
        self.things.append(pile)

    def _cards(self, card_set: ExportedSet, sheet: CardSheet) -> list[Thing]:
        self._sheets += 1
        pictures = {
            "FaceURL": self._used(sheet.faces),
            "BackURL": self._used(sheet.back),
            "NumWidth": sheet.faces.columns,
            "NumHeight": sheet.faces.rows,
            "BackIsHidden": True,
            "UniqueBack": not card_set.shared_back,
            "Type": 0,
        }
        cards: list[Thing] = []
        for cell, card in enumerate(sheet.cards):
            name, description = _words(card_set, card)
            details: Thing = {
                "CardID": 100 * self._sheets + cell,
                "CustomDeck": {str(self._sheets): pictures},
                "GMNotes": card.id,
                "Description": _without_markup(description),
            }
            cards += [self._thing("Card", name, **details, **_CARD) for _ in range(card.copies)]
        return cards

    def add_tiles(self, tokens: ExportedSet, tiles: Sequence[Tile]) -> None:
        """Add a set of tokens: a few kinds each by itself, or many kinds in one bag."""
        shape, title = tokens.card_set.shape, tokens.card_set.title
        size = tile_size(shape, tokens.size)
        kinds: list[tuple[str, list[Thing]]] = []
        for card, top, bottom in tiles:
            name, picture = _words(tokens, card)[0], self._tile_picture(shape, top, bottom)
            details: Thing = {"CustomImage": picture, "GMNotes": card.id, "HideWhenFaceDown": True}
            copies = [self._thing("Custom_Tile", name, **details) for _ in range(card.copies)]
            for copy in copies:
                _scale(copy, size.height / _TILE_HEIGHT)
                if stands_on_a_corner(shape, tokens.size):
                    copy["Transform"]["rotY"] = 90.0
            kinds.append((f"{title}: {name}" if name else title, copies))
        if len(kinds) > _MOST_KINDS_LAID_OUT:
            kinds = [(title, [copy for _, copies in kinds for copy in copies])]
        for name, copies in kinds:
            if len(copies) == 1:
                self.things.append(self._set_rows.place(copies[0], size))
            else:
                bag = self._thing("Bag", name, ContainedObjects=copies)
                self.things.append(self._set_rows.place(bag, _BAG))

    def add_discs(self, part: Part, front: TabletopPicture, back: TabletopPicture) -> None:
        """Add the game's chips or tokens: in rows if their sides differ, and otherwise in a bag."""
        name, inches = part.title, part.size.width / INCH
        picture = self._tile_picture("round", front, back)
        discs = [self._thing("Custom_Tile", name, CustomImage=picture) for _ in part.pieces]
        self._rows += 1
        for index, disc in enumerate(discs):
            disc["Transform"] |= {"scaleX": inches / 2, "scaleZ": inches / 2}
            disc["Transform"] |= {
                "posX": (index % 10 - 3.5) * 1.7,
                "posZ": -4.0 - 1.7 * (index // 10),
            }
        # The bag takes a GUID even if it is not used, so later objects' are the same either way.
        bag = self._thing("Bag", name, 4.0 + self._rows, ContainedObjects=discs)
        if part.needs_back:
            self.things += discs
        else:
            self.things.append(bag)

    def add_die(self, name: str, sheet: TabletopPicture, faces: Sequence[str]) -> None:
        values = [
            {"Value": _without_markup(face), "Rotation": {"x": x, "y": 0, "z": z}}
            for face, (x, z) in zip(faces, _FACE_UP, strict=True)
        ]
        picture = {
            "ImageURL": self._used(sheet),
            "ImageSecondaryURL": "",
            "CustomDice": {"Type": _SIX_SIDED},
        }
        self.things.append(
            self._thing("Custom_Dice", name, 3.0, CustomImage=picture, RotationValues=values)
        )

    def add_rules(self, name: str, url: str) -> None:
        pdf = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        self.things.append(self._thing("Custom_PDF", name, -5.0, CustomPDF=pdf))

    def json_bytes(self, urls: Mapping[TabletopPicture, str]) -> bytes:
        whole = {"SaveName": self.title, "ObjectStates": self.things}
        return json.dumps(whole, indent=1, default=urls.__getitem__).encode()

    def _used(self, picture: TabletopPicture) -> TabletopPicture:
        self.pictures[picture] = None
        return picture

    def _tile_picture(self, shape: str, top: TabletopPicture, bottom: TabletopPicture) -> Thing:
        tile = {"Type": _TILE_TYPES[shape], "Thickness": 0.1, "Stackable": False, "Stretch": True}
        return {
            "ImageURL": self._used(top),
            "ImageSecondaryURL": self._used(bottom),
            "ImageScalar": 1.0,
            "CustomTile": tile,
        }

    def _thing(self, kind: str, name: str, x: float = 0.0, **details: Any) -> Thing:
        self._count += 1
        place = {"posX": x, "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 0.0}
        return {
            "GUID": f"{0xDEC000 + self._count:06x}",
            "Name": kind,
            "Nickname": _without_markup(name),
            "Description": "",
            "Transform": place | {"scaleX": 1.0, "scaleY": 1.0, "scaleZ": 1.0},
            "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
            **details,
        }


def _scale(thing: Thing, scale: float) -> None:
    thing["Transform"] |= dict.fromkeys(("scaleX", "scaleZ"), round(scale, 4))


def _words(card_set: ExportedSet, card: Card) -> tuple[str, str]:
    """The name and description that are shown over a card's front. Neither tells of its back."""
    fields = card_set.card_set.fields
    texts = [
        text for key, text in card.texts.items() if key not in fields or fields[key].side != "back"
    ]
    first, *others = texts or [""]
    # A theme's back may print any of the other fields.
    return first, "" if card_set.has_content_on_backs else "\n".join(others)


def _without_markup(text: str) -> str:
    """A name in which Tabletop Simulator will not read `[b]` or `[ff0000]` as markup."""
    return text.replace("[", "[\u200b")
