"""Every setting that a simulation ran under, and what its bots cannot say of each."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from deckkit.core.reports import DataTable
from deckkit.playtest.simulation import SimulationModel, SimulationRun

_FIRST = "seats are counted from whoever starts, and bots have no names to go by"


class RunSettings(NamedTuple):
    runs: Sequence[SimulationRun]
    model: SimulationModel
    seed: int
    replaced: Mapping[str, Sequence[object]]
    """For each rule that `--rule` set in every column, the decks' own values."""

    def of(self, run: SimulationRun) -> dict[str, Any]:
        game = run.game
        return {
            "deck": game.base,
            "expansions": game.id.split("+")[1:],
            "cards": len(game.pile()),
            **self.model.kit_settings(game),
            **game.rules,
            "players": run.players,
            **({} if run.skill is None else {"skill": run.skill}),
            "answers": bool(game.known),
            "games": run.games,
            "seed": self.seed,
        }

    @property
    def unmodelled(self) -> dict[str, str]:
        """The house rules that change nothing between these bots, each with the reason."""
        game = self.runs[0].game
        reasons = {"first": _FIRST, **self.model.unmodelled(game)}
        return {key: reason for key, reason in reasons.items() if key in game.rules}

    @property
    def changes(self) -> list[str]:
        """Each `--rule`, as `key=value`."""
        return [f"{key}={self.runs[0].game.rules[key]}" for key in self.replaced]

    def cautions(self) -> Iterator[str]:
        """What the bots miss of the settings that were changed, or that differ between columns."""
        first = self.runs[0]
        differing = (
            key
            for run in self.runs
            for key, value in run.game.rules.items()
            if value != first.game.rules.get(key)
        )
        for key in dict.fromkeys([*first.choices, *self.replaced, *differing]):
            if reason := self.unmodelled.get(key):
                yield (
                    f"Bots do not model {key}: {reason}. These games say nothing about that rule,"
                    " so try it with people."
                )
            caveats = (self.model.caveats(run.game).get(key) for run in self.runs)
            yield from dict.fromkeys(filter(None, caveats))

    def ways_to_compare(self) -> Iterator[str]:
        """Hints for a lone column, which has nothing to be fairer or shorter than."""
        first = self.runs[0]
        if first.choices:
            return
        for key, (own, *_) in self.replaced.items():
            if key not in self.unmodelled and own != (value := first.game.rules[key]):
                yield (
                    f"To learn whether {key}={value} is fairer or shorter than the deck's own rule,"
                    f" use --compare {key}={own},{value}."
                )

    def table(self) -> DataTable:
        every = [self.of(run) for run in self.runs]
        keys = dict.fromkeys(key for settings in every for key in settings)
        rows = [
            row
            for key in keys
            for row in self._rows(key, [_shown(each.get(key)) for each in every])
        ]
        return DataTable("settings", "Settings", ("Setting", "Value", "Note"), rows)

    def _rows(self, key: str, values: Sequence[str]) -> list[list[str]]:
        """A setting's rows, given its value in each column. Decks that differ get a row each."""
        noted = [(_joined(values), "")]
        if key in self.runs[0].choices:
            noted = [(_joined(values), "compared")]
        elif key in self.replaced:
            noted = [(values[0], f"set by --rule; the deck has {_joined(self.replaced[key])}")]
        elif key != "players" and len(set(values)) > 1:
            decks = (f"in {run.choices['deck']}" for run in self.runs)
            noted = list(dict.fromkeys(zip(values, decks, strict=True)))
        caution = "bots do not model it" if key in self.unmodelled else ""
        return [[key, value, "; ".join(filter(None, (note, caution)))] for value, note in noted]


def _joined(values: Sequence[object]) -> str:
    return " / ".join(dict.fromkeys(map(str, values)))


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "used" if value else "not used"
    if isinstance(value, list):
        return ", ".join(value) or "none"
    return "-" if value is None else str(value)
