"""Options that are converted without pydantic get the values that Typer would give them."""

import subprocess
import sys

import pytest
import typer

from deckkit.cli import program

TYPED = ["", "a4", "DUPLEX", "duplex", "json", "topics", "3", "0", "-1", "0.5", ".", "a/b", "é\0"]


def outcome(converter, value, param):
    try:
        return converter.coerce(value, param=param, ctx=None)
    except (typer.BadParameter, ValueError) as error:
        return str(error)


def test_every_option_gets_the_value_that_typer_gives():
    compared = 0
    for command in typer.main.get_command(program()).commands.values():
        for param in command.get_params(typer.Context(command)):
            is_list = param.multiple or param.nargs == -1
            for value in [None, param.default, *((v, v) if is_list else v for v in TYPED)]:
                ours = outcome(param.get_runtime_param(), value, param)
                theirs = outcome(type(param).get_runtime_param(param), value, param)
                assert (ours, type(ours)) == (theirs, type(theirs)), (param.name, value)
                compared += 1
    assert compared > 1000


@pytest.mark.parametrize("command", ["validate", "print --sheet a4 --layout duplex --out here"])
def test_a_usual_command_does_not_load_pydantic(run, command):
    run("new")
    words = [sys.executable, "-X", "importtime", "-m", "deckkit", *command.split()]
    done = subprocess.run(words, capture_output=True, text=True, check=True)
    assert "uharfbuzz" in done.stderr
    assert "pydantic" not in done.stderr
