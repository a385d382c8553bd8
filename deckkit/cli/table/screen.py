"""What the table sees. Rich wraps and colours it, and is never given markup."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from deckkit.cli.terminal import safe
from deckkit.referee.exported_game import ExportedGame

_WIDEST = 80
Bit = str | tuple[str, str] | Text


def text(*bits: Bit) -> Text:
    """Plain strings, and (string, style) pairs, as one line."""
    line = Text()
    for bit in bits:
        if isinstance(bit, Text):
            line.append(bit)
        else:
            words, style = (bit, "") if isinstance(bit, str) else bit
            line.append(safe(words).replace("\n", " "), style)
    return line


def drawable(character: str, otherwise: str) -> str:
    try:
        character.encode(sys.stdout.encoding or "ascii")
    except UnicodeError:
        return otherwise
    return character


class Screen:
    def __init__(self, game: ExportedGame, live: bool) -> None:
        self.game = game
        self.live = live
        self.console = Console(highlight=False, emoji=False, markup=False)
        self.console.width = min(_WIDEST, self.console.width)

    def say(self, *bits: Bit) -> None:
        self.wipe()
        self.console.print(text(*bits))

    def row(self, entries: Iterable[Text], indent: str = "", hanging: str = "") -> None:
        """Entries side by side, never split across lines."""
        line = Text(indent)
        for entry in entries:
            if line.plain.strip() and line.cell_len + 3 + entry.cell_len > self.console.width:
                self.say(line)
                line = Text(hanging or indent)
            line += Text("   " if line.plain.strip() else "") + entry
        self.say(line)

    def heading(self, title: str) -> None:
        dash = drawable("─", "-")
        self.say()
        self.say((f"{dash * 2} {title} ".ljust(self.console.width - 1, dash), "bold"))

    def colour(self, key: str) -> Text:
        """A colour always carries its name and symbol, so nothing depends on seeing it."""
        colour = self.game.colours[key]
        red, green, blue = bytes.fromhex(colour["hex"][1:])
        ink = "#000000" if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else "#ffffff"
        symbol = drawable(colour["character"], f"({colour['symbol']})")
        return text((f" {symbol} {colour['name']} ", f"bold {ink} on {colour['hex']}"))

    def status(self, line: Text) -> None:
        """A line that is redrawn in place. If it is too long, its end is shown."""
        self.wipe()
        while line.cell_len >= self.console.width:
            line = line[1:]
        self.console.print(line, end="", soft_wrap=True)

    def wipe(self) -> None:
        if self.live:
            self.console.file.write("\r\x1b[K")

    def bell(self) -> None:
        self.console.file.write("\a")
        self.console.file.flush()

    @contextmanager
    def in_private(self) -> Iterator[None]:
        """A cleared screen that leaves nothing to scroll back to."""
        if self.live:
            self.console.file.write("\x1b[?1049h\x1b[2J\x1b[H")
        try:
            yield
        finally:
            if self.live:
                self.console.file.write("\x1b[2J\x1b[H\x1b[?1049l")
                self.console.file.flush()
