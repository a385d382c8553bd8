"""Labels: every fixed word that is printed, in the deck's language or in its own wording."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from deckkit.core import bundled, placeholders
from deckkit.core.problems import Diagnostic, counted, listed, nearest, quoted, suggest
from deckkit.deck.colours import DIRECTIONS
from deckkit.deck.model import TOP_LEVEL_LABELS, Colour, Deck
from deckkit.yamlfile.document import read_document
from deckkit.yamlfile.nodes import Table, plain_key

_MOST_NAMED = 6


@cache
def languages() -> list[str]:
    """Those that have labels and rule sheets of ours."""
    return list(bundled.yaml_files(bundled.TEMPLATES / "labels"))


def _primary(tag: str) -> str:
    return tag.partition("-")[0].lower()


def is_bundled(tag: str) -> bool:
    return _primary(tag) in languages()


def printed_in(tag: str) -> str:
    """`de-AT` gives de, and a language that we lack gives en."""
    return _primary(tag) if is_bundled(tag) else "en"


def _label_path(language: str) -> Path:
    return bundled.TEMPLATES / "labels" / f"{language}.yaml"


@cache
def _label_file(language: str) -> Table:
    return read_document(_label_path(language), "label file", 1)[0]


def label_section(name: str, language: str = "en") -> dict[str, str]:
    return dict(_label_file(printed_in(language))[name])


@cache
def default_labels(game: str, language: str = "en") -> dict[str, str]:
    sections = (label_section(name, language) for name in ("all", "colours", game))
    return {key: text for section in sections for key, text in section.items()}


def bundled_rulesheet(game: str, language: str) -> Path:
    return bundled.TEMPLATES / "rules" / f"{game}.{printed_in(language)}.md"


def has_own_rulesheet(deck: Deck) -> bool:
    return any("rulesheet" in each.header for each in deck.lineage)


def has_translated_rulesheet(deck: Deck) -> bool:
    """Whether its rules are a model's translation, which the sheet must own up to."""
    if has_own_rulesheet(deck) or printed_in(deck.language) == "en":
        return False
    return bundled_rulesheet(deck.game, deck.language).is_file()


def _own_labels(deck: Deck) -> dict[str, str]:
    """Those that an author wrote, in this deck or in one that it extends."""
    keys: set[str] = set()
    for each in deck.lineage:
        keys |= each.header.table("labels").keys() | (each.header.keys() & TOP_LEVEL_LABELS)
    return {key: text for key, text in deck.labels.items() if key in keys}


def read_labels(
    header: Table, game: str, language: str, base: Deck | None, problems: list[Diagnostic]
) -> dict[str, str]:
    defaults = default_labels(game)
    labels = default_labels(game, language) | (_own_labels(base) if base else {})
    own = header.table("labels")
    problems += own.respell(plain_key)
    for key, text in own.items():
        if key not in defaults:
            known = nearest(key, defaults)
            hint = (
                f"did you mean {known}?" if known else "docs/decks.md says where to find them all"
            )
            message = f"this game has no label called {quoted(key)}"
            problems.append(own.key_places[key].error("unknown-key", message, hint))
            continue
        # A label that has no blanks of ours is printed exactly as typed.
        allowed = placeholders.blanks(defaults[key])
        if allowed and (
            unknown := [name for name in placeholders.blanks(text) if name not in allowed]
        ):
            message = f"the label {key} has no blank called {listed(unknown)}"
            hint = suggest(unknown[0], dict.fromkeys(allowed))
            problems.append(own.at(key).error("unknown-blank", message, hint))
            continue
        labels[key] = text.strip()
    return labels | {key: header[key].strip() for key in TOP_LEVEL_LABELS if key in header}


def colour_names(labels: dict[str, str]) -> dict[str, str]:
    return {key: labels[key] for key in label_section("colours")}


def _labelled_colours(deck: Deck) -> list[str]:
    """The keys of the colours that are named by a label, having no `name` of their own."""
    settings, known = deck.lineage[0].header.table("colours"), label_section("colours")
    return [key for key in deck.colours if key in known and "name" not in settings.table(key)]


def renamed_colours(deck: Deck) -> dict[str, Colour]:
    """An expansion has its base's colours, but may have other words for them."""
    names = {key: deck.labels[key] for key in _labelled_colours(deck)}
    return {key: replace(old, name=names.get(key, old.name)) for key, old in deck.colours.items()}


def untranslated(deck: Deck) -> tuple[list[str], Path | None]:
    """The keys of the labels that its author has not worded, and our rules if it prints them."""
    own, sheet = _own_labels(deck), bundled_rulesheet(deck.game, deck.language)
    is_ours = sheet.is_file() and not has_own_rulesheet(deck)
    return [key for key in _printable(deck) if key not in own], sheet if is_ours else None


def check_translation(deck: Deck) -> Iterator[Diagnostic]:
    if is_bundled(deck.language):
        return
    if deck.base and _primary(deck.language) == _primary(deck.base.language):
        return
    missing, sheet = untranslated(deck)
    english, steps = [], []
    if missing:
        english.append(counted(len(missing), "label"))
        more = [f"{len(missing) - _MOST_NAMED} more"] * (len(missing) > _MOST_NAMED)
        names = listed([*missing[:_MOST_NAMED], *more], "and")
        steps.append(f"under labels, translate {names}")
    if sheet:
        english.append("the rules")
        steps.append("translate the rules, and name their file under rulesheet")
    if english:
        message = (
            f"deckkit has no translation for {deck.language},"
            f" so {listed(english, 'and')} will be printed in English"
        )
        name = f'"{deck.path}"' if " " in str(deck.path) else deck.path
        steps.append(f"to copy out the English, run: deckkit new --translate {name}")
        yield deck.header.at("language").warning("no-translation", message, ";\n".join(steps))


def _printable(deck: Deck) -> Iterator[str]:
    """The labels with words in them that some way of printing this deck would use."""
    sheet = "\n".join(deck.rulesheet.lines)
    named, colours = placeholders.blanks(sheet), _labelled_colours(deck)
    untimed = deck.rules.get("timer") == "off"
    used = {
        "cm": False,
        "point": False,
        "namesake": False,
        "translation_credit": False,
        "version_credit": bool(deck.version),
        "authors_credit": bool(deck.authors),
        "licence_credit": bool(deck.licence),
        "bring": not untimed,
        "bring_no_timer": untimed,
        **{key: key in deck.die for key in (*DIRECTIONS, "any")},
        **{key: key in colours for key in label_section("colours")},
    }
    for key in default_labels(deck.game):
        usual = "figure:example" in sheet or not key.startswith("example_")
        if key in named or used.get(key, usual):
            yield key
