"""The referee's words, in each bundled language."""

import re
import tomllib

import pytest
from support.decks import COLOURS, deck, topics
from support.programs import piped, played

from deckkit import games
from deckkit.core import bundled, placeholders

GAMES = [games.find(kind).format.folder for kind in ("topics", "traits")]
FOLDERS = [bundled.TEMPLATES / "referee", *(folder / "words" for folder in GAMES)]


def read(folder, language):
    return tomllib.loads((folder / f"{language}.toml").read_text("utf-8"))


@pytest.mark.parametrize("language", ["es", "de", "fr"])
@pytest.mark.parametrize("folder", FOLDERS, ids=["any", "topics", "traits"])
def test_every_language_has_the_same_keys_and_blanks(folder, language):
    english, other = (
        {key: {*placeholders.blanks(text)} for key, text in read(folder, each).items()}
        for each in ("en", language)
    )
    assert other == english


def words_in(*texts):
    return {*re.findall(r"[^\W\d_]{2,}", " ".join(texts).lower())}


def spanish_words(kind):
    """Every word of the Spanish files, without their keys, comments and blanks' names."""
    texts = [text for folder in FOLDERS for text in read(folder, "es").values()]
    for folder in (bundled.TEMPLATES, games.find(kind).format.folder):
        labels = (folder / "labels" / "es.yaml").read_text("utf-8")
        texts += re.findall(r"^ +\w+: (.*)", labels, re.M)
    return words_in(*(re.sub(r"\{\w+", "", text) for text in texts))


TOPIC_KEYS = ",zz,?,+,nota,,,,s,n,u,n,x,,d,1,s,c,2,x,"


@pytest.mark.parametrize(
    ("kind", "keys", "more"),
    [
        ("topics", TOPIC_KEYS, []),
        ("topics", ",,sofá,/deshacer,mesa,,,l,,1,,1,1,,s,2,1,,n,x,", ["--typed", "--bots", "1"]),
        ("topics", "1,zz,xx,C1," + TOPIC_KEYS, ["--physical"]),
        ("traits", ",1,,1,,1,zz,?,-,1,nota,c,1,9,todas,t,1,s,u,n,1,s,p,", ["--bots", "1"]),
    ],
)
def test_a_whole_spanish_game_shows_no_english(kind, keys, more):
    cards = [dict.fromkeys((*COLOURS, "go"), f"Xx {n}") for n in range(9)]
    if kind == "traits":
        cards = [{COLOURS[n % 4]: f"Xx {n}"} for n in range(40)]
    cards = [card | {"id": f"C{n}"} for n, card in enumerate(cards)]
    path = deck(cards, kind, "language: es", title="Xx")
    typed = "Ana,Ana\nAna, Leo y Paz\n" + keys.replace(",", "\n") * 200
    shown = "".join(played(typed, path, "--seed", "1", "--log", "xx", *more))
    assert "Fin de la partida" in shown
    assert words_in(shown) - spanish_words(kind) - {"xx", "sofá", "nota", "zz"} == set()


def test_a_deck_rewords_a_line():
    path = topics(1, 'labels: {say_goes_first: "Off you go, {seat}!"}\nrules: {first: chosen}')
    assert "Off you go, Bo!" in piped("2", path, "--players", "Ann,Bo,Cy")
