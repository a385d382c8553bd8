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
optional:
  reference_heading: El turno, en breve
  reference_lay: "Juega: Todos ponen una carta. Se ordenan en filas por colores."
  reference_turn_up: Añade del mazo {count} por persona.
  reference_clear: "Descarta: Puedes gastar una ficha para quitar cartas de una fila."
  reference_name: "Nombra: Si alguien encaja con toda una fila, es tuya. Si no, toma una ficha."
  reference_timer: Tienes 30 segundos.
  reference_casual: 30 segundos, si lo piden.
  reference_no_repeats: Sin repetir nombres.
  reference_draw: "Roba: Todos, hasta tener {hand} cartas. El turno pasa a la izquierda."
  reference_sweep: Las filas sobrantes se descartan.
  reference_win: "Gana: Quien llegue antes a {target} {target|carta|cartas}."
  reference_win_lap: "Gana: Quien tenga más al acabar la vuelta en que alguien llega a {target}."
  reference_run_out: Si se acaban, quien tenga más.
