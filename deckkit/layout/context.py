"""The LayoutContext: the fonts, inks and words that a stage lays out with, and its problems.

Each stage makes a context of its own, and none is kept in what the stage returns.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from deckkit.core import placeholders
from deckkit.core.files import file_within
from deckkit.core.problems import DeckError, Diagnostic, Place, listed, quoted
from deckkit.core.units import MM, Size
from deckkit.deck.labels import colour_names, default_labels
from deckkit.deck.model import Card, CardSet, Colour, Deck
from deckkit.frames import Ink, PictureFile, inks
from deckkit.layout.pictures.emoji import emoji_picture
from deckkit.layout.pictures.files import check_picture
from deckkit.layout.pictures.svg_fonts import with_fonts
from deckkit.layout.unmet_conditions import ConditionLog
from deckkit.text import bidi, breaking, fonts
from deckkit.text.emoji import is_emoji
from deckkit.text.shaping import Chunk, Typeface
from deckkit.text.system_fonts import FontChoices, SystemFonts, unsuitability
from deckkit.theme.model import Theme

Values = Mapping[str, Any]
_SEEN_ON_INK = 2.2
# A rule sheet's blanks and addresses, which are in Latin letters in any language.
_NOT_WORDS = re.compile(r"\{[!-z |]*\}|\]\([^()\s]*\)")


class UserText(str):
    """A user's text that remembers where it was written, and what to call it in a message."""

    place: Place
    what: str

    def __new__(cls, text: str, place: Place, what: str) -> "UserText":
        written = super().__new__(cls, text)
        written.place, written.what = place, what
        return written


class TextFit(NamedTuple):
    size: float
    share: float
    """How much of its box the text fills."""
    text: "UserText"


class LayoutOptions(NamedTuple):
    """How the pieces are to be made, beyond what their deck says."""

    size: Size | None = None
    bleed: float = 3 * MM
    """How much bleed is drawn. A sheet may show less."""
    disc_bleed: float = 1 * MM
    low_ink: bool = False
    blanks: bool = False
    disc: Size | None = None
    either_way: bool = False
    """Whether `size` may be turned, to keep a tall card tall."""
    safe: float = 0
    """How far inside its trim a print shop wants a card's text."""
    for_shop: bool = False
    """Whether the pieces are for a print shop, so that no type may be too small for a press."""
    decode_later: bool = False
    """Whether the cards' pictures are left to be checked for damage as they are drawn.

    Whoever sets this must call `check_card_pictures` before keeping what was drawn.
    """
    set_sizes: tuple[tuple[str, Size], ...] = ()
    """Sizes for some of a deck's sets, by name, in place of `size` or their own."""

    def card_size(self, own: Size) -> Size:
        if not (size := self.size):
            return own
        lies_other_way = (size.width > size.height) != (own.width > own.height)
        return size.turned() if self.either_way and lies_other_way else size

    def size_of(self, card_set: CardSet) -> Size:
        if size := dict(self.set_sizes).get(card_set.name):
            return size
        if card_set.shape == "round":
            return self.disc or card_set.size
        return card_set.size if card_set.is_token else self.card_size(card_set.size)


class KitFonts(NamedTuple):
    """The fonts that a kit was set in. Later stages use the same, so that each is embedded once."""

    theme: Mapping[str, tuple[fonts.Font, ...]]
    system: FontChoices


