"""The trait game on the host's screen and on phones."""

from collections.abc import Sequence

from deckkit.games.traits.narration import TraitNarrator
from deckkit.referee.engine import Action, View
from deckkit.referee.phones.screens import PhoneScreens, Shown, button, buttons, of_kind

_WAITING_FOR = {
    "committing": "to_commit",
    "answering": "to_answer",
    "judging": "to_judge",
    "voting": "to_vote",
}
_TONES = {"vouch": "good", "challenge": "bad", "shrug": "quiet", "pass": "quiet", "start_timer": ""}


class TraitScreens(PhoneScreens):
    NARRATOR = TraitNarrator
    SIDE_EVENTS = ("committed", "responded", "timer_started")
    WORTH_A_PAUSE = ("answer", "clear", "pass")
    AT_ONCE = ("committing", "judging", "voting")

    def board(self, view: View) -> Shown:
        key, answer = _WAITING_FOR.get(view["phase"]), view.get("answer", {})
        return {
            "prompt": self.words(key, seat=view["turn"]) if key else "",
            "players": [self._player(view, name) for name in view["scores"]],
            "extras": [],
            "rows": [
                {"face": colour, "cards": cards, "isInPlay": colour == answer.get("colour")}
                for colour, cards in view["rows"].items()
            ],
            "spoken": answer.get("name", ""),
        }

    def _player(self, view: View, name: str) -> Shown:
        return {
            "name": name,
            "score": f"{view['scores'][name]}/{self.game.rules['target']}",
            "label": self.words("tokens", count=view["tokens"][name]),
            "isOut": False,
            "isTurn": name == view["turn"] and view["phase"] not in ("first", "over"),
            "isReady": name in view["committed"],
        }

    def phone(self, view: View, legal: Sequence[Action]) -> Shown:
        commits = {each["card"]: each for each in of_kind(legal, "commit")}
        controls, prompt = self._rows(view, legal), ""
        if controls:
            prompt = self.words("name_someone")
        elif commits:
            key = "play_own" if view["seat"] == view["turn"] else "play_other"
            prompt = self.words(key, seat=view["turn"])
        controls += buttons(
            button(self.words(each["type"]), each, _TONES[each["type"]])
            for each in of_kind(legal, *_TONES)
        )
        controls += self.ballots(legal, "vote", "stands", "fails")
        if view["hand"] and view["phase"] != "over":
            cards = [card | {"action": commits.get(card["card"])} for card in view["hand"]]
            controls.append({"kind": "hand", "title": self.words("your_hand"), "cards": cards})
        if view["played"]:
            cards = [card | {"action": None} for card in view["played"]]
            controls.append({"kind": "hand", "title": self.words("you_laid"), "cards": cards})
        return {"prompt": prompt, "controls": controls}

    def _rows(self, view: View, legal: Sequence[Action]) -> list[Shown]:
        answers = {each["colour"] for each in of_kind(legal, "answer")}
        if not answers:
            return []
        return [
            {
                "kind": "rows",
                "rows": [
                    {"face": colour, "cards": cards, "isInPlay": colour in answers}
                    for colour, cards in view["rows"].items()
                ],
                "needsName": self.game.rules["repeat_names"] == "forbid",
                "canClear": bool(of_kind(legal, "clear")),
            }
        ]

    def host_controls(self, view: View, legal: Sequence[Action]) -> list[Shown]:
        timers = of_kind(legal, "start_timer")[:1]
        return [
            *buttons(button(self.words("start_timer"), each) for each in timers),
            *self.ballots(legal, "verdict", "stands", "fails"),
        ]

    def cards_to_mark(self, view: View) -> list[tuple[str, str]]:
        return [(card["card"], card["colour"]) for card in view["hand"]]

    def stand_in(self, legal: Sequence[Action]) -> Action | None:
        needed = of_kind(legal, "commit", "pass", "shrug")
        needed += [each for each in of_kind(legal, "vote") if each["stands"] == "abstain"]
        return needed[0] if needed else None
