# German. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
labels:
  tagline: Ein Kartenspiel.
  bring: Eine Schere, oder Bastelmesser und Stahllineal.
