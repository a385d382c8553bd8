"""Games by made-up people, with faults planted in some cards. benchmarks/advice.py uses them too.

Nothing here is measured from real tables. The people differ from the report's model on purpose:
sound cards vary, some sound pairs are impossible, and choices depend on the whole table.
"""

from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

from deckkit import games
from deckkit.referee.engine import Mode
from deckkit.referee.session import Session
from support.games import topic_game, trait_game

SEATS = ["Ann", "Bo", "Cy", "Di"]
_THINGS = [f"{a}{b}{c}" for a in "bdfgklmnprtvz" for b in "aeiou" for c in "bdgkmpt"]
TRAIT_FAULTS = ("hard", "vague", "dull")
TOPIC_FAULTS = ("wide", "narrow", "dies", "endless", "vague")


class Trial(NamedTuple):
    """One deck, and one group of people."""

    game: object
    faults: dict
    """The fault of each bad text."""
    noise: float
    """How often a turn or a round goes badly for no card's fault."""
    style: str
    seed: object

    def play(self, number, log=None, **notes):
        rules, seed = games.rules(self.game.kind), f"{self.seed} {number}"
        session = Session.begin(rules, self.game, SEATS, Mode(typed=True), seed, **notes)
        if log:
            session.keep_log(log)
        table = (_TraitTable if self.game.kind == "traits" else _TopicTable)(self, session)
        while not session.play.over:
            table.move()
        return session


def trait_trial(cards=80, faults=TRAIT_FAULTS, noise=0.15, style="careful", seed=0):
    """Careful people answer only what they can, and clear the rest.

    Hasty ones try the longest row, and aimless ones any. Timid ones pass if the longest is hard.
    """
    game = trait_game(cards, first="random")
    bad = Random(f"{seed} faults").sample(game.texts, len(faults))
    return Trial(game, dict(zip(bad, faults, strict=True)), noise, style, seed)


def topic_trial(cards=10, faults=TOPIC_FAULTS, noise=0.15, seed=0):
    game, random, planted = topic_game(cards, first="random"), Random(f"{seed} faults"), {}
    for fault in faults:
        is_go = fault in ("dies", "endless")
        free = [t for t in game.texts if t.startswith("go") == is_go and t not in planted]
        planted[random.choice(free)] = fault
    return Trial(game, planted, noise, "", seed)


@cache
def _fixed(*about):
    """A number from 0 to 1 that is the same in every game."""
    return Random(str(about)).random()


class _Table:
    def __init__(self, trial, session):
        self.trial, self.session = trial, session
        self.random = Random(f"{session.header['seed']} people")

    def chance(self, share):
        return self.random.random() < share

    def do(self, seat, kind, **details):
        self.session.submit({"seat": seat, "type": kind, **details})

    def mark(self, card, text):
        is_dull = self.trial.faults.get(text) == "dull"
        if self.chance(0.5 if is_dull else self.trial.noise / 15):
            self.session.submit({"type": "mark", "rating": "dud", "card": card, "note": ""})


