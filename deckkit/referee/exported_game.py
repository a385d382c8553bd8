"""An exported game, as the referee sees it."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from deckkit.core.files import read_bytes
from deckkit.core.limits import DEEPEST, MOST_BYTES, MOST_CARDS
from deckkit.core.problems import DeckError, Place, Source
from deckkit.core.quick_schema import Test, compiled
from deckkit.core.schema_files import load_schema
from deckkit.referee.known_answers import KNOWN_KEYS, KnownAnswers

FORMAT = 1
# Parsed JSON takes far more memory than its text when it is all brackets and commas.
_MOST_VALUES = 6_000_000
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]|\xed[\xa0-\xbf]|\x00")


class OverLimit(ValueError):
    pass


class ExportedCard(NamedTuple):
    key: str
    """Its id; for an expansion's card, `deck/id`."""
    id: str
    texts: Mapping[str, str]
    copies: int
    facets: Sequence[str]
    deck: str


class ExportedGame:
    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.kind: str = data["game"]
        self.id: str = data["id"]
        self.base = self.id.split("+")[0]
        self.title: str = data["title"]
        self.language: str = data["language"]
        self.colours: dict[str, dict[str, str]] = data["colours"]
        self.die: list[str] = data.get("die", [])
        # JSON allows 3.0 for 3.
        self.rules: dict[str, Any] = {
            key: int(value) if isinstance(value, float) else value
            for key, value in data["rules"].items()
        }
        self.components = {key: int(count) for key, count in data["components"].items()}
        self.labels: dict[str, str] = data["labels"]
        self.cards: dict[str, ExportedCard] = {}
        for card in data["cards"]:
            key = card["id"] if card["deck"] == self.base else f"{card['deck']}/{card['id']}"
            facets = card.get("facets", ())
            self.cards[key] = ExportedCard(
                key, card["id"], card["texts"], int(card["copies"]), facets, card["deck"]
            )
        self._pile: list[str] = []
        self.known = KnownAnswers(data)

    @cached_property
    def texts(self) -> list[str]:
        """Each different text on its cards."""
        return list(dict.fromkeys(t for card in self.cards.values() for t in card.texts.values()))

    @cached_property
    def unanswered(self) -> list[str]:
        """The texts to which no answers are known."""
        return [text for text in self.texts if text not in self.known]

    @cached_property
    def has_copies(self) -> bool:
        return any(card.copies > 1 for card in self.cards.values())

    @cached_property
    def knows_most_answers(self) -> bool:
        return 2 * len(self.unanswered) <= len(self.texts)

    @property
    def known_data(self) -> dict[str, Any]:
        return {key: self.data[key] for key in KNOWN_KEYS if key in self.data}

    def with_known(self, known: Mapping[str, Any]) -> "ExportedGame":
        """The game with these answers in place of its own."""
        rest = {key: value for key, value in self.data.items() if key not in KNOWN_KEYS}
        return ExportedGame({**rest, **known})

    def pile(self) -> list[str]:
        """The key of every card, once for each copy."""
        if not self._pile:
            self._pile = [card.key for card in self.cards.values() for _ in range(card.copies)]
        return list(self._pile)

    def with_rules(self, changed: Mapping[str, object]) -> "ExportedGame":
        return ExportedGame(self.data | {"rules": {**self.rules, **changed}}) if changed else self


def read_game(path: Path) -> ExportedGame:
    place = Place(Source(str(path)))
    content = read_bytes(path, most=MOST_BYTES)
    if not content.strip():
        damaged(place, "it is empty")
    try:
        return checked_game(parse_json(content), place)
    except OverLimit as error:
        raise DeckError([place.error("over-limit", str(error), "export a smaller deck")]) from None
    except ValueError as error:
        damaged(place._replace(line=getattr(error, "lineno", 1)), "it is cut short, or is not JSON")


