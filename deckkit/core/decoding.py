"""Bytes to text, in the encodings that Notepad, TextEdit and spreadsheets save.

charset-normalizer names the encoding, choosing among Unicode's and one Windows code page.
"""

import re
from math import inf
from typing import NamedTuple

from deckkit.core.language import most_specific

_UNICODE = ("utf_8", "utf_16", "utf_32")
_UNMARKED = ("utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
# What Windows saves as "ANSI", by the language of the text.
_LANGUAGES = {
    "cp1250": "pl cs sk hu sl hr ro sq bs",
    "cp1251": "ru uk be bg sr mk",
    "cp1253": "el",
    "cp1254": "tr az",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "lt lv et",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh-tw zh-hk zh-hant",
    "gb18030": "zh",
}
_CODE_PAGES = {tag: page for page, tags in _LANGUAGES.items() for tag in tags.split()}
WESTERN = "cp1252"
HALF_CHARACTER = re.compile("[\ud800-\udfff]")
"""A lone surrogate, which JSON and Python can hold but no encoding can save."""
_MARK = "\ufeff"


class Decoded(NamedTuple):
    """A file's text, with the encoding and byte order mark that it was saved with."""

    text: str
    encoding: str
    mark: bytes = b""

    def encoded(self, text: str) -> bytes:
        """The bytes of `text` in this file's encoding, after its byte order mark."""
        return self.mark + text.encode(self.encoding)


class Undecodable(ValueError):
    """Bytes that cannot be read. `text` is the nearest reading, and goes wrong at index `at`."""

    def __init__(self, reason: str, text: str = "", at: int = 0) -> None:
        super().__init__(reason)
        self.reason, self.text, self.at = reason, text, at


def decode(content: bytes, language: str = "") -> Decoded:
    """The text of a file that is in Unicode, or in the Windows code page of `language`."""
    from charset_normalizer import from_bytes

    # Offered several code pages, a detector misreads short lists: `Schéma` becomes `Schйma`.
    code_page = most_specific(_CODE_PAGES, language, WESTERN)
    # Almost any bytes are valid UTF-16, so without its mark it is offered only if there are NULs.
    is_wide = b"\0" in content
    match = from_bytes(
        content,
        cp_isolation=[*_UNICODE, *(_UNMARKED if is_wide else ()), code_page],
        # A card may say "encoding: latin-1" without declaring anything.
        preemptive_behaviour=False,
        # Samples are scored as prose, which would put a code page above UTF-8 full of symbols.
        threshold=inf,
        steps=1,
        chunk_size=512 if is_wide else 0,
    ).best()
    if match is None:
        raise Undecodable("is not plain text in any encoding that deckkit knows")
    return decode_as(content, match.encoding.replace("_", "-"))


def decode_as(content: bytes, encoding: str) -> Decoded:
    """The text of a file whose encoding is known."""
    if encoding in ("utf-16", "utf-32"):
        # These two codecs would write the file back in this computer's byte order, not its own.
        encoding += "-le" if content.startswith(b"\xff") else "-be"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        nearest = content.decode(encoding, "replace").removeprefix(_MARK)
        before = content[: error.start].decode(encoding, "replace").removeprefix(_MARK)
        raise Undecodable("is damaged or in an unknown encoding", nearest, len(before)) from None
    if text.startswith(_MARK):
        return Decoded(text.removeprefix(_MARK), encoding, _MARK.encode(encoding))
    return Decoded(text, encoding)
