"""A deck's `cards` list to Cards."""

from collections.abc import Collection

from deckkit.core.focus import Focus, bad_focus, read_focus
from deckkit.core.limits import MOST_CARDS
from deckkit.core.problems import DeckError, Diagnostic, Place, listed, nearest, quoted
from deckkit.deck.fields import flatten_lists
from deckkit.deck.format import DeckFormat, TextKey
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.deck.schemas import card_schema
from deckkit.yamlfile.nodes import Items, Table, plain_key

SWITCH_KEYS = ("rules", "fields", "meta", "source", "show_original", "replaced")
"""The keys under which a program may give True or False."""


_NO_GAME = DeckFormat("")
_OF_A_SET = {
    "back": "a set's cards share its back; for words of their own there, give a field {side: back}",
    "set": "move the card under that set's own cards",
    **{
        key: f"a set's cards share its {key}; for another, put this card in a set of its own"
        for key in ("front", "size", "shape")
    },
}


def read_cards(
    entries: Items, deck: Deck, card_set: CardSet, problems: list[Diagnostic], count: int = 0
) -> list[Card]:
    """The cards of one set, which are yet to be given ids. `count` are in the deck's other sets."""
    # A set's cards have their fields, and none of the game's own keys.
    format = deck.format if card_set.is_own else _NO_GAME
    schema, game_keys, fields = card_schema(format), format.text_keys, card_set.fields
    colours: Collection[str] = fields or deck.colours
    text_keys = (*colours, *format.card_text_keys)
    list_keys = tuple(key for key, field in fields.items() if field.kind == "list")
    known = dict.fromkeys([*colours, *schema.rule["properties"], "focus"])
    takes_focus = "focus" not in colours
    set_name = "" if card_set.is_own else card_set.name
    faulty_fields = {key.lower() for key in card_set.header.table("fields").rejected}
    cards = []
    for entry, place in zip(entries, entries.places, strict=True):
        if not isinstance(entry, Table):
            problems.append(_not_a_card(entry, place, colours, bool(fields)))
            continue
        if not known.keys() >= entry.keys():
            problems += entry.respell(lambda key: k if (k := plain_key(key)) in known else key)
            for key in [key for key in entry if key not in known]:
                if key.lower() in faulty_fields:
                    entry.reject(key)
                else:
                    problems.append(_unknown_key(entry, key, known, deck, card_set))
        if fields:
            flatten_lists(entry, fields)
        focus = _take_focus(entry, problems) if takes_focus and "focus" in entry else None
        problems += schema.check(schema.typed(entry), place, "this card")
        for game_key in game_keys:
            if isinstance(entry.get(game_key.name), Table):
                _lift_parts(entry, game_key)
        cards.append(_card(entry, text_keys, list_keys, set_name, focus))
        count += cards[-1].copies
        if count > MOST_CARDS:
            raise DeckError([*problems, _too_many(entry.at("copies"))])
    return cards


def _take_focus(entry: Table, problems: list[Diagnostic]) -> Focus | None:
    written = entry.pop("focus")
    if not (focus := read_focus(written)) and written:
        problems.append(bad_focus(entry.at("focus")))
    return focus


def _lift_parts(entry: Table, key: TextKey) -> None:
    """Put the parts that are written under a key on the card itself, in place of that key."""
    parts = entry.pop(key.name)
    for part in key.parts:
        if part in parts:
            entry.take(parts, part)
        else:
            entry.reject(part)


def _card(
    entry: Table,
    text_keys: tuple[str, ...],
    list_keys: tuple[str, ...],
    set_name: str,
    focus: Focus | None,
) -> Card:
    return Card(
        id=entry.get("id", ""),
        texts={key: entry[key].strip() for key in text_keys if key in entry},
        copies=entry.get("copies", 1),
        tags=words(entry, "tags"),
        facets=words(entry, "facet"),
        note=entry.get("note", ""),
        meta=entry.get("meta", {}),
        ignore=words(entry, "ignore"),
        place=entry.place,
        places=entry.places,
        rejected=entry.rejected,
        art=entry.get("art", "").strip(),
        list_keys=list_keys,
        set_name=set_name,
        focus=focus,
    )


def words(table: Table, key: str) -> tuple[str, ...]:
    if key not in table:
        return ()
    return tuple(dict.fromkeys(word.strip() for word, _ in table.several(key)))


def _too_many(place: Place) -> Diagnostic:
    message = f"here the deck passes the limit of {MOST_CARDS:,} cards, copies included"
    return place.error("over-limit", message, "split it into smaller decks")


def _not_a_card(
    entry: object, place: Place, colours: Collection[str], has_fields: bool
) -> Diagnostic:
    text = entry if isinstance(entry, str) and entry else "Its text"
    key, colon, rest = text.partition(":")
    name = "a field's name" if has_fields else "a colour key"
    message = f"a card needs {name}, a colon and a space"
    line, start = place.typed_line, place.column - 1
    if colon and key.lower() in colours and line.startswith(text, start):
        mended = f"{line[:start]}{key}: {line[start + len(key) + 1 :]}"
        problem = place.error("bad-value", message, f"write the line as:\n{mended}")
        # A second colon may be doubled by mistake, or belong to another key.
        return problem if ":" in rest else problem.mending(mended)
    if not (colon and key.isalpha()):
        key, rest = next(iter(colours), "red"), text
    if "[" in line[:start]:
        return place.error("bad-value", message, f"write it as {{{key}: {rest[:200]}}}")
    return place.error(
        "bad-value", message, f"write it as:\n{' ' * (start - 2)}- {key}: {rest[:200]}"
    )


def _set_with_field(deck: Deck, key: str) -> str | None:
    """The first set that declares a field. Those later in the file are not yet read."""
    for sets in (each.header.table("sets") for each in deck.lineage):
        for name in sets:
            if (
                isinstance(fields := sets.table(name).get("fields"), Table | Items)
                and key in fields
            ):
                return name
    return None


def _unknown_key(
    entry: Table, key: str, known: Collection[str], deck: Deck, card_set: CardSet
) -> Diagnostic:
    colours, own_fields = card_set.fields or deck.colours, bool(card_set.fields)
    owner = "deck" if card_set.is_own else "set"
    whole = next((own for own in deck.format.text_keys if key in own.parts), None)
    other_set = _set_with_field(deck, key)
    meant = whole.name if whole else None if other_set else nearest(key, known)
    if whole:
        hint = whole.parts_hint
    elif other_set:
        hint = f"it is a field of the set {other_set}: move the card there, or remove {key}"
        hint += f", or add it to this {owner}'s fields" if own_fields else ""
    elif not meant and key in _OF_A_SET and own_fields:
        hint = _OF_A_SET[key]
    elif meant:
        hint = f"did you mean {meant}?"
    else:
        setting = "fields" if own_fields else "colours"
        hint = (
            f"use {listed(colours)}, or add it to the {owner}'s {setting}; other data goes in meta"
        )
    is_setting = meant is not None and meant not in colours
    entry.reject(key)
    if meant:
        entry.rejected += (meant,)
    if is_setting or own_fields:
        message = f"{quoted(key)} is not a {'field' if own_fields else 'setting'} of a card"
        return entry.key_places[key].error("unknown-key", message, hint)
    message = f"{quoted(key)} is not one of this deck's colours"
    return entry.key_places[key].error("unknown-colour", message, hint)
