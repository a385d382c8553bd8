"""Words' stems, by the language's code."""

import pytest
import snowballstemmer

from deckkit.core.stemming import ALGORITHMS, stem


def test_every_algorithm_that_a_code_names_exists():
    assert set(ALGORITHMS.values()) <= set(snowballstemmer.algorithms())


@pytest.mark.parametrize(
    ("code", "word", "expected"),
    [
        ("en", "running", "run"),
        ("eng", "running", "run"),
        ("de", "katzen", "katz"),
        ("nb", "hestene", "hest"),
        ("ru", "кошки", "кошк"),
        ("zz", "running", "running"),
    ],
)
def test_a_word_is_cut_by_its_own_languages_rules(code, word, expected):
    assert stem(word, code) == expected
