"""Shorthand for reportlab's PDF objects. Its canvas is not used: it cannot draw shaped text."""

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc

Document = pdfdoc.PDFDocument


def dictionary(**entries: Any) -> Any:
    """Strings are written as they stand, so a name is `/Name` and user text needs `string`."""
    return pdfdoc.PDFDictionary({key: value for key, value in entries.items() if value is not None})


def array(items: Any) -> Any:
    return pdfdoc.PDFArrayCompact(items)


def string(text: str) -> str:
    return f"<FEFF{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()


def stream(document: Any, content: bytes, **entries: Any) -> Any:
    return packed_stream(document, zlib.compress(content), "/FlateDecode", **entries)


def packed_stream(document: Any, content: bytes, packing: str, **entries: Any) -> Any:
    packed = pdfdoc.PDFStream(dictionary(Filter=packing, **entries), content)
    document.updateSignature(packed.content)
    return document.Reference(packed)


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")
