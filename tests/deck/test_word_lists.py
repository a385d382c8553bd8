"""A list of words that is given in place of a deck is sent to `import`."""

import json
from pathlib import Path

import pytest
from support.decks import codes, deck, errors, write

import deckkit

LISTS = {
    "words": b"Cats\nDogs\n",
    "jokes": b'Q: Why?\nA: Because: so\n"Big" things\n\'Tis\n',
    "keys": b"Game: chess\nTitle: Dr\nCats\nDogs\nFrogs\n",
    "bullets": "Cards:\n- Cats: why\n• Dogs\n* Frogs\nand more\nand more\n".encode(),
    "csv": b'id,title,cards\n1,"Movies: sequels",2\n',
    "tsv": "red\tblue\nA: b\tC\n".encode("utf-16"),
    "old": "Café\nçà\n".encode("mac-roman"),
    "json": b'[{"id": 1, "title": "A", "game": "traits"}]',
    "object": b'{"red": ["A", "B"]}',
    "zip": b"PK\x03\x04\x14\x00\x81",
    "xls": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00",
    "rtf": b"{\\rtf1\\ansi Cats\\par Dogs}",
}


@pytest.mark.parametrize("kind", LISTS)
@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("jokes.txt", "jokes.txt --game GAME --out jokes.yaml"),
        ("my jokes.yaml", '"my jokes.yaml" --game GAME --out "my jokes-deck.yaml"'),
    ],
)
def test_a_list_gets_one_error_with_the_import_command(run, kind, name, command):
    Path(name).write_bytes(LISTS[kind])
    (problem,) = deckkit.validate(name)
    assert problem.code == "not-a-deck" and problem.hint.endswith(f"deckkit import {command}")
    assert "traits" in problem.hint
    assert run("validate", name, "--fix").code == 1 and Path(name).read_bytes() == LISTS[kind]


@pytest.mark.parametrize("name", ["deck.yaml", "deck.yaml.txt", "deck.txt"])
def test_a_deck_with_slips_is_still_a_deck(name):
    assert [p.code for p in errors(deck("  - red: A: b\n", name=name))] == ["needs-quotes"]
    assert "not-a-deck" not in codes(write("format 1\ngame: trats\ncards:\n- red: A\n", name))


def test_a_deck_that_is_only_begun_is_told_what_it_lacks():
    assert set(codes(write("title: Mine\n"))) == {"missing-key"}


def test_a_deck_in_json_or_flow_style_opens():
    data = {"format": 1, "game": "traits", "id": "a", "title": "A", "cards": [{"red": "B"}]}
    for text in (json.dumps(data), json.dumps(data, indent=2), json.dumps(data).replace('"', "")):
        assert not errors(write(text, "deck.json"))
