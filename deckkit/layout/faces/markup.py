"""The little markup that a theme's box can opt in to: **bold**, *italics* and :icons:."""

import re

from deckkit.layout.context import LayoutContext
from deckkit.layout.pictures.icons import Icons
from deckkit.text.breaking import Span

_TOKEN = re.compile(
    r"\\(?P<plain>[*:\\])|:(?P<icon>[\w-]+):"
    r"|(?P<stars>\*{1,3})(?P<inner>[^\s*](?:.*?[^\s*\\])?\*??)(?P=stars)(?!\*)",
    re.DOTALL,
)
_LIKE_AN_ICON = re.compile(r"(?<![A-Za-z0-9\\]):([^\W\d][\w-]*):")


def spans(context: LayoutContext, text: str, style: str, icons: Icons) -> list[Span]:
    """A text cut into spans of one style or icon.

    Stars that do not pair up, and names that no icon has, are text like any other.
    """
    face, found, done = context.typeface(style), [], 0
    for token in _TOKEN.finditer(text):
        if token["icon"] and token["icon"] not in icons:
            continue
        found.append(Span(text[done : token.start()], face))
        done = token.end()
        if token["stars"]:
            found += spans(context, token["inner"], _emphasised(style, len(token["stars"])), icons)
        else:
            icon = icons[token["icon"]]() if token["icon"] else None
            found.append(Span(token["plain"] or "", face, icon))
    return [*found, Span(text[done:], face)]


def unknown_icons(text: str, icons: Icons) -> list[str]:
    """The names in a text that look like icons but are not. The middle of `12:30:45` is not one."""
    return [name for name in _LIKE_AN_ICON.findall(text) if name not in icons]


def _emphasised(style: str, stars: int) -> str:
    was_bold = style.startswith(("bold", "display"))
    if stars != 2 or "italic" in style:
        return "bold-italic" if was_bold or stars > 1 else "italic"
    return "display" if was_bold else "bold"
