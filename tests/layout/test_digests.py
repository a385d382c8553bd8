"""The digests by which a changed card is told from an unchanged one."""

from deckkit.core.units import Size
from deckkit.frames import Box, Frame, Shape, inks, outlines
from deckkit.frames.digests import FrameDigests


def test_a_digest_does_not_depend_on_what_the_process_drew_before():
    def digest_after(earlier):
        outlines.rectangle.cache_clear()
        outlines.rectangle(earlier)
        shape = Shape(outlines.rectangle(Box(0.0, 0.0, 9.0, 9.0)), inks.BLACK)
        return FrameDigests().of(Frame(Size(9, 9), [shape]))

    assert digest_after(Box(0, 0, 9, 9)) == digest_after(Box(-0.0, 0.0, 9.0, 9.0))
