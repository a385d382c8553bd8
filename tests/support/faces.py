"""One card with a face of its own, printed and read back in millimetres from its top left."""

from functools import cached_property

import deckkit
from support.pdfs import Pdf
from support.themes import themed

OTTER = {"name": "Otter"}
NAME = '{top: 76, height: 8, text: "{name}", fill: paper}'
DPI = 254


def one_card(*boxes, card=OTTER, header="", **faces):
    return themed([card], f"[{', '.join(card)}]", boxes, header, **faces)


class PrintedCard:
    def __init__(self, path, **options):
        self.pdf = Pdf(deckkit.print_deck(path, only="cards", **options).files[0])
        self.page = self.pdf.pages[0]
        (self.left, *_), (self.top, *_) = self.page.cuts

    @cached_property
    def _picture(self):
        """The page from its top left to a little past the card."""
        xs, ys = self.page.cuts
        return self.page.patch(0, 0, xs[1] + 5, ys[1] + 5, DPI)

    def find(self, words):
        found = self.page.find(words)
        return found._replace(
            left=found.left - self.left,
            right=found.right - self.left,
            top=found.top - self.top,
            bottom=found.bottom - self.top,
        )

    def at(self, x, y):
        return self._picture.getpixel((int(10 * (self.left + x)), int(10 * (self.top + y))))

    def patch(self, left, top, right, bottom):
        edges = (self.left + left, self.top + top, self.left + right, self.top + bottom)
        return self._picture.crop([round(10 * edge) for edge in edges])
