"""Language tags, however they are typed."""

import pytest

from deckkit.core.language import most_specific, primary, subtags


@pytest.mark.parametrize("tag", ["pt", "PT", "pt-BR", "pt_BR", "pt-Latn-BR"])
def test_the_primary_language_has_no_region_or_capitals(tag):
    assert primary(tag) == "pt"


def test_subtags_are_whole_words():
    assert subtags("zh_Hant-HK") == ["zh", "hant", "hk"]
    assert (primary("kok"), primary("")) == ("kok", "")


@pytest.mark.parametrize(
    ("tag", "entry"), [("zh-Hant-HK", 2), ("zh_hant", 2), ("zh-CN", 1), ("zha", 0), ("", 0)]
)
def test_the_most_specific_entry_wins(tag, entry):
    assert most_specific({"zh": 1, "zh-hant": 2}, tag, 0) == entry
