"""An edition's cards as they are written, each paired with the card that it translates."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from deckkit.core.problems import Diagnostic
from deckkit.deck.cards import read_cards
from deckkit.deck.editions.settings import ORIGINAL
from deckkit.deck.format import CARD_SETTINGS
from deckkit.deck.ids import assign_ids
from deckkit.deck.model import CardSet, Deck, EditionEntry
from deckkit.yamlfile.nodes import Items, Table
from deckkit.yamlfile.schema import Schema

REPLACED = "replaced"
_SETTINGS = frozenset({*CARD_SETTINGS, "focus"} - {"id"})
_SWITCH = Schema({"type": "object", "properties": {REPLACED: {"type": "boolean"}}})


def own_key(name: str, deck: Deck, card_set: CardSet) -> str:
    """How one of an edition's own keys is spelt on these cards. A field may have taken the word."""
    return f"{name}_words" if name in (card_set.fields or deck.colours) else name


def read_entries(
    lists: Mapping[str, Items], deck: Deck, problems: list[Diagnostic]
) -> list[EditionEntry]:
    """`lists` are by the name of their set, which is empty for the deck's own cards."""
    entries = [entry for name in lists for entry in _read_list(name, lists[name], deck, problems)]
    for entry in entries:
        if not entry.card.id and "id" not in entry.card.rejected:
            hint = "give it the id of the card that it translates; new --update adds every card"
            hint += ".\nA card of your own takes another's place, with replaced: yes"
            problems.append(entry.card.place.error("missing-key", "this card has no id", hint))
    entries = [entry for entry in entries if entry.card.id]
    problems += assign_ids([entry.card for entry in entries])
    return entries


def _read_list(
    name: str, written: Items, deck: Deck, problems: list[Diagnostic]
) -> Iterator[EditionEntry]:
    card_set = deck.sets.get(name, deck.own_set)
    is_gone = bool(name) and name not in deck.sets
    known = {*(card_set.fields or deck.colours), "id", *_SETTINGS}
    original, replaced = (own_key(key, deck, card_set) for key in (ORIGINAL, REPLACED))
    with_parts = [key.name for key in deck.format.text_keys if card_set.is_own]
    known.update(with_parts)
    taken = []
    for position, table in enumerate(written):
        if not isinstance(table, Table):
            continue
        was = _texts(table.pop(original, ""), with_parts)
        places_for_words = [key for key in table if key in (card_set.fields or deck.colours)]
        if "" in was and len(places_for_words) == 1 and not table[places_for_words[0]]:
            was = {places_for_words[0]: was[""]}
        is_replaced = replaced in table and _switch(table, replaced, problems)
        # These would be faults on any other card: half of a text in parts, or a field that is gone.
        aside: dict[str, str] = {}
        for key, value in list(table.items()):
            if key in with_parts and isinstance(value, Table):
                table.places.update(value.places)
                aside |= _texts(table.pop(key), ())
            elif key not in known and (is_gone or key in was):
                aside |= _texts({key: table.pop(key)}, ())
            elif not value:
                del table[key]
        taken.append((position, table, was, is_replaced, aside))
    cards = read_cards(written, deck, card_set, problems)
    for card, (position, table, was, is_replaced, aside) in zip(cards, taken, strict=True):
        card.texts.update(aside)
        card.set_name = name
        if "" in was:
            was = {next(iter(card.texts), ""): was[""]}
        settings = (*_SETTINGS.intersection(table), *(["focus"] if card.focus else []))
        yield EditionEntry(card, position, was, is_replaced, settings)


def _switch(table: Table, key: str, problems: list[Diagnostic]) -> bool:
    alone = Table(table.place)
    alone.put(REPLACED, table.pop(key), table.key_places[key], table.at(key))
    problems += _SWITCH.check(_SWITCH.typed(alone), table.place, "this card")
    return bool(alone.get(REPLACED))


def _texts(written: Any, with_parts: Sequence[str]) -> dict[str, str]:
    """Texts by key, as a Card has them. A text on its own has the key ""."""
    texts: dict[str, str] = {}
    by_key = written if isinstance(written, dict) else {"": written}
    for key, value in by_key.items():
        if key in with_parts and isinstance(value, dict):
            texts |= _texts(value, ())
            continue
        lines = value if isinstance(value, list) else [value]
        if text := "\n".join(map(str, lines)).strip():
            texts[key] = text
    return texts


def paired(
    entries: Sequence[EditionEntry], original: Deck
) -> tuple[dict[str, EditionEntry], tuple[EditionEntry, ...]]:
    """The entry for each card that has one, by the card's id; and the entries left over."""
    by_id = {entry.card.id.upper(): entry for entry in entries}
    cards = original.all_cards
    found = {card.id: entry for card in cards if (entry := by_id.pop(card.id.upper(), None))}
    # An id that is made from a card's words changes with them, so such a card is followed by those.
    lost = [entry for entry in by_id.values() if entry.was]
    if lost and (free := [c for c in cards if c.id not in found and "id" not in c.places]):
        from deckkit.deck.comparison import partners

        before = [replace(entry.card, texts=dict(entry.was), places={}) for entry in lost]
        for now, was in partners(before, free, original.language).items():
            found[free[now].id] = by_id.pop(lost[was].card.id.upper())
    return found, tuple(by_id.values())
