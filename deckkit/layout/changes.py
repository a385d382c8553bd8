"""Which cards would look different from those that are already printed."""

from collections import Counter
from collections.abc import Hashable, Sequence

from deckkit.layout.frames import Frame, Item, Piece, Placed, Text


def changed(
    old: Sequence[Piece], new: Sequence[Piece], backs: bool
) -> tuple[list[Piece], list[Piece]]:
    """The pieces to print, and the printed ones that are no longer wanted."""
    looks = _Looks(backs)
    return _beyond(new, old, looks), _beyond(old, new, looks)


def _beyond(pieces: Sequence[Piece], others: Sequence[Piece], looks: "_Looks") -> list[Piece]:
    spare = Counter(map(looks.of, others))
    beyond = []
    for piece in pieces:
        spare[look := looks.of(piece)] -= 1
        beyond += [piece] * (spare[look] < 0)
    return beyond


class _Looks:
    """Numbers frames, so that two get the same number only if they are drawn alike."""

    def __init__(self, backs: bool) -> None:
        self.backs = backs
        self.numbers: dict[Hashable, int] = {}
        self.known: dict[Frame, int] = {}

    def of(self, piece: Piece) -> tuple[int, ...]:
        sides = (piece.front, piece.back) if self.backs and piece.back else (piece.front,)
        return tuple(map(self.frame, sides))

    def frame(self, frame: Frame) -> int:
        if frame not in self.known:
            drawn = (frame.size, *map(self.item, frame.items))
            self.known[frame] = self.numbers.setdefault(drawn, len(self.numbers))
        return self.known[frame]

    def item(self, item: Item) -> Hashable:
        if isinstance(item, Placed):
            return (self.frame(item.frame), *item[1:])
        if isinstance(item, Text):
            runs = (run for word in item.words for run in word.runs)
            return (*item[:4], *((run.font.name, *run.glyphs) for run in runs))
        return item
