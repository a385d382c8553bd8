# French. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
labels:
  catchphrase: Au vestiaire !
  namesake: Macaron
  tagline: Pensez à ce que tout le monde a en tête.
  bring: >-
    Pour jouer : un crayon par personne et un minuteur de {seconds} s (un téléphone fait l’affaire).
    Pour fabriquer le jeu : des ciseaux ou un cutter, et un bâton de colle. Un dé ordinaire peut
    remplacer le dé en papier.
  chips: Palets
  tokens: Jetons
  die: Dé
  pads: Fiches de réponses
  in: EN JEU
  out: SORTI
  go: HOP
  point: "1"
  clockwise: HOP, sens horaire
  anticlockwise: HOP, sens antihoraire
  any: Couleur au choix
  make_die: Découpez le contour, pliez sur les pointillés et collez les languettes à l’intérieur.
  ordinary_die: Avec un dé ordinaire
  player: Nom
  example_topic: Fruits
  example_name_1: Léa
  example_name_2: Tom
  example_name_3: Zoé
  example_list_1: pomme, poire, mangue
  example_list_2: kiwi, banane, poire
  example_list_3: banane, pomme, prune
optional:
  reference_heading: La manche en bref
  reference_start: "Lancez : Palets côté {in}. Un lancer de dé, une carte."
  reference_list: >-
    Soit une couleur : Écrivez {seconds} {seconds|seconde|secondes}, lisez tour à tour. Seul à l’avoir ?
    Vous sortez.
  reference_go: "Soit {go} : Répondez tout haut, tour à tour. Erreur ou blanc ? Vous sortez."
  reference_pay: "Sorti : Payez un jeton au dernier qui a réussi, en sautant les joueurs sortis."
  reference_elimination: Sans jeton, vous quittez la partie.
  reference_win: "Victoire : Le plus de jetons après {laps} {laps|lancer|lancers} chacun."
