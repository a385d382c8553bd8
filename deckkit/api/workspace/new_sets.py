"""The kinds of set that can be added to a deck, and the names that a set or a field may have."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from deckkit import games
from deckkit.api.creating import example_card
from deckkit.api.workspace.folder import numbered
from deckkit.api.workspace.samples import plain_templates, template_deck
from deckkit.core.units import CARD_SIZES, MM
from deckkit.deck.fields import is_reserved
from deckkit.deck.model import CardSet, Deck
from deckkit.tabular.own_fields import fields_setting
from deckkit.tabular.set_names import OWN, SetNames


class SetKind(NamedTuple):
    kind: str
    """A template's name, or that of one of the base's sets."""
    written: dict[str, Any]
    """The set as it would be written, with one card."""
    base_title: str = ""
    """What the base calls it, if it is one of the base's. Then it must keep its name."""


def set_kinds(deck: Deck) -> list[SetKind]:
    """The sets of the deck's base that it does not add to yet, and then each template's first."""
    kinds = [
        SetKind(name, {"cards": [example_card(each, deck)]}, each.title)
        for name, each in base_sets(deck).items()
        if name not in deck.sets
    ]
    for template in plain_templates():
        kinds.append(
            SetKind(template.name, _written_like(template_deck(template).all_sets[0], deck))
        )
    return kinds


def base_sets(deck: Deck) -> dict[str, CardSet]:
    return {name: each for base in deck.lineage[:-1] for name, each in base.sets.items()}


def free_set_name(deck: Deck, title: str, written: Collection[str]) -> str:
    """A name for a new set. `written` are those in the file, even of sets too faulty to read."""
    (name,) = SetNames(None, True, games.find(deck.game).parts).assign([title]).values()
    # A set would be drawn with any face that has its name.
    taken = {OWN, *base_sets(deck), *map(str.lower, written), *deck.theme.faces}
    return next(each for each in numbered(name) if each not in taken)


def is_free_for_a_field(deck: Deck, key: str) -> bool:
    return not is_reserved(key, deck.format)


def named_sizes() -> Mapping[str, list[float]]:
    """The card sizes that have names, in mm."""
    return {name: [round(side / MM, 2) for side in size] for name, size in CARD_SIZES.items()}


def _written_like(model: CardSet, deck: Deck) -> dict[str, Any]:
    card: dict[str, Any] = model.cards[0].fields
    card |= {k: next(iter(deck.colours)) for k in card if model.fields[k].kind == "colour"}
    looks = {key: model.header[key] for key in ("size", "shape", "front") if key in model.header}
    return {**looks, "fields": fields_setting(model.fields), "cards": [card]}
