"""A cell's fill as its card's colour, where nothing else gives one."""

from deckkit.core.problems import counted, listed
from deckkit.tabular.columns import Columns
from deckkit.tabular.grid import CellGrid, Row
from deckkit.tabular.headings import COLOUR
from deckkit.tabular.text_keys import TextKeys, hue_name


def add_fill_column(
    grid: CellGrid, rows: list[Row], columns: Columns, text_keys: TextKeys
) -> int | None:
    """Add a column that names each row's fill. None if the fills do not look like colours."""
    hues = {code: hue_name(code) for code in set(grid.fills.values())}
    column = min(columns.of_texts)
    fills = [hues.get(grid.fills.get((row.number, column), ""), "grey") for row in rows]
    names = list(dict.fromkeys(fill for fill in fills if fill != "grey"))
    if not names or grid.options.as_typed:
        return None
    keys = {name: name for name in names}
    if text_keys.is_fixed:
        keys = {hue_name(code): key for key, code in reversed(text_keys.hexes.items())}
        keys |= {key: key for key in text_keys.colours}
    coloured = len(fills) - fills.count("grey")
    # One colour, or a few filled cells, are more likely stripes or marks for the writer's own use.
    is_plausible = 1 < len(names) <= text_keys.most_colours and 2 * coloured > len(rows)
    if not is_plausible or len(columns.texts) > 1 or not keys.keys() >= set(names):
        said = f"{listed(names, 'and')}, on {counted(coloured, 'row')}, are not taken for colours"
        grid.note("fills", said, f"a column headed {COLOUR}")
        return None
    added = max(len(row.cells) for row in rows)
    for row, fill in zip(rows, fills, strict=True):
        row.cells.extend([""] * (added - len(row.cells)))
        row.cells.append("" if fill == "grey" else keys[fill])
    grid.note("fills", f"{listed(names, 'and')} give their cards' colours", "--as-typed")
    return added
