"""Digests of how frames look, by which a changed card is told from an unchanged one."""

from hashlib import sha256

from deckkit.frames import Frame, Item, Placed, Shape, Text
from deckkit.text.fonts import Font
from deckkit.text.shaping import Word


class FrameDigests:
    """Digests of frames. Two are equal only if the frames are drawn alike, whatever their kit."""

    def __init__(self) -> None:
        self._frames: dict[Frame, str] = {}
        self._words: dict[Word, str] = {}
        self._fonts: dict[Font, str] = {}

    def of(self, frame: Frame, remember: bool = True) -> str:
        if not (digest := self._frames.get(frame)):
            digest = _digest((*map(float, frame.size), *map(self._item, frame.items)))
        if remember:
            self._frames[frame] = digest
        return digest

    def _item(self, item: Item) -> object:
        if isinstance(item, Placed):
            return (self.of(item.frame), *item[1:])
        if isinstance(item, Text):
            return (*item[:4], *map(self._word, item.words), *item[5:])
        if isinstance(item, Shape):
            return item
        # A picture is known by its content, for a changed file may keep its name.
        return (item.file.digest, item.box, item.file.ink, *item.file.families)

    def _word(self, word: Word) -> str:
        if word not in self._words:
            runs = [(self._font(run.font), *run[1:]) for run in word.runs]
            self._words[word] = _digest((word.width, runs))
        return self._words[word]

    def _font(self, font: Font) -> str:
        """A font's digest: of its file's content, which face of the file it is, and its weight."""
        if font not in self._fonts:
            content = sha256(font.face.blob.data).digest()
            axes = font.shaper.get_var_coords_normalized()
            self._fonts[font] = _digest((content, font.face.index, axes))
        return self._fonts[font]


def _digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:32]
