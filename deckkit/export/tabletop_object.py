"""A Tabletop Simulator saved object: the things on the table, and where each lies."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from deckkit.deck.model import Card

Thing = dict[str, Any]

_CIRCLE, _SIX_SIDED = 2, 1
_FACE_UP = ((-90, 0), (0, 0), (0, -90), (0, 90), (0, -180), (90, 0))
"""For each face of the die, the turns about x and z that bring it to the top."""


class CardSheet(NamedTuple):
    url: str
    columns: int
    rows: int
    cards: Sequence[Card]


class SavedObject:
    def __init__(self, title: str) -> None:
        self.title = title
        self.things: list[Thing] = []
        self._count = 0
        self._rows = 0

    def add_cards(self, sheets: Sequence[CardSheet], back: str) -> None:
        cards: list[Thing] = []
        for number, sheet in enumerate(sheets, 1):
            pictures = {
                "FaceURL": sheet.url,
                "BackURL": back,
                "NumWidth": sheet.columns,
                "NumHeight": sheet.rows,
            }
            custom_deck = {
                str(number): pictures | {"BackIsHidden": True, "UniqueBack": False, "Type": 0}
            }
            for cell, card in enumerate(sheet.cards):
                first, *others = card.texts.values()
                details: Thing = {
                    "CardID": 100 * number + cell,
                    "CustomDeck": custom_deck,
                    "GMNotes": card.id,
                }
                details |= {"Description": _without_markup("\n".join(others)), **_CARD}
                cards += [self._thing("Card", first, **details) for _ in range(card.copies)]
        if len(cards) == 1:
            self.things.append(cards[0] | {"Name": "CardCustom"})
            return
        custom_decks = {
            number: sheet for card in cards for number, sheet in card["CustomDeck"].items()
        }
        ids = [card["CardID"] for card in cards]
        deck = self._thing("DeckCustom", self.title, DeckIDs=ids, CustomDeck=custom_decks, **_CARD)
        deck["Transform"]["rotZ"] = 180.0
        self.things.append(deck | {"Hands": False, "ContainedObjects": cards})

    def add_discs(
        self, name: str, front: str, back: str, count: int, inches: float, loose: bool
    ) -> None:
        """Add chips or tokens: laid out in rows if they are `loose`, and otherwise in a bag."""
        tile = {"Type": _CIRCLE, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        picture = {
            "ImageURL": front,
            "ImageSecondaryURL": back,
            "ImageScalar": 1.0,
            "CustomTile": tile,
        }
        discs = [self._thing("Custom_Tile", name, CustomImage=picture) for _ in range(count)]
        self._rows += 1
        for index, disc in enumerate(discs):
            disc["Transform"] |= {"scaleX": inches / 2, "scaleZ": inches / 2}
            disc["Transform"] |= {
                "posX": (index % 10 - 3.5) * 1.7,
                "posZ": -4.0 - 1.7 * (index // 10),
            }
        # The bag takes a GUID even if it is not used, so later objects' are the same either way.
        bag = self._thing("Bag", name, 4.0 + self._rows, ContainedObjects=discs)
        if loose:
            self.things += discs
        else:
            self.things.append(bag)

    def add_die(self, name: str, url: str, faces: Sequence[str]) -> None:
        values = [
            {"Value": _without_markup(face), "Rotation": {"x": x, "y": 0, "z": z}}
            for face, (x, z) in zip(faces, _FACE_UP, strict=True)
        ]
        picture = {"ImageURL": url, "ImageSecondaryURL": "", "CustomDice": {"Type": _SIX_SIDED}}
        self.things.append(
            self._thing("Custom_Dice", name, 3.0, CustomImage=picture, RotationValues=values)
        )

    def add_rules(self, name: str, url: str) -> None:
        pdf = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        self.things.append(self._thing("Custom_PDF", name, -5.0, CustomPDF=pdf))

    def json_bytes(self) -> bytes:
        return json.dumps({"SaveName": self.title, "ObjectStates": self.things}, indent=1).encode()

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


_CARD = {"SidewaysCard": False, "HideWhenFaceDown": True, "Hands": True}


def _without_markup(text: str) -> str:
    """A name in which Tabletop Simulator will not read `[b]` or `[ff0000]` as markup."""
    return text.replace("[", "[\u200b")
