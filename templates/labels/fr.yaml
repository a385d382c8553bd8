# French. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
all:
  guide: Pour commencer
  rules: Règles du jeu
  own_rules_heading: Nos règles maison
  cards: Cartes
  box: Étui
  glue: colle
  box_contents: "{count} {count|carte|cartes}{boxes||, en plusieurs étuis}"
  your_own: À vous d’inventer
  back_side: Versos
  blank_side: Page laissée blanche
  page: page {page} sur {pages}
  true_size: "{paper} · imprimer à 100 %"
  cm: "{length} cm"
  inch: "{length} po"
  version_credit: Version {version}
  authors_credit: Par {authors}
  licence_credit: "Licence : {licence}"
  translation_credit: Règles traduites de l’anglais par un modèle d’IA
  contents: Contenu du jeu
  contents_part: Élément
  contents_count: Quantité
  contents_pages: Pages
  contents_paper: Imprimer sur
  card_stock: Papier cartonné
  plain_paper: Papier ordinaire
  how_to_print: Pour imprimer
  print_size: Choisissez le format {paper} et « Taille réelle » (100 %). Désactivez « Ajuster ».
  print_one_side: Imprimez en recto seul.{shapes|| Le gris suffit, car chaque couleur a sa propre forme.}
  print_long_edge: Imprimez en recto verso et choisissez « Retourner sur les bords longs ».
  print_short_edge: Imprimez en recto verso et choisissez « Retourner sur les bords courts ».
  print_by_hand: >-
    Imprimez le fichier des rectos sur une seule face. Rechargez ensuite les mêmes feuilles pour
    celui des versos, en vérifiant que les numéros de page concordent.
  turn_long: Retournez chaque feuille sur son bord long.
  turn_short: Retournez chaque feuille sur son bord court.
  print_drift: >-
    Essayez une planche de cartes et regardez-la à contre-jour. Si les versos sont très décalés,
    vérifiez que les guides de l’imprimante touchent le papier.
  print_precut: >-
    Essayez une page sur papier ordinaire et posez-la sur la planche prédécoupée. Si elle est
    décalée, vérifiez que les guides de l’imprimante touchent le papier.
  print_folded: >-
    Prenez un carton léger (120 à 160 g) pour {count|la page|les pages} {pages}. Plié en deux, il sera bien rigide.
  print_stock: >-
    Pour {count|la page|les pages} {pages}, mettez le papier cartonné le plus épais que votre imprimante accepte
    (160 à 250 g). Le papier ordinaire est trop mou et laisse voir les mots.
  print_ruler: Imprimez d’abord une page et comparez sa règle à une vraie. Elles doivent concorder.
  how_to_cut: Pour découper
  cut_cards: >-
    Posez une règle en métal entre deux repères opposés et coupez au cutter, sans aller jusqu’au
    bord pour garder les autres repères. Les planches de cartes se superposent : vous pouvez en
    couper plusieurs à la fois.
  cut_crosses: >-
    Coupez d’une croix à l’autre, au cutter avec une règle en métal ou au massicot. Les croix vous
    guident encore une fois les marges enlevées.
  cut_lines: Coupez le long des traits fins.
  cut_none: Il n’y a pas de repères, alors réglez votre massicot sur la taille des cartes.
  cut_twice: Les pièces voisines ne se touchent pas, alors coupez des deux côtés de chaque intervalle.
  cut_fronts: Coupez côté recto. Les versos n’ont pas de repères.
  cut_precut: Pliez doucement la planche sur chaque ligne, et les cartes se détachent.
  cut_labels: Collez les étiquettes sur des pièces ou des pions.{sides|| Un palet en a deux, une par face.}
  make_box: >-
    Découpez le contour et pliez sur les pointillés. Collez la languette à l’intérieur du bord
    opposé, puis rentrez les deux rabats.
  cut_folded: >-
    Là où court une longue ligne en pointillé, pliez, face imprimée dehors, collez, puis coupez.
  cut_rest: Pas de cutter ? Reliez les repères d’un léger trait de crayon et prenez des ciseaux.
  how_to_add: Pour l’ajouter au jeu
  box_expansion: "Une extension pour {base_title}"
  add_to_base: >-
    Ces cartes complètent {base_title}. Imprimez-les sur le même carton et de la même façon que le
    jeu, pour que personne ne les reconnaisse de dos. Mélangez-les ensuite aux autres.
  print_sets: >-
    Ce kit donne {count} exemplaires du jeu. Chaque carte porte au recto, dans un petit cercle, le
    numéro de son exemplaire. Triez les cartes par numéro, et répartissez le reste à parts égales.
  what_to_bring: À prévoir aussi
  cut_discs: Coupez-les en carré entre les repères, ou en rond aux ciseaux ou à la perforatrice.
  fold_over: Pliez sur les pointillés, face imprimée dehors, et collez.
  # Only a deck with sets, or with words on its backs, prints these.
  machine_file: Fichier de découpe
  machine_size: Taille du tracé entier
  machine_open: >-
    Ouvrez le fichier de découpe de la page dans Silhouette Studio. Pour un DXF, réglez d’abord
    l’importation sur la taille d’origine (As-is) dans les préférences. Sélectionnez toutes les
    lignes, vérifiez leur taille et centrez l’ensemble sur la page.
  machine_marks: >-
    Réglez la page sur {paper} et activez les repères d’alignement de type 1, avec une longueur de
    {length} mm, une épaisseur de {thickness} mm et {inset} mm pour chaque marge.
  machine_cut: >-
    Posez la planche sur le tapis, recto dessus, le carré noir en haut à gauche, et découpez les
    lignes rouges. Essayez d’abord sur du papier ordinaire.
  machine_folds: Réglez les lignes bleues sur le rainage, ou désactivez-les.
  machine_glue: Collez chaque recto sur un verso.
  box_pieces: "{count} {count|pièce|pièces}{boxes||, en plusieurs étuis}"
  contents_size: Format
  contents_sheets: Feuilles
  print_backs_beside: >-
    {parts} : chaque dos est imprimé à côté de sa face, pour être replié. Une imprimante recto
    verso est donc inutile.
  cut_sets: >-
    Posez une règle en acier entre deux repères opposés et coupez au cutter, sans aller jusqu’au
    bord pour garder les autres repères. Les feuilles diffèrent, coupez donc chacune selon ses
    propres repères.
  cut_apart: >-
    Si une feuille porte plusieurs titres, coupez-la d’abord sur toute sa largeur au-dessus de
    chacun.
  cut_shapes: >-
    Si une pièce a un fin contour, découpez-la en le suivant. La couleur qui dépasse du trait est
    en trop.
  cut_outlines: Découpez chaque pièce sur son contour.
  cut_straight: Coupez droit, d’un repère à l’autre.
