"""The evidence of real games to a Report: what to cut, what to keep, and what is untried."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from deckkit.figures import Chart, Figures, Report
from deckkit.problems import counted, listed, quoted
from deckkit.referee.evidence import FEWEST_PLAYS, LUCK_TO_CUT, LUCK_TO_WATCH, Evidence, Record

_ORDER = ("cut", "watch", "too few plays", "keep")
_MOST_CHARTED = 12


def report(
    evidence: Evidence, unit: str, columns: Mapping[str, str], troubles: Sequence[str]
) -> Report:
    title = evidence.game.title
    usual, records = evidence.usual_trouble, list(evidence.records.values())
    seen = [record for record in records if +record.counts]
    seen.sort(key=lambda r: (_ORDER.index(r.advice(usual)), r.luck(usual), -r.counts["played"]))
    current, gone = ([r for r in seen if bool(r.line) == is_there] for is_there in (True, False))
    doubtful = [record for record in current if record.advice(usual) in _ORDER[:2]]
    unplayed = [record for record in records if not record.counts["played"] and record.line]
    cards = _by_card(records)
    names = ("played", *columns, "great", "dud")
    headings = ("Played", *columns.values(), "Great", "Dud")

    def row(record: Record) -> list[Any]:
        return [record.text, *(record.counts[name] for name in names), _where(record)]

    ranking = [
        [
            r.advice(usual),
            r.text,
            f"{r.counts['trouble']} of {r.counts['played']}",
            r.counts["dud"],
            _where(r),
        ]
        for r in doubtful
    ]
    marked = [[r.text, note, _where(r)] for r in seen for note in r.notes]
    tables = [
        Figures("cut", "What to cut", ("Advice", "Text", "Trouble", "Dud", "Where"), ranking),
        Figures("notes", "The table's notes", ("Text", "Note", "Where"), marked),
        Figures("played", f"By {unit}", ("Text", *headings, "Where"), list(map(row, current))),
        Figures(
            "cards",
            "By card",
            ("Card", *headings, "Where"),
            [row(r) for r in cards if +r.counts and r.line and unit != "card"],
        ),
        Figures("gone", "No longer in the deck", ("Text", *headings), [row(r)[:-1] for r in gone]),
        Figures(
            "unplayed", "Never played", ("Text", "Where"), [[r.text, _where(r)] for r in unplayed]
        ),
    ]
    worst = doubtful[:_MOST_CHARTED]
    labels = [f"{record.text} ({record.counts['played']})" for record in worst]
    charts = [
        Chart(
            "Most trouble (times played in brackets)",
            labels,
            {"Trouble": [r.trouble for r in worst]},
            "ranking",
            usual,
        )
    ] * bool(worst)
    if colours := _by_colour(current):
        charts.append(
            Chart(
                "Trouble by colour",
                list(colours),
                {"Trouble": [r.trouble for r in colours.values()]},
                "share",
                usual,
            )
        )
    findings = _findings(doubtful, usual, len(unplayed), sum(bool(r.line) for r in records), unit)
    kinds = listed(columns[key].lower() for key in troubles)
    method = (
        f"A play is trouble if it counts as {kinds}, and each mark counts as one more good or bad"
        f" play. An ordinary {unit} is taken to have trouble {usual:.0%} of the time. Cut needs"
        f" {FEWEST_PLAYS} plays or duds, and a record that luck would give it less than 1 time in"
        f" {1 / LUCK_TO_CUT:.0f}. Watch needs 1 in {1 / LUCK_TO_WATCH:.0f}, or more duds than"
        " greats."
    )
    data = {
        "title": title,
        "games": {key: evidence.games[key] for key in ("finished", "unfinished", "with_bots")},
        "findings": findings,
        "topics": [_as_json(record, names, usual) for record in seen],
        "cards": [_as_json(card, names, usual) for card in cards if +card.counts],
        "never_played": [_as_json(record, (), None) for record in unplayed],
    }
    return Report(
        title,
        _intro(evidence.games),
        tables,
        charts,
        {"Findings": findings, "How it is ranked": [method]},
        data,
    )


def _where(record: Record) -> str:
    return f"{record.file}:{record.line}" if record.line else ""


def _by_card(records: Sequence[Record]) -> list[Record]:
    cards: dict[tuple[str, str], Record] = {}
    for r in records:
        card = cards.setdefault((r.deck, r.id), Record(r.deck, r.id, "", r.id, r.file, r.line))
        card.counts.update(r.counts)
        card.notes += r.notes
    return sorted(cards.values(), key=lambda card: -card.trouble.low)


def _by_colour(records: Sequence[Record]) -> dict[str, Record]:
    colours: dict[str, Record] = {}
    for record in sorted(records, key=lambda record: record.topic):
        colours.setdefault(record.topic, Record("", "", record.topic, "")).counts.update(
            record.counts
        )
    return colours


def _intro(games: Counter[str]) -> str:
    intro = f"From {counted(games['finished'] + games['unfinished'], 'game')}"
    intro += f", {games['unfinished']:,} of them unfinished" * bool(games["unfinished"])
    return (
        intro
        + "."
        + f" Of {games['with_bots']:,} more with bots, only the marks count."
        * bool(games["with_bots"])
    )


def _findings(
    doubtful: Sequence[Record], usual: float, unplayed: int, total: int, unit: str
) -> list[str]:
    cuts = [record for record in doubtful if record.advice(usual) == "cut"]
    lines = [
        f"Cut or reword {quoted(r.text)} ({_where(r)}): trouble in {r.counts['trouble']} of"
        f" {counted(r.counts['played'], 'play')}, and {counted(r.counts['dud'], 'dud mark')}."
        + " Some of that was before it was reworded."
        * bool(r.earlier)
        for r in cuts[:_MOST_CHARTED]
    ] or ["Nothing has gone badly often enough to be cut."]
    if watched := len(doubtful) - len(cuts):
        lines.append(
            f"Watch {counted(watched, unit)}: trouble or a dud mark, but too few plays to tell."
        )
    return [*lines, f"Never played: {unplayed:,} of {counted(total, unit)}."]


def _as_json(record: Record, names: Sequence[str], usual: float | None) -> dict[str, Any]:
    entry: dict[str, Any] = {"deck": record.deck, "id": record.id}
    entry |= {"topic": record.topic, "text": record.text} if record.topic else {}
    entry |= {"file": record.file or None, "line": record.line or None}
    if usual is None:
        return entry
    entry |= {name: int(record.counts[name]) for name in names}
    extras = {"notes": record.notes, "earlier_texts": sorted(record.earlier)}
    return entry | extras | {"trouble": record.trouble._asdict(), "advice": record.advice(usual)}
