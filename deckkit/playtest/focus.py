"""The order in which to deal a deck so that each game teaches the most."""

from deckkit.playtest.evidence import Evidence, TextRecord
from deckkit.playtest.verdicts import Verdict, verdicts_of
from deckkit.referee.chance import DealingOrder


def dealing_order(evidence: Evidence) -> DealingOrder:
    """Suspects first; then the least tried, an expansion's before its base's; then the rest."""
    game, verdicts = evidence.game, verdicts_of(evidence)

    def urgency(record: TextRecord, verdict: Verdict) -> tuple[int, bool, int]:
        if verdict.is_suspect:
            return 0, False, 0
        if verdict.is_thin:
            return 1, record.deck == game.base, record.recent["tried"]
        return 3 if verdict.advice == "cut" else 2, False, 0

    urgencies = {
        key: {
            text_key: urgency(
                record := evidence.records[card.deck, card.id, text_key], verdicts[record]
            )
            for text_key in card.texts
        }
        for key, card in game.cards.items()
    }
    levels = sorted({each for own in urgencies.values() for each in own.values()})
    return {
        key: {text_key: levels.index(each) for text_key, each in own.items()}
        for key, own in urgencies.items()
    }