class LayoutContext:
    def __init__(
        self, deck: Deck, options: LayoutOptions | None = None, earlier: KitFonts | None = None
    ) -> None:
        self.options = options = options or LayoutOptions()
        if options.size:
            deck = replace(deck, size=options.card_size(deck.size))
        if deck.sets:
            sets = {
                name: replace(each, size=options.size_of(each)) for name, each in deck.sets.items()
            }
            deck = replace(deck, sets=sets)
        self.deck = deck
        self.palette: Mapping[str, Ink] = deck.theme.palette
        self._problems: dict[tuple[object, ...], Diagnostic] = {}
        self.conditions = ConditionLog()
        self.fits: list[TextFit] | None = None
        """How tightly each card's texts are set. It is gathered only if this is set to a list."""
        self.shared_sizes: Mapping[Place, float] = {}
        """The type size of each box with `same_size`, by its place in the theme."""
        self._has_curly_quotes = deck.quotes == "curly"
        self._has_colour_emoji = deck.theme.emoji == "colour" and not options.low_ink
        self._typefaces: dict[str, Typeface] = {}
        self._fonts = earlier.theme if earlier else self._open_fonts()
        self._system = SystemFonts(deck.language, earlier.system if earlier else ())
        self._pictures: dict[PictureFile, PictureFile] = {}
        self.mirrored = bidi.is_right_to_left(deck.language)
        self.images = {name: self.art(*file) for name, file in deck.theme.images.items()}
        self._has_emoji_icons = any(art and art.emoji for art in self.images.values())
        self.colours = {key: self._colour_values(colour) for key, colour in deck.colours.items()}
        shown = list(self.colours.values()) if deck.has_colours else []
        self.values: dict[str, Any] = {**self._words(), "colours": shown}
        self.values = self.images | self.values | {"low_ink": options.low_ink}
        self.values.setdefault("mark_picture", deck.mark_picture and self.art(*deck.mark_picture))
        self.shade = inks.PAPER if options.low_ink else self.palette["panel"]
        """The ink that fills panels and glue tabs."""

    @property
    def problems(self) -> list[Diagnostic]:
        if self.deck.theme.is_stand_in:
            # The deck's own theme may well have the room, fonts and boxes that this one lacks.
            return []
        place = self.deck.header.at("language")
        hint = (
            "to print the same anywhere, copy it beside a theme and name it under fonts: fallback"
        )
        system_fonts = [
            place.warning(
                "system-font",
                f"some text is set in this computer's font {quoted(family)} ({font.path.name})",
                hint,
            )
            for family, font in self._system.used.items()
        ]
        licences = [
            _restricted(font, place) for font in self._system.used.values() if font.restrictions
        ]
        return [*self._problems.values(), *system_fonts, *licences]

    @property
    def kit_fonts(self) -> KitFonts:
        return KitFonts(self._fonts, self._system.choices())

    @cached_property
    def rules_mirrored(self) -> bool:
        """Whether the rules run right to left. An Arabic deck may have English ones."""
        text = "\n".join(self.deck.rulesheet.lines)
        return bidi.is_needed(text) and bidi.mostly_right(_NOT_WORDS.sub("", text))

    def report(self, problem: Diagnostic) -> None:
        """Note a problem once, however many pieces it touches."""
        key = (problem.file, problem.line, problem.column, problem.code)
        self._problems.setdefault(key, problem)

    def has_reported(self, place: Place, code: str) -> bool:
        return (place.source.name, place.line, place.column, code) in self._problems

    def for_a_trial(self) -> "LayoutContext":
        """A context with the same fonts and words, whose problems are its own."""
        trial = copy(self)
        trial._problems, trial.conditions, trial.fits = {}, ConditionLog(), None
        return trial

    def with_sizes(self, shared_sizes: Mapping[Place, float]) -> "LayoutContext":
        """A context for one side of one set. Its problems are this one's."""
        sized = copy(self)
        sized.shared_sizes = shared_sizes
        return sized

    def with_inks_of(self, theme: Theme) -> "LayoutContext":
        """A context with another theme's inks. Its problems are this one's."""
        other = copy(self)
        other.deck, other.palette = replace(self.deck, theme=theme), theme.palette
        other.colours = {key: other._colour_values(own) for key, own in self.deck.colours.items()}
        return other

    def curled(self, text: str) -> str:
        """A text with the quotation marks that the deck asks for."""
        if not self._has_curly_quotes:
            return text
        from deckkit.text import quotes

        return _in_place_of(text, quotes.curled(text, self.deck.language))

    def curled_parts(self, parts: Sequence[str]) -> list[str]:
        """A text in several parts, such as its styles, with the deck's quotation marks."""
        if not self._has_curly_quotes:
            return list(parts)
        from deckkit.text import quotes

        return list(map(_in_place_of, parts, quotes.curled_parts(parts, self.deck.language)))

    def typeface(self, style: str) -> Typeface:
        if style not in self._typefaces:
            self._typefaces[style] = self._new_typeface(style, self._has_colour_emoji)
        return self._typefaces[style]

    @property
    def has_emoji(self) -> bool:
        """Whether any emoji has yet been met that is drawn as shapes, among words or as an icon."""
        return self._has_emoji_icons or any(face.has_emoji for face in self._typefaces.values())

    @property
    def symbol_typeface(self) -> Typeface:
        """The typeface of a colour's symbol, which is in one ink even if it is an emoji."""
        if "symbol" not in self._typefaces:
            self._typefaces["symbol"] = self._new_typeface("display", False)
        return self._typefaces["symbol"]

    def _new_typeface(self, style: str, colour_emoji: bool) -> Typeface:
        chain = fonts.chain(style, self._fonts)
        return Typeface(chain, self.deck.language, self._system, style, colour_emoji)

    def label(self, key: str, **blanks: object) -> str:
        """A fixed word or sentence, with its blanks filled."""
        text: str = self.values[key]
        if not placeholders.blanks(default_labels(self.deck.format)[key]):
            return self.curled(text)
        values = self.deck.rules | self.values | blanks
        filled = self._filled(key, _without_double_stops(text, values), values)
        return self.curled(_in_place_of(text, filled))

    def drawable(self, chunks: list[Chunk], place: Place, what: str) -> bool:
        """Whether the fonts have all of a text. If not, that is reported."""
        for chunk in chunks:
            if chunk.word.missing:
                self.report(_no_glyph(chunk.word.missing, place, what))
                return False
        return True

    def art(self, name: str, place: Place, card: Card | None = None) -> PictureFile | None:
        """An emoji, or a file beside the one that names it. None if a fault is reported."""
        card_id = card.id if card else ""
        decode = not (card and self.options.decode_later)
        try:
            if is_emoji(name):
                ink = self.palette["ink"]
                return emoji_picture(name, place, card_id, ink, self._has_colour_emoji)
            path = file_within(place.source.path.parent, name, place)
            file, texts, warnings = check_picture(path, place, card_id, decode)
            if texts:
                file, font_warnings = with_fonts(file, texts, self.typeface("regular"))
                warnings += font_warnings
        except DeckError as error:
            self.report(error.problems[0])
            return None
        if file not in self._pictures:
            self._pictures[file] = file
            for warning in warnings:
                self.report(warning)
        return replace(file, focus=card.focus) if card and card.focus else file

    def first_named(self, file: PictureFile) -> PictureFile:
        """The picture as it was first named, so that a fault of its file is reported only once."""
        return self._pictures.get(file, file)

    def _open_fonts(self) -> dict[str, tuple[fonts.Font, ...]]:
        opened: dict[str, list[fonts.Font]] = {}
        files: dict[Path, list[fonts.Font]] = {}
        for style, named in self.deck.theme.fonts.items():
            for path, place in named:
                try:
                    faces = files[path] = files.get(path) or fonts.open_fonts(path, place)
                except DeckError as error:
                    self.report(error.problems[0])
                    continue
                # Of a collection, the faces that suit the language and style come first.
                wanted = style if style in fonts.WEIGHTS else "bold"
                rank = partial(unsuitability, language=self.deck.language, style=wanted)
                if len(faces) > 1:
                    faces = sorted(faces, key=rank)
                if restricted := next((face for face in faces if face.restrictions), None):
                    self.report(_restricted(restricted, place))
                opened.setdefault(style, []).extend(faces)
        return {style: tuple(faces) for style, faces in opened.items()}

    def _filled(self, key: str, text: str, values: Values) -> str:
        """A label with its blanks filled, or "" if a fault in a plural is reported."""
        try:
            return placeholders.fill(text, values, self.deck.language)
        except placeholders.BadPlural as error:
            self.report(error.problem(self.deck.label_place(key) or self.deck.header.place))
            return ""

    def _user_text(self, text: str, place: Place, what: str) -> UserText:
        self.drawable(breaking.chunks(self.curled(text), self.typeface("bold")), place, what)
        return UserText(text, place, what)

    def _words(self) -> dict[str, str]:
        deck = self.deck
        # A colour's word is that colour's `name`: in a theme, `red` may be an ink or a field.
        colours = colour_names(deck.labels)
        words = {key: text for key, text in deck.labels.items() if key not in colours}
        for key, text in list(words.items()):
            if place := deck.label_place(key):
                what = f"the {key}" if deck.header.places.get(key) == place else f"the label {key}"
                words[key] = self._user_text(text, place, what)
                # A trial finds a malformed plural even in a label that this run does not print.
                if names := placeholders.blanks(default_labels(deck.format).get(key, "")):
                    self._filled(key, text, dict.fromkeys(names, 1))
        own = {"title": deck.title, "version": deck.version, "licence": deck.licence}
        for key, text in (own | {"authors": ", ".join(deck.authors)}).items():
            words[key] = self._user_text(text, deck.header.at(key), f"the {key}")
        if "copyright" not in self.images:
            place = deck.header.at("copyright")
            words["copyright"] = self._user_text(deck.copyright, place, "the copyright line")
        place = deck.header.places.get("mark") or deck.header.at("title")
        words["mark"] = self._user_text(deck.mark, place, "the set mark")
        base = deck.lineage[0]
        words["base_title"] = self._user_text(base.title, base.header.at("title"), "the title")
        return words

    def _colour_values(self, colour: Colour) -> Values:
        settings = self.deck.lineage[0].header.table("colours").table(colour.key)
        symbol = colour.symbol
        if symbol not in self.deck.theme.symbols:
            symbol = self._user_text(symbol, settings.at("symbol"), f"the symbol of {colour.key}")
        place = settings.places.get("name") or self.deck.label_place(colour.key)
        what = f"the name of {colour.key}"
        name: str = self._user_text(colour.name, place or settings.at("name"), what)
        if not place and colour.key in self.deck.theme.colours:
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


