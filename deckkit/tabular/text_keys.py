"""The keys that a card's texts go under: colours, and any of the game's own."""

import re
from collections.abc import Mapping
from colorsys import rgb_to_hsv
from unicodedata import normalize

from deckkit.core.problems import Place, listed, quoted, suggest
from deckkit.core.schema_files import load_schema
from deckkit.deck.colours import DEFAULT_KEYS
from deckkit.deck.format import DeckFormat
from deckkit.deck.model import Deck
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.headings import plainly, usual_colour, without_trailing_noun
from deckkit.theme.model import full_hex
from deckkit.theme.reader import default_theme

# Where each colour ends, in degrees round the colour wheel.
_HUES = {
    **{14: "red", 40: "orange", 70: "yellow", 165: "green", 195: "teal"},
    **{250: "blue", 300: "purple", 345: "pink", 360: "red"},
}
_LEAST_SATURATION = 0.05


class TextKeys:
    """A deck that exists already fixes the colours. Otherwise they are gathered from the file."""

    def __init__(
        self, format: DeckFormat, game_keys: Mapping[str, str], most_colours: int, deck: Deck | None
    ) -> None:
        """`game_keys` gives the game's own key for each heading that names one."""
        self.format = format
        self.game_keys, self.most_colours = game_keys, most_colours
        self.is_fixed = deck is not None
        self.colours = list(deck.colours) if deck else []
        self.names = {plainly(c.name): key for key, c in deck.colours.items()} if deck else {}
        self.names |= {plainly(key): key for key in self.colours}
        self.is_export = False
        """Whether the file is an export, so that its keys need no second guess."""
        self.hexes: dict[str, str] = {c.key: c.hex for c in deck.colours.values()} if deck else {}
        """The code of each colour whose code is known."""
        self._places: dict[str, Place] = {}
        self._read: dict[str, str | None] = {}

    def key_of(self, word: str) -> str | None:
        """The key that `word` is known to name."""
        if word in self.colours:
            return word
        name = without_trailing_noun(plainly(word))
        if key := self.names.get(name) or self.game_keys.get(name):
            return key
        if usual := usual_colour(name):
            return usual if usual in self.colours and self.is_fixed else _as_key(word, name)
        return None

    def take(self, word: str, grid: CellGrid, place: Place) -> str | None:
        """The key for a colour's name, which joins the deck if it may. None after an error."""
        if word not in self._read:
            self._read[word] = self._take(word, grid, place)
        return self._read[word]

    def _take(self, word: str, grid: CellGrid, place: Place) -> str | None:
        key = self.key_of(word)
        if self.is_export and not self.is_fixed and word not in self.game_keys.values():
            same = next((own for own in self.colours if own.lower() == word.lower()), None)
            key = same or (word if _is_key(word, self.format) else key)
        if key and (key in self.colours or key in self.game_keys.values()):
            return key
        where = f"{quoted(word)} in {grid.name(place.line)}"
        slip = None if key else _slip_for(word, [*self.colours, *DEFAULT_KEYS])
        key = key or _as_key(word, "")
        if self.is_fixed:
            message = f"{where} is not one of the deck's colours"
            hint = (
                f"{suggest(word, self.colours)}\nan expansion has only its base's colours;"
                " in any other deck, add a new one under colours first"
            )
        elif slip:
            message, hint = f"{where} is not a colour", f"did you mean {slip}?"
        elif not _is_key(key, self.format) or word.startswith("#"):
            message = f"{where} cannot be the name of a colour"
            hint = f"use a word or two, such as {listed(DEFAULT_KEYS)}; and check --game"
        elif len(self.colours) == self.most_colours:
            message = (
                f"{where} is one colour more than the {self.most_colours} that this game can have"
            )
            hint = f"use {listed(self.colours)}"
        else:
            self.colours.append(key)
            self.names[plainly(word)] = key
            self._places[key] = place
            return key
        grid.report(place.error("unknown-colour", message, hint))
        return None

    def take_hex(self, code: str) -> str | None:
        """The key for a colour's code, which joins the deck if there is room for it."""
        code, name = full_hex(code), hue_name(full_hex(code))
        keys = {own: key for key, own in self.hexes.items()}
        if code in keys or self.is_fixed or len(self.colours) == self.most_colours:
            return keys.get(code)
        taken = sum(key.rstrip("0123456789") == name for key in self.colours)
        key = f"{name}{taken + 1}" if taken else name
        self.colours.append(key)
        self.hexes[key] = code
        return key

    def settle(self, some_uncoloured: bool) -> list[str]:
        """The deck's colours. Texts that name none are dealt among the usual four, if they can."""
        if not self.is_fixed:
            if some_uncoloured and set(self.colours) <= set(DEFAULT_KEYS):
                self.colours = list(DEFAULT_KEYS)
            usual = [key for key in DEFAULT_KEYS if key in self.colours]
            self.colours = list(dict.fromkeys([*usual, *self.colours])) or list(DEFAULT_KEYS)
        return self.colours

    def setting(self, grid: CellGrid) -> list[str] | dict[str, dict[str, str]]:
        """What the new deck must say under `colours`: nothing, if they go without saying."""
        if self.is_fixed or (self.colours == list(DEFAULT_KEYS) and not self.hexes):
            return []
        theme = default_theme().colours
        if all(key in theme for key in self.colours) and not self.hexes:
            return self.colours
        looks = {key: key if key in theme else usual_colour(key) or "" for key in self.colours}
        used = {theme[look].hex for look in looks.values() if look in theme}
        spare = iter({theme[key].hex: key for key in theme if theme[key].hex not in used}.items())
        setting: dict[str, dict[str, str]] = {}
        for key, look in looks.items():
            if key in self.hexes:
                setting[key] = {"hex": self.hexes[key]}
                continue
            if look in theme:
                setting[key] = {} if look == key else {"hex": theme[look].hex}
                continue
            code, stand_in = next(spare)
            setting[key] = {"hex": code}
            message = f"deckkit knows no colour called {key}, so it is printed in {stand_in}"
            hint = "to change that, edit its hex code under colours in the deck"
            grid.report(self._places[key].warning("new-colour", message, hint))
        return setting


def hue_name(code: str) -> str:
    """The usual colour that a code such as #cfe2f3 is a shade of."""
    hue, saturation, _ = rgb_to_hsv(*bytes.fromhex(code[1:]))
    if saturation < _LEAST_SATURATION:
        return "grey"
    return next(name for last, name in _HUES.items() if hue * 360 <= last)


def may_be_a_colour(word: str, format: DeckFormat) -> bool:
    return _is_key(_as_key(word, ""), format) and not word.startswith("#")


def _as_key(word: str, known_as: str) -> str:
    words = normalize("NFKC", word).lower().replace("_", " ").strip(" :*.").split()
    if known_as and not (len(words) == 1 and words[0].isalpha()):
        return known_as
    return "_".join(words)


def _is_key(word: str, format: DeckFormat) -> bool:
    """Whether a word may be a colour's key."""
    rule = load_schema("deck")["$defs"]["colourKey"]
    fits = len(word) <= rule["maxLength"] and re.fullmatch(rule["pattern"], word)
    return bool(fits) and word not in format.reserved_keys


def _slip_for(word: str, keys: list[str]) -> str | None:
    from rapidfuzz.distance import OSA

    if len(word) < 3 or word[-1].isdecimal():
        return None
    return next((key for key in keys if OSA.distance(word.lower(), key, score_cutoff=1) < 2), None)
