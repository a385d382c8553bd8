"""The options of an import, and the `source` under which a deck remembers them."""

import codecs
import os
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import IO, Any

from deckkit.api.names import game_names
from deckkit.api.options import OptionError, check_switches, choice, language_tag, several
from deckkit.core.files import path_from
from deckkit.core.limits import MOST_TYPED_BYTES
from deckkit.core.problems import DeckError, Refusal, listed, quoted
from deckkit.deck.model import Deck
from deckkit.tabular.reading import PAIR_MARKS, SEPARATORS, SHEETS
from deckkit.tabular.reading import ReadOptions as ReadOptions

_ADDRESS = re.compile(r"(?i)[a-z][a-z0-9+.-]+://")
_ALIASES = {"\t": "tab", "\\t": "tab", " ": "space", "": "none", "pipe": "bar"}


@dataclass(frozen=True)
class ImportOptions:
    """Each is named as its flag."""

    file: str | None
    """A path or a web address. None is the source that the deck to update remembers."""
    out: Path
    game: str | None = None
    """May be left to the deck that is updated or extended."""
    read: ReadOptions = field(default_factory=ReadOptions)
    content: bytes | None = None
    """What was pasted or piped in. Then `file` is only what messages call it."""
    language: str = ""
    title: str = ""
    extends: str = ""
    theme: str = ""
    force: bool = False
    update: bool = False
    remember: bool = False
    dry_run: bool = False
    strict: bool = False


def is_address(file: str) -> bool:
    return bool(_ADDRESS.match(file))


def pasted(stream: IO[bytes] | IO[str]) -> tuple[str, bytes]:
    """What to call an open file, and as much of it as shows whether it is over the limit."""
    content = stream.read(MOST_TYPED_BYTES + 1)
    return "(input)", content.encode(errors="replace") if isinstance(content, str) else content


def checked_options(options: ImportOptions) -> ImportOptions:
    """The options as they are spelt inside deckkit. Raises OptionError if they cannot be used."""
    check_switches(options)
    if options.file is None and not options.update:
        raise OptionError("FILE", "name the file to import, or add --update")
    if (options.file or "").startswith("docs.google.com/"):
        options = replace(options, file=f"https://{options.file}")
    if options.game:
        options = replace(options, game=choice("--game", options.game, game_names()))
    elif not (options.update or options.extends):
        raise OptionError("--game", f"say which game: {listed(game_names())}")
    language = options.language.strip()
    if language:
        language = language_tag(language, "use a code such as en, de or pt-BR")
    if options.update and (options.title or options.extends or options.theme):
        message = "it keeps the deck's settings, so leave out --title, --theme and --extends"
        raise OptionError("--update", message)
    return replace(options, language=language, read=_checked_reading(options.read))


def _checked_reading(read: ReadOptions) -> ReadOptions:
    check_switches(read)
    if read.header not in (None, True, False):
        raise OptionError("--header", "give True, False or None")
    if read.header_row is not None and read.header_row < 1:
        raise OptionError("--header-row", "rows are counted from 1")
    if read.header_row is not None and read.header is False:
        raise OptionError("--header-row", "it cannot go with --no-header")
    if read.sets is not None:
        if not (sets := read.sets.strip()):
            raise OptionError("--sets", f"give {SHEETS}, or the column that has each row's type")
        read = replace(read, sets=SHEETS if sets.lower() == SHEETS else sets)
    for condition in read.where:
        if not re.match(r"\s*[^=\s][^=]*=", condition):
            raise OptionError("--where", "give a column and a value, as in: --where status=done")
    if read.separator is not None:
        separator = _ALIASES.get(read.separator, read.separator)
        if separator.lower() in (*SEPARATORS, *PAIR_MARKS):
            separator = separator.lower()
        elif len(separator) > 1 or separator == '"' or not separator.isprintable():
            raise OptionError(
                "--separator", f"give one character, or {listed([*SEPARATORS, *PAIR_MARKS])}"
            )
        read = replace(read, separator=separator)
    if read.encoding is not None:
        try:
            b"a".decode(read.encoding, "ignore")
        except (LookupError, ValueError):
            message = f"there is no {quoted(read.encoding)}; use one such as utf-8 or cp1250"
            raise OptionError("--encoding", message) from None
        read = replace(read, encoding=codecs.lookup(read.encoding).name)
    return read


def with_remembered(options: ImportOptions, deck: Deck) -> ImportOptions:
    """The options of an update, completed from the deck's `source` if it is of the same file."""
    source = deck.header.get("source")
    if not source:
        if options.file is None:
            hint = "name the file to import; add --remember to have the deck keep its name"
            raise Refusal(f"{deck.path} does not say where its cards come from", hint)
        return options
    stored: dict[str, Any] = {"file": source} if isinstance(source, str) else dict(source)
    file = stored.pop("file", "")
    if not is_address(file):
        file = os.path.normpath(deck.path.parent / file.replace("\\", "/"))
    if options.file is not None and (options.content is not None or not _same(file, options.file)):
        return options
    stored |= {key: several(stored.get(key)) for key in ("column", "where")}
    try:
        remembered = _checked_reading(ReadOptions(**stored))
    except OptionError as error:
        problem = deck.header.at("source").error("bad-value", str(error), "mend it under source")
        raise DeckError([problem]) from None
    given = _given(options.read)
    if "header" in given:
        remembered = replace(remembered, header_row=None)
    return replace(options, file=options.file or file, read=replace(remembered, **given))


def source_setting(options: ImportOptions) -> Mapping[str, Any] | None:
    """What the deck is to say under `source`. None for pasted text, which cannot be read again."""
    if options.content is not None or options.file is None:
        return None
    file = options.file
    return {"file": file if is_address(file) else path_from(options.out.parent, file)} | _given(
        options.read
    )


def _given(read: ReadOptions) -> dict[str, Any]:
    """The options that differ from their defaults."""
    values = asdict(read) | {"column": tuple(read.column), "where": tuple(read.where)}
    return {
        each.name: values[each.name] for each in fields(read) if values[each.name] != each.default
    }


def _same(one: str, other: str) -> bool:
    # No file has a NUL in its name, and realpath raises an error for one.
    if "\0" in one + other:
        return False
    return one == other or os.path.realpath(one) == os.path.realpath(other)
