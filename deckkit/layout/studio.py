"""The Studio: one deck's fonts, inks and words, and the problems met in laying it out."""

import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from deckkit import wording
from deckkit.deck.colours import full_hex
from deckkit.deck.labels import default_labels
from deckkit.deck.model import Colour, Deck
from deckkit.layout import inks
from deckkit.layout.frames import Ink
from deckkit.problems import DeckError, Diagnostic, Place, quoted
from deckkit.text import breaking, fonts
from deckkit.text.breaking import Chunk
from deckkit.text.shaping import Typeface, is_right_to_left
from deckkit.units import MM, Size

Values = Mapping[str, Any]
_SEEN_ON_INK = 2.2


class Written(str):
    """A user's text that remembers where it was written, and what to call it in a message."""

    place: Place
    what: str

    def __new__(cls, text: str, place: Place, what: str) -> "Written":
        written = super().__new__(cls, text)
        written.place, written.what = place, what
        return written


class Fit(NamedTuple):
    size: float
    share: float
    """How much of its box the text fills."""
    text: "Written"


class Finish(NamedTuple):
    """How the pieces are to be made, beyond what their deck says."""

    size: Size | None = None
    bleed: float = 3 * MM
    """As much as is drawn. A sheet may show less."""
    disc_bleed: float = 1 * MM
    low_ink: bool = False
    blanks: bool = False
    disc: Size | None = None
    either_way: bool = False
    """`size` may be turned, to keep a tall card tall."""


class Studio:
    def __init__(self, deck: Deck, finish: Finish | None = None) -> None:
        self.finish = finish = finish or Finish()
        if size := finish.size:
            crossed = (size.width > size.height) != (deck.size.width > deck.size.height)
            deck = replace(deck, size=size.turned() if finish.either_way and crossed else size)
        self.deck = deck
        self.palette: dict[str, Ink] = {k: full_hex(v) for k, v in deck.theme.palette.items()}
        self._problems: dict[tuple[object, ...], Diagnostic] = {}
        self.fits: list[Fit] | None = None
        """How tightly each card's texts are set, if anyone has asked."""
        self._typefaces: dict[str, Typeface] = {}
        self._fonts = self._open_fonts()
        self.colours = {key: self._colour_values(colour) for key, colour in deck.colours.items()}
        self.values: dict[str, Any] = {**self._words(), "colours": list(self.colours.values())}
        self.values["low_ink"] = finish.low_ink
        self.shade = inks.PAPER if finish.low_ink else self.palette["panel"]
        """The ground of panels and glue tabs."""

    @property
    def problems(self) -> list[Diagnostic]:
        return list(self._problems.values())

    def report(self, problem: Diagnostic) -> None:
        """Note a problem once, however many pieces it touches."""
        key = (problem.file, problem.line, problem.column, problem.code)
        self._problems.setdefault(key, problem)

    def typeface(self, style: str) -> Typeface:
        if style not in self._typefaces:
            self._typefaces[style] = Typeface(fonts.chain(style, self._fonts), self.deck.language)
        return self._typefaces[style]

    def label(self, key: str, **blanks: object) -> str:
        """A fixed word or sentence, with its blanks filled."""
        text: str = self.values[key]
        if not wording.blanks(default_labels(self.deck.game)[key]):
            return text
        filled = wording.fill(text, self.deck.rules | self.values | blanks)
        return Written(filled, text.place, text.what) if isinstance(text, Written) else filled

    def drawable(self, chunks: list[Chunk], place: Place, what: str) -> bool:
        """Whether the fonts have all of a text. If not, that is reported."""
        for chunk in chunks:
            if chunk.word.missing:
                self.report(_no_glyph(chunk.word.missing, place, what))
                return False
        return True

    def _open_fonts(self) -> dict[str, list[fonts.Font]]:
        opened: dict[str, list[fonts.Font]] = {}
        for style, files in self.deck.theme.fonts.items():
            for path, place in files:
                try:
                    opened.setdefault(style, []).append(fonts.open_font(path, place))
                except DeckError as error:
                    self.report(error.problems[0])
        return opened

    def _written(self, text: str, place: Place, what: str) -> Written:
        self.drawable(breaking.chunks(text, self.typeface("bold")), place, what)
        return Written(text, place, what)

    def _words(self) -> dict[str, str]:
        deck = self.deck
        words = dict(deck.labels)
        for key, text in deck.labels.items():
            if place := deck.label_place(key):
                what = f"the {key}" if key in deck.header else f"the label {key}"
                words[key] = self._written(text, place, what)
        own = {"title": deck.title, "version": deck.version, "licence": deck.licence}
        for key, text in (own | {"authors": ", ".join(deck.authors)}).items():
            words[key] = self._written(text, deck.header.at(key), f"the {key}")
        place = deck.header.places.get("mark") or deck.header.at("title")
        words["mark"] = self._written(deck.mark, place, "the set mark")
        game = deck.lineage[0]
        words["base_title"] = self._written(game.title, game.header.at("title"), "the title")
        return words

    def _colour_values(self, colour: Colour) -> Values:
        settings = self.deck.lineage[0].header.table("colours").table(colour.key)
        symbol = colour.symbol
        if symbol not in self.deck.theme.symbols:
            symbol = self._written(symbol, settings.at("symbol"), f"the symbol of {colour.key}")
        name: str = self._written(colour.name, settings.at("name"), f"the name of {colour.key}")
        if "name" not in settings and colour.key in self.deck.theme.colours:
            # Our own word: if it does not fit, the card's size is to blame.
            name = str.__str__(name)
        dark = inks.contrast(colour.hex, self.palette["ink"]) < _SEEN_ON_INK
        return {
            "key": colour.key,
            "colour": colour.hex,
            "symbol": symbol,
            "name": name,
            "dark": dark,
        }


def _no_glyph(cluster: str, place: Place, what: str) -> Diagnostic:
    names = ", ".join(f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in cluster[:4])
    shown = f"{quoted(cluster)} ({names})" if cluster.isprintable() else names
    if any(map(is_right_to_left, cluster)):
        message = f"{what} has {shown}, and right-to-left text cannot be printed"
        return place.error("unsupported-script", message, "write it in a left-to-right script")
    hint = "remove it: it is a control character, which has no shape"
    if not any(unicodedata.category(c) in ("Cc", "Cs") for c in cluster):
        hint = (
            "use another character, or add a font that has it. Put the font beside the deck, add"
            " theme: my-theme.yaml to the deck, and write in my-theme.yaml:\n"
            "format: 1\nfonts: {fallback: MyFont.ttf}"
        )
    return place.error("missing-character", f"{what} has {shown}, which no font can draw", hint)
