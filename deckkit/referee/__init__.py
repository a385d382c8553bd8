"""Refereeing an exported game: seats, chance, matching, the log and its replay."""

from deckkit.referee.matching import compare_answers

__all__ = ["compare_answers"]
