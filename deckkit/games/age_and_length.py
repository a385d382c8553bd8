"""Who a game is for and how long it takes, as its rule sheet gives them."""

from deckkit.deck.model import Deck

_STEP = 5


def age_and_length(deck: Deck, age: int, shortest: float, longest: float) -> dict[str, str]:
    """The blanks `age` and `minutes`: as the deck or its base states them, or else the game's."""
    ends = (max(_STEP, _STEP * round(minutes / _STEP)) for minutes in (shortest, longest))
    usual = {"age": str(age), "minutes": "-".join(map(str, dict.fromkeys(ends)))}
    stated = {key: each.header[key] for each in deck.lineage for key in usual if key in each.header}
    found = usual | stated
    minutes = found["minutes"].replace(" ", "").replace("-", "–")
    return {"age": found["age"].rstrip("+"), "minutes": minutes}
