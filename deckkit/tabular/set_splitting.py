"""Sharing a file's rows among sets: by their sheets, or by a column of types."""

from pathlib import PurePath

from deckkit.core.problems import listed, quoted, shell_argument
from deckkit.core.schema_files import load_schema
from deckkit.deck.model import CardSet
from deckkit.tabular.cells import SET, SET_SETTINGS, are_exported_sets, unescaped
from deckkit.tabular.columns import Columns, has_column
from deckkit.tabular.grid import HEADING_ROWS, CellGrid, letters
from deckkit.tabular.header_row import split_rows
from deckkit.tabular.headings import names_types, plainly
from deckkit.tabular.reading import SHEETS
from deckkit.tabular.rows import fill_merged, without_total
from deckkit.tabular.set_names import OWN, SetNames, label_key
from deckkit.tabular.set_rows import SetRows, apply_options, refuse_column
from deckkit.tabular.set_settings import recorded_set
from deckkit.tabular.text_keys import TextKeys


def rows_by_set(
    grid: CellGrid, tables: list[CellGrid], names: SetNames, text_keys: TextKeys
) -> tuple[list[SetRows], set[str]]:
    """The rows of each set, and the names of any sets that the file has but gives no rows.

    A file that says nothing of sets gives one part, whose grid is the file's own.
    """
    parts: list[SetRows] = []
    for table in tables:
        if column := _column_of_types(table, names):
            parts += _by_type(table, column, names, text_keys)
        elif label := _table_label(grid, table, names):
            origin = f"the sheet {quoted(table.sheet)}" if table.sheet else "the whole file"
            own = table.part() if table is grid else table
            own.rows = table.rows
            title = "" if names.is_own(label) else label
            parts.append(
                SetRows(own, title, origin=origin, option="--sheet" if table.sheet else "")
            )
        else:
            header, rows = split_rows(grid, text_keys, names.fields_of(""))
            return [SetRows(grid, header=header, rows=rows)], set()
    _name(grid, parts, names)
    for part in parts:
        if not part.set_columns:
            _find_headings(part, names, text_keys)
    apply_options(grid, parts)
    for part in parts:
        if not part.rows:
            grid.note("left out", f"{part.origin}, with no rows of cards")
    if not any(part.rows for part in parts):
        lack = f"no row has {', '.join(grid.options.where)}" if grid.options.where else ""
        hint = "check --where" if lack else "put a card on each row, under the headings"
        grid.refuse(grid.at().error("no-cards", lack or "there are headings but no texts", hint))
    return [part for part in parts if part.rows], {part.name for part in parts if not part.rows}


def note_possible_sets(part: SetRows) -> None:
    """Say how to get sets, if a table that was read as one kind of card has a column of types."""
    for column, heading in enumerate(part.header.cells if part.header else ()):
        types = {label_key(row.at(column)) for row in part.rows} if names_types(heading) else ()
        if 1 < len(types) <= _most_sets():
            said = f"none, though {quoted(heading)} could make {len(types)} of them"
            part.grid.note("sets", said, f"--sets {shell_argument(heading)}")
            return


def _most_sets() -> int:
    return int(load_schema("deck")["properties"]["sets"]["maxProperties"])


def _column_of_types(table: CellGrid, names: SetNames) -> str | None:
    asked, top = table.options.sets, table.rows[:HEADING_ROWS]
    if asked and asked != SHEETS and not table.within:
        return asked
    if any(are_exported_sets(row.cells) for row in top):
        return SET
    fields = [names.fields_of("") or {}, *(each.fields for each in names.known.values())]
    if names.known and not asked and not any(SET in own for own in fields):
        return SET if SET in map(plainly, top[0].cells) else None
    return None


def _table_label(grid: CellGrid, table: CellGrid, names: SetNames) -> str | None:
    """What names the set that a whole table holds. None if it holds the deck's own cards."""
    if table is not grid or grid.options.sets:
        if not table.sheet:
            hint = "name the column that has each row's type, as in: --sets Type"
            grid.refuse(grid.at().error("which-sheet", "this file has no sheets", hint))
        return table.sheet
    stem = PurePath(grid.source.name).stem
    is_named_as_deck = names.deck and stem in (names.deck.id, names.deck.path.stem)
    for label in (table.sheet, "" if is_named_as_deck else stem):
        if label and not names.is_own(label) and (name := names.find(label)):
            return name
    if names.has_own_cards or not names.known:
        return None
    if len(names.known) > 1:
        message = f"nothing in this file says which set it holds: {listed(names.known)}"
        hint = f"name the file or its sheet after the set, or add a column headed {SET}"
        grid.refuse(grid.at().error("which-sheet", message, hint))
    return next(iter(names.known))


