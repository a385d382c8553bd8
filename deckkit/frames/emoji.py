"""Where a frame's emoji are, and the inks that let each be seen on its ground."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, reduce
from typing import NamedTuple

from deckkit.frames import Box, Ink, Picture, Text, inks
from deckkit.text.emoji import Emoji
from deckkit.text.emoji_drawings import Drawing, in_colour, in_one_ink
from deckkit.text.shaping import Word

# In ems, the square of an emoji among words, and the height of its middle: as the one-ink font's.
_SIDE, _RISE = 1, 0.35
PICTURE_SHARE = 0.86
"""How much of a picture's square the emoji takes. The rest is room for its edge."""
# Contrasts with paper: a ground under the first is pale, and one over the second is dark.
_PALE, _DARK = 1.35, 2.4
_GREY_EDGE, _DARK_EDGE = "#8a8a8a", "#333333"
# On a pale ground, an emoji is lost if this share of its rim has too little contrast with paper, or
# with that ground. The yellow of hands and faces has just enough.
_LOST_SHARE, _ON_PAPER, _ON_GROUND = 0.3, 1.3, 1.2
_DIRECTIONS = [(math.cos(math.tau * n / 16), math.sin(math.tau * n / 16)) for n in range(16)]
# Layers that reach within this of each other, in ems, are both on the rim.
_LEVEL = 0.01


class Edge(NamedTuple):
    ink: Ink
    reach: float


def emoji_in(item: Text | Picture) -> Iterator[tuple[Emoji, Box]]:
    """Each emoji that an item draws as shapes, with its square."""
    if isinstance(item, Picture):
        if item.file.emoji:
            side = PICTURE_SHARE * item.box.width
            yield item.file.emoji, item.box.centred(side, side)
        return
    pen, side = item.x, _SIDE * item.size
    for word in item.words:
        for middle, emoji in word.emoji:
            if not emoji.ground:
                # Words are set in an ink that reads on their ground.
                is_light = inks.contrast(item.ink, inks.PAPER) < _DARK
                emoji = emoji._replace(ground=inks.BLACK if is_light else inks.PAPER)
            yield (
                emoji,
                Box(pen + middle * item.size, item.y - _RISE * item.size, 0, 0).centred(side, side),
            )
        pen += word.width * item.size


def with_each_emoji(item: Text | Picture, change: Callable[[Emoji, Box], Emoji]) -> Text | Picture:
    if not (changed := [change(*each) for each in emoji_in(item)]):
        return item
    if isinstance(item, Picture):
        return item._replace(file=replace(item.file, emoji=changed[0]))
    rest = iter(changed)
    words = (
        _with_emoji(word, tuple((x, next(rest)) for x, _ in word.emoji)) if word.emoji else word
        for word in item.words
    )
    return item._replace(words=tuple(words))


# Words are known by their identity, so a word that is changed alike must be the same one.
@lru_cache(4096)
def _with_emoji(word: Word, emoji: tuple[tuple[float, Emoji], ...]) -> Word:
    return word._replace(emoji=emoji)


def drawing_of(emoji: Emoji) -> Drawing:
    if emoji.ink:
        ink = inks.readable_on(emoji.ground or inks.PAPER, inks.PAPER, emoji.ink)
        drawing = in_one_ink(emoji.text, ink)
    else:
        drawing = in_colour(emoji.text)
    assert drawing
    return drawing


def faded(ink: Ink, emoji: Emoji) -> Ink:
    """One of an emoji's inks, as it is printed."""
    return reduce(lambda ink, fade: inks.mixed(ink, *fade), emoji.fades, ink)


def edge_of(emoji: Emoji, side: float) -> Edge | None:
    """The line round an emoji of this size that sets it off from its ground, if it needs one.

    Only lightness is compared, so that it serves in grey and for colour-blind players.
    """
    if emoji.ink:
        return None
    ground = emoji.ground or inks.PAPER
    darkness, reach = inks.contrast(ground, inks.PAPER), min(0.04 * side, 0.35 + 0.011 * side)
    if darkness > _DARK:
        return Edge(inks.PAPER, reach)
    if darkness > _PALE:
        return Edge(_DARK_EDGE, 0.7 * reach)
    lost = sum(
        inks.contrast(ink, inks.PAPER) < _ON_PAPER or inks.contrast(ink, ground) < _ON_GROUND
        for ink in _rim(emoji.text)
    )
    return Edge(_GREY_EDGE, 0.6 * reach) if lost >= _LOST_SHARE * len(_DIRECTIONS) else None


@lru_cache(4096)
def _rim(emoji: str) -> list[Ink]:
    """The ink of the layer that reaches furthest in each direction."""
    font, layers, _, _ = drawing_of(Emoji(emoji))
    points = [[step[-1] for _, step in font.steps(layer.glyph) if step] for layer in layers]
    found = []
    for across, up in _DIRECTIONS:
        reaches = [max([across * x + up * y for x, y in own], default=-math.inf) for own in points]
        rim = max(reaches) - _LEVEL * font.em
        top = max(index for index, reach in enumerate(reaches) if reach >= rim)
        found.append(inks.mixed(layers[top].ink, layers[top].opacity, inks.PAPER))
    return found
