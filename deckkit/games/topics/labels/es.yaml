# Spanish. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
labels:
  catchphrase: ¡Hasta aquí llegaste!
  namesake: Membrillo
  tagline: Piensa en lo que piensan los demás.
  bring: >-
    Para jugar: un lápiz por persona y un temporizador de {seconds} s (sirve el teléfono). Para
    montarlo: tijeras o cúter y pegamento en barra. Un dado normal puede sustituir al de papel.
  chips: Discos
  tokens: Fichas de puntos
  die: Dado
  pads: Hojas de respuestas
  in: SIGO
  out: FUERA
  go: YA
  point: "1"
  clockwise: YA, sentido horario
  anticlockwise: YA, sentido antihorario
  any: Color a elegir
  make_die: Recorta el contorno, dobla por las líneas discontinuas y pega las pestañas por dentro.
  ordinary_die: Con un dado normal
  player: Nombre
  example_topic: Frutas
  example_name_1: Ana
  example_name_2: Leo
  example_name_3: Paz
  example_list_1: manzana, pera, mango
  example_list_2: kiwi, plátano, pera
  example_list_3: plátano, manzana, ciruela
optional:
  reference_heading: La ronda, en breve
  reference_start: "Tira: Discos en {in}. Tira el dado y destapa una carta."
  reference_list: >-
    Si sale un color: Escribe {seconds} {seconds|segundo|segundos} y lee por turnos. Si no coincides, fuera.
  reference_go: "O, si sale {go}: Responde en voz alta, por turnos. Si fallas o te atascas, fuera."
  reference_pay: "Fuera: Paga una ficha al último que acertó, saltando a quien esté fuera."
  reference_elimination: Sin fichas, dejas la partida.
  reference_win: "Gana: Quien tenga más fichas tras {laps} {laps|tirada|tiradas} por cabeza."
