"""Bytes to text, in the encodings that Notepad, TextEdit and spreadsheets save.

chardet names the encoding, choosing among Unicode's and one Windows code page.
"""

from typing import NamedTuple

from deckkit.core.language import most_specific

# chardet's name for each, and the codec that reads it and writes it back.
_UNICODE = {
    "ascii": "utf-8",
    "utf-8": "utf-8",
    "utf-8-sig": "utf-8",
    "utf-16": "utf-16",
    "utf-16-le": "utf-16-le",
    "utf-16-be": "utf-16-be",
    "utf-32": "utf-32",
    "utf-32-le": "utf-32-le",
    "utf-32-be": "utf-32-be",
}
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
_WESTERN = "cp1252"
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
    import chardet

    # Offered several code pages, chardet misreads short lists: `Schéma` becomes `Schйma`.
    code_page = most_specific(_CODE_PAGES, language, _WESTERN)
    name = chardet.detect(
        content,
        include_encodings=[*_UNICODE, code_page],
        no_match_encoding=code_page,
        # The only letter that is not ASCII may be the file's last.
        max_bytes=len(content) + 1,
        compat_names=False,
        prefer_superset=False,
    )["encoding"]
    if name is None:
        raise Undecodable("is not plain text in any encoding that deckkit knows")
    # chardet calls some code pages by the name of a near relative, such as Big5-HKSCS for cp950.
    return decode_as(content, _UNICODE.get(name, code_page))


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
