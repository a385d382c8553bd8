# Spanish. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
labels:
  catchphrase: ¡Tengo a alguien!
  tagline: Nombra a alguien que encaje con toda la fila.
  bring: >-
    Para jugar: un temporizador de 30 s (sirve el teléfono) y una mesa donde quepan varias filas de
    cartas. Para montarlo: tijeras o cúter y un lápiz.
  bring_no_timer: >-
    Para jugar: una mesa donde quepan varias filas de cartas. Para montarlo: tijeras o cúter y un
    lápiz.
  tokens: Fichas de descarte
  example_row_1: Lleva capa, Vive en un castillo, Se acuesta tarde
  example_row_2: Tiene barba, Hace regalos, Es un bebé
