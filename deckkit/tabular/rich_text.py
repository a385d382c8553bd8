"""An RTF document as plain text."""

import re

MOST_RTF = 8 * 1024 * 1024
"""Bytes, not counting pictures."""
# striprtf keeps list markers, deleted text and links' addresses, but drops a \pntext group.
# It ends a cell with "|", which a text may hold, so a table's parts become control characters.
_RTF_WORDS = {
    **dict.fromkeys(("listtext", "deleted", "fldinst", "v"), r"\pntext "),
    **{"intbl": "\x1d", "row": "\x1e", "cell": "\x1f", "nestcell": " "},
}


def rtf_text(content: bytes) -> str:
    """An RTF file's lines, with tabs between a table's cells. A ValueError says what is wrong."""
    from striprtf.striprtf import remove_pict_groups, rtf_to_text

    source = remove_pict_groups(content.decode("latin-1"))
    # Pictures are most of a file, and striprtf would read their digits one by one.
    source = re.sub(r"(?<![0-9a-fA-F\s])[0-9a-fA-F\s]{2000,}", " ", source)
    if len(source) > MOST_RTF:
        raise ValueError(f"this RTF document is over the limit of {MOST_RTF >> 20} MB of text")
    braces = re.sub(r"\\[\\{}]", "", source)
    damaged = ValueError("this RTF document is damaged or incomplete")
    if braces.count("{") > braces.count("}"):
        raise damaged
    source = re.sub(rf"\\\\|\\({'|'.join(_RTF_WORDS)})\b ?|([\x80-\xff])", _rtf_word, source)
    try:
        # An emoji is written as its two UTF-16 halves.
        text: str = rtf_to_text(source).encode("utf-16", "surrogatepass").decode("utf-16")
    except (LookupError, OverflowError, TypeError, ValueError):
        raise damaged from None
    text = re.sub("\x1d[^\x1e]*", lambda row: re.sub("[\n\t]+", " ", row[0]), text)
    return re.sub("\x1f?\x1e", "\n", text.replace("\x1d", "")).replace("\x1f", "\t")


def _rtf_word(match: re.Match[str]) -> str:
    return rf"\'{ord(match[2]):x}" if match[2] else _RTF_WORDS.get(match[1], match[0])
