"""Hosting the trait game."""

import re
from collections.abc import Sequence

from deckkit.games.traits.bot_names import cast_of
from deckkit.games.traits.narration import TraitNarrator
from deckkit.referee.engine import Action, Event, View
from deckkit.referee.host import Back, Host
from deckkit.referee.table import SPACE, TimeUp, text

_MOST_LINES_OF_ROWS = 16


class TraitHost(Host):
    NARRATOR = TraitNarrator
    WORTH_A_PAUSE = ("answer", "clear", "pass")

    def next_action(self, view: View) -> Action:
        if laying := self.can("lay"):
            question = self.words("turn_up", count=view["to_lay"])
            card = self.find_card(question, laying[0]["choose_from"])
            return {"seat": view["turn"], "type": "lay", "card": card}
        if view["phase"] == "committing":
            return self._commit(view)
        if view["phase"] != "answering":
            self.say(self.words("to_judge"), " ", (self.words("how_to_judge"), "dim"))
            return self.verdict("")
        try:
            return self._answer(view)
        except TimeUp:
            return {"seat": view["turn"], "type": "time_up"}

    def _commit(self, view: View) -> Action:
        first = self.can("commit")[0]
        side = first["seat"]
        if self.mode.physical:
            card = self.find_card(self.words("whose_card", seat=side), set(first["choose_from"]))
            self.say(f"  {next(iter(self.game.cards[card].texts.values()))}")
            return {"seat": side, "type": "commit", "card": card}
        self.hand_over(side, "show_hand")
        with self.screen.in_private():
            aim = self.words(
                "play_own" if side == view["turn"] else "play_other", seat=view["turn"]
            )
            self.say(self.phrase("whose_hand", seat=side), " ", aim)
            self._show_rows(view, numbered=False)
            self.say()
            hand = self.view_of(side)["hand"]
            keys = {str(number): card for number, card in enumerate(hand, 1)}
            for key, card in keys.items():
                colour = self.screen.colour(card["colour"])
                self.say("  ", (f"[{key}] ", "bold cyan"), colour, " ", card["text"])
            self.in_hand = [(card["card"], card["colour"]) for card in hand]
            try:
                hints = dict.fromkeys(keys, self.words("play_it"))
                key = self.ask.key(self.words("which_card"), hints)
            finally:
                self.in_hand = []
        return {"seat": side, "type": "commit", "card": keys[key]["card"]}

    def _answer(self, view: View) -> Action:
        side, allowed = view["turn"], {action["colour"] for action in self.can("answer")}
        rows = {key: colour for key, colour in _row_keys(view).items() if colour in allowed}
        keys = dict.fromkeys(rows, self.words("row_key"))
        if self.can("clear"):
            keys["c"] = self.words("clear_key")
        keys["p"] = self.words("pass")
        if self.can("start_timer"):
            keys["t"] = self.words("timer_key")
        key = self.ask.key(text((side, "bold"), ":"), keys, self.clock())
        if key == "c":
            return self._clear(view)
        if key not in rows:
            return self.can("pass" if key == "p" else "start_timer")[0]
        name = ""
        while not name and self.game.rules["repeat_names"] == "forbid":
            name = self.ask.line(self.words("who_is_it"))
        is_heard = self.screen.live or (self.session.bots and self.game.knows_most_answers)
        if not name and self.mode.typed and is_heard:
            name = self.ask.line(self.words("tell_the_bots"))
        self._raise_doubt(name, [card["text"] for card in view["rows"][rows[key]]])
        return {"seat": side, "type": "answer", "colour": rows[key], "name": name}

    def _raise_doubt(self, name: str, texts: Sequence[str]) -> None:
        """No cast is complete or sure, so the bots only doubt a name, and the people decide."""
        if self.session.bots and (misfit := cast_of(self.game).misfit(name, texts)):
            self.warn("bots_doubt", name=name, text=misfit)
            if not self.agrees("", "fits_anyway", "think_again"):
                raise Back

    def _clear(self, view: View) -> Action:
        rows = _row_keys(view)
        keys = dict.fromkeys(rows, self.words("choose_number")) | {SPACE: self.words("cancel")}
        if (key := self.ask.key(self.words("which_row"), keys, self.clock())) == SPACE:
            raise Back
        row = view["rows"][rows[key]]
        numbered = {str(number): card["card"] for number, card in enumerate(row, 1)}
        self.screen.row(
            [text((f"[{n}] ", "bold cyan"), c["text"]) for n, c in enumerate(row, 1)], "  "
        )
        every = self.words("all_cards")
        while typed := self.ask.line(self.words("which_cards", all=every), self.clock()):
            is_all = typed.lower() in ("all", every.lower())
            picked = list(numbered) if is_all else re.split(r"[ ,]+", typed)
            picked = list(typed) if len(row) < 10 and typed.isdecimal() else picked
            if all(number in numbered for number in picked):
                cards = [numbered[number] for number in dict.fromkeys(picked)]
                return {"seat": view["turn"], "type": "clear", "colour": rows[key], "cards": cards}
            self.warn("numbers_only", most=len(row))
        raise Back

    def announce(self, event: Event) -> None:
        if event["type"] in ("turn", "game_over"):
            title = self.words(event["type"], number=event.get("round"), seat=event.get("seat"))
            self.screen.heading(title)
            self._show_sides(self.session.play.view(None))
        super().announce(event)

    def sum_up(self, events: Sequence[Event], view: View) -> None:
        if any(event["type"] in ("revealed", "cleared") for event in events):
            self._show_rows(view)
            if view["phase"] == "answering" and view["turn"] not in self.session.bots:
                self.say((self.words("say_a_name"), "dim"))

    def show_table(self, view: View) -> None:
        self.announce({"type": "turn", "seat": view["turn"], "round": view["round"]})
        self._show_rows(view)
        if "answer" in view:
            self.announce({"type": "answered", "seat": view["turn"], **view["answer"]})

    def _show_rows(self, view: View, numbered: bool = True) -> None:
        # Long rows run across the screen, so that none scrolls off it while the clock runs.
        crowded = sum(len(row) + 2 for row in view["rows"].values()) > _MOST_LINES_OF_ROWS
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
                f", {self.words('tokens', count=view['tokens'][name])}",
            )
            for name, score in view["scores"].items()
        )


def _row_keys(view: View) -> dict[str, str]:
    return {str(number): colour for number, colour in enumerate(view["rows"], 1)}
