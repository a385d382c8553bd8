"""Small decks, written as users write them."""

import json
import shutil
from pathlib import Path

import yaml

import deckkit
from deckkit.api.checking import drawer_of
from deckkit.core import bundled
from deckkit.core.progress import quietly
from deckkit.layout.context import LayoutOptions
from deckkit.layout.kit import lay_out

COLOURS = ("red", "blue", "green", "yellow")


def write(text, name="deck.yaml"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def deck(cards, game="traits", header="", name="deck.yaml", id="test", title="Test"):
    """`cards` is YAML, or a list of mappings. Without `header`, cards start on line 6."""
    if not isinstance(cards, str):
        cards = "".join(f"  - {json.dumps(card, ensure_ascii=False)}\n" for card in cards)
    header += "\n" if header and not header.endswith("\n") else ""
    return write(
        f"format: 1\ngame: {game}\nid: {id}\ntitle: {title}\n{header}cards:\n{cards}", name
    )


def traits(count=4, header="", **naming):
    cards = [{COLOURS[n % 4]: f"Trait {n:03}", "id": f"C{n:03}"} for n in range(count)]
    return deck(cards, "traits", header, **naming)


def topics(count=1, header="", colours=COLOURS, **naming):
    cards = [
        {key: f"About {key} {n:03}" for key in (*colours, "go")} | {"id": f"C{n:03}"}
        for n in range(count)
    ]
    return deck(cards, "topics", header, **naming)


def few_cards_of(name, file="", **settings):
    """A copy of a bundled deck with nine of its cards, evenly spaced. None removes a setting."""
    data = yaml.load((bundled.DECKS / f"{name}.yaml").read_text("utf-8"), yaml.CBaseLoader)
    cards = [data["cards"][index * len(data["cards"]) // 9] for index in range(9)]
    data |= {"answers": None, "cards": cards, **settings}
    if "theme" not in settings:
        shutil.copytree(bundled.DECKS / f"{name}-files", f"{name}-files", dirs_exist_ok=True)
    kept = {key: value for key, value in data.items() if value is not None}
    return write(yaml.safe_dump(kept, sort_keys=False), file or f"few-{name}.yaml")


def errors(path):
    return [problem for problem in deckkit.validate(path) if problem.severity == "error"]


def codes(path):
    return [problem.code for problem in deckkit.validate(path)]


def only(path, code):
    (problem,) = [problem for problem in deckkit.validate(path) if problem.code == code]
    return problem


def layout_problems(loaded, **options):
    """What is said of a deck that has been read, once it is laid out with these options."""
    _, problems = lay_out(loaded, drawer_of(loaded), LayoutOptions(**options), quietly)
    return list(map(str, problems))
