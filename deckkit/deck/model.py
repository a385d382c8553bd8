"""A deck, as the later stages see it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from deckkit.core.focus import Focus
from deckkit.core.problems import Diagnostic, Place, Source
from deckkit.core.units import MM, Size
from deckkit.deck.format import DeckFormat
from deckkit.deck.game_settings import has_own_fields
from deckkit.text.emoji import is_emoji
from deckkit.theme.model import NamedFile, Theme
from deckkit.yamlfile.nodes import Table

_SMALLEST_CARD = 40 * MM
"""A piece whose longer side is under this is a token."""


@dataclass(frozen=True)
class Colour:
    key: str
    name: str
    hex: str
    symbol: str
    """A shape of the theme, or a single character."""


class CardField(NamedTuple):
    kind: str
    """text, number, list, colour or image."""
    optional: bool
    items: int
    """How many items a list must have; 0 for any number."""
    side: str = "front"
    title: str = ""
    """What it is called, if its key cannot show that."""

    def title_for(self, key: str) -> str:
        return self.title or key.replace("_", " ").capitalize()

    @property
    def is_words(self) -> bool:
        return self.kind in ("text", "number", "list")


@dataclass(slots=True)
class Card:
    id: str
    texts: dict[str, str]
    """By colour key or field, then by its game's own keys. A list has a line for each item."""
    copies: int
    tags: tuple[str, ...]
    facets: tuple[str, ...]
    note: str
    meta: Mapping[str, Any]
    ignore: tuple[str, ...]
    place: Place = field(repr=False, compare=False)
    places: dict[str, Place] = field(repr=False, compare=False)
    rejected: tuple[str, ...] = field(repr=False, compare=False)
    """Keys whose faults are already reported."""
    art: str = ""
    list_keys: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The keys of its deck's list fields."""
    set_name: str = ""
    """The set that it is in; empty if it is one of the deck's own `cards`."""
    focus: Focus | None = None
    """The point of its pictures that a crop keeps."""
    originals: Mapping[str, str] | None = field(default=None, repr=False, compare=False)
    """The words to print beneath each of its texts, in an edition that shows its original."""

    @property
    def fields(self) -> dict[str, str | list[str]]:
        """The same as `texts`, except that a list field is a list of its items."""
        return {
            key: text.split("\n") if key in self.list_keys else text
            for key, text in self.texts.items()
        }


class NamedSide(NamedTuple):
    """The face or the picture that is named as a `front` or `back`, and where."""

    name: str
    place: Place
    focus: Focus | None = None
    """The point of a picture that a crop keeps."""


@dataclass(frozen=True)
class CardSet:
    """Pieces of one kind: one of a deck's `sets`, or its own `cards`."""

    name: str
    title: str
    size: Size
    shape: str
    """rectangle, round or hexagon."""
    fields: dict[str, CardField]
    front: NamedSide | None
    """The face that it names for its fronts, if any."""
    back: NamedSide | None
    """The face or the picture that it names for its backs, if any."""
    cards: list[Card] = field(repr=False)
    header: Table = field(repr=False, compare=False)
    """Its settings as written. Those of a deck's own cards are the deck's."""
    is_own: bool = False
    """Whether it stands for the deck's own `cards`."""
    colour: str = ""
    """The key of a colour of the deck or theme, or a hex code; empty for its usual colour."""

    @property
    def has_colour_on_back(self) -> bool:
        return any(own.kind == "colour" and own.side == "back" for own in self.fields.values())

    @property
    def is_token(self) -> bool:
        """Whether its pieces are tokens or tiles, and not cards to hold and shuffle."""
        return not self.is_own and (self.shape != "rectangle" or max(self.size) < _SMALLEST_CARD)

    @property
    def count(self) -> int:
        """How many pieces are printed, copies included."""
        return sum(card.copies for card in self.cards)

    @property
    def back_is_picture(self) -> bool:
        return self.back is not None and ("." in self.back.name or is_emoji(self.back.name))

    def first_text(self, card: Card) -> str:
        """The words that one of its cards is known by."""
        keys = [key for key, field in self.fields.items() if field.is_words] or card.texts
        return card.texts.get(next(iter(keys), ""), "")


class EditionEntry(NamedTuple):
    """What an edition says of one card."""

    card: Card
    """With only what the edition gives it."""
    position: int
    """Its place in its set's list, in the edition's file."""
    was: Mapping[str, str]
    """The original's words when they were translated, where the edition has kept them."""
    is_replaced: bool
    """Whether its words are its own, and no translation."""
    settings: tuple[str, ...]
    """Which of a card's settings it has."""


class Edition(NamedTuple):
    """How a deck follows the one that it translates."""

    original: "Deck"
    header: Table
    """Its own settings. The deck's `header` has those of its original too."""
    was: Mapping[str, str]
    """The original's words when its settings were translated."""
    entries: Mapping[str, EditionEntry]
    """By the id of the original's card."""
    orphans: tuple[EditionEntry, ...]
    """Those for cards that the original does not have."""