class _TraitTable(_Table):
    def move(self):
        play = self.session.play
        if play.phase == "committing":
            seat = play.open_moves()[0][0]
            self.do(play.seats[seat], "commit", card=self.random.choice(play.piles.hands[seat]))
            return
        view = play.view(None)
        seat, rows = view["turn"], view["rows"]
        if self.chance(self.trial.noise):
            self.do(seat, "pass")
        elif self.trial.style == "careful":
            self.think(seat, rows, view["tokens"][seat])
        else:
            longest = max(rows, key=lambda key: (len(rows[key]), self.random.random()))
            colour = self.random.choice(list(rows)) if self.trial.style == "aimless" else longest
            if view["tokens"][seat] and len(rows[colour]) > 3:
                cards = self.random.sample(rows[colour], self.random.randint(1, 3))
                self.clear(seat, colour, cards)
            if self.trial.style != "timid":
                self.answer(seat, colour, ("hard", "vague"))
            elif self.has(colour, "hard") and self.chance(0.85):
                self.do(seat, "pass")
            else:
                self.answer(seat, colour, ("vague",))

    def has(self, colour, *faults):
        row = self.session.play.view(None)["rows"][colour]
        return any(self.trial.faults.get(card["text"]) in faults for card in row)

    def fitting(self, row):
        """Those of a row that fit the best of three people who come to mind."""
        seed, tries = self.trial.seed, []
        for _ in range(3):
            fits = []
            for card in self.random.sample(row, len(row)):
                text = card["text"]
                ease = (0.3 + 0.4 * _fixed(seed, text)) if fits else 0.8
                ease *= 0.05 if self.trial.faults.get(text) == "hard" else 1
                clash = any(_fixed(seed, *sorted([text, f["text"]])) < 0.08 for f in fits)
                if not clash and self.chance(ease):
                    fits.append(card)
            tries.append(fits)
        return max(tries, key=len)

    def think(self, seat, rows, tokens):
        fits = {colour: self.fitting(row) for colour, row in rows.items()}

        def worth(colour):
            count = len(fits[colour])
            return count if count == len(rows[colour]) else (count - 0.5) * bool(tokens)

        colour = max(rows, key=lambda key: (worth(key), self.random.random()))
        if worth(colour) <= 0:
            self.do(seat, "pass")
            return
        if misfits := [card for card in rows[colour] if card not in fits[colour]]:
            self.clear(seat, colour, misfits)
        self.answer(seat, colour, ("vague",))

    def clear(self, seat, colour, cards):
        for card in cards:
            self.mark(card["card"], card["text"])
        self.do(seat, "clear", colour=colour, cards=[card["card"] for card in cards])

    def answer(self, seat, colour, refused_for):
        row = self.session.play.view(None)["rows"][colour]
        for card in row:
            self.mark(card["card"], card["text"])
        self.do(seat, "answer", colour=colour, name=f"Someone {self.random.randrange(9)}")
        stands = not self.chance(0.85 if self.has(colour, *refused_for) else self.trial.noise)
        others = [each for each in SEATS if each != seat]
        is_challenged = not stands or self.chance(self.trial.noise)
        for other in others:
            self.do(other, "challenge" if is_challenged and other == others[0] else "vouch")
        for other in others if is_challenged else ():
            self.do(other, "vote", stands="yes" if stands else "no")


class _TopicTable(_Table):
    def move(self):
        play = self.session.play
        seat, kind = play.open_moves()[0]
        self.do(play.seats[seat], kind)
        view = play.view(None)
        fault = self.trial.faults.get(view["text"])
        self.mark(view["card"], view["text"])
        # A bad topic sometimes goes well, and a sound one badly.
        if self.chance(0.15):
            fault = None
        if not fault and self.chance(self.trial.noise):
            fault = self.random.choice(["wide", "dies", "vague"])
        breadth = _fixed(self.trial.seed, view["text"])
        (self.list_round if view["kind"] == "list" else self.go_round)(view, fault, breadth)

    def list_round(self, view, fault, breadth):
        play = self.session.play
        pool = {"wide": 400, "narrow": 4}.get(fault, round(14 + 30 * breadth))
        weights = [1 if fault == "wide" else 1 / (rank + 1) for rank in range(pool)]
        for seat in view["in"]:
            draws = self.random.choices(range(pool), weights, k=40)
            ranks = list(Counter(draws))[: self.random.randint(4, 7)]
            self.do(seat, "write", entries=[_THINGS[rank] for rank in ranks])
        to_refuse = fault == "vague"
        while play.current:
            legal = play.legal()
            action = legal[0]
            if to_refuse and (claims := [each for each in legal if each["type"] == "claim"]):
                action, to_refuse = claims[0], False
            self.session.submit(action | ({"stands": "no"} if "stands" in action else {}))

    def go_round(self, view, fault, breadth):
        play = self.session.play
        usual = round((5 + 12 * breadth) * self.random.uniform(0.6, 1.5))
        length = {"dies": self.random.randint(0, 1), "endless": 45}.get(fault, usual)
        for number in range(length):
            speaker = play.view(None)["turn"]
            self.do(speaker, "answer", text="")
            if fault == "vague" and number == length - 1:
                self.session.submit(next(a for a in play.legal() if a["type"] == "challenge"))
                self.session.submit(play.legal()[-1])
            if not play.current:
                return
        while play.current:
            self.do(play.view(None)["turn"], "slip")
