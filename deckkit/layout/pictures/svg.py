"""SVG pictures, which resvg draws once they are known to stand alone."""

import re
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from xml.parsers import expat

from deckkit.core.limits import MOST_PIXELS
from deckkit.frames import PictureFile

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_DEEPEST, _MOST_ELEMENTS = 64, 200_000
_MOST_STYLE_RULES = 50_000
_TRIAL_PIXELS = 1000
_UNDRAWN = {"foreignObject", "meshgradient", "meshGradient", "hatch", "solidcolor", "solidColor"}
# In CSS's `font`, the families follow the size and any line height.
_FAMILIES_IN_FONT = re.compile(r"\d(?:p[xtc]|r?em|[cm]m|in|%)(?:\s*/\s*\S+)?\s+(.+)")

Styles = dict["Element", dict[str, str]]


class SvgText(NamedTuple):
    """Some of an SVG's text, and the CSS list of font families that it asks for."""

    families: str
    text: str


class UnusableSvg(Exception):
    """An SVG that cannot be printed. Its arguments are a problem's code, the reason and a hint."""


def is_svg(content: bytes) -> bool:
    return content.removeprefix(b"\xef\xbb\xbf").lstrip()[:1] == b"<"


def size_and_texts(content: bytes) -> tuple[tuple[float, float], tuple[SvgText, ...]]:
    """The size and the texts of an SVG that passes the checks.

    Raises UnusableSvg if it does not pass, and ValueError or ExpatError if it is damaged.
    """
    if content.count(b"{") > _MOST_STYLE_RULES:
        reason = f"is over the limit of {_MOST_STYLE_RULES:,} style rules"
        raise UnusableSvg("over-limit", reason, "export it as a PNG")
    depth = count = 0
    embedded: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count, tag = depth + 1, count + 1, name.rpartition(":")[2]
        if depth > _DEEPEST or count > _MOST_ELEMENTS:
            reason = f"is over the limit of {_MOST_ELEMENTS:,} elements, or {_DEEPEST} deep"
            raise UnusableSvg("over-limit", reason, "export it as a PNG")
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
    root, styles = _plain_tree(content)
    texts = (SvgText(families, text) for _, families, text in _texts(root, styles))
    different = tuple(dict.fromkeys(texts))
    size = struct.unpack_from(">II", _drawn(root, _TRIAL_PIXELS, _TRIAL_PIXELS, ()), 16)
    return size, different


def rendered(content: bytes, width: int, height: int, file: PictureFile) -> bytes:
    """An SVG, drawn with the ink and fonts of `file` as a PNG that fits within this size."""
    root, styles = _plain_tree(content)
    if file.ink and root.get("color", "inherit") == "inherit":
        root.set("color", file.ink)
    chosen = dict(file.families)
    for element, families, _ in _texts(root, styles):
        style = element.get("style", "")
        element.set("style", f'{style};font-family:"{chosen[families]}"'.lstrip(";"))
    return _drawn(root, width, height, file.fonts)


def _drawn(root: "Element", width: int, height: int, fonts: Sequence[Path]) -> bytes:
    from xml.etree import ElementTree

    from resvg_py import svg_to_bytes

    text, files = ElementTree.tostring(root, "unicode"), list(map(str, fonts))
    return bytes(
        svg_to_bytes(
            text, width=width, height=height, dpi=96, skip_system_fonts=True, font_files=files
        )
    )


def _texts(
    element: "Element", styles: Styles, families: str = "", in_text: bool = False
) -> Iterator[tuple["Element", str, str]]:
    """Each element that shows words, with the font families that it asks for and those words."""
    tag, style = element.tag.rpartition("}")[2], element.attrib | styles[element]
    if style.get("display") == "none" or tag in ("title", "desc", "metadata", "foreignObject"):
        return
    if shorthand := _FAMILIES_IN_FONT.search(style.get("font", "")):
        families = shorthand[1]
    if style.get("font-family", "inherit") != "inherit":
        families = style["font-family"]
    if tag == "flowRoot" and "".join(element.itertext()).strip():
        raise _undrawn("flowed text (<flowRoot>)")
    in_text = in_text or tag == "text"
    words = "".join([element.text or "", *(child.tail or "" for child in element)])
    if in_text and words.strip():
        yield element, families, " ".join(words.split())
    for child in element:
        yield from _texts(child, styles, families, in_text)


def _plain_tree(content: bytes) -> tuple["Element", Styles]:
    """An SVG's elements, in forms that resvg draws rightly, and the style of each."""
    from xml.etree import ElementTree

    from deckkit.layout.pictures.svg_styles import Undrawn, restyle

    root = ElementTree.fromstring(content)
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        # Illustrator keeps its own data behind a required extension, which no viewer draws.
        if tag in _UNDRAWN and "requiredExtensions" not in element.attrib:
            raise _undrawn(f"<{tag}>")
    try:
        return root, restyle(root)
    except Undrawn as fault:
        raise _undrawn(fault.args[0]) from None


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
