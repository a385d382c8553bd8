"""Where every trait card is. Each is always in exactly one place (H33)."""

from deckkit.games.traits.rules.faces import faces_of
from deckkit.referee.chance import Chance
from deckkit.referee.exported_game import ExportedGame

UNSEEN = ""
"""Stands in a hand for a real card that the referee has not seen. That card stays in `draw`."""


class Piles:
    def __init__(self, game: ExportedGame, sides: int, physical: bool) -> None:
        self.game = game
        self.faces = faces_of(game)
        self.physical = physical
        self.draw = game.pile()
        self.discards: list[str] = []
        self.hands: list[list[str]] = [[] for _ in range(sides)]
        self.committed: dict[int, str] = {}
        self.rows: dict[str, list[str]] = {}
        self.scored: list[list[str]] = [[] for _ in range(sides)]

    @property
    def left_to_draw(self) -> int:
        return len(self.draw) - sum(map(len, self.hands)) if self.physical else len(self.draw)

    def colour(self, card: str) -> str:
        return self.faces[card].colour

    def reshuffle(self) -> None:
        self.draw, self.discards = self.draw + self.discards, []

    def deal(self, side: int, chance: Chance) -> None:
        self.hands[side].append(UNSEEN if self.physical else chance.draw(self.draw))

    def playable(self, side: int) -> list[str]:
        """The cards that a side may put down, once for each copy."""
        return self.draw + self.discards if self.physical else self.hands[side]

    def commit(self, side: int, card: str) -> None:
        if self.physical:
            self.draw.remove(card)
        self.hands[side].remove(UNSEEN if self.physical else card)
        self.committed[side] = card

    def reveal(self) -> list[str]:
        """Add each card that was put down to its colour's row (H10), and return those cards."""
        cards = [self.committed.pop(side) for side in sorted(self.committed)]
        for card in cards:
            self._add_to_row(card)
        return cards

    def lay(self, card: str) -> None:
        self.draw.remove(card)
        self._add_to_row(card)

    def _add_to_row(self, card: str) -> None:
        colour = self.faces[card].colour
        if colour in self.rows:
            self.rows[colour].append(card)
            return
        self.rows[colour] = [card]
        self.rows = {key: self.rows[key] for key in self.game.colours if key in self.rows}

    def clear(self, colour: str, cards: list[str]) -> None:
        for card in cards:
            self.rows[colour].remove(card)
        self.discards += cards
        if not self.rows[colour]:
            del self.rows[colour]

    def shown(self, cards: list[str]) -> list[dict[str, str]]:
        faces = self.faces
        return [
            {"card": card, "colour": faces[card].colour, "text": faces[card].text}
            for card in cards
            if card != UNSEEN
        ]
