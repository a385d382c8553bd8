"""Checking all the pictures on a deck's cards at once, on several cores."""

from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path

from deckkit.core.files import file_within
from deckkit.core.problems import DeckError, Diagnostic, Place
from deckkit.core.workers import map_in_threads
from deckkit.deck.model import Deck
from deckkit.layout.pictures.files import check_picture
from deckkit.text.emoji import is_emoji

_Named = tuple[str, Place, str]
"""A file's name, where it is written, and the id of its card."""


def has_card_pictures(deck: Deck) -> bool:
    return any(_card_pictures(deck))


def check_card_pictures(deck: Deck, sound: Collection[Path] = ()) -> list[Diagnostic]:
    """An error for each picture that cannot be printed. Those in `sound` are not looked at."""
    first_named: dict[tuple[str, str], _Named] = {}
    for named in _card_pictures(deck):
        first_named.setdefault((named[0], named[1].source.name), named)
    found = map_in_threads(partial(_errors, sound), list(first_named.values()))
    return [error for errors in found for error in errors]


def _card_pictures(deck: Deck) -> Iterator[_Named]:
    for card_set in deck.all_sets:
        keys = [key for key, field in card_set.fields.items() if field.kind == "image"]
        for card in card_set.cards:
            if (card.art or keys) and card.texts and card.copies:
                names = {key: card.texts.get(key) for key in keys} | {"art": card.art}
                yield from (
                    (name, card.places[key], card.id)
                    for key, name in names.items()
                    if name and not is_emoji(name)
                )


def _errors(sound: Collection[Path], named: _Named) -> list[Diagnostic]:
    name, place, card_id = named
    try:
        if (path := file_within(place.source.path.parent, name, place)) not in sound:
            check_picture(path, place, card_id)
    except DeckError as error:
        return error.problems
    return []
