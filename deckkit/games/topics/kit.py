"""What the topic game prints."""

import re
from functools import partial

from deckkit.core.progress import Progress
from deckkit.deck.model import Card
from deckkit.frames import Frame
from deckkit.games.common import DIRECTIONS
from deckkit.games.topics import die, summary
from deckkit.games.topics.rules.constants import ANY
from deckkit.layout.cards import card_part
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.discs import disc_part
from deckkit.layout.faces import stencils
from deckkit.layout.faces.card_text import CardText
from deckkit.layout.kit import KitContents
from deckkit.layout.parts import Part, Piece
from deckkit.layout.rule_sheet import rule_sheet


def draw_kit(context: LayoutContext, progress: Progress) -> KitContents:
    deck = context.deck
    players = deck.components["chips"]
    pad, table = stencils.draw(context, "pad"), summary.table_values(deck, players)
    pads = (Piece(pad, pad, "pads"),) * (players * table["pads_each"])
    parts = [
        draw_cards(context, progress),
        disc_part(context, "chips", players, "chip-in", "chip-out"),
        disc_part(context, "tokens", deck.components["tokens"], "score-token"),
        die.die(context),
        Part("pads", context.label("pads"), pads, stiff=False),
    ]
    values = {
        **table,
        "two_ways": any(_has_two_ways(card) for card in deck.cards if card.copies),
        "any_face": ANY in deck.die,
    }
    figures = {
        "example": _example(context),
        "die": stencils.draw(context, "die-figure", {"faces": die.face_values(context)}),
    }
    rules = rule_sheet(context, values, figures, draw_cards)
    return KitContents(
        tuple(parts), rules, evening=summary.evening(deck), reference=summary.reference(context)
    )


def draw_cards(context: LayoutContext, progress: Progress) -> Part:
    kinds = [[*context.deck.colours, "go"]]
    return card_part(
        context, "topic-card", _has_two_ways, partial(_bands, context), kinds, progress
    )


def _has_two_ways(card: Card) -> bool:
    return DIRECTIONS[0] in card.texts


def _bands(context: LayoutContext, card: Card) -> Values:
    lists = [
        {**colour, "kind": "list", "topic": CardText(key)}
        for key, colour in context.colours.items()
    ]
    if _has_two_ways(card):
        goes = [{"kind": "go", "direction": way, "topic": CardText(way)} for way in DIRECTIONS]
    else:
        goes = [{"kind": "go", "topic": CardText("go")}]
    return {"bands": [*lists, *goes]}


def _example(context: LayoutContext) -> Frame:
    """The picture of a round, for the rules.

    Three lists. The first player's first answer is matched, and the second player's is not.
    """
    lists = [re.split(r"\s*[,，、،]\s*", context.label(f"example_list_{n}"))[:4] for n in (1, 2, 3)]
    fates = {lists[1][0]: "missed", lists[0][0]: "matched"}
    players = [
        {
            "name": context.values[f"example_name_{number}"],
            "is_out": number == 2,
            "answers": [{"answer": answer, "fate": fates.get(answer)} for answer in answers],
        }
        for number, answers in enumerate(lists, 1)
    ]
    return stencils.draw(
        context, "topics-example", {**context.values["colours"][0], "players": players}
    )
