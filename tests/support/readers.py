"""Each reader of users' files, fed any bytes, in a folder that holds a copy of tests/stored.

A reader may raise DeckError or Refusal. Anything else is a crash.
"""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import deckkit
from deckkit import games
from deckkit.api import playing, reporting, simulating, stats
from deckkit.api.batch import Batch
from deckkit.api.checking import load_kit
from deckkit.api.pdf_files import UndrawnPdf
from deckkit.api.printing import PrintChoice, PrintPlan, print_kit
from deckkit.core.problems import DeckError, Refusal
from deckkit.core.progress import quietly
from deckkit.deck import editing
from deckkit.pdf.document import pdf_bytes
from deckkit.referee import protocol
from deckkit.referee.engine import Mode
from deckkit.referee.session import Session
from deckkit.sheets.paper import find_paper
from deckkit.sheets.printers import read_printer
from deckkit.sheets.setup import PageSetup
from deckkit.sheets.stock import find_stock
from deckkit.sheets.vendors import find_vendor

STORED = Path(__file__).parents[1] / "stored"


def copy_stored():
    shutil.copytree(STORED, Path(), dirs_exist_ok=True)


def prints(path, *parts):
    """Once a deck is valid, nothing about it may stop it printing."""
    kit = load_kit(path)
    if kit.deck.card_count < 200:
        try:
            plan = PrintPlan(PageSetup(find_paper("a3")), PrintChoice(parts), Path())
            for content in print_kit(kit, plan, quietly).files.values():
                if isinstance(content, UndrawnPdf):
                    pdf_bytes(content.pages, content.about, quietly)
        except DeckError as error:
            raise AssertionError(f"it validates, and does not print: {error}") from None


def _deck(path):
    if any(problem.mended is not None for problem in deckkit.validate(path)):
        editing.mend(path, games.formats())
    prints(path, "cards")


def _table(path):
    for game in ("topics", "traits", "custom"):
        with suppress(DeckError):
            deckkit.import_deck(path, "new.yaml", game=game, force=True)


def _export(path):
    game = playing.open_game(str(path))
    if len(game.pile()) < 200 and max(game.rules.get(key, 0) for key in ("laps", "target")) < 9:
        options = simulating.SimulationOptions(names=[str(path)], players="3", games=1)
        simulating.simulate(simulating.plan_simulation(options), quietly)


def _moves(path):
    for name in ("topics.yaml", "traits.yaml"):
        game = playing.open_game(name)
        session = Session.begin(games.rules(game.kind), game, ["Ann", "Bo", "Cy"], Mode(True), 3)
        for line in path.read_bytes().splitlines():
            protocol.respond(session, line)


def _answers(path):
    for game, cards in (("traits", "{red: Has a beard}"), ("topics", _TOPIC_CARD)):
        head = f"format: 1\ngame: {game}\nid: a\ntitle: A\nanswers: {path}\n"
        Path("deck.yaml").write_text(f"{head}cards:\n  - {cards}\n")
        if not any(problem.severity == "error" for problem in deckkit.validate("deck.yaml")):
            (step,) = [*stats.count_decks(Batch([Path("deck.yaml")]), quietly, 1)][1:]
            assert step.made.as_json()
            playing.open_game(str(deckkit.export_deck("deck.yaml").files[0]))


def _picture(path):
    head = "format: 1\ngame: traits\nid: a\ntitle: A\n"
    Path("art.yaml").write_text(f"{head}cards:\n  - {{red: A, art: {path}}}\n")
    prints("art.yaml", "cards")


class Reader(NamedTuple):
    file: str
    read: object
    seeds: list[bytes]

    def feed(self, content):
        Path(self.file).write_bytes(content)
        with suppress(DeckError, Refusal):
            self.read(Path(self.file))


def _stored(*names):
    return [(STORED / name).read_bytes() for name in names]


_TABLES = [
    b'id,red,blue,go,copies,tags\nA,One,Two,Three,2,x\n,Four,"Fi,ve",Six,,\n',
    b"Trait;Colour;Facet\r\nTall;red;height\r\nOld;blue;\r\nTotal;2;\r\n",
    b"# Words\n- one\n- two\n\n1. three\n",
    b'[{"text": "One", "colour": "red", "tags": ["a"]}, "Two", {"red": ["Three"]}]',
]
_TOPIC_CARD = "{red: Things to sit on, blue: B, green: G, yellow: Y, go: Fruit}"
_MOVES = b"""{"seat":"Ann","type":"roll"}
{"seat":"Bo","type":"write","entries":["a","b"]}
{"type":"mark","rating":"dud","card":"TWO","topic":"red","note":"x"}
{"seat":"Cy","type":"clear","colour":"red","cards":["a"]}
{"type":"undo"}
"""
_SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" width="9mm" height="9" viewBox="0 0 9 9">
<g><path d="M0 0L9 9L0 9Z" fill="red"/><use href="#a"/></g></svg>"""
_RULES = b"# {title}\n\n> 1. **a** *b* `c` [d](e)\n\n|a|b|\n|-|-|\n|{colours}|{laps|x|y}|\n\n---\n"

_FACES = b"""format: 1
body_size: 11
comfortable_size: 9
colours: {red: {hex: "#b3261e", symbol: star}}
faces:
  topic-card:
    size: 63x88
    boxes:
      - {fill: ink 12%, bleed: true, clip: true, pattern: 20, each: colours, boxes: [
          {width: 4, height: 4, shape: symbol, stroke: colour, line: 0.3, dash: 1}]}
      - {inset: 4, bottom: 9%, each: bands, gap: 1, direction: down, boxes: [
          {radius: 2, fill: paper, left: 1, right: 1},
          {when: kind = go, width: 5, path: M 0 0 L 100 50 L 0 100 Z, mirror: true, fill: ink},
          {text: "{topic} :star:", markup: true, size: 12, smallest: 8, leading: 1.1, align: left}]}
      - {bottom: 3, height: 3, text: "{id}", size: 6, smallest: 5, font: italic, image: art}
"""

READERS = {
    "deck": Reader(
        "a.yaml", _deck, _stored("topics.yaml", "traits.yaml", "custom.yaml", "expansion.yaml")
    ),
    "theme": Reader(
        "theme.yaml", lambda _: prints("topics.yaml", "cards"), [_FACES, *_stored("theme.yaml")]
    ),
    "rules": Reader(
        "rules.md",
        lambda _: prints("topics.yaml", "rules"),
        [_RULES + b"![](figure:die)\n", *_stored("rules.md")],
    ),
    "answers": Reader("a.yaml", _answers, _stored("topic-answers.yaml", "trait-answers.yaml")),
    "svg": Reader("a.svg", _picture, [_SVG]),
    "csv": Reader("a.csv", _table, _TABLES[:2]),
    "list": Reader("a.txt", _table, _TABLES[2:3]),
    "json": Reader("a.json", _table, _TABLES[3:]),
    "export": Reader("a.json", _export, _stored("export.json")),
    "log": Reader(
        "a.jsonl",
        lambda path: reporting.review([path], ["topics.yaml"], str, quietly),
        _stored("topics.jsonl", "traits.jsonl"),
    ),
    "moves": Reader("a.jsonl", _moves, [_MOVES]),
    "printer": Reader("a.yaml", read_printer, _stored("printers/inkjet.yaml")),
    "stock": Reader("a.yaml", lambda path: find_stock(str(path)), _stored("stock.yaml")),
    "vendor": Reader("a.yaml", lambda path: find_vendor(str(path)), _stored("vendor.yaml")),
}
