"""The edits that bring an edition's file up to date, mark it as checked, or translate it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from deckkit.deck.editions.entries import own_key
from deckkit.deck.editions.settings import ORIGINAL
from deckkit.deck.editions.wordings import (
    RULES,
    Wording,
    all_card_wordings,
    label_wordings,
    rules_wording,
    setting_wordings,
    unused_keys,
)
from deckkit.deck.model import Card, Deck, EditionEntry
from deckkit.yamlfile.editor import Edit, Insert, KeyPath, Put, Remove, YamlText

Reword = Callable[[str, Wording], Wording]
"""Given a card's id, or "" for a setting, and a wording, it gives the wording as it is to be."""

_AFTER_SETTINGS = (ORIGINAL, "cards", "sets")


def as_checked(wording: Wording) -> Wording:
    return wording._replace(was=wording.original)


def with_earlier_work(deck: Deck) -> Reword:
    """Gives a text the translation that it had on another card, before the original moved it."""
    assert deck.edition
    known = {
        was: entry.card.texts[key]
        for entry in (*deck.edition.orphans, *deck.edition.entries.values())
        for key, was in entry.was.items()
        if key in entry.card.texts and not entry.is_replaced
    }

    def reword(card_id: str, wording: Wording) -> Wording:
        is_wanted = card_id and (wording.is_stale or not wording.translation)
        if is_wanted and (earlier := known.get(wording.original)):
            return as_checked(wording._replace(translation=earlier))
        return wording

    return reword


def edits_for(deck: Deck, written: YamlText, reword: Reword, adds_places: bool) -> list[Edit]:
    """The edits that `reword` asks for. `adds_places` gives the untranslated empty places too."""
    assert deck.edition
    edits = list(_setting_edits(deck, written, reword, adds_places))
    new: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    for card, entry, before in all_card_wordings(deck):
        wordings = [reword(card.id, each) for each in before]
        if not (wordings and (adds_places or wordings != before)):
            continue
        data = _entry_data(deck, card, entry, wordings)
        if entry:
            edits += _entry_edits(deck, written, entry, data, before)
        else:
            new[card.set_name].append(data)
    for name, cards in new.items():
        count = len(written.value_at(_cards_path(name)) or ())
        edits.append(Insert((*_cards_path(name), count), cards))
    # An orphan that has words is someone's work, and is theirs to remove.
    empty = [entry for entry in deck.edition.orphans if adds_places and not entry.card.texts]
    return edits + [Remove(path_of(entry)) for entry in reversed(empty)]


def _setting_edits(deck: Deck, written: YamlText, reword: Reword, adds: bool) -> Iterator[Edit]:
    assert deck.edition
    authors = [*setting_wordings(deck), *filter(None, [rules_wording(deck)])]
    originals = []
    for before in (*authors, *label_wordings(deck)):
        if (wording := reword("", before)) == before and not adds:
            continue
        path = tuple(wording.key.split("."))
        is_missing = written.value_at(path) is None and wording.key != "title"
        if wording.key != RULES and (is_missing or wording.translation != before.translation):
            yield Put(path, wording.translation, _AFTER_SETTINGS)
        if before in authors and (was := _was(wording)) != deck.edition.was.get(wording.key):
            originals.append(Put((ORIGINAL, wording.key), was))
    if originals and written.value_at((ORIGINAL,)) is None:
        yield Put((ORIGINAL,), {put.path[1]: put.value for put in originals}, _AFTER_SETTINGS[1:])
    else:
        yield from originals


def _was(wording: Wording) -> str:
    """The original's words to record. A stale translation stays so until it is checked."""
    return wording.was if wording.is_stale else wording.original


def _entry_data(
    deck: Deck, card: Card, entry: EditionEntry | None, wordings: Sequence[Wording]
) -> dict[str, Any]:
    def as_written(texts: Mapping[str, str]) -> dict[str, Any]:
        lists = {key: texts[key].split("\n") for key in card.list_keys if texts.get(key)}
        return deck.format.as_written({**texts, **lists})

    was = {each.key: _was(each) for each in wordings}
    if entry:
        unused = unused_keys(card, deck.set_of(card).fields, entry, wordings)
        was |= {key: entry.was[key] for key in unused if key in entry.was}
    is_one_text = len(card.texts) == len(was) == 1
    return {
        "id": card.id,
        own_key(ORIGINAL, deck, deck.set_of(card)): was.popitem()[1]
        if is_one_text
        else as_written(was),
        **as_written({each.key: each.translation for each in wordings}),
    }


def _entry_edits(
    deck: Deck,
    written: YamlText,
    entry: EditionEntry,
    data: Mapping[str, Any],
    before: Sequence[Wording],
) -> Iterator[Edit]:
    path = path_of(entry)
    now, keys = written.value_at(path), list(data)
    for index, (key, value) in enumerate(data.items()):
        if now.get(key) != value:
            yield Put((*path, key), value, tuple(keys[index + 1 :]))
    moved = deck.format.as_written({each.written_as: "" for each in before if each.translation})
    for key, value in now.items():
        if key not in data and (key in moved or value == ""):
            yield Remove((*path, key))


def _cards_path(set_name: str) -> KeyPath:
    return ("sets", set_name, "cards") if set_name else ("cards",)


def path_of(entry: EditionEntry) -> KeyPath:
    return (*_cards_path(entry.card.set_name), entry.position)
