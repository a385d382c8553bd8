"""The limits that more than one reader keeps. docs/limits.md lists them all."""

MOST_CARDS = 100_000
LONGEST_TEXT = 2000
LONGEST_ANSWER = 200
MOST_ANSWERS = 1000
"""To one text of a card, or in a cast."""
MOST_SPELLINGS = 20
DEEPEST = 32
DEEPEST_EXTENDS = 16
MOST_PIXELS = 100_000_000
MOST_TYPED_BYTES = 32 * 1024 * 1024
"""Of a deck, theme or spreadsheet."""
MOST_BYTES = 128 * 1024 * 1024
"""Of a picture, font, export or log."""
