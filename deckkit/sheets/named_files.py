"""The file that an option such as `--stock` names: a bundled one, or the user's own."""

from pathlib import Path

from deckkit.core import bundled
from deckkit.core.problems import Refusal, quoted, suggest


def named_file(kind: str, name: str, folder: Path) -> Path:
    """The file of this name in a bundled folder, or else the YAML file whose path it is."""
    shipped = bundled.yaml_files(folder)
    path = shipped.get(name.lower(), Path(name))
    if path.suffix.lower() not in (".yaml", ".yml"):
        hint = f"{suggest(name, shipped)} (or give the path of your own .yaml file)"
        raise Refusal(f"there is no {kind} called {quoted(name)}", hint)
    return path
