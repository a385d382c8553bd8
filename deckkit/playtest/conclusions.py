"""A simulation's verdicts, in words and as JSON."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from deckkit.core.problems import listed, listed_up_to
from deckkit.playtest.scores import root
from deckkit.playtest.verdicts import (
    FAIRNESS,
    FEWEST_GAMES,
    Contender,
    ContestVerdict,
    Quality,
    RivalResult,
)

_MOST_NAMED = 4


def sentences(verdict: ContestVerdict) -> Iterator[str]:
    opening, best, is_fairness = _opening(verdict), verdict.best, verdict.quality is FAIRNESS
    beaten, unsure, same = (
        [rival for rival in verdict.rivals if rival.outcome == outcome]
        for outcome in ("beyond luck", "may be luck", "same games")
    )
    if beaten:
        better = "fairer" if is_fairness else "shorter"
        claim = f"{best.name} is {better} than {_names(beaten)}, beyond luck"
        yield f"{opening}, {claim}: {_figures(verdict, beaten)}."
    if unsure:
        claim = f"{_names(unsure, best)} do not clearly differ in {verdict.quality.key}"
        figures = f"{_figures(verdict, unsure)}, which may be luck"
        yield f"{opening}, {claim}: {figures}. {_what_would_tell(verdict, unsure)}"
    # Where all played the same games, that need only be said once.
    if same and (is_fairness or beaten or unsure):
        reason = "what sets them apart never came into play"
        yield f"{opening}, {_names(same, best)} played the very same games: {reason}."


def _opening(verdict: ContestVerdict) -> str:
    runs, setting = verdict.best.runs, verdict.contest.setting
    opening = f"With {runs[0].players} players"
    if setting is None:
        return f"{opening}, of all the columns"
    others = [key for key in runs[0].choices if key != setting]
    return f"{opening}, averaged over {listed(others, 'and')}" if others else opening


def _names(rivals: Sequence[RivalResult], *first: Contender) -> str:
    contenders = [*first, *(rival.contender for rival in rivals)]
    return listed_up_to(_MOST_NAMED, [each.name for each in contenders])


def _figure(contender: Contender, quality: Quality) -> float:
    """Its unfairness as a fraction of 1, or its minutes."""
    value = contender.score(quality).value
    return root(value) if quality is FAIRNESS else value


def _figures(verdict: ContestVerdict, rivals: Sequence[RivalResult]) -> str:
    best, others = verdict.best, [rival.contender for rival in rivals]
    scale = 100 if verdict.quality is FAIRNESS else 1
    ours, *theirs = (scale * _figure(each, verdict.quality) for each in (best, *others))
    is_hidden = rivals[0].outcome == "beyond luck" and f"{ours:.1f}" == f"{theirs[0]:.1f}"
    places = 2 if is_hidden else 1
    own, against = _span([ours], places), _span(theirs, places)
    if verdict.quality is FAIRNESS:
        return f"a seat's wins are typically {own} points from a fair share, against {against}"
    rounds = [fmean(run.value("rounds") for run in each.runs) for each in (best, *others)]
    return (
        f"a game takes {own} minutes in {_span(rounds[:1])} rounds,"
        f" against {against} minutes in {_span(rounds[1:])}"
    )


def _span(values: Sequence[float], places: int = 1) -> str:
    return " to ".join(dict.fromkeys(f"{end:.{places}f}" for end in (min(values), max(values))))


def _what_would_tell(verdict: ContestVerdict, rivals: Sequence[RivalResult]) -> str:
    hardest = max(rivals, key=lambda rival: rival.games_needed or 0)
    games, needed = verdict.best.runs[0].games, hardest.games_needed or 0
    if games < FEWEST_GAMES:
        return f"These are too few games to judge by; start with {needed:,}."
    if not hardest.is_slight:
        return f"About {needed:,} games a column would tell."
    gap = "1 point" if verdict.quality is FAIRNESS else "2%"
    if needed <= games:
        return f"About {needed:,} games a column would show a gap of {gap}, so any is slight."
    return f"About {needed:,} games a column would tell whether they differ by {gap}."


def as_json(verdict: ContestVerdict) -> dict[str, Any]:
    return {
        "players": verdict.best.runs[0].players,
        "setting": verdict.contest.setting,
        "measure": verdict.quality.key,
        "best": verdict.best.name,
        "value": _figure(verdict.best, verdict.quality),
        "beyond_luck": all(rival.outcome == "beyond luck" for rival in verdict.rivals),
        "against": [
            {
                "name": rival.contender.name,
                "value": _figure(rival.contender, verdict.quality),
                "outcome": rival.outcome,
                "games_needed": rival.games_needed,
            }
            for rival in verdict.rivals
        ],
    }
