"""Full disks, locked files, kills, races, closed pipes and old consoles, in real processes."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support.decks import deck, topics, traits, write
from support.locales import C_LOCALE
from support.pdfs import Pdf

from deckkit import validate

DECKKIT = [sys.executable, "-m", "deckkit"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals and limits")


def started(command, *more, **options):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*DECKKIT, *command.split(), *more], **pipes | options)


def finished(process):
    out, err = process.communicate()
    assert b"Traceback" not in (err or b"") and b"Exception" not in (err or b"")
    return process.returncode, out, (err or b"").decode(errors="replace")


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@posix_only
@pytest.mark.parametrize(
    "command",
    [
        "print deck.yaml",
        "export deck.yaml",
        "export deck.yaml --to png --dpi 72",
        "export deck.yaml --to xlsx",
        "simulate deck.yaml --games 1 --html",
    ],
)
def test_a_full_disk_leaves_earlier_output_whole(run, monkeypatch, command):
    import resource

    # Python would keep the half of a compiled module that it could write.
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    traits(4)
    assert run(*command.split()).code == 0
    traits(5)
    before, usual = everything(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (99, usual[1]))
    try:
        code, _, err = run(*command.split())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert code == 1 and "cannot write" in err and everything() == before


@pytest.mark.parametrize("call", ["replace", "open"])
@pytest.mark.parametrize("command", ["print deck.yaml", "export deck.yaml --to csv"])
def test_a_file_open_in_a_viewer_or_a_read_only_folder_is_left_alone(
    run, monkeypatch, command, call
):
    """Windows refuses to replace an open file, and root may write anywhere: so both are acted."""
    traits(4)
    run(*command.split())
    traits(5)
    before, real = everything(), getattr(Path, call)

    def refused(path, *arguments, **options):
        if path.suffix == ".tmp":
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, call, refused)
    result = run(*command.split())
    assert result.code == 1 and "close the file" in result.err and everything() == before


@posix_only
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_export_leaves_the_last_one_whole(run, how):
    command, folder = "export deck.yaml --to png", Path("build/test/png")
    traits(2)
    run(*command.split())
    traits(600)
    before, process = everything(), started(command)
    while process.poll() is None and not [*folder.glob("*.tmp")]:
        time.sleep(0.01)
    process.send_signal(getattr(signal, how))
    code, _, err = finished(process)
    if how == "SIGKILL":
        for draft in folder.glob("*.tmp"):
            os.utime(draft, (0, 0))
        traits(2)
        run(*command.split())
        traits(600)
    else:
        assert code == 130 and "Stopped" in err
    assert everything() == before


@pytest.mark.parametrize("command", ["print --only cards", "export --to png --dpi 40"])
def test_two_runs_at_once_leave_the_whole_of_one_of_them(command):
    for name in "AB":
        deck([{"red": f"{name} {n}"} for n in range(20)], name=f"{name}.yaml")
    racing = [started(command, f"{name}.yaml") for name in "AB"]
    assert [finished(process)[0] for process in racing] == [0, 0]
    if "png" in command:
        listed = Path("build/test/png/quantities.csv").read_text().splitlines()[1:]
        found = {path.name for path in Path("build/test/png").glob("*.png")}
        assert found == {"back.png", *(line.split(",")[0] for line in listed)}
    else:
        pdf = Pdf("build/test/test-a4-cards.pdf")
        assert sorted(pdf.count(f"{name} 19") for name in "AB") == [0, 1]


@posix_only
@pytest.mark.parametrize("command", ["--help", "stats deck.yaml", "play deck.yaml --players A,B,C"])
def test_a_closed_pipe_is_quiet(command):
    topics(4)
    theirs, ours = os.pipe()
    os.close(theirs)
    buffered = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    said = finished(started(command, stdout=ours, env=buffered))[2]
    # A busy machine shows its progress.
    assert re.sub(r"(?m)^[\w ]+: \d+ of \d+\n", "", said) == ""
    os.close(ours)


@posix_only
def test_a_closed_pipe_does_not_stop_the_printing():
    theirs, ours = os.pipe()
    os.close(theirs)
    names = [str(traits(name=f"{name}.yaml", id=name)) for name in "ab"]
    assert finished(started("print --only cards", *names, stdout=ours, stderr=ours))[0] == 0
    assert len([*Path("build").glob("*/*.pdf")]) == 2
    os.close(ours)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
def test_output_that_cannot_be_written_or_has_nowhere_to_go():
    topics(4)
    with Path("/dev/full").open("w") as full:
        code, _, err = finished(started("validate deck.yaml", stdout=full))
    assert code == 1 and "no space left" in err
    closed = started("play deck.yaml --players A,B,C", preexec_fn=lambda: os.closerange(0, 2))
    assert finished(closed)[0] == 0


@pytest.mark.parametrize("console", [C_LOCALE, {"PYTHONIOENCODING": "cp437"}])
def test_accents_and_spaces_in_paths_on_a_console_that_cannot_show_them(console):
    Path("été à").mkdir()
    path, env = str(deck([{"red": "Ωμέγα"}] * 2, name="été à/Ж 1.yaml")), os.environ | console
    code, _, err = finished(started("print --only cards", path, "--out", "ö ut", env=env))
    assert code == 0 and "repeated-text" in err
    assert Pdf("ö ut/test/test-a4-cards.pdf").count("Ωμέγα") == 2
    code, out, _ = finished(started("play --players Zoë,Ωm --rule first=random", path, env=env))
    assert code == 0 and b"Turn 1" in out


def test_large_decks_give_the_same_on_one_core_and_on_all():
    """With a core to spare, repeats are found and a PDF is drawn beside the other work."""
    cards = [{"red": f"Trait {n % 420}"} for n in range(421)]
    names = [str(deck(cards, name=f"{name}.yaml", id=name)) for name in "ab"]
    alone = {"preexec_fn": lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])}
    results = []
    for options in ({}, alone if sys.platform == "linux" else {}):
        code, out, err = finished(started("print --only cards", *names, **options))
        results.append((code, out, err.count("[repeated-text]"), everything()))
    assert results[0] == results[1] and results[0][::2] == (0, 2)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("cards: [" + "a," * 100_001 + "]", "100,000", id="list"),
        pytest.param("a: b\n" * 5001, "5,000", id="keys"),
        pytest.param("\n" * 2_000_000, "2,000,000", id="lines"),
        pytest.param("title: " + "a" * 100_001, "2,000", id="text"),
    ],
)
def test_a_file_that_is_huge_in_one_way_is_refused_by_its_limit(text, limit):
    (problem,) = validate(write(text))
    assert problem.code == "over-limit" and f"limit of {limit}" in problem.message


@pytest.mark.parametrize("last", ["", "  - g\n", "  - [g, h, i, j]\n", "d: [e, f, g]\n", "]\n"])
@pytest.mark.parametrize("most_values", [13, 14, 99])
def test_skimming_a_large_file_finds_what_reading_it_would(monkeypatch, last, most_values):
    path = write("cards:\n  - {a: b, c: d}\n  - [e, f]\n" + last)
    for module in ("size", "reader"):
        monkeypatch.setattr(f"deckkit.yamlfile.{module}.MOST_CARDS", 3)
        monkeypatch.setattr(f"deckkit.yamlfile.{module}.MOST_VALUES", most_values)
    read = [(p.code, p.line, p.column, p.message) for p in validate(path)]
    monkeypatch.setattr("deckkit.yamlfile.size._WORTH_SKIMMING", 0)
    assert [(p.code, p.line, p.column, p.message) for p in validate(path)] == read != []


def test_control_characters_in_a_log_or_export_never_reach_the_terminal(run):
    run("export", topics(3))
    path = Path("build/test/test.json")
    path.write_text(
        path.read_text("utf-8").replace('"Test"', '"T\\u001b[2J\\u009b\\u0007"'), "utf-8"
    )
    played = finished(started("play --players A,B,C", str(path)))[1].decode(errors="replace")
    shown = played + run("simulate", path, "--games", 1).out + run("report", "--deck", path).out
    assert shown.count("[2J") == 3 and not {"\x1b", "\x9b", "\x07"} & {*shown}


def test_a_large_file_is_refused_as_soon_as_its_sets_together_pass_the_limit(monkeypatch):
    monkeypatch.setattr("deckkit.yamlfile.size.MOST_CARDS", 3)
    monkeypatch.setattr("deckkit.yamlfile.size._WORTH_SKIMMING", 0)
    one = "    fields: [a, b]\n    cards: [{a: A, b: B}, {a: C, b: D}]\n"
    (problem,) = validate(write(f"sets:\n  first:\n{one}  second:\n{one}"))
    assert (problem.code, problem.line) == ("over-limit", 7) and "the sets" in problem.message


def test_a_print_record_is_refused_before_it_can_fill_the_memory(run):
    write("[" + "0," * 6_000_001, "build/test/.deckkit-printed.json")
    result = run("print", traits(), "--changed")
    assert result.code == 1 and "limit of 6,000,000 values" in result.err


def test_an_svg_with_too_many_style_rules_is_refused():
    write(f"<svg><style>{'a{}' * 50_001}</style></svg>", "a.svg")
    problems = validate(deck([{"red": "A", "art": "a.svg"}]))
    assert any("limit of 50,000 style rules" in problem.message for problem in problems)


@pytest.mark.parametrize(("marks", "lines"), [("- " * 30, []), ("- " * 32, [3]), (">" * 70, [3])])
def test_rules_that_are_nested_too_deeply_are_not_dropped_in_silence(marks, lines):
    write(f"First\n\n{marks} Deep\n\nLast\n", "rules.md")
    problems = validate(traits(header="rulesheet: rules.md"))
    assert [problem.line for problem in problems if problem.code == "over-limit"] == lines
