"""A whole trait game."""

from collections.abc import Sequence
from typing import Any

from deckkit.games.traits.rules import sides
from deckkit.games.traits.rules.piles import Piles
from deckkit.referee.chance import Chance
from deckkit.referee.engine import (
    Action,
    IllegalAction,
    Mode,
    Move,
    Play,
    View,
    Vote,
    free_text,
    one_of,
)
from deckkit.referee.exported_game import ExportedGame

_RESPONSES = ("vouch", "challenge", "shrug")


class TraitPlay(Play):
    FIELDS = ("seat", "type", "card", "cards", "colour", "name", "stands")
    seating = staticmethod(sides.seating)

    def __init__(self, game: ExportedGame, seats: Sequence[str], mode: Mode) -> None:
        super().__init__(game, seats, mode)
        self.piles = Piles(game, len(seats), mode.physical)
        self.tokens = [0] * len(seats)
        self.supply = game.components["tokens"]
        self.active = 0
        self.waiting: list[int] = []
        """The sides that have yet to put a card down, or to respond to an answer."""
        self.timing = False
        self.cleared: str | None = None
        """The row on which this turn's token was spent."""
        self.answer = ("", "")
        """The row chosen, and the name given."""
        self.responses: set[str] = set()
        self.vote: Vote | None = None
        self.named: list[str] = []
        self.to_lay = 0
        """How many cards are still to be turned up before this turn."""
        self.scoreless_turns = 0
        self.last_taken: list[str] = []

    @staticmethod
    def fault(game: ExportedGame) -> str | None:
        for card in game.cards.values():
            if len(card.texts) != 1 or not card.texts.keys() <= game.colours.keys():
                return f"card {card.id} does not have exactly one of its colours"
        return None

    def set_up(self, chance: Chance) -> None:
        """Deal cards and tokens (H6, H7), one at a time in case a small kit runs short."""
        for side in list(range(len(self.seats))) * sides.HAND:
            if self.piles.left_to_draw:
                self.piles.deal(side, chance)
        for side in list(range(len(self.seats))) * sides.STARTING_TOKENS:
            self._take_token(side)
        self._turn_up_cards(chance)

    def _turn_up_cards(self, chance: Chance) -> None:
        """Under `fair_turns`, turn up cards from the pile before a turn (H34)."""
        piles, wanted = self.piles, sides.TURNED_UP_A_SIDE * len(self.seats)
        if self.rules["fair_turns"] == "on":
            self.to_lay = min(wanted, piles.left_to_draw + len(piles.discards))
        while self.to_lay and not self.mode.physical:
            if not piles.left_to_draw:
                self._reshuffle()
            self._lay(chance.draw(list(piles.draw)))

    def _reshuffle(self) -> None:
        """Make the discards the draw pile (H28)."""
        self.piles.reshuffle()
        self.tell("reshuffled")

    def _named_card(self, side: int, action: Action) -> str:
        """The card that an action names. With real cards, naming a discard implies a reshuffle."""
        card = one_of(action, "card", self.piles.playable(side), secret=True)
        if self.mode.physical and (
            card not in self.piles.draw or (not self.piles.left_to_draw and self.to_lay)
        ):
            self._reshuffle()
        return card

    def _lay(self, card: str) -> None:
        self.piles.lay(card)
        self.to_lay -= 1
        self.tell("laid", cards=self.piles.shown([card]))

    def claim_to_start(self, name: str) -> int:
        """A key by which the name with the most letters starts (H8)."""
        return -sum(map(str.isalpha, name))

    def begin_round(self, seat: int) -> None:
        self.active, self.phase = seat, "committing"
        self.round += 1
        self.timing, self.cleared, self.responses, self.vote = False, None, set(), None
        self.waiting = [side for side in self.round_from(seat) if self.piles.hands[side]]  # H9, H29
        self.tell("turn", seat, round=self.round)
        self._reveal_when_ready()

    def _opponents(self) -> list[int]:
        return self.round_from(self.active)[1:]

    def _open_rows(self) -> list[str]:
        """The rows that can be answered: only the one just cleared, if any of it is left (H21)."""
        return [self.cleared] if self.cleared in self.piles.rows else list(self.piles.rows)

    def moves(self) -> list[Move]:
        if self.to_lay:
            return [(self.active, "lay")]
        if self.phase == "committing":
            return [(side, "commit") for side in self.waiting]
        if self.vote:
            return self.vote.moves()
        if self.phase == "judging":
            responses = [(side, kind) for side in self.waiting for kind in _RESPONSES]
            return [*responses, (self.waiting[0], "verdict")]
        kinds = ["answer"] if self.piles.rows else []
        if self.tokens[self.active] and not self.cleared:
            kinds.append("clear")
        kinds.append("pass")
        if self.timing:
            kinds.append("time_up")
        return [(self.active, kind) for kind in kinds]

    def interruptions(self) -> list[Move]:
        if self.phase == "answering" and self.rules["timer"] == "casual" and not self.timing:
            return [(side, "start_timer") for side in self._opponents()]
        return []

    def choices(self, seat: int, kind: str) -> Sequence[Action]:
        if kind in ("commit", "lay"):
            cards = list(dict.fromkeys(self.piles.playable(seat)))
            if self.mode.physical:
                return [{"card": cards[0], "choose_from": cards}]
            return [{"card": card} for card in cards]
        if kind == "answer":
            return [{"colour": colour, "name": "<name>"} for colour in self._open_rows()]
        if kind == "clear":
            rows = self.piles.rows.items()
            return [
                {"colour": key, "cards": row[:1], "choose_from": list(row)} for key, row in rows
            ]
        return [{}]

    def perform(self, seat: int, action: Action, chance: Chance) -> None:
        match kind := action["type"]:
            case "commit":
                self._commit(seat, self._named_card(seat, action))
            case "lay":
                self._lay(self._named_card(seat, action))
                self._reveal_when_ready()
            case "start_timer":
                self.timing = True
                self.tell("timer_started", seat)
            case "clear":
                self._clear(one_of(action, "colour", self.piles.rows), action.get("cards"))
            case "answer":
                self._answer(action, chance)
            case "pass" | "time_up":
                self._fail(kind, chance)
            case "vote" | "verdict":
                self._cast_vote(seat, action, chance)
            case _:
                self._respond(seat, kind, chance)

    def _commit(self, side: int, card: str) -> None:
        self.piles.commit(side, card)
        self.waiting.remove(side)
        self.tell("committed", side)
        self._reveal_when_ready()

    def _reveal_when_ready(self) -> None:
        if self.to_lay or self.waiting:
            return
        self.tell("revealed", cards=self.piles.shown(self.piles.reveal()))
        if self.piles.rows:
            self.phase, self.timing = "answering", self.rules["timer"] == "strict"  # H12
        else:
            self._stop("no_cards")

    def _clear(self, colour: str, cards: Any) -> None:
        """Spend a token to discard cards from one row (H19 to H22)."""
        if not (isinstance(cards, list) and cards and _is_part(cards, self.piles.rows[colour])):
            raise IllegalAction("cards must list one or more cards of that row")
        self.piles.clear(colour, cards)
        self.tokens[self.active] -= 1
        self.supply += 1
        self.cleared = colour
        self.tell("cleared", self.active, colour=colour, cards=list(cards))

    def _answer(self, action: Action, chance: Chance) -> None:
        """Name someone for a row, for the opponents to judge (H13, H15)."""
        colour = one_of(action, "colour", self._open_rows())
        name = free_text(action.get("name", ""), "a name")
        self.answer, self.phase, self.timing = (colour, name), "judging", False
        self.waiting = self._opponents()
        self.tell(
            "answered", self.active, colour=colour, name=name, cards=[*self.piles.rows[colour]]
        )
        if name and self.rules["repeat_names"] == "forbid":
            if chance.is_repeat(name, self.named):
                self._fail("repeated_name", chance)
            else:
                self.named.append(name)

    def _respond(self, side: int, response: str, chance: Chance) -> None:
        """Record an opponent's response to the answer (H14, H23).

        Nothing is decided until all have responded, so that a quick voucher silences no challenge.
        """
        self.responses.add(response)
        self.waiting.remove(side)
        self.tell("responded", side, response=response)
        if self.waiting:
            return
        if "vouch" not in self.responses:
            self._fail("no_voucher", chance)
        elif "challenge" in self.responses:
            self.phase, self.vote = "voting", Vote(self._opponents())
        else:
            self._score(chance)

    def _cast_vote(self, side: int, action: Action, chance: Chance) -> None:
        # The table can give its verdict before any vote has been called.
        vote = self.vote or Vote([side])
        stands = vote.cast(side, action)
        if stands is None:
            return
        if stands:
            self._score(chance)
        else:
            self._fail("voted_down", chance)

    def _score(self, chance: Chance) -> None:
        """Give the active side the row that it answered, which may win the game (H16, H30)."""
        self.last_taken = self.piles.rows.pop(self.answer[0])
        self.piles.scored[self.active] += self.last_taken
        self.scoreless_turns = 0
        self.tell("scored", self.active, colour=self.answer[0], cards=list(self.last_taken))
        if self.rules["fair_turns"] == "off" and self._is_on_target(self.active):
            self.finish([self.active], "target")
        else:
            self._end_turn(chance)

    def _is_on_target(self, side: int) -> bool:
        return bool(len(self.piles.scored[side]) >= self.rules["target"])

    def _fail(self, reason: str, chance: Chance) -> None:
        """End a turn with a token and no score, or stop a stalled game (H17, H24, H32)."""
        self.tell("failed", self.active, reason=reason, token=self._take_token(self.active))
        self.timing = False
        self.scoreless_turns += 1
        if self.scoreless_turns >= self.rules["stall_laps"] * len(self.seats):
            self._stop("stalled")
        else:
            self._end_turn(chance)

    def _take_token(self, side: int) -> bool:
        """Give a side a token, and return whether the supply had one (H18)."""
        if paid := self.supply > 0:
            self.supply -= 1
            self.tokens[side] += 1
        return paid

    def _end_turn(self, chance: Chance) -> None:
        """Sweep the rows if the rules say so, refill hands and pass the turn (H11, H26 to H29)."""
        piles, following = self.piles, (self.active + 1) % len(self.seats)
        if following == self.first and any(map(self._is_on_target, range(len(self.seats)))):
            self._stop("last_lap")  # H34
            return
        if self.rules["rows"] == "discard" or self.rules["fair_turns"] == "on":
            self.tell("swept")
            for colour, row in list(piles.rows.items()):
                piles.clear(colour, list(row))
        for side in self.round_from(self.active):
            while len(piles.hands[side]) < sides.HAND and (piles.left_to_draw or piles.discards):
                if not piles.left_to_draw:
                    self._reshuffle()
                piles.deal(side, chance)
        self._turn_up_cards(chance)
        self.begin_round(following)

    def _stop(self, reason: str) -> None:
        """End the game, with the highest scorers as joint winners (H32)."""
        counts = list(map(len, self.piles.scored))
        self.finish([side for side, count in enumerate(counts) if count == max(counts)], reason)

    def scores(self) -> dict[str, int]:
        return dict(zip(self.seats, map(len, self.piles.scored), strict=True))

    def cards_in_sight(self) -> list[tuple[str, str]]:
        cards = [*(card for row in self.piles.rows.values() for card in row), *self.last_taken]
        return [(card, self.piles.colour(card)) for card in dict.fromkeys(cards)]

    def view(self, seat: int | None) -> View:
        piles = self.piles
        view: View = {
            "phase": self.phase,
            "round": self.round,
            "turn": self.seats[self.active],
            "rows": {colour: piles.shown(row) for colour, row in piles.rows.items()},
            "scores": self.scores(),
            "tokens": dict(zip(self.seats, self.tokens, strict=True)),
            "supply": self.supply,
            "hand_sizes": dict(zip(self.seats, map(len, piles.hands), strict=True)),
            "committed": self.names(sorted(piles.committed)),
            "draw_pile": piles.left_to_draw,
            "discards": len(piles.discards),
            "timing": self.timing,
            "cleared": self.cleared,
            "to_lay": self.to_lay,
        }
        if self.phase in ("judging", "voting"):
            view["answer"] = dict(zip(("colour", "name"), self.answer, strict=True))
            view["voters"] = self.names(self.vote.waiting) if self.vote else []
        if self.named:
            view["named"] = list(self.named)
        if seat is not None:
            view["seat"] = self.seats[seat]
            view["hand"] = piles.shown(piles.hands[seat])
            view["played"] = piles.shown([piles.committed[seat]] if seat in piles.committed else [])
        return view

    def bot_view(self, seat: int) -> View:
        """As in `view`, but a card is only its key."""
        return {
            "round": self.round,
            "is_own_turn": seat == self.active,
            "rows": self.piles.rows,
            "hand": self.piles.hands[seat],
            "own_tokens": self.tokens[seat],
            "cleared": self.cleared,
            "named": self.named,
        }


def _is_part(cards: list[Any], row: list[str]) -> bool:
    """Whether a row has each of these cards, with as many copies."""
    left = list(row)
    for card in cards:
        if card not in left:
            return False
        left.remove(card)
    return True
