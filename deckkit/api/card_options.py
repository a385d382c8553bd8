"""The options that choose some of a deck's cards."""

from dataclasses import dataclass

from deckkit.api.options import Words, whole_number, words
from deckkit.deck.selection import Selection


@dataclass(frozen=True, kw_only=True)
class CardOptions:
    tag: Words | None = None
    without_tag: Words | None = None
    card: Words | None = None
    sample: int | str | None = None

    def selection(self) -> Selection:
        sample = None
        if self.sample is not None:
            sample = whole_number("--sample", self.sample, 1)
        tags, without = words("--tag", self.tag), words("--without-tag", self.without_tag)
        return Selection(tags, without, words("--card", self.card), sample)
