"""Each reader of users' input, fed any bytes, in a folder that holds a copy of tests/stored.

A reader may raise DeckError or Refusal. Anything else is a crash, and a failed assertion is a
misreading. Each does as little as will reach its own code, since a fuzzer calls it so often.
What takes far longer, such as drawing what was read, follows a `yield`, and may be left out.
"""

import json
import re
import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from inspect import isgenerator
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

import yaml

from deckkit import games
from deckkit.api import checking, phones, playing, print_record, reprinting, the_rest
from deckkit.api.import_cards import CardMaker
from deckkit.api.import_options import ImportOptions, ReadOptions, with_remembered
from deckkit.api.import_translations import with_translations
from deckkit.api.importing import draft_import
from deckkit.api.kit_looks import KitLooks
from deckkit.api.workspace.editable_deck import EditableDeck
from deckkit.api.workspace.folder import Folder
from deckkit.core.files import lines_and_breaks, read_source
from deckkit.core.output_folder import OutputFolder
from deckkit.core.problems import DeckError, Place, Refusal, Source, has_errors, whole_file
from deckkit.core.progress import quietly
from deckkit.core.units import Size
from deckkit.deck.answers import answers_of
from deckkit.deck.checks import check_deck
from deckkit.deck.reader import deck_from_data, read_deck
from deckkit.deck.sets import check_sets, missing_faces
from deckkit.export.json_game import game_with_answers
from deckkit.frames import Page
from deckkit.layout.cards import set_part
from deckkit.layout.context import LayoutContext
from deckkit.layout.pictures.files import check_picture
from deckkit.layout.prose.columns import typeset
from deckkit.layout.prose.markdown import MarkdownSheet
from deckkit.layout.rule_sheet import counts, rule_sheet, rules_document
from deckkit.pdf.document import PdfMetadata, pdf_bytes
from deckkit.playtest.evidence import Evidence
from deckkit.referee import protocol
from deckkit.referee.engine import IllegalAction, Mode
from deckkit.referee.exported_game import checked_game
from deckkit.referee.log import read_log
from deckkit.referee.phones import states
from deckkit.referee.phones.room import Room, TurnedAway
from deckkit.referee.session import Session
from deckkit.sheets.paper import find_paper
from deckkit.sheets.printers import read_printer
from deckkit.sheets.setup import PageSetup
from deckkit.sheets.stock import find_stock
from deckkit.sheets.vendors import find_vendor
from deckkit.tabular.detect_format import SheetPolicy, read_cells
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.updating import with_new_cards
from deckkit.text.emoji import asks_for_colour, is_emoji
from deckkit.text.emoji_drawings import in_colour, in_one_ink
from deckkit.text.shaping import clusters
from deckkit.theme.reader import ExtraFaces, default_theme, find_theme
from deckkit.web.asked import from_json
from deckkit.web.studio.editing import _read_change
from deckkit.web.table.commands import OF_A_PHONE, OF_THE_HOST
from deckkit.yamlfile.editor import CannotEdit, YamlText
from deckkit.yamlfile.merging import merged
from deckkit.yamlfile.reader import read_yaml
from support import reader_seeds as seeds
from support import yaml_files

STORED = Path(__file__).parents[1] / "stored"
NAMES = ["Ann", "Bo", "Cy"]


def copy_stored():
    shutil.copytree(STORED, Path(), dirs_exist_ok=True)


def _luck(path):
    """What a reader does with an input may vary, but never for the same input."""
    return Random(crc32(path.read_bytes()))


# YAML


def _clean_yaml(path):
    """The text, and what the reader makes of it. Raises DeckError if it has any slip."""
    text = path.read_bytes().decode(errors="ignore").lstrip("\ufeff")
    data, problems = read_yaml(Source(path.name, lines_and_breaks(text)[::2]))
    if problems:
        raise DeckError(problems)
    return text, json.loads(json.dumps(data))


def _yaml(path):
    text, data = _clean_yaml(path)
    with suppress(yaml.YAMLError):
        # PyYAML's plain loader knows no merges, and keeps the two Unicode line breaks.
        if "<<" not in text and not {"\u2028", "\u2029"} & {*text}:
            assert data == (yaml.load(text, yaml.CBaseLoader) or data)


