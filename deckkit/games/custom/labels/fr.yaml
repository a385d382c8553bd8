# French. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
labels:
  tagline: Un jeu de cartes.
  bring: Des ciseaux, ou un cutter et une règle en métal.
