"""The quick ways of shaping and setting text give what the general ways do."""

import uharfbuzz as hb
from hypothesis import example, given, settings
from hypothesis import strategies as st

from deckkit.frames import Box
from deckkit.layout.faces.short_texts import ShortTextSetter
from deckkit.layout.faces.typesetter import Typesetter
from deckkit.text import fonts
from deckkit.text.fitting import TextRoom
from deckkit.text.shaping import Typeface

FACE = Typeface(fonts.chain("bold", {}), "en")
WORDS = st.text("AVTWafijl1é'.,-Ǻ(", min_size=1, max_size=9) | st.sampled_from(["fine", "Tea", "&"])


@settings(max_examples=400)
@given(
    st.lists(WORDS, min_size=1, max_size=6).map(" ".join),
    st.floats(20, 200),
    st.floats(8, 60),
    st.sampled_from([0, 0.5, 1]),
    st.sampled_from([0, 0.5, 1]),
)
@example("Tea fine Tea fine Tea", 70, 40, 0.5, 0.5)
@example("Tea Tea Tea", 50, 40, 0, 1)
def test_a_short_text_is_set_as_any_other(text, width, height, align, valign):
    room, box = TextRoom(width, height, 12, 8, valign=valign), Box(3, 5, width, height)
    quick = ShortTextSetter(FACE, room, box, align, "#000000").lines(text)
    setter = Typesetter(FACE, align, None, False, None)
    fitted = setter.fit(setter.cut(None, text), room)
    is_short = bool(fitted) and fitted.size == 12 and len(fitted.lines) <= 2
    if quick:
        assert is_short
        assert quick == setter.drawn(fitted, box, "#000000")
    else:
        assert not (is_short and text.isascii() and text.replace(" ", "").isalnum())


@given(st.text("AVTWafijl1é.,->=\u0301\u0323", min_size=1, max_size=9).map("a".__add__))
def test_a_word_has_the_glyphs_that_harfbuzz_gives(text):
    font, buffer = FACE.fonts[0], hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer)
    expected = [
        (info.codepoint, at.x_advance / font.em, at.x_offset / font.em, at.y_offset / font.em)
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    ]
    glyphs = FACE._run(font, text, False).glyphs
    assert [(glyph.id, glyph.advance, glyph.x, glyph.y) for glyph in glyphs] == expected
    assert "".join(glyph.text for glyph in glyphs) == text
