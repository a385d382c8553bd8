"""A bot for the topic game."""

from collections.abc import Collection
from random import Random
from typing import Any, ClassVar

from deckkit.games.topics.bot_words import RealAnswers, StandIns, usual_spelling
from deckkit.games.topics.narration import TopicNarrator
from deckkit.referee.bots import what_bots_know
from deckkit.referee.engine import Mode, View
from deckkit.referee.exported_game import ExportedGame

LIST_LENGTHS = (4, 8)
_LONGEST_LIST = 40


class TopicBot:
    AT_ANY_TIME: ClassVar[Collection[str]] = ("write", "vote", "strike")
    FOR_PEOPLE: ClassVar[Collection[str]] = ("time_up", "settle")

    def __init__(self, game: ExportedGame, random: Random, skill: float) -> None:
        self.game = game
        self.random = random
        self.has_answers = bool(game.known)
        self.unread: list[str] = []
        self.round = 0
        self.occasion = (0, "")
        """The round, and its topic, for which `in_mind` was thought of."""
        self.in_mind: StandIns | RealAnswers | None = None
        pace = (game.rules["seconds"] / 30) ** 0.5
        self.list_lengths = [
            min(_LONGEST_LIST, max(1, round(pace * usual)))
            for usual in range(LIST_LENGTHS[0], LIST_LENGTHS[1] + 1)
        ]

    def caveat(self, mode: Mode) -> str:
        words = TopicNarrator(self.game).words
        lines = what_bots_know(self.game, words)
        if not self.game.knows_most_answers:
            lines.append(words("bots_caveat", stand_in=words("stand_in")))
        elif self.game.unanswered:
            count = len(self.game.unanswered)
            lines.append(words("bots_lack_some", count=count, stand_in=words("stand_in")))
        if self.game.knows_most_answers:
            lines.append(words("bots_accept" if mode.typed else "bots_on_paper"))
        elif self.game.known and not mode.typed:
            lines.append(words("bots_need_typing"))
        return " ".join(lines)

    def act(self, kind: str, view: View) -> dict[str, Any]:
        match kind:
            case "write":
                return {"type": kind, "entries": self.write_list(self.words_for(view))}
            case "read":
                return {"type": kind, "entry": view["list"][0]}
            case "matched":
                return {"type": kind if self.would_match(view) else "unmatched"}
            case "answer":
                return self.speak(view)
            case "choose":
                return {"type": kind, "colour": self.choose(view)}
            case "vote":
                return {"type": kind, "stands": self.vote(view)}
            case "strike":
                return {
                    "type": kind,
                    "entry": next(m["entry"] for m in view["same"] if m["entry"] in view["list"]),
                }
        return {"type": kind}

    def words_for(self, view: View) -> StandIns | RealAnswers:
        occasion = (view["round"], view["text"])
        if not self.in_mind or occasion != self.occasion:
            self.occasion, self.in_mind = occasion, self.think_of(view["text"])
        return self.in_mind

    def think_of(self, topic: str) -> StandIns | RealAnswers:
        source = RealAnswers if self.has_answers and self.game.known.has_any(topic) else StandIns
        return source(self.game, topic, self.random)

    def choose(self, view: View) -> str:
        colours, known = list(self.game.colours), self.game.known
        answered = [key for key in colours if known and known.has_any(view["topics"][key])]
        return self.random.choice(answered or colours)

    def write_list(self, words: StandIns | RealAnswers) -> list[str]:
        return words.write(self.random.choice(self.list_lengths))

    def would_match(self, view: View) -> bool:
        """Whether the bot's next answer is matched, in a game with lists on paper.

        The referee sees no lists then, so the bot makes up the other players' too.
        """
        if self.round != view["round"]:
            self.round, self.unread = view["round"], self.write_list(self.words_for(view))
        others = len(view["tokens"]) - len(view["eliminated"]) - 1
        answer = self.unread.pop(0) if self.unread else None
        return any(answer in self.write_list(self.think_of(view["text"])) for _ in range(others))

    def speak(self, view: View) -> dict[str, Any]:
        last = view["last_answer"]
        if last and self.has_answers and last["seat"] != view["turn"] and self.is_repeat(view):
            return {"type": "challenge", "reason": "repeat"}
        said = [*view["accepted"], last["text"]] if last else view["accepted"]
        answer = self.words_for(view).speak(said)
        return {"type": "answer", "text": answer} if answer else {"type": "slip"}

    def is_repeat(self, view: View) -> bool:
        """Whether the last GO answer is another spelling of one that was given before."""
        last = self.usual(view, view["last_answer"]["text"])
        return bool(last) and any(self.usual(view, each) == last for each in view["accepted"])

    def vote(self, view: View) -> str:
        """The bot's ballot. It abstains unless it knows the answers in question."""
        if view["kind"] == "go":
            return "no" if self.is_repeat(view) else "abstain"
        read, other = self.usual(view, view["entry"]), self.usual(view, view["close"][0]["entry"])
        # Two answers from the logs may well be one, in other words.
        if not (read and other) or view["text"] not in self.game.known.written:
            return "abstain"
        return "yes" if read == other else "no"

    def usual(self, view: View, answer: str) -> str | None:
        return usual_spelling(self.game, view["text"], answer)
