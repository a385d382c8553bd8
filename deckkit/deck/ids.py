"""Ids: those that are written, and those derived from a card's words or a deck's name."""

import re
from base64 import b32encode
from collections.abc import Mapping
from hashlib import sha256
from unicodedata import normalize

from deckkit.core.problems import Diagnostic
from deckkit.core.spelling import folded
from deckkit.deck.model import Card

_LONGEST_DECK_ID = 58


def deck_id(name: str) -> str:
    words = re.findall("[a-z0-9]+", folded(name).replace("'", ""))
    # A name in another script leaves no letters, and two such decks must still differ.
    spare = "deck-" + sha256(name.encode(errors="replace")).hexdigest()[:6]
    return "-".join(words)[:_LONGEST_DECK_ID].rstrip("-") or spare


def deck_title(name: str) -> str:
    words = re.sub("[-_]", " ", name).split()
    return " ".join(word[0].upper() + word[1:] for word in words) or "My Deck"


def fingerprint(texts: Mapping[str, str]) -> bytes:
    """A digest of a card's words.

    Printed cards and game logs hold ids made from this, so it can never change.
    """
    entries = (f"{key}\x1f{text}" for key, text in sorted(texts.items()))
    return sha256(normalize("NFC", "\x1e".join(entries)).encode()).digest()


def assign_ids(cards: list[Card]) -> list[Diagnostic]:
    problems = []
    # Case is ignored because players type ids, and file systems ignore it.
    taken: dict[str, Card] = {}
    for card in cards:
        if card.id and (first := taken.setdefault(card.id.upper(), card)) is not card:
            problems.append(
                card.places["id"].error(
                    "duplicate-id",
                    f"the id {card.id} is already used on line {first.places['id'].line}",
                    "give this card another id, or remove the line to have one made",
                )
            )
    # In order of fingerprint, so that moving cards about cannot swap their suffixes.
    unnamed = [(fingerprint(card.texts), card) for card in cards if not card.id]
    suffixes: dict[str, int] = {}
    unnamed.sort(key=lambda pair: pair[0])
    # Five bytes make eight letters, so one call serves for every card.
    letters = b32encode(b"".join([digest[:5] for digest, _ in unnamed])).decode()
    for index, (_, card) in enumerate(unnamed):
        card.id = stem = letters[8 * index : 8 * index + 6]
        while card.id in taken:
            suffixes[stem] = suffixes.get(stem, 1) + 1
            card.id = f"{stem}-{suffixes[stem]}"
        taken[card.id] = card
    return problems
