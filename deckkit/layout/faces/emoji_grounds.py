"""Telling each emoji on a face what ink it stands on, so that it can be set off from that."""

from collections.abc import Iterable
from operator import is_not

from deckkit.frames import Box, Frame, Item, Picture, Placed, Text
from deckkit.frames.emoji import with_each_emoji
from deckkit.frames.regions import UNMOVED, Transform
from deckkit.layout.legibility.contrasts import blended, layers_at
from deckkit.layout.legibility.marks import AreaMark, Mark
from deckkit.text.emoji import Emoji


class EmojiGrounds:
    """The areas that emoji may stand on. `marks` are in the order that they are painted."""

    def __init__(self, marks: Iterable[Mark]) -> None:
        self._areas = [mark for mark in marks if isinstance(mark, AreaMark)][::-1]

    def noted(self, item: Item, transform: Transform = UNMOVED) -> Item:
        """The item with the ground of each of its emoji; or the very same item, if it has none."""

        def on_its_ground(emoji: Emoji, square: Box) -> Emoji:
            (middle,) = transform.points([square.centred(0, 0)[:2]])
            return emoji._replace(ground=blended(layers_at(middle, self._areas)))

        if isinstance(item, Text | Picture):
            return with_each_emoji(item, on_its_ground)
        if isinstance(item, Placed):
            inner = tuple(self.noted(each, transform.inside(item)) for each in item.frame.items)
            if any(map(is_not, inner, item.frame.items)):
                return item._replace(frame=Frame(item.frame.size, inner))
        return item
