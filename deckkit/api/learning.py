"""Answers for bots, from what people have said in earlier games of a deck."""

from pathlib import Path

from deckkit import games
from deckkit.api.game_logs import replay_each
from deckkit.core.limits import MOST_ANSWERS
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.known_answers import by_popularity
from deckkit.referee.log import logs_by_age
from deckkit.referee.words import Words

# Each log is replayed, and a game should start at once.
_MOST_LOGS = 200
_ENOUGH_FOR_A_LIST = 4


def with_learned_answers(game: ExportedGame, folder: Path) -> ExportedGame:
    """The game, with what the logs in `folder` know of the texts that have no answers."""
    answers_given = games.playing(game.kind).answers_given
    if not answers_given or not game.unanswered:
        return game
    heard: dict[str, list[str]] = {text: [] for text in game.unanswered}
    stand_in = Words(game, games.find(game.kind).format.folder)("stand_in").casefold()
    for _, session in replay_each(logs_by_age(folder, "*.jsonl")[-_MOST_LOGS:]):
        played = session.game
        if (played.kind, played.base, played.language) != (game.kind, game.base, game.language):
            continue
        for text, answer in answers_given(session):
            answer = " ".join(answer.split())
            if text in heard and answer and not answer.casefold().startswith(stand_in):
                heard[text].append(answer)
    learned = {text: _worth_using(own, game.language) for text, own in heard.items() if own}
    return game.with_known(game.known_data | {"learned": learned}) if learned else game


def _worth_using(answers: list[str], language: str) -> list[str]:
    """What was given only once is often a slip or a joke, so it goes once there is enough else."""
    times = by_popularity(answers, language)
    ranked = list(times)[:MOST_ANSWERS]
    repeated = [answer for answer in ranked if times[answer] > 1]
    return repeated if len(repeated) >= _ENOUGH_FOR_A_LIST else ranked
