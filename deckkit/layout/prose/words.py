"""A run of a rule sheet's words to inlines: its blanks filled, and its icons drawn."""

import re
from collections.abc import Iterator
from functools import partial

from deckkit.core import placeholders
from deckkit.core.problems import Place, listed, nearest, quoted, suggest
from deckkit.frames import Frame, PictureFile
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.faces import stencils
from deckkit.layout.pictures.icons import named_icons
from deckkit.layout.prose.blocks import Inline, Phrase, StyledText
from deckkit.layout.prose.parsing import revealed

# The closing colon is only looked at, since in `10:30:coin:` one colon could serve two names.
_ICON = re.compile(r":([\w-]+)(?=:)")
_LINE_BREAK = re.compile(r" *<br */?> *", re.IGNORECASE)
_LIKE_A_COUNT = re.compile(r"\{ *([\w -]{1,40}[ _-]count) *(?:\}|\||,)", re.IGNORECASE)
_LINES_SEARCHED = 50


class WordReader:
    """Fills blanks after parsing, so that a title such as `*Stars*` is never read as markup."""

    def __init__(self, context: LayoutContext, values: Values) -> None:
        self.context = context
        self.values = {
            key: value for key, value in values.items() if not isinstance(value, list | PictureFile)
        }
        # As phrases, values can be told from the sheet's own words, which alone may name icons.
        self._phrases = {key: _as_phrase(value) for key, value in self.values.items()}
        colour_icon = partial(stencils.draw, context, "colour-icon")
        self._icons = named_icons(context, context.palette["ink"], colour_icon)

    def inlines(self, text: str, style: str, place: Place) -> Iterator[Inline]:
        """`text` has its escaped punctuation hidden."""
        text = revealed(_LINE_BREAK.sub("\n", text), but=":")
        self._check_counts(text, place)
        names = placeholders.blanks(text, plurals=True)
        if [name for name in names if not self.check_name(name, place)]:
            # The text is still read, so that one run finds its mistyped icons too.
            yield from (part for part in self._split(text, place) if isinstance(part, Frame))
            return
        try:
            pieces = placeholders.split(text, self._phrases, self.context.deck.language)
        except placeholders.BadPlural as error:
            self.context.report(error.problem(line_with(error.opening, place)))
            return
        for piece in pieces:
            parts = piece.parts if isinstance(piece, Phrase) else self._split(piece, place)
            for part in parts:
                if part:
                    yield part if isinstance(part, Frame) else StyledText(part, style)

    def check_name(self, name: str, place: Place) -> bool:
        """Whether a blank of this name exists. If not, that is reported."""
        if name not in self.values:
            self._report_blank(name, self._hint_for(name), place)
        return name in self.values

    def _check_counts(self, text: str, place: Place) -> None:
        """`{player-aids_count}` is not a blank at all, and so would be printed."""
        for found in _LIKE_A_COUNT.finditer(text):
            meant = re.sub("[ -]", "_", found[1].lower())
            if meant != found[1] and meant in self.values:
                self._report_blank(found[1], f"did you mean {meant}?", place)

    def _hint_for(self, name: str) -> str:
        meant = nearest(name, self.values)
        if name.endswith("_count"):
            # Their shared ending would make any two counts look alike.
            counts = {
                key.removesuffix("_count"): key for key in self.values if key.endswith("_count")
            }
            if not (stem := nearest(name.removesuffix("_count"), counts)):
                of_sets = [
                    counts.get(each.replace("-", "_"), "") for each in self.context.deck.sets
                ]
                return f"use {listed([*filter(None, of_sets)] or counts.values())}"
            meant = counts[stem]
        return f"did you mean {meant}?" if meant else f"to print it as it is, write `{{{name}}}`"

    def _report_blank(self, name: str, hint: str, place: Place) -> None:
        message = f"a rule sheet has no blank called {quoted(name)}"
        self.context.report(line_with(name, place).error("unknown-blank", message, hint))

    def _split(self, text: str, place: Place) -> Iterator[str | Frame]:
        """The words of a text, with its icons between them."""
        done = 0
        for found in _ICON.finditer(text):
            name, start, stop = found[1], found.start(), found.end() + 1
            before, after = text[max(done, start - 1) : start], text[stop : stop + 1]
            # The middle of red:blue:green is a word, and that of 10:30:15 a number.
            if start < done or (_is_latin(before) and _is_latin(after)):
                continue
            if name in self._icons:
                yield revealed(text[done:start])
                yield self._icons[name]()
                done = stop
            elif name[0].isalpha():
                self._report_icon(name, before, after, place)
        yield revealed(text[done:])

    def _report_icon(self, name: str, before: str, after: str, place: Place) -> None:
        stands_alone = len(name) > 1 and not (before.isalpha() or after.isalnum() or before == ":")
        is_slip = stands_alone or (not _is_latin(before) and nearest(name, self._icons))
        if not is_slip and _is_latin(before):
            return
        message = f"the rules have {quoted(f':{name}:')}, which is no icon"
        hint = f"{suggest(name, self._icons)} (to keep it as text, write `:{name}:`)"
        at = line_with(f":{name}:", place)
        if is_slip:
            self.context.report(at.error("unknown-icon", message, hint))
        else:
            self.context.report(at.warning("unknown-icon", f"{message}, and prints so", hint))


def line_with(words: str, start: Place) -> Place:
    """Where these words first stand, from `start` on; or else `start`."""
    lines = start.source.lines[start.line - 1 : start.line + _LINES_SEARCHED]
    for number, line in enumerate(lines, start.line):
        if words in line:
            return Place(start.source, number, line.index(words) + 1)
    return start


def _as_phrase(value: object) -> Phrase:
    if isinstance(value, Phrase):
        return value
    # A user's own string keeps its class, and so the line that it came from.
    return Phrase([value if isinstance(value, str | Frame) else str(value)])


def _is_latin(character: str) -> bool:
    """Whether it is a digit or a Latin letter. Other scripts may put no space round an icon."""
    return character.isalnum() and character < "\u0250"
