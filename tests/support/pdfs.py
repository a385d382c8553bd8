"""Reading a PDF back with PDFium and pypdf, which share no code with what wrote it."""

import io
import math
import re
import shutil
import subprocess
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageFilter, ImageStat
from pypdfium2 import raw

MM = 72 / 25.4


class Found(NamedTuple):
    """A text's bounds in mm from the page's top left, its size in points and its angle."""

    left: float
    top: float
    right: float
    bottom: float
    size: float
    angle: int

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


def squeezed(text):
    return "".join(text.split())


def eroded(mask, reach):
    """What of a black and white picture has only white this near. MinFilter is far slower."""
    return mask.filter(ImageFilter.BoxBlur(reach)).point(lambda level: 255 * (level == 255))


class Page:
    """One page. Only what a test asks for is read, measured or drawn."""

    def __init__(self, pdf, index):
        self.pdf, self.index = pdf, index
        self.width, self.height = (side / MM for side in pdf.document.get_page_size(index))

    @cached_property
    def page(self):
        return self.pdf.document[self.index]

    @cached_property
    def _text_page(self):
        return self.page.get_textpage()

    @cached_property
    def _characters(self):
        """Its text, in UTF-16 code units."""
        handle, count = self._text_page.raw, self._text_page.count_chars()
        codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(count))
        # PDFium reports a hyphen at the end of a line as U+0002.
        return "".join(map(chr, codes)).replace("\x02", "-")

    @cached_property
    def _visible(self):
        """The index of each character that is not a space."""
        return [index for index, character in enumerate(self._characters) if character.strip()]

    def _size_and_angle(self, index):
        handle, matrix = self._text_page.raw, raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(handle, index, matrix)
        size = raw.FPDFText_GetFontSize(handle, index) * math.hypot(matrix.a, matrix.b)
        return size, round(math.degrees(math.atan2(-matrix.b, matrix.a))) % 360

    def _letter(self, index):
        left, bottom, right, top = (value / MM for value in self._text_page.get_charbox(index))
        size, angle = self._size_and_angle(index)
        return Found(left, self.height - top, right, self.height - bottom, size, angle)

    def _matches(self, words):
        """The bounds of each letter, for each place where these words stand."""
        for match in re.finditer(re.escape(squeezed(words)), squeezed(self._characters)):
            yield list(map(self._letter, self._visible[match.start() : match.end()]))

    @cached_property
    def text(self):
        return " ".join(self._characters.encode("utf-16", "surrogatepass").decode("utf-16").split())

    @cached_property
    def sized_letters(self):
        """Each different letter and size, as a pair."""
        return {(self._characters[at], self._size_and_angle(at)[0]) for at in self._visible}

    @property
    def sizes(self):
        return {round(size, 2) for _, size in self.sized_letters}

    def find_all(self, words):
        found = []
        for letters in self._matches(words):
            left, top, right, bottom, size, angle = zip(*letters, strict=True)
            found.append(Found(min(left), min(top), max(right), max(bottom), min(size), angle[0]))
        return found

    def letters(self, words):
        """The bounds of each letter, where these words first stand."""
        return next(self._matches(words))

    def find(self, words):
        (found,) = self.find_all(words)
        return found

    def picture(self, dpi=100):
        return self._drawn(0, 0, *self._pixels(dpi), dpi)

    def patch(self, left, top, right, bottom, dpi=200):
        return self._drawn(*(round(n * dpi / 25.4) for n in (left, top, right, bottom)), dpi)

    def _pixels(self, dpi):
        return [math.ceil(side * (dpi / 72)) for side in self.page.get_size()]

    def _drawn(self, left, top, right, bottom, dpi):
        """These pixels of the whole page's picture."""
        size = (right - left, bottom - top)
        if not all(size):
            return Image.new("RGB", size)
        bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        raw.FPDF_RenderPageBitmap(bitmap, self.page, -left, -top, *self._pixels(dpi), 0, 0)
        return bitmap.to_pil()

    @property
    def coverage(self):
        return 1 - sum(ImageStat.Stat(self.picture(150)).mean) / 765

    @property
    def margin(self):
        """How near the ink comes to an edge, in mm, up to 12."""
        width, height = self._pixels(254)

        def ink(*edges):
            grey = self._drawn(*edges, 254).convert("L")
            return grey.point(lambda level: 255 * (level < 231)).getbbox() or (120, 120, 0, 0)

        left, top = ink(0, 0, 120, height)[0], ink(0, 0, width, 120)[1]
        right, bottom = (
            ink(width - 120, 0, width, height)[2],
            ink(0, height - 120, width, height)[3],
        )
        return min(left, top, 120 - right, 120 - bottom) / 10

    @cached_property
    def lines(self):
        """The straight lines that the page itself strokes: (width, dashed, x0, y0, x1, y1)."""
        found, width, dashed, depth, start = [], 0, False, 0, None
        for numbers, operator in self.pdf.reader.pages[self.index].get_contents().operations:
            depth += {b"q": 1, b"Q": -1}.get(operator, 0)
            if operator == b"w":
                width = float(numbers[0])
            elif operator == b"d":
                dashed = bool(numbers[0])
            elif operator in (b"m", b"l") and not depth:
                point = (float(numbers[0]) / MM, -float(numbers[1]) / MM)
                found += [(width, dashed, *start, *point)] if operator == b"l" else []
                start = point
        return found

    @property
    def marks(self):
        return [line[2:] for line in self.lines if line[0] <= 0.25 and not line[1]]

    @property
    def cuts(self):
        """Where the crop marks say to cut: the x of each upright cut, and the y of each other."""
        xs = {round(x0, 2) for x0, _, x1, _ in self.marks if x0 == x1}
        ys = {round(y0, 2) for _, y0, _, y1 in self.marks if y0 == y1}
        return sorted(xs), sorted(ys)

    @property
    def folds(self):
        return [line[2:] for line in self.lines if line[1]]


class Pdf:
    def __init__(self, path):
        self.path = Path(path)
        self.bytes = self.path.read_bytes()
        self.document = pypdfium2.PdfDocument(self.bytes)
        self.reader = pypdf.PdfReader(io.BytesIO(self.bytes), strict=True)
        self.pages = [Page(self, index) for index in range(len(self.document))]

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    def count(self, words):
        return squeezed(self.text).count(squeezed(words))

    @property
    def bookmarks(self):
        """Each bookmark's page, counted from 1."""
        number = self.reader.get_destination_page_number
        return {entry.title: number(entry) + 1 for entry in self.reader.outline}

    def poppler_text(self):
        return tool("pdftotext", "-raw", "-enc", "UTF-8", self.path, "-")


def tool(name, *arguments):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    done = subprocess.run([name, *map(str, arguments)], capture_output=True, encoding="utf-8")
    assert done.returncode == 0 and not done.stderr, done.stdout + done.stderr
    return done.stdout
