"""A whole topic game: rolls, cards, and who wins (T1 to T9, and T34 to T40)."""

from collections.abc import Sequence
from itertools import zip_longest

from deckkit.core.problems import Refusal
from deckkit.core.spelling import folded
from deckkit.games.topics.narration import TopicNarrator
from deckkit.games.topics.rules.constants import ANY, FEWEST_PLAYERS
from deckkit.games.topics.rules.go_round import GoRound
from deckkit.games.topics.rules.list_round import ListRound
from deckkit.games.topics.rules.rounds import Round, TokenBank
from deckkit.referee.chance import Chance
from deckkit.referee.engine import Action, Mode, Move, Play, View, one_of
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.seats import how_to_fill

WAYS = ("clockwise", "anticlockwise")


class TopicPlay(Play):
    FIELDS = (
        "seat",
        "type",
        "face",
        "card",
        "colour",
        "entries",
        "entry",
        "text",
        "reason",
        "stands",
    )

    def __init__(self, game: ExportedGame, seats: Sequence[str], mode: Mode) -> None:
        super().__init__(game, seats, mode)
        self.bank = TokenBank(len(seats), self.rules["tokens"])
        self.rolls = [0] * len(seats)
        self.roller = 0
        self.pile = game.pile()
        self.used: list[str] = []
        self.topic = ""
        """The key of the text in play, on the last of the used cards."""
        self.current: Round | None = None
        self.tied: list[int] = []

    @staticmethod
    def fault(game: ExportedGame) -> str | None:
        if not {*game.die} <= {*game.colours, *WAYS, ANY}:
            return "the die has a face that is none of its colours"
        for card in game.cards.values():
            keys = card.texts.keys()
            if not (game.colours.keys() <= keys and ("go" in keys or {*WAYS} <= keys)):
                return f"card {card.id} lacks a topic"
        return None

    @staticmethod
    def seating(game: ExportedGame, teams: list[list[str]]) -> tuple[list[list[str]], list[str]]:
        """Refuse too few players, and warn of more than the kit has chips for (T1)."""
        words, count, chips = TopicNarrator(game).words, len(teams), game.components["chips"]
        if count < FEWEST_PLAYERS:
            message = words("too_few_players", fewest=FEWEST_PLAYERS, count=count)
            raise Refusal(message, how_to_fill(teams, FEWEST_PLAYERS, words))
        return teams, [words("too_few_pieces", most=chips, count=count)] if count > chips else []

    def set_up(self, chance: Chance) -> None:
        """Nothing is dealt."""

    def claim_to_start(self, name: str) -> list[int]:
        """How far each letter of a name is from the namesake's letter in that place (T4).

        The shorter name is padded with the character just before `a`.
        """
        own, aim = (
            filter(str.isalpha, folded(text)) for text in (name, self.game.labels["namesake"])
        )
        return [abs(ord(a) - ord(b)) for a, b in zip_longest(own, aim, fillvalue="`")]

    def begin_round(self, seat: int) -> None:
        self.roller = seat
        self.phase = "tiebreak" if self.tied else "rolling"

    def moves(self) -> list[Move]:
        if self.current:
            return self.current.moves()
        kind = {"rolling": "roll", "choosing": "choose", "tiebreak": "draw"}[self.phase]
        return [(self.roller, kind)]

    def interruptions(self) -> list[Move]:
        return self.current.interruptions() if self.current else []

    def choices(self, seat: int, kind: str) -> Sequence[Action]:
        if self.current:
            return self.current.choices(seat, kind)
        if kind == "choose":
            return [{"colour": key} for key in self.game.colours]
        if not self.mode.physical:
            return [{}]
        card = {"card": (self.pile or self.used)[0], "choose_from": list(self.game.cards)}
        faces = dict.fromkeys(self.game.die)
        return [{"face": face, **card} for face in faces] if kind == "roll" else [card]

    def perform(self, seat: int, action: Action, chance: Chance) -> None:
        if self.current:
            self.current.perform(seat, action, chance)
        elif action["type"] == "choose":
            self._play_topic(one_of(action, "colour", self.game.colours))
        elif action["type"] == "draw":
            self._draw(action, chance, WAYS[0])
            self._play_topic(WAYS[0])  # T40
        else:
            self._roll(action, chance)
        if self.current:
            self.phase = self.current.phase
            if self.current.ended:
                self._end_round(self.current)

    def _roll(self, action: Action, chance: Chance) -> None:
        """Open a round with one roll and one card (T5)."""
        die = self.game.die
        face = (
            one_of(action, "face", dict.fromkeys(die)) if self.mode.physical else chance.pick(die)
        )
        self._draw(action, chance, face)
        self.round += 1
        self.rolls[self.roller] += 1
        self.tell("rolled", self.roller, face=face, round=self.round)
        if face == ANY:
            self.phase, self.topic = "choosing", ""
        else:
            self._play_topic(face)

    def _draw(self, action: Action, chance: Chance, face: str) -> None:
        named = one_of(action, "card", self.game.cards) if self.mode.physical else None
        # T8. A real card that comes up again shows that the table has shuffled.
        if not self.pile or (named and named not in self.pile):
            self.pile, self.used = self.pile + self.used, []
            self.tell("reshuffled")
        if named:
            self.pile.remove(named)
        self.used.append(named or chance.draw(self.pile, "go" if face in WAYS else face))

    def _play_topic(self, face: str) -> None:
        texts = self.game.cards[self.used[-1]].texts
        self.topic = face if face in texts else "go"
        text = texts[self.topic]
        players = self.tied or [s for s in range(len(self.seats)) if s not in self.bank.eliminated]
        if face in WAYS:
            bank = None if self.tied else self.bank
            self.current = GoRound(self, bank, text, players, self.roller, face == WAYS[0])
        else:
            self.current = ListRound(self, self.bank, text, players, self.roller)
        self.tell("topic", card=self.used[-1], topic=self.topic, face=face, text=text)

    def _end_round(self, ended: Round) -> None:
        self.current = None
        survivor = ended.still_in[0] if len(ended.still_in) == 1 else None
        if survivor is not None:
            ended.award_pot(survivor)
        self.tell("round_over", survivor)
        if self.tied:
            self.finish(ended.still_in, "tiebreak")
        elif (holder := self.bank.sole_holder) is not None:
            self.finish([holder], "all_tokens")
        else:
            self._pass_the_die()

    def _pass_the_die(self) -> None:
        """Find the next roller (T6, T34), or else the winner or a tiebreak (T37 to T39)."""
        bank = self.bank
        for seat in self.round_from(self.roller + 1):
            if seat not in bank.eliminated and self.rolls[seat] < self.rules["laps"]:
                self.begin_round(seat)
                return
        leaders = [s for s in self.round_from(self.first) if bank.tokens[s] == max(bank.tokens)]
        if len(leaders) == 1:
            self.finish(leaders, "most_tokens")
            return
        self.tied = sorted(leaders)
        self.tell("tied", seats=self.names(self.tied))
        self.begin_round(next((s for s in reversed(bank.gainers) if s in leaders), leaders[0]))

    def scores(self) -> dict[str, int]:
        return dict(zip(self.seats, self.bank.tokens, strict=True))

    def cards_in_sight(self) -> list[tuple[str, str]]:
        return [(key, self.topic) for key in self.used[-1:]]

    def view(self, seat: int | None) -> View:
        view: View = {
            "phase": self.phase,
            "round": self.round,
            "roller": self.seats[self.roller],
            "turn": self.seats[self.current.turn if self.current else self.roller],
            "tokens": self.scores(),
            "pot": self.bank.pot,
            "eliminated": self.names(sorted(self.bank.eliminated)),
            "tied": self.names(self.tied),
            "draw_pile": len(self.pile),
        }
        if self.current or self.phase == "choosing":
            texts = self.game.cards[self.used[-1]].texts
            view |= {"card": self.used[-1], "topics": dict(texts)}
        if self.current:
            view |= {"topic": self.topic, "text": self.current.text, "kind": self.current.kind}
            view |= {"in": self.names(self.current.still_in), **self.current.view(seat)}
        return view

    def bot_view(self, seat: int) -> View:
        if self.current:
            return self.current.bot_view(seat)
        return self.view(seat) if self.phase == "choosing" else {}
