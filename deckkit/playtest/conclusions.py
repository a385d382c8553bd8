"""A simulation's verdicts, in words and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from deckkit.core.problems import listed
from deckkit.playtest.column_scores import root
from deckkit.playtest.contests import FAIRNESS, FEWEST_GAMES, ContestVerdict, RivalResult
from deckkit.playtest.simulation import SimulationRun

_MOST_NAMED = 3


def in_words(verdicts: Sequence[ContestVerdict]) -> Iterator[str]:
    """The verdicts as sentences.

    A setting's first verdict is always given, and a later one only if it finds a new clear gap.
    """
    known: dict[object, set[tuple[str, str]]] = {}
    for verdict in verdicts:
        question = (_best_run(verdict).players, verdict.contest.setting, verdict.quality.key)
        clear = {(verdict.best, r.name) for r in verdict.rivals if r.outcome == "beyond luck"}
        if question not in known or not clear <= known[question]:
            yield from _sentences(verdict)
        known.setdefault(question, set()).update(clear)


def _best_run(verdict: ContestVerdict) -> SimulationRun:
    return verdict.contest.runs[verdict.best]


def _sentences(verdict: ContestVerdict) -> Iterator[str]:
    opening, best, is_fairness = _opening(verdict), verdict.best, verdict.quality is FAIRNESS
    beaten, unsure, same = (
        [rival for rival in verdict.rivals if rival.outcome == outcome]
        for outcome in ("beyond luck", "may be luck", "same games")
    )
    if beaten:
        better = "fairer" if is_fairness else "shorter"
        claim = f"{best} is {better} than {_names(verdict, beaten)}, beyond luck"
        yield f"{opening}, {claim}: {_figures(verdict, beaten)}."
    if unsure:
        rivals = _names(verdict, unsure, "or")
        claim = f"{best} does not clearly differ in {verdict.quality.key} from {rivals}"
        figures = f"{_figures(verdict, unsure)}, which may be luck"
        if _best_run(verdict).games < FEWEST_GAMES:
            claim = f"there is no verdict on {verdict.quality.key} under {FEWEST_GAMES} games"
            claim, figures = f"{claim}, for {best} against {rivals}", _figures(verdict, unsure)
        yield f"{opening}, {claim}: {figures}. {_what_would_tell(verdict, unsure)}"
    # It is as true of length, and of all the columns, but need only be said once.
    if same and verdict.contest.setting and (is_fairness or beaten or unsure):
        reason = "what sets them apart never came into play"
        yield f"{opening}, {best} played the very same games as {_names(verdict, same)}: {reason}."


def _opening(verdict: ContestVerdict) -> str:
    contest, opening = verdict.contest, f"With {_best_run(verdict).players} players"
    if contest.setting is None:
        return f"{opening}, of all the columns"
    return f"{opening} ({', '.join(contest.held)})" if contest.held else opening


def _names(verdict: ContestVerdict, rivals: Sequence[RivalResult], last: str = "and") -> str:
    # A whole column's name is long.
    if len(rivals) <= (_MOST_NAMED if verdict.contest.setting else 1):
        return listed((rival.name for rival in rivals), last)
    if len(rivals) == len(verdict.rivals):
        return "the others"
    return f"{len(rivals)} of the others, such as {rivals[0].name}"


def _figure(verdict: ContestVerdict, name: str) -> float:
    """A column's unfairness as a fraction of 1, or its minutes."""
    value = verdict.quality.score(verdict.contest.runs[name]).value
    return root(value) if verdict.quality is FAIRNESS else value


def _figures(verdict: ContestVerdict, rivals: Sequence[RivalResult]) -> str:
    names = [verdict.best, *(rival.name for rival in rivals)]
    scale = 100 if verdict.quality is FAIRNESS else 1
    ours, *theirs = (scale * _figure(verdict, name) for name in names)
    is_hidden = rivals[0].outcome == "beyond luck" and f"{ours:.1f}" == f"{theirs[0]:.1f}"
    places = 2 if is_hidden else 1
    own, against = _span([ours], places), _span(theirs, places)
    if verdict.quality is FAIRNESS:
        return f"a seat's wins are typically {own} points from a fair share, against {against}"
    rounds = [verdict.contest.runs[name].value("rounds") for name in names]
    return (
        f"a game takes {own} minutes in {_span(rounds[:1])} rounds,"
        f" against {against} minutes in {_span(rounds[1:])}"
    )


def _span(values: Sequence[float], places: int = 1) -> str:
    return " to ".join(dict.fromkeys(f"{end:.{places}f}" for end in (min(values), max(values))))


def _what_would_tell(verdict: ContestVerdict, rivals: Sequence[RivalResult]) -> str:
    hardest = max(rivals, key=lambda rival: rival.games_needed or 0)
    games, needed = _best_run(verdict).games, hardest.games_needed or 0
    if games < FEWEST_GAMES:
        return f"These are too few games to judge by; start with {needed:,}."
    if not hardest.is_slight:
        return f"About {needed:,} games a column would tell."
    gap = "1 point" if verdict.quality is FAIRNESS else "2%"
    if needed <= games:
        return f"About {needed:,} games a column would show a gap of {gap}, so any is slight."
    return f"About {needed:,} games a column would show a gap of {gap}, and fewer a wider one."


def as_json(verdict: ContestVerdict) -> dict[str, Any]:
    return {
        "players": _best_run(verdict).players,
        "setting": verdict.contest.setting,
        "held": list(verdict.contest.held),
        "measure": verdict.quality.key,
        "best": verdict.best,
        "value": _figure(verdict, verdict.best),
        "beyond_luck": all(rival.outcome == "beyond luck" for rival in verdict.rivals),
        "against": [
            {
                "name": rival.name,
                "value": _figure(verdict, rival.name),
                "outcome": rival.outcome,
                "games_needed": rival.games_needed,
            }
            for rival in verdict.rivals
        ],
    }
