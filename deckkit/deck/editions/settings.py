"""An edition's settings: its own, laid over its original's."""

from collections.abc import Iterator
from dataclasses import replace

from deckkit.core.problems import Diagnostic, Place
from deckkit.deck.colours import colour_table
from deckkit.deck.expansions import is_same
from deckkit.deck.model import CardField, CardSet, Deck
from deckkit.yamlfile.nodes import Items, Table, copy_of

ORIGINAL = "original"
"""The key that holds the original's words, as they were when they were translated."""
_NOT_INHERITED = ("id", "source", "translates", "show_original", "answers")
_LONGEST_ID = 64


def usual_id(original: Deck, language: str) -> str:
    ending = f"-{language.lower()}"
    return original.id[: _LONGEST_ID - len(ending)] + ending


def drop_empty(table: Table) -> None:
    """What is yet to be translated is written as "", which is the same as leaving it out."""
    for key, value in list(table.items()):
        if isinstance(value, Table):
            drop_empty(value)
        if not (value.strip() if isinstance(value, str) else value):
            del table[key]


def merged_header(own: Table, original: Deck) -> Table:
    """Settings that can be read as any deck's. Each list of cards has one, which is empty."""
    header = copy_of(original.header)
    assert isinstance(header, Table)
    header.place = own.place
    for key in _NOT_INHERITED:
        header.pop(key, None)
        header.places.pop(key, None)
        header.key_places.pop(key, None)
    language = own.get("language")
    header.put("id", usual_id(original, str(language)), own.at("language"), own.at("language"))
    if isinstance(own.get("colours"), Table):
        header.put("colours", colour_table(header), own.at("colours"), own.at("colours"))
    _lay_over(header, own)
    sets = header.table("sets")
    tables = [sets.table(name) for name in sets]
    if original.cards or not original.sets:
        tables.append(header)
    for table in tables:
        place = own.key_places.get("cards", own.place)
        cards = Items(place)
        cards.put(Table(place), place)
        table.put("cards", cards, place, place)
    return header


def _lay_over(under: Table, over: Table, is_closed: bool = False) -> None:
    """Put the settings of `over` into `under`; with `is_closed`, only those that it has too."""
    for key, value in over.items():
        inner = under.get(key)
        if key == "fields" or (is_closed and inner is None):
            continue
        if isinstance(value, Table) and isinstance(inner, Table) and key != "back":
            _lay_over(inner, value, key in ("sets", "colours"))
        elif key != "sets":
            under.take(over, key)


def with_field_titles(deck: Deck, own: Table, problems: list[Diagnostic]) -> Deck:
    """An edition may give each field a title, and change nothing else of it."""

    def titled(fields: dict[str, CardField], table: Table) -> dict[str, CardField]:
        fields, written = dict(fields), table.table("fields")
        for key in written:
            title = written.table(key).get("title")
            if key.lower() in fields and isinstance(title, str):
                fields[key.lower()] = fields[key.lower()]._replace(title=" ".join(title.split()))
        if "fields" in table and (
            not written or any(set(written.table(k)) != {"title"} for k in written)
        ):
            hint = "an edition can only name them, as in:\nfields: {cost: {title: Coût}}"
            problems.append(_mismatch(table.at("fields"), "fields", hint))
        return fields

    tables = own.table("sets")
    sets = {
        name: replace(each, fields=titled(each.fields, tables.table(name)))
        for name, each in deck.sets.items()
    }
    return replace(deck, fields=titled(deck.fields, own), sets=sets)


def _mismatch(place: Place, what: str, hint: str = "") -> Diagnostic:
    message = f"an edition cannot change the {what} of its original"
    return place.error("base-mismatch", message, hint or f"remove {what}, which is inherited")


def check_settings(deck: Deck, own: Table, original: Deck) -> Iterator[Diagnostic]:
    """Errors for what would make it another game."""
    looks = [[(c.key, c.hex, c.symbol) for c in each.colours.values()] for each in (deck, original)]
    if "colours" in own and looks[0] != looks[1]:
        hint = "an edition can only name them, as in:\ncolours: {red: {name: Rouge}}"
        yield _mismatch(own.at("colours"), "colours", hint)
    for key in ("size", "die"):
        if key in own and not is_same(getattr(deck, key), getattr(original, key)):
            yield _mismatch(own.at(key), key)
    for name, card_set in deck.sets.items():
        yield from _check_set(card_set, own.table("sets").table(name), original.sets[name])
    if deck.id in _ids(original):
        message = f"the id {deck.id} is that of its original, whose files it would overwrite"
        hint = f"give it its own, such as {usual_id(original, deck.language)}"
        yield own.at("id").error("duplicate-id", message, hint)
    if "extends" in own and not _is_based_as(deck, original):
        message = f"{original.id} is no expansion, so its edition cannot extend a deck"
        hint = "remove extends"
        if original.base:
            message = f"an edition of {original.id} must extend an edition of {original.base.id}"
            hint = f"name one, or remove extends to keep the backs of {original.base.id}"
        yield own.at("extends").error("base-mismatch", message, hint)


def _check_set(card_set: CardSet, own: Table, first: CardSet) -> Iterator[Diagnostic]:
    for key in ("size", "shape", "colour"):
        if key in own and not is_same(getattr(card_set, key), getattr(first, key)):
            yield _mismatch(own.at(key), key)


def originals_of(deck: Deck) -> list[Deck]:
    """The deck, the one that it translates, and so on."""
    return [deck, *originals_of(deck.edition.original)] if deck.edition else [deck]


def _ids(original: Deck) -> set[str]:
    return {each.id for each in originals_of(original)}


def _is_based_as(deck: Deck, original: Deck) -> bool:
    if not (deck.base and original.base):
        return False
    return originals_of(deck.base)[-1].real_path == originals_of(original.base)[-1].real_path
