"""Where a text may be broken, and which of those places make the best lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from deckkit.text.shaping import Typeface, Word

# Latin words and single spaces break only at the spaces, so they need not wait for ICU to load.
_WORD = r"[0-9A-Za-zÀ-ÖØ-öø-ɏ·&][0-9A-Za-zÀ-ÖØ-öø-ɏ'’]*[,.:;!?]*"
_PLAIN = re.compile(rf"{_WORD}(?: {_WORD})*")
NEW_LINE = "\n\r\x0b\x0c\x85\u2028\u2029"
SOFT_HYPHEN = "\xad"


class Chunk(NamedTuple):
    """A word, with what follows it if the line goes on, and if the line ends there."""

    word: Word
    space: Word | None = None
    hyphen: Word | None = None
    ends_line: bool = False


def segments(text: str, language: str) -> Iterator[str]:
    """`text` cut at each place where a line may end."""
    if _PLAIN.fullmatch(text):
        *first, last = text.split(" ")
        return iter([*(word + " " for word in first), last])
    from icu4py.breakers import LineBreaker

    return iter(LineBreaker(text, language))


def chunks(text: str, face: Typeface) -> list[Chunk]:
    if _PLAIN.fullmatch(text):
        word, space = face.word, face.space
        return [Chunk(word(part), space) for part in text.split(" ")]
    return [_chunk(part, face) for part in segments(text.replace("\t", " "), face.language)]


def _chunk(segment: str, face: Typeface) -> Chunk:
    unbroken = segment.rstrip(NEW_LINE)
    letters = unbroken.rstrip(" ")
    spaces = unbroken[len(letters) :]
    return Chunk(
        face.word(letters.replace(SOFT_HYPHEN, "")),
        face.word(spaces) if spaces else None,
        face.word("-") if segment.endswith(SOFT_HYPHEN) else None,
        unbroken != segment,
    )


class Paragraph:
    """Chunks, with running totals so that any line is measured by one subtraction."""

    def __init__(self, parts: list[Chunk]) -> None:
        self.chunks = parts
        steps = [word.width + (space.width if space else 0) for word, space, _, _ in parts]
        self.starts = [0.0, *accumulate(steps)]
        self.ends = [
            start + word.width + (hyphen.width if hyphen else 0)
            for start, (word, _, hyphen, _) in zip(self.starts, parts, strict=False)
        ]

    def width(self, first: int, stop: int) -> float:
        return self.ends[stop - 1] - self.starts[first]

    def words(self, first: int, stop: int) -> list[Word]:
        words: list[Word] = []
        for word, space, _, _ in self.chunks[first : stop - 1]:
            words += (word, space) if space else (word,)
        last = self.chunks[stop - 1]
        return [*words, last.word, last.hyphen] if last.hyphen else [*words, last.word]

    def fewest_lines(self, room: float) -> list[int] | None:
        """Where each line starts, and the end. None if some word is wider than `room`."""
        breaks = [0]
        for index, end in enumerate(self.ends):
            if end - self.starts[breaks[-1]] > room or (index and self.chunks[index - 1].ends_line):
                if end - self.starts[index] > room:
                    return None
                breaks.append(index)
        return [*breaks, len(self.ends)]

    def evened(self, breaks: Sequence[int], room: float) -> list[int]:
        """As many lines as `breaks` makes, as nearly equal as they can be."""
        forced = [
            index for index, at in enumerate(breaks[1:-1], 1) if self.chunks[at - 1].ends_line
        ]
        even = [0]
        for first, last in pairwise([0, *forced, len(breaks) - 1]):
            even += self._even(breaks[first : last + 1], room)
        return even

    def _even(self, breaks: Sequence[int], room: float) -> list[int]:
        best: dict[int, tuple[float, list[int]]] = {breaks[0]: (0.0, [])}
        # No line can end later than it does when each is filled, so those bound the search.
        for latest in breaks[1:]:
            reached: dict[int, tuple[float, list[int]]] = {}
            for first, (cost, earlier) in best.items():
                for stop in (latest,) if latest == breaks[-1] else range(first + 1, latest + 1):
                    if (width := self.width(first, stop)) > room:
                        continue
                    total = cost + width * width
                    if stop not in reached or total <= reached[stop][0]:
                        reached[stop] = (total, [*earlier, stop])
            best = reached
        return best[breaks[-1]][1]
