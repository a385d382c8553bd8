"""The order in which to deal a deck so that each game teaches the most."""

from deckkit.playtest.evidence import Evidence, TextRecord
from deckkit.playtest.verdicts import verdicts_of
from deckkit.referee.chance import DealingOrder
from deckkit.referee.exported_game import ExportedCard

Urgency = tuple[int, bool, int]
"""Sorts the text that should be dealt soonest first."""


def dealing_order(evidence: Evidence) -> DealingOrder:
    """Suspects first; then the least tried, an expansion's before its base's; then the rest."""
    game, verdicts = evidence.game, verdicts_of(evidence)

    def urgency(record: TextRecord) -> Urgency:
        verdict = verdicts[record]
        if verdict.is_suspect:
            return 0, False, 0
        if verdict.is_thin:
            return 1, record.deck == game.base, record.recent["tried"]
        return 3 if verdict.advice == "cut" else 2, False, 0

    def urgencies_of(card: ExportedCard) -> dict[str, Urgency]:
        return {key: urgency(evidence.records[card.deck, card.id, key]) for key in card.texts}

    urgencies = {key: urgencies_of(card) for key, card in game.cards.items()}
    levels = sorted({each for own in urgencies.values() for each in own.values()})
    ranks = {level: rank for rank, level in enumerate(levels)}
    return {
        key: {text_key: ranks[each] for text_key, each in own.items()}
        for key, own in urgencies.items()
    }