@dataclass(frozen=True)
class Deck:
    game: str
    id: str
    title: str
    language: str
    version: str
    authors: tuple[str, ...]
    licence: str
    colours: dict[str, Colour]
    size: Size
    die: tuple[str, ...]
    rules: dict[str, Any]
    components: dict[str, int]
    labels: dict[str, str] = field(repr=False)
    cards: list[Card] = field(repr=False)
    ignore: tuple[str, ...] = field(repr=False)
    path: Path = field(compare=False)
    format: DeckFormat = field(repr=False, compare=False)
    theme: Theme = field(repr=False, compare=False)
    rulesheet: Source = field(repr=False, compare=False)
    header: Table = field(repr=False, compare=False)
    """The settings as written, so that problems can point at their lines."""
    base: "Deck | None" = field(default=None, repr=False, compare=False)
    """The deck that this one is an expansion of."""
    mark: str = ""
    """An expansion's set mark."""
    fields: dict[str, CardField] = field(default_factory=dict)
    """What the deck's cards have in place of colours, if it declares any."""
    reading_problems: tuple[Diagnostic, ...] = field(default=(), repr=False, compare=False)
    """What reading it found, which checking it again could not find."""
    sets: dict[str, CardSet] = field(default_factory=dict, repr=False)
    """Its other kinds of piece, by name. An expansion has only those that it adds to."""
    front: NamedSide | None = field(default=None, repr=False)
    back: NamedSide | None = field(default=None, repr=False)
    chosen_from: "Deck | None" = field(default=None, repr=False, compare=False)
    """The whole deck, if this has only some of its cards. They must look as they do in that."""
    quotes: str = field(default="straight", repr=False)
    """How its quotation marks print: straight, as they are typed; or curly."""
    edition: Edition | None = field(default=None, repr=False, compare=False)
    copyright: str = field(default="", repr=False)
    """A line that is printed small on every card."""
    mark_picture: NamedFile | None = field(default=None, repr=False, compare=False)
    """The picture that is an expansion's set mark. `mark` then has the initials of its title."""
    own_rules: str = field(default="", repr=False)
    """Plain text for the end of its rule sheet."""

    @property
    def has_rules(self) -> bool:
        return bool(self.rulesheet.lines or self.own_rules)

    @property
    def own_set(self) -> CardSet:
        """Its own `cards`, as a set."""
        looks = (self.size, "rectangle", self.fields, self.front, self.back)
        return CardSet("cards", self.labels["cards"], *looks, self.cards, self.header, is_own=True)

    @property
    def all_sets(self) -> list[CardSet]:
        """Its own cards, unless it has only sets; and then its sets."""
        return [*([self.own_set] if self.cards or not self.sets else []), *self.sets.values()]

    @property
    def all_cards(self) -> list[Card]:
        return [card for each in self.all_sets for card in each.cards] if self.sets else self.cards

    def set_of(self, card: Card) -> CardSet:
        return self.sets[card.set_name] if card.set_name else self.own_set

    def with_only(self, cards: Iterable[Card]) -> "Deck":
        """The deck with only these cards, each in its set. A set may be left with none."""
        by_set: defaultdict[str, list[Card]] = defaultdict(list)
        for card in cards:
            by_set[card.set_name].append(card)
        sets = {name: replace(each, cards=by_set[name]) for name, each in self.sets.items()}
        return replace(self, cards=by_set[""], sets=sets, chosen_from=self.chosen_from or self)

    def narrowed_to(self, card_set: CardSet) -> "Deck":
        """The deck as if one set were its own cards, for work that is done a set at a time."""
        looks = {
            key: getattr(card_set, key) for key in ("cards", "fields", "size", "front", "back")
        }
        return replace(self, sets={}, **looks)

    @property
    def lineage(self) -> list["Deck"]:
        """The base game, each expansion that this one builds on, and this one."""
        return [*self.base.lineage, self] if self.base else [self]

    @property
    def real_path(self) -> Path:
        """Its file with any links followed, by which two decks are known to be the same."""
        return self.header.place.source.path.resolve()

    @property
    def card_count(self) -> int:
        """How many of its own cards are printed, copies included."""
        return sum(card.copies for card in self.cards)

    @property
    def colour_fields(self) -> list[str]:
        """The keys of its own fields that name a colour."""
        return [key for key, own in self.fields.items() if own.kind == "colour"]

    @property
    def has_colours(self) -> bool:
        """Whether colours mean something in the game, so that their shapes belong on it.

        A deck with nothing but plain `fields` counts as having them. Such decks have always had
        the shapes on their backs, and a reprinted card must match the rest.
        """
        first = self.lineage[0]
        sets = [first.own_set, *first.sets.values()]
        fields = [field for each in sets for field in each.fields.values()]
        if "colours" in first.header or any(field.kind == "colour" for field in fields):
            return True
        if not has_own_fields(first.format):
            return True
        is_plain = all(field.side == "front" and field.kind != "number" for field in fields)
        return is_plain and not (first.sets or first.front or first.back)

    @property
    def cards_take_focus(self) -> bool:
        """Whether `focus` on a card is the setting. A field or colour of that name comes first."""
        return "focus" not in (self.fields or self.colours)

    def label_place(self, key: str) -> Place | None:
        """Where the deck sets a label, if it does."""
        own = self.header.places.get(key) if key in self.format.top_level_labels else None
        own = own or self.header.table("labels").places.get(key)
        return own or (self.base.label_place(key) if self.base else None)

    def key_place(self, key: str) -> Place:
        return self.header.key_places.get(key, self.header.place)
