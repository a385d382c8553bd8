"""Routes for a deck's look: its theme, colours, fonts, logo and backs."""

from functools import partial
from typing import Any

from starlette.routing import Route

from deckkit.api.workspace.font_families import bundled_families, copy_family, files_by_style
from deckkit.api.workspace.look_choices import look_choices
from deckkit.api.workspace.quick_cards import with_all_cards
from deckkit.api.workspace.theme_trials import ThemeTrial, TrialCards
from deckkit.core import bundled
from deckkit.web.asked import Asked
from deckkit.web.studio.cards import draw_asked_card, sides
from deckkit.web.studio.studio import Studio


def routes(studio: Studio) -> list[Route]:
    # The page shows each family's name in its own letters.
    for family, files in bundled_families().items():
        sample = files.get("bold", files["display"])[0]
        studio.files[f"look/{family}.ttf"] = (sample.read_bytes(), "font/ttf")
    return [
        studio.api.get("look", partial(_choices, studio)),
        studio.api.post("look/trial", partial(_trial, studio)),
        studio.api.post("look/font", partial(_font, studio)),
        studio.api.post("look/font-files", partial(_font_files, studio)),
    ]


def _choices(studio: Studio, asked: Asked) -> dict[str, Any]:
    deck = studio.deck(asked)
    deck.delay_check()
    empty, last = deck.empty_deck(), deck.last_read()
    # A set's cards can decide its usual face.
    whole = with_all_cards(empty, last.all_cards if last else ())
    base = empty.lineage[0].path
    is_here = empty.base and base.is_relative_to(studio.folder.path) and not bundled.holds(base)
    return {
        **look_choices(whole, asked.get("set", str, ""), studio.picture),
        "baseDeck": studio.folder.name_of(base) if is_here else None,
    }


def _trial(studio: Studio, asked: Asked) -> dict[str, Any]:
    """A `card` with other `settings`, another `theme`, or other inks in `palette` and `colours`."""
    deck = studio.deck(asked)
    inks = asked.get("palette", dict, {}), asked.get("colours", dict, {})
    cards = TrialCards(deck.quick, ThemeTrial(asked.get("theme", str, ""), *inks))
    return sides(studio, draw_asked_card(deck, asked, cards))


def _font(studio: Studio, asked: Asked) -> dict[str, list[str]]:
    """Copies a `family` beside the deck's theme, and gives its files by style for that `use`."""
    deck = studio.deck(asked)
    beside = deck.theme_file() or deck.path
    return copy_family(studio.folder, beside, asked.get("family", str), asked.get("use", str))


def _font_files(studio: Studio, asked: Asked) -> dict[str, str]:
    """Gives the files with these `names`, which have been uploaded, by style for that `use`."""
    deck = studio.deck(asked)
    names = asked.texts("names")
    beside, use = deck.theme_file() or deck.path, asked.get("use", str)
    return files_by_style(studio.folder, beside, names, use, deck.empty_deck().theme)
