format: 1
labels:
  tagline: Know more than the others.
  bring: Nothing but your wits.
