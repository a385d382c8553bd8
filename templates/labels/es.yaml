# Spanish. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
all:
  guide: Empieza aquí
  rules: Cómo se juega
  own_rules_heading: Nuestras propias reglas
  cards: Cartas
  box: Estuche
  glue: pegar
  box_contents: "{count} {count|carta|cartas}{boxes||, en varios estuches}"
  your_own: Inventa la tuya
  back_side: Reversos
  blank_side: Cara en blanco
  page: página {page} de {pages}
  true_size: "{paper} · imprimir al 100 %"
  cm: "{length} cm"
  inch: "{length} pulg."
  version_credit: Versión {version}
  authors_credit: De {authors}
  licence_credit: "Licencia: {licence}"
  translation_credit: Reglas traducidas del inglés por un modelo de IA
  contents: Qué incluye el juego
  contents_part: Elemento
  contents_count: Cantidad
  contents_pages: Páginas
  contents_paper: Imprimir en
  card_stock: Cartulina
  plain_paper: Papel normal
  how_to_print: Cómo imprimir
  print_size: Elige papel {paper} y «Tamaño real» (100 %). Desactiva «Ajustar a la página».
  print_one_side: Imprime a una cara.{shapes|| Puede ser en gris, porque cada color tiene su propia forma.}
  print_long_edge: Imprime a doble cara y elige «Voltear por el borde largo».
  print_short_edge: Imprime a doble cara y elige «Voltear por el borde corto».
  print_by_hand: >-
    Imprime a una cara el archivo de anversos. Luego vuelve a cargar las mismas hojas para el de
    reversos y comprueba que los números de página coinciden.
  turn_long: Dale la vuelta a cada hoja por su borde largo.
  turn_short: Dale la vuelta a cada hoja por su borde corto.
  print_drift: >-
    Prueba con una hoja de cartas y mírala al trasluz. Si los reversos quedan muy desplazados,
    comprueba que las guías de la impresora tocan el papel.
  print_precut: >-
    Prueba una página en papel normal y ponla sobre la hoja precortada. Si no coincide, comprueba
    que las guías de la impresora tocan el papel.
  print_folded: >-
    Usa cartulina fina (de 120 a 160 g) para {count|la página|las páginas} {pages}. Al doblarla queda bien rígida.
  print_stock: >-
    Pon cartulina para {count|la página|las páginas} {pages}, tan gruesa como admita tu impresora (de 160 a 250 g).
    El papel normal es endeble y se transparenta.
  print_ruler: Imprime primero una página y compara su regla con una de verdad. Deben coincidir.
  how_to_cut: Cómo recortar
  cut_cards: >-
    Apoya una regla metálica entre dos marcas opuestas y corta con un cúter, sin llegar al borde del
    papel para no perder las demás marcas. Todas las hojas de cartas coinciden, así que puedes
    cortar varias a la vez.
  cut_crosses: >-
    Corta de cruz a cruz, con cúter y regla metálica o con guillotina. Las cruces te siguen guiando
    cuando ya no hay márgenes.
  cut_lines: Corta por las líneas finas.
  cut_none: No hay marcas, así que ajusta la guillotina al tamaño de las cartas.
  cut_twice: Las piezas vecinas no comparten corte, así que corta a ambos lados de cada hueco.
  cut_fronts: Corta con los anversos hacia arriba. Los reversos no llevan marcas.
  cut_precut: Dobla la hoja con cuidado por cada línea y las cartas se separarán.
  cut_labels: Pega las etiquetas en monedas o fichas.{sides|| Cada disco lleva dos, una por cara.}
  make_box: >-
    Recorta el contorno y dobla por las líneas discontinuas. Pega la pestaña por dentro del borde
    opuesto y cierra las dos tapas.
  cut_folded: >-
    Donde veas una línea discontinua larga, dobla con lo impreso hacia fuera, pega y luego corta.
  cut_rest: ¿No tienes cúter? Une las marcas con un trazo suave de lápiz y usa tijeras.
  how_to_add: Cómo añadirla al juego
  box_expansion: "Una expansión de {base_title}"
  add_to_base: >-
    Estas cartas amplían {base_title}. Imprímelas en la misma cartulina y de la misma forma que el
    juego, para que nadie las distinga por detrás. Después, barájalas con las demás.
  print_sets: >-
    Con este kit salen {count} ejemplares del juego. Cada carta lleva delante, en un círculo
    pequeño, el número de su ejemplar. Ordena las cartas por ese número y reparte lo demás a
    partes iguales.
  what_to_bring: Qué más hace falta
  cut_discs: Córtalos en cuadrado por las marcas, o en redondo con tijeras o troquel.
  fold_over: Dobla por la línea discontinua, con lo impreso hacia fuera, y pega.
  # Only a deck with sets, or with words on its backs, prints these.
  machine_file: Archivo de corte
  machine_size: Tamaño de todo el trazado
  machine_open: >-
    Abre el archivo de corte de la página en Silhouette Studio. Para un DXF, elige antes en las
    preferencias importar al tamaño original (As-is). Selecciona todas las líneas, comprueba su
    tamaño y céntralas juntas en la página.
  machine_marks: >-
    Ajusta la página a {paper} y activa las marcas de registro de tipo 1: longitud {length} mm,
    grosor {thickness} mm y {inset} mm en cada margen.
  machine_cut: >-
    Pon la hoja en el tapete boca arriba, con el cuadrado negro arriba a la izquierda, y corta las
    líneas rojas. Prueba antes con papel normal.
  machine_folds: Configura las líneas azules para marcar el pliegue, o desactívalas.
  machine_glue: Pega cada anverso a un reverso.
  box_pieces: "{count} {count|pieza|piezas}{boxes||, en varios estuches}"
  contents_size: Tamaño
  contents_sheets: Hojas
  print_backs_beside: >-
    {parts}: cada reverso se imprime junto a su anverso, para doblarlo. No hace falta una
    impresora de doble cara.
  cut_sets: >-
    Pon una regla de acero entre dos marcas opuestas y corta con un cúter, sin llegar al borde del
    papel para conservar las demás marcas. Las hojas son distintas, así que corta cada una por sus
    propias marcas.
  cut_apart: >-
    Si una hoja tiene varios títulos, córtala primero de lado a lado por encima de cada uno.
  cut_shapes: >-
    Si una pieza tiene un contorno fino, recórtala por él. El color que queda fuera de la línea
    sobra.
  cut_outlines: Recorta cada pieza por su contorno.
  cut_straight: Corta en línea recta, de marca a marca.
