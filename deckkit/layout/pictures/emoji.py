"""An emoji that is named where a picture's file might be."""

from pathlib import Path

from deckkit.core.problems import DeckError, Place
from deckkit.frames import Ink, PictureFile, inks
from deckkit.frames.emoji import PICTURE_SHARE, drawing_of
from deckkit.text.emoji import AS_TEXT, Emoji
from deckkit.text.emoji_drawings import in_colour, in_one_ink
from deckkit.text.shaping import clusters


def emoji_picture(name: str, place: Place, card_id: str, ink: Ink, coloured: bool) -> PictureFile:
    """An emoji as a picture, in `ink` unless `coloured`. Raises DeckError if it is unknown."""
    if len(parts := list(clusters(name))) > 1:
        message = f"a picture can be only one emoji, and {name} is {len(parts)}"
        hint = f"keep one, such as {parts[0]}; any number can go in a card's words"
        raise DeckError([place.error("bad-image", message, hint)])
    if inks.contrast(ink, inks.PAPER) < inks.READABLE:
        ink = inks.BLACK
    # This is asked even in colour, so that whatever validates also prints under --low-ink.
    if not in_one_ink(name, ink):
        hint = "use an emoji, or a picture's whole name, such as fox.png"
        raise DeckError([place.error("bad-image", f"there is no emoji picture of {name}", hint)])
    emoji = Emoji(name, None if coloured and AS_TEXT not in name and in_colour(name) else ink)
    return PictureFile(
        f"{name} {emoji.ink}", "emoji", (1, 1), Path(name), place, card_id, emoji=emoji
    )


def as_svg(emoji: Emoji) -> bytes:
    """The picture, for finding what colour it has under a text."""
    from fontTools.pens.svgPathPen import SVGPathPen

    font, layers, (x, y), side = drawing_of(emoji)
    side /= PICTURE_SHARE
    view = " ".join(str(font.em * ems) for ems in (x - side / 2, -y - side / 2, side, side))
    paths = ""
    for glyph, ink, opacity in layers:
        font.shaper.draw_glyph_with_pen(glyph, pen := SVGPathPen(None))
        paths += f'<path fill="{ink}" opacity="{opacity}" d="{pen.getCommands()}"/>'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">'
    return f'{start}<g transform="scale(1 -1)">{paths}</g></svg>'.encode()
