"""Strings to lines of glyphs: fonts, shaping, line breaking and fitting."""