optional:
  reference_title: Carta de ayuda
  reference_advice: Recorta el contorno. Déjala en la mesa, fuera del mazo.
  reference_foot: No es una carta de juego. No la barajes.
  reference_own_rules: "Nuestras reglas: Mandan sobre estas. Mira las instrucciones."
  effort_sheets: Este kit ocupa {count} {count|hoja|hojas}.
  effort_cuts: >-
    Lleva {cuts} cortes rectos: cerca de {minutes} {minutes|minuto|minutos}, sin contar las curvas.
    Es un cálculo a {seconds} segundos por corte, sin probar en papel.
  effort_glue: >-
    Doblar y pegar suma unos {minutes} minutos ({fold} por hoja doblada, {net} por dado o caja):
    {total} minutos en total.
  bring_glue: También necesitas pegamento en barra.
  cut_outline: >-
    Corta recto con tijeras por las líneas tenues y luego, si quieres, redondea las esquinas.
  effort_corners: >-
    Las {corners} esquinas de las cartas suman cerca de {minutes} {minutes|minuto|minutos}, a
    {seconds} segundos cada una.
  evening_offer_heading: ¿Para jugar esta noche?
  evening_offer: |-
    Bastan {count} hojas para una partida entera de hasta {players} personas.
    Añade --evening a deckkit print, o elige «Enough for one evening» en el estudio.
  evening_heading: Kit para una noche
  evening_kit: Alcanza para una partida entera de hasta {players} personas, o el doble por parejas.
  evening_later: >-
    Para imprimir lo demás otro día, elige «The rest» en el estudio, o escribe en la carpeta de
    tus juegos:
  rest_title: El resto
  rest_heading: Complemento del kit para una noche
  rest_kit: >-
    No es un juego entero, sino lo que le faltaba a ese kit. Imprímelo igual y en la misma
    cartulina, para que todo coincida. Luego júntalos.
  rest_rules: Estas reglas sustituyen a las anteriores.
colours:
  red: Rojo
  blue: Azul
  green: Verde
  yellow: Amarillo
  purple: Morado
  pink: Rosa
  orange: Naranja
  black: Negro
  brown: Marrón
  teal: Turquesa
  grey: Gris
  gray: Gris
  lime: Lima
calibration:
  title: Calibración de la impresora
  front: Calibración · anverso
  print: >-
    Imprime a doble cara en papel {paper} normal, a «Tamaño real» (100 %), igual que vayas a
    imprimir las cartas. Luego dale la vuelta a esta hoja.
  margins: >-
    Márgenes. En cada borde de esta cara, busca el número más bajo cuya línea se haya impreso.
    Anótalos en este orden: arriba (T), derecha (R), abajo (B), izquierda (L).
  back: Calibración · reverso
  light: Pon la hoja frente a una lámpara o ventana, con esta cara hacia ti y el texto al derecho.
  drift: >-
    Verás al trasluz el cuadrado del anverso. En la escala X, busca la raya que cae justo sobre su
    lado y anota el número, con su signo y con punto decimal. Haz lo mismo en la escala Y.
  flip: El punto del anverso se ve en uno de los dos aros. Su palabra sustituye a «long» en el comando.
  save: Guarda tus números, con el nombre que quieras en lugar de «{name}».
  name: casa
  again: >-
    Esta cara ya está desplazada {offset}. Si lees 0 y 0, está bien. Si no, súmale lo que leas y
    guarda los nuevos números.
