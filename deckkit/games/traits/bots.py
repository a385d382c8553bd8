"""A bot for the trait game.

If most traits have answers, it names someone who fits. If not, only whether someone fits is played.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar

from deckkit.games.traits.bot_names import cast_of
from deckkit.games.traits.narration import TraitNarrator
from deckkit.referee.bots import Look, View, what_bots_know
from deckkit.referee.engine import Action, Mode
from deckkit.referee.exported_game import ExportedGame

# How many people a bot may try to think of, starting from one trait, before it gives up on a row.
STARTS = 3

Shown = dict[str, Any]
"""A card as views and events show it: its key, colour and text."""


def clash(game: ExportedGame, first: Shown, second: Shown) -> bool:
    """Whether two cards are different traits that share a facet, so that nobody fits both."""
    ours = game.cards[first["card"]].facets
    if not ours or first["text"].casefold() == second["text"].casefold():
        return False
    theirs = {facet.casefold() for facet in game.cards[second["card"]].facets}
    return any(facet.casefold() in theirs for facet in ours)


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
        self.cast = cast_of(game)
        self.in_mind: dict[int, list[str]] = {}
        """Whom it has thought of in this turn, by the turn's number."""

    def caveat(self, mode: Mode) -> str:
        words = TraitNarrator(self.game).words
        last = "bots_accept" if self.game.knows_most_answers else "bots_caveat"
        return " ".join([*what_bots_know(self.game, words), words(last)])

    def act(self, kinds: Collection[str], look: Look) -> Action:
        if "commit" in kinds:
            return {"type": "commit", "card": self.card_to_play(look())["card"]}
        if "vouch" in kinds:
            return {"type": "vouch"}
        if "vote" in kinds:
            return {"type": "vote", "stands": "abstain"}
        return self.take_turn(look(), "clear" in kinds)

    def people_in_mind(self, view: View) -> list[str]:
        if view["round"] not in self.in_mind:
            self.in_mind = {view["round"]: self.cast.come_to_mind(self.skill, self.random)}
        return self.unused(self.in_mind[view["round"]], view)

    def unused(self, names: Iterable[str], view: View) -> list[str]:
        """Those who may still be named (H15)."""
        named = set(map(self.cast.usual_name, view.get("named", ())))
        return [name for name in names if name not in named]

    def card_to_play(self, view: View) -> Shown:
        """The card that best lengthens a row on the bot's own turn, or spoils one on another's."""

        def helpfulness(card: Shown) -> int:
            row = view["rows"].get(card["colour"], ())
            if self.game.knows_most_answers:
                return sum(self.cast.best_fit(self.people_in_mind(view), _texts([*row, card]))[1])
            return -len(row) if any(clash(self.game, card, other) for other in row) else len(row)

        hand: list[Shown] = view["hand"]
        if view["turn"] == view["seat"]:
            return max(hand, key=helpfulness)
        return min(hand, key=helpfulness)

    def take_turn(self, view: View, may_clear: bool) -> Action:
        rows = view["rows"]
        if view["cleared"] in rows:
            return self.answer(view["cleared"], view)
        misfits = {colour: self.misfits(row, view) for colour, row in rows.items()}

        def worth(colour: str) -> float:
            fitting = len(rows[colour]) - len(misfits[colour])
            if not misfits[colour]:
                return fitting
            if not may_clear:
                return 0
            # A token is worth a little more than the single card that it might gain.
            return max(fitting - 1.1, fitting / 2)

        colour = max(rows, key=worth, default=None)
        if colour is None or worth(colour) <= 0:
            return {"type": "pass"}
        if misfits[colour]:
            return {"type": "clear", "colour": colour, "cards": misfits[colour]}
        return self.answer(colour, view)

    def misfits(self, row: Sequence[Shown], view: View) -> list[str]:
        """The cards of a row that do not fit the best person whom the bot can think of."""
        if self.game.knows_most_answers:
            _, fits = self.cast.best_fit(self.people_in_mind(view), _texts(row))
            return [card["card"] for card, does in zip(row, fits, strict=True) if not does]
        chance = self.random.random
        if chance() < (1 - self.skill) ** STARTS:
            return [card["card"] for card in row]
        start = int(chance() * len(row))
        fitting, others = [row[start]], []
        for card in (*row[:start], *row[start + 1 :]):
            is_copy = any(card["text"] == other["text"] for other in fitting)
            if is_copy or (
                chance() < self.skill and not any(clash(self.game, card, f) for f in fitting)
            ):
                fitting.append(card)
            else:
                others.append(card["card"])
        return others

    def answer(self, colour: str, view: View) -> Action:
        """Name someone who fits the whole row, or else a stand-in."""
        # After a game is resumed, whoever it cleared the row for may no longer be in mind.
        names = [*self.people_in_mind(view), *self.unused(self.cast.traits, view)]
        name, fits = self.cast.best_fit(names, _texts(view["rows"][colour]))
        if not all(fits):
            name = f"{_stand_in(self.game)} {view['round']}"
        return {"type": "answer", "colour": colour, "name": name}


def _texts(row: Iterable[Shown]) -> list[str]:
    return [card["text"] for card in row]
