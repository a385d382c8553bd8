# Spanish. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
labels:
  tagline: Un juego de cartas.
  bring: Tijeras, o un cúter y una regla metálica.