def _editor(path):
    with suppress(CannotEdit):
        YamlText(path.read_bytes().decode(errors="ignore"))
    text, expected = _clean_yaml(path)
    version, random = YamlText(text), _luck(path)
    assert (version.text, version.data, version.edited([]).text) == (text, expected, text)
    anchors = re.findall(r"&[\w-]+", text)
    if len({*anchors}) < len(anchors):
        # Once a name has no alias left, the reader rightly asks about each text that has it.
        return
    for _ in range(3):
        if isinstance(expected, str):
            return
        edit = yaml_files.random_edit(random, expected)
        version, expected = version.edited([edit]), yaml_files.after(expected, edit)
        assert yaml_files.read(version.text) == version.data == expected
        version.path_at(random.randint(1, 9), random.randint(1, 9))


def _merge(path):
    base, ours, theirs = (*path.read_bytes().decode(errors="ignore").split("====\n"), "", "")[:3]
    result = merged(base, ours, theirs)
    assert result == merged(base, theirs, ours)
    if result is not None:
        old, one, other, new = (Counter(t.split()) for t in (base, ours, theirs, result))
        assert new.keys() <= {*one, *other}, "a word was invented, or brought back"
        assert new.keys() >= {*one, *other} - {*old}, "a new word was lost"


# Decks and what they name


def _paint(context, frames):
    """Whatever is laid out without an error must print."""
    if not has_errors(context.problems):
        try:
            pdf_bytes([Page(frame) for frame in frames], PdfMetadata("A", "", "en"), quietly)
        except (DeckError, Refusal) as error:
            raise AssertionError(f"it is laid out, and does not print: {error}") from None


def _sound(deck):
    """Raises DeckError unless the deck passes each check that needs no layout."""
    deck, game = checking.completed(deck), games.find(deck.game)
    problems = [*deck.reading_problems, *check_deck(deck), *check_sets(deck, game.parts)]
    problems += game.printing().check(deck)
    if has_errors(problems):
        raise DeckError(problems)
    return deck


def _print_a_set(deck, random):
    if missing_faces(deck):
        return
    context = LayoutContext(deck)
    card_set = random.choice(context.deck.all_sets)
    if card_set.fields and card_set.count < 50:
        pieces = set_part(context, card_set, quietly).pieces[:1]
        _paint(context, [side for piece in pieces for side in (piece.front, piece.back)])


def _deck(path):
    deck = read_deck(path, games.formats())
    with_remembered(ImportOptions("a.csv", path), deck)
    deck = _sound(deck)
    yield
    if deck.sets and not deck.cards:
        _print_a_set(deck, _luck(path))
    elif sum(each.count for each in deck.all_sets) < 100:
        kit = checking.check_alone(deck, checking.CheckOptions()).valid_kit()
        _paint(kit.new_context(), [piece.front for part in kit.parts for piece in part.pieces[:1]])


def _custom_deck(**settings):
    head = {"format": 1, "game": "custom", "id": "a", "title": "A"}
    return _sound(deck_from_data(head | settings, Path(), games.formats()))


_NEWT = {"id": "newt", "name": "Newt", "cost": 2, "rule": "Swim"}
_CREATURES = {"fields": {"name": "text", "cost": "number", "rule": "text"}, "cards": [_NEWT]}


def _theme(path):
    find_theme(path.name, Path(), Place(Source(path.name)), ExtraFaces(any_other=True))
    yield
    _print_a_set(_custom_deck(theme=path, sets={"creatures": _CREATURES}), Random(0))


def _emoji(path):
    text = path.read_bytes().decode(errors="ignore")
    if asks_for_colour(text) or is_emoji(text):
        for cluster in [*clusters(text)][:20]:
            in_colour(cluster), in_one_ink(cluster, "#000000")
    yield
    card = _luck(path).choice([{"word": text}, {"word": text}, {"word": "A", "art": text}])
    _print_a_set(_custom_deck(fields=["word"], cards=[card]), Random(0))


@cache
def _deck_at(path):
    return checking.read(path)


def _stored_deck(name):
    return _deck_at(Path(name).absolute())


