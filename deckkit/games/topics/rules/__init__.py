"""The topic game's rules. The T numbers are those of docs/rules.md."""

from deckkit.games.topics.rules.play import TopicPlay as Rules

__all__ = ["Rules"]
