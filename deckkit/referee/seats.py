"""Turns the names that people give into teams, and finds names for bots."""

from deckkit.core.problems import Refusal, quoted

_LONGEST_NAME = 40
MOST_PEOPLE = 100


def teams(names: str) -> list[list[str]]:
    """The names at each seat. `Ann+Bo, Cy` is a team of two, and a player alone."""
    found = [[" ".join(name.split()) for name in seat.split("+")] for seat in names.split(",")]
    if found[-1] == [""]:
        found.pop()
    people = [name for team in found for name in team]
    if len(people) > MOST_PEOPLE:
        raise Refusal(f"that is more than the limit of {MOST_PEOPLE} players", "play two games")
    seen = set()
    for name in people:
        if not name or not name.replace("\u200d", "").isprintable() or len(name) > _LONGEST_NAME:
            message = f"{quoted(name)} cannot be a name" if name else "a name is missing"
            raise Refusal(message, f"give names of up to {_LONGEST_NAME} letters, as in Ann,Bo,Cy")
        if name.casefold() in seen:
            hint = "give each player a different name, perhaps with an initial"
            raise Refusal(f"the name {quoted(name)} is given twice", hint)
        seen.add(name.casefold())
    return found


def bot_names(bots: int, people: list[list[str]]) -> list[str]:
    taken = {name.casefold() for team in people for name in team}
    names = (f"Bot {number}" for number in range(1, bots + len(taken) + 1))
    return [name for name in names if name.casefold() not in taken][:bots]
