"""`deckkit diff`."""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckkit.cli import arguments, terminal

if TYPE_CHECKING:
    from deckkit.api.comparing import Changes
    from deckkit.deck.model import Card


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The earlier version of a deck.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The later one.")],
    format: arguments.FormatOption = arguments.Format.TEXT,
) -> None:
    """List the cards that were added, removed, moved and reworded."""
    from deckkit.api.comparing import change_lines, compare_decks

    changes = compare_decks(old, new)
    if format is arguments.Format.JSON:
        terminal.say(json.dumps(_as_json(changes), indent=2))
    else:
        terminal.say("\n".join(change_lines(changes)))


def _as_json(changes: "Changes") -> dict[str, Any]:
    def entry(card: "Card") -> dict[str, Any]:
        in_set = {"set": card.set_name} if card.set_name else {}
        return {"id": card.id, **in_set, "line": card.place.line, "texts": card.texts}

    return {
        "added": list(map(entry, changes.added)),
        "removed": list(map(entry, changes.removed)),
        "moved": [{"old": entry(was), "new": entry(now)} for was, now in changes.moved],
        "reworded": [{"old": entry(was), "new": entry(now)} for was, now in changes.reworded],
        "altered": [entry(card) | {"differs": what} for card, what in changes.altered],
        "unchanged": changes.unchanged,
        "settings": changes.settings,
        "sets": [change._asdict() for change in changes.sets],
    }
