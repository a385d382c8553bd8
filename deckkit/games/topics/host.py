"""Hosting the topic game."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from deckkit.games.topics.narration import TopicNarrator
from deckkit.referee.engine import LONGEST_LIST, Action, Event, View
from deckkit.referee.host import Host, Undo
from deckkit.referee.table import SPACE, Countdown, ScreenText, TimeUp, text

# Nobody is there to start the five-second count, and typing is slower than speaking.
_SECONDS_TO_TYPE = 12


class TopicHost(Host):
    NARRATOR = TopicNarrator
    WORTH_A_PAUSE = ("roll", "draw", "read", "matched", "unmatched", "answer", "slip")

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

    def _head_round(self, view: View) -> None:
        self.screen.heading(self.narrator.heading(view))
        self._show_players(view)

    def _roll(self, view: View) -> Action:
        roller, kind = view["roller"], "draw" if view["tied"] else "roll"
        self._head_round(view)
        action = {"seat": roller, "type": kind}
        if not self.mode.physical:
            self.ask.key(self.phrase(f"to_{kind}", seat=roller), {SPACE: self.words(kind)})
            return action
        if kind == "roll":
            die, question = self.game.die, self.words("which_face", seat=roller)
            action["face"] = self.choose(question, die, list(map(self.face, die)))
        return action | {"card": self.find_card(self.words("which_card"), self.game.cards)}

    def _choose_colour(self, view: View) -> Action:
        keys = list(self.game.colours)
        names = [text(self.screen.colour(key), " ", view["topics"][key]) for key in keys]
        colour = self.choose(self.words("to_choose", seat=view["roller"]), keys, names)
        return {"seat": view["roller"], "type": "choose", "colour": colour}

    def _time_lists(self, view: View) -> Action:
        words, seconds = self.words, self.game.rules["seconds"]
        self.ask.key(words("pencils_ready"), {SPACE: words("start_seconds", count=seconds)})
        with suppress(TimeUp):
            self.ask.key(words("to_write"), {SPACE: words("all_finished")}, self.clock(afresh=True))
        return {"seat": view["turn"], "type": "time_up"}

    def _type_list(self, view: View) -> Action:
        writer = self.can("write")[0]["seat"]
        self.hand_over(writer, "start_typing")
        entries: list[str] = []
        self.clock(afresh=True)
        with self.screen.in_private():
            self._show_topic(view["topic"], view["text"])
            self.say(self.phrase("how_to_type", seat=writer))
            try:
                while self._type_answer(entries):
                    pass
            except TimeUp as stopped:
                entries += str(stopped).split(",")
                self.ask.enter(self.words("pass_it_on"))
        return {"seat": writer, "type": "write", "entries": entries[:LONGEST_LIST]}

    def _type_answer(self, entries: list[str]) -> bool:
        try:
            line = self.ask.line(">", self.clock())
        except Undo:
            if not entries:
                raise
            self.warn("taken_back", entry=entries.pop().strip())
            return True
        if line:
            entries += re.split(r",(?![0-9])", line)
        return bool(line)

    def _read(self, view: View) -> Action:
        reader, words = view["turn"], self.words
        who = self.phrase("to_read", seat=reader)
        if not self.mode.typed:
            is_matched = self.agrees(who, "was_matched", "was_unmatched", also_yes=[SPACE])
            return {"seat": reader, "type": "matched" if is_matched else "unmatched"}
        entries = self.view_of(reader)["list"]
        if self.ask.key(who, {SPACE: words("next_answer"), "l": words("from_list")}) == SPACE:
            return {"seat": reader, "type": "read", "entry": entries[0]}
        self.hand_over(reader, "show_list")
        entry = self._pick_entry(reader, words("which_one"), entries)
        return {"seat": reader, "type": "read", "entry": entry}

    def _pick_entry(self, seat: str, question: str, entries: list[str]) -> str:
        with self.screen.in_private():
            self.say(self.phrase("only_one_looks", seat=seat))
            return self.choose(question, entries, ask=True, back=True)

    def _seat_keys(self, hints: Mapping[str, str]) -> dict[str, str]:
        """Every seat's number, whether it can act or not, so that 12 is never taken for 1 and 2."""
        return {str(number): hints.get(seat, "") for number, seat in enumerate(self.seats, 1)}

    def _match(self, view: View) -> Action:
        words, disputes = self.words, self.can("dispute")
        claims = [each for each in self.can("claim") if each["seat"] not in self.session.bots]
        hints = {each["seat"]: words("seat_claims", seat=each["seat"]) for each in claims}
        keys = {SPACE: words("go_on"), **self._seat_keys(hints)}
        key = self.ask.key("", keys | ({"d": words("object_key")} if disputes else {}))
        if key == SPACE:
            return self.can("settle")[0]
        if key == "d":
            by_entry = {action["entry"]: action for action in disputes}
            return by_entry[self.choose(words("which_not_same"), list(by_entry), back=True)]
        claim = {"seat": (seat := self.seats[int(key) - 1]), "type": "claim"}
        if entries := [action["entry"] for action in claims if action["seat"] == seat]:
            question = words("which_same", entry=view["entry"])
            claim["entry"] = self._pick_entry(seat, question, entries)
        return claim

    def _strike(self, view: View) -> Action:
        seat = self.can("strike")[0]["seat"]
        own = [action for action in self.can("strike") if action["seat"] == seat]
        return self.choose(f"{seat}: {self.words('to_strike')}", own, [a["entry"] for a in own])

    def _vote(self, view: View) -> Action:
        words = self.words
        self.say((words("who_votes", names=words.listed(view["voters"])), "dim"))
        if view["kind"] == "list":
            self.say(words("is_it_same", other=view["close"][0]["entry"], entry=view["entry"]))
            return self.verdict("", "is_same", "is_different")
        self.say(words("does_it_stand", seat=view["last_answer"]["seat"]))
        return self.verdict("")

    def _speak(self, view: View) -> Action:
        if self._is_alone_with_bots(view):
            return self._type_spoken_answer(view["turn"])
        speaker, words = view["turn"], self.words
        keys = {SPACE: words("answered"), "x": words("out_key"), "o": "", **self._seat_keys({})}
        if not view["counting"]:
            keys["c"] = words("countdown_key")
        if view["last_answer"]:
            keys["d"] = "" if view["counting"] else words("object_key")
        try:
            key = self.ask.key(self.phrase("to_speak", seat=speaker), keys, self.clock())
        except TimeUp:
            return self.can("time_up")[0]
        if key == "c":
            return self.can("countdown")[0]
        if key == "d":
            challenges = self.can("challenge")[:2]
            reasons = [words(f"reason_{each['reason']}") for each in challenges]
            return self.choose(words("ask_why"), challenges, reasons, back=True)
        if key == "o":
            others = [action["seat"] for action in self.can("out_of_turn")]
            name = self.choose(words("who_butted_in"), others, ask=True, back=True)
            return {"seat": name, "type": "out_of_turn"}
        if key.isdecimal() and (name := self.seats[int(key) - 1]) != speaker:
            return {"seat": name, "type": "out_of_turn"}
        return {"seat": speaker, "type": "answer" if key == SPACE else "slip"}

    def _is_alone_with_bots(self, view: View) -> bool:
        """Whether a spoken answer would go unheard, though the bots could judge it."""
        is_alone = len(self.seats) - len(self.session.bots) == 1
        return is_alone and self.mode.typed and self.game.known.has_any(view["text"])

    def _type_spoken_answer(self, speaker: str) -> Action:
        try:
            said = self.ask.line(self.phrase("to_type", seat=speaker), Countdown(_SECONDS_TO_TYPE))
        except TimeUp as stopped:
            said = str(stopped)
        if not said:
            return {"seat": speaker, "type": "slip"}
        return {"seat": speaker, "type": "answer", "text": said}

    def announce(self, event: Event) -> None:
        if event["type"] == "game_over":
            self.screen.heading(self.words("game_over"))
            self._show_players(self.session.play.view(None))
        super().announce(event)
        if event["type"] == "topic":
            self._show_topic(event["topic"], event["text"])
            if event["topic"] not in self.game.colours:
                how = "how_to_go_alone" if self._is_alone_with_bots(event) else "how_to_butt_in"
                self.say((self.words(how), "dim"))
        elif event["type"] == "lists_locked" and self.mode.typed:
            self.say((self.words("how_to_claim"), "dim"))

    def sum_up(self, events: Sequence[Event], view: View) -> None:
        if "in" in view and any(event["type"] in ("topic", "out", "took_pot") for event in events):
            self._show_players(view)

    def show_table(self, view: View) -> None:
        if "topic" in view:
            self._show_topic(view["topic"], view["text"])
            self._show_players(view)
        last = view.get("last_answer") or {}
        if said := list(filter(None, [*view.get("accepted", ()), last.get("text")])):
            self.say(self.words("said_so_far", answers=", ".join(said)))
        if "entry" in view:
            self.announce({"type": "read", "seat": view["turn"], **view})

    def face(self, key: str) -> ScreenText:
        if key in self.game.colours:
            return self.screen.colour(key)
        return text((f" {self.game.labels[key]} ", "bold reverse"))

    def _show_topic(self, key: str, topic: str) -> None:
        self.say()
        self.say("  ", self.face(key), "  ", (topic, "bold"))
        self.say()

    def _show_players(self, view: View) -> None:
        labels, entries = self.game.labels, []
        for number, (name, tokens) in enumerate(view["tokens"].items(), 1):
            state = ("", "")
            if name in view["eliminated"]:
                state = (f" {self.words('gone')}", "dim")
            elif "in" in view:
                is_in = name in view["in"]
                state = (f" {labels['in' if is_in else 'out']}", "green" if is_in else "red")
            entries.append(text((f"[{number}] ", "dim"), f"{name}: ", (str(tokens), "bold"), state))
        if view["pot"]:
            entries.append(text(f"{self.words('pot')}: {view['pot']}"))
        self.screen.row(entries)
