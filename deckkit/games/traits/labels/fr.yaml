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
