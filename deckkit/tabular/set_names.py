"""The set that a sheet's name, or a type in a column, stands for."""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import chain, count
from unicodedata import category, normalize

from deckkit.core.schema_files import load_schema
from deckkit.deck.model import CardField, Deck
from deckkit.tabular.headings import TEXT, role_of
from deckkit.tabular.repeats import comparable

OWN = "cards"
"""What a file calls a deck's own cards. Here, their set's name is empty."""
_PARTS = ("guide", "rules", "box", OWN)
_LONGEST = 27
"""This leaves room for a number after it."""


def label_key(label: str) -> str:
    """What two ways of typing one type share. Other signs may tell types apart, as in A+ and A-."""
    return comparable(normalize("NFKC", label)).rstrip(".")


class SetNames:
    def __init__(self, deck: Deck | None, has_fields: bool, game_parts: Collection[str]) -> None:
        """`has_fields` is whether the game's own cards have fields, as those of a set do."""
        self.deck, self.has_fields = deck, has_fields
        self.known = {n: s for each in (deck.lineage if deck else ()) for n, s in each.sets.items()}
        self.has_own_cards = bool(deck and deck.fields) or not has_fields
        self.needs_own_cards = bool(deck and deck.cards) or not (deck or has_fields)
        self._reserved = (*_PARTS, *game_parts)
        self._by_label = {label_key(each.title): name for name, each in self.known.items()}
        self._by_label |= {label_key(name): name for name in self.known}

    def fields_of(self, name: str) -> Mapping[str, CardField] | None:
        """The fields that the deck gives a set. None for cards whose keys are the game's."""
        if name:
            return self.known[name].fields if name in self.known else {}
        if not self.has_fields:
            return None
        return self.deck.fields if self.deck else {}

    def find(self, label: str) -> str | None:
        """The deck's set that has this name or title, or much the same."""
        plain = self._plain(label)
        return self._by_label.get(label_key(label), plain if plain in self.known else None)

    def is_own(self, label: str) -> bool:
        """Whether a sheet's name or a type stands for the deck's own cards."""
        if not self.has_own_cards or label_key(label) in self._by_label:
            return False
        return label_key(label) == OWN or (not self.has_fields and role_of(label) == TEXT)

    def is_usable(self, name: str) -> bool:
        """Whether a set could be called just this."""
        rule = load_schema("deck")["$defs"]["setName"]
        fits = len(name) <= rule["maxLength"] and re.search(rule["pattern"], name)
        return bool(fits) and name == name.lower() and (name == OWN or name not in self._reserved)

    def assign(self, labels: Iterable[str]) -> dict[str, str]:
        """A set's name for each label. Labels that differ only in their signs stay apart."""
        names = {label: self._by_label.get(label_key(label), "") for label in labels}
        for label in [label for label, name in names.items() if not name]:
            plain = self._plain(label)
            choices = chain([plain], (f"{plain}-{number}" for number in count(2)))
            names[label] = next(name for name in choices if name not in names.values())
        return names

    def _plain(self, label: str) -> str:
        letters = normalize("NFKC", label).lower()
        words = "".join(each if category(each)[0] in "LMN" else " " for each in letters).split()
        name = "-".join(words)[:_LONGEST].rstrip("-") or "set"
        return f"more-{name}" if name in self._reserved else name
