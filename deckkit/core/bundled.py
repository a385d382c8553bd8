"""Where the bundled schemas, templates and decks are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

SCHEMAS = _ROOT / "schemas"
TEMPLATES = _ROOT / "templates"
DECKS = _ROOT / "decks"
STARTERS = ("kitchen-table", "who-fits")


def yaml_files(folder: Path) -> dict[str, Path]:
    """A bundled folder's YAML files, by the name that users call them."""
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def holds(path: Path) -> bool:
    """Whether a file is one of those that come with deckkit."""
    return any(path.is_relative_to(folder) for folder in (_PACKAGE, TEMPLATES, DECKS))
