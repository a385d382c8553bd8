"""Files open with the text that was saved, and are written back as they were."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckkit.core.decoding import Undecodable, decode

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
PRINTABLE = st.text(st.characters(categories=["L", "M", "N", "P", "S", "Zs"]), max_size=30)


def assert_round_trip(text, encoding, language="", mark=""):
    content = (mark + text).encode(encoding)
    decoded = decode(content, language)
    assert (decoded.text, decoded.encoding) == (text, encoding)
    assert decoded.encoded(text) == content


@given(PRINTABLE, st.sampled_from(["", "pl", "ru", "ja", "zh"]))
def test_utf8_is_read_as_utf8_in_any_language(text, language):
    assert_round_trip(text, "utf-8", language)


@given(PRINTABLE, st.sampled_from(UNICODE))
def test_a_byte_order_mark_and_its_order_are_kept(text, encoding):
    assert_round_trip(text, encoding, mark="\ufeff")


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_needs_no_byte_order_mark(encoding):
    assert_round_trip("Café\nKittens\n", encoding)


@pytest.mark.parametrize(
    "text",
    ["", "+AGE-", "encoding: latin-1\nCafé", "# coding: cp1252\nCafé", "™¥", "🍕★→\n"],
)
def test_utf8_that_looks_like_something_else(text):
    assert_round_trip(text, "utf-8")


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        ("SANTÉ\xa0!\nCafé\n", "cp1252", ""),
        ("Schéma\n", "cp1252", ""),
        ("MÉMO", "cp1252", "fr"),
        ("Żółć\n", "cp1250", "pl"),
        ("Кошки\n", "cp1251", "ru-RU"),
        ("Γάτες\n", "cp1253", "el"),
        ("猫と犬～①\n", "cp932", "ja"),
        ("貓‧狗～€\n", "cp950", "zh_Hant_TW"),
        ("猫和狗\n", "gb18030", "zh"),
    ],
)
def test_a_languages_code_page(text, encoding, language):
    assert_round_trip(text, encoding, language)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_end_a_big_file(encoding):
    assert_round_trip("Thing one\n" * 50_000 + "Café", encoding)


@pytest.mark.parametrize("content", [bytes(range(256)), b"Caf\x81 noir\n"])
def test_bytes_that_are_no_text_are_refused(content):
    with pytest.raises(Undecodable):
        decode(content)


def test_a_bundled_deck_does_not_wait_for_the_detector():
    script = "import deckkit, sys;"
    script += "deckkit.load('kitchen-table'); print('charset_normalizer' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
