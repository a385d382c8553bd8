"""The original's words, which an edition may print small beneath each translation."""

from collections.abc import Iterable
from typing import NamedTuple

from deckkit.deck.model import Card
from deckkit.layout.context import LayoutContext
from deckkit.layout.faces.card_text import CardText
from deckkit.layout.faces.typesetter import CutText, Typesetter
from deckkit.text.fitting import Fitted, TextRoom

_SHARE_OF_SIZE, _LARGEST, _SMALLEST = 0.55, 10, 6
_MOST_OF_THE_BOX = 0.45
# In ems of the small type.
_GAP = 0.45


class OriginalWords(NamedTuple):
    setter: Typesetter
    cut: CutText
    fitted: Fitted | None
    """None if they do not fit."""

    @property
    def gap(self) -> float:
        return _GAP * self.fitted.size if self.fitted else 0

    @property
    def height(self) -> float:
        """Their height, with the gap above them."""
        return self.gap + self.fitted.height if self.fitted else 0

    @property
    def least_box(self) -> float:
        """The height of the shortest box that would give them their size."""
        return self.fitted.height / _MOST_OF_THE_BOX if self.fitted else 0


def original_words(
    context: LayoutContext,
    card: Card,
    parts: Iterable[CardText],
    setter: Typesetter,
    room: TextRoom,
) -> OriginalWords | None:
    """The original's words for these parts of a card; None if none of them is translated."""
    texts = []
    for key, item in dict.fromkeys(parts):
        lines = (card.originals or {}).get(key, "").split("\n")
        if item is not None:
            # A list may have fewer items than its original, and then the last has the rest.
            is_last = item == card.texts.get(key, "").count("\n")
            lines = lines[item : None if is_last else item + 1]
        # Its lines run on, to leave the room to the translation.
        lines = [line.strip().removeprefix("- ") for line in lines if line.strip()]
        texts.append((", " if key in card.list_keys else " ").join(lines))
    if not (text := " · ".join(filter(None, texts))):
        return None
    smallest = max(_SMALLEST, room.smallest) if context.options.for_shop else _SMALLEST
    size = max(smallest, min(_LARGEST, round(2 * _SHARE_OF_SIZE * room.size) / 2))
    setter = setter._replace(face=context.typeface("regular"), has_paragraphs=False)
    cut = setter.cut(context, text)
    if any(chunk.word.missing for chunk in cut.chunks):
        return OriginalWords(setter, cut, None)
    own = TextRoom(room.width, _MOST_OF_THE_BOX * room.height, size, smallest, valign=0)
    return OriginalWords(setter, cut, setter.fit(cut, own))
