"""Small changes to a valid input. Random bytes seldom get past a parser, so most are to a part."""

import re

_PARTS = [
    re.compile(pattern)
    for pattern in (
        rb"[\w.#%-]+|[\x80-\xff]+",  # a word
        rb"(?<=: )[^,\n\]}]+|(?<=,)[^,\n]*",  # a value, or a cell
        rb"(?<![\w.])-?[0-9][0-9.]*",  # a number
        rb'"[^"\n]*"(?=[,:\]}])',  # a text of JSON's, with its quotes
        rb'(?<==")[^"]*|(?<=>)[^<]+',  # an attribute or text of XML's
        rb"\[[^\[\]]*\]|\{[^{}]*\}|<([\w:]+)[^<>]*(?:/>|>.*?</\1>)",  # brackets, or an element
        rb".*\n",
        rb"[^\w\s]| +|\n",
    )
]
_VALUES = '0 -1 1 2 0.0001 1.5 999 1e9 1e999 99999999999999999999 nan null true "" [] {} [[]] "a"'
_AWKWARD = [
    *_VALUES.split() * 2,
    *['["a"]', '{"a": "b"}', "[1, null]", '"\\ud800"', '"\\u0000"', '" "', "a" * 300, "9" * 5000],
    *["%", "{id}", "../", "*x", "&x ", "<<", "|", "? ", "- ", ": ", " #", ",", "'", '"', "\\", "+"],
    *["\n", "\r", "\t", " ", "\0", "\x0c", "\x85", "\xa0", "\xad", "\u0301", "\u200d", "\u2028"],
    *[
        "\u202e",
        "\ufe0f",
        "\ufeff",
        "²",
        "٣",
        "ß",
        "İ",
        "א",
        "字",
        "😀",
        "🏽",
        "🇫",
        "⃣",
        "\U000e0067",
    ],
]


def spoilt(content, random):
    if random.random() < (0.9 if b"\0\0" in content else 0.08):
        at = random.randint(0, len(content))
        new = random.choice([random.randbytes(1), random.randbytes(2), b"\0", b"\xff", b"\xff\x7f"])
        return content[:at] + new + content[at + len(new) :]
    parts = random.sample(_PARTS, 3)
    found = ([match.span() for match in part.finditer(content)] for part in parts)
    spans = next(filter(None, found), [(0, 0)])
    start, end = random.choice(spans)
    own, other = content[start:end], content[slice(*random.choice(spans))]
    awkward = random.choice(_AWKWARD).encode()
    new = random.choice([awkward, awkward, other, other, own + awkward, own + other, own * 2, b""])
    return content[:start] + new + content[end:]
