"""Shorthand for reportlab's PDF objects. Its canvas is not used: it cannot draw shaped text."""

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc

# Past this, a page takes half as long again and is hardly smaller.
_PACKING = 3
Document = pdfdoc.PDFDocument


def dictionary(**entries: Any) -> Any:
    """Strings are written as they stand, so a name is `/Name` and user text needs `string`."""
    return pdfdoc.PDFDictionary({key: value for key, value in entries.items() if value is not None})


def written(document: Any, template: str, *references: Any) -> Any:
    """An object in the PDF's own words, with a reference in place of each %s."""
    return _Written(template.encode() % tuple(each.format(document) for each in references))


class _Written(pdfdoc.PDFObject):  # type: ignore[misc]
    def __init__(self, content: bytes) -> None:
        self.content = content

    def format(self, document: Any) -> bytes:
        return self.content


def array(items: Any) -> Any:
    return pdfdoc.PDFArrayCompact(items)


def string(text: str) -> str:
    return f"<FEFF{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()


def stream(document: Any, content: bytes, **entries: Any) -> Any:
    return packed_stream(document, zlib.compress(content, _PACKING), "/FlateDecode", **entries)


def packed_stream(document: Any, content: bytes, packing: str, **entries: Any) -> Any:
    document.updateSignature(content)
    if entries:
        packed = pdfdoc.PDFStream(dictionary(Filter=packing, **entries), content)
    else:
        head = f"<</Filter {packing}/Length {len(content)}>>\nstream\n".encode()
        packed = _Written(b"%s%s\nendstream" % (head, content))
    return document.Reference(packed)


def number(value: float) -> str:
    # Adding 0 turns -0.0 into 0.0, so that equal numbers are always written alike.
    return f"{value + 0:.3f}".rstrip("0").rstrip(".")
