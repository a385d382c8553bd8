"""Which files a command's DECK arguments mean."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from deckkit.core import bundled
from deckkit.core.files import file_from, read_source
from deckkit.core.problems import DeckError, Place, Source, listed, nearest, quoted

_SUFFIXES = (".yaml", ".yml")
_DECK_KEY = re.compile(r"(game|cards) *:", re.IGNORECASE)
_THEME_KEY = re.compile(r"(palette|fonts|images|cmyk|symbols|faces|colou?rs) *:")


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
    if str(name) in shipped:
        return [shipped[str(name)]]
    raise DeckError([Place(Source(str(name))).error("no-such-deck", message, hint)])


def find_base(name: str, folder: Path, named_at: Place) -> Path:
    """What `extends` names: a file, by its path from `folder`, or a bundled deck."""
    path, shipped = file_from(folder, name), bundled.yaml_files(bundled.DECKS)
    own = [Path(f"{path}{suffix}") for suffix in _SUFFIXES]
    # A bundled id comes before a file that only shares its stem, which may be the expansion itself.
    for candidate in (path, shipped.get(name), *own):
        if candidate and os.path.isfile(candidate):
            return candidate
    near = nearest(
        name, [*(d.name for d in decks_in(folder) if str(d) != named_at.source.name), *shipped]
    )
    hint = f"give the base deck's path from this file's folder, or {listed(bundled.STARTERS)}"
    message = f"there is no base deck called {quoted(name)}"
    raise DeckError(
        [named_at.error("no-such-base", message, f"did you mean {near}?" if near else hint)]
    )


def decks_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
    named = (p for p in paths if p.suffix.lower() in _SUFFIXES and not p.name.startswith("."))
    return [path for path in named if not _is_theme(path)]


def _is_theme(path: Path) -> bool:
    """Whether a YAML file is a theme. Anything doubtful counts as a deck, and is reported."""
    try:
        lines = read_source(path).lines
    except DeckError:
        return False
    return not any(map(_DECK_KEY.match, lines)) and any(map(_THEME_KEY.match, lines))
