"""Who can play, and in what teams (H3 to H5)."""

from deckkit.core.problems import Refusal, counted
from deckkit.referee.exported_game import ExportedGame

MOST_SIDES = 6
MOST_PEOPLE = 12
HAND = 3
STARTING_TOKENS = 2
TURNED_UP_A_SIDE = 2


def seating(game: ExportedGame, teams: list[list[str]]) -> tuple[list[list[str]], list[str]]:
    if (people := sum(map(len, teams))) > MOST_PEOPLE:
        message = f"the trait game takes at most {MOST_PEOPLE} people, not {people}"
        raise Refusal(message, "play two games")
    if len(teams) > MOST_SIDES:
        teams = _paired(teams)
    if not 2 <= len(teams) <= MOST_SIDES:
        message = f"the trait game needs 2 to {MOST_SIDES} sides, not {len(teams)}"
        raise Refusal(message, "put commas between sides and + within a team, as in Ann,Bo,Cy+Di")
    warnings = []
    if len(teams) == 2:
        warnings.append("with two sides, your only opponent decides every dispute")
    cards, target = len(game.pile()), game.rules["target"]
    if len(teams) * (target - 1) >= cards:  # H31
        message = f"with {counted(cards, 'card')}, perhaps nobody can reach {target}"
        warnings.append(f"{message}; try --rule target={(cards - 1) // len(teams) + 1}")
    return teams, warnings


def _paired(teams: list[list[str]]) -> list[list[str]]:
    """The teams, with those who are alone paired off in order (H3)."""
    paired: list[list[str]] = []
    waiting: list[str] | None = None
    for team in teams:
        if len(team) == 1 and waiting is not None:
            waiting += team
            waiting = None
        else:
            paired.append(list(team))
            if len(team) == 1:
                waiting = paired[-1]
    return paired