def _rules(path):
    deck = replace(_stored_deck("sets.yaml"), rulesheet=read_source(path))
    context = LayoutContext(replace(deck, theme=default_theme()))
    sheet = MarkdownSheet(
        context, deck.rulesheet, {**context.values, **counts(deck), "colours": "red"}
    )
    if not sheet.card_addresses():
        sheet.blocks({}, {})
    if has_errors(context.problems):
        raise DeckError(context.problems)
    yield
    sheet = rule_sheet(context, {}, {})
    if not has_errors(context.problems):
        _paint(context, typeset(context, rules_document(context, sheet), Size(520, 760)))


def _answers(path):
    is_cast = b"cast" in path.read_bytes()
    shutil.copy(path, "trait-answers.yaml" if is_cast else "topic-answers.yaml")
    deck = _stored_deck("cast.yaml" if is_cast else "answered.yaml")
    answers_of([deck])
    yield
    try:
        checked_game(json.loads(json.dumps(game_with_answers([deck]))), whole_file(path))
    except DeckError as error:
        raise AssertionError(f"it is exported, and cannot be played: {error}") from None


# Imports


def _check_written(path, content):
    """What an import writes may have faulty cards, but is never mistyped."""
    try:
        problems = read_deck(path, games.formats(), content=content).reading_problems
    except DeckError as error:
        problems = error.problems
    slips = ("syntax", "indent", "needs-quotes", "duplicate-key", "cut-by-comment")
    assert [problem for problem in problems if problem.code in slips] == []


def _table(path):
    content, random = path.read_bytes(), _luck(path)
    game = games.find(random.choice(["topics", "traits", "traits", "custom", "custom"]))
    read = random.choice([ReadOptions()] * 10 + _READ_OPTIONS)
    CardMaker(CellGrid(Source(path.name), read), game, None, False, "").read(content)
    yield
    _import(ImportOptions(path.name, Path("new.yaml"), game.name, read, content))


_READ_OPTIONS = [
    ReadOptions(sets="1"),
    ReadOptions(column=["2", "1"], where=["1=One", "1=bird"]),
    ReadOptions(separator="dash"),
    ReadOptions(header=False, keep_repeats=True),
    ReadOptions(header=True, as_typed=True),
]


def _import(options):
    grid = CellGrid(Source(options.file), options.read)
    _check_written(options.out, draft_import(options, grid, None, False)[0])
    grid.warnings()


def _document(pack):
    def read(path):
        content, grid = pack(path.read_bytes()), CellGrid(Source(path.name))
        read_cells(grid, content, "", bool, bool, SheetPolicy(True, bool))
        yield
        game = _luck(path).choice(["traits", "custom"])
        _import(ImportOptions(path.name, Path("new.yaml"), game, content=content))

    return read


def _update(path):
    deck = _stored_deck("answered.yaml" if b",go," in path.read_bytes() else "sets.yaml")
    maker = CardMaker(CellGrid(Source(path.name)), games.find(deck.game), deck, True, "en")
    content = with_new_cards(deck, maker.read(path.read_bytes()), None)
    yield
    _check_written(deck.path, content)


def _translations(path):
    deck = _stored_deck("edition.yaml")
    content = with_translations(deck, CellGrid(Source(path.name)), path.read_bytes())
    yield
    _check_written(deck.path, content)


# Games


@cache
def _stored_game(name):
    return playing.open_game(str(STORED / name))


def _play_on(session):
    for _ in range(4):
        if session.play.over:
            break
        with suppress(IllegalAction):
            session.submit(session.bot_action() or {"entries": ["a"]} | session.play.legal()[0])
    protocol.report(session, session.history)


def _export(path):
    game = playing.open_game(str(path))
    yield
    if len(game.pile()) < 200:
        names = playing.seat(game, "Ann,Bo", 1).names
        session = Session.begin(games.rules(game.kind), game, names, Mode(True), 3, bots=names[2:])
        session.seat_bots(playing.bot_of(game))
        _play_on(session)


def _log(path):
    session = Session.replay(read_log(path), games.rules, to_play_on=True)
    yield
    evidence = Evidence(session.game, games.playing(session.game.kind).playtest)
    evidence.add_cards(session.game)
    evidence.add(session)
    if session.bots:
        session.seat_bots(playing.bot_of(session.game))
    _play_on(session)


def _moves(path):
    game = _stored_game(_luck(path).choice(["topics.yaml", "traits.yaml"]))
    session = Session.begin(games.rules(game.kind), game, NAMES, Mode(True), 3)
    for line in path.read_bytes().splitlines():
        protocol.respond(session, line)


