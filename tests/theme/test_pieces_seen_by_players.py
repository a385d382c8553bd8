"""What a theme must not do to a player, seen on the printed piece."""

import re

import pytest
from pypdf import PdfReader
from pypdf.generic import StreamObject
from support.decks import COLOURS, deck, traits

import deckkit

THEMES = ["classic", "cocktail", "large-print", "parlour", "playroom"]


@pytest.mark.parametrize("theme", THEMES)
def test_an_emoji_on_a_topic_card_has_a_ground_or_a_frame(theme):
    card = dict.fromkeys((*COLOURS, "go"), "Pets") | {"art": "🐙", "id": "A"}
    picture = deckkit.card_image(deck([card], "topics", f"theme: {theme}"), "A", dpi=254)
    assert picture.convert("L").crop((30, 130, 150, 150)).getextrema()[0] < 250


@pytest.mark.parametrize("theme", [*THEMES, None])
def test_only_the_fold_is_dashed_on_a_low_ink_sheet_of_chips(printed, theme):
    card = dict.fromkeys((*COLOURS, "go"), "Pets")
    path = deck([card], "topics", f"theme: {theme}") if theme else "kitchen-table"
    pdf = PdfReader(printed(path, "--only", "chips", "--low-ink").path)
    streams = (pdf.get_object(number) for number in pdf.xref[0])
    drawings = b"".join(each.get_data() for each in streams if isinstance(each, StreamObject))
    assert len(re.findall(rb"\[[\d. ]+\] [\d.]+ d\b", drawings)) == 1


def test_a_cocktail_trait_card_has_its_title_once(printed):
    (page,) = printed(traits(1, "theme: cocktail", title="Nightcap"), "--only", "cards").pages
    # The other is at the foot of the page.
    assert page.text.count("Nightcap") == 2 and "C000" in page.text
