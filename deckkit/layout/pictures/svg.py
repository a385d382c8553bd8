"""SVG pictures, which resvg draws once they are known to stand alone."""

import re
import struct
from xml.parsers import expat

_DEEPEST, _MOST_ELEMENTS = 64, 200_000
_TRIAL_PIXELS = 1000


class UnusableSvg(Exception):
    """An SVG that cannot be printed. Its arguments are a problem's code, the reason and a hint."""


def is_svg(content: bytes) -> bool:
    return content.removeprefix(b"\xef\xbb\xbf").lstrip()[:1] == b"<"


def kind_and_size(content: bytes) -> tuple[str, tuple[float, float]]:
    """The kind and size of an SVG that passes the checks.

    Raises UnusableSvg if it does not pass, and ValueError or ExpatError if it is damaged.
    """
    depth = count = 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count, tag = depth + 1, count + 1, name.rpartition(":")[2]
        if depth > _DEEPEST or count > _MOST_ELEMENTS:
            reason = f"is over the limit of {_MOST_ELEMENTS:,} elements, or {_DEEPEST} deep"
            raise UnusableSvg("over-limit", reason, "export it as a PNG")
        if tag in ("text", "flowRoot"):
            # Its font would be swapped for another, and any letter that one lacks would be lost.
            hint = "convert its text to outlines (in Inkscape: Path, Object to Path), or use a PNG"
            raise UnusableSvg("bad-image", "has live text, whose font may not be here", hint)
        for key, value in attributes.items():
            if (
                key.endswith("href")
                and tag != "a"
                and not re.match(r"\s*(#|data:image/(png|jpe?g))", value)
            ):
                hint = "embed that in the SVG as a PNG or JPEG, or export the whole as a PNG"
                raise UnusableSvg("outside-folder", f"links to another file, {value[:40]}", hint)

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.Parse(content, True)
    width, height = struct.unpack_from(">II", rendered(content, _TRIAL_PIXELS, _TRIAL_PIXELS), 16)
    return "svg", (width, height)


def rendered(content: bytes, width: int, height: int) -> bytes:
    """An SVG, drawn as a PNG that fits within this size."""
    from resvg_py import svg_to_bytes

    text = content.decode("utf-8-sig", "replace")
    return bytes(svg_to_bytes(text, width=width, height=height, dpi=96, skip_system_fonts=True))
