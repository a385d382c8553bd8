"""What the studio prints and exports, without a browser."""

import io
import shutil
import threading
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops
from support import decks
from support.pdfs import Pdf

import deckkit
from deckkit.api.options import OptionError
from deckkit.api.pictures import frame_png
from deckkit.api.workspace import own_printer
from deckkit.api.workspace.export_choices import ExportChoices, exports_on_offer
from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.jobs import Jobs
from deckkit.api.workspace.making import make_export, make_pdf, remarks_on
from deckkit.api.workspace.print_choices import PrintChoices
from deckkit.api.workspace.print_sheets import SheetFinder
from deckkit.api.workspace.print_words import problems_of
from deckkit.core import bundled
from deckkit.core.files import read_bytes, reading_only_under
from deckkit.core.problems import DeckError, Refusal
from deckkit.core.progress import quietly
from deckkit.pdf.raster import Rasteriser

REFUSALS = (DeckError, Refusal, OptionError)


def finder(path, folder="."):
    return SheetFinder(Folder(Path(folder)), path.resolve(), lambda: None)


def pdf(path, folder=".", **choices):
    return make_pdf(finder(path, folder), PrintChoices(**choices), quietly)


def export(path, progress=quietly, **choices):
    deck = deckkit.load(path.resolve())
    return make_export(Folder(Path()), deck, ExportChoices(**choices), progress)


def rock_pool():
    shutil.copytree(bundled.DECKS / "rock-pool-files", "rock-pool-files")
    return Path(shutil.copy(bundled.DECKS / "rock-pool.yaml", "."))


