"""What is worth measuring of the trait game between bots."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckkit.core.reports import DataTable
from deckkit.games.traits import bots, simulated_cast
from deckkit.games.traits.rules.faces import clashes, faces_of
from deckkit.games.traits.rules.play import TraitPlay
from deckkit.games.traits.rules.sides import MOST_SIDES
from deckkit.playtest.simulation import Measure, SimulationRun
from deckkit.playtest.tally import Tally
from deckkit.referee.engine import Event
from deckkit.referee.exported_game import ExportedGame

_SECONDS = {"turn": 25, "answered": 30, "failed": 30, "cleared": 5, "laid": 1}
_MOST_CARDS_NAMED = 10
PLAYERS = range(2, MOST_SIDES + 1)


def assumptions(game: ExportedGame, skill: float) -> list[str]:
    stumped = (1 - skill) ** bots.STARTS
    guessed = (
        f"For each row, a bot thinks of someone with one of its traits, failing {stumped:.0%} of"
        f" the time. They fit each other trait {skill:.0%} of the time (--skill), and never two of"
        " one facet. No data backs this, and the traits' wording plays no other part."
    )
    return [
        *(simulated_cast.assumptions(game, skill) if game.known else [guessed]),
        "A bot takes the most cards that it can, and spends a token if that gains two more. It"
        " lengthens rows on its own turn, and spoils or scatters them on others'. It always"
        " vouches, and takes no notice of the scores.",
        "Laying and drawing cards takes {turn} s, an answer or a failure {answered}, clearing"
        " {cleared}, and turning up a card {laid}.".format(**_SECONDS),
    ]


def unmodelled(game: ExportedGame) -> dict[str, str]:
    reasons = {"timer": "they answer or pass at once, and never run out of time"}
    if not game.known:
        reasons["repeat_names"] = "without --answers they name nobody, so never anybody twice"
    return reasons


def caveats(game: ExportedGame) -> dict[str, str]:
    notes = {}
    if game.rules["fair_turns"] == "on":
        notes["rows"] = "Under fair_turns=on, rows has no effect: every turn has a fresh table."
    if not game.known:
        notes["deck"] = (
            "Bots do not read the decks' words: without --answers, decks differ only in their"
            " rules, tokens, facets and numbers of cards."
        )
    return notes


def kit_settings(game: ExportedGame) -> dict[str, int]:
    return {"tokens": game.components["tokens"]}


def lack_of_answers(game: ExportedGame) -> str | None:
    if game.knows_most_answers:
        return None
    judged = len(game.texts) - len(game.unanswered)
    return f"has answers for {judged:,} of its {len(game.texts):,} traits, and the bots need half"


def measures(game: ExportedGame) -> list[Measure]:
    colours = game.colours.items()
    return [
        Measure("ties", "Games with a shared win"),
        Measure("failed_turns", "Turns that score nothing"),
        Measure("stalls", "Games that stall"),
        Measure("cards_run_out", "Games that run out of cards"),
        Measure("reshuffles", "Games with a reshuffle"),
        Measure("tokens_run_out", "Games where tokens run out"),
        *(Measure(f"impossible {key}", f"Impossible {c['name']} rows") for key, c in colours),
        *(simulated_cast.MEASURES if game.known else ()),
    ]


def observe(play: TraitPlay, events: Sequence[Event], tally: Tally) -> None:
    game, kinds = play.game, Counter([event["type"] for event in events])
    faces, rows = faces_of(game), _rows_offered(events)
    for colour, offered in rows.items():
        impossible = 0
        for row in offered:
            if clashing := {card for card in row if clashes(faces, card, row)}:
                impossible += 1
                for card in clashing:
                    tally.counts["impossible", card] += 1
        tally.add(f"impossible {colour}", impossible / len(offered))
    tally.add("minutes", sum(kinds[kind] * each for kind, each in _SECONDS.items()) / 60)
    tally.add("ties", len(play.winners) > 1)
    tally.add("failed_turns", kinds["failed"] / play.round)
    tally.add("stalls", events[-1]["reason"] == "stalled")
    tally.add("cards_run_out", events[-1]["reason"] == "no_cards")
    tally.add("reshuffles", bool(kinds["reshuffled"]))
    tally.add("tokens_run_out", False in [event.get("token") for event in events])
    if game.known:
        texts = [[faces[card].text for card in row] for each in rows.values() for row in each]
        simulated_cast.observe(game, texts, events, tally)


def _rows_offered(events: Sequence[Event]) -> dict[str, list[list[str]]]:
    """For each colour, its row's cards at the start of each turn that had one."""
    table: dict[str, list[str]] = {}
    offered: dict[str, list[list[str]]] = {}
    for event in events:
        kind = event["type"]
        if kind in ("laid", "revealed"):
            for card in event["cards"]:
                table.setdefault(card["colour"], []).append(card["card"])
        elif kind in ("cleared", "scored"):
            for key in event["cards"]:
                table[event["colour"]].remove(key)
        elif kind == "swept":
            table.clear()
        if kind == "revealed":
            for colour, row in table.items():
                if row:
                    offered.setdefault(colour, []).append(list(row))
    return offered


def findings(run: SimulationRun) -> Iterator[str]:
    is_untried = run.game.rules["fair_turns"] == "off" and "fair_turns" not in run.choices
    if run.seat_wins[0].low > run.seat_wins[-1].high + 0.03 and is_untried:
        yield "See whether --compare fair_turns=off,on evens out the seats."
    shares = {c["name"]: run.value(f"impossible {key}") for key, c in run.game.colours.items()}
    worst = max(shares, key=shares.__getitem__)
    if shares[worst] >= 0.001:
        yield f"{worst} rows are the most often impossible, {shares[worst]:.1%} of the time."
    if (share := run.value("cards_run_out")) > 0.01:
        yield f"In {share:.0%} of games the cards run out first; lower the target, or add cards."
    if (share := run.value("stalls")) > 0.01:
        yield f"{share:.0%} of games stall: the rows are too hard for bots of this skill."
    elif (share := run.value("tokens_run_out")) > 0.05:
        yield f"The clearing tokens run out in {share:.0%} of games; add some under components."
    if run.game.known:
        yield from simulated_cast.findings(run)


def tables(run: SimulationRun) -> Iterator[DataTable]:
    counts = run.tally.counted("impossible")
    rows = []
    for key in sorted(counts, key=lambda key: (-counts[key], key))[:_MOST_CARDS_NAMED]:
        colour, text = next(iter(run.game.cards[key].texts.items()))
        rows.append([key, text, colour, round(1000 * counts[key] / run.games, 1)])
    columns = ("Card", "Text", "Colour", "Rows in 1000 games")
    yield DataTable("impossible_cards", "Cards most often in an impossible row", columns, rows)
    if run.game.known:
        yield from simulated_cast.tables(run)
