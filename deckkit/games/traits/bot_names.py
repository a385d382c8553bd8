"""Whom a bot can name for a row of traits."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.known_answers import find_answer


class Cast:
    """Everyone who is known to fit any trait of a game, the best known first."""

    def __init__(self, game: ExportedGame) -> None:
        self.game = game
        self.traits: dict[str, set[str]] = {names[0]: set() for names in game.known.cast}
        """The traits of each, by their usual name."""
        self.in_cast = set(self.traits)
        for text in game.texts:
            for names in game.known.of(text):
                self.traits.setdefault(self.usual_name(names[0]), set()).add(text)

    def usual_name(self, name: str) -> str:
        if name in self.traits:
            return name
        found = find_answer(name, self.game.known.cast, self.game.language)
        return found[0] if found else name

    def come_to_mind(self, skill: float, random: Random) -> list[str]:
        """Those whom a bot thinks of in one turn. The better known come more often."""
        count = len(self.traits)
        chances, draw = _chances(share_in_mind(skill, count), count), random.random
        names = [name for name, chance in zip(self.traits, chances, strict=True) if draw() < chance]
        random.shuffle(names)
        return names

    def best_fit(self, names: Iterable[str], texts: Sequence[str]) -> tuple[str, list[bool]]:
        """Which of `names` fits the most of these traits, and whether they fit each."""
        best, most = "", -1
        for name in names:
            own = self.traits[name]
            count = 0 if own.isdisjoint(texts) else sum(map(own.__contains__, texts))
            if count > most:
                best, most = name, count
        return best, [text in self.traits.get(best, ()) for text in texts]

    def misfit(self, name: str, texts: Iterable[str]) -> str | None:
        """A trait that the deck's own answers say this person lacks."""
        known = self.game.known
        if (usual := self.usual_name(name)) not in self.in_cast:
            return None
        return next((t for t in texts if t in known.written and t not in self.traits[usual]), None)


def share_in_mind(skill: float, cast: int) -> float:
    """How much of a cast a bot thinks of in a turn: usually an eighth, but eight of a few."""
    return min(1, max(skill**3, 16 * skill / max(1, cast)))


@lru_cache(maxsize=16)
def _chances(share: float, count: int) -> list[float]:
    return [share + (0.5 - place / count) * min(share, 1 - share) for place in range(count)]


@lru_cache(maxsize=8)
def cast_of(game: ExportedGame) -> Cast:
    return Cast(game)
