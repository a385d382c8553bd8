"""What has been released goes on working: stored files, commands, flags and Python names.

Add to these freely. Taking anything away breaks a promise to users.
"""

import dataclasses
import inspect
import json
import re
import shutil
from pathlib import Path

import pytest
from support.programs import Program
from support.readers import STORED, copy_stored
from typer.main import get_command

import deckkit
import deckkit.referee
from deckkit.api import phones, playing
from deckkit.api.options import flag_of
from deckkit.cli import program
from deckkit.core.output_folder import OutputFolder

SHEETS = "--sheet --landscape --margin --printer --flip"
CUTTING = "--low-ink --stock --layout --size --bleed --gap --marks --blanks"
CHOOSING = "--tag --without-tag --card --sample"
COMMANDS = {
    "new": "--game --extends --from --title --theme --translate --force --edition --language"
    " --update",
    "import": "--out --game --column --sheet --header --no-header --language --title --extends"
    " --theme --force --update --header-row --separator --encoding --where --keep-repeats"
    " --as-typed --remember --dry-run --strict --sets",
    "validate": "--strict --format --fix --pin-ids --mark-checked",
    "studio": "--port --no-open",
    "preview": f"--port --no-open --only {SHEETS} {CUTTING} --nudge --back-offset --split"
    " --reverse-backs --thickness",
    "print": f"--only {SHEETS} {CUTTING} {CHOOSING} --nudge --back-offset --split --reverse-backs"
    " --thickness --with --sets --cut-file --changed --changed-since --format --out"
    " --evening --rest",
    "calibrate": f"--save --list {SHEETS} --back-offset --language --out",
    "export": f"--to --only --with --vendor --size --dpi --icc --bleed --safe --sheet {CHOOSING}"
    " --thickness --base-url --force --format --out",
    "play": "--players --bots --skill --with --rule --typed --physical --seed --log --resume --json"
    " --out --focus --phones --host --port --no-open",
    "simulate": "--players --games --compare --rule --with --skill --seed --jobs --format --html"
    " --out --answers",
    "report": "--deck --format --html --out",
    "stats": "--with --format",
    "diff": "--format",
}


def test_commands_and_flags():
    offered = {
        name: {flag for p in command.params for flag in p.opts + p.secondary_opts if flag[0] == "-"}
        for name, command in get_command(program()).commands.items()
    }
    assert offered == {name: set(flags.split()) for name, flags in COMMANDS.items()}


def test_python_names():
    assert set(deckkit.__all__) == {
        *("Card", "Deck", "DeckError", "Diagnostic", "Result", "__version__", "load", "validate"),
        *("card_image", "export_deck", "import_deck", "make_deck", "print_deck"),
    }
    assert all(hasattr(deckkit, name) for name in deckkit.__all__)
    assert deckkit.referee.__all__ == ["compare_answers"]
    calls = (deckkit.load, deckkit.validate, deckkit.referee.compare_answers)
    arguments = [list(inspect.signature(call).parameters) for call in calls]
    assert arguments == [["deck"], ["deck"], ["a", "b", "language"]]
    fields = [field.name for field in dataclasses.fields(deckkit.Diagnostic)]
    assert fields[:7] == ["severity", "code", "file", "line", "column", "message", "hint"]
    with pytest.raises(deckkit.DeckError) as refused:
        deckkit.load("nothing.yaml")
    assert refused.value.problems[0].code == "no-such-deck"


@pytest.mark.parametrize(
    ("command", "first"), [("print", "deck"), ("export", "deck"), ("import", "file")]
)
def test_a_function_has_a_keyword_for_each_flag(command, first):
    names = list(inspect.signature(getattr(deckkit, f"{command}_deck")).parameters)
    assert names[:2] == [first, "out"]
    flags = {flag_of(name) for name in names[1:]}
    assert flags == set(COMMANDS[command].split()) - {"--format"}


def test_stored_decks_and_their_theme(printed):
    copy_stored()
    deck = deckkit.load("topics.yaml")
    assert (deck.id, deck.title, deck.game) == ("stored", "Stored Topics", "topics")
    assert [card.id for card in deck.cards] == ["NIBVD7", "TWO"]
    assert deck.cards[0].texts == {"red": "Soups", "blue": "Things in a shed", "go": "Trees"}
    pdf = printed("topics.yaml", "--layout", "duplex")
    words = {"Things that are #1": 2, "Back of Stored Topics": 3, "Nobody leaves.": 1, "SAFE": 3}
    assert {each: pdf.count(each) for each in words} == words
    for name, text in (("traits", "Keeps bees"), ("expansion", "a canoe"), ("custom", "candle")):
        assert printed(f"{name}.yaml", "--only", "cards").count(text)


def test_every_stored_file_of_settings_or_data_has_a_version():
    paths = [p for p in STORED.rglob("*") if p.suffix in (".yaml", ".json", ".jsonl", ".room")]
    version = re.compile(r"""(#.*\n)*(\{\s*)?"?format"?: ?1\b""")
    assert len(paths) > 20
    assert [path.name for path in paths if not version.match(path.read_text("utf-8"))] == []


def test_a_stored_deck_with_sets_and_its_theme_and_rulebook(printed):
    copy_stored()
    assert deckkit.validate("sets.yaml") == []
    pdf = printed("sets.yaml")
    words = ["Gain a rival’s shell", "Elver", "Pond life", "© The deckkit project", "A hunter"]
    words += ["Heap up the 3 shells", "Deal 2 creatures", "No splashing."]
    assert [each for each in words if not pdf.count(each)] == []