@pytest.mark.parametrize(
    ("choices", "flags"),
    [
        (
            {"paper": "letter", "amount": "evening", "sets": "2"},
            "--sheet letter --evening --sets 2",
        ),
        ({"sides": "fold", "low_ink": True, "blanks": True}, "--layout fold --low-ink --blanks"),
        (
            {"sides": "two", "by_hand": True, "reverse_backs": True, "flip": "short", "bleed": "2"},
            "--reverse-backs --flip short --bleed 2",
        ),
        (
            {"parts": {"box": True, "pads": False, "die": False}, "thickness": "sleeved"},
            "--only guide,rules,cards,chips,tokens,reference,box --thickness sleeved",
        ),
        ({"stock": "ol1025", "marks": "lines", "margin": "3"}, "--stock ol1025 --margin 3"),
    ],
)
def test_the_pdf_is_the_command_lines_and_the_sheets_are_its_pages(run, choices, flags):
    path = decks.topics(20)
    pages = finder(path).sheets(PrintChoices(**choices)).pages
    assert not Path("build").exists()
    made = pdf(path, **choices).downloads
    assert run("print", path, "--out", "theirs", *flags.split()).code == 0
    theirs = {file.name: file.read_bytes() for file in Path("theirs/test").glob("*.pdf")}
    assert {file.name: file.read_bytes() for file in made} == theirs
    shown = Image.open(io.BytesIO(frame_png(pages[-1].frame, 300, 600))).convert("RGB")
    last = Rasteriser(made[-1].read_bytes()).image(len(pages) // len(made) - 1, shown.size)
    assert ImageChops.difference(shown, last).getbbox() is None


def test_an_evening_is_offered_only_where_it_makes_a_game():
    def offered(path):
        return finder(path).offers(PrintChoices())["evening"]

    assert offered(decks.topics(70)) == {"cards": 16, "players": 5}
    assert offered(decks.traits(120)) == {"cards": 56, "players": 4}
    assert offered(decks.traits(120, "rules: {target: 7}"))["cards"] == 28
    assert offered(decks.traits(80, "extends: deck.yaml", name="more.yaml", id="more")) is None
    assert offered(decks.traits(56)) is None and offered(rock_pool()) is None


def test_the_rest_is_offered_after_an_evening():
    path = decks.traits(80)
    assert not finder(path).offers(PrintChoices())["hadEvening"]
    made = pdf(path, amount="evening")
    assert made.names == ["Test - one evening.pdf"] and "choose The rest" in made.notes[-1]
    assert finder(path).offers(PrintChoices())["hadEvening"]
    assert Pdf(pdf(path, amount="rest").downloads[0]).count("Trait 0") == 80 - 56


def test_only_what_changed():
    path = decks.traits(20)
    assert not finder(path).offers(PrintChoices())["wasPrinted"]
    pdf(path)
    assert finder(path).offers(PrintChoices())["wasPrinted"]
    nothing = finder(path).sheets(PrintChoices(amount="changed"))
    assert (nothing.pages, remarks_on(nothing.printed)) == ([], ([], []))
    with pytest.raises(Refusal, match="nothing has changed"):
        pdf(path, amount="changed")
    path.write_text(path.read_text().replace("Trait 003", "Something new"))
    assert pdf(path, amount="changed").notes == ["Take these out of the printed deck: C003."]


def test_nothing_that_is_said_names_a_flag():
    path, said = rock_pool(), []
    prints = [
        {},
        {"margin": "12", "parts": {"box": True}, "paper": "a5"},
        {"margin": "90"},
        {"margin": "wide"},
        {"sets": ""},
        {"bleed": "25", "sides": "fold", "paper": "a5"},
        {"stock": "ol1025"},
        {"stock": "avery-5371", "sides": "fold"},
        {"stock": "../mine.yaml"},
        {"amount": "changed"},
    ]
    for choices in prints:
        try:
            notes, problems = remarks_on(finder(path).sheets(PrintChoices(**choices)).printed)
        except REFUSALS as error:
            notes, problems = [], problems_of(error)
        assert notes or problems, choices
        said += [*notes, *(f"{each.message}; {each.hint}" for each in problems)]
    small = decks.traits(1, "size: 50x70mm")
    exports = [
        (path, {"kind": "mpc"}),
        (small, {"kind": "mpc"}),
        (small, {"kind": "mpc", "size": "63x88"}),
        (small, {"kind": "drivethrucards", "size": "63x88"}),
        (small, {"kind": "press", "bleed": "1", "safe": "1", "only": ["cards"]}),
        (small, {"kind": "press", "icc": "../mine.icc"}),
        (small, {"kind": "tts", "base_url": "here"}),
        (small, {"kind": "tts"}),
    ]
    for deck, choices in exports:
        try:
            said += export(deck, **choices).notes
        except REFUSALS as error:
            said += [f"{each.message}; {each.hint}" for each in problems_of(error)]
    assert [words for words in said if "--" in words] == []
    assert any("choose the card size" in words for words in said)


def test_the_measured_printer_moves_backs_here_and_on_the_command_line(run, monkeypatch):
    path, folder = decks.traits(), Folder(Path())
    own_printer.save_measurements(folder, "2", "-1.5", "short")
    (made,) = pdf(path, sides="two", flip="short").downloads
    assert made.name == "test-a4-duplex-short-offset2_-1.5.pdf"
    monkeypatch.setenv("DECKKIT_CONFIG", ".deckkit")
    for out, printer in (("by-path", ".deckkit/printers/studio.yaml"), ("by-name", "studio")):
        assert (
            run("print", path, "--layout", "duplex", "--printer", printer, "--out", out).code == 0
        )
        assert Path(out, "test", made.name).read_bytes() == made.read_bytes()
    assert pdf(path, sides="two", flip="long").downloads[0].name == "test-a4-duplex.pdf"
    own_printer.profile_path(folder).write_text("flip: [")
    with pytest.raises(Refusal, match="cannot be read"):
        pdf(path, sides="two")
    own_printer.save_measurements(folder, "0", "1", "long")
    assert own_printer.measurements(folder) == {"right": 0, "down": 1, "flip": "long"}


@pytest.mark.parametrize(
    "link", ["build", "build/test", "build/test/png", "build/test/test-a4.pdf"]
)
def test_a_link_never_leads_out_of_the_folder(folder, monkeypatch, link):
    (outside := folder / "outside").mkdir()
    (outside / "mine.pdf").write_text("mine")
    (folder / "game" / link).parent.mkdir(parents=True)
    monkeypatch.chdir("game")
    Path(link).symlink_to(outside / "mine.pdf" if link.endswith(".pdf") else outside)
    path = decks.traits()
    jobs = [lambda: pdf(path), lambda: export(path, kind="png"), lambda: export(path, kind="csv")]
    if link == "build":
        jobs.append(lambda: own_printer.write_test_sheet(Folder(Path()), "a4", "long", False))
    for job in jobs:
        with pytest.raises(Refusal, match=f"{link} is a link"):
            job()
    assert {file.name: file.read_text() for file in outside.iterdir()} == {"mine.pdf": "mine"}


def test_an_export_with_its_expansion_is_the_command_lines(run):
    base = decks.traits(2)
    more = decks.deck([{"red": "Extra"}], header="extends: deck.yaml", name="more/x.yaml", id="x")
    more.write_text(more.read_text().replace("deck.yaml", "../deck.yaml"))
    decks.traits(name="other.yaml", id="other", header="extends: who-fits")
    related = exports_on_offer(Folder(Path()), deckkit.load(base))["related"]
    assert [each["name"] for each in related] == ["more/x.yaml"]
    (made,) = export(base, kind="png", dpi="50", together=["more/x.yaml"]).downloads
    assert run("export", base, "--with", more, "--to", "png", "--dpi", 50, "--out", "cli").code == 0
    with ZipFile(made) as archive:
        packed = {name: archive.read(name) for name in archive.namelist()}
    assert packed == {file.name: file.read_bytes() for file in Path("cli/test/png").glob("[!.]*")}
    assert export(more, kind="json", together=["base"]).downloads[0].name == "test+x.json"
    with pytest.raises(Refusal, match="no longer goes with"):
        export(base, together=["other.yaml"])


def test_an_edited_spreadsheet_is_not_replaced():
    (made,) = export(path := decks.traits(), kind="csv").downloads
    made.write_text("edited")
    with pytest.raises(Refusal) as refused:
        export(path, kind="csv")
    assert problems_of(refused.value)[0].hint == "move it somewhere safe, and try again"
    assert made.read_text() == "edited"


def test_stopping_the_jobs_leaves_no_half_made_export(folder):
    path, jobs, drawing = decks.traits(30), Jobs(folder / "build"), threading.Event()

    def work(progress):
        def stay_half_way(doing, done, total):
            while any(folder.glob("build/test/png/*.tmp")):
                drawing.set()
                progress(doing, done, total)

        return export(path, stay_half_way, kind="png", dpi="40")

    job = jobs.start(path, "png", work)
    assert drawing.wait(60)
    with pytest.raises(Refusal, match="already being made"):
        jobs.start(path, "png", work)
    jobs.stop()
    assert job.state == "cancelled"
    assert [file for file in folder.glob("build/**/*") if file.is_file()] == []


def test_a_job_reads_only_under_the_folder(folder):
    path = decks.traits().resolve()
    with reading_only_under(folder / "inner"):
        job = Jobs(folder / "build").start(path, "pdf", lambda _: read_bytes(path))
    job.wait(60)
    assert job.error.problems[0].code == "outside-folder"