def _in_place_of(old: str, new: str) -> str:
    """A new text, which remembers where the old one was written if that did."""
    return UserText(new, old.place, old.what) if isinstance(old, UserText) else new


def _without_double_stops(label: str, values: Values) -> str:
    """A label less the full stop after any blank, such as a title, that ends a sentence itself."""

    def shortened(found: re.Match[str]) -> str:
        value = values.get(found[1])
        return found[0][:-1] if isinstance(value, str) and value.endswith((*".?!…",)) else found[0]

    return re.sub(r"\{(\w+)\}\.(?!\.)", shortened, label)


def _restricted(font: fonts.Font, place: Place) -> Diagnostic:
    bits = listed((f"0x{bit:04X} ({fonts.LICENCE_BITS[bit]})" for bit in font.restrictions), "and")
    message = f"a PDF embeds part of {font.path.name}, which its licence forbids: fsType has {bits}"
    hint = "use another font; or, if its maker allows this, add ignore: [font-licence] to the deck"
    return place.warning("font-licence", message, hint)


def _no_glyph(cluster: str, place: Place, what: str) -> Diagnostic:
    names = ", ".join(f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in cluster[:4])
    shown = f"{quoted(cluster)} ({names})" if cluster.isprintable() else names
    hint = "remove it: it is a control character, which has no shape"
    if not any(unicodedata.category(c) in ("Cc", "Cs") for c in cluster):
        hint = (
            "use another character, or install a font that has it; or put one beside the deck, add"
            " theme: my-theme.yaml to the deck, and write in my-theme.yaml:\n"
            "format: 1\nfonts: {fallback: MyFont.ttf}"
        )
    return place.error("missing-character", f"{what} has {shown}, which no font can draw", hint)
