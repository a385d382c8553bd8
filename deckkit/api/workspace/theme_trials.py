"""Cards drawn as they would be with another theme or other inks. No file is changed."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from deckkit.api.workspace.quick_cards import QuickCards
from deckkit.core import bundled
from deckkit.core.problems import Refusal, quoted, whole_file
from deckkit.deck.colours import read_colours
from deckkit.deck.expansion_themes import over_base
from deckkit.deck.model import Deck
from deckkit.theme.model import HEX_CODE, Theme, ThemeColour, full_hex
from deckkit.theme.reader import DEFAULT, ExtraFaces, faces_in, find_theme, theme_from
from deckkit.yamlfile.document import read_settings_and_warnings


class ThemeTrial(NamedTuple):
    starting_theme: str
    """A bundled theme, for the deck's own theme file to extend or else for the deck to use."""
    palette: Mapping[str, Any]
    colours: Mapping[str, Any]
    """Hex codes for the theme's colour keys."""


class TrialCards(QuickCards):
    def __init__(self, usual: QuickCards, trial: ThemeTrial) -> None:
        super().__init__(usual.folder)
        self._usual, self._trial = usual, trial

    def empty_deck(self, data: Mapping[str, Any]) -> Deck:
        deck, trial = self._usual.empty_deck(data), self._trial
        theme = _rebased(deck, trial.starting_theme) if trial.starting_theme else deck.theme
        colours = {
            key: ThemeColour(_hex(trial.colours.get(key, usual.hex)), usual.symbol)
            for key, usual in theme.colours.items()
        }
        palette = {name: _hex(trial.palette.get(name, ink)) for name, ink in theme.palette.items()}
        theme = replace(theme, palette=palette, colours=colours)
        if deck.base:
            return replace(deck, theme=theme)
        names = {key: colour.name for key, colour in deck.colours.items()}
        deck_colours = read_colours(deck.header, theme, deck.format, names, [])
        return replace(deck, theme=theme, colours=deck_colours)


def bundled_themes() -> dict[str, Theme]:
    """The bundled themes by name, with the default first."""
    files = bundled.yaml_files(bundled.TEMPLATES / "themes")
    nowhere = whole_file("")
    return {name: find_theme(name, bundled.TEMPLATES, nowhere) for name in (DEFAULT, *files)}


def inherited_theme(deck: Deck) -> Theme:
    """What is left without the deck's own theme file: the theme that it extends."""
    theme = deck.theme
    if not _has_own_file(deck):
        return theme
    table, _ = read_settings_and_warnings(theme.path, "theme")
    if deck.base and "extends" not in table:
        return deck.base.theme
    name, any_faces = table.get("extends", DEFAULT), ExtraFaces(list(theme.faces), True)
    return find_theme(name, theme.path.parent, table.at("extends"), any_faces)


def _rebased(deck: Deck, name: str) -> Theme:
    if not (theme := bundled_themes().get(name)):
        raise Refusal(f"there is no theme called {quoted(name)}", "reload the page")
    if _has_own_file(deck):
        path = deck.theme.path
        theme = theme_from(read_settings_and_warnings(path, "theme")[0], path, theme)
    games_file = deck.format.data_file("faces.yaml")
    theme = replace(theme, faces={**(faces_in(games_file) if games_file else {}), **theme.faces})
    return over_base(theme, deck.base, []) if deck.base else theme


def _has_own_file(deck: Deck) -> bool:
    return "theme" in deck.header and not bundled.holds(deck.theme.path)


def _hex(code: object) -> str:
    if not isinstance(code, str) or not HEX_CODE.fullmatch(code):
        raise Refusal(f"{quoted(str(code))} is not a colour", "use a code such as #7a4fc0")
    return full_hex(code)
