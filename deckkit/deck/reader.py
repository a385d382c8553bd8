"""A deck file to a Deck, with every problem found on the way.

Faulty settings give way to their defaults, so that the cards can still be checked in the same run.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from deckkit.core.files import file_within, read_source
from deckkit.core.problems import DeckError, Diagnostic, Refusal, Source, nearest
from deckkit.core.units import CARD_SIZES, Size, card_size
from deckkit.deck import expansions
from deckkit.deck.cards import read_cards, words
from deckkit.deck.colours import read_colours
from deckkit.deck.deck_files import find_base
from deckkit.deck.fields import read_fields
from deckkit.deck.labels import (
    bundled_rulesheet,
    colour_names,
    has_own_rulesheet,
    read_labels,
    renamed_colours,
)
from deckkit.deck.model import Deck
from deckkit.theme.model import Theme
from deckkit.theme.reader import DEFAULT, default_theme, find_theme
from deckkit.yamlfile.document import read_document
from deckkit.yamlfile.nodes import Items, Table, plain_key
from deckkit.yamlfile.reader import read_yaml
from deckkit.yamlfile.schema import Schema, load_schema, resolved

FORMAT = 1


@cache
def _schemas(game: str) -> tuple[Schema, Schema]:
    """The schema of a game's settings, and that of one card. Cards are checked one by one."""
    whole = load_schema("deck")
    rule: dict[str, Any] = resolved(whole, whole["$defs"])
    settings = rule["properties"]
    # A custom card's lists are texts by the time that it is checked.
    card = settings["cards"]["items"] | {"additionalProperties": whole["$defs"]["text"]}
    for branch in rule.pop("allOf"):
        if branch["if"]["properties"]["game"]["const"] == game:
            for key, extra in branch["then"]["properties"].items():
                settings[key] = extra if "not" in extra else settings[key] | extra
    settings["cards"] = {key: value for key, value in settings["cards"].items() if key != "items"}
    return Schema(rule), Schema(card)


def house_rules(game: str) -> dict[str, Any]:
    """The schema of each of a game's house rules."""
    return dict(_schemas(game)[0].rule["properties"]["rules"].get("properties", {}))


def read_deck(path: Path, within: tuple[Path, ...] = ()) -> tuple[Deck, list[Diagnostic]]:
    """Raises DeckError when too little can be read to go on. `within` are its expansions."""
    return _deck(*read_document(path, "deck", FORMAT), path, within)


def plain_deck(title: str, language: str = "en") -> Deck:
    """No cards, but the usual theme and labels: for a sheet that belongs to no game."""
    game = load_schema("deck")["properties"]["game"]["enum"][0]
    lines = [f"game: {game}", f"title: {title}", f"language: {language}"]
    header, _ = read_yaml(Source(title, lines))
    assert isinstance(header, Table)
    return _deck(header, [], Path(), ())[0]


def _deck(
    header: Table, problems: list[Diagnostic], path: Path, within: tuple[Path, ...]
) -> tuple[Deck, list[Diagnostic]]:
    base = _base(header, path, within, problems)
    if base and not header.get("game"):
        header.take(base.header, "game")
    games = load_schema("deck")["properties"]["game"]["enum"]
    game = str(header.get("game")).lower()
    game = game if game in games else nearest(game, games) or ""
    if base and game != base.game:
        problems += [expansions.mismatch(header, "game", base)] if game else []
        game = base.game
    schema, card_schema = _schemas(game)
    entries = header.get("cards")
    problems += schema.check(schema.typed(header), header.place, "the deck")
    if not game:
        raise DeckError(problems)
    theme = base.theme if base and "theme" not in header else _theme(header, path, problems)
    language = header.get("language", base.language if base else "en")
    labels = read_labels(header, game, language, base, problems)
    if base and "colours" not in header:
        colours = base.colours
    else:
        names = colour_names(base.labels if base else labels)
        colours = read_colours(header, theme, set(card_schema.rule["properties"]), names, problems)
    deck = Deck(
        game=game,
        id=header.get("id", ""),
        title=header.get("title", "").strip(),
        language=language,
        version=header.get("version", ""),
        authors=words(header, "authors"),
        licence=header.get("licence", ""),
        colours=colours,
        size=_size(header, problems),
        die=tuple(map(plain_key, header.get("die", ()))),
        rules=(base.rules if base else schema.defaults("rules")) | header.table("rules"),
        components=(base.components if base else schema.defaults("components"))
        | header.table("components"),
        labels=labels,
        cards=[],
        ignore=words(header, "ignore"),
        path=path,
        theme=theme,
        rulesheet=_rulesheet(header, path, game, language, base, problems),
        header=header,
        fields=read_fields(header, problems),
    )
    if base:
        deck = expansions.built_on(base, deck, problems)
        deck = replace(deck, colours=renamed_colours(deck))
    elif "mark" in header:
        message, hint = "only an expansion has a set mark", "remove it, or add extends"
        problems.append(header.key_places["mark"].error("unknown-key", message, hint))
    if "not" not in schema.rule["properties"]["fields"] and not deck.fields:
        if "fields" not in (*header, *header.rejected):
            hint = "say what its cards have, as in:\nfields: [word, clue]"
            problems.append(header.at("game").error("missing-key", "the deck has no fields", hint))
        raise DeckError(problems)
    if isinstance(entries, Items):
        deck.cards.extend(read_cards(entries, card_schema, deck, problems))
    # The cards hold all that is needed of their nodes, which a large deck cannot afford to keep.
    header.pop("cards", None)
    return deck, problems


def _base(
    header: Table, path: Path, within: tuple[Path, ...], problems: list[Diagnostic]
) -> Deck | None:
    """Without its base an expansion's colours are unknown, so trouble here ends the reading."""
    name, place = header.get("extends"), header.at("extends")
    if not name or not isinstance(name, str):
        return None
    within = (*within, path.resolve())
    try:
        found = find_base(name.strip(), path.parent, place)
        expansions.check_depth(found, within, place)
        base, own = read_deck(found, within)
    except DeckError as error:
        raise DeckError(problems + error.problems) from None
    problems += [problem for problem in own if problem.severity == "error"]
    return base


def _theme(header: Table, path: Path, problems: list[Diagnostic]) -> Theme:
    try:
        return find_theme(header.get("theme", DEFAULT), path.parent, header.at("theme"))
    except DeckError as error:
        problems += error.problems
        return default_theme()


def _size(header: Table, problems: list[Diagnostic]) -> Size:
    try:
        return card_size(header.get("size", "standard"))
    except Refusal as refusal:
        problems.append(header.at("size").error("bad-value", refusal.message, refusal.hint))
        return CARD_SIZES["standard"]


def _rulesheet(
    header: Table,
    path: Path,
    game: str,
    language: str,
    base: Deck | None,
    problems: list[Diagnostic],
) -> Source:
    if "rulesheet" in header:
        place = header.at("rulesheet")
        try:
            return read_source(file_within(path.parent, header["rulesheet"], place), place)
        except DeckError as error:
            problems += error.problems
    if base and has_own_rulesheet(base):
        return base.rulesheet
    ours = bundled_rulesheet(game, language)
    return read_source(ours) if ours.is_file() else Source("")