def _show(room):
    """What is sent to the screens must be fit to send."""
    shown = [states.host_state(room, ()), states.phone_state(room, room.people[0])]
    json.dumps(shown, ensure_ascii=False).encode()


def _phone_requests(path):
    game = _stored_game("answered.yaml")

    def begin(names, bots):
        seats = playing.seat(game, names).names
        return Session.begin(games.rules(game.kind), game, seats, Mode(True), 0), []

    room = Room(game, games.playing(game.kind).phones, begin, lambda: 0)
    for name in NAMES:
        room.join(name)
    for line in path.read_bytes().splitlines():
        with suppress(Refusal, IllegalAction, TurnedAway):
            asked = from_json(line)
            if (name := asked.get("do", str)) == "join":
                room.join(asked.get("name", str))
                continue
            room.start()
            asked.values["moment"] = room.live.moment
            if command := OF_THE_HOST.get(name.removeprefix("host ") if " " in name else ""):
                command(room, asked)
            elif command := OF_A_PHONE.get(name):
                command(room, room.named(room.live.legal[0]["seat"]), asked)
    yield
    _show(room)


def _room(path):
    room, port = phones.reopen_room(Path("phones.jsonl"), playing.PlayOptions())
    assert port is None or type(port) is int
    room.holder_of("a")
    yield
    _show(room)


# What deckkit keeps for itself, and the studio


@cache
def _looks():
    return KitLooks(checking.load_kit(STORED / "custom.yaml"), PageSetup(find_paper("a4")))


def _record(path):
    try:
        record, looks = print_record.read_record(path), _looks()
    except print_record.UnusableRecord as reason:
        raise Refusal(str(reason), "print again") from None
    list(the_rest.differences(looks.kit.deck, record.parts, {}))
    parts = reprinting.reprint(record.parts, looks, looks, ["cards"]).parts
    print_record.record_bytes(record._replace(parts=parts))
    yield
    the_rest.as_if_drawn_now(record.parts, looks)


def _output_list(path):
    Path("written/mine.csv").touch()
    OutputFolder(path.parent).write([("new.csv", b"")], remove_others=True)
    assert Path("written/mine.csv").exists()


@cache
def _stored_text(name):
    return YamlText((STORED / name).read_text("utf-8"))


def _studio_request(path):
    changes = [*map(_read_change, from_json(path.read_bytes()).each("changes"))]
    for change in changes:
        _stored_text("traits.yaml").edited(change.edits)
    yield
    shutil.rmtree("studio", ignore_errors=True)
    (folder := Path("studio").absolute()).mkdir()
    (file := folder / "a.yaml").write_bytes(before := (STORED / "traits.yaml").read_bytes())
    deck = EditableDeck(Folder(folder), file)
    step = deck.change(changes, "classic").step
    json.dumps(deck.contents())
    deck.undo(step)
    assert file.read_bytes() == before


class Reader(NamedTuple):
    file: str
    read: object
    seeds: list[bytes]
    modules: str
    """Its own code, by which a fuzzer is guided. Each is a module or package of deckkit."""

    def feed(self, content, may_go_on=lambda: True):
        """Whether the content was accepted. `may_go_on` is asked at a reader's `yield`."""
        Path(self.file).write_bytes(content)
        try:
            steps = self.read(Path(self.file))
            if isgenerator(steps):
                all(may_go_on() for _ in steps)
        except DeckError as error:
            assert error.problems
            assert all(p.message and p.hint and p.line > 0 for p in error.problems), error.problems
        except Refusal as refusal:
            assert refusal.message and refusal.hint
        else:
            return True
        return False


def _stored(*names):
    return [(STORED / name).read_bytes() for name in names]


def _without_labels(*names):
    """Labels are most of an export or a log, and would take most of the changes."""

    needed = ("namesake", "catchphrase", "in", "out", "go", "clockwise", "anticlockwise", "any")

    def short(value):
        if labels := value.get("labels"):
            value["labels"] = {key: text for key, text in labels.items() if key in needed}
        return value

    def lines(name):
        text = (STORED / name).read_text("utf-8")
        for line in text.splitlines() if name.endswith("l") else [text]:
            yield json.dumps(json.loads(line, object_hook=short)) + "\n"

    return ["".join(lines(name)).encode() for name in names]


