"""Bytes to text, in the encodings that Notepad, TextEdit and spreadsheets save.

A guess that could print a wrong letter is refused instead.
"""

import codecs
import re
from typing import NamedTuple

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# What Windows saves as "ANSI", by the language of the text.
_CODE_PAGES = {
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
_WESTERN = "cp1252"
_UTF8_LETTER = re.compile(rb"[\xc2-\xd7][\x80-\xbf]|\xe2[\x80-\xbf]{2}|\xf0\x9f[\x80-\xbf]{2}")
# What other code pages, Mac Roman among them, look like when they are read as Windows-1252.
_NOT_WESTERN = re.compile(
    r"[À-ÖØ-öø-ÿ]{4}|[a-z][ŽŠŒŸ]|[^\W\d_][¯¹¼½¾±¶£¥¦¨¸˜ˆ‡†‰ƒ¤¿¡³][^\W\d_]|[^\W\d_][¯¹¦¨¸˜ˆ‰ƒ¤¿]"
    r"|[¯¦¨¸˜ˆ‰ƒ¤][^\W\d_]|[a-z][Õ][a-z]|\b[À-ÖØ-öø-ÿ]{3}\b"
)


class Decoded(NamedTuple):
    text: str
    encoding: str
    mark: bytes = b""

    def encoded(self, text: str) -> bytes:
        """`text`, saved as this was."""
        return self.mark + text.encode(self.encoding)


class Undecodable(ValueError):
    """`text` is the best reading that there is, and the trouble starts at index `at` of it."""

    def __init__(self, reason: str, text: str, at: int) -> None:
        super().__init__(reason)
        self.reason, self.text, self.at = reason, text, at


def decode(content: bytes, language: str = "") -> Decoded:
    """`language` is a BCP 47 tag, and says which code page a file that is not Unicode is in."""
    mark, encoding = next((pair for pair in _MARKS if content.startswith(pair[0])), (b"", ""))
    content = content[len(mark) :]
    encoding = encoding or _bare_utf16(content) or "utf-8"
    try:
        return Decoded(content.decode(encoding), encoding, mark)
    except UnicodeDecodeError as error:
        start = error.start
    code_page = _code_page(language)
    if mark or encoding != "utf-8" or (code_page == _WESTERN and _UTF8_LETTER.search(content)):
        name = encoding[:6].upper()
        raise _undecodable(f"is {name} text, but not all through", content, encoding, start)
    try:
        text = content.decode(code_page)
    except UnicodeDecodeError as error:
        raise _undecodable("is in an unknown encoding", content, code_page, error.start) from None
    if code_page == _WESTERN and (odd := _NOT_WESTERN.search(text)):
        raise Undecodable("is in an encoding other than UTF-8 or Windows-1252", text, odd.start())
    return Decoded(text, code_page)


def _bare_utf16(content: bytes) -> str:
    """With no byte order mark, it shows in the zero that goes with each Latin letter."""
    even, odd = (content[start:400:2].count(0) for start in (0, 1))
    if max(even, odd) * 6 < min(len(content), 400) or min(even, odd) * 4 >= max(even, odd):
        return ""
    return "utf-16-le" if odd > even else "utf-16-be"


def _code_page(language: str) -> str:
    parts = language.lower().replace("_", "-").split("-")
    tags = ("-".join(parts[:2]), parts[0])
    pages = (page for tag in tags for page, own in _CODE_PAGES.items() if tag in own.split())
    return next(pages, _WESTERN)


def _undecodable(reason: str, content: bytes, encoding: str, start: int) -> Undecodable:
    before = content[:start].decode(encoding, "replace")
    return Undecodable(reason, content.decode(encoding, "replace"), len(before))
