# The fixed words that only this game prints. A deck replaces any of them under its own `labels`.
format: 1
labels:
  catchphrase: I have someone!
  tagline: Name someone who fits the whole row.
  bring: >-
    To play: a 30-second timer (a phone will do), and a table with room for a few rows of cards.
    To make it: scissors or a craft knife, and a pencil.
  bring_no_timer: >-
    To play: a table with room for a few rows of cards. To make it: scissors or a craft knife, and
    a pencil.
  tokens: Clear tokens
  example_row_1: Wears a cape, Lives in a castle, Stays up late
  example_row_2: Has a beard, Gives presents, Is a baby
