"""A deck's title, wording, house rules and piece counts, described for a page to offer."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, reduce
from itertools import chain
from typing import Any

from deckkit.api.checking import completed
from deckkit.core.problems import whole_file
from deckkit.deck.format import DeckFormat
from deckkit.deck.game_settings import own_settings, published_schema
from deckkit.deck.labels import languages, read_labels
from deckkit.deck.model import Deck
from deckkit.yamlfile.document import read_document
from deckkit.yamlfile.nodes import Table

Setting = dict[str, Any]
"""Its `path` in the file, `title`, `help`, `kind`, and the `usual` value if the file has none."""

_TAGLINE = {"title": "Tagline", "help": "One line under the title, on the rules and the box."}
_ON_RULES = {
    "age": ("From age", "In years, if the rule sheet's is wrong for your cards."),
    "minutes": ("Minutes to play", "Such as 20-40, in place of the rule sheet's estimate."),
}
_MARK_HELP = "Up to three letters, an emoji or a picture. It is on each new card, to sort them by."


def setting_forms(deck: Deck) -> dict[str, list[Setting]]:
    """The settings that this deck may have, in groups."""
    groups = {
        "about": _about(deck),
        "rules": [*_game_settings(deck, "rules"), _own_rules(deck)],
        "components": _game_settings(deck, "components"),
    }
    if deck.edition:
        for setting in chain(*groups.values()):
            _inherit(setting, deck.edition.original)
    return groups


def _inherit(setting: Setting, original: Deck) -> None:
    """What an edition does not set, it has from its original. It must set its language."""
    *tables, key = setting["path"]
    written = reduce(Table.table, tables, original.header)
    if key == "language":
        setting |= {"usual": "", "needed": True}
    elif key in written:
        setting["usual"] = ", ".join(original.authors) if key == "authors" else written[key]


def _about(deck: Deck) -> list[Setting]:
    def text(key: str, title: str, help: str = "", **more: object) -> Setting:
        return {"path": [key], "title": title, "help": help, "kind": "text", "usual": "", **more}

    own = own_settings(deck.format)
    labels = [key for key in deck.format.top_level_labels if "not" not in own.get(key, {})]
    language = {"usual": deck.base.language if deck.base else "en", "translated": languages()}
    initials = "" if "mark" in deck.header else deck.mark
    mark = text("mark", "Set mark", _MARK_HELP, usual=initials, kind="mark")
    return [
        text("title", "Title", needed=True),
        _label(deck, "tagline", _TAGLINE),
        text("authors", "Authors", "Put commas between names.", kind="names"),
        text("version", "Version", "Printed at the end of the rules."),
        text("language", "Language", kind="language") | language,
        text("licence", "Licence", "What others may do with your game."),
        text("copyright", "Copyright", "One line, printed small on the front of every card."),
        *([mark] if deck.base else []),
        *(text(key, *words) for key, words in _ON_RULES.items() if "not" not in own.get(key, {})),
        *(_label(deck, key, _words(deck.format).table(key)) for key in labels),
    ]


def _own_rules(deck: Deck) -> Setting:
    return {
        "path": ["own_rules"],
        "title": "Our own rules",
        "help": "Anything else that you play by. It is printed as typed, at the end of the rules.",
        "kind": "lines",
        "usual": deck.base.own_rules if deck.base else "",
    }


def _label(deck: Deck, key: str, words: Mapping[str, Any]) -> Setting:
    """A label that may stand at the top level goes there, unless it is only under `labels`."""
    written = deck.header.table("labels")
    is_top = key in deck.format.top_level_labels and (key in deck.header or key not in written)
    usual = read_labels(Table(deck.header.place), deck.format, deck.language, deck.base, [])
    return {
        **_named(key, published_schema()["properties"].get(key, {}), words),
        "path": [key] if is_top else ["labels", key],
        "kind": "text",
        "usual": written[key] if is_top and key in written else usual.get(key, ""),
    }


def _game_settings(deck: Deck, group: str) -> list[Setting]:
    settings = []
    for key, rule in own_settings(deck.format).get(group, {}).get("properties", {}).items():
        words = _words(deck.format).table(group).table(key)
        setting = {
            **_named(key, rule, words),
            "path": [group, key],
            "kind": "text",
            "usual": _usual(deck, group, key, rule),
            "value": getattr(deck, group).get(key),
        }
        if choices := rule.get("enum", [True, False] if rule.get("type") == "boolean" else None):
            named = words.table("choices")
            setting["kind"] = "choice"
            setting["choices"] = [[each, named.get(each) or _as_words(each)] for each in choices]
        elif rule.get("type") == "integer":
            setting |= {"kind": "number", "least": rule.get("minimum"), "most": rule.get("maximum")}
        settings.append(setting)
    return settings


def _usual(deck: Deck, group: str, key: str, rule: Mapping[str, Any]) -> object:
    """The base's value, or the schema's, or else what the game works out from the others."""
    if deck.base and key in (inherited := getattr(deck.base, group)):
        return inherited[key]
    if "default" in rule:
        return rule["default"]
    others: Any = {name: value for name, value in getattr(deck, group).items() if name != key}
    return getattr(completed(replace(deck, **{group: others})), group).get(key, "")


def _named(key: str, rule: Mapping[str, Any], words: Mapping[str, Any]) -> Setting:
    return {
        "title": words.get("title") or rule.get("title") or _as_words(key),
        "help": words.get("help") or rule.get("description", ""),
    }


def _as_words(key: object) -> str:
    if isinstance(key, bool):
        return "Yes" if key else "No"
    return str(key).replace("_", " ").capitalize()


@cache
def _words(format: DeckFormat) -> Table:
    path = format.data_file("setting-words.yaml")
    return read_document(path, "list of words", 1)[0] if path else Table(whole_file(""))
