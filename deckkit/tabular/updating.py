"""Putting new cards into a deck's file, and leaving every other byte as it was."""

import re
from collections.abc import Callable
from contextlib import suppress

from deckkit.core.decoding import decode
from deckkit.core.files import lines_and_breaks, read_text
from deckkit.core.problems import Refusal
from deckkit.deck.model import Deck
from deckkit.yamlfile.writer import YamlWriter

_KEY_ALONE = re.compile(r"""["']?cards["']? *:\s*(\s#.*)?""", re.IGNORECASE)
_KEY = re.compile(r"""["']?cards["']? *:""", re.IGNORECASE)
_END_OF_DOCUMENT = re.compile(r"(---|\.\.\.)(\s|$)")


def with_new_cards(deck: Deck, card_lines: Callable[[YamlWriter], list[str]]) -> bytes:
    old = read_text(deck.path)
    parts = [*lines_and_breaks(old.text), ""]
    lines, breaks = parts[::2], parts[1::2]
    newline = next((each for each in breaks if each in ("\n", "\r\n", "\r")), "\n")
    start, end = _extent(deck, lines)
    before, after = "".join(parts[: 2 * start]), "".join(parts[2 * end :])
    if before and not breaks[start - 1]:
        before += newline
    key = lines[start] if start < end and _KEY_ALONE.fullmatch(lines[start]) else "cards:"

    def text(writer: YamlWriter) -> str:
        return before + newline.join([key, *card_lines(writer), ""]) + after

    with suppress(ValueError):
        content = old.encoded(new := text(YamlWriter()))
        if decode(content, deck.language).text == new:
            return content
    # The file's old encoding lacks some of the new letters, so they are written as codes.
    return old.encoded(text(YamlWriter(ascii_only=True)))


def _extent(deck: Deck, lines: list[str]) -> tuple[int, int]:
    """The index of the line `cards:`, and that of the first line after the cards."""
    source = deck.header.place.source
    keys = {key: at for key, at in deck.header.key_places.items() if at.source is source}
    start = keys["cards"].line - 1 if "cards" in keys else None
    if start is None and deck.header.place.column == 1 and not lines[0].startswith("{"):
        end = len(lines) - (not lines[-1])
        return end, end
    if start is None or not _KEY.match(lines[start]) or any(p.column > 1 for p in keys.values()):
        raise Refusal(
            f"cannot update {deck.path}: its settings do not each start a line",
            "write them as in the starter decks, or use --force to write the deck afresh",
        )
    end = min((at.line - 1 for at in keys.values() if at.line - 1 > start), default=len(lines))
    end = next((n for n in range(start + 1, end) if _END_OF_DOCUMENT.match(lines[n])), end)
    # A comment at the margin, after the last card, belongs to what follows.
    last = max(
        n for n in range(start, end) if lines[n].strip() and not lines[n].lstrip().startswith("#")
    )
    margin = next((n for n in range(last + 1, end) if lines[n].startswith("#")), end)
    return start, max(n for n in range(last, margin) if lines[n].strip()) + 1
