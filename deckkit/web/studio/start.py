"""Routes for the first screen: the decks here, and the ways to make one."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from starlette.routing import Route

from deckkit.api.import_options import ReadOptions
from deckkit.api.workspace import deleting, new_decks, samples
from deckkit.api.workspace.dependent_decks import built_on
from deckkit.api.workspace.import_draft import ImportRequest, draft, make_deck
from deckkit.api.workspace.import_reading import reading
from deckkit.api.workspace.quick_cards import QuickCard
from deckkit.core.limits import MOST_TYPED_BYTES
from deckkit.web.asked import Asked, BadRequest, from_json
from deckkit.web.studio.cards import sides
from deckkit.web.studio.studio import Studio

_FIRST_CARDS = 4


def routes(studio: Studio) -> list[Route]:
    return [
        studio.api.get("decks", partial(_decks, studio)),
        studio.api.get("deck-summary", partial(_deck_summary, studio)),
        studio.api.get("starters", partial(_starters, studio)),
        studio.api.post("copy-template", partial(_copy, studio)),
        studio.api.post("start-expansion", partial(_expand, studio)),
        studio.api.get("built-on", partial(_built_on, studio)),
        studio.api.post("delete-deck", partial(_delete, studio)),
        studio.api.post("restore-deck", partial(_restore, studio)),
        studio.api.upload("import-reading", partial(_reading, studio), MOST_TYPED_BYTES),
        studio.api.upload("import", partial(_import, studio), MOST_TYPED_BYTES),
    ]


def _decks(studio: Studio, asked: Asked) -> dict[str, Any]:
    return {"folder": studio.folder.path.name, "decks": studio.folder.decks()}


def _deck_summary(studio: Studio, asked: Asked) -> dict[str, Any]:
    return _shown(studio, samples.own_summary(studio.folder, asked.get("deck", str)))


def _starters(studio: Studio, asked: Asked) -> dict[str, Any]:
    groups = {"starters": samples.starters(), "templates": samples.plain_templates()}
    return {
        key: [_shown(studio, samples.template_summary(each)) for each in group]
        for key, group in groups.items()
    }


def _shown(studio: Studio, summary: samples.Summary) -> dict[str, Any]:
    return {**summary._asdict(), "cards": _pictures(studio, summary.cards)}


def _pictures(studio: Studio, cards: Iterable[QuickCard]) -> list[dict[str, Any]]:
    return [{**sides(studio, card), "hasOwnBack": _has_own_back(card)} for card in cards]


def _has_own_back(card: QuickCard) -> bool:
    return any(field.side == "back" for field in card.card_set.fields.values())


def _copy(studio: Studio, asked: Asked) -> dict[str, str]:
    if not (template := asked.get("template", str)):
        raise BadRequest("it names no template")
    return {"deck": new_decks.copy_template(studio.folder, template, asked.get("title", str))}


def _expand(studio: Studio, asked: Asked) -> dict[str, str]:
    base, title = asked.get("base", str), asked.get("title", str)
    return {"deck": new_decks.start_expansion(studio.folder, base, title)}


def _built_on(studio: Studio, asked: Asked) -> list[str]:
    return built_on(studio.folder, asked.get("deck", str))


def _delete(studio: Studio, asked: Asked) -> dict[str, str]:
    return {"kept": deleting.delete_deck(studio.folder, asked.get("deck", str))}


def _restore(studio: Studio, asked: Asked) -> dict[str, str]:
    deleting.restore_deck(studio.folder, asked.get("kept", str), asked.get("deck", str))
    return {}


def _reading(studio: Studio, asked: Asked) -> dict[str, Any]:
    made = draft(studio.folder, _import_request(asked))
    cards = samples.sample_cards(made.deck, _FIRST_CARDS) if made.deck else ()
    return {**reading(studio.folder, made), "cards": _pictures(studio, cards)}


def _import(studio: Studio, asked: Asked) -> dict[str, str]:
    return {"deck": make_deck(studio.folder, _import_request(asked))}


def _import_request(asked: Asked) -> ImportRequest:
    """The body is the file or the pasted text, so the user's `choices` are JSON in the query."""
    choices = from_json(asked.get("choices", str, "{}").encode())
    # Row 0 means that there are no headings.
    row = choices.get("headingRow", int, -1)
    read = ReadOptions(
        column=choices.texts("columns", []),
        where=choices.texts("where", []),
        sheet=choices.get("sheet", str, "") or None,
        sets=choices.get("sets", str, "") or None,
        header=False if row == 0 else None,
        header_row=row if row > 0 else None,
        separator=choices.get("separator", str, "") or None,
        encoding=choices.get("encoding", str, "") or None,
        keep_repeats=choices.get("keepRepeats", bool, False),
        as_typed=choices.get("asTyped", bool, False),
    )
    return ImportRequest(
        content=asked.content,
        file_name=asked.get("name", str, ""),
        title=choices.get("title", str, ""),
        game=choices.get("game", str, ""),
        language=choices.get("language", str, ""),
        base=choices.get("base", str, ""),
        keeps_unfinished=choices.get("keepsUnfinished", bool, True),
        backs=choices.texts("backs", []) if choices.get("hasSides", bool, False) else None,
        read=read,
    )
