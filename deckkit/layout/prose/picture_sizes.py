"""The size that a rule sheet asks for in braces after a picture, as in `{width=40mm}`."""

import re
from typing import NamedTuple

from deckkit.core.problems import Refusal, nearest, quoted
from deckkit.core.units import MM, parse_length

_EXAMPLE = "write {width=40mm} or {width=50%}; the units are mm, cm, in, pt and %"
# Other braces after a picture are a blank, a plural or prose.
_BRACES = re.compile(
    r" *\{(?![^{}]*(?:\||, *plural))"
    r"(?P<inside>[^{}=:]*[=:][^{}]*| *(?:width|height)\b[^{}]*| *[.#][a-z][^{}]*"
    r"| *[\d.,]+ *(?:%|[a-z]{2}) *)(?P<end>\}|$)",
    re.IGNORECASE,
)
_SETTING = re.compile(r"[ ,;]*([\w-]+) *[=: ] *([\d.,]*\d(?: *(?:%|mm|cm|in|pt)\b)?[^ ,;]*(?: %)?)")
_SHORTEST, _LONGEST = 3 * MM, 1000 * MM


class PictureSize(NamedTuple):
    """The size that is asked for. Each measure is 0 if it is not given."""

    width: float = 0
    share: float = 0
    """The width, as a share of the column's."""
    height: float = 0


def leading_braces(text: str) -> str:
    """The braces that a text starts with, if they are meant for a picture just before it."""
    return match[0] if (match := _BRACES.match(text)) else ""


def read_size(braces: str) -> PictureSize:
    """The size in a pair of braces. Raises Refusal if they do not give one."""
    written = braces.strip()
    if not written.endswith("}"):
        raise Refusal(f"{quoted(written)} has no closing brace", _EXAMPLE)
    text = re.sub(r"^[ :]*(?:style *= *)?|[\"'“”‘’]", "", written[1:-1].lower()).strip(" ,;")
    settings: dict[str, str] = {}
    while text or not settings:
        if not (found := _SETTING.match(text)):
            raise Refusal(f"{quoted(written)} is not a picture's width or height", _EXAMPLE)
        key, text = found[1], text[found.end() :]
        if key not in ("width", "height"):
            meant = nearest(key, ("width", "height"))
            hint = f"did you mean {meant}?" if meant else _EXAMPLE
            raise Refusal(f"a picture has no setting called {quoted(key)}", hint)
        if key in settings:
            raise Refusal(f"{quoted(written)} gives the {key} twice", "remove one")
        settings[key] = found[2].replace(",", ".").replace(" ", "")
    width, height = settings.get("width", ""), settings.get("height", "")
    if width.endswith("%"):
        return PictureSize(0, _share(width), _length(height))
    return PictureSize(_length(width), 0, _length(height))


def _share(text: str) -> float:
    if not re.fullmatch(r"\d{1,3}(?:\.\d+)?%", text) or not 3 <= float(text[:-1]) <= 100:
        hint = "use 3% to 100% of the column; for a wider picture, give a length, such as 150mm"
        raise Refusal(f"a picture's width cannot be {quoted(text)}", hint)
    return float(text[:-1]) / 100


def _length(text: str) -> float:
    if not text:
        return 0
    # Elsewhere a bare number is millimetres, but Markdown's writers mean pixels by it.
    if not text[-1].isalpha() or (length := parse_length(text)) is None:
        hint = "give a height in mm, cm, in or pt" if text.endswith("%") else _EXAMPLE
        raise Refusal(f"{quoted(text)} is not a length on paper", hint)
    if not _SHORTEST - 1e-6 <= length <= _LONGEST:
        raise Refusal(f"a picture cannot be {text} across", "use 3mm to 1000mm")
    return length
