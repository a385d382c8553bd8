"""What games between bots say of a topic deck's own answers."""

from collections.abc import Iterator, Sequence

from deckkit.core.reports import DataTable
from deckkit.games.topics import bot_words
from deckkit.games.topics.rules.play import WAYS
from deckkit.playtest.simulation import Measure, SimulationRun
from deckkit.playtest.tally import Tally
from deckkit.referee.engine import Event
from deckkit.referee.exported_game import ExportedGame

MEASURES = (
    Measure("died_at_once", "Rounds that die at once"),
    Measure("stand_in_rounds", "Rounds with made-up answers"),
)
_MOST_NAMED = 10
# A figure is ranked as if this many ordinary rounds were among its own, so that luck names few.
_ORDINARY_ROUNDS = 20


def assumptions(game: ExportedGame, made_up: str) -> Iterator[str]:
    """`made_up` describes a topic that has no answers."""
    first, last = bot_words.RECALL
    yield (
        "Bots know only the deck's answers, and two match only if they are the same one. Their"
        f" popularity follows Zipf's law with an exponent of {bot_words.USUAL_EXPONENT}, in the"
        " file's order. So all that tells topics apart is how many answers each has."
    )
    yield (
        f"A list holds at most {bot_words.MOST_WRITTEN:.0%} of a topic's answers, or three if that"
        f" is more. In a GO round a bot recalls the first answer {first:.0%} of the time and the"
        f" last about {last:.0%}, and goes blank more often as they run low. No data backs this."
    )
    if lacking := sum(not game.known.has_any(text) for text in game.texts):
        yield (
            f"{game.id} has no answers for {lacking:,} of its {len(game.texts):,} topics, which"
            f" bots avoid if they may choose. Each {made_up}"
        )


def observe(game: ExportedGame, events: Sequence[Event], tally: Tally) -> None:
    rounds = died = stand_ins = successes = 0
    kind = text = ""
    for event in events:
        match event["type"]:
            case "tied":
                break
            case "topic":
                kind, text, successes = "go" if event["face"] in WAYS else "list", event["text"], 0
            case "matched" | "answered":
                successes += 1
            case "round_over":
                has_died = successes <= (1 if kind == "go" else 0)
                rounds, died = rounds + 1, died + has_died
                if game.known.has_any(text):
                    tally.counts[f"{kind} rounds", text] += 1
                    tally.counts[f"{kind} successes", text] += successes
                    tally.counts[f"{kind} died", text] += has_died
                else:
                    stand_ins += 1
    tally.add("died_at_once", died / rounds)
    tally.add("stand_in_rounds", stand_ins / rounds)


def tables(run: SimulationRun) -> Iterator[DataTable]:
    for kind, name, column, reason in (
        ("list", "List", "Matches a round", "The more answers, the fewer lists match."),
        ("go", "GO", "Answers a round", "The fewer answers, the sooner they run out."),
    ):
        ranked, usual = _shortest(run, kind)
        rows = ranked[:_MOST_NAMED]
        alike = sum(row[1] == rows[-1][1] for row in ranked[_MOST_NAMED:])
        more = f" Not shown: {alike:,} more with {rows[-1][1]} answers." if alike else ""
        yield DataTable(
            f"short_{kind}_topics",
            f"{name} topics whose rounds die soonest",
            ("Topic", "Answers", column, "Died at once"),
            rows,
            f"The deck averages {usual:.1f} {column.lower()}. {reason} Topics with as many answers"
            f" share their figures, since bots play them alike.{more}",
            ("Died at once",),
        )


def _shortest(run: SimulationRun, kind: str) -> tuple[list[list[object]], float]:
    """A row for each topic with short rounds, the shortest first; and the average length."""
    rounds, successes, died = (
        run.tally.counted(f"{kind} {what}") for what in ("rounds", "successes", "died")
    )
    usual = sum(successes.values()) / max(1, sum(rounds.values()))
    by_size: dict[int, list[str]] = {}
    for text in sorted(rounds):
        by_size.setdefault(len(run.game.known.of(text)), []).append(text)
    ranked: list[tuple[float, list[object]]] = []
    for size, texts in by_size.items():
        played, lasted, dead = (sum(each[t] for t in texts) for each in (rounds, successes, died))
        if lasted / played < usual:
            rank = (lasted + _ORDINARY_ROUNDS * usual) / (played + _ORDINARY_ROUNDS)
            ranked += [(rank, [t, size, round(lasted / played, 1), dead / played]) for t in texts]
    ranked.sort(key=lambda pair: pair[0])
    return [row for _, row in ranked], usual
