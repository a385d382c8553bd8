"""The outline behind a text, as paths. Were it text too, a search or a copy would find it twice."""

from functools import lru_cache

from deckkit.frames import TextOutline
from deckkit.pdf.objects import number
from deckkit.text.fonts import Font
from deckkit.text.shaping import UnseenRun

UNITS = 1000
_OPERATORS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "qCurveTo": "c", "closePath": "h"}


def stroked_letters(outline: TextOutline, colour: str) -> str:
    """Operators that stroke each letter, after `colour`, which sets the ink."""
    (x, y, size, _, words), _, reach = outline
    unit = size / UNITS
    operators = [
        f"q {colour} {unit:.6f} 0 0 {unit:.6f} {x:.2f} {-y:.2f} cm",
        f"{number(2 * reach / unit)} w [] 0 d 1 j 1 J",
    ]
    # A letter's path is the same wherever it stands, so that the page compresses well.
    pen = 0.0
    for run in (run for word in words for run in word.runs):
        for glyph in run.glyphs:
            if not isinstance(run, UnseenRun) and (path := glyph_path(run.font, glyph.id)):
                place = f"{(pen + glyph.x) * UNITS:.0f} {glyph.y * UNITS:.0f}"
                operators.append(f"q 1 0 0 1 {place} cm {path} S Q")
            pen += glyph.advance
    return "\n".join([*operators, "Q"])


@lru_cache(4096)
def glyph_path(font: Font, glyph: int) -> str:
    """Path operators, in UNITS to the em."""
    tokens, here = [], (0.0, 0.0)
    for step, points in font.steps(glyph):
        if step == "qCurveTo":
            (x, y), end = points
            points = [*(((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (here, end)), end]
        tokens += [str(round(value * UNITS / font.em)) for point in points for value in point]
        tokens.append(_OPERATORS[step])
        here = points[-1] if points else here
    return " ".join(tokens)
