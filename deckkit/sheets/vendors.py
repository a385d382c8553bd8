"""Print shops: the sizes that each cuts, and how it wants its files."""

from pathlib import Path
from typing import NamedTuple

from deckkit.core import bundled, placeholders
from deckkit.core.problems import DeckError, Refusal, quoted, suggest
from deckkit.core.units import INCH, MM, Size, card_size, in_mm, parse_length, parse_size
from deckkit.layout.pictures.files import FEWEST_DPI
from deckkit.yamlfile.document import read_settings
from deckkit.yamlfile.nodes import Table

DPI = 300
_NEAR_ENOUGH = 1 * MM + 1e-6
_FOLDER = bundled.TEMPLATES / "vendors"


class Product(NamedTuple):
    name: str
    size: Size
    page: Size
    """The size of the product's page or image, which includes the bleed."""


class Vendor(NamedTuple):
    key: str
    name: str
    takes: str
    safe: float = 3 * MM
    bleed: float = 3 * MM
    cards: tuple[Product, ...] = ()
    disc: Product | None = None
    front: str = "{name}"
    back: str = "{name}"
    file_for_each_copy: bool = False
    decks: tuple[int, ...] = ()
    ink: int = 300
    least_dpi: int = FEWEST_DPI
    backs_first: bool = False
    bare_box: bool = False
    condition: str = ""

    def product_for(self, size: Size) -> Product:
        """The product that this shop cuts at this size. A wide card matches the same upright."""

        def distance(product: Product) -> float:
            return max(abs(a - b) for a, b in zip(sorted(product.size), sorted(size), strict=True))

        nearest = min(self.cards, key=distance)
        if distance(nearest) > _NEAR_ENOUGH:
            own = nearest.size.turned() if size.width > size.height else nearest.size
            message = f"{self.name} cuts no card of {size}; its nearest is {nearest.name}, {own}"
            raise Refusal(message, f"add --size {in_mm(own.width)}x{in_mm(own.height)}")
        return nearest


def find_vendor(name: str) -> Vendor:
    shipped = bundled.yaml_files(_FOLDER)
    path = shipped.get(name.lower(), Path(name))
    if path.suffix.lower() not in (".yaml", ".yml"):
        hint = f"{suggest(name, shipped)} (or give the path of your own .yaml file)"
        raise Refusal(f"there is no vendor called {quoted(name)}", hint)
    table = read_settings(path, "vendor")
    for key in ("front", "back"):
        if set(placeholders.blanks(table.get(key, ""))) - {"name", "number", "copies"}:
            hint = "use {name}, {number} and {copies}"
            raise DeckError(
                [table.at(key).error("unknown-blank", f"{key} has an unknown blank", hint)]
            )
    settings = {key: value for key, value in table.items() if key != "format"}
    settings |= {key: parse_length(table[key]) for key in ("safe", "bleed") if key in table}
    bleed, cards = settings.get("bleed", 3 * MM), table["cards"]
    settings["cards"] = tuple(_product(key, cards[key], bleed) for key in cards)
    settings["disc"] = _product("disc", table["disc"], bleed) if "disc" in table else None
    return Vendor(path.stem, **settings)


def _product(name: str, table: Table, bleed: float) -> Product:
    try:
        size = parse_size(table["size"], {}) if name == "disc" else card_size(table["size"])
    except Refusal as refusal:
        raise DeckError([table.at("size").error("bad-value", *refusal.args)]) from None
    assert size
    page = Size(*(side + 2 * bleed for side in size))
    if "pixels" in table:
        page = Size(*(int(side) * INCH / DPI for side in table["pixels"].split("x")))
    if page.width < size.width or page.height < size.height:
        message, hint = "this image is smaller than its card", f"count its pixels at {DPI} dpi"
        raise DeckError([table.at("pixels").error("bad-value", message, hint)])
    return Product(name, size, page)
