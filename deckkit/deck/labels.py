"""Labels: every fixed word that is printed, in the deck's language or in its own wording."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from deckkit.core import bundled, placeholders
from deckkit.core.language import primary
from deckkit.core.problems import (
    Diagnostic,
    counted,
    listed,
    listed_up_to,
    nearest,
    quoted,
    shell_argument,
    suggest,
)
from deckkit.core.spoken_words import SPOKEN_PREFIX, usual_words
from deckkit.deck.format import DeckFormat
from deckkit.deck.model import Colour, Deck
from deckkit.yamlfile.document import read_document
from deckkit.yamlfile.nodes import Table, plain_key

_MOST_NAMED = 6
_ONLY_FOR_SETS = (
    "box_pieces",
    "contents_size",
    "contents_sheets",
    "cut_sets",
    "cut_apart",
    "cut_shapes",
    "cut_outlines",
    "cut_straight",
)


@cache
def languages() -> list[str]:
    """The languages for which labels and rule sheets are bundled."""
    return list(bundled.yaml_files(bundled.TEMPLATES / "labels"))


def is_bundled(tag: str) -> bool:
    return primary(tag) in languages()


def printed_in(tag: str) -> str:
    """The bundled language for a tag: `de-AT` gives de, and one that is not bundled gives en."""
    return primary(tag) if is_bundled(tag) else "en"


@cache
def _label_file(path: Path) -> Table:
    return read_document(path, "label file", 1)[0]


def label_section(name: str, language: str = "en") -> dict[str, str]:
    """One section of the labels that belong to no game."""
    return dict(_label_file(bundled.TEMPLATES / "labels" / f"{printed_in(language)}.yaml")[name])


@cache
def default_labels(format: DeckFormat, language: str = "en") -> dict[str, str]:
    labels = label_section("all", language) | label_section("colours", language)
    if path := _in_language(format, "labels", language, ".yaml"):
        labels |= _label_file(path)["labels"]
    return optional_labels(format, language) | labels


@cache
def optional_labels(format: DeckFormat, language: str = "en") -> dict[str, str]:
    """The labels of what a kit can do without, which no deck is asked to translate."""
    labels = label_section("optional", language)
    if path := _in_language(format, "labels", language, ".yaml"):
        labels |= _label_file(path).table("optional")
    return labels


def has_worded(deck: Deck, keys: Iterable[str]) -> bool:
    """Whether the deck's author wrote all of these labels."""
    return all(map(deck.label_place, keys))


def can_say(deck: Deck, *keys: str) -> bool:
    """Whether these labels are in the guide's language, which its author may have translated."""
    is_ours = is_bundled(deck.language) or not deck.label_place("how_to_print")
    return is_ours or has_worded(deck, keys)


def exported_labels(deck: Deck) -> dict[str, str]:
    """Its labels, less the optional ones that it has left as they are."""
    optional = optional_labels(deck.format)
    return {k: text for k, text in deck.labels.items() if k not in optional or deck.label_place(k)}


def bundled_rulesheet(format: DeckFormat, language: str) -> Path | None:
    return _in_language(format, "rulesheets", language, ".md")


def _in_language(format: DeckFormat, folder: str, language: str, suffix: str) -> Path | None:
    """A game's file for a language, or else its English one."""
    own = format.data_file(f"{folder}/{printed_in(language)}{suffix}")
    return own or format.data_file(f"{folder}/en{suffix}")


def has_own_rulesheet(deck: Deck) -> bool:
    return any("rulesheet" in each.header for each in deck.lineage)


def has_translated_rulesheet(deck: Deck) -> bool:
    """Whether a deck's rules are a model's translation, which the sheet must say."""
    sheet = bundled_rulesheet(deck.format, deck.language)
    return sheet is not None and sheet.stem != "en" and not has_own_rulesheet(deck)


def _own_labels(deck: Deck) -> dict[str, str]:
    """The labels that an author wrote, in this deck or in one that it extends."""
    keys: set[str] = set()
    for each in deck.lineage:
        keys |= each.header.table("labels").keys()
        keys |= each.header.keys() & deck.format.top_level_labels
    return {key: text for key, text in deck.labels.items() if key in keys}