_DECKS = _stored("topics.yaml", "traits.yaml", "custom.yaml", "expansion.yaml")
_SETS = _stored("sets.yaml")[0].replace(b"theme: sets-theme.yaml\nrulesheet: rulebook.md\n", b"")
_ANSWERS = _stored("topic-answers.yaml", "trait-answers.yaml")
_EXPORTS = _without_labels("export.json", "export-answers.json", "export-cast.json")
_LOGS = _without_labels("topics.jsonl", "traits.jsonl", "phones.jsonl")
_LIST = "written/.deckkit-written.json"
_ROOM = ".phones.jsonl.room"

READERS = {
    "yaml": Reader("a.yaml", _yaml, seeds.YAML, "yamlfile"),
    "editor": Reader("a.yaml", _editor, seeds.YAML, "yamlfile.editing"),
    "merge": Reader("a.txt", _merge, seeds.MERGES, "yamlfile.merging"),
    "deck": Reader("a.yaml", _deck, _DECKS, "deck"),
    "sets": Reader("a.yaml", _deck, [_SETS, *_stored("cast.yaml")], "deck"),
    "edition": Reader("a.yaml", _deck, _stored("edition.yaml"), "deck.editions"),
    "theme": Reader("a.yaml", _theme, [seeds.FACES, *_stored("sets-theme.yaml")], "theme"),
    "rules": Reader("a.md", _rules, [seeds.RULES, *_stored("rulebook.md")], "layout.prose"),
    "answers": Reader("a.yaml", _answers, _ANSWERS, "deck.answers deck.answer_slips"),
    "emoji": Reader("a.txt", _emoji, seeds.EMOJI, "text.emoji text.emoji_drawings"),
    "svg": Reader(
        "a.svg",
        lambda path: check_picture(path, Place(Source(path.name))),
        seeds.SVG,
        "layout.pictures.svg layout.pictures.svg_styles",
    ),
    "csv": Reader("a.csv", _table, [*seeds.TABLES, *_stored("sets.csv")], "tabular"),
    "list": Reader("a.txt", _table, seeds.LISTS, "tabular"),
    "json": Reader("a.txt", _table, seeds.JSON, "tabular"),
    "rtf": Reader("a.txt", _document(bytes), seeds.RTF, "tabular.rich_text"),
    "docx": Reader("a.txt", _document(seeds.packed), [seeds.DOCX], "tabular.documents"),
    "ods": Reader(
        "a.txt", _document(seeds.packed), [seeds.ODS], "tabular.ods_books tabular.workbooks"
    ),
    "xlsx": Reader(
        "a.txt", _document(seeds.packed), [seeds.XLSX], "tabular.excel_books tabular.number_formats"
    ),
    "xls": Reader(
        "a.txt",
        _document(seeds.in_xls_container),
        [seeds.XLS],
        "tabular.excel_books tabular.number_formats",
    ),
    "update": Reader(
        "a.csv",
        _update,
        _stored("sets.csv", "some-cards.csv"),
        "tabular",
    ),
    "translations": Reader("a.csv", _translations, _stored("edition.csv"), "tabular.translations"),
    "export": Reader("a.json", _export, _EXPORTS, "referee"),
    "log": Reader("a.jsonl", _log, _LOGS, "referee.log referee.session referee.chance"),
    "moves": Reader("a.jsonl", _moves, [seeds.MOVES], "referee.session games"),
    "phone": Reader("a.jsonl", _phone_requests, [seeds.PHONE_REQUESTS], "referee.phones web.table"),
    "room": Reader(_ROOM, _room, _stored(_ROOM), "api.phones"),
    "record": Reader(
        "a.json", _record, _stored("printed.json", "evening.json"), "api.print_record"
    ),
    "output": Reader(_LIST, _output_list, _stored(_LIST), "core.output_folder"),
    "studio": Reader("a.json", _studio_request, seeds.STUDIO_REQUESTS, "yamlfile.editing.draft"),
    "printer": Reader("a.yaml", read_printer, _stored("printers/inkjet.yaml"), "sheets.printers"),
    "stock": Reader("a.yaml", lambda p: find_stock(str(p)), _stored("stock.yaml"), "sheets.stock"),
    "vendor": Reader(
        "a.yaml", lambda p: find_vendor(str(p)), _stored("vendor.yaml"), "sheets.vendors"
    ),
}
