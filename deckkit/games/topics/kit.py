"""What the topic game prints."""

import re
from functools import partial

from deckkit.deck.colours import DIRECTIONS
from deckkit.deck.model import Card
from deckkit.games.topics import die
from deckkit.games.topics.rules.play import ANY, FEWEST_PLAYERS
from deckkit.layout import faces, kit
from deckkit.layout.frames import Frame, Part, Piece
from deckkit.layout.lettering import Field
from deckkit.layout.studio import Studio, Values
from deckkit.progress import Progress


def make(studio: Studio, progress: Progress) -> kit.Kit:
    deck = studio.deck
    players = deck.components["chips"]
    pad = faces.draw(studio, "pad")
    kinds = [[*deck.colours, "go"]]
    parts = [
        kit.cards(studio, "topic-card", _has_two_ways, partial(_bands, studio), kinds, progress),
        kit.discs(studio, "chips", players, "chip-in", "chip-out"),
        kit.discs(studio, "tokens", deck.components["tokens"], "score-token"),
        die.die(studio),
        Part("pads", studio.label("pads"), [Piece(pad, pad, "pads")] * players, stiff=False),
    ]
    values = {
        "chip_count": players,
        "small_table": players <= FEWEST_PLAYERS,
        "two_ways": any(_has_two_ways(card) for card in deck.cards if card.copies),
        "any_face": ANY in deck.die,
    }
    figures = {
        "example": _example(studio),
        "die": faces.draw(studio, "die-figure", {"faces": die.face_values(studio)}),
    }
    return kit.Kit(studio, parts, kit.rule_sheet(studio, values, figures))


def _has_two_ways(card: Card) -> bool:
    return DIRECTIONS[0] in card.texts


def _bands(studio: Studio, card: Card) -> Values:
    lists = [
        {**colour, "kind": "list", "topic": Field(key)} for key, colour in studio.colours.items()
    ]
    if _has_two_ways(card):
        goes = [{"kind": "go", "direction": way, "topic": Field(way)} for way in DIRECTIONS]
    else:
        goes = [{"kind": "go", "topic": Field("go")}]
    return {"bands": [*lists, *goes]}


def _example(studio: Studio) -> Frame:
    """Three lists. The first player's first answer is matched, and the second player's is not."""
    lists = [re.split(r"\s*[,，、،]\s*", studio.label(f"example_list_{n}"))[:4] for n in (1, 2, 3)]
    fates = {lists[1][0]: "missed", lists[0][0]: "matched"}
    players = [
        {
            "name": studio.values[f"example_name_{number}"],
            "is_out": number == 2,
            "answers": [{"answer": answer, "fate": fates.get(answer)} for answer in answers],
        }
        for number, answers in enumerate(lists, 1)
    ]
    return faces.draw(studio, "topics-example", {**studio.values["colours"][0], "players": players})
