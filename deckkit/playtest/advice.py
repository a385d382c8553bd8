"""Turns the evidence of real games into a Report: what to cut and why, and what is yet to judge."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from deckkit.core.problems import counted, listed, quoted
from deckkit.core.reports import Chart, DataTable, Report
from deckkit.playtest.evidence import Evidence, TextRecord
from deckkit.playtest.reasons import Reason, in_words, reasons_for, titles_of
from deckkit.playtest.verdicts import (
    CHANCE_TO_CUT,
    CHANCE_TO_WATCH,
    FEWEST_PLAYS,
    games_needed,
    verdicts_of,
)

Key = TypeVar("Key")

_MOST_NAMED = 12


def report(evidence: Evidence) -> Report:
    advice, games = DeckAdvice(evidence), evidence.games
    findings = list(advice.findings())
    data = {
        "title": evidence.game.title,
        "games": {key: games[key] for key in ("finished", "unfinished", "with_bots")},
        "copies": evidence.copies,
        "findings": findings,
        "coverage": advice.coverage(),
        "topics": [advice.as_json(record, [record]) for record in advice.seen],
        "cards": [advice.as_json(total, own) for total, own in advice.cards],
        "never_played": list(map(_identity, advice.unplayed)),
    }
    sections = {"Findings": findings, "How it is judged": _method(evidence)}
    tables, charts = [*advice.tables()], [*advice.charts()]
    return Report(evidence.game.title, games_in_words(evidence), tables, charts, sections, data)


class DeckAdvice:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence, self.unit = evidence, evidence.playtest.unit
        self.columns = {
            "played": "Played",
            **evidence.playtest.columns,
            "great": "Great",
            "dud": "Dud",
        }
        self.verdicts = verdicts_of(evidence)
        self.in_deck = [record for record in self.verdicts if record.line]
        self.unplayed = [record for record in self.in_deck if not record.counts["played"]]
        self.thin = [record for record in self.in_deck if self.verdicts[record].is_thin]
        self.seen = sorted(filter(_is_seen, self.verdicts), key=self.rank)
        self.doubtful = [r for r in self.seen if r.line and self.verdicts[r].advice != "keep"]
        by_card = _grouped(self.in_deck, lambda record: (record.deck, record.id)).values()
        seen = (own for own in by_card if any(map(_is_seen, own)))
        ranked = sorted(seen, key=lambda own: min(map(self.rank, own)))
        self.cards = [(TextRecord.total(own), own) for own in ranked]
        self.needed = games_needed(self.verdicts, evidence.games_by_people)

    def rank(self, record: TextRecord) -> tuple[object, ...]:
        """Sorts the worst first."""
        return *self.verdicts[record].rank, record.deck, record.id, record.text_key

    def reasons(self, record: TextRecord) -> list[Reason]:
        return reasons_for(record, self.verdicts[record], self.evidence)

    def why(self, record: TextRecord) -> str:
        verdict = self.verdicts[record]
        return in_words(record, verdict, self.reasons(record)) if verdict.troubles else ""

    def colour_name(self, text_key: str) -> str:
        game = self.evidence.game
        if colour := game.colours.get(text_key):
            return colour["name"]
        return game.labels.get(text_key, text_key)

    def coverage(self) -> dict[str, Any]:
        return {
            "unit": self.unit,
            "total": len(self.in_deck),
            "judged": len(self.in_deck) - len(self.thin),
            "more_games": self.needed and self.needed.as_dealt,
            "more_games_with_focus": self.needed and self.needed.with_focus,
            "summary": list(self._how_much_is_judged()),
        }

    def tables(self) -> Iterator[DataTable]:
        def counts(record: TextRecord) -> list[int]:
            return [record.counts[key] for key in self.columns]

        headings, current = self.columns.values(), [r for r in self.seen if r.line]
        rows: list[list[Any]] = [
            [
                self.verdicts[r].advice,
                r.text,
                titles_of(self.reasons(r)),
                self.verdicts[r].blame.chance,
                r.recent["great"],
                r.recent["dud"],
                _where(r),
            ]
            for r in self.doubtful
        ]
        columns = ("Advice", "Text", "Trouble", "Chance", "Great", "Dud", "Where")
        note = f"Chance is how likely it is that the {self.unit} is at fault, and not just unlucky."
        yield DataTable("cut", "What to cut", columns, rows, note, ("Chance",))
        rows = [[_text(r), note, _where(r)] for r in self.seen for note in dict.fromkeys(r.notes)]
        yield DataTable("notes", "The table's notes", ("Text", "Note", "Where"), rows)
        yield self._coverage_table()
        rows = [[_text(r), *counts(r), _where(r)] for r in current]
        yield DataTable("played", f"By {self.unit}", ("Text", *headings, "Where"), rows)
        if self.unit != "card":
            rows = [[f"{r.id} ({r.text}, ...)", *counts(r), _where(r)] for r, _ in self.cards]
            yield DataTable("cards", "By card", ("Card", *headings, "Where"), rows)
        rows = [[r.text, *counts(r)] for r in self.seen if not r.line]
        yield DataTable("gone", "No longer in the deck", ("Text", *headings), rows)
        rows = [[r.text, _where(r)] for r in self.unplayed]
        yield DataTable("unplayed", "Never played", ("Text", "Where"), rows)

    def _coverage_table(self) -> DataTable:
        rows = []
        for deck, own in _grouped(self.in_deck, lambda record: record.deck).items():
            thin = [record for record in own if self.verdicts[record].is_thin]
            never = sum(not record.counts["played"] for record in thin)
            rows.append([deck, len(own), len(own) - len(thin), len(thin) - never, never])
        columns = ("Deck", f"{self.unit.capitalize()}s", "Judged", "Too few plays", "Never played")
        return DataTable("coverage", "How much is judged", columns, rows)

    def charts(self) -> Iterator[Chart]:
        if not (played := [record for record in self.in_deck if record.recent["played"]]):
            return
        usual, level_is = TextRecord.total(played).trouble.value, "the whole deck's rate"
        if worst := [r for r in self.doubtful if r.recent["played"]][:_MOST_NAMED]:
            labels = [f"{record.text} ({record.recent['played']})" for record in worst]
            series = {"Trouble": [record.trouble for record in worst]}
            yield Chart("Most trouble (times played)", labels, series, "ranking", usual, level_is)
        groups, colours = _grouped(played, lambda r: r.text_key), self.evidence.game.colours
        keys = [*(key for key in colours if key in groups), *sorted(groups.keys() - colours)]
        series = {"Trouble": [TextRecord.total(groups[key]).trouble for key in keys]}
        names = list(map(self.colour_name, keys))
        codes = [colours[key]["hex"] if key in colours else "#777777" for key in keys]
        yield Chart("Trouble by colour", names, series, "share", usual, level_is, codes)

    def findings(self) -> Iterator[str]:
        for advice, opening in (("cut", "Cut or reword"), ("watch", "Watch")):
            own = [record for record in self.doubtful if self.verdicts[record].advice == advice]
            for record in own[:_MOST_NAMED]:
                yield f"{opening} {quoted(record.text)} ({_where(record)}): {self.why(record)}"
            if len(own) > _MOST_NAMED:
                yield f"{opening} {len(own) - _MOST_NAMED:,} more, which are under What to cut."
        yield from self._how_much_is_judged()

    def _how_much_is_judged(self) -> Iterator[str]:
        total, thin = len(self.in_deck), len(self.thin)
        if not self.seen:
            yield "These logs have no finished play by people, and no marks, to judge by."
        elif not self.doubtful and thin < total:
            yield f"None of the {counted(total - thin, f'judged {self.unit}')} needs cutting."
        if not thin:
            yield f"Every {self.unit} has been judged."
            return
        never = f" Never played by people: {len(self.unplayed):,}." if self.unplayed else ""
        yield (
            f"Not enough evidence yet on {thin:,} of {counted(total, self.unit)}, so"
            f" {(total - thin) * 100 // total}% of the deck is judged.{never}"
        )
        if self.needed and self.needed.as_dealt:
            as_dealt, with_focus = self.needed
            sooner = f", or {with_focus:,} with play --focus" if 0 < with_focus < as_dealt else ""
            yield f"To judge nine in ten takes about {counted(as_dealt, 'more game')}{sooner}."

    def as_json(self, record: TextRecord, texts: list[TextRecord]) -> dict[str, Any]:
        """One text; or the sum of a card's, which has the advice of its worst."""
        worst = min(texts, key=self.rank)
        verdict = self.verdicts[worst]
        is_thin = verdict.advice == "keep" and any(self.verdicts[each].is_thin for each in texts)
        return {
            **_identity(record),
            **{key: record.counts[key] for key in self.columns},
            "notes": record.notes,
            "earlier_texts": sorted(record.earlier),
            "trouble": record.trouble._asdict(),
            "advice": verdict.advice,
            **({"evidence": "thin"} if is_thin else {}),
            "chance_of_fault": round(verdict.blame.chance, 3),
            "why": self.why(worst),
            "reasons": [reason._asdict() for reason in self.reasons(worst)],
        }


