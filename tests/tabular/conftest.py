from pathlib import Path

import pytest

import deckkit
from deckkit.api.checking import Checked


@pytest.fixture
def unchecked(monkeypatch):
    """An import lays out its deck to report on it. A test of only what is written can save that."""
    monkeypatch.setattr("deckkit.api.importing.check_alone", lambda deck, _: Checked(deck.path, []))


@pytest.fixture
def attempt(run):
    """Writes a file, and imports it as out.yaml."""

    def attempt(content, *options, game="traits", name="in.csv"):
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("import", name, "--game", game, "--out", "out.yaml", *options)

    return attempt


@pytest.fixture
def imported(attempt):
    def imported(content, *options, **naming):
        result = attempt(content, "--force", *options, **naming)
        assert result.code == 0, result.err
        return deckkit.load("out.yaml")

    return imported
