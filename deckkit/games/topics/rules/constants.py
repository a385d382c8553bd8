"""What both the rules and a deck's checks need. Printing need not load the referee for it."""

FEWEST_PLAYERS = 3
ANY = "any"
"""The face of the die that lets the roller choose the colour."""
