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
  tokens: Clearing tokens
  example_row_1: Wears a cape, Lives in a castle, Stays up late
  example_row_2: Has a beard, Gives presents, Is a baby
# The reference card. What stands before a step’s colon is its heading.
optional:
  reference_heading: A turn in brief
  reference_lay: "Lay: Everyone plays a card. Sort them into rows by colour."
  reference_turn_up: Add {count} a player from the pile.
  reference_clear: "Clear: You may spend one token to discard cards from one row."
  reference_name: >-
    Name: Someone who fits a whole row, and score it. If you cannot, take a token.
  reference_timer: You have 30 seconds.
  reference_casual: 30 seconds, if asked.
  reference_no_repeats: No name twice.
  reference_draw: "Draw: Everyone back up to {hand} cards. The turn passes left."
  reference_sweep: Rows left are discarded.
  reference_win: "Winning: First to score {target} {target|card|cards}."
  reference_win_lap: "Winning: Once someone has {target}, finish the lap. Most cards wins."
  reference_run_out: If cards run out first, the highest score.
