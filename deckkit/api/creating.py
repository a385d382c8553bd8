"""A new deck or expansion, with the schema that lets an editor complete and check it."""

import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from deckkit.core import bundled, placeholders
from deckkit.core.files import read_bytes, write_atomically
from deckkit.core.problems import Refusal, quoted, suggest
from deckkit.deck.colours import DEFAULT_KEYS
from deckkit.deck.editor_schema import for_editors
from deckkit.deck.ids import deck_id, deck_title
from deckkit.deck.labels import untranslated
from deckkit.deck.model import Deck
from deckkit.tabular.card_yaml import YamlWriter
from deckkit.yamlfile.document import read_document

_SKELETONS = bundled.TEMPLATES / "skeletons"


def start_deck(path: Path, game: str, title: str, base: Deck | None, force: bool) -> None:
    _check_free(path, force)
    if base and path.resolve() in [deck.path.resolve() for deck in base.lineage]:
        raise Refusal(f"{path} is the base deck", "give the expansion a file of its own")
    name = path.stem if path.stem != "deck" else title or "my-deck"
    own_id = deck_id(name)
    own_id += "-more" * bool(base and own_id in [deck.id for deck in base.lineage])
    values = {
        "file": _shell(path.name),
        "game": game,
        "id": YamlWriter().text(own_id),
        "title": YamlWriter().text(title or deck_title(name)),
    }
    if base:
        extends = _reference(base, path.parent)
        values |= {"base": _shell(extends), "extends": YamlWriter().text(extends)}
    skeleton = (_SKELETONS / f"{'expansion' if base else game}.yaml").read_text("utf-8")
    cards = "".join(_cards(game, base))
    _write(path, "deck", placeholders.fill(skeleton, values) + cards)


def start_theme(path: Path, name: str, force: bool) -> None:
    """A copy of a bundled theme, with the folder of fonts that it names."""
    themes = bundled.yaml_files(bundled.TEMPLATES / "themes")
    if name not in themes:
        raise Refusal(f"there is no bundled theme called {quoted(name)}", suggest(name, themes))
    _check_free(path, force)
    own = themes[name].with_suffix("")
    copies = {path.parent / name / file.name: file.read_bytes() for file in own.glob("*")}
    for copy, content in copies.items():
        _check_free(copy, force or (os.path.isfile(copy) and read_bytes(copy) == content))
    for copy, content in copies.items():
        write_atomically(copy, content)
    _write(path, "theme", themes[name].read_text("utf-8"))


def start_translation(deck: Deck, force: bool) -> dict[str, Path]:
    """Copies of our wording, beside the deck, by the setting that each is for."""
    keys, sheet = untranslated(deck)
    folder = Path() if deck.path.parent == bundled.DECKS else deck.path.parent
    files: dict[str, tuple[Path, bytes]] = {}
    if keys:
        lines = YamlWriter().settings({"labels": {key: deck.labels[key] for key in keys}})
        # Not .yaml, which would be taken for a deck.
        content = "".join(f"{line}\n" for line in lines).encode()
        files["labels"] = (folder / f"{deck.path.stem}-labels.txt", content)
    if sheet:
        files["rulesheet"] = (folder / f"{deck.path.stem}-rules.md", sheet.read_bytes())
    for path, _ in files.values():
        _check_free(path, force)
    for path, content in files.values():
        write_atomically(path, content)
    return {setting: path for setting, (path, _) in files.items()}


def _check_free(path: Path, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise Refusal(f"{path} already exists", "choose another name, or add --force to replace it")


def _write(path: Path, kind: str, text: str) -> None:
    schema = f".deckkit/{kind}.schema.json"
    write_atomically(path.parent / schema, json.dumps(for_editors(kind), indent=1).encode())
    write_atomically(
        path, f"# yaml-language-server: $schema={schema}\n{text}".encode(errors="replace")
    )


def _reference(base: Deck, folder: Path) -> str:
    if base.path.parent == bundled.DECKS:
        return base.id
    try:
        return Path(os.path.relpath(base.path.resolve(), folder.resolve())).as_posix()
    except ValueError:
        return base.path.resolve().as_posix()


def _cards(game: str, base: Deck | None) -> Iterator[str]:
    """An expansion starts with other words than a new base has, or they would all be repeats."""
    examples = read_document(_SKELETONS / "examples.yaml", "skeleton", 1)[0][game]
    colours = list(base.colours) if base else DEFAULT_KEYS
    texts = iter(examples.get("more" if base else "lists", ()))
    if base and base.fields:
        sample = {"text": "Your text", "colour": colours[0], "image": "picture.png"}
        wanted = {key: field for key, field in base.fields.items() if not field.optional}
        yield _card(
            {
                key: sample.get(f.kind) or [f"Item {n + 1}" for n in range(f.items or 3)]
                for key, f in (wanted or base.fields).items()
            }
        )
    elif "cards" in examples:
        yield "\n".join(map(_card, examples["cards"]))
    elif "go" in examples:
        goes = examples["more_go" if base else "go"]
        yield "\n".join(_card({key: next(texts) for key in colours} | {"go": go}) for go in goes)
    else:
        for number, text in zip(range(12 - 12 % len(colours)), texts, strict=False):
            yield _card({colours[number % len(colours)]: text})


def _card(texts: Mapping[str, Any]) -> str:
    return "  - " + "    ".join(f"{line}\n" for line in YamlWriter().settings(texts))


def _shell(name: str) -> str:
    return f'"{" ".join(name.split())}"' if len(name.split()) > 1 else name
