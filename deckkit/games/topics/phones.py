"""The topic game on the host's screen and on phones."""

from collections.abc import Sequence

from deckkit.games.topics.narration import TopicNarrator
from deckkit.referee.engine import Action, View
from deckkit.referee.narration import Clock
from deckkit.referee.phones.screens import PhoneScreens, Shown, button, buttons, of_kind

# How long people have to claim or dispute a match, when there is one and when there is none.
_TO_OBJECT, _TO_CLAIM = 4, 8
_WAITING_FOR = {
    "rolling": "to_roll",
    "tiebreak": "to_draw",
    "choosing": "to_choose",
    "writing": "to_write",
    "reading": "to_read",
    "matching": "to_claim",
    "striking": "to_strike",
    "speaking": "to_speak",
}
_PROMPTS = {
    "choose": "choose_topic",
    "write": "write_list",
    "read": "pick_entry",
    "answer": "say_one",
}
_PLAIN_MOVES = {
    "roll": ("roll", "main"),
    "draw": ("draw", "main"),
    "matched": ("was_matched", "good"),
    "unmatched": ("was_unmatched", "bad"),
    "answer": ("answered", "main"),
    "slip": ("stuck", ""),
    "countdown": ("countdown", ""),
}


class TopicScreens(PhoneScreens):
    NARRATOR = TopicNarrator
    SIDE_EVENTS = ("wrote", "claimed", "disputed", "countdown")
    WORTH_A_PAUSE = ("roll", "draw", "choose", "read", "matched", "unmatched", "answer", "slip")
    AT_ONCE = ("writing", "voting")
    FOR_THE_HOST = ("verdict", "time_up", "settle")

    def clock(self, view: View) -> tuple[Clock, str] | None:
        if view["phase"] != "matching":
            return super().clock(view)
        seconds = _TO_OBJECT if view["same"] or view["close"] else _TO_CLAIM
        # Each claim or dispute starts it again.
        return Clock(f"matching {len(view['close'])}", seconds, view["round"]), "settle"

    def board(self, view: View) -> Shown:
        board: Shown = {
            "prompt": self._prompt(view),
            "players": [self._player(view, name) for name in view["tokens"]],
            "extras": [f"{self.words('pot')}: {view['pot']}"] if view["pot"] else [],
        }
        if "topics" in view:
            bands = [{"face": key, "text": text} for key, text in view["topics"].items()]
            face = view.get("direction") or view.get("topic") or "any"
            board["card"] = {"bands": bands, "inPlay": view.get("topic", ""), "die": face}
        if "entry" in view:
            board["spoken"] = view["entry"]
        return board

    def _prompt(self, view: View) -> str:
        if key := _WAITING_FOR.get(view["phase"]):
            return self.words(key, seat=view["turn"])
        if view["phase"] != "voting":
            return ""
        if view["kind"] == "list":
            return self.words("is_it_same", other=view["close"][0]["entry"], entry=view["entry"])
        return self.words("does_it_stand", seat=view["last_answer"]["seat"])

    def _player(self, view: View, name: str) -> Shown:
        is_out = "in" in view and name not in view["in"]
        label = self.game.labels["out" if is_out else "in"] if "in" in view else ""
        is_gone = name in view["eliminated"]
        return {
            "name": name,
            "score": str(view["tokens"][name]),
            "label": self.words("gone") if is_gone else label,
            "isOut": is_out or is_gone,
            "isTurn": name == view["turn"] and view["phase"] not in ("writing", "first", "over"),
            "isReady": view["phase"] == "writing" and name in view.get("written", ()),
        }

    def phone(self, view: View, legal: Sequence[Action]) -> Shown:
        kinds, words = {action["type"] for action in legal}, self.words
        topics = (
            button(view["topics"][each["colour"]], each, face=each["colour"])
            for each in of_kind(legal, "choose")
        )
        disputes = (
            button(words("dispute", entry=each["entry"]), each, "quiet")
            for each in of_kind(legal, "dispute")
        )
        controls = [
            *([{"kind": "list"}] if "write" in kinds else []),
            *self._plain_moves(legal, *_PLAIN_MOVES),
            *buttons(topics),
            *self._ballots(view, legal, "vote"),
            *self._own_list(view, legal),
            *buttons(disputes),
            *self._challenges(view, legal),
            *buttons(
                button(words("i_butted_in"), a, "quiet") for a in of_kind(legal, "out_of_turn")
            ),
        ]
        prompt = next((words(key) for kind, key in _PROMPTS.items() if kind in kinds), "")
        return {"prompt": prompt, "controls": controls}

    def _plain_moves(self, legal: Sequence[Action], *kinds: str) -> list[Shown]:
        # An answer is spoken, and nobody has time to type it.
        moves = ({"seat": each["seat"], "type": each["type"]} for each in of_kind(legal, *kinds))
        return buttons(
            button(self.words(_PLAIN_MOVES[each["type"]][0]), each, _PLAIN_MOVES[each["type"]][1])
            for each in moves
        )

    def _own_list(self, view: View, legal: Sequence[Action]) -> list[Shown]:
        if not view.get("list"):
            return []
        moves = {each["entry"]: each for each in of_kind(legal, "read", "claim", "strike")}
        title = self.words("pick_claim" if of_kind(legal, "claim") else "your_list")
        entries = [{"text": text, "action": moves.get(text)} for text in view["list"]]
        return [{"kind": "entries", "title": title, "entries": entries}]

    def _challenges(self, view: View, legal: Sequence[Action]) -> list[Shown]:
        if not (moves := of_kind(legal, "challenge")):
            return []
        reasons = (self.words(f"reason_{each['reason']}").capitalize() for each in moves)
        title = self.words("object_to", seat=view["last_answer"]["seat"])
        return buttons(map(button, reasons, moves), title)

    def _ballots(self, view: View, legal: Sequence[Action], kind: str) -> list[Shown]:
        labels = ("is_same", "is_different") if view.get("kind") == "list" else ("stands", "fails")
        return self.ballots(legal, kind, *labels)

    def host_controls(self, view: View, legal: Sequence[Action]) -> list[Shown]:
        ends = {"settle": "go_on", "time_up": "all_finished" if view["phase"] == "writing" else ""}
        return [
            *self._plain_moves(legal, *_PLAIN_MOVES),
            *buttons(button(self.words(key), a) for a in legal if (key := ends.get(a["type"]))),
            *self._ballots(view, legal, "verdict"),
            *buttons(
                (button(each["seat"], each, "quiet") for each in of_kind(legal, "out_of_turn")),
                self.words("who_butted_in"),
            ),
        ]

    def stand_in(self, legal: Sequence[Action]) -> Action | None:
        needed = of_kind(legal, "roll", "draw", "choose", "read", "unmatched", "strike", "slip")
        needed += [each for each in of_kind(legal, "vote") if each["stands"] == "abstain"]
        return needed[0] if needed else None
