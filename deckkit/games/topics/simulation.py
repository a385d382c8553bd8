"""What is worth measuring of the topic game between bots."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckkit.core.reports import DataTable
from deckkit.games.topics import bot_words, bots, simulated_answers
from deckkit.games.topics.rules.constants import FEWEST_PLAYERS
from deckkit.games.topics.rules.play import TopicPlay
from deckkit.playtest.simulation import Measure, SimulationRun
from deckkit.playtest.tally import Tally
from deckkit.referee.engine import Event
from deckkit.referee.exported_game import ExportedGame

_SECONDS = {"rolled": 20, "read": 8, "answered": 4, "out": 8}
PLAYERS = range(FEWEST_PLAYERS, 31)


def assumptions(game: ExportedGame, skill: float) -> list[str]:
    least, most, _ = bot_words.EXPONENTS
    made_up = (
        f"has {bot_words.STAND_INS} answers, whose popularity follows Zipf's law with an exponent"
        f" of {least} to {most}, usually near 1.05. Its wording plays no part. In its GO round a"
        f" bot goes out if {bot_words.TRIES} answers in a row that come to mind have been said."
    )
    return [
        *(simulated_answers.assumptions(game, made_up) if game.known else [f"A topic {made_up}"]),
        f"A list has {bots.LIST_LENGTHS[0]} to {bots.LIST_LENGTHS[1]} answers in 30 seconds, and is"
        " read in the order written. Bots never dispute or speak out of turn.",
        "A roll takes {rolled} s, reading an answer {read}, a GO answer {answered}, and going out"
        " {out}, beside the time for writing.".format(**_SECONDS),
        "No data backs those times, or the lists' lengths.",
    ]


def unmodelled(game: ExportedGame) -> dict[str, str]:
    return {}


def caveats(game: ExportedGame) -> dict[str, str]:
    return {
        "seconds": "Bots model seconds only by a guess: twice the time makes a list 1.4 times as"
        " long, and nobody is hurried or bored.",
        "deck": "Bots do not judge the decks' words: they go by how many answers each topic has."
        if game.known
        else "Bots do not read the decks' words: each topic's answers are made up, so a gap"
        " between decks of the same rules, die and size says nothing about their topics.",
    }


def kit_settings(game: ExportedGame) -> dict[str, list[str]]:
    return {"die": game.die}


def lack_of_answers(game: ExportedGame) -> str | None:
    # Bots use whatever answers there are, topic by topic.
    return None


def measures(game: ExportedGame) -> list[Measure]:
    return [
        Measure("ties", "Games that end in a tie"),
        Measure("eliminated", "Players eliminated"),
        Measure("any_eliminated", "Games with an elimination"),
        Measure("first_eliminated", "Round of first elimination", False),
        Measure("sitting_out", "Time spent sitting out"),
        Measure("tokens_run_out", "Players whose tokens run out"),
        Measure("early_ends", "Games won by taking all"),
        Measure("reshuffles", "Games with a reshuffle"),
        *(simulated_answers.MEASURES if game.known else ()),
    ]


def observe(play: TopicPlay, events: Sequence[Event], tally: Tally) -> None:
    kinds = Counter([event["type"] for event in events])
    players, rounds = len(play.seats), 0
    tokens = dict.fromkeys(play.seats, play.rules["tokens"])
    eliminated_in, out_of_tokens = [], set()
    for event in events:
        match event["type"]:
            case "rolled":
                rounds += 1
            case "eliminated":
                eliminated_in.append(rounds)
            case "took_pot":
                tokens[event["seat"]] += event["tokens"]
            case "paid":
                tokens[event["seat"]] -= 1
                tokens[event["to"]] = tokens.get(event["to"], 0) + 1
                if not tokens[event["seat"]]:
                    out_of_tokens.add(event["seat"])
    seconds = sum(kinds[kind] * each for kind, each in _SECONDS.items())
    tally.add("minutes", (seconds + kinds["lists_locked"] * play.rules["seconds"]) / 60)
    tally.add("ties", bool(play.tied))
    tally.add("eliminated", len(eliminated_in) / players)
    tally.add("any_eliminated", bool(eliminated_in))
    if eliminated_in:
        tally.add("first_eliminated", eliminated_in[0])
    tally.add("sitting_out", sum(rounds - when for when in eliminated_in) / rounds / players)
    tally.add("tokens_run_out", len(out_of_tokens) / players)
    tally.add("early_ends", events[-1]["reason"] == "all_tokens")
    tally.add("reshuffles", bool(kinds["reshuffled"]))
    if play.game.known:
        simulated_answers.observe(play.game, events, tally)


def findings(run: SimulationRun) -> Iterator[str]:
    if share := run.value("eliminated"):
        first = run.value("first_eliminated")
        yield f"{share:.0%} of players are eliminated, the first in round {first:.0f} on average."
        if share > 0.2:
            yield "The house rule elimination=off keeps them playing."
    else:
        yield "Nobody sits out."
    yield f"{run.value('ties'):.0%} of games need a tiebreak."
    if (share := run.value("reshuffles")) > 0.05:
        yield f"The cards run out and come up again in {share:.0%} of games; add more."
    if run.game.known:
        yield f"{run.value('died_at_once'):.0%} of rounds die at once."


def tables(run: SimulationRun) -> list[DataTable]:
    return list(simulated_answers.tables(run)) if run.game.known else []
