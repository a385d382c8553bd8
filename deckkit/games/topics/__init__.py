"""The topic game: match the others' lists, or go round the table against a countdown."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from deckkit.games.common import COMMON_FORMAT
from deckkit.games.record import Game, Playing, Printing, Writing

if TYPE_CHECKING:
    from deckkit.deck.model import Deck
    from deckkit.referee.phones.screens import PhoneScreens


def _labels_printed(deck: "Deck") -> dict[str, bool]:
    faces = {face: face in deck.die for face in deck.format.die_faces}
    return {"point": False, "namesake": False, **faces}


def _printing() -> Printing:
    from deckkit.games.topics import cards, kit

    return Printing(kit.draw_kit, cards.check, cards.complete, kit.draw_cards)


def _writing() -> Writing:
    from deckkit.games.topics import examples, importing, stats

    return Writing(
        example_cards=examples.example_cards,
        make_cards=importing.make_cards,
        headings=importing.HEADINGS,
        most_colours=4,
        most_texts=6,
        figures=stats.figures,
        answer_figures=stats.answer_figures,
    )


def _phones() -> "type[PhoneScreens]":
    from deckkit.games.topics.phones import TopicScreens

    return TopicScreens


def _playing() -> Playing:
    from deckkit.games.topics import bots, host, playtest, simulation
    from deckkit.games.topics.rules.play import TopicPlay

    return Playing(
        rules=TopicPlay,
        host=host.TopicHost,
        bot=bots.TopicBot,
        answers_given=playtest.answers_given,
        simulation=simulation,
        playtest=playtest.PLAYTEST,
        load_phones=_phones,
    )


GAME = Game(
    format=replace(
        COMMON_FORMAT, game="topics", folder=Path(__file__).parent, labels_printed=_labels_printed
    ),
    title="topic game",
    parts=("chips", "tokens", "die", "pads"),
    printing=_printing,
    writing=_writing,
    playing=_playing,
)
