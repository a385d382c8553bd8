"""Each thing that an edition has to translate, with its translation so far."""

import re
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from deckkit.core.problems import Place
from deckkit.deck import labels
from deckkit.deck.model import Card, CardField, CardSet, Deck, EditionEntry
from deckkit.yamlfile.nodes import Table

RULES = "rulesheet"
TRANSLATED_KINDS = ("text", "list")
"""The kinds of field that hold words to translate."""
_LETTER = re.compile(r"[^\W\d_]")


class Wording(NamedTuple):
    key: str
    """A card's key; or the keys that lead to a setting, with dots between."""
    original: str
    translation: str = ""
    was: str = ""
    """The original's words when this was translated; empty if those are not known."""
    written_as: str = ""
    """The key of the translation in the edition. It differs if the original has moved its text."""

    @property
    def is_stale(self) -> bool:
        return bool(self.translation and self.was) and self.was != self.original


def is_up_to_date(card: Card, entry: EditionEntry) -> bool:
    """Whether an entry translates all of a card as it now is. It may wrongly say no."""
    return entry.was == card.texts and entry.card.texts.keys() == card.texts.keys()


def card_wordings(
    card: Card, fields: Mapping[str, CardField], entry: EditionEntry | None
) -> list[Wording]:
    """The wordings of one of the original's cards. Numbers, colours and pictures have none."""
    own, was = (entry.card.texts, entry.was) if entry else ({}, {})
    found = []
    for key, text in card.texts.items():
        if (fields and fields[key].kind not in TRANSLATED_KINDS) or not _LETTER.search(text):
            continue
        written_as = key
        if was.get(key) != text:
            written_as = next((other for other in was if was[other] == text), key)
            if written_as not in own and not fields and len(card.texts) == len(own) == 1:
                (written_as,) = own
        translation = own.get(written_as, "")
        found.append(Wording(key, text, translation, was.get(written_as, ""), written_as))
    return found


def unused_keys(
    card: Card, fields: Mapping[str, CardField], entry: EditionEntry, wordings: Sequence[Wording]
) -> list[str]:
    """The keys of an entry's words that translate nothing on its card."""
    used = {*card.texts, *(each.written_as for each in wordings)}
    unused = (key for key in entry.card.texts if key not in used)
    return [key for key in unused if key not in fields or fields[key].kind in TRANSLATED_KINDS]


def all_card_wordings(
    deck: Deck, only_doubtful: bool = False, with_all: bool = False
) -> Iterator[tuple[Card, EditionEntry | None, list[Wording]]]:
    """Each of the original's cards that this edition prints a translation of.

    `with_all` adds those that it leaves out or replaces.
    """
    assert deck.edition
    for card_set in deck.edition.original.all_sets:
        for card in card_set.cards:
            entry = deck.edition.entries.get(card.id)
            if only_doubtful and entry and is_up_to_date(card, entry):
                continue
            copies = entry.card.copies if entry and "copies" in entry.settings else card.copies
            if with_all or (copies and not (entry and entry.is_replaced)):
                yield card, entry, card_wordings(card, card_set.fields, entry)


def setting_wordings(deck: Deck) -> list[Wording]:
    """The wordings of the settings and labels that the original's author wrote."""
    assert deck.edition
    found = []
    for key, text in _authors_words(deck.edition.original):
        translation = setting_at(deck.edition.header, key)[0]
        found.append(Wording(key, text, translation, deck.edition.was.get(key, ""), key))
    return found


def label_wordings(deck: Deck) -> list[Wording]:
    """Our own labels, if we do not have them in the edition's language."""
    assert deck.edition
    if not labels.needs_translating(deck):
        return []
    original, own = deck.edition.original, deck.edition.header.table("labels")
    theirs = {key.removeprefix("labels.") for key, _ in _authors_words(original)}
    keys = (key for key in labels.printable(deck) if key not in theirs)
    return [Wording(f"labels.{key}", original.labels[key], own.get(key, "")) for key in keys]


def rules_wording(deck: Deck) -> Wording | None:
    """The rule sheet, with digests for its words. None if we have it in the edition's language."""
    assert deck.edition
    original = deck.edition.original
    is_ours = labels.bundled_rulesheet(deck.format, deck.language) and not original.base
    if RULES not in original.header and not (is_ours and labels.needs_translating(deck)):
        return None
    theirs, own = (
        sha256("\n".join(each.rulesheet.lines).strip().encode(errors="replace")).hexdigest()[:8]
        for each in (original, deck)
    )
    was = deck.edition.was.get(RULES, "")
    is_translated = RULES in deck.edition.header and own not in (theirs, was)
    return Wording(RULES, theirs, own if is_translated else "", was, RULES)


def setting_at(header: Table, dotted: str) -> tuple[str, Place]:
    """A setting's text, and where it is or else belongs."""
    *tables, last = dotted.split(".")
    for key in tables:
        header = header.table(key)
    text = header.get(last)
    return text.strip() if isinstance(text, str) else "", header.at(last)


def _authors_words(original: Deck) -> Iterator[tuple[str, str]]:
    header = original.header
    yield "title", original.title
    for key in original.format.top_level_labels:
        if key in header:
            yield key, original.labels[key]
    if "own_rules" in header:
        yield "own_rules", original.own_rules.strip()
    for key in header.table("labels"):
        if _LETTER.search(original.labels[key]):
            yield f"labels.{key}", original.labels[key]
    if not original.base and original.has_colours:
        labelled = labels.labelled_colours(original)
        for key, colour in original.colours.items():
            if key not in labelled:
                yield f"colours.{key}.name", colour.name
    inherited = {name for base in original.lineage[:-1] for name in base.sets}
    for card_set in original.all_sets:
        if card_set.name in inherited or (card_set.is_own and original.base):
            continue
        start = "" if card_set.is_own else f"sets.{card_set.name}."
        if start:
            yield f"{start}title", card_set.title
        # A face prints the name of a number, and of no other field.
        if card_set.front and not _prints_names(original, card_set):
            continue
        for key, field in card_set.fields.items():
            texts = (card.texts.get(key, "") for card in card_set.cards)
            if field.is_words and not any(map(_LETTER.search, texts)):
                yield f"{start}fields.{key}.title", field.title_for(key)


def _prints_names(deck: Deck, card_set: CardSet) -> bool:
    faces = [side.name for side in (card_set.front, card_set.back) if side]
    used = {
        name for face in faces if face in deck.theme.faces for name in deck.theme.names_used(face)
    }
    has_usual_back = not card_set.back and any(f.side == "back" for f in card_set.fields.values())
    return has_usual_back or not used.isdisjoint(("field_name", "heading_name"))
