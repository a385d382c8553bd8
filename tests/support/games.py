"""Games to referee, and a table to play them at."""

import json
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from deckkit import games
from deckkit.api import playing
from deckkit.api.house_rules import with_house_rules
from deckkit.referee.bots import BotSeats
from deckkit.referee.chance import SimulatedChance
from deckkit.referee.engine import IllegalAction, Mode
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.protocol import report
from deckkit.referee.session import Session
from support.decks import COLOURS

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu", "Mo")


@cache
def starter(kind):
    return playing.open_game({"topics": "kitchen-table", "traits": "who-fits"}[kind]).with_known({})


def exported(kind):
    """A starter's export, without its answers, in this folder. It opens far sooner than a deck."""
    path = Path(f"{kind}.json")
    path.write_text(json.dumps(starter(kind).data), "utf-8")
    return path


def _game(kind, cards, copies, changes, rules):
    base = starter(kind)
    cards = [
        {"id": id, "deck": base.id, "texts": texts, "copies": copies} for id, texts in cards.items()
    ]
    switches = [f"{key}={value}" for key, value in rules.items()]
    game = ExportedGame(base.data | {"cards": cards, "sources": {}, **changes})
    return with_house_rules(game, switches)


def topic_game(count=12, go=("go",), copies=1, die=None, **rules):
    """Its cards are C0, C1 and so on. The namesake is Kettle."""
    cards = {f"C{n}": {key: f"{key} {n}" for key in (*COLOURS, *go)} for n in range(count)}
    return _game("topics", cards, copies, {"die": list(die)} if die else {}, rules)


def trait_game(count=160, copies=1, supply=18, **rules):
    """Its cards are red0, blue0, green0, yellow0, red1 and so on."""
    colours = [COLOURS[n % 4] for n in range(count)]
    cards = {f"{key}{n // 4}": {key: f"Trait {n:03}"} for n, key in enumerate(colours)}
    return _game("traits", cards, copies, {"components": {"tokens": supply}}, rules)


def documented(letter):
    """The rules of docs/rules.md that start with this letter: their wording, by number."""
    page = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    return {int(n): text for n, text in re.findall(rf"^\| {letter}(\d+) \| (.+)", page, re.M)}


def numbers_in(names, letter):
    """The rule numbers in the names of tests."""
    tests = " ".join(name for name in names if name.startswith("test_"))
    return {int(n) for n in re.findall(rf"_{letter}(\d+)(?=_)", tests)}


class Table:
    """A game in progress. A move is written as a seat and a type of action, as in `Ann roll`."""

    def __init__(self, game, players=3, seed=1, typed=False, physical=False):
        names = players if isinstance(players, str) else ",".join(NAMES[:players])
        self.seats, _, self.warnings = playing.seat(game, names)
        mode = Mode(typed, physical)
        self.session = Session.begin(games.rules(game.kind), game, self.seats, mode, seed)

    @property
    def play(self):
        return self.session.play

    def __getitem__(self, key):
        """Part of what everyone sees."""
        return self.play.view(None)[key]

    def view(self, name):
        return self.play.view(self.seats.index(name))

    def do(self, *moves, **details):
        for move in moves:
            seat, kind = move.split()
            self.session.submit({"seat": seat, "type": kind, **details})
        return self

    def undo(self):
        self.session.submit({"type": "undo"})

    def refuses(self, *moves, **details):
        before = self.state()
        for move in moves:
            with pytest.raises(IllegalAction):
                self.do(move, **details)
        return self.state() == before

    def state(self):
        return report(self.session, self.session.history)

    def may(self, kind):
        """The seats that can take this type of action."""
        return list(dict.fromkeys(a["seat"] for a in self.play.legal() if a["type"] == kind))

    def told(self, kind, key="seat"):
        """One detail of every event of this type so far."""
        return [event.get(key) for event in self.session.history if event["type"] == kind]

    def vote(self, **ballots):
        for seat, ballot in ballots.items():
            self.do(f"{seat} vote", stands=ballot)
        return self

    @property
    def tokens(self):
        return list(self["tokens"].values())

    @property
    def scores(self):
        return list(self.play.scores().values())


def bot_games(deck, players, count, skill=0.5):
    """Seeded games between bots, each as it ended and with its events."""
    game = playing.open_game(str(deck)).with_rules({"first": "random"})
    parts = games.playing(game.kind)
    for seed in range(count):
        random = Random(seed)
        play = parts.rules(game, NAMES[:players], Mode(typed=True))
        chance = SimulatedChance(random, game.has_copies)
        bots = BotSeats.of(parts.bot, play, play.seats, random, skill)
        events = list(play.start(chance))
        while action := bots.next_action(play):
            events += play.act(action, chance)
            if action["type"] == "write":
                events.append({**action, "type": "list written"})
        yield play, events
