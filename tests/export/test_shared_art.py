"""Images whose shared art is drawn once have the pixels of those that are drawn whole."""

import pytest

import deckkit
from deckkit.api.checking import load_kit
from deckkit.core.progress import quietly
from deckkit.export.page_images import page_runs
from deckkit.sheets import press_pages


@pytest.mark.parametrize("name", ["who-fits", "rock-pool"])
def test_the_pixels_are_the_same(name):
    parts = load_kit(deckkit.load(name)).parts
    sides = [side for part in parts for piece in part.pieces[:14] for side in piece[:2] if side]
    (run,) = page_runs([press_pages.centred_page(side, side.size) for side in sides])
    sizes = [tuple(map(round, side.size)) for side in sides]
    assert len(set(run.grounds)) > 3
    whole = run._replace(grounds=[None] * len(sides))
    assert list(run.pngs(sizes, 72, quietly, 1)) == list(whole.pngs(sizes, 72, quietly, 1))
