"""Routes for a deck's house rules and rule sheet."""

from functools import partial
from typing import Any

from starlette.routing import Route

from deckkit.api.workspace import rule_writing
from deckkit.api.workspace.placed_problems import MOST_SHOWN, plain_problem
from deckkit.api.workspace.rule_pages import rule_pages, with_cards
from deckkit.api.workspace.setting_forms import setting_forms
from deckkit.deck.model import Deck
from deckkit.web.asked import Asked, BadRequest
from deckkit.web.studio.studio import Studio

_PAPERS = ("a4", "letter", "a5")


def routes(studio: Studio) -> list[Route]:
    jobs = {
        "settings": _settings,
        "beginnings": _beginnings,
        "pages": _pages,
        "blanks": _blanks,
        "icons": _icons,
        "cards": _cards,
    }
    return [studio.api.get(f"rules/{name}", partial(job, studio)) for name, job in jobs.items()]


def _whole_deck(studio: Studio, asked: Asked) -> Deck:
    deck = studio.deck(asked)
    deck.delay_check()
    whole = with_cards(deck.empty_deck(), deck.last_read(), deck.path)
    deck.delay_check()
    return whole


def _settings(studio: Studio, asked: Asked) -> dict[str, Any]:
    deck = studio.deck(asked)
    sheet = deck.editable.files().get("rules")
    return {
        **setting_forms(deck.empty_deck()),
        "sheetFile": sheet and not sheet.fault and studio.folder.name_of(sheet.path),
    }


def _beginnings(studio: Studio, asked: Asked) -> dict[str, Any]:
    return rule_writing.beginnings(studio.deck(asked).empty_deck())._asdict()


def _pages(studio: Studio, asked: Asked) -> dict[str, Any]:
    if (paper := asked.get("paper", str, "a4")) not in _PAPERS:
        raise BadRequest("there is no such paper")
    pages, problems, words = rule_pages(_whole_deck(studio, asked), paper)
    # The page asks for the pictures next.
    studio.deck(asked).delay_check()
    return {
        "pages": pages and [studio.picture(page) for page in pages],
        "words": words,
        "problems": [plain_problem(each, studio.folder.path) for each in problems[:MOST_SHOWN]],
    }


def _blanks(studio: Studio, asked: Asked) -> list[dict[str, str]]:
    return [blank._asdict() for blank in rule_writing.blanks(_whole_deck(studio, asked))]


def _icons(studio: Studio, asked: Asked) -> list[dict[str, Any]]:
    icons = rule_writing.icons(studio.deck(asked).empty_deck())
    return [{"name": name, "picture": studio.picture(frame)} for name, frame in icons.items()]


def _cards(studio: Studio, asked: Asked) -> dict[str, Any]:
    search, back = asked.get("search", str, "")[:200], asked.get("side", str, "") == "back"
    choices, found = rule_writing.card_choices(_whole_deck(studio, asked), search, back)
    cards = [
        {"address": address, "name": name, "picture": studio.picture(frame), "pin": pin}
        for address, name, frame, pin in choices
    ]
    return {"cards": cards, "found": found}
