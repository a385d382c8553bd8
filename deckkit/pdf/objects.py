"""Shorthand for reportlab's PDF objects. Its canvas is not used: it cannot draw shaped text."""

from typing import Any

from reportlab.pdfbase import pdfdoc

from deckkit.pdf.compression import compressed


def dictionary(**entries: Any) -> Any:
    """A PDF dictionary, without the entries that are None.

    Strings are written as they stand, so a name is `/Name` and a user's text needs `string`.
    """
    return pdfdoc.PDFDictionary({key: value for key, value in entries.items() if value is not None})


def raw_object(document: Any, template: str, *references: Any) -> Any:
    """An object written directly in PDF syntax, with a reference in place of each %s."""
    return _RawObject(template.encode() % tuple(each.format(document) for each in references))


class _RawObject(pdfdoc.PDFObject):  # type: ignore[misc]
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
    content = compressed(content)
    document.updateSignature(content)
    if entries:
        encoded = pdfdoc.PDFStream(dictionary(Filter="/FlateDecode", **entries), content)
    else:
        head = f"<</Filter /FlateDecode/Length {len(content)}>>\nstream\n".encode()
        encoded = _RawObject(b"%s%s\nendstream" % (head, content))
    return document.Reference(encoded)


def number(value: float) -> str:
    # Adding 0 turns -0.0 into 0.0, so that equal numbers are always written alike.
    return f"{value + 0:.3f}".rstrip("0").rstrip(".")
