"""Turns the evidence of real games into a Report: what to cut, what to keep, what is untried."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from deckkit.core.problems import counted, listed, quoted
from deckkit.core.reports import Chart, DataTable, Report
from deckkit.playtest.evidence import FEWEST_PLAYS, LUCK_TO_CUT, LUCK_TO_WATCH, Evidence, TextRecord

Key = TypeVar("Key")

_ORDER = ("cut", "watch", "too few plays", "keep")
_MOST_NAMED = 12


def report(
    evidence: Evidence, unit: str, columns: Mapping[str, str], troubles: Sequence[str]
) -> Report:
    advice = _Advice(
        evidence, unit, {"played": "Played", **columns, "great": "Great", "dud": "Dud"}
    )
    findings = list(advice.findings())
    method = (
        f"A play is trouble if it counts as {listed(columns[key].lower() for key in troubles)}, and"
        f" each mark counts as one more good or bad play. An ordinary {unit} is taken to have"
        f" trouble {advice.usual:.0%} of the time. Cut needs {FEWEST_PLAYS} plays or duds, and a"
        f" record that luck would give it less than 1 time in {1 / LUCK_TO_CUT:.0f}. Watch needs 1"
        f" in {1 / LUCK_TO_WATCH:.0f}, or more duds than greats. Only the present wording is"
        " judged."
    )
    title, games = evidence.game.title, evidence.games
    data = {
        "title": title,
        "games": {key: games[key] for key in ("finished", "unfinished", "with_bots")},
        "findings": findings,
        "topics": list(map(advice.as_json, advice.seen)),
        "cards": list(map(advice.as_json, advice.cards)),
        "never_played": list(map(_identity, advice.unplayed)),
    }
    sections = {"Findings": findings, "How it is ranked": [method]}
    return Report(title, _intro(games), [*advice.tables()], [*advice.charts()], sections, data)


class _Advice:
    def __init__(self, evidence: Evidence, unit: str, columns: Mapping[str, str]) -> None:
        self.unit, self.columns, self.usual = unit, columns, evidence.usual_trouble
        records = evidence.records.values()
        self.in_deck = [record for record in records if record.line]
        self.unplayed = [record for record in self.in_deck if not record.counts["played"]]
        self.seen = self.ranked(records)
        self.cards = self.ranked(_totals(self.in_deck, lambda r: (r.deck, r.id)).values())
        self.doubtful = [
            r for r in self.seen if r.line and r.advice(self.usual) in ("cut", "watch")
        ]

    def ranked(self, records: Iterable[TextRecord]) -> list[TextRecord]:
        """The records that have been played or marked, the worst first."""

        def rank(record: TextRecord) -> tuple[int, float, int]:
            advice = _ORDER.index(record.advice(self.usual))
            return advice, record.luck(self.usual), -record.counts["played"]

        seen = (record for record in records if any(count > 0 for count in record.counts.values()))
        return sorted(seen, key=rank)

    def tables(self) -> Iterator[DataTable]:
        def counts(record: TextRecord) -> list[int]:
            return [record.counts[key] for key in self.columns]

        headings, current = self.columns.values(), [r for r in self.seen if r.line]
        rows: list[list[Any]] = [
            [
                r.advice(self.usual),
                r.text,
                _trouble_in_plays(r),
                r.recent["great"],
                r.recent["dud"],
                _where(r),
            ]
            for r in self.doubtful
        ]
        yield DataTable(
            "cut", "What to cut", ("Advice", "Text", "Trouble", "Great", "Dud", "Where"), rows
        )
        rows = [[_text(r), note, _where(r)] for r in self.seen for note in r.notes]
        yield DataTable("notes", "The table's notes", ("Text", "Note", "Where"), rows)
        rows = [[_text(r), *counts(r), _where(r)] for r in current]
        yield DataTable("played", f"By {self.unit}", ("Text", *headings, "Where"), rows)
        if self.unit != "card":
            rows = [[f"{r.id} ({r.text}, ...)", *counts(r), _where(r)] for r in self.cards]
            yield DataTable("cards", "By card", ("Card", *headings, "Where"), rows)
        rows = [[r.text, *counts(r)] for r in self.seen if not r.line]
        yield DataTable("gone", "No longer in the deck", ("Text", *headings), rows)
        rows = [[r.text, _where(r)] for r in self.unplayed]
        yield DataTable("unplayed", "Never played", ("Text", "Where"), rows)

    def charts(self) -> Iterator[Chart]:
        if worst := [r for r in self.doubtful if r.recent["played"]][:_MOST_NAMED]:
            labels = [f"{record.text} ({record.recent['played']})" for record in worst]
            series = {"Trouble": [record.trouble for record in worst]}
            yield Chart("Most trouble (times played)", labels, series, "ranking", self.usual)
        if colours := _totals(
            [r for r in self.in_deck if r.recent["played"]], lambda r: r.text_key
        ):
            series = {"Trouble": [record.trouble for record in colours.values()]}
            yield Chart("Trouble by colour", list(colours), series, "share", self.usual)

    def findings(self) -> Iterator[str]:
        cuts = [record for record in self.doubtful if record.advice(self.usual) == "cut"]
        for record in cuts[:_MOST_NAMED]:
            counts = record.recent
            reasons = []
            if counts["played"]:
                reasons.append(f"trouble in {_trouble_in_plays(record)} plays")
            if counts["dud"]:
                reasons.append(counted(counts["dud"], "dud mark"))
            why = listed(reasons, "and")
            yield f"Cut or reword {quoted(record.text)} ({_where(record)}): {why}."
        if not self.seen:
            yield "These logs have no finished play by people, and no marks, to judge by."
        elif not cuts:
            yield "Nothing has gone badly often enough to be cut."
        if watched := self.doubtful[len(cuts) :]:
            names = [quoted(record.text) for record in watched[:3]]
            if len(watched) > 3:
                names.append(f"{len(watched) - 3:,} more")
            yield f"Watch {listed(names, 'and')}: some trouble or a dud, but too few plays to tell."
        total = counted(len(self.in_deck), self.unit)
        yield f"Never played by people: {len(self.unplayed):,} of {total}."

    def as_json(self, record: TextRecord) -> dict[str, Any]:
        return {
            **_identity(record),
            **{key: record.counts[key] for key in self.columns},
            "notes": record.notes,
            "earlier_texts": sorted(record.earlier),
            "trouble": record.trouble._asdict(),
            "advice": record.advice(self.usual),
        }


def _totals(
    records: Iterable[TextRecord], key: Callable[[TextRecord], Key]
) -> dict[Key, TextRecord]:
    groups: dict[Key, list[TextRecord]] = {}
    for record in records:
        groups.setdefault(key(record), []).append(record)
    return {name: TextRecord.total(group) for name, group in groups.items()}


def _identity(record: TextRecord) -> dict[str, Any]:
    own = {"topic": record.text_key, "text": record.text} if record.text_key else {}
    where = {"file": record.file or None, "line": record.line or None}
    return {"deck": record.deck, "id": record.id, **own, **where}


def _text(record: TextRecord) -> str:
    earlier = listed(map(quoted, sorted(record.earlier)), "and")
    return f"{record.text} (was {earlier})" if earlier else record.text


def _trouble_in_plays(record: TextRecord) -> str:
    return f"{record.recent['trouble']} of {record.recent['played']}"


def _where(record: TextRecord) -> str:
    return f"{record.file}:{record.line}" if record.line else ""


def _intro(games: Counter[str]) -> str:
    people, bots = games["finished"] + games["unfinished"], games["with_bots"]
    sources = []
    if people:
        unfinished = f" ({games['unfinished']:,} unfinished)" if games["unfinished"] else ""
        sources.append(counted(people, "game") + unfinished)
    if bots:
        sources.append(f"the marks in {counted(bots, 'game')} with bots")
    return f"From {listed(sources, 'and')}."
