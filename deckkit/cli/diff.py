"""`deckkit diff`."""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckkit.cli import arguments, terminal
from deckkit.core.problems import listed

if TYPE_CHECKING:
    from deckkit.api.comparing import Changes
    from deckkit.deck.model import Card


def diff(
    old: Annotated[str, typer.Argument(help="The earlier version of a deck.")],
    new: Annotated[str, typer.Argument(help="The later one.")],
    format: arguments.FormatOption = arguments.Format.TEXT,
) -> None:
    """List the cards that were added, removed and reworded."""
    from deckkit.api.comparing import compare_decks

    changes = compare_decks(old, new)
    if format is arguments.Format.JSON:
        terminal.say(json.dumps(_as_json(changes), indent=2))
    else:
        terminal.say("\n".join(_as_text(changes)))


def _as_text(changes: "Changes") -> list[str]:
    def words(card: "Card") -> str:
        return "; ".join(f"{key}: {' '.join(text.split())}" for key, text in card.texts.items())

    def line(what: str, card: "Card", detail: str) -> str:
        return f"{what:<9}{card.id} (line {card.place.line})  {detail}"

    lines = [line("added", card, words(card)) for card in changes.added]
    lines += [line("removed", card, words(card)) for card in changes.removed]
    for was, now in changes.reworded:
        lines.append(line("reworded", now, f"was {was.id}" if was.id != now.id else "").rstrip())
        for key in dict.fromkeys([*was.texts, *now.texts]):
            if (before := was.texts.get(key, "(none)")) != (after := now.texts.get(key, "(none)")):
                lines.append(f"    {key}: {before} -> {after}")
    lines += [line("altered", card, listed(what, "and")) for card, what in changes.altered]
    if changes.settings:
        lines.append(f"Settings that differ: {listed(changes.settings, 'and')}.")
    kinds = ("added", "removed", "reworded", "altered")
    counts = [f"{count:,} {kind}" for kind in kinds if (count := len(getattr(changes, kind)))]
    summary = ", ".join([*counts, f"{changes.unchanged:,} unchanged"])
    return [*lines, f"{summary}." if lines else "No differences."]


def _as_json(changes: "Changes") -> dict[str, Any]:
    def entry(card: "Card") -> dict[str, Any]:
        return {"id": card.id, "line": card.place.line, "texts": card.texts}

    return {
        "added": list(map(entry, changes.added)),
        "removed": list(map(entry, changes.removed)),
        "reworded": [{"old": entry(was), "new": entry(now)} for was, now in changes.reworded],
        "altered": [entry(card) | {"differs": what} for card, what in changes.altered],
        "unchanged": changes.unchanged,
        "settings": changes.settings,
    }
