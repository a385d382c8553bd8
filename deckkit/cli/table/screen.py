"""What the table sees. Rich wraps and colours it, and is never given markup."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from deckkit.cli.terminal import safe
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.table import Bit, ScreenText, text

_WIDEST = 80


def rich_text(*bits: Bit | Text) -> Text:
    """The bits as one line that is safe to show."""
    line = Text()
    for bit in bits:
        if isinstance(bit, Text):
            line.append(bit)
            continue
        for words, style in text(bit).runs:
            line.append(safe(words).replace("\n", " "), style)
    return line


class TerminalScreen:
    """The referee's Screen, in a terminal."""

    def __init__(self, game: ExportedGame, live: bool) -> None:
        self.game = game
        self.live = live
        self.console = Console(highlight=False, emoji=False, markup=False)
        self.console.width = min(_WIDEST, self.console.width)

    def say(self, *bits: Bit | Text) -> None:
        self.wipe()
        self.console.print(rich_text(*bits))

    def row(self, entries: Iterable[Bit | Text], indent: str = "", hanging: str = "") -> None:
        line = Text(indent)
        for entry in map(rich_text, entries):
            if line.plain.strip() and line.cell_len + 3 + entry.cell_len > self.console.width:
                self.say(line)
                line = Text(hanging or indent)
            line += Text("   " if line.plain.strip() else "") + entry
        self.say(line)

    def heading(self, title: str) -> None:
        dash = self.drawable("─", "-")
        self.say()
        self.say((f"{dash * 2} {title} ".ljust(self.console.width - 1, dash), "bold"))

    def colour(self, key: str) -> ScreenText:
        colour = self.game.colours[key]
        red, green, blue = bytes.fromhex(colour["hex"][1:])
        ink = "#000000" if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else "#ffffff"
        symbol = self.drawable(colour["character"], f"({colour['symbol']})")
        return text((f" {symbol} {colour['name']} ", f"bold {ink} on {colour['hex']}"))

    def drawable(self, character: str, otherwise: str) -> str:
        try:
            character.encode(sys.stdout.encoding or "ascii")
        except UnicodeError:
            return otherwise
        return character

    def status(self, line: Text) -> None:
        """Show a line that is redrawn in place. If it is too long, its end is shown."""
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
        if self.live:
            self.console.file.write("\x1b[?1049h\x1b[2J\x1b[H")
        try:
            yield
        finally:
            if self.live:
                self.console.file.write("\x1b[2J\x1b[H\x1b[?1049l")
                self.console.file.flush()
