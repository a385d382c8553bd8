"""A bot for the trait game.

If most traits have answers, it names someone who fits. If not, only whether someone fits is played.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar

from deckkit.games.traits.bot_names import cast_of
from deckkit.games.traits.narration import TraitNarrator
from deckkit.games.traits.rules.faces import clashes, faces_of
from deckkit.referee.bots import what_bots_know
from deckkit.referee.engine import Mode, View
from deckkit.referee.exported_game import ExportedGame

# How many people a bot may try to think of, starting from one trait, before it gives up on a row.
STARTS = 3


@lru_cache(maxsize=8)
def _stand_in(game: ExportedGame) -> str:
    return TraitNarrator(game).words("stand_in")


class TraitBot:
    AT_ANY_TIME: ClassVar[Collection[str]] = ("commit", "vouch", "vote")
    FOR_PEOPLE: ClassVar[Collection[str]] = ()

    def __init__(self, game: ExportedGame, random: Random, skill: float) -> None:
        self.game = game
        self.random = random
        self.skill = skill
        self.faces = faces_of(game)
        self.cast = cast_of(game)
        self.in_mind: dict[int, list[str]] = {}
        """Whom it has thought of in this turn, by the turn's number."""

    def caveat(self, mode: Mode) -> str:
        words = TraitNarrator(self.game).words
        last = "bots_accept" if self.game.knows_most_answers else "bots_caveat"
        return " ".join([*what_bots_know(self.game, words), words(last)])

    def act(self, kind: str, view: View) -> dict[str, Any]:
        match kind:
            case "commit":
                return {"type": kind, "card": self.card_to_play(view)}
            case "vouch":
                return {"type": kind}
            case "vote":
                return {"type": kind, "stands": "abstain"}
        return self.take_turn(view)

    def people_in_mind(self, view: View) -> list[str]:
        if view["round"] not in self.in_mind:
            self.in_mind = {view["round"]: self.cast.come_to_mind(self.skill, self.random)}
        return self.unused(self.in_mind[view["round"]], view)

    def unused(self, names: Iterable[str], view: View) -> list[str]:
        """Those who may still be named (H15)."""
        named = set(map(self.cast.usual_name, view["named"]))
        return [name for name in names if name not in named]

    def card_to_play(self, view: View) -> str:
        """The card that best lengthens a row on the bot's own turn, or spoils one on another's."""
        hand: list[str] = view["hand"]
        gains = []
        for card in hand:
            row = view["rows"].get(self.faces[card].colour, ())
            if self.game.knows_most_answers:
                _, fits = self.cast.best_fit(self.people_in_mind(view), self.texts([*row, card]))
                gains.append(sum(fits))
            else:
                gains.append(-len(row) if clashes(self.faces, card, row) else len(row))
        return hand[gains.index(max(gains) if view["is_own_turn"] else min(gains))]

    def take_turn(self, view: View) -> dict[str, Any]:
        if view["cleared"] in view["rows"]:
            return self.answer(view["cleared"], view)
        may_clear = view["own_tokens"] and not view["cleared"]
        best, to_clear, most = None, [], 0.0
        for colour, row in view["rows"].items():
            misfits = self.misfits(row, view)
            worth: float = len(row) - len(misfits)
            if misfits:
                # A token is worth a little more than the single card that it might gain.
                worth = max(worth - 1.1, worth / 2) if may_clear else 0
            if worth > most:
                best, to_clear, most = colour, misfits, worth
        if best is None:
            return {"type": "pass"}
        if to_clear:
            return {"type": "clear", "colour": best, "cards": to_clear}
        return self.answer(best, view)

    def misfits(self, row: Sequence[str], view: View) -> list[str]:
        """The cards of a row that do not fit the best person whom the bot can think of."""
        if not self.game.knows_most_answers:
            return self.misfits_by_luck(row)
        _, fits = self.cast.best_fit(self.people_in_mind(view), self.texts(row))
        return [card for card, does in zip(row, fits, strict=True) if not does]

    def misfits_by_luck(self, row: Sequence[str]) -> list[str]:
        """The bot starts from one trait, and its skill is the chance that each other one fits."""
        chance, faces, others = self.random.random, self.faces, list(row)
        if chance() < (1 - self.skill) ** STARTS:
            return others
        first = others.pop(int(chance() * len(row)))
        fitting, texts, misfits = [first], [faces[first].text], []
        for card in others:
            text = faces[card].text
            if text in texts or (chance() < self.skill and not clashes(faces, card, fitting)):
                fitting.append(card)
                texts.append(text)
            else:
                misfits.append(card)
        return misfits

    def answer(self, colour: str, view: View) -> dict[str, Any]:
        name = self.someone_for(view["rows"][colour], view) if self.cast.traits else None
        stand_in = f"{_stand_in(self.game)} {view['round']}"
        return {"type": "answer", "colour": colour, "name": name or stand_in}

    def someone_for(self, row: Sequence[str], view: View) -> str | None:
        """Someone in the cast who fits a whole row."""
        # After a game is resumed, whoever it cleared the row for may no longer be in mind.
        names = [*self.people_in_mind(view), *self.unused(self.cast.traits, view)]
        name, fits = self.cast.best_fit(names, self.texts(row))
        return name if all(fits) else None

    def texts(self, cards: Iterable[str]) -> list[str]:
        return [self.faces[card].text for card in cards]
