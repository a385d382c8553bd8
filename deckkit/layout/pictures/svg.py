"""SVG pictures, which resvg draws once they are known to stand alone."""

import re
import struct
from typing import TYPE_CHECKING
from xml.parsers import expat

from deckkit.core.limits import MOST_PIXELS

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_DEEPEST, _MOST_ELEMENTS = 64, 200_000
_TRIAL_PIXELS = 1000
_UNDRAWN = {"foreignObject", "meshgradient", "meshGradient", "hatch", "solidcolor", "solidColor"}


class UnusableSvg(Exception):
    """An SVG that cannot be printed. Its arguments are a problem's code, the reason and a hint."""


def is_svg(content: bytes) -> bool:
    return content.removeprefix(b"\xef\xbb\xbf").lstrip()[:1] == b"<"


def kind_and_size(content: bytes) -> tuple[str, tuple[float, float]]:
    """The kind and size of an SVG that passes the checks.

    Raises UnusableSvg if it does not pass, and ValueError or ExpatError if it is damaged.
    """
    depth = count = 0
    embedded: list[str] = []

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
            if key.endswith("href") and value.lstrip().startswith("data:image/"):
                embedded.append(value)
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

    def instruction(target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise _undrawn("a style sheet in another file")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.ProcessingInstructionHandler = instruction
    parser.Parse(content, True)
    for address in embedded:
        _check_embedded(address)
    width, height = struct.unpack_from(">II", rendered(content, _TRIAL_PIXELS, _TRIAL_PIXELS), 16)
    return "svg", (width, height)


def rendered(content: bytes, width: int, height: int) -> bytes:
    """An SVG, drawn as a PNG that fits within this size."""
    from xml.etree import ElementTree

    from resvg_py import svg_to_bytes

    text = ElementTree.tostring(_plain_tree(content), "unicode")
    return bytes(svg_to_bytes(text, width=width, height=height, dpi=96, skip_system_fonts=True))


def _plain_tree(content: bytes) -> "Element":
    """An SVG's elements, in forms that resvg draws rightly."""
    from xml.etree import ElementTree

    from deckkit.layout.pictures.svg_styles import Undrawn, restyle

    root = ElementTree.fromstring(content)
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        # Illustrator keeps its own data behind a required extension, which no viewer draws.
        if tag in _UNDRAWN and "requiredExtensions" not in element.attrib:
            raise _undrawn(f"<{tag}>")
    try:
        restyle(root)
    except Undrawn as fault:
        raise _undrawn(fault.args[0]) from None
    return root


def _undrawn(what: str) -> UnusableSvg:
    reason = f"has {what[:60]}, which cannot be drawn"
    return UnusableSvg("bad-image", reason, "take that out, or export the whole as a PNG")


def _check_embedded(address: str) -> None:
    """Decode a picture that is inside an SVG. resvg would leave a damaged one out."""
    from base64 import b64decode
    from urllib.parse import unquote_to_bytes

    from PIL import Image

    from deckkit.layout.pictures.bitmaps import open_bitmap

    heading, _, data = address.partition(",")
    content = unquote_to_bytes(data)
    picture = open_bitmap(b64decode(content + b"==") if "base64" in heading else content)
    if picture.width * picture.height > MOST_PIXELS:
        raise Image.DecompressionBombError
    if picture.format != ("PNG" if "/png" in heading else "JPEG"):
        raise _undrawn("an embedded picture of another kind than it says")
    picture.load()
