"""Hosting the topic game."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import ClassVar

from deckkit.core.problems import counted, listed
from deckkit.games.topics.rules.list_round import LONGEST_LIST
from deckkit.referee.engine import Action, Event
from deckkit.referee.host import Host, Undo, View
from deckkit.referee.table import SPACE, Countdown, ScreenText, TimeUp, text

_COUNTDOWN = 5
_REASONS = {
    "unmatched": "no match",
    "empty_list": "nothing left to read",
    "time_up": "too slow",
    "out_of_turn": "spoke out of turn",
    "off_topic": "off the topic",
    "repeat": "said before",
    "slip": "no good answer",
}


class TopicHost(Host):
    HELP = """\
Colour: everyone writes a list, then takes turns to read out one answer. If someone else has it, \
you all cross it off and you stay in. If not, you are out.
GO: say answers in turn. Repeat one, miss the topic, speak out of turn or run out of time, and you \
are out. Press a player's number if they speak out of turn.
Going out costs a token, paid to the last player to succeed. Most tokens wins."""
    WORTH_A_PAUSE = ("roll", "draw", "read", "matched", "unmatched", "answer", "slip")
    UNDONE: ClassVar[Mapping[str, str]] = {
        "roll": "{}'s roll",
        "write": "{}'s list",
        "answer": "{}'s answer",
        "time_up": "time running out",
        "countdown": "the countdown",
        "verdict": "the table's decision",
        "settle": "the matching",
    }

    def undoes_further(self, view: View) -> bool:
        # Or the count would start again while the table is still arguing.
        return bool(view.get("counting"))

    def next_action(self, view: View) -> Action:
        handlers = {
            "rolling": self._roll,
            "tiebreak": self._roll,
            "choosing": self._choose_colour,
            "writing": self._type_list if self.mode.typed else self._time_lists,
            "reading": self._read,
            "matching": self._match,
            "striking": self._strike,
            "speaking": self._speak,
            "voting": self._vote,
        }
        return handlers[view["phase"]](view)

    def introduce(self, move: Action, view: View) -> None:
        if move["type"] in ("roll", "draw"):
            self._head_round(view)
        elif move["type"] == "answer":
            self.say(f'{move["seat"]} says "{move["text"]}".')

    def _head_round(self, view: View) -> None:
        self.screen.heading("Tiebreak" if view["tied"] else f"Round {view['round'] + 1}")
        self._show_players(view)

    def _roll(self, view: View) -> Action:
        roller, kind = view["roller"], "draw" if view["tied"] else "roll"
        self._head_round(view)
        action = {"seat": roller, "type": kind}
        if not self.mode.physical:
            self.ask.key(text((roller, "bold"), f" to {kind}."), {SPACE: kind})
            return action
        if kind == "roll":
            die = self.game.die
            action["face"] = self.choose(f"{roller} rolled?", die, list(map(self._face, die)))
        return action | {"card": self.find_card("Which card?", self.game.cards)}

    def _choose_colour(self, view: View) -> Action:
        keys = list(self.game.colours)
        names = [text(self.screen.colour(key), " ", view["topics"][key]) for key in keys]
        colour = self.choose(f"{view['roller']} chooses.", keys, names)
        return {"seat": view["roller"], "type": "choose", "colour": colour}

    def _time_lists(self, view: View) -> Action:
        seconds = self.game.rules["seconds"]
        self.ask.key("Pencils ready?", {SPACE: f"start the {seconds} seconds"})
        with suppress(TimeUp):
            self.ask.key("Write!", {SPACE: "everyone has finished"}, Countdown(seconds))
        return {"seat": view["turn"], "type": "time_up"}

    def _type_list(self, view: View) -> Action:
        writer = self.can("write")[0]["seat"]
        self.ask.key(text("Only ", (writer, "bold"), " may look."), {SPACE: "start typing"})
        entries: list[str] = []
        clock = Countdown(self.game.rules["seconds"])
        with self.screen.in_private():
            self._show_topic(view["topic"], view["text"])
            self.say(f"{writer}: Enter or a comma after each answer. An empty line ends your list.")
            try:
                while self._type_answer(entries, clock):
                    pass
            except TimeUp as stopped:
                entries += str(stopped).split(",")
                self.ask.enter("Press Enter, and pass it on.")
        return {"seat": writer, "type": "write", "entries": entries[:LONGEST_LIST]}

    def _type_answer(self, entries: list[str], clock: Countdown) -> bool:
        try:
            line = self.ask.line(">", clock)
        except Undo:
            if not entries:
                raise
            self.say((f'Taken back: "{entries.pop().strip()}".', "yellow"))
            return True
        if line:
            entries += re.split(r",(?![0-9])", line)
        return bool(line)

    def _read(self, view: View) -> Action:
        reader = view["turn"]
        who = text((reader, "bold"), " reads.")
        if not self.mode.typed:
            key = self.ask.key(who, {"y": "matched", "n": "no match", SPACE: ""})
            return {"seat": reader, "type": "unmatched" if key == "n" else "matched"}
        entries = self.view_of(reader)["list"]
        if self.ask.key(who, {SPACE: "their next answer", "l": "pick from their list"}) == "l":
            return {"seat": reader, "type": "read", "entry": self._pick_entry(reader, entries)}
        return {"seat": reader, "type": "read", "entry": entries[0]}

    def _pick_entry(self, name: str, entries: list[str]) -> str:
        self.ask.key(text("Only ", (name, "bold"), " may look."), {SPACE: "show the list"})
        with self.screen.in_private():
            return self.choose("Which one?", entries, ask=True, back=True)

    def _match(self, view: View) -> Action:
        claims, disputes = self.can("claim"), self.can("dispute")
        keys = {SPACE: "go on"}
        if claims:
            keys["c"] = "claim a match"
        if disputes:
            keys["d"] = "dispute one"
        key = self.ask.key("", keys)
        if key == SPACE:
            return self.can("settle")[0]
        if key == "d":
            by_entry = {action["entry"]: action for action in disputes}
            return by_entry[self.choose("Which is not the same?", list(by_entry), back=True)]
        seat = self.choose("Who claims it?", [*dict.fromkeys(a["seat"] for a in claims)], back=True)
        entries = [action["entry"] for action in claims if action["seat"] == seat]
        return {"seat": seat, "type": "claim", "entry": self._pick_entry(seat, entries)}

    def _strike(self, view: View) -> Action:
        seat = self.can("strike")[0]["seat"]
        own = [action for action in self.can("strike") if action["seat"] == seat]
        return self.choose(f"{seat} crosses off which?", own, [action["entry"] for action in own])

    def _vote(self, view: View) -> Action:
        voters = listed(view["voters"], "and")
        if view["kind"] == "list":
            self.say(f'{voters}: is "{view["close"][0]["entry"]}" the same as "{view["entry"]}"?')
            return self.verdict("", "yes, or a tie", "no")
        self.say(f"{voters}: does {view['last_answer']['seat']}'s answer stand?")
        return self.verdict("", "yes, or a tie", "no")

    def _speak(self, view: View) -> Action:
        speaker = view["turn"]
        others = [action["seat"] for action in self.can("out_of_turn")]
        numbers = {str(self.seats.index(name) + 1): name for name in others}
        keys = {SPACE: "answered", "x": "out"}
        if not view["counting"]:
            keys["c"] = "countdown"
        if view["last_answer"]:
            keys["d"] = "" if view["counting"] else "dispute"
        keys |= dict.fromkeys([*numbers, "o", str(self.seats.index(speaker) + 1)], "")
        try:
            clock = Countdown(_COUNTDOWN) if view["counting"] else None
            key = self.ask.key(text((speaker, "bold"), "!"), keys, clock)
        except TimeUp:
            return self.can("time_up")[0]
        if key == "c":
            return self.can("countdown")[0]
        if key == "d":
            why = self.ask.key(
                "Why?", {"1": "off the topic", "2": "said before", SPACE: "never mind"}
            )
            return self._speak(view) if why == SPACE else self.can("challenge")[why == "2"]
        if key == "o" or key in numbers:
            name = numbers.get(key) or self.choose("Who spoke out of turn?", others, back=True)
            return {"seat": name, "type": "out_of_turn"}
        return {"seat": speaker, "type": "answer" if key == SPACE else "slip"}

    def announce(self, event: Event) -> None:
        seat, catchphrase = event.get("seat"), self.game.labels["catchphrase"]
        match event:
            case {"type": "rolled", "face": face}:
                self.say(f"{seat} rolls ", self._face(face))
            case {"type": "topic"}:
                self._show_topic(event["topic"], event["text"])
                if event["topic"] not in self.game.colours:
                    self.say(("If someone speaks out of turn, press their number.", "dim"))
            case {"type": "lists_locked"}:
                self.say("Pencils down.")
            case {"type": "read", "same": same, "close": close}:
                self.say(f"{seat} reads ", (f'"{event["entry"]}"', "bold"))
                for word, held in (("Same", same), ("Close", close)):
                    for entry in held:
                        self.say(f'  {word}: {entry["seat"]} has "{entry["entry"]}"')
                if not same and not close:
                    self.say("  Nobody seems to have it.")
            case {"type": "claimed", "entry": entry}:
                self.say(f'  {seat} claims it with "{entry}"')
            case {"type": "ruled", "entry": entry, "stands": stands}:
                self.say(f'  "{entry}" {"counts" if stands else "does not count"}.')
            case {"type": "ruled", "stands": True}:
                self.say(f"{seat}'s answer stands.")
            case {"type": "matched"}:
                self.say((f"{seat} stays in.", "green"))
            case {"type": "out", "reason": reason}:
                self.say((f"{seat} is out: {_REASONS[reason]}. ", "red"), (catchphrase, "bold red"))
            case {"type": "paid", "to": payee}:
                self.say(f"  {seat} pays {payee or 'the pot'} a token.")
            case {"type": "took_pot", "tokens": tokens}:
                self.say(f"  {seat} takes the pot of {counted(tokens, 'token')}.")
            case {"type": "eliminated"}:
                self.say((f"  {seat} has no tokens left, and leaves the game.", "red"))
            case {"type": "reshuffled"}:
                self.say("The used cards are shuffled.")
            case {"type": "round_over", "seat": _}:
                self.say((f"{seat} is the last one in.", "green"))
            case {"type": "tied", "seats": seats}:
                self.say(f"{listed(seats, 'and')} are tied, and play one more round.")
            case {"type": "game_over", "winners": [winner]}:
                self.screen.heading("Game over")
                self._show_players(self.session.play.view(None))
                self.say((f"{winner} wins, and tells the rest of you: {catchphrase}", "bold green"))

    def sum_up(self, events: Sequence[Event], view: View) -> None:
        if "in" in view and any(event["type"] in ("topic", "out", "took_pot") for event in events):
            self._show_players(view)

    def show_table(self, view: View) -> None:
        if "topic" in view:
            self._show_topic(view["topic"], view["text"])
            self._show_players(view)
        if "entry" in view:
            self.announce({"type": "read", "seat": view["turn"], **view})

    def _face(self, face: str) -> ScreenText:
        if face in self.game.colours:
            return self.screen.colour(face)
        return text((f" {self.game.labels[face]} ", "bold reverse"))

    def _show_topic(self, key: str, topic: str) -> None:
        self.say()
        self.say("  ", self._face(key), "  ", (topic, "bold"))
        self.say()

    def _show_players(self, view: View) -> None:
        labels, entries = self.game.labels, []
        for number, (name, tokens) in enumerate(view["tokens"].items(), 1):
            state = ("", "")
            if name in view["eliminated"]:
                state = (" gone", "dim")
            elif "in" in view:
                is_in = name in view["in"]
                state = (f" {labels['in' if is_in else 'out']}", "green" if is_in else "red")
            entries.append(text((f"[{number}] ", "dim"), f"{name}: ", (str(tokens), "bold"), state))
        if view["pot"]:
            entries.append(text(f"pot: {view['pot']}"))
        self.screen.row(entries)
