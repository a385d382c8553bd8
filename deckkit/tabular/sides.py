"""Which of a new deck's fields go on the backs of its cards."""

from collections.abc import Mapping

from deckkit.deck.model import CardField
from deckkit.tabular.grid import CellGrid, Row
from deckkit.tabular.headings import answer_column
from deckkit.tabular.reading import BackChoice
from deckkit.tabular.survey import column_name


def with_sides(
    grid: CellGrid, header: Row | None, keyed: Mapping[str, int], fields: dict[str, CardField]
) -> dict[str, CardField]:
    """The fields on the sides that `grid.backs` asks for. `keyed` has each one's columns."""
    columns: dict[str, list[int]] = {}
    for key, n in sorted(keyed.items(), key=lambda pair: pair[1]):
        if (name := key.partition("#")[0]) in fields or (name := f"card_{name}") in fields:
            columns.setdefault(name, []).append(n)
    names = {
        name: {column_name(header, n, grid.origin) for n in own} for name, own in columns.items()
    }
    if choice := grid.backs:
        if choice.columns is None:
            backs = _usual_backs(choice, header, columns, fields)
        else:
            backs = [name for name in names if not names[name].isdisjoint(choice.columns)]
        _check(grid, backs, fields, choice)
        # Without headings, an update takes the columns for the fields in turn.
        sides = {
            name: "back" if name in backs else "front" for name in (fields if header else columns)
        }
        fields = {name: fields[name]._replace(side=side) for name, side in sides.items()}
    if grid.survey:
        grid.survey.backs.update(*(names[name] for name in names if fields[name].side == "back"))
    return fields


def _usual_backs(
    choice: BackChoice,
    header: Row | None,
    columns: Mapping[str, list[int]],
    fields: Mapping[str, CardField],
) -> list[str]:
    shown = [name for name in columns if fields[name].kind != "colour"]
    answer = answer_column([header.at(columns[name][0]) for name in shown]) if header else None
    if answer is None:
        return shown[1:] if choice.or_all_but_first else []
    if answer:
        return shown[answer:]
    return shown[:1] if len(shown) > 1 else []


def _check(
    grid: CellGrid, backs: list[str], fields: Mapping[str, CardField], choice: BackChoice
) -> None:
    if all(name in backs or field.kind == "colour" for name, field in fields.items()):
        message, hint = "nothing is left for the cards' fronts", "put a column on the front"
        grid.refuse(grid.at().error("which-column", message, hint))
    if choice.or_all_but_first and not backs:
        hint = "put a dash between each front and its back, as in: dog - perro"
        hint = "put a column on the back" if len(fields) > 1 else hint
        grid.report(
            grid.at().warning("doubtful-cell", "these cards have nothing on the back", hint)
        )
