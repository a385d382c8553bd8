"""Which files a command's DECK arguments mean."""

import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path

from deckkit.core import bundled
from deckkit.core.decoding import Undecodable, decode
from deckkit.core.files import file_from, read_bytes, read_source, txt_hint
from deckkit.core.problems import DeckError, Place, Source, listed, nearest, quoted, shell_argument

MAIN_KEYS = ("format", "game", "id", "title", "cards", "extends", "sets", "translates")
_SUFFIXES = (".yaml", ".yml")
_DECK_KEY = re.compile(r"(game|cards|sets|translates) *:", re.IGNORECASE)
_THEME_KEY = re.compile(r"(palette|fonts|images|cmyk|symbols|faces|colou?rs) *:")
_ANSWERS_KEY = re.compile(r"(answers|cast) *:\s*(#|$)|cast *:", re.IGNORECASE)
# Zip files (xlsx, ods, docx) and Microsoft's older container (xls, doc).
_OFFICE_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def starters() -> list[Path]:
    return [bundled.DECKS / f"{name}.yaml" for name in bundled.STARTERS]


def decks_here() -> list[Path]:
    """The decks that a command with no DECK means: `deck.yaml`, and those in `decks/`."""
    own = [path for suffix in _SUFFIXES if os.path.exists(path := Path("deck" + suffix))]
    return own + decks_in(Path("decks"))


def likely_decks() -> list[Path]:
    """Other decks in this folder, with those to which Notepad has added `.txt`."""
    return decks_in(Path()) + sorted(Path().glob("*.y*ml.txt"))


def find_decks(name: str | os.PathLike[str]) -> Sequence[Path]:
    """The files that a name means: itself, the decks in a folder, or a bundled deck."""
    path, shipped = Path(name), bundled.yaml_files(bundled.DECKS)
    if os.path.isdir(path):
        if found := decks_in(path):
            return found
        message, hint = "this folder holds no decks", "a deck is a file whose name ends in .yaml"
    elif os.path.lexists(path):
        return [path]
    elif str(name) not in shipped:
        message = "there is no such file, folder or bundled deck"
        near = nearest(str(path), [*map(str, decks_in(path.parent)), *shipped])
        hint = f"did you mean {near}?" if near else f"name a .yaml file, or {listed(shipped)}"
        hint = txt_hint(path) or hint
    if str(name) in shipped:
        return [shipped[str(name)]]
    raise DeckError([Place(Source(str(name))).error("no-such-deck", message, hint)])


def find_base(name: str, folder: Path, named_at: Place, role: str = "base deck") -> Path:
    """What `extends` or `translates` names: a file, by its path from `folder`, or a bundled id."""
    path, shipped = file_from(folder, name), bundled.yaml_files(bundled.DECKS)
    own = [Path(f"{path}{suffix}") for suffix in _SUFFIXES]
    # A bundled id comes before a file that only shares its stem, which may be the expansion itself.
    for candidate in (path, shipped.get(name), *own):
        if candidate and os.path.isfile(candidate):
            return candidate
    near = nearest(
        name, [*(d.name for d in decks_in(folder) if str(d) != named_at.source.name), *shipped]
    )
    hint = f"give the {role}'s path from this file's folder, or {listed(bundled.STARTERS)}"
    message = f"there is no {role} called {quoted(name)}"
    raise DeckError(
        [named_at.error("no-such-base", message, f"did you mean {near}?" if near else hint)]
    )


def refuse_word_list(path: Path, games: Collection[str]) -> None:
    """Raises DeckError if a file that is named as a deck is a list or table of words."""
    content, is_named_yaml = read_bytes(path), bool(re.search(r"(?i)\.ya?ml\b", path.name))
    if content.startswith(_OFFICE_STARTS):
        kind = "a spreadsheet or document"
    elif is_named_yaml and _has_only(_ANSWERS_KEY, _as_text(content).splitlines()):
        hint = f"name the deck instead, and give it the line:\nanswers: {path.name}"
        message = "this file has a deck's answers, and is not a deck"
        raise DeckError([Place(Source(str(path))).error("not-a-deck", message, hint)])
    elif _is_word_list(_as_text(content), games, is_named_yaml):
        kind = "a list or other text"
    else:
        return
    stem = re.sub(r"(?i)\.ya?ml$", "", path.stem)
    out = path.parent / f"{stem}.yaml"
    if path.suffix.lower() == ".yaml":
        out = path.parent / f"{stem}-deck.yaml"
    command = f"deckkit import {shell_argument(path)} --game GAME --out {shell_argument(out)}"
    hint = f"to make a deck of it, run this, where GAME is {listed(games)}:\n{command}"
    message = f"this file is {kind}, not a deck"
    raise DeckError([Place(Source(str(path))).error("not-a-deck", message, hint)])


def _as_text(content: bytes) -> str:
    try:
        return decode(content).text
    except Undecodable:
        return content.decode("latin-1")


def _is_word_list(text: str, games: Collection[str], is_named_yaml: bool) -> bool:
    """Whether a text has none of a deck's signs. No single slip can remove them all."""
    if "\0" in text or text.startswith("%PDF-"):
        return False
    text = text.replace("\r", "\n")
    start = r"^[^\S\n]*"
    if re.match(r"""(?:\s|---|#.*\n|```.*\n)*\{""", text):
        # In JSON, flow style and RTF, a key need not start its line.
        start = r"\b"
    elif re.match(r"""\s*\[\s*["{\[]""", text):
        return True
    colon = r"""["']? *[:：][^\S\n]*["']?"""
    names = "|".join(map(re.escape, games))
    sure_signs = (
        rf"""(?i:format{colon}\d|game{colon}(?:{names}))["']? *(?:[,}}#\\]|$)"""
        rf"|(?:extends|translates){colon}\S|cards: *\n\s*- +\w+:"
    )
    if re.search(f"(?m){start}[\"']?(?:{sure_signs})", text):
        return False
    key = rf"""["']?({"|".join(MAIN_KEYS)}){colon}"""
    if len(set(re.findall(f"(?m){start}{key}", text))) >= 4:
        return False
    # A deck that is only begun, or a theme, is better told which settings it lacks.
    lines = re.findall(r"(?m)^[^\s#-].*", text)
    setting = re.compile(rf"(?i){key}|{_THEME_KEY.pattern}|\w+: [\[{{&]")
    settings = [line for line in lines if setting.match(line)]
    if is_named_yaml and settings and 2 * len(settings) >= len(lines):
        return False
    return bool(re.search(r"(?m)^ *[^\s#]", text))


def decks_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
    named = (p for p in paths if p.suffix.lower() in _SUFFIXES and not p.name.startswith("."))
    return [path for path in named if not _is_for_a_deck(path)]


def _is_for_a_deck(path: Path) -> bool:
    """Whether a YAML file is a theme or answers. If in doubt it is a deck, and is reported."""
    try:
        lines = read_source(path).lines
    except DeckError:
        return False
    return _has_only(_THEME_KEY, lines) or _has_only(_ANSWERS_KEY, lines)


def _has_only(key: re.Pattern[str], lines: Sequence[str]) -> bool:
    return not any(map(_DECK_KEY.match, lines)) and any(map(key.match, lines))
