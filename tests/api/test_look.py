"""What the studio's Look view is told, and the cards that it draws before anything is saved."""

import shutil
from pathlib import Path

import pytest
import yaml

from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.font_families import bundled_families, copy_family
from deckkit.api.workspace.look_choices import look_choices
from deckkit.api.workspace.quick_cards import QuickCards
from deckkit.api.workspace.theme_trials import ThemeTrial, TrialCards
from deckkit.core import bundled
from deckkit.core.problems import Refusal
from deckkit.frames.digests import FrameDigests

HEAD = {"format": "1", "id": "d", "title": "Shore"}
CARD = {"red": "Has a hat"}
TRAITS = {**HEAD, "game": "traits", "cards": [CARD]}
SETS = {**HEAD, "game": "custom", "sets": {"coins": {"fields": ["name"], "cards": [{"name": "A"}]}}}


def looks(data, trial=None, set_name="", card=CARD):
    cards = QuickCards(Path.cwd())
    piece = (TrialCards(cards, trial) if trial else cards).draw(data, set_name, 0, card, None).piece
    return FrameDigests().of_each([piece.front, piece.back])


def choices(data, set_name=""):
    return look_choices(QuickCards(Path.cwd()).empty_deck(data), set_name, lambda frame: frame)


@pytest.mark.parametrize("theme", ["parlour", "large-print", "playroom", "cocktail"])
def test_a_trial_of_a_theme_is_what_choosing_it_gives(theme):
    trial = ThemeTrial(theme, {}, {})
    assert looks(TRAITS, trial) == looks({**TRAITS, "theme": theme}) != looks(TRAITS)

    own, data = Path("own.yaml"), {**TRAITS, "theme": "own.yaml"}
    own.write_text('format: 1\npalette: {ink: "#402060"}\n')
    tried = looks(data, trial)
    own.write_text(f'format: 1\nextends: {theme}\npalette: {{ink: "#402060"}}\n')
    assert tried == looks(data) != looks(TRAITS, trial)


def test_the_colour_offered_for_a_set_is_the_one_that_it_is_drawn_in():
    ink, card = choices(SETS, "coins")["inks"][0], {"name": "A"}

    def in_colour(code):
        sets = {"coins": {**SETS["sets"]["coins"], "colour": code}}
        return looks({**SETS, "sets": sets}, None, "coins", card)

    assert (ink["under"], ink["key"]) == ("set", "coins")
    assert in_colour(ink["hex"]) == looks(SETS, None, "coins", card) != in_colour("#123456")


@pytest.mark.parametrize("trial", [("own.yaml", {}, {}), ("", {"ink": "dark"}, {})])
def test_a_trial_takes_only_bundled_themes_and_hex_codes(trial):
    with pytest.raises(Refusal):
        looks(TRAITS, ThemeTrial(*trial))


@pytest.mark.parametrize(
    ("theme", "ink"),
    [
        ("classic", "ink"),
        ("parlour", "cloth"),
        ("large-print", "accent"),
        ("playroom", "plum"),
        ("cocktail", "night"),
    ],
)
def test_the_ink_of_the_backs_is_found_in_each_theme(theme, ink):
    inks = choices({**TRAITS, "theme": theme})["inks"]
    assert [each["key"] for each in inks if each["isOnBacks"]] == [ink]


def test_a_set_is_offered_the_users_own_faces_that_suit_it():
    shutil.copytree(bundled.DECKS / "rock-pool-files", "rock-pool-files")
    data = yaml.safe_load((bundled.DECKS / "rock-pool.yaml").read_text("utf-8"))
    data["sets"]["creatures"]["front"] = "art-card"
    assert choices(data, "creatures")["fronts"]["names"][:2] == ["creature", "custom-card"]


@pytest.mark.parametrize("use", ["headings", "text"])
def test_each_family_that_is_offered_is_the_one_that_is_then_used(use):
    theme, offered = Path("own.yaml").absolute(), choices(TRAITS)["families"][use]
    assert ("Lounge" in offered) == (use == "headings")
    for family in offered:
        fonts = copy_family(Folder(Path.cwd()), theme, family, use)
        theme.write_text(yaml.safe_dump({"format": 1, "fonts": fonts}))
        now = choices({**TRAITS, "theme": "own.yaml"})["fonts"][use]
        assert (now["family"], now["isBundled"]) == (family, True)


@pytest.mark.parametrize("family", ["Inter", "Fraunces", "Atkinson Hyperlegible", "Nunito"])
def test_a_family_is_copied_with_its_licence_and_replaces_no_file(family):
    theme, taken = Path("own.yaml").absolute(), bundled_families()[family]["bold"][0].name
    Path("fonts").mkdir()
    Path("fonts", taken).write_text("mine")
    fonts = copy_family(Folder(Path.cwd()), theme, family, "text")
    theme.write_text(yaml.safe_dump({"format": 1, "extends": "parlour", "fonts": fonts}))
    assert choices({**TRAITS, "theme": "own.yaml"})["fonts"]["text"]["family"] == family
    assert Path("fonts", taken).read_text() == "mine"
    licence = Path("fonts", f"{family.replace(' ', '')}-OFL.txt")
    assert "Open Font License" in licence.read_text("utf-8")
