"""Colour blindness as matrices for the page's filters, from the simulator that checks colours."""

from functools import cache

from coloraide import Color

from deckkit.layout.colour_checks import COLOUR_VISIONS

Matrix = list[list[float]]

_REDDISH, _BLUISH = (0.6, 0.2, 0.3), (0.2, 0.6, 0.5)
_STEP = 0.01


@cache
def colour_matrices() -> dict[str, dict[str, object]]:
    """Two matrices for each kind of colour blindness.

    In linear RGB, a colour takes `first` where its product with `side` is above 0.

    The model of tritan sight is two matrices that meet at a plane. The others' two are the same.
    """
    found: dict[str, dict[str, object]] = {}
    for vision in COLOUR_VISIONS:
        first, second = _matrix(vision, _REDDISH), _matrix(vision, _BLUISH)
        pairs = zip(first, second, strict=True)
        gaps = [[a - b for a, b in zip(*rows, strict=True)] for rows in pairs]
        side = max(gaps, key=lambda row: sum(map(abs, row)))
        if sum(a * b for a, b in zip(side, _REDDISH, strict=True)) < 0:
            side = [-value for value in side]
        found[vision] = {"first": first, "second": second, "side": side}
    return found


def _matrix(vision: str, near: tuple[float, ...]) -> Matrix:
    def seen(moved: int | None) -> list[float]:
        channels = [value + _STEP if index == moved else value for index, value in enumerate(near)]
        return Color("srgb-linear", channels).filter(vision).coords()

    still, columns = seen(None), [seen(index) for index in range(3)]
    return [[round((c[row] - still[row]) / _STEP, 6) for c in columns] for row in range(3)]
