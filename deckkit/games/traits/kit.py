"""What the trait game prints."""

import re

from deckkit.deck.model import Card
from deckkit.layout import faces, kit
from deckkit.layout.frames import Frame
from deckkit.layout.lettering import Field
from deckkit.layout.studio import Studio, Values
from deckkit.progress import Progress


def make(studio: Studio, progress: Progress) -> kit.Kit:
    def values(card: Card) -> Values:
        colour = studio.colours.get(_colour(card), studio.values["colours"][0])
        return {**colour, "trait": Field(_colour(card))}

    parts = [
        kit.cards(
            studio, "trait-card", _colour, values, [[key] for key in studio.colours], progress
        ),
        kit.discs(studio, "tokens", studio.deck.components["tokens"], "clear-token"),
    ]
    swept: Values = {"rows": "discard"} if studio.deck.rules["fair_turns"] == "on" else {}
    return kit.Kit(studio, parts, kit.rule_sheet(studio, swept, {"example": _example(studio)}))


def _colour(card: Card) -> str:
    return next(iter(card.texts))


def _example(studio: Studio) -> Frame:
    """Two rows of three. The second has a card that spoils it, so that card is cleared."""
    colours = studio.values["colours"]
    rows = []
    for number, colour in enumerate((colours[0], colours[1 % len(colours)]), 1):
        traits = re.split(r"\s*[,，、،]\s*", studio.label(f"example_row_{number}"))[:3]
        cards = [
            {"trait": trait, "cleared": number == 2 and trait is traits[-1]} for trait in traits
        ]
        rows.append({**colour, "row": cards})
    return faces.draw(studio, "traits-example", {"rows": rows})
