"""Which cards look different from those that are already printed."""

from collections import Counter
from collections.abc import Sequence

from deckkit.frames.digests import FrameDigests
from deckkit.layout.parts import Piece


def changed_pieces(
    old: Sequence[Piece], new: Sequence[Piece], backs: bool
) -> tuple[list[Piece], list[Piece]]:
    """The pieces to print, and the printed ones that are no longer wanted."""
    digests = FrameDigests()

    def appearance(piece: Piece) -> tuple[str, ...]:
        sides = (piece.front, piece.back) if backs and piece.back else (piece.front,)
        return tuple(map(digests.of, sides))

    def unmatched(pieces: Sequence[Piece], others: Sequence[Piece]) -> list[Piece]:
        spare = Counter(map(appearance, others))
        found = []
        for piece in pieces:
            if spare[key := appearance(piece)]:
                spare[key] -= 1
            else:
                found.append(piece)
        return found

    return unmatched(new, old), unmatched(old, new)
