"""Any other game: cards with their own fields, and no referee."""

from dataclasses import replace
from pathlib import Path

from deckkit.games.common import COMMON_FORMAT
from deckkit.games.record import Game, Printing, Writing


def _printing() -> Printing:
    from deckkit.games.custom import cards, kit

    return Printing(kit.draw_kit, cards.check)


def _writing() -> Writing:
    from deckkit.games.custom import examples, importing, stats

    return Writing(
        example_cards=examples.example_cards,
        make_cards=importing.make_cards,
        headings=None,
        most_colours=12,
        most_texts=0,
        figures=stats.figures,
    )


GAME = Game(
    format=replace(COMMON_FORMAT, game="custom", folder=Path(__file__).parent),
    title="custom game",
    printing=_printing,
    writing=_writing,
)
