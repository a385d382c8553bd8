# French. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
labels:
  catchphrase: J’ai quelqu’un !
  tagline: Trouvez quelqu’un qui colle à toute la rangée.
  bring: >-
    Pour jouer : un minuteur de 30 s (un téléphone fait l’affaire) et une table où tiennent quelques
    rangées de cartes. Pour fabriquer le jeu : des ciseaux ou un cutter, et un crayon.
  bring_no_timer: >-
    Pour jouer : une table où tiennent quelques rangées de cartes. Pour fabriquer le jeu : des
    ciseaux ou un cutter, et un crayon.
  tokens: Jetons gomme
  example_row_1: Porte une cape, Vit dans un château, Se couche tard
  example_row_2: A une barbe, Offre des cadeaux, Est un bébé
optional:
  reference_heading: Le tour en bref
  reference_lay: "Posez : Chacun joue une carte. Triez-les en rangées par couleur."
  reference_turn_up: Ajoutez-en {count} par joueur de la pioche.
  reference_clear: "Gommez : Pour un jeton, vous pouvez défausser dans une rangée."
  reference_name: "Nommez : Quelqu’un colle à toute une rangée ? Prenez-la. Sinon, un jeton."
  reference_timer: Vous avez 30 secondes.
  reference_casual: 30 secondes, sur demande.
  reference_no_repeats: Jamais deux fois le même nom.
  reference_draw: "Piochez : Chacun revient à {hand} cartes. Le tour passe à gauche."
  reference_sweep: Les rangées sont défaussées.
  reference_win: "Victoire : Le premier à {target} {target|carte|cartes}."
  reference_win_lap: >-
    Victoire : Dès qu’un joueur en a {target}, finissez le tour de table. Le meilleur gagne.
  reference_run_out: Plus de cartes ? Le meilleur score.
