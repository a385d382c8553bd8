"""A CFF or variable font's glyphs, redrawn as the plain TrueType that every PDF reader takes."""

import io
from collections.abc import Sequence

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from deckkit.text.fonts import Font


def redrawn(font: Font, glyphs: Sequence[int]) -> bytes:
    """A font that has just these glyphs, in this order."""
    outlines = {}
    for glyph in glyphs:
        pen = TTGlyphPen()
        # PostScript outlines wind the other way.
        font.shaper.draw_glyph_with_pen(
            glyph, Cu2QuPen(pen, font.em / 2000, "glyf" not in font.tables)
        )
        outlines[f"g{glyph}" if glyph else ".notdef"] = pen.glyph()
    builder = FontBuilder(font.em)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    advances = (max(0, font.shaper.get_glyph_h_advance(glyph)) for glyph in glyphs)
    bearings = (getattr(outline, "xMin", 0) for outline in outlines.values())
    builder.setupHorizontalMetrics(
        dict(zip(outlines, zip(advances, bearings, strict=True), strict=True))
    )
    builder.setupHorizontalHeader(ascent=font.em, descent=-font.em // 4)
    builder.setupNameTable({"familyName": font.name, "styleName": "Regular"})
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return file.getvalue()
