"""Putting new cards into a deck's file, and leaving every other byte as it was."""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from deckkit.core.decoding import decode
from deckkit.core.files import lines_and_breaks, read_bytes, read_text, write_atomically
from deckkit.core.problems import Refusal
from deckkit.deck.model import Deck
from deckkit.yamlfile.writer import YamlWriter

_KEY_ALONE = re.compile(r"""["']?cards["']? *:\s*(\s#.*)?""", re.IGNORECASE)
_KEY = re.compile(r"""["']?\w+["']? *:""")
_END_OF_DOCUMENT = re.compile(r"(---|\.\.\.)(\s|$)")


def with_new_cards(
    deck: Deck, card_lines: Callable[[YamlWriter], list[str]], source: Mapping[str, object] | None
) -> bytes:
    """The deck's file with other cards and, if one is given, another `source`."""
    old = read_text(deck.path)
    parts = [*lines_and_breaks(old.text), ""]
    lines, breaks = parts[::2], parts[1::2]
    newline = next((each for each in breaks if each in ("\n", "\r\n", "\r")), "\n")
    cards = _extent(deck, lines, "cards")
    key = (
        lines[cards[0]]
        if cards[0] < cards[1] and _KEY_ALONE.fullmatch(lines[cards[0]])
        else "cards:"
    )

    def text(writer: YamlWriter) -> str:
        edits = {cards: [key, *card_lines(writer)]}
        if source and "source" in deck.header.key_places:
            edits[_extent(deck, lines, "source")] = list(writer.settings({"source": source}))
        elif source:
            edits[cards][:0] = writer.settings({"source": source})
        new = list(parts)
        for (start, end), replacement in sorted(edits.items(), reverse=True):
            lacks_break = start and not breaks[start - 1]
            new[2 * start : 2 * end] = [
                newline.join(["", *replacement, ""] if lacks_break else [*replacement, ""])
            ]
        return "".join(new)

    with suppress(ValueError):
        content = old.encoded(new := text(YamlWriter()))
        if decode(content, deck.language).text == new:
            return content
    # The file's old encoding lacks some of the new letters, so they are written as codes.
    return old.encoded(text(YamlWriter(ascii_only=True)))


def keep_copy(path: Path) -> Path:
    """Copy a deck's file into the folder .deckkit beside it, under the first name that is free."""
    names = (path.parent / ".deckkit" / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    copy = next(name for name in names if not os.path.lexists(name))
    write_atomically(copy, read_bytes(path))
    return copy


def _extent(deck: Deck, lines: list[str], setting: str) -> tuple[int, int]:
    """The index of a setting's first line, and that of the first line after it."""
    source = deck.header.place.source
    keys = {key: at for key, at in deck.header.key_places.items() if at.source is source}
    start = keys[setting].line - 1 if setting in keys else None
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
