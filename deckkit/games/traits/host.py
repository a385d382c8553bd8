"""Hosting the trait game."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from deckkit.core.problems import counted, listed
from deckkit.referee.engine import Action, Event
from deckkit.referee.host import Host, View
from deckkit.referee.table import SPACE, Countdown, TimeUp, text

_SECONDS = 30
_ROOMY = 16
_FAILURES = {
    "pass": "passes",
    "time_up": "ran out of time",
    "voted_down": "is overruled",
    "no_voucher": "has nobody to vouch for that",
    "repeated_name": "named someone who has been named before",
}
_ENDINGS = {
    "stalled": "Nobody has scored for too long.",
    "no_cards": "There are no cards left.",
    "last_lap": "Everyone has had as many turns.",
}


class TraitHost(Host):
    HELP = """\
Everyone plays a card, and they are sorted into rows by colour. On your turn, name someone who \
fits every card in one row, and press that row's number. If an opponent can vouch for them and no \
majority objects, you score the row. If not, you get a token.
Before answering you may spend one token to clear cards from a row."""
    WORTH_A_PAUSE = ("answer", "clear", "pass")
    UNDONE: ClassVar[Mapping[str, str]] = {
        "commit": "{}'s card",
        "answer": "{}'s answer",
        "clear": "{}'s clearing",
        "time_up": "time running out",
        "verdict": "the table's decision",
    }

    _clock: Countdown | None = None
    """This turn's timer, which runs on through a clearing."""

    def next_action(self, view: View) -> Action:
        if laying := self.can("lay"):
            card = self.find_card(
                f"Turn up a card, {view['to_lay']} to go", laying[0]["choose_from"]
            )
            return {"seat": view["turn"], "type": "lay", "card": card}
        if view["phase"] == "committing":
            return self._commit(view)
        if view["phase"] != "answering":
            self.say(
                "Can an opponent vouch for that? If anyone objects, vote: a tie lets it stand."
            )
            return self.verdict("", "it stands", "it fails")
        if view["timing"] and not self._clock:
            self._clock = Countdown(_SECONDS)
        try:
            return self._answer(view)
        except TimeUp:
            return {"seat": view["turn"], "type": "time_up"}

    def _commit(self, view: View) -> Action:
        first = self.can("commit")[0]
        side = first["seat"]
        if self.mode.physical:
            card = self.find_card(f"{side}'s card?", set(first["choose_from"]))
            self.say(f"  {next(iter(self.game.cards[card].texts.values()))}")
            return {"seat": side, "type": "commit", "card": card}
        self.ask.key(text("Only ", (side, "bold"), " may look."), {SPACE: "show the hand"})
        with self.screen.in_private():
            self.say((f"{side}'s hand.", "bold"), f" It is {view['turn']}'s turn to answer.")
            self._show_rows(view, numbered=False)
            self.say()
            hand = self.view_of(side)["hand"]
            keys = {str(number): card for number, card in enumerate(hand, 1)}
            for key, card in keys.items():
                colour = self.screen.colour(card["colour"])
                self.say("  ", (f"[{key}] ", "bold cyan"), colour, " ", card["text"])
            self.in_hand = [(card["card"], card["colour"]) for card in hand]
            try:
                key = self.ask.key(f"{side}, which card?", dict.fromkeys(keys, "play it"))
            finally:
                self.in_hand = []
        return {"seat": side, "type": "commit", "card": keys[key]["card"]}

    def _answer(self, view: View) -> Action:
        side, allowed = view["turn"], {action["colour"] for action in self.can("answer")}
        rows = {key: colour for key, colour in _row_keys(view).items() if colour in allowed}
        keys = dict.fromkeys(rows, "answer that row")
        if self.can("clear"):
            keys["c"] = "clear"
        keys["p"] = "pass"
        if self.can("start_timer"):
            keys["t"] = "timer"
        key = self.ask.key(text((side, "bold"), ":"), keys, self._clock)
        if key == "c":
            return self._clear(view)
        if key not in rows:
            return self.can("pass" if key == "p" else "start_timer")[0]
        name = ""
        while not name and self.game.rules["repeat_names"] == "forbid":
            name = self.ask.line("Who did they name?")
        return {"seat": side, "type": "answer", "colour": rows[key], "name": name}

    def _clear(self, view: View) -> Action:
        rows = _row_keys(view)
        keys = dict.fromkeys(rows, "choose") | {SPACE: "never mind"}
        if (key := self.ask.key("Clear from which row?", keys, self._clock)) == SPACE:
            return self._answer(view)
        row = view["rows"][rows[key]]
        numbered = {str(number): card["card"] for number, card in enumerate(row, 1)}
        self.screen.row(
            [text((f"[{n}] ", "bold cyan"), c["text"]) for n, c in enumerate(row, 1)], "  "
        )
        while typed := self.ask.line("Which cards? (as in 1 3, or all):", self._clock):
            picked = list(numbered) if typed.lower() == "all" else re.split(r"[ ,]+", typed)
            picked = list(typed) if len(row) < 10 and typed.isdecimal() else picked
            if all(number in numbered for number in picked):
                cards = [numbered[number] for number in dict.fromkeys(picked)]
                return {"seat": view["turn"], "type": "clear", "colour": rows[key], "cards": cards}
            self.say((f"Type numbers from 1 to {len(row)}, or just Enter to go back.", "yellow"))
        return self._answer(view)

    def announce(self, event: Event) -> None:
        side = event.get("seat")
        match event:
            case {"type": "turn", "round": number}:
                self._clock = None
                self.screen.heading(f"Turn {number}: {side}")
                self._show_sides(self.session.play.view(None))
            case {"type": "cleared", "cards": cards}:
                self.say(f"{side} spends a token to clear {counted(len(cards), 'card')}.")
            case {"type": "answered", "colour": colour, "name": name}:
                call = f'"{self.game.labels["catchphrase"]}" {name}'.strip()
                self.say(f"{side} tries ", self.screen.colour(colour), f" {call}")
            case {"type": "scored", "cards": cards}:
                self.say((f"{side} scores {counted(len(cards), 'card')}.", "green"))
            case {"type": "failed", "reason": reason, "token": token}:
                prize = "and takes a token" if token else "and there is no token left to take"
                self.say((f"{side} {_FAILURES[reason]}, {prize}.", "red"))
            case {"type": "swept"}:
                self.say("Discard the cards that are left on the table.")
            case {"type": "reshuffled"}:
                self.say("The discards are shuffled.")
            case {"type": "game_over", "winners": winners, "reason": reason}:
                self.screen.heading("Game over")
                self._show_sides(self.session.play.view(None))
                won = (
                    f"{listed(winners, 'and')} {'wins' if len(winners) == 1 else 'share the win'}!"
                )
                self.say((f"{_ENDINGS.get(reason, '')} {won}".strip(), "bold green"))

    def sum_up(self, events: Sequence[Event], view: View) -> None:
        if any(event["type"] in ("revealed", "cleared") for event in events):
            self._show_rows(view)

    def show_table(self, view: View) -> None:
        self.announce({"type": "turn", "seat": view["turn"], "round": view["round"]})
        self._show_rows(view)
        if "answer" in view:
            self.announce({"type": "answered", "seat": view["turn"], **view["answer"]})

    def _show_rows(self, view: View, numbered: bool = True) -> None:
        # Long rows run across the screen, so that none scrolls off it while the clock runs.
        crowded = sum(len(row) + 2 for row in view["rows"].values()) > _ROOMY
        for key, colour in _row_keys(view).items():
            label = text((f"[{key}] " if numbered else "", "bold cyan"), self.screen.colour(colour))
            traits = [text((card["text"], "bold")) for card in view["rows"][colour]]
            if crowded:
                self.screen.row(
                    [label, *(text(self.screen.drawable("· ", "- "), trait) for trait in traits)],
                    "  ",
                    "      ",
                )
                continue
            self.say()
            self.say("  ", label)
            for trait in traits:
                self.say(" " * (7 if numbered else 3), trait)
        if numbered:
            self.say()

    def _show_sides(self, view: View) -> None:
        target = self.game.rules["target"]
        self.screen.row(
            text(
                f"{name}: ",
                (f"{score}/{target}", "bold"),
                f", {counted(view['tokens'][name], 'token')}",
            )
            for name, score in view["scores"].items()
        )


def _row_keys(view: View) -> dict[str, str]:
    return dict(zip("1234567890ab", view["rows"], strict=False))
