"""Digests of how frames look, by which a changed card is told from an unchanged one.

Every print digests every card, so this is written for speed. Prints also store their digests, so
they must be the same in any process, and a change here makes every printed card count as changed.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import blake2b
from struct import Struct, pack

from deckkit.core.files import read_bytes
from deckkit.core.limits import MOST_BYTES
from deckkit.frames import Frame, Gradient, Outline, Picture, Placed, Shape, Text, TextOutline
from deckkit.frames.emoji import drawing_of
from deckkit.text.emoji import Emoji
from deckkit.text.fonts import Font
from deckkit.text.shaping import Word

# The last bits of a sum differ between versions of Python. With this added, a length in single
# precision is rounded to about 0.0001 pt, even near zero, and no round length falls on a tie.
_OFFSET = 1024.1234567
# A font file opens with a list of its tables, which gives the checksum and length of each.
_FONT_START = 4096
_TEXT_PLACE = Struct("<fff").pack
_WIDTH = Struct("<f").pack


class FrameDigests:
    """Digests of frames. Two are equal only if the frames are drawn alike, whatever their kit."""

    def __init__(self) -> None:
        self._frames: dict[Frame, str] = {}
        self._words: dict[Word, bytes] = {}
        self._font = cache(_font)
        self._outline = cache(_outline)
        self._placed = cache(self._placing)

    def of(self, frame: Frame, remember: bool = True) -> str:
        if not (digest := self._frames.get(frame)):
            (digest,) = self.of_each([frame])
        if remember:
            self._frames[frame] = digest
        return digest

    def of_each(self, frames: Iterable[Frame], digits: int = 32) -> list[str]:
        """Each frame's digest. Text is most of what differs, so it is handled with no call."""
        digests, known, size_of = [], self._words, cache(_lengths)
        for frame in frames:
            found = [size_of(frame.size)]
            for item in frame.items:
                if type(item) is Text:
                    x, y, size, ink, words = item
                    found.append(_TEXT_PLACE(x + _OFFSET, y + _OFFSET, size))
                    found.append(ink.encode())
                    for word in words:
                        found.append(known.get(word) or self._new_word(word))
                elif type(item) is Placed:
                    found.append(self._placed(item))
                elif type(item) is Shape:
                    outline, fill, stroke, line, dash, gradient = item
                    found.append(f"S{fill} {stroke}".encode() + _lengths((line, dash)))
                    found.append(self._outline(outline))
                    if gradient:
                        found.append(_gradient(gradient))
                elif type(item) is TextOutline:
                    # Its letters are those of a text that follows it.
                    found.append(f"O{item.ink}".encode() + _lengths((*item.text[:3], item.reach)))
                else:
                    assert isinstance(item, Picture)
                    found.append(_picture(item))
            digests.append(blake2b(b"".join(found)).hexdigest()[:digits])
        return digests

    def _placing(self, placed: Placed) -> bytes:
        frame, x, y, angle, clip, scale, opacity = placed
        where = _lengths((x, y, angle, 1000 * scale))
        if opacity < 1:
            where += b"A" + _lengths([1000 * opacity])
        clipped = b"" if clip is None else self._outline(clip)
        return b"F" + _short(self.of(frame).encode() + where + clipped)

    def _new_word(self, word: Word) -> bytes:
        found = _WIDTH(word.width) + word.text.encode()
        for run in word.runs:
            found += self._font(run.font)
        # Plain letters are settled by their font and width. Others have forms that depend on the
        # language or direction and are as wide as each other, as in Chinese and Japanese.
        if word.level or not word.text.isascii():
            found += str([glyph.id for run in word.runs for glyph in run.glyphs]).encode()
            for _, emoji in word.emoji:
                found += _emoji(emoji)
        self._words[word] = found
        return found


def _font(font: Font) -> bytes:
    """Which font file it is, which face of the file, and its weight."""
    face = font.face
    # In a collection, the list of a later face's tables may lie anywhere. `head` has its date.
    file = _font_file(face.blob.data) + face.reference_table("head").data
    axes = _lengths(1000 * axis for axis in font.shaper.get_var_coords_normalized())
    return b"\0" + _short(file + pack("<I", face.index) + axes, 5)


def _font_file(content: bytes) -> bytes:
    return pack("<Q", len(content)) + content[:_FONT_START]


def _picture(picture: Picture) -> bytes:
    """A picture is known by its content, for a changed file may keep its name."""
    file = picture.file
    if file.emoji:
        return _emoji(file.emoji) + _lengths(picture.box)
    fonts = (_font_file(read_bytes(path, file.place, MOST_BYTES)) for path in file.fonts)
    what = " ".join([file.digest, file.ink or "", *map(" ".join, file.families)])
    return b"P" + _short(what.encode() + _lengths(picture.box) + b"".join(sorted(fonts)))


@lru_cache(4096)
def _emoji(emoji: Emoji) -> bytes:
    """An emoji's digest, which takes in its ground, since that settles its edge."""
    font, layers, _, _ = drawing_of(emoji)
    what = repr((emoji.ground, emoji.fades, *map(tuple, layers)))
    return b"E" + _short(what.encode() + _emoji_font(font))


@cache
def _emoji_font(font: Font) -> bytes:
    return _font(font)


def _gradient(gradient: Gradient) -> bytes:
    angle = [] if gradient.angle is None else [gradient.angle]
    return b"G" + _short("".join(gradient.inks).encode() + _lengths([*gradient.box, *angle]))


def _outline(outline: Outline) -> bytes:
    kinds = "".join([kind for kind, _ in outline])
    return _short(kinds.encode() + _lengths([n for _, numbers in outline for n in numbers]))


def _lengths(lengths: Iterable[float]) -> bytes:
    moved = [length + _OFFSET for length in lengths]
    return pack(f"<{len(moved)}f", *moved)


def _short(content: bytes, size: int = 12) -> bytes:
    return blake2b(content, digest_size=size).digest()
