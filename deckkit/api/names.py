"""The names that options can take. The command line's help needs them before any job is loaded."""

from deckkit import games

LAYOUTS = ("fronts", "duplex", "fold")
FLIPS = ("long", "short")
MARKS = ("edges", "crosses", "lines", "outline", "none")
DATA_TARGETS = ("json", "csv", "xlsx")
ARTWORK_TARGETS = ("png", "press", "tts", "showcase")


def game_names() -> list[str]:
    return [game.name for game in games.every()]


def default_game() -> str:
    return games.DEFAULT.name


def part_names() -> list[str]:
    """What `--only` takes: every part that some game's kit has. It takes a deck's sets too."""
    own = dict.fromkeys(part for game in games.every() for part in game.parts)
    return ["guide", "rules", "cards", *own, "reference", "box"]
