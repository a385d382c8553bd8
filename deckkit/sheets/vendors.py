"""Print shops: the sizes that each cuts, and how it wants its files."""

from typing import NamedTuple

from deckkit.core import bundled, placeholders
from deckkit.core.problems import DeckError, Refusal
from deckkit.core.units import INCH, MM, Size, card_size, parse_length, parse_size
from deckkit.frames import outlines
from deckkit.frames.regions import Region
from deckkit.layout.pictures.files import FEWEST_DPI
from deckkit.sheets.named_files import named_file
from deckkit.yamlfile.document import read_settings
from deckkit.yamlfile.nodes import Table

DPI = 300
_NEAR_ENOUGH = 1 * MM + 1e-6
_LIKE_PROPORTIONS = 1.15
_FOLDER = bundled.TEMPLATES / "vendors"


class Product(NamedTuple):
    name: str
    size: Size
    page: Size
    """The size of the product's page or image, which includes the bleed."""
    shape: str = "rectangle"

    @property
    def bleed(self) -> float:
        """The widest that its bleed is, on any side."""
        return max(page - side for page, side in zip(self.page, self.size, strict=True)) / 2

    def distance(self, size: Size) -> float:
        """How far a piece of its shape and this size is from it. One may be the other turned."""
        ours, theirs = (_extent(self.shape, each) for each in (self.size, size))
        return max(abs(a - b) for a, b in zip(ours, theirs, strict=True))

    def suits(self, size: Size) -> bool:
        return self.distance(size) <= _NEAR_ENOUGH

    def has_proportions_of(self, size: Size) -> bool:
        ratios = sorted(max(each) / min(each) for each in (self.size, size))
        return self.shape != "rectangle" or ratios[1] / ratios[0] <= _LIKE_PROPORTIONS


def _extent(shape: str, size: Size) -> list[float]:
    """A piece's shorter and longer measure. A hexagon need not fill its size."""
    left, top, right, bottom = Region(outlines.trim(shape, size)).bounds
    return sorted((right - left, bottom - top))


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
    tokens: tuple[Product, ...] = ()

    def nearest(self, size: Size, shape: str, cards_only: bool) -> Product | None:
        """The shop's product of this shape that is nearest in size; a card, if that is as near.

        If none suits, one of like proportions comes first, so a long card is not offered a square.
        """
        others = () if cards_only else (*self.tokens, *filter(None, [self.disc]))
        products = (product for product in (*self.cards, *others) if product.shape == shape)

        def unlikeness(product: Product) -> tuple[bool, float]:
            is_like = product.suits(size) or product.has_proportions_of(size)
            return not is_like, product.distance(size)

        return min(products, key=unlikeness, default=None)


def find_vendor(name: str) -> Vendor:
    path = named_file("vendor", name, _FOLDER)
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
    tokens = table.table("tokens")
    settings["tokens"] = tuple(_token(key, tokens[key], bleed) for key in tokens)
    settings["disc"] = _product("disc", table["disc"], bleed, "round") if "disc" in table else None
    return Vendor(path.stem, **settings)


def _token(name: str, table: Table, bleed: float) -> Product:
    token = _product(name, table, bleed, table.get("shape", "rectangle"))
    if token.shape == "round" and abs(token.size.width - token.size.height) > 0.1:
        message, hint = f"a round piece cannot be {token.size}", "make its two sides the same"
        raise DeckError([table.at("size").error("bad-value", message, hint)])
    return token


def _product(name: str, table: Table, bleed: float, token_shape: str = "") -> Product:
    try:
        size = parse_size(table["size"], {}) if token_shape else card_size(table["size"])
    except Refusal as refusal:
        raise DeckError([table.at("size").error("bad-value", *refusal.args)]) from None
    assert size
    page = Size(*(side + 2 * bleed for side in size))
    if "pixels" in table:
        page = Size(*(int(side) * INCH / DPI for side in table["pixels"].split("x")))
    if page.width < size.width or page.height < size.height:
        message, hint = "this image is smaller than its card", f"count its pixels at {DPI} dpi"
        raise DeckError([table.at("pixels").error("bad-value", message, hint)])
    return Product(name, size, page, token_shape or "rectangle")
