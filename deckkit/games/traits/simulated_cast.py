"""What games between bots say of a trait deck's own cast."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import and_

from deckkit.core.problems import quoted
from deckkit.core.reports import DataTable
from deckkit.games.traits.bot_names import cast_of, share_in_mind
from deckkit.playtest.simulation import Measure, SimulationRun
from deckkit.playtest.tally import Tally, share
from deckkit.referee.engine import Event
from deckkit.referee.exported_game import ExportedGame

MEASURES = (
    Measure("unfit_rows", "Rows that nobody in the cast fits"),
    Measure("row_won", "Cards in a row that is won", False),
)
_MOST_NAMED = 10


def assumptions(game: ExportedGame, skill: float) -> Iterator[str]:
    cast = len(cast_of(game).traits)
    yield (
        f"In each turn a bot thinks of {share_in_mind(skill, cast):.1%} of the cast of {cast:,},"
        " which goes by --skill, and of the best known most often. They fit"
        " what the deck's answers say, whatever the facets. No data backs that share, and players"
        " know more people than any cast has."
    )
    if game.unanswered:
        yield (
            f"{game.id} has no answers for {len(game.unanswered):,} of its {len(game.texts):,}"
            " traits, counting any about the players. To a bot nobody fits those, so its rows are"
            " harder than a person's. They are left out of the rows that nobody fits."
        )


@lru_cache(maxsize=8)
def _fitting(game: ExportedGame) -> dict[str, int]:
    """Who fits each trait that has been judged: a bit for each member of the cast."""
    bits = {text: 0 for text in game.texts if text in game.known}
    for place, texts in enumerate(cast_of(game).traits.values()):
        for text in texts:
            bits[text] |= 1 << place
    return bits


def observe(
    game: ExportedGame, rows: Sequence[Sequence[str]], events: Sequence[Event], tally: Tally
) -> None:
    """`rows` has the traits of each row that was on offer in each turn."""
    fitting, unfit = _fitting(game), []
    for row in rows:
        if not (judged := {text: fitting[text] for text in row if text in fitting}):
            continue
        unfit.append(not reduce(and_, judged.values()))
        if len(judged) < 2:
            continue
        for text in judged:
            tally.counts["in rows", text] += 1
            others = (bits for other, bits in judged.items() if other != text)
            if unfit[-1] and reduce(and_, others):
                tally.counts["blocked", text] += 1
    if unfit:
        tally.add("unfit_rows", sum(unfit) / len(unfit))
    name, lengths = "", []
    for event in events:
        if event["type"] == "answered":
            name = event["name"]
        elif event["type"] == "scored":
            lengths.append(len(event["cards"]))
            tally.counts["rows won", name] += 1
            tally.counts["cards won", name] += lengths[-1]
    if lengths:
        tally.add("row_won", sum(lengths) / len(lengths))


def findings(run: SimulationRun) -> Iterator[str]:
    yield f"Nobody in the cast fits {run.value('unfit_rows'):.0%} of rows."
    if won := Counter(run.tally.counted("rows won")):
        name, rows = won.most_common(1)[0]
        yield f"{quoted(name)} wins the most rows, {rows / won.total():.1%} of all."


def tables(run: SimulationRun) -> Iterator[DataTable]:
    rows, blocked = run.tally.counted("in rows"), run.tally.counted("blocked")
    fitting, cast = _fitting(run.game), len(cast_of(run.game).traits)
    # By the low end of each share's interval, so that a trait that was seldom seen is not first.
    worst = sorted(blocked, key=lambda text: (-share(blocked[text], rows[text]).low, text))
    yield DataTable(
        "blocking_traits",
        "Traits that most often block a row",
        ("Text", "Fits", "Rows", "Blocks"),
        [
            [text, fitting[text].bit_count() / cast, rows[text], blocked[text] / rows[text]]
            for text in worst[:_MOST_NAMED]
        ],
        "A trait blocks a row if nobody in the cast fits the row, but someone would without it."
        " Fits is its share of the cast. Rows of two or more are counted, once a turn.",
        ("Fits", "Blocks"),
    )
    won, cards = Counter(run.tally.counted("rows won")), run.tally.counted("cards won")
    yield DataTable(
        "winning_names",
        "Names that win most",
        ("Name", "Rows won", "Cards a row"),
        [
            [name, count / won.total(), round(cards[name] / count, 1)]
            for name, count in won.most_common(_MOST_NAMED)
        ],
        f"If the whole cast were equally useful, each would win {1 / cast:.1%} of the rows.",
        ("Rows won",),
    )