def parse_json(content: bytes) -> Any:
    """Raises only ValueError, whatever is wrong."""
    if sum(map(content.count, (b",", b"[", b"{"))) > _MOST_VALUES:
        raise OverLimit(f"this is over the limit of {_MOST_VALUES:,} values")
    try:
        value = json.loads(content, parse_constant=int, parse_float=_finite)
        if _SURROGATE.search(content):
            # JSON can spell half of a character, which nothing else can take: it becomes a "?".
            return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
        return value
    except RecursionError:
        raise OverLimit(f"this is nested deeper than the limit of {DEEPEST}") from None


def _finite(written: str) -> float:
    if math.isinf(number := float(written)):
        raise ValueError("a number too large to be written again")
    return number


def checked_game(data: Any, place: Place) -> ExportedGame:
    if not isinstance(data, dict) or "format" not in data:
        damaged(place, "it is not a game that deckkit exported")
    refuse_newer(data["format"], FORMAT, "export", place)
    if isinstance(data.get("cards"), list) and len(data["cards"]) > MOST_CARDS:
        raise _too_many(place)
    if not _suits_schema()(data):
        _explain(data, place)
    game = ExportedGame(data)
    if not game.cards:
        raise DeckError([place.error("no-cards", *nothing_to_deal(game))])
    if len(game.cards) < len(data["cards"]):
        damaged(place, "two cards have the same id")
    if sum(card.copies for card in game.cards.values()) > MOST_CARDS:
        raise _too_many(place)
    return game


def nothing_to_deal(game: ExportedGame) -> tuple[str, str]:
    """The message and hint for a game whose cards are all in sets."""
    message = f"{game.id} has only sets, and a referee deals none of those"
    return message, "put the cards to be dealt under the deck's own cards"


def _explain(data: dict[str, Any], place: Place) -> None:
    from jsonschema import Draft202012Validator

    skipped = 0
    if isinstance(cards := data.get("cards"), list):
        # jsonschema is slow over many cards, so it is shown only the first faulty one.
        is_card = compiled(
            {"$defs": _schema()["$defs"], **_schema()["properties"]["cards"]["items"]}
        )
        skipped = next((index for index, card in enumerate(cards) if not is_card(card)), 0)
        data = data | {"cards": cards[skipped : skipped + 1]}
    for error in Draft202012Validator(_schema()).iter_errors(data):
        path = list(error.absolute_path)
        if len(path) > 1 and path[0] == "cards":
            path[1] = skipped
        steps = [str(step + 1) if isinstance(step, int) else step for step in path]
        if error.validator == "required":
            absent = next(key for key in error.validator_value if key not in error.instance)
            damaged(place, f"{' '.join([*steps, absent])[:80]} is missing")
        if str(error.validator).startswith("max"):
            damaged(place, f"{' '.join(steps)[:80]} is over the limit of {error.validator_value:,}")
        damaged(place, f"{' '.join(steps)[:80]} is {'wrong' if error.instance else 'empty'}")


def _too_many(place: Place) -> DeckError:
    message = f"this game is over the limit of {MOST_CARDS:,} cards"
    return DeckError([place.error("over-limit", message, "export a smaller deck")])


def refuse_newer(version: object, newest: int, what: str, place: Place) -> None:
    if isinstance(version, int) and version > newest:
        message = f"this {what} is in format {version}, newer than the {newest} that deckkit reads"
        raise DeckError([place.error("newer-format", message, "upgrade deckkit")])


def damaged(place: Place, reason: str) -> NoReturn:
    hint = "make it again with deckkit export, or give the deck's .yaml file instead"
    raise DeckError([place.error("damaged-export", f"this game cannot be played: {reason}", hint)])


@cache
def _suits_schema() -> Test:
    return compiled(_schema())


@cache
def _schema() -> dict[str, Any]:
    schema = load_schema("export")
    # The published schema lists the bundled games, and others may have been registered.
    more = {"game": {"type": "string"}, "learned": schema["properties"]["answers"]}
    return schema | {"properties": schema["properties"] | more}
