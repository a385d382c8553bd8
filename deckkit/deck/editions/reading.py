"""An edition's file and its original, to a Deck like any other."""

from collections.abc import Callable
from dataclasses import replace

from deckkit.core.problems import DeckError, Diagnostic, nearest
from deckkit.deck.editions import settings
from deckkit.deck.editions.entries import paired, read_entries
from deckkit.deck.editions.wordings import (
    TRANSLATED_KINDS,
    card_wordings,
    is_up_to_date,
    unused_keys,
)
from deckkit.deck.model import Card, CardField, Deck, Edition, EditionEntry
from deckkit.yamlfile.nodes import Items, Table, plain_key

_ATTRIBUTES = {"facet": "facets"}


def read_edition(
    own: Table, original: Deck, read_settings: Callable[[Table], Deck], problems: list[Diagnostic]
) -> Deck:
    """`read_settings` reads a header as that of a deck which is no edition."""
    _check_start(own, original, problems)
    lists = _take_cards(own, problems)
    was = own.table(settings.ORIGINAL)
    own.pop(settings.ORIGINAL, None)
    settings.drop_empty(own)
    deck = read_settings(settings.merged_header(own, original))
    problems = list(deck.reading_problems)
    deck = settings.with_field_titles(deck, own, problems)
    problems += settings.check_settings(deck, own, original)
    entries, orphans = paired(read_entries(lists, deck, problems), original)
    shows_original = deck.header.get("show_original", False)
    cards = (
        translated(card, card_set.fields, entries.get(card.id), shows_original)
        for card_set in original.all_sets
        for card in card_set.cards
    )
    words = {key: text for key, text in was.items() if isinstance(text, str)}
    return replace(
        deck.with_only(cards),
        chosen_from=None,
        edition=Edition(original, own, words, entries, orphans),
        reading_problems=tuple(problems),
    )


def one_translated(
    deck: Deck, set_name: str, written: Items, problems: list[Diagnostic]
) -> list[Card]:
    """The card that an entry would make in this edition; none if its original has no such card."""
    assert deck.edition
    original, shows_original = deck.edition.original, deck.header.get("show_original", False)
    entries = {e.card.id.upper(): e for e in read_entries({set_name: written}, deck, problems)}
    return [
        translated(card, original.set_of(card).fields, entries[card.id.upper()], shows_original)
        for card in original.all_cards
        if card.id.upper() in entries
    ]


def _check_start(own: Table, original: Deck, problems: list[Diagnostic]) -> None:
    """Raises DeckError for a fault that would make nonsense of all that follows."""
    faults = []
    game = str(own.get("game") or original.game).lower()
    if game != original.game and not nearest(game, [original.game]):
        message = f"this deck is for {game}, and its original, {original.id}, for {original.game}"
        hint = f"remove game, which is inherited; or translate a deck of {game}"
        faults.append(own.at("game").error("base-mismatch", message, hint))
    if not own.get("language"):
        message, hint = "an edition needs its language", "add a line such as:\nlanguage: fr"
        faults.append(own.at("translates").error("missing-key", message, hint))
    if faults:
        raise DeckError(problems + faults)


def _take_cards(own: Table, problems: list[Diagnostic]) -> dict[str, Items]:
    sets = own.table("sets")
    problems += sets.respell(str.lower)
    lists = {}
    for name, table in {"": own, **{name: sets.table(name) for name in sets}}.items():
        problems += table.respell(plain_key)
        if isinstance(cards := table.pop("cards", ""), Items):
            lists[name] = cards
        elif cards:
            hint = "start each card with a dash, as in:\ncards:\n  - id: A1"
            problems.append(table.at("cards").error("bad-value", "cards must be a list", hint))
    for name in sets:
        if sets[name] != "" and not isinstance(sets[name], Table):
            hint = f"put its translations under cards, as in:\n{name}:\n  cards:\n    - id: A1"
            problems.append(sets.at(name).error("bad-value", f"{name} is not a set", hint))
    return lists


def translated(
    card: Card, fields: dict[str, CardField], entry: EditionEntry | None, shows_original: bool
) -> Card:
    """The original's card as the edition has it. What is not translated keeps its words."""
    if not entry:
        return replace(card, originals=None)
    own, originals = entry.card, {}
    if entry.is_replaced:
        kept = [key for key in card.texts if fields and fields[key].kind not in TRANSLATED_KINDS]
        texts = {key: card.texts[key] for key in kept} | own.texts
        places = card.places | {key: own.places[key] for key in own.texts}
    elif is_up_to_date(card, entry) and not shows_original:
        texts, places = card.texts | own.texts, card.places | own.places
    else:
        texts, places = dict(card.texts), dict(card.places)
        wordings = card_wordings(card, fields, entry)
        for key, original, translation, _, written_as in wordings:
            if translation:
                texts[key], places[key] = translation, own.places[written_as]
                if shows_original and translation != original:
                    originals[key] = original
        if len(own.texts) > sum(bool(each.translation) for each in wordings):
            words = {key for each in wordings for key in (each.key, each.written_as)}
            for key in own.texts.keys() - words - {*unused_keys(card, fields, entry, wordings)}:
                texts[key], places[key] = own.texts[key], own.places[key]
    places["id"] = own.places["id"]
    # This is done for every card, and dataclasses.replace is slow.
    made = Card(
        card.id,
        texts,
        card.copies,
        card.tags,
        card.facets,
        card.note,
        card.meta,
        card.ignore,
        own.place,
        places,
        own.rejected,
        card.art,
        card.list_keys,
        card.set_name,
        card.focus,
        originals or None,
    )
    for key in entry.settings:
        name = _ATTRIBUTES.get(key, key)
        value = getattr(own, name)
        setattr(made, name, value + card.ignore if key == "ignore" else value)
        places[key] = own.places[key]
    return made