def _is_seen(record: TextRecord) -> bool:
    return any(record.counts.values())


def _grouped(
    records: Iterable[TextRecord], key: Callable[[TextRecord], Key]
) -> dict[Key, list[TextRecord]]:
    groups: dict[Key, list[TextRecord]] = {}
    for record in records:
        groups.setdefault(key(record), []).append(record)
    return groups


def _identity(record: TextRecord) -> dict[str, Any]:
    own = {"topic": record.text_key, "text": record.text} if record.text_key else {}
    where = {"file": record.file or None, "line": record.line or None}
    return {"deck": record.deck, "id": record.id, **own, **where}


def _text(record: TextRecord) -> str:
    earlier = listed(map(quoted, sorted(record.earlier)), "and")
    return f"{record.text} (was {earlier})" if earlier else record.text


def _where(record: TextRecord) -> str:
    return f"{record.file}:{record.line}" if record.line else ""


def games_in_words(evidence: Evidence) -> str:
    games, sources = evidence.games, []
    if people := evidence.games_by_people:
        unfinished = f" ({games['unfinished']:,} unfinished)" if games["unfinished"] else ""
        sources.append(counted(people, "game") + unfinished)
    if games["with_bots"]:
        sources.append(f"the marks in {counted(games['with_bots'], 'game')} with bots")
    intro = f"From {listed(sources, 'and')}."
    if evidence.copies:
        intro += (
            f" Left out: {counted(evidence.copies, 'log')} with the same seed and moves as"
            " another, as a copy has."
        )
    return intro


def _method(evidence: Evidence) -> list[str]:
    unit = evidence.playtest.unit
    return [
        f"Each {unit} is compared with the rest of the deck in these same games. When several were"
        " in play together, a failure is shared among them by how each has done elsewhere.",
        f"Cut needs {FEWEST_PLAYS} plays or duds, and a chance of {CHANCE_TO_CUT:.0%} that the"
        f" {unit} is at fault. Watch needs {CHANCE_TO_WATCH:.0%}, or dud marks. A {unit} is judged"
        f" once it has been tried {FEWEST_PLAYS} times. Only its present wording counts.",
    ]
