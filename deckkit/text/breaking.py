"""Where a text may be broken, and which of those places make the best lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import inf
from typing import Any, NamedTuple

from deckkit.core.language import primary
from deckkit.text import bidi
from deckkit.text.shaping import Chunk, Typeface, Word, clusters

# Latin words and single spaces break only at the spaces, so they need not wait for ICU to load.
_WORD = r"[0-9A-Za-zÀ-ÖØ-öø-ɏ·&][0-9A-Za-zÀ-ÖØ-öø-ɏ'’]*[,.:;!?]*"
PLAIN_WORD = re.compile(_WORD)
_PLAIN = re.compile(rf"{_WORD}(?: {_WORD})*")
NEW_LINE = "\n\r\x0b\x0c\x85\u2028\u2029"
SOFT_HYPHEN, INVISIBLE_BREAK = "\xad", "\u200b"
_NO_BREAKS = str.maketrans("", "", SOFT_HYPHEN + INVISIBLE_BREAK)
OPENING_BRACKET, _CLOSING_BRACKET = re.compile(r"[(\[（【]"), re.compile(r"[)\]）】]")
# Without these, ICU would break Japanese and Korean in the middle of a word.
_LOCALES = {"ja": "ja@lb=strict;lw=phrase", "ko": "ko@lw=phrase"}


class Span(NamedTuple):
    """Text in one style, an icon or a blank."""

    text: str
    face: Typeface
    icon: Any = None
    blank: float = 0
    """The length in ems of the rule that is drawn in place of the text, if one is."""


def segments(text: str, language: str) -> Iterator[str]:
    """`text` cut at each place where a line may end."""
    if _PLAIN.fullmatch(text):
        *first, last = text.split(" ")
        return iter([*(word + " " for word in first), last])
    from icu4py.breakers import LineBreaker

    return iter(LineBreaker(text, _LOCALES.get(primary(language), language)))


def chunks(text: str, face: Typeface) -> list[Chunk]:
    if _PLAIN.fullmatch(text):
        return list(map(face.spaced, text.split(" ")))
    if not text:
        return []
    if bidi.is_needed(text):
        return mixed([Span(text, face)])
    parts = segments(text.replace("\t", " "), face.language)
    return _without_last_hyphen([_chunk(part, face) for part in parts])


def _without_last_hyphen(found: list[Chunk]) -> list[Chunk]:
    """The chunks with no hyphen after the last, since nothing is broken off there."""
    if not found:
        return []
    return [*found[:-1], found[-1]._replace(hyphen=None)]


def one_line(text: str, face: Typeface) -> list[Word]:
    """The words of a text that is not to be broken, from left to right."""
    if bidi.is_needed(text) or not text.isprintable():
        line = MeasuredParagraph(chunks(" ".join(text.split()), face))
        return line.words(0, len(line.chunks))
    return [word for part in text.split() for word in (face.space, face.word(part))][1:]


def _chunk(segment: str, face: Typeface) -> Chunk:
    unbroken = segment.rstrip(NEW_LINE)
    letters = unbroken.rstrip(" ")
    spaces = unbroken[len(letters) :]
    return Chunk(
        face.word(letters.translate(_NO_BREAKS)),
        face.word(spaces) if spaces else None,
        face.word("-") if segment.endswith(SOFT_HYPHEN) else None,
        unbroken != segment,
    )


def _runs_right_to_left(text: str, face: Typeface) -> bool:
    """Whether a text runs right to left, which its first letter usually tells.

    In a right-to-left language, though, a text may well start with a Latin name.
    """
    return bidi.is_needed(text) and (
        bidi.is_right_to_left(face.language) or bidi.starts_right(text)
    )


def _levels(text: str, face: Typeface, right_to_left: bool | None) -> list[int]:
    if not right_to_left and not bidi.is_needed(text):
        return [0] * len(text)
    levels: list[int] = []
    for paragraph in bidi.paragraphs(text):
        direction = right_to_left
        if direction is None:
            # A line of numbers has no direction of its own, so it goes with the rest.
            direction = _runs_right_to_left(
                paragraph if bidi.has_letters(paragraph) else text, face
            )
        levels += bidi.levels(paragraph, direction)
    return levels


def mixed(
    spans: Sequence[Span], right_to_left: bool | None = None, widest: float = inf
) -> list[Chunk]:
    """The chunks of a text in several styles or directions. Words over `widest` stay as letters.

    Without `right_to_left`, each paragraph's own letters give its direction.
    """
    pieces = [("\ufffc" if span.icon else span.text.replace("\t", " "), span) for span in spans]
    text = "".join(piece for piece, _ in pieces)
    owners = [span for piece, span in pieces for _ in piece]
    if not text:
        return []
    levels = _levels(text, spans[0].face, right_to_left)

    def word(start: int, stop: int) -> Word:
        parts: list[Word] = []
        for (_, level), alike in groupby(
            range(start, stop), lambda at: (id(owners[at]), levels[at])
        ):
            first, *rest = alike
            _, face, icon, blank = owners[first]
            letters = text[first : first + 1 + len(rest)].translate(_NO_BREAKS)
            if blank:
                parts.append(face.blank(letters, blank, level))
                continue
            part = Word.picture(icon, level) if icon else face.word(letters, level)
            if part.width > widest:
                parts += [face.word(cluster, level) for cluster in clusters(letters)]
            else:
                parts.append(part)
        return Word.joined(parts)

    found, start = [], 0
    # To ICU an icon is a letter, so that it stays with a word or comma beside it.
    for segment in segments(text.replace("\ufffc", "M"), spans[0].face.language):
        unbroken = start + len(segment.rstrip(NEW_LINE))
        letters = start + len(text[start:unbroken].rstrip(" "))
        last = start + len(segment) - 1
        hyphen = owners[last].face.word("-", levels[last]) if text[last] == SOFT_HYPHEN else None
        space = word(letters, unbroken) if unbroken > letters else None
        found.append(Chunk(word(start, letters), space, hyphen, unbroken <= last))
        start = last + 1
    return _without_last_hyphen(found)


def with_whole_brackets(found: list[Chunk]) -> list[Chunk]:
    """The chunks, joined so that no line can end between a pair of brackets."""
    joined: list[Chunk] = []
    parts: list[Word] = []
    depth = 0
    for chunk in found:
        word = chunk.word
        parts += word.parts or [word]
        depth += len(OPENING_BRACKET.findall(word.text))
        depth = max(0, depth - len(_CLOSING_BRACKET.findall(word.text)))
        if not depth or chunk.ends_line:
            joined.append(chunk._replace(word=Word.joined(parts)))
            parts = []
        elif chunk.space:
            parts += chunk.space.parts or [chunk.space]
    # A bracket that is never closed, as in a sad face, holds nothing together.
    return found if depth else joined


class MeasuredParagraph:
    """Chunks, with running totals so that any line is measured by one subtraction."""

    def __init__(self, parts: list[Chunk]) -> None:
        self.chunks = parts
        self.starts: list[float] = []
        self.ends: list[float] = []
        above = below = along = 0.0
        for word, space, hyphen, _ in parts:
            self.starts.append(along)
            along += word.width
            self.ends.append(along + hyphen.width if hyphen else along)
            if space:
                along += space.width
            if word.above > above:
                above = word.above
            if word.below > below:
                below = word.below
        self.above, self.below = above, below

    def width(self, first: int, stop: int) -> float:
        return self.ends[stop - 1] - self.starts[first]

    def words(self, first: int, stop: int) -> list[Word]:
        """The words of one line, from left to right."""
        words: list[Word] = []
        for word, space, _, _ in self.chunks[first : stop - 1]:
            words.append(word)
            if space:
                words.append(space)
        word, _, hyphen, _ = self.chunks[stop - 1]
        words.append(word)
        if hyphen:
            words.append(hyphen)
        if word.parts is None:
            return words
        parts: list[Word] = []
        for word in words:
            if word.parts is None:
                parts.append(word)
            else:
                parts += word.parts
        return bidi.reordered(parts)

    def fewest_lines(self, room: float) -> list[int] | None:
        """The index of each line's start, then the end. None if a word is wider than `room`."""
        breaks = [0]
        for index, end in enumerate(self.ends):
            if end - self.starts[breaks[-1]] > room or (index and self.chunks[index - 1].ends_line):
                if end - self.starts[index] > room:
                    return None
                breaks.append(index)
        return [*breaks, len(self.ends)]

    def evened(self, breaks: Sequence[int], room: float) -> list[int]:
        """The breaks that give as many lines as `breaks` does, as nearly equal as they can be."""
        if len(breaks) == 3 and not self.chunks[breaks[1] - 1].ends_line:
            return [0, self._even_break_for_two_lines(breaks[1], room), breaks[2]]
        forced = [
            index for index, at in enumerate(breaks[1:-1], 1) if self.chunks[at - 1].ends_line
        ]
        even = [0]
        for first, last in pairwise([0, *forced, len(breaks) - 1]):
            even += self._even_breaks(breaks[first : last + 1], room)
        return even

    def _even_break_for_two_lines(self, latest: int, room: float) -> int:
        """The same break as `_even_breaks` finds, but quicker, since two lines are usual."""
        best, least = latest, inf
        for at in range(latest, 0, -1):
            upper, lower = self.ends[at - 1], self.ends[-1] - self.starts[at]
            if max(upper, lower) <= room and (cost := upper * upper + lower * lower) < least:
                best, least = at, cost
        return best

    def _even_breaks(self, breaks: Sequence[int], room: float) -> list[int]:
        best: dict[int, tuple[float, list[int]]] = {breaks[0]: (0.0, [])}
        # No line can end later than it does when each is filled, so those bound the search.
        for latest in breaks[1:]:
            reached: dict[int, tuple[float, list[int]]] = {}
            for first, (cost, earlier) in best.items():
                earliest = latest if latest == breaks[-1] else first + 1
                for stop in range(earliest, latest + 1):
                    if (width := self.width(first, stop)) > room:
                        continue
                    total = cost + width * width
                    if stop not in reached or total <= reached[stop][0]:
                        reached[stop] = (total, [*earlier, stop])
            best = reached
        return best[breaks[-1]][1]
