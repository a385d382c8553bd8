"""Routes that say what could be added to a deck. The page adds it, so that it can be undone."""

from contextlib import suppress
from functools import partial
from typing import Any

from starlette.routing import Route

from deckkit.api.workspace import column_uses, new_sets
from deckkit.api.workspace.top_up import top_up
from deckkit.core.problems import DeckError
from deckkit.web.asked import Asked
from deckkit.web.studio.cards import sides
from deckkit.web.studio.studio import Studio


def routes(studio: Studio) -> list[Route]:
    return [
        studio.api.get("top-up", partial(_top_up, studio)),
        studio.api.get("set-kinds", partial(_set_kinds, studio)),
        studio.api.get("set-name", partial(_set_name, studio)),
        studio.api.get("set-limits", partial(_set_limits, studio)),
        studio.api.get("field-name", partial(_field_name, studio)),
        studio.api.post("column-uses", partial(_column_uses, studio)),
    ]


def _top_up(studio: Studio, asked: Asked) -> dict[str, Any]:
    found = top_up(studio.folder, studio.folder.name_of(studio.deck(asked).path))
    return {**found._asdict(), "offers": [offer._asdict() for offer in found.offers]}


def _set_kinds(studio: Studio, asked: Asked) -> list[dict[str, Any]]:
    """Each with its card, as this deck's theme would draw it."""
    opened = studio.deck(asked)
    deck, kinds = opened.empty_deck(), []
    for kind in new_sets.set_kinds(deck):
        name = kind.kind if kind.base_title else new_sets.free_set_name(deck, kind.kind, ())
        written = kind.written if kind.base_title else {"title": deck.title, **kind.written}
        settings, picture = {**opened.editable.settings(), "sets": {name: written}}, None
        with suppress(DeckError):
            drawn = opened.quick.draw(settings, name, 0, written["cards"][0], None)
            picture = sides(studio, drawn)["front"]
        kinds.append({**kind._asdict(), "picture": picture})
    return kinds


def _set_name(studio: Studio, asked: Asked) -> dict[str, str]:
    opened = studio.deck(asked)
    deck, sets = opened.empty_deck(), opened.editable.settings().get("sets")
    written = sets if isinstance(sets, dict) else ()
    return {"name": new_sets.free_set_name(deck, asked.get("title", str), written)}


def _set_limits(studio: Studio, asked: Asked) -> dict[str, Any]:
    deck = studio.deck(asked).empty_deck()
    return {"sizes": new_sets.named_sizes(), "baseSets": list(new_sets.base_sets(deck))}


def _field_name(studio: Studio, asked: Asked) -> dict[str, bool]:
    deck = studio.deck(asked).empty_deck()
    return {"free": new_sets.is_free_for_a_field(deck, asked.get("key", str))}


def _column_uses(studio: Studio, asked: Asked) -> dict[str, Any]:
    """What a change to the columns of some `sets` would touch."""
    opened = studio.deck(asked)
    name, sets = studio.folder.name_of(opened.path), asked.texts("sets")
    return {
        "faces": column_uses.faces_by_set(opened.empty_deck()),
        "expansions": column_uses.expansions_with(studio.folder, name, sets),
    }
