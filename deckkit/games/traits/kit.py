"""What the trait game prints."""

import re
from functools import partial

from deckkit.core.progress import Progress
from deckkit.deck.model import Card
from deckkit.frames import Frame
from deckkit.games.traits import summary
from deckkit.layout.cards import card_part
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.discs import disc_part
from deckkit.layout.faces import stencils
from deckkit.layout.faces.card_text import CardText
from deckkit.layout.kit import KitContents
from deckkit.layout.parts import Part
from deckkit.layout.rule_sheet import rule_sheet


def draw_kit(context: LayoutContext, progress: Progress) -> KitContents:
    parts = [
        draw_cards(context, progress),
        disc_part(context, "tokens", context.deck.components["tokens"], "clear-token"),
    ]
    swept: Values = {"rows": "discard"} if context.deck.rules["fair_turns"] == "on" else {}
    for_cards = partial(summary.table_values, context.deck)
    values = {**swept, **for_cards(summary.cards_in_game(context.deck))}
    rules = rule_sheet(context, values, {"example": _example(context)}, draw_cards)
    rules = rules._replace(for_cards=for_cards)
    bring = "bring_no_timer" if context.deck.rules["timer"] == "off" else "bring"
    return KitContents(
        tuple(parts), rules, bring, summary.evening(context.deck), summary.reference(context)
    )


def draw_cards(context: LayoutContext, progress: Progress) -> Part:
    def values(card: Card) -> Values:
        colour = context.colours.get(_colour(card), context.values["colours"][0])
        return {**colour, "trait": CardText(_colour(card))}

    kinds = [[key] for key in context.colours]
    return card_part(context, "trait-card", _colour, values, kinds, progress)


def _colour(card: Card) -> str:
    return next(iter(card.texts))


def _example(context: LayoutContext) -> Frame:
    """The picture of a turn, for the rules.

    Two rows of three. The second has a card that spoils it, so that card is cleared.
    """
    colours = context.values["colours"]
    rows = []
    for number, colour in enumerate((colours[0], colours[1 % len(colours)]), 1):
        traits = re.split(r"\s*[,，、،]\s*", context.label(f"example_row_{number}"))[:3]
        cards = [
            {"trait": trait, "cleared": number == 2 and trait is traits[-1]} for trait in traits
        ]
        rows.append({**colour, "row": cards})
    return stencils.draw(context, "traits-example", {"rows": rows})
