"""The trait game: name someone who fits a row of trait cards."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from deckkit.games.common import COMMON_FORMAT
from deckkit.games.record import Game, Playing, Printing, Writing

if TYPE_CHECKING:
    from deckkit.deck.model import Deck
    from deckkit.referee.phones.screens import PhoneScreens


def _labels_printed(deck: "Deck") -> dict[str, bool]:
    is_timed = deck.rules["timer"] != "off"
    return {"bring": is_timed, "bring_no_timer": not is_timed}


def _printing() -> Printing:
    from deckkit.games.traits import cards, kit

    return Printing(kit.draw_kit, cards.check, draw_cards=kit.draw_cards)


def _writing() -> Writing:
    from deckkit.games.traits import cast_stats, examples, importing, stats

    return Writing(
        example_cards=examples.example_cards,
        make_cards=importing.make_cards,
        headings=importing.HEADINGS,
        most_colours=12,
        most_texts=1,
        figures=stats.figures,
        answer_figures=cast_stats.answer_figures,
    )


def _phones() -> "type[PhoneScreens]":
    from deckkit.games.traits.phones import TraitScreens

    return TraitScreens


def _playing() -> Playing:
    from deckkit.games.traits import bots, host, playtest, simulation
    from deckkit.games.traits.rules.play import TraitPlay

    return Playing(
        rules=TraitPlay,
        host=host.TraitHost,
        bot=bots.TraitBot,
        bots_have_skill=True,
        answers_given=playtest.answers_given,
        simulation=simulation,
        playtest=playtest.PLAYTEST,
        load_phones=_phones,
    )


GAME = Game(
    format=replace(
        COMMON_FORMAT,
        game="traits",
        folder=Path(__file__).parent,
        has_cast=True,
        labels_printed=_labels_printed,
    ),
    title="trait game",
    parts=("tokens",),
    printing=_printing,
    writing=_writing,
    playing=_playing,
)
