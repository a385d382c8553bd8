"""Any input gives a result or a diagnostic, and a deck that validates prints all its words."""

import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from support.decks import COLOURS, deck, errors
from support.readers import READERS, copy_stored

from deckkit.core.problems import DeckError, Refusal

SLIPS = st.binary(max_size=3) | st.sampled_from(
    [b"0", b"-1", b"999", b"null", b"[]", b"{}", b"\n", b"\n  - ", b": ", b'"', b"\xe2\x80\xae"]
)
LETTERS = "aeiWMgjé ßЖλ-'’,.!?&<>#%*_{}()\\/\"0123…€"
TEXTS = st.text(LETTERS, min_size=1, max_size=40) | st.text(min_size=1, max_size=3)


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=25)
@given(data=st.data())
def test_a_spoilt_file_is_read_or_refused_with_a_reason(name, data):
    copy_stored()
    reader = READERS[name]
    content = data.draw(st.sampled_from(reader.seeds))
    at = data.draw(st.integers(0, len(content)))
    Path(reader.file).write_bytes(
        content[:at] + data.draw(SLIPS) + content[at + data.draw(st.integers(0, 5)) :]
    )
    try:
        reader.read(Path(reader.file))
    except DeckError as error:
        assert error.problems and all(p.message and p.hint and p.line > 0 for p in error.problems)
    except Refusal as refusal:
        assert refusal.message and refusal.hint


def letters(text):
    """Less what a line break may add, and what has no shape."""
    kept = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c)[0] in "LNPS")
    return "".join(kept).replace("-", "")


@settings(max_examples=40)
@given(
    st.data(),
    st.sampled_from(["classic", "large-print", "parlour", "playroom", "cocktail"]),
    st.booleans(),
)
def test_a_deck_that_validates_prints_with_every_text_on_the_page(printed, data, theme, is_topics):
    keys = [*COLOURS, "go"] if is_topics else ["red"]
    card = st.fixed_dictionaries(
        dict.fromkeys(keys, st.text(LETTERS, max_size=30).map("a{}".format) if is_topics else TEXTS)
    )
    cards = data.draw(st.lists(card, min_size=1, max_size=3))
    path = deck(cards, "topics" if is_topics else "traits", f"theme: {theme}")
    if problems := errors(path):
        assert all(problem.line >= 7 for problem in problems)
        # Hypothesis fails the test if it cannot find decks that get past this.
        reject()
    on_the_page = letters(printed("--only", "cards").text)
    assert [
        text for card in cards for text in card.values() if letters(text) not in on_the_page
    ] == []
