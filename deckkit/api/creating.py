"""A new deck or expansion, with the schema that lets an editor complete and check it."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent
from typing import Any

from deckkit import games
from deckkit.api import editions
from deckkit.api.checking import read
from deckkit.api.options import OptionError
from deckkit.api.templates import Template, find_template
from deckkit.core import bundled, placeholders
from deckkit.core.files import read_bytes, write_atomically
from deckkit.core.problems import Refusal, quoted, shell_argument, suggest
from deckkit.deck.editions.settings import originals_of, usual_id
from deckkit.deck.editor_schema import for_editors
from deckkit.deck.ids import deck_id, deck_title
from deckkit.deck.labels import optional_labels, untranslated
from deckkit.deck.model import CardSet, Deck
from deckkit.yamlfile.writer import YamlWriter


@dataclass(frozen=True, kw_only=True)
class NewOptions:
    """Each is named as its flag. An empty text is an option that was not given."""

    file: str = ""
    game: str = ""
    extends: str = ""
    template: str = ""
    """The flag --from."""
    title: str = ""
    theme: str = ""
    translate: str = ""
    edition: str = ""
    language: str = ""
    update: bool = False
    force: bool = False
    files_folder: str = ""
    """No flag: another name for the folder of a template's pictures, theme and rules."""


def create(options: NewOptions) -> dict[str, Path]:
    """Write what the options ask for. Returns the files: deck, theme, or labels and rulesheet."""
    is_for_a_deck = options.game or options.extends or options.title or options.template
    if options.language:
        raise OptionError(
            "--language", "it is for --edition; any other deck has language in its file"
        )
    if options.translate:
        if is_for_a_deck or options.file or options.theme:
            message = "it writes its files beside the deck, and takes nothing else but --force"
            raise OptionError("--translate", message)
        return _start_translation(read(options.translate), options.force)
    path = _yaml_path(options.file or ("my-theme" if options.theme else "deck"))
    if options.theme:
        if is_for_a_deck:
            message = "it writes a theme, not a deck; to use a theme, add theme: NAME to the deck"
            raise OptionError("--theme", message)
        _start_theme(path, options.theme.lower(), options.force)
        return {"theme": path}
    if options.template:
        if options.extends:
            raise OptionError("--from", "an expansion starts from its base, so leave this out")
        template = find_template(options.template, options.game)
        _copy_template(path, template, options)
        return {"deck": path}
    base = read(options.extends) if options.extends else None
    _start_deck(path, _game(options, path, base), options.title.strip(), base, options.force)
    return {"deck": path}


def create_edition(options: NewOptions) -> tuple[Path, editions.EditionState]:
    """Start the edition that the options ask for, or update it."""
    option = "--update" if options.update else "--edition"
    if options.game or options.template or options.theme or options.translate:
        raise OptionError(option, "an edition takes its game and look from its original")
    if options.update:
        if not options.file or options.title or options.extends:
            raise OptionError(option, "name the edition's file, and make other changes in that")
        _check_is_edition(path := _yaml_path(options.file), options)
        return path, editions.update_edition(path)
    if not options.language:
        raise OptionError("--language", "an edition needs its language, as in: --language fr")
    original = read(options.edition)
    path = _yaml_path(options.file or usual_id(original, options.language))
    if os.path.lexists(path) and not options.force:
        hint = (
            "add --update to bring in new cards and keep its translations, or choose another name"
        )
        raise Refusal(f"{path} already exists", hint)
    base = read(options.extends) if options.extends else None
    return path, editions.start_edition(
        path, original, options.language, options.title.strip(), base
    )


def _check_is_edition(path: Path, options: NewOptions) -> None:
    """An update may repeat the options that started the edition, and cannot change them."""
    if not (options.edition or options.language):
        return
    deck = editions.read_edition(path)
    original = originals_of(deck)[1]
    if options.edition and read(options.edition).real_path != original.real_path:
        raise OptionError("--edition", f"{path} is an edition of {original.id}")
    if options.language and options.language.lower() != deck.language.lower():
        raise OptionError("--language", f"{path} is in {deck.language}")


def _yaml_path(file: str) -> Path:
    return Path(file if file.lower().endswith((".yaml", ".yml")) else f"{file}.yaml")


def _game(options: NewOptions, path: Path, base: Deck | None) -> str:
    if base and options.game and options.game != base.game:
        raise OptionError("--game", f"{base.id} is for {base.game}")
    if base:
        return base.game
    # A file that is named after a game can only be meant for that game.
    return options.game or (path.stem if path.stem in games.formats() else games.DEFAULT.name)


