"""Any input gives a result or a diagnostic, and a deck that validates prints all its words."""

import unicodedata
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from support.decks import COLOURS, deck, errors
from support.readers import READERS, copy_stored
from support.spoiling import spoilt

from deckkit.api.phones import reopen_room
from deckkit.api.playing import PlayOptions

LETTERS = "aeiWMgjé ßЖλ-'’,.!?&<>#%*_{}()\\/\"0123…€"
TEXTS = st.text(LETTERS, min_size=1, max_size=40) | st.text(min_size=1, max_size=3)


@pytest.mark.parametrize("name", READERS)
def test_a_spoilt_file_is_read_or_refused_with_a_reason(name):
    copy_stored()
    reader, random = READERS[name], Random(name)
    assert any(map(reader.feed, reader.seeds))
    for _ in range(12):
        reader.feed(spoilt(random.choice(reader.seeds), random))


def test_a_saved_room_whose_port_is_no_whole_number_is_passed_over():
    copy_stored()
    room = Path(".phones.jsonl.room")
    room.write_text(room.read_text().replace("8765", "8765.0"))
    assert reopen_room(Path("phones.jsonl"), PlayOptions())[1] is None


def letters(text):
    """Less what a line break may add, and what has no shape."""
    kept = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c)[0] in "LNPS")
    return "".join(kept).replace("-", "")


@settings(max_examples=25)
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
