"""What a page needs to translate an edition: each text, and the keys of its place in the file."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from deckkit.api import editions
from deckkit.api.import_translations import translation_edits
from deckkit.api.proof import Proof
from deckkit.api.workspace.editable_deck import EditableDeck
from deckkit.core.problems import Diagnostic, Source
from deckkit.deck.editions import changes, wordings
from deckkit.deck.editions.entries import REPLACED, own_key
from deckkit.deck.editions.settings import ORIGINAL
from deckkit.deck.editions.wordings import Wording
from deckkit.deck.model import Card, Deck, EditionEntry
from deckkit.tabular.grid import CellGrid
from deckkit.yamlfile.editor import Edit, KeyPath, YamlText


class OpenEdition(NamedTuple):
    deck: Deck
    written: YamlText


def open_edition(editable: EditableDeck, proof: Proof | None) -> OpenEdition:
    """The edition and its text. `proof` is the latest check, if that is still current."""
    deck = proof.deck if proof and proof.deck.edition else editions.read_edition(editable.path)
    return OpenEdition(deck, editable.files()["deck"].parsed() or editions.editable(editable.path))


def translation_form(deck: Deck, written: YamlText) -> dict[str, Any]:
    """The texts to translate, as plain data. The page has their translations, in the file."""
    assert deck.edition
    due = changes.edits_for(deck, written, lambda _, wording: wording, adds_places=True)
    # A card's lines can be changed by their keys only once they are as an update would leave them.
    waiting = {edit.path[: 4 if edit.path[0] == "sets" else 2] for edit in due}
    cards = [
        _card(deck, card, entry, found)
        for card, entry, found in wordings.all_card_wordings(deck, with_all=True)
        if found and entry and changes.path_of(entry) not in waiting
    ]
    settings = [_setting(each, keeps_original=True) for each in wordings.setting_wordings(deck)]
    settings += [_setting(each, keeps_original=False) for each in wordings.label_wordings(deck)]
    return {
        "isBehind": bool(due),
        "groups": [
            *cards,
            {"name": "Title and labels", "set": "", "path": None, "texts": settings},
        ],
        "orphans": [list(changes.path_of(entry)) for entry in deck.edition.orphans],
        "rules": rules.original if (rules := wordings.rules_wording(deck)) else "",
    }


def update_edits(deck: Deck, written: YamlText) -> list[dict[str, Any]]:
    return _plain(changes.edits_for(deck, written, changes.with_earlier_work(deck), True))


def sheet_edits(
    deck: Deck, written: YamlText, name: str, content: bytes
) -> tuple[list[dict[str, Any]], list[Diagnostic]]:
    """The edits that a translator's spreadsheet asks for, and the warnings about it."""
    grid = CellGrid(Source(name))
    return _plain(translation_edits(deck, written, grid, content)), grid.warnings()


def _plain(edits: Sequence[Edit]) -> list[dict[str, Any]]:
    """Edits as a page sends them, so that it can make them as one step to undo."""
    return [{"do": type(edit).__name__.lower(), **edit._asdict()} for edit in edits]


def _card(deck: Deck, card: Card, entry: EditionEntry, found: Sequence[Wording]) -> dict[str, Any]:
    path, card_set = changes.path_of(entry), deck.set_of(card)
    was: KeyPath = (*path, own_key(ORIGINAL, deck, card_set))
    parents = {part: (key.name,) for key in deck.format.text_keys for part in key.parts}
    texts = []
    for key, original, *_ in found:
        keys = (*parents.get(key, ()), key)
        if card_set.fields:
            title = card_set.fields[key].title_for(key)
        else:
            title = deck.colours[key].name if key in deck.colours else deck.labels.get(key, key)
        texts.append(
            {
                "title": title,
                "original": original,
                "path": (*path, *keys),
                "wasPath": was if len(card.texts) == 1 else (*was, *keys),
                "isList": key in card.list_keys,
            }
        )
    return {
        "name": f"{card_set.title}: {card.id}" if deck.sets else card.id,
        "set": card.set_name,
        "path": path,
        "replacedKey": own_key(REPLACED, deck, card_set),
        "texts": texts,
    }


def _setting(wording: Wording, keeps_original: bool) -> dict[str, Any]:
    path = wording.key.split(".")
    kinds = {"labels": "Label", "colours": "Colour", "sets": "Set", "fields": "Column"}
    kind = next((kinds[key] for key in reversed(path[:-1]) if key in kinds), path[0])
    return {
        "title": kind.replace("_", " ").capitalize(),
        "original": wording.original,
        "path": path,
        "wasPath": (ORIGINAL, wording.key) if keeps_original else None,
        "isList": False,
    }
