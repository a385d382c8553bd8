"""What a deck's logged games say of its cards, with each finding's place in the deck."""

from pathlib import Path
from typing import Any

from deckkit import games
from deckkit.api import checking, reporting
from deckkit.api.workspace.build_folder import build_path
from deckkit.api.workspace.folder import Folder
from deckkit.export.json_game import game_data
from deckkit.playtest.advice import DeckAdvice, games_in_words
from deckkit.referee.exported_game import ExportedGame


def card_advice(folder: Folder, path: Path) -> dict[str, Any] | None:
    """A deck's advice as plain data; None if its game has no report, or it is unplayed."""
    deck = checking.read(path)
    playing = games.find(deck.game).playing
    if not (playing and playing().playtest):
        return None
    game = ExportedGame(game_data([deck]))
    evidence = reporting.evidence_for(game, build_path(folder).rglob("*.jsonl"))
    if not evidence.games:
        return None
    advice = DeckAdvice(evidence)
    indexes = {card.id: index for index, card in enumerate(deck.cards)}
    findings = [
        {
            "advice": advice.verdicts[record].advice,
            "text": record.text,
            "why": advice.why(record),
            "index": indexes[record.id],
            "key": record.text_key,
        }
        for record in advice.doubtful
    ]
    coverage = advice.coverage()
    return {
        "intro": games_in_words(evidence),
        "findings": findings,
        "judged": coverage["judged"] / max(1, coverage["total"]),
        "summary": " ".join(coverage["summary"]),
    }
