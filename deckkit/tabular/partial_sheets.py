"""A sheet that holds only some of a deck's cards says so in a heading, and updates only those."""

import re
import shlex
from collections.abc import Iterable, Sequence
from contextlib import suppress
from hashlib import sha256

from deckkit.core.problems import Refusal
from deckkit.deck.model import Card, Deck
from deckkit.deck.selection import Selection
from deckkit.tabular.entries import Entry
from deckkit.tabular.repeats import repeat_key

_FLAGS = ("--tag", "--without-tag", "--card", "--sample")
_HEADING = re.compile(r"only (--.*) \[([0-9a-f]{8})\]", re.DOTALL)


def partial_heading(selection: Selection, cards: Iterable[Card]) -> str:
    """A heading such as `only --tag family [1a2b3c4d]`, which ends in a digest of the ids."""
    values = (*selection[:3], [str(selection.sample)] if selection.sample else [])
    pairs = zip(_FLAGS, values, strict=True)
    words = [word for flag, given in pairs for value in given for word in (flag, value)]
    return f"only {shlex.join(words)} [{_digest(cards)}]"


def is_partial(headings: Sequence[str]) -> bool:
    return any(map(_HEADING.fullmatch, headings))


def exported_ids(headings: Sequence[str], deck: Deck) -> set[str] | None:
    """The cards that a partial sheet was exported with. None if the deck has changed too much."""
    heading = next(filter(None, map(_HEADING.fullmatch, headings)))
    with suppress(Refusal, ValueError):
        words = shlex.split(heading[1])
        pairs = list(zip(words[::2], words[1::2], strict=True))
        tags, without, ids, sample = ([v for f, v in pairs if f == flag] for flag in _FLAGS)
        (chosen,) = Selection(tags, without, ids, int(sample[0]) if sample else None).of([deck])
        if _digest(chosen.all_cards) == heading[2]:
            return {card.id for card in chosen.all_cards}
    return None


def own_cards(
    entries: Sequence[Entry], cards: Sequence[Card], exported: set[str] | None
) -> list[Card]:
    """Those of the cards that a partial sheet speaks for."""
    ids = {entry.id.upper() for entry in entries}
    texts = {repeat_key(entry.texts) for entry in entries if not entry.id}
    return [
        card
        for card in cards
        if card.id in (exported or ()) or card.id.upper() in ids or repeat_key(card.texts) in texts
    ]


def among_the_others(
    entries: list[Entry], earlier: Sequence[Card], own: Sequence[Card]
) -> list[Entry]:
    """The earlier cards, with the entries in the places of `own`, and any more at the end."""
    replaced = {card.id for card in own}
    waiting = {entry.id.upper() or repeat_key(entry.texts): entry for entry in entries}
    cards = []
    for card in earlier:
        if card.id not in replaced:
            cards.append(Entry.of(card))
        elif entry := waiting.pop(card.id.upper(), None) or waiting.pop(
            repeat_key(card.texts), None
        ):
            cards.append(entry)
    placed = set(map(id, cards))
    return cards + [entry for entry in entries if id(entry) not in placed]


def _digest(cards: Iterable[Card]) -> str:
    return sha256("\n".join(sorted(card.id for card in cards)).encode()).hexdigest()[:8]
