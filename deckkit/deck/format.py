"""A DeckFormat: what reading a deck needs to know of its game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from deckkit.deck.model import Deck

CARD_SETTINGS = ("id", "copies", "tags", "facet", "art", "note", "ignore", "meta")
"""The keys that a card of any game may have beside its texts."""


class TextKey(NamedTuple):
    """A key, other than a colour or a deck's own field, under which a card has a text."""

    name: str
    parts: tuple[str, ...] = ()
    """Keys that may stand under it instead, each with its own text. Then all are needed."""
    parts_hint: str = ""
    """The hint for a part that is written on the card itself."""
    help: str = ""
    """What an editor tells someone who is choosing its text."""


@dataclass(frozen=True, eq=False)
class DeckFormat:
    game: str
    """The value of a deck's `game`."""
    folder: Path | None = None
    """Where the game keeps `labels/`, `rulesheets/`, `faces.yaml` and `new-deck.yaml`."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """JSON Schemas for `rules`, `components` and the like, if deck.schema.json lacks the game."""
    text_keys: tuple[TextKey, ...] = ()
    die_faces: tuple[str, ...] = ()
    """What a die may show beside the colours. No colour may have one of these keys."""
    top_level_labels: tuple[str, ...] = ()
    """Labels that a deck may also set at its top level."""
    warnings: tuple[str, ...] = ()
    """The codes of the game's own warnings, which a deck may `ignore`."""
    has_cast: bool = False
    """Whether the answers to its cards are names, all drawn from one list in the answers file."""
    labels_printed: Callable[["Deck"], Mapping[str, bool]] | None = None
    """For each label that is not always printed, whether this deck prints it."""

    @property
    def card_text_keys(self) -> tuple[str, ...]:
        """Each text key and each of its parts: the game's keys in `Card.texts`."""
        return tuple(name for key in self.text_keys for name in (key.name, *key.parts))

    @property
    def reserved_keys(self) -> tuple[str, ...]:
        """The words that cannot be a colour's key."""
        return (*CARD_SETTINGS, *self.card_text_keys, *self.die_faces)

    def as_written(self, texts: Mapping[str, Any]) -> dict[str, Any]:
        """A card's texts as its file has them, with the parts of a text key gathered under it."""
        written = dict(texts)
        for key in self.text_keys:
            if parts := {part: written.pop(part) for part in key.parts if part in written}:
                written[key.name] = parts
        return written

    def data_file(self, name: str) -> Path | None:
        """One of the files in the game's folder, if it has it."""
        if self.folder and (path := self.folder / name).is_file():
            return path
        return None


Formats = Mapping[str, DeckFormat]
"""The format of each game that is known, by its name."""