def read_labels(
    header: Table, format: DeckFormat, language: str, base: Deck | None, problems: list[Diagnostic]
) -> dict[str, str]:
    defaults = default_labels(format)
    labels = default_labels(format, language) | (_own_labels(base) if base else {})
    own = header.table("labels")
    problems += own.respell(plain_key)
    if any(key.startswith(SPOKEN_PREFIX) for key in own):
        spoken = usual_words(format.folder, "en")
        defaults = defaults | {SPOKEN_PREFIX + key: text for key, text in spoken.items()}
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
            unknown := [
                name for name in placeholders.blanks(text, plurals=True) if name not in allowed
            ]
        ):
            message = f"the label {key} has no blank called {listed(unknown)}"
            hint = suggest(unknown[0], dict.fromkeys(allowed))
            problems.append(own.at(key).error("unknown-blank", message, hint))
            continue
        labels[key] = text.strip()
    return labels | {key: header[key].strip() for key in format.top_level_labels if key in header}


def colour_names(labels: dict[str, str]) -> dict[str, str]:
    return {key: labels[key] for key in label_section("colours")}


def labelled_colours(deck: Deck) -> list[str]:
    """The keys of the colours that are named by a label, having no `name` of their own."""
    settings, known = deck.lineage[0].header.table("colours"), label_section("colours")
    return [key for key in deck.colours if key in known and "name" not in settings.table(key)]


def renamed_colours(deck: Deck) -> dict[str, Colour]:
    """An expansion's colours: its base's, under any names that its own labels give them."""
    names = {key: deck.labels[key] for key in labelled_colours(deck)}
    return {key: replace(old, name=names.get(key, old.name)) for key, old in deck.colours.items()}


def untranslated(deck: Deck) -> tuple[list[str], Path | None]:
    """The keys of the labels that its author has not worded, and our rules if it prints them."""
    own = _own_labels(deck)
    sheet = None if has_own_rulesheet(deck) else bundled_rulesheet(deck.format, deck.language)
    return [key for key in printable(deck) if key not in own], sheet


def needs_translating(deck: Deck) -> bool:
    """Whether neither we nor the deck's base have its labels in its language."""
    is_as_base = deck.base and primary(deck.language) == primary(deck.base.language)
    return not (is_bundled(deck.language) or is_as_base)


def check_translation(deck: Deck) -> Iterator[Diagnostic]:
    if not needs_translating(deck):
        return
    missing, sheet = untranslated(deck)
    english, steps = [], []
    if missing:
        english.append(counted(len(missing), "label"))
        names = listed_up_to(_MOST_NAMED, missing)
        steps.append(f"under labels, translate {names}")
    if sheet:
        english.append("the rules")
        steps.append("translate the rules, and name their file under rulesheet")
    if english:
        message = (
            f"deckkit has no translation for {deck.language},"
            f" so {listed(english, 'and')} will be printed in English"
        )
        name = shell_argument(deck.path)
        command = f"{name} --update" if deck.edition else f"--translate {name}"
        steps.append(f"to copy out the English, run: deckkit new {command}")
        yield deck.header.at("language").warning("no-translation", message, ";\n".join(steps))


def printable(deck: Deck) -> Iterator[str]:
    """The labels with words in them that some way of printing this deck would use."""
    sheet = "\n".join(deck.rulesheet.lines)
    named, colours = placeholders.blanks(sheet, plurals=True), labelled_colours(deck)
    has_own_backs = deck.back or any(field.side == "back" for field in deck.fields.values())
    used = {
        **dict.fromkeys(_ONLY_FOR_SETS, bool(deck.sets)),
        "print_backs_beside": bool(deck.sets or has_own_backs),
        **dict.fromkeys(("how_to_add", "add_to_base", "box_expansion"), bool(deck.base)),
        **dict.fromkeys(optional_labels(deck.format), False),
        "print_sets": False,
        "cm": False,
        "own_rules_heading": bool(deck.own_rules),
        "translation_credit": False,
        "version_credit": bool(deck.version),
        "authors_credit": bool(deck.authors),
        "licence_credit": bool(deck.licence),
        **{key: key in colours for key in label_section("colours")},
    }
    if deck.format.labels_printed:
        used |= deck.format.labels_printed(deck)
    for key in default_labels(deck.format):
        usual = "figure:example" in sheet or not key.startswith("example_")
        if key in named or used.get(key, usual):
            yield key
