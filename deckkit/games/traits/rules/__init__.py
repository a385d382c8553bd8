"""The trait game's rules. The H numbers are those of docs/rules.md."""

from deckkit.games.traits.rules.play import TraitPlay as Rules

__all__ = ["Rules"]
