"""What decks, themes, stock and printers share: a YAML file of settings with a format number."""

from collections.abc import Collection
from pathlib import Path

from deckkit.core.files import read_source
from deckkit.core.problems import DeckError, Diagnostic, Place, has_errors
from deckkit.yamlfile.nodes import Table, plain_key
from deckkit.yamlfile.reader import read_yaml
from deckkit.yamlfile.schema import whole_schema


def read_document(
    path: Path,
    what: str,
    newest: int,
    named_at: Place | None = None,
    usual_keys: Collection[str] = (),
    content: bytes | None = None,
) -> tuple[Table, list[Diagnostic]]:
    source = read_source(path, named_at, content)
    table, problems = read_yaml(source, usual_keys)
    if not isinstance(table, Table):
        message = "this file is empty" if table == "" else f"this file is not a {what}"
        hint = f"a {what} is a YAML file of settings, one to a line, that starts with format: 1"
        code = f"not-a-{what.replace(' ', '-')}"
        raise DeckError([*problems, Place(source).error(code, message, hint)])
    return table, problems + check_top_level(table, what, newest)


def check_top_level(table: Table, what: str, newest: int) -> list[Diagnostic]:
    """Respell the settings' keys. Raises DeckError if the format is later than `newest`."""
    problems = table.respell(plain_key)
    written = str(table.get("format"))[:9]
    if written.isdecimal() and int(written) > newest:
        message = f"this {what} is in format {written}, and this deckkit reads up to {newest}"
        raise DeckError([table.at("format").error("newer-format", message, "upgrade deckkit")])
    return problems


def read_settings(path: Path, what: str, named_at: Place | None = None) -> Table:
    """A file in format 1 that must suit the schema called `what`. Raises DeckError if not."""
    table, warnings = read_settings_and_warnings(path, what, named_at)
    if warnings:
        raise DeckError(warnings)
    return table


def read_settings_and_warnings(
    path: Path, what: str, named_at: Place | None = None
) -> tuple[Table, list[Diagnostic]]:
    """The same, for a caller that can pass warnings on. Only an error raises DeckError."""
    table, problems = read_document(path, what, 1, named_at)
    schema = whole_schema(what)
    problems += schema.check(schema.typed(table), table.place, f"the {what}")
    if has_errors(problems):
        raise DeckError(problems)
    return table, problems
