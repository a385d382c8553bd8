"""Pre-cut stock: sheets of business cards or round labels."""

from typing import NamedTuple

from deckkit.core import bundled
from deckkit.core.problems import DeckError, Refusal, quoted
from deckkit.core.units import MM, Size, in_mm, parse_length, parse_size
from deckkit.frames import Box
from deckkit.sheets.named_files import named_file
from deckkit.sheets.paper import Paper, find_paper
from deckkit.yamlfile.document import read_settings

_FOLDER = bundled.TEMPLATES / "stock"
_SMALLEST = {"rectangle": 20, "round": 10}


class Stock(NamedTuple):
    key: str
    name: str
    paper: Paper
    round: bool
    size: Size
    slots: list[Box]
    spacing: Size

    @property
    def clearance(self) -> float:
        """How far a piece can bleed without reaching its neighbour's bleed."""
        return min(self.spacing) / 2


def bundled_stock() -> list[str]:
    return list(bundled.yaml_files(_FOLDER))


def find_stock(name: str) -> Stock:
    path = named_file("stock", name, _FOLDER)
    table = read_settings(path, "stock")

    def refuse(key: str, message: str, hint: str) -> DeckError:
        return DeckError([table.at(key).error("bad-value", message, hint)])

    try:
        paper = find_paper(table["paper"])
    except Refusal as refusal:
        raise refuse("paper", refusal.message, refusal.hint) from None
    shape, size = table.get("shape", "rectangle"), parse_size(table["size"], {})
    if not size or min(size) < _SMALLEST[shape] * MM or (shape == "round" and size[0] != size[1]):
        hint = f"write WxH, at least {_SMALLEST[shape]} mm a side, and equal for a round label"
        raise refuse("size", f"{quoted(table['size'])} is not a size that can be used", hint)
    axes = (("left", "across", "columns"), ("top", "down", "rows"))
    starts, spacing = [], []
    for (edge, step, count), side, room in zip(axes, size, paper.size, strict=True):
        first = parse_length(table[edge]) or 0
        pitch = side
        if step in table:
            pitch = parse_length(table[step]) or 0
        if pitch < side - 0.01 and table[count] > 1:
            hint = f"measure from one's edge to the same edge of the next: {in_mm(side)} or more"
            raise refuse(step, f"with this {step}, the pieces would overlap", hint)
        if (reach := first + (table[count] - 1) * pitch + side) > room + 0.01:
            message = f"the {count} reach {in_mm(reach)} mm, and the paper ends at {in_mm(room)}"
            raise refuse(count, message, f"check paper, size, {edge} and {step}")
        starts.append([first + index * pitch for index in range(table[count])])
        spacing.append(max(0, pitch - side))
    slots = [Box(x, y, *size) for y in starts[1] for x in starts[0]]
    name = table.get("name", path.stem)
    return Stock(path.stem, name, paper, shape == "round", size, slots, Size(*spacing))
