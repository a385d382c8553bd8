"""What happened to each topic in a real game."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from deckkit.playtest.evidence import CardPlay, Playtest, Trial, TroubleKind
from deckkit.referee.known_answers import answer_key
from deckkit.referee.session import Session

# Everyone wrote the same few things if there are no more than these, and nearly all had each.
_FEW_THINGS, _NEARLY_ALL = range(2, 9), 0.8
_ENDLESS, _ENDLESS_LAPS = 30, 6

KINDS = {
    "unmatched": TroubleKind(
        "too wide", "nobody matched in {failed} of {tried} {tried|round|rounds}", "Written", 0.5
    ),
    "narrow": TroubleKind(
        "too narrow",
        "everyone wrote the same few things in {failed} of {tried} {tried|round|rounds}",
        "Everyone wrote",
        0.1,
    ),
    "dies": TroubleKind(
        "too hard", "GO died at once in {failed} of {tried} {tried|round|rounds}", "Said", 0.5
    ),
    "runs_dry": TroubleKind(
        "too few answers",
        "GO ran dry within one turn of the table in {failed} of {tried} {tried|round|rounds}",
        "Said",
        0.6,
    ),
    "endless": TroubleKind(
        "too easy",
        "GO went on and on in {failed} of {tried} {tried|round|rounds}",
        "Said",
        0.2,
    ),
    "refused": TroubleKind(
        "unclear",
        "the table refused an answer in {failed} of {tried} {tried|round|rounds}",
        "Refused",
        0.5,
    ),
}


@dataclass
class PlayedRound:
    card: str
    text_key: str
    text: str
    players: int
    lists: dict[str, list[str]] = field(default_factory=dict)
    """Each seat's, if they were typed."""
    said: list[tuple[str, str]] = field(default_factory=list)
    """The seat and the words of each GO answer that stood. Few are typed, so most are empty."""
    matches: int = 0
    refused: list[str] = field(default_factory=list)
    is_disputed: bool = False
    is_over: bool = False


def played_rounds(session: Session) -> list[PlayedRound]:
    rounds, players = list[PlayedRound](), len(session.play.seats)
    for event in session.history:
        match event["type"]:
            case "topic":
                rounds.append(PlayedRound(event["card"], event["topic"], event["text"], players))
            case "eliminated":
                players -= 1
            case "tied":
                players = len(event["seats"])
            case "matched":
                rounds[-1].matches += 1
            case "answered":
                rounds[-1].said.append((event["seat"], event["text"]))
            case "challenged" | "claimed" | "disputed" | "ruled":
                rounds[-1].is_disputed = True
                if event.get("stands") is False:
                    last = rounds[-1]
                    last.refused.append(event["entry"] if "entry" in event else last.said.pop()[1])
            case "round_over":
                rounds[-1].is_over = True
    # A list is secret, so it is in no event.
    number = -1
    for action in (step["action"] for step in session.steps):
        number += action["type"] in ("roll", "draw")
        if action["type"] == "write":
            entries = (" ".join(entry.split()) for entry in action["entries"])
            rounds[number].lists[action["seat"]] = list(dict.fromkeys(filter(None, entries)))
    return rounds


def answers_given(session: Session) -> Iterator[tuple[str, str]]:
    """What people wrote on their lists, and what they said in GO rounds that stood."""
    for each in played_rounds(session):
        written = [(seat, entry) for seat, own in each.lists.items() for entry in own]
        given = (answer for seat, answer in written + each.said if seat not in session.bots)
        yield from ((each.text, answer) for answer in given)


def observe(session: Session) -> Iterator[CardPlay | Trial]:
    """Each round that was played to its end, or that went on until the table gave up."""
    for each in played_rounds(session):
        if not each.is_over and not _is_endless(each):
            continue
        if each.text_key in session.game.colours:
            outcomes = list(_list_outcomes(each, session.game.language))
        else:
            outcomes = list(_go_outcomes(each))
        outcomes.append(("refused", bool(each.refused), each.refused))
        failures = {kind for kind, failed, _ in outcomes if failed}
        counts = Counter(
            tried=1,
            trouble=int(bool(failures)),
            successes=each.matches + len(each.said),
            died=int(bool(failures & {"unmatched", "dies"})),
            disputed=int(each.is_disputed),
            refused=int(bool(each.refused)),
        )
        yield CardPlay(each.card, each.text_key, counts)
        for kind, failed, answers in outcomes:
            yield Trial(kind, [(each.card, each.text_key)], failed, answers)


def _list_outcomes(played: PlayedRound, language: str) -> Iterator[tuple[str, bool, list[str]]]:
    lists = [own for own in played.lists.values() if own]
    written = [entry for own in lists for entry in own]
    yield "unmatched", not played.matches, written
    if len(lists) > 1:
        different = len({answer_key(entry, language) for entry in written})
        is_shared = len(written) >= _NEARLY_ALL * different * len(lists)
        yield "narrow", different in _FEW_THINGS and is_shared, written


def _go_outcomes(played: PlayedRound) -> Iterator[tuple[str, bool, list[str]]]:
    said = [answer for _, answer in played.said]
    # A round in which only the roller has an answer is as dead as one with none.
    yield "dies", len(said) < 2, said
    if len(said) >= 2:
        yield "runs_dry", len(said) <= played.players, said
    yield "endless", _is_endless(played), said


def _is_endless(played: PlayedRound) -> bool:
    return len(played.said) >= max(_ENDLESS, _ENDLESS_LAPS * played.players)


PLAYTEST = Playtest(
    observe,
    "topic",
    {
        "successes": "Matches or answers",
        "died": "Died at once",
        "disputed": "Disputed",
        "refused": "Refused",
    },
    KINDS,
)