def _start_deck(path: Path, game: str, title: str, base: Deck | None, force: bool) -> None:
    _check_free(path, force)
    if base and path.resolve() in [deck.path.resolve() for deck in base.lineage]:
        raise Refusal(f"{path} is the base deck", "give the expansion a file of its own")
    name = _name(path, title)
    own_id = deck_id(name)
    if base and own_id in [deck.id for deck in base.lineage]:
        own_id += "-more"
    values = {
        "file": shell_argument(path.name),
        "game": game,
        "id": YamlWriter().text(own_id),
        "title": YamlWriter().text(title or deck_title(name)),
    }
    if base:
        extends = editions.reference(base, path.parent)
        values |= {"base": shell_argument(extends), "extends": YamlWriter().text(extends)}
    writing, own = games.writing(game), games.find(game).format.data_file("new-deck.yaml")
    heading = bundled.TEMPLATES / "new-expansion.yaml" if base else own
    assert heading, "a game that has Writing has a new-deck.yaml"
    text = placeholders.fill(heading.read_text("utf-8"), values)
    if base and base.sets and not any(deck.cards for deck in base.lineage):
        text = text.removesuffix("cards:\n") + _set_lines(base)
    else:
        cards = writing.example_cards(base)
        text += _card_lines([example_card(base.own_set, base)] if base and base.fields else cards)
    _write(path, "deck", text)


def example_card(card_set: CardSet, deck: Deck) -> dict[str, Any]:
    """A card to start with, for a set that has fields."""
    (card,) = games.writing(games.WITH_OWN_FIELDS.name).example_cards(deck.narrowed_to(card_set))
    return {key: 1 if card_set.fields[key].kind == "number" else card[key] for key in card}


def _set_lines(base: Deck) -> str:
    """A card for each of the base's sets of cards; or of tokens, if it has nothing else."""
    sets = [each for each in base.sets.values() if not each.is_token] or [*base.sets.values()]
    lines = ["sets:\n"]
    for each in sets:
        cards = indent(_card_lines([example_card(each, base)]), "    ")
        lines.append(f"  {YamlWriter().text(each.name)}:\n    cards:\n{cards}")
    return "".join(lines)


def _name(path: Path, title: str) -> str:
    return path.stem if path.stem != "deck" else title or "my-deck"


def _copy_template(path: Path, template: Template, options: NewOptions) -> None:
    title, force, folder = options.title.strip(), options.force, options.files_folder
    _check_free(path, force)
    name = _name(path, title)
    own_id = deck_id(name)
    # Under a bundled deck's id, its prints and logs would be taken for that deck's.
    own_id = f"my-{own_id}" if own_id in bundled.yaml_files(bundled.DECKS) else own_id
    if not title and not template.is_whole_game:
        title = deck_title(name)
    quote = YamlWriter().text
    text = template.text(shell_argument(path.name), quote(own_id), title and quote(title), folder)
    _copy_beside(path, template.files, force, folder)
    _write(path, "deck", text)


def _copy_beside(path: Path, files: Iterable[Path], force: bool, folder: str = "") -> None:
    """Copy bundled files into `folder`, or one named as theirs. All are written, or none."""
    copies = {
        path.parent / (folder or each.parent.name) / each.name: each.read_bytes() for each in files
    }
    for copy, content in copies.items():
        _check_free(copy, force or (os.path.isfile(copy) and read_bytes(copy) == content))
    for copy, content in copies.items():
        write_atomically(copy, content)


def _start_theme(path: Path, name: str, force: bool) -> None:
    """Write a copy of a bundled theme, with the folder of fonts that it names."""
    themes = bundled.yaml_files(bundled.TEMPLATES / "themes")
    if name not in themes:
        raise Refusal(f"there is no bundled theme called {quoted(name)}", suggest(name, themes))
    _check_free(path, force)
    _copy_beside(path, themes[name].with_suffix("").glob("*"), force)
    _write(path, "theme", themes[name].read_text("utf-8"))


def _start_translation(deck: Deck, force: bool) -> dict[str, Path]:
    """Copy the bundled wording out beside the deck. Returns each file, by its setting."""
    keys, sheet = untranslated(deck)
    keys += [key for key in optional_labels(deck.format) if not deck.label_place(key)]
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


def _card_lines(cards: Sequence[Mapping[str, Any]]) -> str:
    """Cards as they go under `cards:`. Those of several lines have blank lines between."""
    written = ["\n    ".join(YamlWriter().settings(card)) for card in cards]
    between = "\n" if any(len(card) > 1 for card in cards) else ""
    return between.join(f"  - {card}\n" for card in written)