optional:
  reference_title: Aide de jeu
  reference_advice: Découpez le contour. Gardez-la sur la table, hors de la pioche.
  reference_foot: "Pas une carte à jouer : ne la mélangez pas."
  reference_own_rules: "Règles maison : Elles priment. Voir les règles du jeu."
  effort_sheets: Ce kit prend {count} {count|feuille|feuilles}.
  effort_cuts: >-
    Il compte {cuts} coupes droites : environ {minutes} {minutes|minute|minutes}, hors arrondis.
    C’est une estimation à {seconds} secondes par coupe, jamais essayée sur papier.
  effort_glue: >-
    Plier et coller ajoute environ {minutes} minutes ({fold} par feuille pliée, {net} par dé ou
    boîte), soit {total} minutes en tout.
  bring_glue: Il faut aussi un bâton de colle.
  cut_outline: >-
    Coupez droit aux ciseaux le long des traits pâles, puis arrondissez les coins si vous voulez.
  effort_corners: >-
    Les {corners} coins des cartes ajoutent environ {minutes} {minutes|minute|minutes}, à {seconds}
    secondes chacun.
  evening_offer_heading: Pour jouer ce soir ?
  evening_offer: |-
    {count} feuilles suffisent pour une partie entière, jusqu’à {players} joueurs.
    Ajoutez --evening à deckkit print, ou choisissez « Enough for one evening » dans le studio.
  evening_heading: Le kit d’un soir
  evening_kit: >-
    De quoi faire une partie entière jusqu’à {players} joueurs, ou le double en équipes de deux.
  evening_later: >-
    Pour imprimer la suite plus tard, choisissez « The rest » dans le studio, ou tapez dans le
    dossier de vos jeux :
  rest_title: La suite
  rest_heading: Un complément au kit d’un soir
  rest_kit: >-
    Ce n’est pas un jeu entier, mais ce qui manquait à ce kit. Imprimez-le de la même façon et sur
    le même papier, pour que tout soit assorti. Puis réunissez les deux.
  rest_rules: Ces règles remplacent les anciennes.
colours:
  red: Rouge
  blue: Bleu
  green: Vert
  yellow: Jaune
  purple: Violet
  pink: Rose
  orange: Orange
  black: Noir
  brown: Marron
  teal: Turquoise
  grey: Gris
  gray: Gris
  lime: Anis
calibration:
  title: Calibrage de l’imprimante
  front: Calibrage · recto
  print: >-
    Imprimez en recto verso sur du papier {paper} ordinaire, en « Taille réelle » (100 %), exactement
    comme vous imprimerez vos cartes. Retournez ensuite cette feuille.
  margins: >-
    Marges. Sur chaque bord de cette face, cherchez le plus petit nombre dont le trait est imprimé.
    Notez-les dans cet ordre : haut (T), droite (R), bas (B), gauche (L).
  back: Calibrage · verso
  light: Tenez la feuille devant une lampe ou une fenêtre, cette face vers vous, le texte à l’endroit.
  drift: >-
    Le carré du recto se voit par transparence. Sur l’échelle X, cherchez le tiret qui tombe pile sur
    son côté et notez le nombre, avec son signe et son point décimal. Faites de même sur l’échelle Y.
  flip: Le point du recto apparaît dans l’un des deux anneaux. Son mot remplace « long » dans la commande.
  save: Enregistrez vos nombres, avec le nom de votre choix à la place de « {name} ».
  name: salon
  again: >-
    Cette face est déjà décalée de {offset}. Si vous lisez 0 et 0, tout va bien. Sinon, ajoutez-y ce
    que vous lisez et enregistrez les nouveaux nombres.