def _by_type(table: CellGrid, asked: str, names: SetNames, text_keys: TextKeys) -> list[SetRows]:
    header, rows = split_rows(table, text_keys, [asked, SET_SETTINGS])
    headings = header.cells if header else []
    if not rows:
        return [SetRows(table.part(), table.sheet, set_columns=(0,), origin="a table")]
    is_exported = are_exported_sets(headings) and plainly(asked) == SET
    plain = [heading.lower() for heading in headings]
    column = plain.index(SET) if is_exported else has_column(table, header, rows, asked)
    if column is None:
        refuse_column(table, asked, "--sets", headings)
    set_columns = (column, *([plain.index(SET_SETTINGS)] if SET_SETTINGS in plain else []))
    fill_merged(table, rows, {column})
    groups: dict[str, SetRows] = {}
    # On an exported sheet, which holds one set, a new row need not name it again.
    types = {row.at(column) for row in rows} - {""}
    usual = types.pop() if len(types) == 1 and is_exported and table.sheet else ""
    usual = usual or ("" if names.has_fields else OWN)
    heading = quoted(headings[column]) if headings[column:] else f"column {letters(column)}"
    if not (is_exported and rows[-1].at(column)):
        rows = without_total(table, rows, Columns())
    for row in rows:
        label = " ".join(unescaped(row.at(column)).split()) or usual
        key = OWN if names.is_own(label) and not is_exported else label_key(label)
        doubt = table.doubts.get((row.number, column))
        if not label or (doubt and doubt.fatal):
            message = f"{table.name(row.number)} names no set under {heading}"
            hint = "fill in its type, or remove the row"
            table.report(table.at(row.number, column).error("bad-row", message, hint))
        elif part := groups.get(key):
            part.rows.append(row)
        else:
            origin = f"the rows with {quoted(label)} under {heading}"
            part = SetRows(
                table.part(), label, "", header, [row], None, set_columns, origin, "--sets"
            )
            groups[key] = part
    table.stop_on_errors()
    for part in groups.values():
        part.recorded = _recorded(part, text_keys) if is_exported else None
        is_titled = part.recorded is not None and "title" in part.recorded.header
        is_exported_own = is_exported and part.title == OWN and OWN not in names.known
        if (names.is_own(part.title) or is_exported_own) and not is_titled:
            part.title = ""
        elif is_titled:
            # The name is one already, and is kept as it is.
            part.name = part.title if names.is_usable(part.title) else ""
        part.grid.asides, table.asides = table.asides, []
    return list(groups.values())


def _recorded(part: SetRows, text_keys: TextKeys) -> CardSet | None:
    grid, column = part.grid, part.set_columns[1]
    if not (row := next((row for row in part.rows if row.at(column)), None)):
        return None
    if not (recorded := recorded_set(unescaped(row.at(column)), text_keys.format)):
        message = f"the {SET_SETTINGS} in {grid.name(row.number)} cannot be read"
        hint = "clear that cell, or export again; a set's settings are changed in the deck"
        grid.refuse(grid.at(row.number, column).error("bad-value", message, hint))
    return recorded


def _name(grid: CellGrid, parts: list[SetRows], names: SetNames) -> None:
    """Give each part the name of its set."""
    has_only_sheets = len(parts) > 1 and all(part.title and not part.set_columns for part in parts)
    if names.needs_own_cards and has_only_sheets and not names.find(parts[0].title):
        # No sheet is named for the deck's own cards, so they are on the first.
        parts[0].title, parts[0].option = "", "call another sheet Cards"
    sets = [part for part in parts if part.title]
    if len(sets) > _most_sets():
        message = f"this file makes {len(sets):,} sets, over the limit of {_most_sets()}"
        hint = "give --sets a column that has only a few types, or split the file"
        grid.refuse(grid.at().error("over-limit", message, hint))
    assigned = names.assign(part.title for part in sets if not part.name)
    seen: dict[str, SetRows] = {}
    for part in parts:
        part.name = part.name or assigned.get(part.title, "")
        if (first := seen.setdefault(part.name, part)) is not part:
            both = [
                quoted(each.title or OWN)
                if first.grid.sheet == part.grid.sheet
                else each.grid.within
                for each in (first, part)
            ]
            message = f"{listed(both, 'and')} both hold the set {part.name or OWN}"
            hint = "keep each set's rows on one sheet, and under one name"
            grid.refuse(grid.at().error("which-sheet", message, hint))
        if part.name and not part.grid.within:
            part.grid.within = f"the set {part.name}"
    is_exported = any(part.recorded for part in parts)
    if names.needs_own_cards and not (names.deck or is_exported or "" in seen):
        message = "every row is in a set, which leaves the game no cards of its own"
        hint = f"call their sheet or their type {OWN}; or, for sets alone, check --game"
        grid.refuse(grid.at().error("no-cards", message, hint))


def _find_headings(part: SetRows, names: SetNames, text_keys: TextKeys) -> None:
    grid, known_problems = part.grid, len(part.grid.problems)
    part.header, part.rows = split_rows(grid, text_keys, names.fields_of(part.name))
    is_unsaid = len(grid.problems) == known_problems and grid.options.header is None
    if part.name and part.rows and not part.header and is_unsaid:
        # A list alone may well have no heading, but one among a workbook's tables seldom lacks it.
        first = part.rows[0]
        message = f"no headings were found, so {quoted(first.filled[0])} is a card like the others"
        hint = "if it is a heading, add --header; if not, put the heading Text above it"
        grid.report(grid.at(first.number).warning("doubtful-cell", message, hint))
