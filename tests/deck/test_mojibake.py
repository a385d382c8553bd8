"""Garbled text is found, and right text that is UTF-8 by chance is left alone."""

import pytest
from support.decks import codes, deck, only

from deckkit.api.checking import read
from deckkit.api.editing import fix_deck

RIGHT = ["“AMANHÃ”", "«IRMÃ»", "AMANHÃ…", "IRMÃ—MÃE", "IRMÃ’S", "MAÇÃ®", "SANTÉ\xa0!", "„Gruß“"]
RIGHT += [
    "HYVÄ\xa0!",
    "PÅ…",
    "Ä…Ä…",
    "NESCAFÉ™",
    "ZVÝŠÍ°",
    "‚Ööbik‘",
    "l’été",
    "√π",
    "Və",
    "Wǒ",
    "TNFβ",
]


def saved_as(encoding, text):
    path = deck(f"  - red: {text}\n")
    path.write_bytes(path.read_text("utf-8").encode(encoding))
    return path


@pytest.mark.parametrize("text", RIGHT)
def test_right_text_is_neither_warned_of_nor_changed(text):
    path = deck([{"red": text}])
    assert "encoding-mix-up" not in codes(path) and fix_deck(path) == {}


@pytest.mark.parametrize(
    "meant",
    [
        "voilà",
        "à la",
        "CAFÉ",
        "ESPAÑA",
        "Öl",
        "Dôme",
        "«%s»",
        "Río",
        "Sí",
        "Là",
        "Кот и пёс",
        "“Hi”",
    ],
)
@pytest.mark.parametrize("misread_as", ["cp1252", "mac-roman"])
def test_garbled_text_is_mended_whole(meant, misread_as):
    garbled = meant.encode().decode(misread_as, "ignore")
    path = deck([{"red": garbled}])
    assert "encoding-mix-up" in codes(path)
    fix_deck(path)
    is_complete = len(garbled) == len(meant.encode())
    assert read(path).cards[0].texts == {"red": meant if is_complete else garbled}


def test_only_the_garbled_part_of_a_text_is_mended():
    fix_deck(path := deck([{"red": "CafÃ© “AMANHÃ”"}, {"red": "CafÃƒÂ©"}]))
    assert [card.texts["red"] for card in read(path).cards] == ["Café “AMANHÃ”", "Café"]


@pytest.mark.parametrize("text", ["LEGOÂ®", "SCHÃ–N", "Å\xa0ifra", "CafÃ© AMANHÃ…"])
def test_text_that_may_be_garbled_is_only_warned_of(text):
    path = deck([{"red": text}])
    assert only(path, "encoding-mix-up").mended is None and fix_deck(path) == {}


def test_a_mix_up_that_is_ignored_is_not_mended():
    assert fix_deck(deck([{"red": "CafÃ©", "ignore": "encoding-mix-up"}])) == {}


@pytest.mark.parametrize(
    "text", ["SANTÉ\xa0!", "CAFÉ…", "SÓ…", "Gruß…", "NESCAFÉ™", "café\xa0– oui"]
)
def test_windows_text_that_is_utf_8_by_chance_is_warned_of(text):
    problem = only(saved_as("cp1252", text), "encoding-mix-up")
    assert text in problem.hint and problem.mended is None


@pytest.mark.parametrize(
    "text", ["“AMANHÃ”", "«IRMÃ»", "SANTÉ\xa0! été", "jäääär", "töööö", "þýð", "óþýðanlegt"]
)
def test_western_text_is_read_from_windows_1252(text):
    assert read(saved_as("cp1252", text)).cards[0].texts == {"red": text}


@pytest.mark.parametrize(
    ("text", "encoding"), [("Cafés", "mac-roman"), ("Кошки", "cp1251"), ("Γάτες", "cp1253")]
)
def test_other_code_pages_are_refused(text, encoding):
    assert codes(saved_as(encoding, text)) == ["encoding"]