def test_a_stored_edition(printed):
    copy_stored()
    assert "stale-translation" in [problem.code for problem in deckkit.validate("edition.yaml")]
    pdf = printed("edition.yaml", "--only", "cards")
    words = {"Très jeune": 8, "Very young": 8, "Assez vieux": 8, "Porte un béret": 8, "bees": 0}
    assert {each: pdf.count(each) for each in words} == words


@pytest.mark.parametrize(
    ("deck", "sheet", "old", "new"),
    [
        ("sets.yaml", "sets.csv", "Elver", "Glass eel"),
        ("answered.yaml", "some-cards.csv", "Soups", "Stews"),
        ("edition.yaml", "edition.csv", "Très jeune", "Tout jeune"),
    ],
)
def test_a_stored_sheet_changes_only_what_was_changed_in_it(deck, sheet, old, new):
    def texts():
        return [(card.id, card.texts, card.copies) for card in deckkit.load(deck).all_cards]

    copy_stored()
    before = str(texts())
    Path(sheet).write_bytes(Path(sheet).read_bytes().replace(old.encode(), new.encode()))
    # The deck with sets remembers its sheet.
    deckkit.import_deck(None if deck == "sets.yaml" else sheet, deck, update=True)
    assert before != str(texts()) == before.replace(old, new)


@pytest.mark.parametrize(
    ("deck", "export", "text", "first_answer"),
    [
        ("answered.yaml", "export-answers.json", "Things to sit on", "chair"),
        ("cast.yaml", "export-cast.json", "Has a beard", "Father Christmas"),
    ],
)
def test_stored_answers_and_their_exports(run, deck, export, text, first_answer):
    copy_stored()
    for game in map(playing.open_game, (deck, export)):
        assert game.known.of(text)[0][0] == first_answer
    assert run("simulate", export, "--players", "3", "--games", "1", "--jobs", "1").code == 0


def test_a_stored_game_on_phones_lets_the_same_phones_back_in():
    copy_stored()
    room, port = phones.reopen_room(Path("phones.jsonl"), playing.PlayOptions())
    assert (room.code, port, room.live.away) == ("VFYQV", 8765, {"Ann"})
    assert room.holder_of("pCwxq0lqENorXmueGnuT0Rb2").name == "Bo"
    session = room.live.session
    assert session.play.scores() == {"Ann": 5, "Bo+Cy": 6, "Bot 1": 4}
    assert session.game.known.of("Fruit") and session.marks[0]["by"] == "Bo"
    while not session.play.over:
        session.submit(session.bot_action() or {"entries": []} | session.play.legal()[0])
    assert session.play.winners


def test_a_stored_evening_is_left_out_of_the_rest(printed):
    copy_stored()
    Path("build/stored-answered").mkdir(parents=True)
    shutil.copy("evening.json", "build/stored-answered/.deckkit-evening.json")
    pdf = printed("answered.yaml", "--rest", "--low-ink")
    assert sum(map(pdf.count, ("Trees", "Birds", "Tools", "Boats"))) == 1


def test_a_stored_list_of_output_says_which_files_are_ours():
    copy_stored()
    Path("written/mine.csv").touch()
    OutputFolder(Path("written")).write([("new.csv", b"")], remove_others=True)
    assert sorted(path.name for path in Path("written").glob("*.csv")) == ["mine.csv", "new.csv"]


def test_a_stored_export():
    copy_stored()
    with Program("export.json", "--players", "Ann,Bo,Cy") as program:
        while not program.state["over"]:
            program.send(program.state["legal"][0])
        assert sum(program.state["scores"].values()) == 6


@pytest.mark.parametrize(
    ("log", "scores", "winners"),
    [
        ("topics.jsonl", {"Ann": 3, "Bo": 1, "Cy": 2}, ["Ann"]),
        ("traits.jsonl", {"Ann": 3, "Bo": 2, "Cy": 3, "Bot 1": 0}, ["Ann", "Cy"]),
    ],
)
def test_stored_logs(run, log, scores, winners):
    copy_stored()
    with Program("--resume", log) as program:
        assert (program.state["scores"], program.state["winners"]) == (scores, winners)
    (found,) = json.loads(run("report", log, "--format", "json").out)["decks"]
    assert [note for each in found["topics"] for note in each["notes"]] == ["dud: too hard"]


def test_a_stored_printer_stock_and_vendor(run, printed, monkeypatch):
    copy_stored()
    monkeypatch.setenv("DECKKIT_CONFIG", str(Path.cwd()))
    cards = ("traits.yaml", "--only", "cards", "--layout", "duplex")
    by_hand = ("--back-offset", "1.5,-0.5", "--flip", "short", "--margin", "4,5,12,5")
    assert printed(*cards, "--printer", "inkjet").bytes == printed(*cards, *by_hand).bytes
    assert len(printed(*cards[:3], "--stock", "stock.yaml").pages) == 4
    assert run("export", "custom.yaml", "--vendor", "vendor.yaml").code == 0
    assert len([*Path("build").rglob("*[[]face,1].png")]) == 1


def test_a_showcase_keeps_its_paths():
    files = deckkit.export_deck("tall-tales", to="showcase", sample=1).files
    names = ("fan", "spread", "box", "overview")
    assert files == [Path("build/tall-tales/showcase", f"{name}.png") for name in names]


@pytest.mark.parametrize(
    "line",
    (Path(__file__).parent / "stored/starter-ids.txt").read_text().splitlines(),
    ids=lambda line: line.split()[0],
)
def test_a_starter_keeps_its_released_card_ids(line):
    name, *ids = line.split()
    assert set(ids) <= {card.id for card in deckkit.load(name).cards}
