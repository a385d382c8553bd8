"""A new deck or expansion, with the schema that lets an editor complete and check it."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from deckkit import bundled, spelling, wording
from deckkit.deck.colours import DEFAULT_KEYS
from deckkit.deck.document import read_document
from deckkit.deck.model import Deck
from deckkit.deck.schema import load_schema
from deckkit.deck.schema_errors import types_of
from deckkit.files import write_atomically
from deckkit.problems import Refusal

_SKELETONS = bundled.TEMPLATES / "skeletons"
_SCHEMA = ".deckkit/deck.schema.json"


def start_deck(path: Path, game: str, title: str, base: Deck | None, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise Refusal(f"{path} already exists", "choose another name, or add --force to replace it")
    if base and path.resolve() in [deck.path.resolve() for deck in base.lineage]:
        raise Refusal(f"{path} is the base deck", "give the expansion a file of its own")
    name = path.stem if path.stem != "deck" else title or "my-deck"
    own_id = "-".join(re.findall("[a-z0-9]+", spelling.folded(name)))[:60] or "my-deck"
    own_id += "-more" * bool(base and own_id in [deck.id for deck in base.lineage])
    values = {
        "file": _shell(path.name),
        "game": game,
        "id": _scalar(own_id),
        "title": _scalar(title or re.sub("[-_ ]+", " ", name).strip().title() or "My Deck"),
    }
    if base:
        extends = _reference(base, path.parent)
        values |= {"base": _shell(extends), "extends": _scalar(extends)}
    skeleton = (_SKELETONS / f"{'expansion' if base else game}.yaml").read_text("utf-8")
    cards = "".join(_cards(game, list(base.colours) if base else DEFAULT_KEYS))
    text = f"# yaml-language-server: $schema={_SCHEMA}\n{wording.fill(skeleton, values)}{cards}"
    write_atomically(path.parent / _SCHEMA, json.dumps(_for_editors(), indent=1).encode())
    write_atomically(path, text.encode(errors="replace"))


def _reference(base: Deck, folder: Path) -> str:
    if base.path.parent == bundled.DECKS:
        return base.id
    try:
        return Path(os.path.relpath(base.path.resolve(), folder.resolve())).as_posix()
    except ValueError:
        return base.path.resolve().as_posix()


def _cards(game: str, colours: Sequence[str]) -> Iterator[str]:
    examples = read_document(_SKELETONS / "examples.yaml", "skeleton", 1)[0][game]
    texts = iter(examples["lists"])
    if "go" not in examples:
        for number, text in zip(range(12 - 12 % len(colours)), texts, strict=False):
            yield f"  - {colours[number % len(colours)]}: {text}\n"
    for number, go in enumerate(examples.get("go", ())):
        lines = "    ".join(f"{key}: {next(texts)}\n" for key in colours)
        yield "\n" * bool(number) + f"  - {lines}    go: {go}\n"


def _scalar(text: str) -> str:
    plain = re.fullmatch(r"[^\W\d_][\w ./-]*\w", text)
    return text if plain else json.dumps(text, ensure_ascii=False)


def _shell(name: str) -> str:
    return f'"{" ".join(name.split())}"' if len(name.split()) > 1 else name


def _for_editors() -> dict[str, Any]:
    """An editor reads `1984` as a number and `off` as no, and must not call them errors."""
    schema = deepcopy(load_schema("deck"))
    for key in DEFAULT_KEYS:
        text = {"$ref": "#/$defs/text", "description": f"This card's {key} text."}
        schema["$defs"]["card"]["properties"][key] = text

    def widen(rule: Any) -> None:
        if isinstance(rule, dict):
            if isinstance(rule.get("type"), str | list) and "string" in types_of(rule):
                rule["type"] = [*types_of(rule), "number", "boolean", "null"]
            if "off" in rule.get("enum", ()):
                rule["enum"] += [True, False] if "on" in rule["enum"] else [False]
        for inner in rule.values() if isinstance(rule, dict) else rule:
            if isinstance(inner, dict | list):
                widen(inner)

    widen(schema)
    return schema
