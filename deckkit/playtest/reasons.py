"""Why a text is cut or watched, in plain words, with the answers and notes behind that."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.core import placeholders
from deckkit.core.problems import quoted
from deckkit.playtest.evidence import Evidence, TextRecord
from deckkit.playtest.verdicts import CHANCE_TO_CUT, FEWEST_PLAYS, Verdict, trouble_kinds
from deckkit.referee.known_answers import by_popularity

_MOST_ANSWERS, _MOST_NOTES = 6, 3


class Reason(NamedTuple):
    kind: str
    title: str
    record: str
    """What happened, and how often."""
    answers_are: str
    answers: Sequence[str]
    """The commonest of those that were given when it happened."""


def reasons_for(record: TextRecord, verdict: Verdict, evidence: Evidence) -> list[Reason]:
    kinds, reasons = trouble_kinds(evidence), []
    for key in verdict.troubles:
        kind, failed = kinds[key], record.trials[key, True]
        passed = record.trials[key, False]
        counts = {"failed": failed, "passed": passed, "tried": failed + passed}
        # Sorted first, so that the order in which the logs were read breaks no tie.
        given = sorted(record.answers[key].elements())
        answers = list(by_popularity(given, evidence.game.language))
        told = placeholders.fill(kind.record, counts)
        reasons.append(Reason(key, kind.title, told, kind.answers, answers[:_MOST_ANSWERS]))
    return reasons


def titles_of(reasons: Sequence[Reason]) -> str:
    return ", ".join(dict.fromkeys(reason.title for reason in reasons))


def in_words(record: TextRecord, verdict: Verdict, reasons: Sequence[Reason]) -> str:
    sentences = [titles_of(reasons).capitalize()]
    for reason in reasons:
        sentences.append(reason.record[0].upper() + reason.record[1:])
        if reason.answers:
            sentences.append(f"{reason.answers_are}: {', '.join(map(quoted, reason.answers))}")
    if notes := list(dict.fromkeys(record.recent_notes))[:_MOST_NOTES]:
        sentences.append(f"Notes: {', '.join(map(quoted, notes))}")
    if verdict.advice == "watch":
        sentences.append(why_not_cut(verdict))
    return "".join(f"{sentence}. " for sentence in sentences).strip()


def why_not_cut(verdict: Verdict) -> str:
    if verdict.blame.chance >= CHANCE_TO_CUT:
        return f"A cut needs {FEWEST_PLAYS} plays"
    if verdict.blame.is_shared:
        return "That could still be luck, or the other cards in play"
    return "That could still be luck"
