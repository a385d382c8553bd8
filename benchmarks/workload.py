"""Decks to measure with: half topic cards and half trait cards, with no text written twice."""

import csv
from itertools import accumulate, cycle, product
from random import Random

COLOURS = ("red", "blue", "green", "yellow")
VOCABULARY = 8000


class Writer:
    """Invented words, some far commoner than others (Zipf's law), as they are in real decks."""

    def __init__(self):
        self.random, self.used = Random(1), set()
        sounds = list(map("".join, product("bcdghklmnprstvw", "aeiou", ("", "n", "r"))))
        coined = {}
        for _ in range(VOCABULARY * 3 // 2):
            coined["".join(self.random.choices(sounds, k=self.random.randint(2, 3)))] = None
        self.words = list(coined)[:VOCABULARY]
        self.totals = list(accumulate(1 / (place + 1) for place in range(VOCABULARY)))

    def text(self):
        while True:
            length = self.random.randint(1, 4)
            text = " ".join(self.random.choices(self.words, cum_weights=self.totals, k=length))
            if text not in self.used:
                self.used.add(text)
                return text.capitalize()


def write_workload(count, folder):
    """topics.yaml and traits.yaml, and all their cards again in cards.csv for Typst."""
    writer, colours, half = Writer(), cycle(COLOURS), count // 2
    decks = {
        "topics": [{key: writer.text() for key in (*COLOURS, "go")} for _ in range(half)],
        "traits": [{next(colours): writer.text()} for _ in range(count - half)],
    }
    folder.mkdir(parents=True)
    for game, cards in decks.items():
        lines = ["format: 1", f"game: {game}", f"id: {game}", f"title: {game.title()}", "cards:"]
        for card in cards:
            lines += [f"{'   ' if n else '  -'} {key}: {card[key]}" for n, key in enumerate(card)]
        (folder / f"{game}.yaml").write_text("\n".join(lines) + "\n")
    with (folder / "cards.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["id", *COLOURS, "go"])
        for number, card in enumerate(decks["topics"] + decks["traits"]):
            table.writerow([f"C{number:05}", *(card.get(key, "") for key in (*COLOURS, "go"))])


def write_quiz(count, folder):
    """The same questions twice: own.yaml has an answer on each back; one.yaml has one back."""
    writer = Writer()
    cards = [(f"{writer.text()} {writer.text().lower()}?", writer.text()) for _ in range(count)]
    head = "format: 1\ngame: custom\nid: quiz\ntitle: Quiz\nfront: question-card\n"
    one = "".join(f"  - question: {question}\n" for question, _ in cards)
    own = "".join(f"  - question: {question}\n    answer: {answer}\n" for question, answer in cards)
    folder.mkdir(parents=True)
    (folder / "one.yaml").write_text(f"{head}fields: [question]\ncards:\n{one}")
    fields = "{question: text, answer: {side: back}}"
    (folder / "own.yaml").write_text(f"{head}fields: {fields}\ncards:\n{own}")


def write_traits_with_facets(count, folder):
    """facets.yaml: ten traits to a facet, and every third trait has a second facet."""
    writer, colours = Writer(), cycle(COLOURS)
    lines = ["format: 1", "game: traits", "id: facets", "title: Facets", "cards:"]
    for number in range(count):
        facets = [f"f{number // 10}", f"f{number // 10 + 1}"][: 1 if number % 3 else 2]
        lines += [f"  - {next(colours)}: {writer.text()}", f"    facet: [{', '.join(facets)}]"]
    (folder / "facets.yaml").write_text("\n".join(lines) + "\n")


def write_sets(count, sets, folder):
    """sets.yaml: so many cards, with their own backs, shared among so many sets."""
    writer = Writer()
    lines = ["format: 1", "game: custom", "id: sets", "title: Sets", "sets:"]
    for number in range(sets):
        lines += [f"  set{number}:", "    fields: {name: text, answer: {side: back}}", "    cards:"]
        for _ in range(count // sets):
            lines.append(f"      - {{name: {writer.text()}, answer: {writer.text()}}}")
    (folder / "sets.yaml").write_text("\n".join(lines) + "\n")


def translate(edition):
    """Fill a new edition with its original's words, so that it costs the same to draw."""
    lines, words = [], []
    for line in edition.read_text("utf-8").splitlines():
        key, _, value = line.partition(": ")
        if key.strip() == "- id":
            words = []
        elif value == '""' and words:
            line = f"{key}: {words.pop(0)}"
        elif value and (key.strip() == "original" or key.startswith(6 * " ")):
            words.append(value)
        lines.append(line)
    edition.write_text("\n".join(lines) + "\n", "utf-8")
