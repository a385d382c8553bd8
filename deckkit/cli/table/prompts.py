"""Asking the table for a key or a line, against the clock if there is one."""

import math
import time
from collections.abc import Callable, Mapping
from itertools import groupby

from rich.text import Text

from deckkit.cli.table.keyboard import BACKSPACE, ENTER, Keyboard
from deckkit.cli.table.screen import TerminalScreen, rich_text
from deckkit.core.limits import LONGEST_ANSWER
from deckkit.core.spelling import folded
from deckkit.referee.table import COMMAND_KEYS, SPACE, Bit, Countdown, TimeUp
from deckkit.referee.words import Words

_BAR_WIDTH = 15


class TerminalPrompts:
    """The referee's Prompts, at a keyboard."""

    def __init__(
        self, screen: TerminalScreen, keyboard: Keyboard, words: Words, obey: Callable[[str], None]
    ) -> None:
        """`obey` is given the commands that work at any prompt."""
        self.screen = screen
        self.keyboard = keyboard
        self.words = words
        self.obey = obey
        # The English commands work in every language.
        self.commands = {"?": "help"} | {
            f"/{folded(word)}": command
            for command in COMMAND_KEYS.values()
            for word in (command, words(f"command_{command}"))
        }

    def key(self, question: Bit, keys: Mapping[str, str], clock: Countdown | None = None) -> str:
        space = self.words("key_space")
        groups = {space if key == SPACE else key: does for key, does in _grouped(keys).items()}
        hints = [_hint(key, does) for key, does in groups.items()]
        prompt = Text("  ").join([rich_text(question), *hints] if question else hints)
        room = self.screen.console.width - (_BAR_WIDTH + 7 if clock else 2)
        if prompt.cell_len > room or not self.keyboard.live:
            self.screen.row([rich_text(question), *hints] if question else hints)
            prompt = rich_text("> ")
        reminded = False
        while True:
            if self.keyboard.live:
                key = self._choice(prompt, [*keys, *COMMAND_KEYS], clock)
            else:
                key = self._line(clock).lower() or SPACE
            if key in keys:
                return key
            # A bare word is a command only in a pipe, where nobody types a name by mistake.
            word = key if self.keyboard.live else "/" + key.removeprefix("/")
            command = COMMAND_KEYS.get(key) or self.commands.get(folded(word))
            if self._command(command, clock):
                reminded = False
            elif not reminded:
                # Once is enough: words typed by mistake must not scroll the game away.
                reminded = self.keyboard.live
                self.screen.say((self.words("not_a_choice", keys=", ".join(groups)), "yellow"))

    def _choice(self, prompt: Text, choices: list[str], clock: Countdown | None) -> str:
        """A choice, as soon as it can be nothing else. Any other typing is gathered until Enter.

        So no letter or space within a word is taken for a key, and 12 is not taken for 1.
        """
        typed, shown = "", prompt
        while (key := self._key(shown, clock)) != ENTER:
            if key == " " and not typed:
                return SPACE
            typed = _edited(typed, key.lower())
            does = "choose_number" if typed in choices or typed[:1] == "/" else "start_over"
            after = _hint(self.words("key_enter"), self.words(does))
            shown = rich_text("> ", typed, "   ", after) if typed else prompt
            could_be = {each for each in choices if each.startswith(typed)}
            is_whole = key != BACKSPACE and could_be == {typed}
            if is_whole and not (key.isalpha() and self.keyboard.word_goes_on(key)):
                return typed
        return typed.strip()

    def line(self, question: Bit, clock: Countdown | None = None, commands: bool = True) -> str:
        while True:
            if self.keyboard.live:
                line = self._edit(rich_text(question, " "), clock)
            else:
                self.screen.say(question)
                line = self._line(clock)[:LONGEST_ANSWER]
            if not commands or not self._command(self.commands.get(folded(line)), clock):
                return line

    def enter(self, request: str) -> None:
        while self.keyboard.live and self._key(rich_text(request), None) != ENTER:
            pass

    def _command(self, word: str | None, clock: Countdown | None) -> bool:
        if not word:
            return False
        left = clock.left if clock else 0
        self.obey(word)
        if clock:
            clock.ends = time.monotonic() + left
        return True

    def _edit(self, prompt: Text, clock: Countdown | None) -> str:
        typed = ""
        try:
            while (key := self._key(prompt + rich_text(typed), clock)) != ENTER:
                typed = _edited(typed, key)
        except TimeUp:
            raise TimeUp(typed.strip()) from None
        self.screen.say(prompt, typed)
        return typed.strip()

    def _key(self, prompt: Text, clock: Countdown | None) -> str:
        while not clock or clock.left:
            self.screen.status(self._time_left(clock) + prompt if clock else prompt)
            if key := self.keyboard.key(min(clock.left, 0.2) if clock else None):
                self.screen.wipe()
                return key
        raise self._time_up()

    def _line(self, clock: Countdown | None) -> str:
        if clock:
            self.screen.say(self.words("seconds_left", count=math.ceil(clock.left)))
        if (line := self.keyboard.line(clock.left if clock else None)) is None:
            raise self._time_up()
        return line

    def _time_left(self, clock: Countdown) -> Text:
        full, drawable = math.ceil(_BAR_WIDTH * clock.left / clock.seconds), self.screen.drawable
        bar = drawable("█", "#") * full + drawable("░", ".") * (_BAR_WIDTH - full)
        return rich_text(
            (f"{math.ceil(clock.left):>2} s {bar} ", "red" if clock.left <= 5 else "cyan")
        )

    def _time_up(self) -> TimeUp:
        self.screen.bell()
        self.screen.say((self.words("time_is_up"), "bold red"))
        self.keyboard.forget()
        return TimeUp("")


def _edited(typed: str, key: str) -> str:
    return typed[:-1] if key == BACKSPACE else (typed + key)[:LONGEST_ANSWER]


def _hint(key: str, does: str) -> Text:
    return rich_text((f"[{key}]", "bold cyan"), f" {does}")


def _grouped(keys: Mapping[str, str]) -> dict[str, str]:
    """The keys to show: those that say what they do, with a run that does the same as `1-3`."""
    shown = {}
    for does, same in groupby(keys, keys.__getitem__):
        first, *rest = same
        if does:
            shown[f"{first}-{rest[-1]}" if rest else first] = does
    return shown
