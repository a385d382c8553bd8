"""Small decks, written as users write them."""

import json
from pathlib import Path

import deckkit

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


def errors(path):
    return [problem for problem in deckkit.validate(path) if problem.severity == "error"]


def codes(path):
    return [problem.code for problem in deckkit.validate(path)]


def only(path, code):
    (problem,) = [problem for problem in deckkit.validate(path) if problem.code == code]
    return problem
