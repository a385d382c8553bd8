"""A paragraph of mixed styles and icons, broken into lines."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.layout.frames import Frame, Ink, Item, Placed, Text
from deckkit.layout.prose import Inline, Para
from deckkit.layout.studio import Studio, Written
from deckkit.text import breaking
from deckkit.text.breaking import SOFT_HYPHEN, Chunk
from deckkit.text.shaping import Typeface, Word, clusters

# Widths here are in ems, so one cutting of a paragraph serves every size that is tried.
_ICON = 1.12
Bit = Word | Frame


class Atom(NamedTuple):
    """What lies between two places where a line may end."""

    bits: list[Bit]
    width: float
    space: Word | None = None
    hyphen: Word | None = None
    ends_line: bool = False


def atoms(studio: Studio, para: Para, style: str | None = None) -> list[Atom]:
    """`style`, if given, replaces the regular one."""
    text = "".join("M" if isinstance(part, Frame) else part.text for part in para.inlines)
    owners = [
        part for part in para.inlines for _ in ("M" if isinstance(part, Frame) else part.text)
    ]
    text = text.replace("\t", " ")
    found, start = [], 0
    for segment in breaking.segments(text, studio.deck.language) if text else ():
        letters = segment.rstrip(breaking.NEW_LINE + " ")
        bits = list(_bits(studio, para, letters, owners[start : start + len(letters)], style))
        face = studio.typeface(style or "regular")
        found.append(
            Atom(
                bits,
                sum(map(_width, bits)),
                face.space if segment.endswith(" ") else None,
                face.word("-") if segment.endswith(SOFT_HYPHEN) else None,
                segment[-1] in breaking.NEW_LINE,
            )
        )
        start += len(segment)
    return found


def _bits(
    studio: Studio, para: Para, letters: str, owners: Sequence[Inline], style: str | None
) -> Iterator[Bit]:
    start = 0
    for end, owner in enumerate(owners, 1):
        if isinstance(owner, Frame):
            yield owner
        elif end < len(owners) and owners[end] is owner:
            continue
        else:
            face = studio.typeface(style if style and owner.style == "regular" else owner.style)
            word = face.word(letters[start:end].replace(SOFT_HYPHEN, ""))
            if word.missing and para.place and not isinstance(owner.text, Written):
                studio.drawable([Chunk(word)], para.place, "this paragraph")
            yield from _short_words(word, face)
        start = end


def _short_words(word: Word, face: Typeface) -> Iterator[Word]:
    """A web address may be wider than any column, so a very long word is kept as letters."""
    if word.width <= 12:
        yield word
    else:
        yield from map(face.word, clusters(word.text))


def _width(bit: Bit) -> float:
    return _ICON if isinstance(bit, Frame) else bit.width


def broken(parts: Sequence[Atom], room: float) -> list[list[Bit]]:
    lines: list[list[Bit]] = [[]]
    used = 0.0
    last: Atom | None = None
    for atom in parts:
        gap = last.space.width if last and last.space else 0
        hyphen = atom.hyphen.width if atom.hyphen else 0
        if last and (last.ends_line or used + gap + atom.width + hyphen > room):
            lines[-1] += [last.hyphen] if last.hyphen else []
            lines.append([])
            used = 0
        elif last and last.space:
            lines[-1].append(last.space)
            used += gap
        for bit in atom.bits:
            if atom.width > room and used and used + _width(bit) > room:
                lines.append([])
                used = 0
            lines[-1].append(bit)
            used += _width(bit)
        last = atom
    return lines


def length(bits: Sequence[Bit]) -> float:
    return sum(map(_width, bits))


def drawn(bits: Sequence[Bit], x: float, baseline: float, size: float, ink: Ink) -> list[Item]:
    items: list[Item] = []
    words: list[Word] = []
    for bit in bits:
        if isinstance(bit, Frame):
            scale = _ICON * size / max(bit.size)
            items.append(Placed(bit, x, baseline - 0.92 * size, scale=scale))
            words = []
        else:
            if not words:
                items.append(Text(x, baseline, size, ink, words))
            words.append(bit)
        x += _width(bit) * size
    return items
