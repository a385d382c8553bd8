"""Routes to read a deck's files, change them, and hear when they change or have been checked."""

from contextlib import suppress
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from deckkit.api.workspace import editable_deck as edits
from deckkit.api.workspace.editable_deck import Change, Clashed
from deckkit.api.workspace.examples_left import examples_left
from deckkit.api.workspace.outline import outline
from deckkit.api.workspace.placed_problems import placed_problems
from deckkit.api.workspace.uploads import KINDS, keep_upload
from deckkit.core.problems import DeckError, Refusal
from deckkit.web.asked import Asked, BadRequest
from deckkit.web.server import json_response
from deckkit.web.studio.open_decks import OpenDeck
from deckkit.web.studio.studio import Studio


def routes(studio: Studio) -> list[Route]:
    return [
        studio.api.get("deck", partial(_contents, studio)),
        studio.api.post("change", partial(_change, studio)),
        studio.api.post("undo", partial(_undo, studio)),
        studio.api.upload("upload", partial(_upload, studio)),
        Route("/api/news", partial(_news, studio)),
    ]


def _contents(studio: Studio, asked: Asked) -> dict[str, Any]:
    deck = studio.deck(asked)
    with deck.editable.lock:
        # A file may be saved between the two, and its version must be that of what is sent.
        while True:
            state, contents = _state(deck), deck.editable.contents()
            if state["versions"] == _versions(deck):
                return {**state, "contents": contents}


def _versions(deck: OpenDeck) -> dict[str, str]:
    files = deck.editable.files()
    return {role: "unreadable" if file.fault else file.version for role, file in files.items()}


def _state(deck: OpenDeck) -> dict[str, Any]:
    state: dict[str, Any] = {"versions": _versions(deck), "outline": None}
    with suppress(DeckError):
        state["outline"] = outline(deck.empty_deck())
    return state


def _change(studio: Studio, asked: Asked) -> object:
    deck = studio.deck(asked)
    deck.delay_check()
    changes = [_read_change(each) for each in asked.each("changes")]
    inherited = deck.inherited_theme() if any(each.file == "theme" for each in changes) else ""
    try:
        saved = deck.editable.change(changes, inherited)
    except Clashed as clash:
        return {"clash": clash.notice._asdict()}
    return {"step": saved.step, "yours": saved.versions, **_state(deck)}


def _read_change(asked: Asked) -> Change:
    if (file := asked.get("file", str)) not in ("deck", "theme", "rules"):
        raise BadRequest("there is no such file")
    lines = [
        edits.Lines(each.get("number", int), [each.get("text", str)])
        for each in asked.each("lines")
    ]
    text = asked.get("text", str) if file == "rules" else None
    return Change(file, asked.get("base", str, ""), [*map(_edit, asked.each("edits"))], lines, text)


def _edit(asked: Asked) -> edits.Edit:
    path = tuple(asked.get("path", list))
    if not path or not all(type(step) in (str, int) for step in path):
        raise BadRequest("a path is not keys and indexes")
    match asked.get("do", str):
        case "put":
            before = tuple(asked.texts("before", []))
            return edits.Put(path, asked.values.get("value", ""), before)
        case "remove":
            return edits.Remove(path)
        case "insert":
            return edits.Insert(path, asked.get("values", list))
        case "move":
            return edits.Move(path, asked.get("to", int))
        case "rename":
            return edits.Rename(path, asked.get("key", str))
    raise BadRequest("there is no such edit")


def _undo(studio: Studio, asked: Asked) -> dict[str, int]:
    deck = studio.deck(asked)
    deck.delay_check()
    return {"step": deck.editable.undo(asked.get("step", int))}


def _upload(studio: Studio, asked: Asked) -> dict[str, str]:
    deck = studio.deck(asked)
    if (kind := asked.get("kind", str)) not in KINDS:
        raise BadRequest("there is no such kind of file")
    # A theme's pictures must be in its own folder, which need not be the deck's.
    named_in = deck.editable.files().get(asked.get("for", str, "deck"))
    beside = named_in.path if named_in else deck.path
    return {"name": keep_upload(studio.folder, beside, kind, asked.get("name", str), asked.content)}


async def _news(studio: Studio, request: Request) -> Response:
    """Answers as soon as the deck's state is not the one that the page has `seen`."""
    asked = Asked(request.query_params)
    try:
        deck = await run_in_threadpool(studio.deck, asked)
    except Refusal as refusal:
        return json_response(studio.api.failure(refusal), 400)

    def state() -> str:
        return f"{deck.live.revision.number}-{deck.live.busy}"

    await studio.wait_while(lambda: state() == asked.get("seen", str, ""))
    return json_response({"state": state(), **await run_in_threadpool(_check, deck)})


def _check(deck: OpenDeck) -> dict[str, Any]:
    """The files' versions, and their problems if those are known yet."""
    with deck.editable.lock:
        news: dict[str, Any] = {"versions": _versions(deck), "problems": None}
        if revision := deck.current_revision():
            problems = revision.unreadable or []
            if revision.proof and revision.unreadable is None:
                problems = [*examples_left(revision.proof.deck), *revision.proof.problems]
            errors = sum(problem.severity == "error" for problem in problems)
            news["problems"] = placed_problems(deck.editable, problems)
            news["counts"] = {"errors": errors, "warnings": len(problems) - errors}
        return {**news, "notices": [notice._asdict() for notice in deck.editable.notices]}
