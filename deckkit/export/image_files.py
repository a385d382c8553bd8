"""The images of an export: what each shows, what it is called, and which back goes with it."""

import re
from typing import NamedTuple

from deckkit.core import placeholders
from deckkit.export.exported_sets import ExportedSet
from deckkit.frames import Frame, Page
from deckkit.layout.parts import Part
from deckkit.sheets import press_pages
from deckkit.sheets.vendors import Product, Vendor


class ImageFile(NamedTuple):
    page: Page
    name: str
    part: str
    shape: str = "rectangle"
    id: str = ""
    copies: int = 0
    """How many to print. It is 0 for a back, which has no row in quantities.csv."""
    back: str = ""


class ImageFiles:
    """Gathers an export's images. `count` is how many pieces there are, to number in one run."""

    def __init__(self, vendor: Vendor, count: int) -> None:
        self.files: list[ImageFile] = []
        self._vendor = vendor
        self._taken = {"back"}
        self._number, self._digits = 0, max(3, len(str(count)))

    def add_set(self, cards: ExportedSet, product: Product | None) -> None:
        """Add a set's images, for a shop's product or else at trim size."""
        vendor, card_set = self._vendor, cards.card_set
        page, upright = (product.page, product.size) if product else (cards.size, cards.size)

        def image(frame: Frame, name: str, is_back: bool) -> ImageFile:
            side = press_pages.card(frame, page, is_back, upright)
            return ImageFile(side, name, cards.name, card_set.shape)

        # A shop's uploader pairs a token's two sides by name, as it does a card and its own back.
        shared = None if card_set.is_token and product else cards.shared_back
        names: dict[Frame, str] = {}
        backs: dict[str, Frame] = {}
        if shared and shared is not cards.cards[0].front:
            stem = "back" if card_set.is_own else self._unused(cards.part_called("back"))
            values = {"name": stem, "number": 0, "copies": cards.count}
            names[shared] = placeholders.fill(vendor.back, values)
            backs[names[shared]] = shared
        for deck_id, card, front, back in cards.cards:
            # Ids that differ may be alike once they are fit to be file names.
            stem = cards.part_called(f"{deck_id}-{re.sub('[^A-Za-z0-9_-]', '_', card.id)}")
            stem = self._unused(stem, with_back=back not in names)
            for copies in [1] * card.copies if vendor.file_for_each_copy else [card.copies]:
                self._number += 1
                number = f"{self._number:0{self._digits}}"
                values = {"name": stem, "copies": copies, "number": number}
                name = placeholders.fill(vendor.front, values)
                if back is front and not product:
                    back_name = name
                elif not (back_name := names.get(back, "")):
                    back_name = self._own_back(name, placeholders.fill(vendor.back, values))
                    backs[back_name] = back
                    if not product:
                        names[back] = back_name
                file = image(front, name, False)
                self.files.append(file._replace(id=card.id, copies=copies, back=back_name))
        self.files += [image(frame, name, True) for name, frame in backs.items()]

    def add_discs(self, part: Part, product: Product) -> None:
        """Add the game's own chips or tokens."""
        vendor, piece, count = self._vendor, part.pieces[0], len(part.pieces)
        values = {"name": part.name, "copies": count, "number": 0}
        front, back = (placeholders.fill(name, values) for name in (vendor.front, vendor.back))
        if back == front:
            back += "-back"
        front_page = press_pages.centred_page(piece.front, product.page)
        back_page = press_pages.centred_page(piece.back or piece.front, product.page)
        self.files.append(ImageFile(front_page, front, part.name, copies=count, back=back))
        self.files.append(ImageFile(back_page, back, part.name))

    def _own_back(self, front: str, shops_name: str) -> str:
        """What to call one card's back: the shop's name for it, if that sets it apart as a back."""
        if self._vendor.back not in ("{name}", self._vendor.front):
            return shops_name
        # Numbered files are uploaded in order, the fronts and then the backs, so they sort apart.
        return f"back-{front}" if self._vendor.file_for_each_copy else f"{front}-back"

    def _unused(self, stem: str, with_back: bool = False) -> str:
        name = stem
        endings = ("", "-back") if with_back else ("",)
        while any(name.lower() + ending in self._taken for ending in endings):
            name = f"{stem}-{len(self._taken)}" if name == stem else f"{name}_"
        self._taken.update(name.lower() + ending for ending in endings)
        return name
