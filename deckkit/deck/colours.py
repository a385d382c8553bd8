"""A deck's `colours` setting, completed from its theme."""

from deckkit.core.problems import Diagnostic, listed, nearest, quoted, suggest
from deckkit.deck.format import CARD_SETTINGS, DeckFormat
from deckkit.deck.model import Colour
from deckkit.theme.model import Theme, full_hex
from deckkit.yamlfile.nodes import Table

DEFAULT_KEYS = ("red", "blue", "green", "yellow")


def colour_table(header: Table) -> Table:
    """The setting as a table, whether it was written as one, as a list, or not at all."""
    if isinstance(header.get("colours"), Table):
        return header.table("colours")
    table = Table(header.at("colours"))
    for key, place in header.several("colours") or [(key, table.place) for key in DEFAULT_KEYS]:
        table.put(key.lower(), Table(place), place, place)
    return table


def read_colours(
    header: Table,
    theme: Theme,
    format: DeckFormat,
    names: dict[str, str],
    problems: list[Diagnostic],
) -> dict[str, Colour]:
    table = colour_table(header)
    problems += table.respell(str.lower)
    for key in list(table):
        if key in format.reserved_keys:
            message = f"{key} has another meaning on a card or die, so it cannot be a colour key"
            hint = "choose another key, and put the word to print under name"
            problems.append(table.key_places[key].error("reserved-key", message, hint))
            table.reject(key)
    symbols = _symbols(table, theme, problems)
    card_keys = (*CARD_SETTINGS, *(key.name for key in format.text_keys))
    colours = {}
    for key in (*table, *table.rejected):
        own = table.table(key)
        usual = theme.colours.get(key)
        code = own.get("hex") or (usual and usual.hex)
        if not code and key in table and not own.rejected and not theme.is_stand_in:
            known = nearest(key, theme.colours)
            hint = f"did you mean {known}? If not, give" if known else "give"
            hint += f' it a hex code, as in:\n{key}: {{hex: "#7a4fc0"}}'
            message = f"the theme has no colour called {key}"
            problems.append(table.key_places[key].error("unknown-colour", message, hint))
        if key not in card_keys:
            name = own.get("name", names.get(key) or key.replace("_", " ").capitalize())
            colours[key] = Colour(key, name, full_hex(code or "#888"), symbols.get(key, "?"))
    return colours


def _symbols(table: Table, theme: Theme, problems: list[Diagnostic]) -> dict[str, str]:
    """Each colour's shape: the one it asks for, else its usual one, else the next one free."""
    by_character = {shape.character: name for name, shape in theme.symbols.items()}
    chosen: dict[str, str] = {}
    for key in table:
        own = table.table(key)
        if not (symbol := own.get("symbol")):
            continue
        symbol = symbol.lower() if symbol.lower() in theme.symbols else symbol
        symbol = by_character.get(symbol, symbol)
        if symbol not in theme.symbols and len(symbol) > 2 and symbol.isascii():
            if theme.is_stand_in:
                continue
            message = f"the theme has no shape called {quoted(symbol)}"
            hint = suggest(symbol, theme.symbols)
            problems.append(own.at("symbol").error("unknown-symbol", message, hint))
            continue
        if twins := [other for other in chosen if chosen[other] == symbol]:
            message = f"{listed([*twins, key], 'and')} have the same symbol"
            hint = "give each colour its own, so that the game works in grey"
            problems.append(own.at("symbol").warning("same-symbol", message, hint))
        chosen[key] = symbol
    for key in table:
        usual = theme.colours[key].symbol if key in theme.colours else ""
        if key not in chosen and usual in theme.symbols and usual not in chosen.values():
            chosen[key] = usual
    free = (name for name in theme.symbols if name not in chosen.values())
    return {key: chosen.get(key) or next(free, "?") for key in table}
