"""A frame's text apart from the rest of it, however deeply either is placed."""

from collections.abc import Callable

from deckkit.frames import Frame, Item, Placed, Text, TextOutline


def only_text(frame: Frame) -> Frame:
    """The text alone, and all of it opaque."""
    return _kept(frame, lambda item: isinstance(item, Text), is_opaque=True)


def without_text(frame: Frame) -> Frame:
    return _kept(frame, lambda item: not isinstance(item, Text | TextOutline))


def has_opacity(frame: Frame) -> bool:
    placed = (item for item in frame.items if isinstance(item, Placed))
    return any(item.opacity < 1 or has_opacity(item.frame) for item in placed)


def _kept(frame: Frame, is_wanted: Callable[[Item], bool], is_opaque: bool = False) -> Frame:
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Placed):
            if (inner := _kept(item.frame, is_wanted, is_opaque)).items:
                items.append(item._replace(frame=inner, opacity=1 if is_opaque else item.opacity))
        elif is_wanted(item):
            items.append(item)
    return Frame(frame.size, items)
