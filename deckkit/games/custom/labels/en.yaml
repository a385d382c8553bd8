# The fixed words that only this game prints. A deck replaces any of them under its own `labels`.
format: 1
labels:
  tagline: A card game.
  bring: Scissors, or a craft knife and a steel ruler.
