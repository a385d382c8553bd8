"""A quick way to set the usual text of a card: plain words, in a line or two at full size.

It gives the very lines that `Typesetter` gives, as a property test checks, in a third of the time.
"""

from itertools import accumulate
from math import inf
from operator import attrgetter

from deckkit.frames import Box, Ink, Text
from deckkit.text.breaking import PLAIN_WORD
from deckkit.text.fitting import TextRoom, first_baseline, line_heights
from deckkit.text.shaping import Typeface, Word

_WIDTH = attrgetter("width")


class _PlainWords(dict[str, Word | None]):
    """Each word of a typeface; None for one that is not plain, or that makes its line taller."""

    def __init__(self, face: Typeface) -> None:
        self.face = face

    def __missing__(self, text: str) -> Word | None:
        word = self.face.word(text) if PLAIN_WORD.fullmatch(text) else None
        if word and (word.missing or (word.above, word.below) != self.face.plain_reach):
            word = None
        self[text] = word
        return word


class ShortTextSetter:
    def __init__(self, face: Typeface, room: TextRoom, box: Box, align: float, ink: Ink) -> None:
        self._word = _PlainWords(face).__getitem__
        self._space, self._ink, self._size = face.space, ink, room.size
        self._left, self._width, self._align = box.x, box.width, align
        self._ems = room.width / room.size
        one_line, pitch = line_heights(*face.plain_reach, face.cap_height, room.leading)
        self._baselines: dict[int, list[float]] = {}
        """The baselines of one line and of two, if the box is tall enough for them."""
        for count in (1, 2):
            if (needed := (one_line + (count - 1) * pitch) * room.size) <= room.height:
                first = first_baseline(room, face.cap_height, (count - 1) * pitch, needed)
                self._baselines[count] = [box.y + first, box.y + (first + pitch * room.size)]

    def lines(self, text: str) -> list[Text] | None:
        """None unless the text is plain, and fits without shrinking."""
        parts = text.split(" ")
        words: list[Word] = [self._space] * (2 * len(parts) - 1)
        words[::2] = map(self._word, parts)  # type: ignore[arg-type]
        if not all(words):
            return None
        ends = list(accumulate(map(_WIDTH, words)))
        if (whole := ends[-1]) <= self._ems:
            baselines = self._baselines.get(1)
            return [self._line(words, whole, baselines[0])] if baselines else None
        # The space to break at is the one that makes the two lines most nearly equal.
        best, least = 0, inf
        for space in range(len(words) - 2, 0, -2):
            upper, lower = ends[space - 1], whole - ends[space]
            if upper <= self._ems >= lower and (cost := upper * upper + lower * lower) < least:
                best, least = space, cost
        if not best or not (baselines := self._baselines.get(2)):
            return None
        return [
            self._line(words[:best], ends[best - 1], baselines[0]),
            self._line(words[best + 1 :], whole - ends[best], baselines[1]),
        ]

    def _line(self, words: list[Word], ems: float, baseline: float) -> Text:
        x = self._left + (self._width - ems * self._size) * self._align
        # Twice as quick as calling Text.
        return tuple.__new__(Text, (x, baseline, self._size, self._ink, tuple(words)))
