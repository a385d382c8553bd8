# German. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
all:
  guide: Los geht’s
  rules: Spielregeln
  own_rules_heading: Unsere eigenen Regeln
  cards: Karten
  box: Faltschachtel
  glue: kleben
  box_contents: "{count} {count|Karte|Karten}{boxes||, auf mehrere Schachteln verteilt}"
  your_own: Deine eigene Karte
  back_side: Rückseiten
  blank_side: Diese Seite bleibt leer
  page: Seite {page} von {pages}
  true_size: "{paper} · mit 100 % drucken"
  cm: "{length} cm"
  inch: "{length} Zoll"
  version_credit: Version {version}
  authors_credit: Von {authors}
  licence_credit: "Lizenz: {licence}"
  translation_credit: Regeln von einem KI-Modell aus dem Englischen übersetzt
  contents: Das gehört zum Spiel
  contents_part: Teil
  contents_count: Anzahl
  contents_pages: Seiten
  contents_paper: Drucken auf
  card_stock: Karton
  plain_paper: Normalpapier
  how_to_print: So druckst du
  print_size: Wähle das Format {paper} und „Tatsächliche Größe“ (100 %). Schalte „Anpassen“ aus.
  print_one_side: Drucke einseitig.{shapes|| Graustufen genügen, denn jede Farbe hat ihre eigene Form.}
  print_long_edge: Drucke beidseitig und wähle „An langer Kante spiegeln“.
  print_short_edge: Drucke beidseitig und wähle „An kurzer Kante spiegeln“.
  print_by_hand: >-
    Drucke die Datei mit den Vorderseiten einseitig. Lege dieselben Bögen für die Datei mit den
    Rückseiten noch einmal ein und prüfe, ob die Seitenzahlen zusammenpassen.
  turn_long: Wende jeden Bogen über die lange Kante.
  turn_short: Wende jeden Bogen über die kurze Kante.
  print_drift: >-
    Drucke einen Kartenbogen zur Probe und halte ihn gegen das Licht. Sind die Rückseiten stark
    versetzt, prüfe, ob die Papierführungen des Druckers am Papier anliegen.
  print_precut: >-
    Drucke eine Probeseite auf Normalpapier und lege sie auf den vorgestanzten Bogen. Ist sie
    versetzt, prüfe, ob die Papierführungen des Druckers am Papier anliegen.
  print_folded: >-
    Nimm für {count|Seite|die Seiten} {pages} dünnen Karton (120 bis 160 g). Doppelt gefaltet wird er schön fest.
  print_stock: >-
    Lege für {count|Seite|die Seiten} {pages} Karton ein, so dick, wie dein Drucker ihn verträgt (160 bis
    250 g). Normalpapier ist labbrig, und die Schrift scheint durch.
  print_ruler: Drucke zuerst eine Seite und halte ein Lineal an das gedruckte. Beide müssen übereinstimmen.
  how_to_cut: So schneidest du
  cut_cards: >-
    Lege ein Stahllineal an zwei gegenüberliegende Marken und schneide mit dem Bastelmesser, aber
    nicht ganz bis zum Rand, damit die übrigen Marken bleiben. Alle Kartenbögen sind gleich
    aufgeteilt, du kannst also mehrere auf einmal schneiden.
  cut_crosses: >-
    Schneide von Kreuz zu Kreuz, mit Bastelmesser und Stahllineal oder mit der Schneidemaschine. Die
    Kreuze zeigen den Weg auch dann noch, wenn die Ränder ab sind.
  cut_lines: Schneide an den dünnen Linien entlang.
  cut_none: Es gibt keine Marken. Stelle die Schneidemaschine auf die Kartengröße ein.
  cut_twice: Nachbarn teilen sich keinen Schnitt. Schneide also auf beiden Seiten jeder Lücke.
  cut_fronts: Schneide mit der Vorderseite nach oben. Die Rückseiten haben keine Marken.
  cut_precut: Knicke den Bogen vorsichtig an jeder Linie, dann lösen sich die Karten.
  cut_labels: Klebe die Etiketten auf Münzen oder Spielmarken{sides||, bei einem Chip eines auf jede Seite}.
  make_box: >-
    Schneide den Umriss aus und falze die gestrichelten Linien. Klebe die Lasche innen an die
    gegenüberliegende Kante und stecke beide Deckel ein.
  cut_folded: >-
    Wo eine lange gestrichelte Linie ist: mit dem Druck nach außen falten, kleben, dann schneiden.
  cut_rest: Kein Messer zur Hand? Verbinde die Marken dünn mit Bleistift und nimm die Schere.
  how_to_add: So kommt es ins Spiel
  box_expansion: "Eine Erweiterung für {base_title}"
  add_to_base: >-
    Diese Karten erweitern {base_title}. Drucke sie auf denselben Karton und auf dieselbe Weise
    wie das Spiel, damit sie von hinten niemand erkennt. Mische sie dann unter.
  print_sets: >-
    Dieser Bausatz ergibt {count} Exemplare des Spiels. Jede Karte trägt vorn in einem kleinen
    Kreis die Nummer ihres Exemplars. Sortiere die Karten danach und verteile alles andere
    gleichmäßig.
  what_to_bring: Das brauchst du außerdem
  cut_discs: Schneide sie an den Marken eckig aus, oder rund mit Schere oder Stanzer.
  fold_over: An der gestrichelten Linie mit dem Druck nach außen falten und kleben.
  # Only a deck with sets, or with words on its backs, prints these.
  machine_file: Schnittdatei
  machine_size: Größe aller Linien
  machine_open: >-
    Öffne die Schnittdatei der Seite in Silhouette Studio. Stelle für DXF vorher in den
    Einstellungen den Import auf Originalgröße (As-is). Wähle alle Linien aus, prüfe ihre Größe und
    zentriere sie gemeinsam auf der Seite.
  machine_marks: >-
    Stelle die Seite auf {paper} und schalte Passermarken vom Typ 1 ein: Länge {length} mm, Stärke
    {thickness} mm, jeder Randabstand {inset} mm.
  machine_cut: >-
    Lege den Bogen mit der Vorderseite nach oben auf die Matte, das schwarze Quadrat oben links, und
    schneide die roten Linien. Probiere es zuerst mit Normalpapier.
  machine_folds: Stelle die blauen Linien auf Rillen oder schalte sie aus.
  machine_glue: Klebe jede Vorderseite auf eine Rückseite.
  box_pieces: "{count} {count|Spielteil|Spielteile}{boxes||, auf mehrere Schachteln verteilt}"
  contents_size: Größe
  contents_sheets: Bögen
  print_backs_beside: >-
    {parts}: Jede Rückseite steht zum Umfalten neben ihrer Vorderseite. Du brauchst also keinen
    Duplexdrucker.
  cut_sets: >-
    Lege ein Stahllineal an zwei gegenüberliegende Marken und schneide mit dem Bastelmesser, aber
    nicht ganz bis zum Rand, damit die übrigen Marken bleiben. Die Bögen sind verschieden
    aufgeteilt, schneide also jeden nach seinen eigenen Marken.
  cut_apart: Hat ein Bogen mehrere Überschriften, schneide ihn zuerst über jeder quer durch.
  cut_shapes: >-
    Hat ein Teil einen dünnen Umriss, schneide daran entlang. Die Farbe außerhalb der Linie ist
    Zugabe.
  cut_outlines: Schneide jedes Teil an seinem Umriss aus.
  cut_straight: Schneide gerade von Marke zu Marke.
optional:
  reference_title: Übersichtskarte
  reference_advice: Am Umriss ausschneiden. Sie liegt auf dem Tisch, nie im Stapel.
  reference_foot: Keine Spielkarte. Nicht einmischen.
  reference_own_rules: "Eigene Regeln: Sie gehen vor. Siehe Spielregeln."
  effort_sheets: Dieser Bausatz braucht {count} {count|Blatt|Blatt}.
  effort_cuts: >-
    Er hat {cuts} gerade Schnitte: etwa {minutes} {minutes|Minute|Minuten}, ohne Rundungen. Das ist
    mit {seconds} Sekunden pro Schnitt geschätzt und nicht auf Papier erprobt.
  effort_glue: >-
    Falten und Kleben dauern etwa {minutes} Minuten extra ({fold} pro Faltbogen, {net} pro Würfel
    oder Schachtel), zusammen also {total} Minuten.
  bring_glue: Außerdem brauchst du einen Klebestift.
  cut_outline: >-
    Schneide mit der Schere gerade an den blassen Linien entlang. Runde dann die Ecken ab, wenn du
    magst.
  effort_corners: >-
    Die {corners} Ecken der Karten dauern etwa {minutes} {minutes|Minute|Minuten} extra, bei je
    {seconds} Sekunden.
  evening_offer_heading: Heute Abend spielen?
  evening_offer: |-
    Schon {count} Blatt reichen für eine ganze Partie mit bis zu {players} Personen.
    Hänge --evening an deckkit print an, oder wähle im Studio „Enough for one evening“.
  evening_heading: Für einen Abend
  evening_kit: >-
    Das reicht für eine ganze Partie mit bis zu {players} Personen, paarweise für doppelt so viele.
  evening_later: >-
    Den Rest druckst du später mit „The rest“ im Studio, oder tippe im Ordner deiner Spiele:
  rest_title: Der Rest
  rest_heading: Ergänzung zum Bausatz für einen Abend
  rest_kit: >-
    Das ist kein ganzes Spiel, sondern was dort fehlte. Drucke es genauso und auf denselben Karton,
    damit alles zusammenpasst. Lege dann beides zusammen.
  rest_rules: Diese Spielregeln ersetzen die alten.
colours:
  red: Rot
  blue: Blau
  green: Grün
  yellow: Gelb
  purple: Lila
  pink: Rosa
  orange: Orange
  black: Schwarz
  brown: Braun
  teal: Türkis
  grey: Grau
  gray: Grau
  lime: Hellgrün
calibration:
  title: Druckerkalibrierung
  front: Kalibrierung · vorn
  print: >-
    Drucke beidseitig auf Normalpapier im Format {paper}, mit „Tatsächliche Größe“ (100 %) und genau
    so, wie du später die Karten druckst. Drehe das Blatt dann um.
  margins: >-
    Ränder. Suche an jeder Kante dieser Seite die kleinste Zahl, deren Linie gedruckt wurde. Notiere
    sie in dieser Reihenfolge: oben (T), rechts (R), unten (B), links (L).
  back: Kalibrierung · hinten
  light: Halte das Blatt vor eine Lampe oder ein Fenster, diese Seite zu dir und die Schrift aufrecht.
  drift: >-
    Das Quadrat der Vorderseite scheint durch. Suche auf Skala X den Strich, der genau auf seiner
    Kante liegt, und notiere die Zahl mit Vorzeichen und Dezimalpunkt. Ebenso auf Skala Y.
  flip: Der Punkt der Vorderseite erscheint in einem der zwei Ringe. Sein Wort ersetzt „long“ im Befehl.
  save: Speichere deine Zahlen. Statt „{name}“ geht jeder andere Name.
  name: heim
  again: >-
    Diese Seite ist schon um {offset} verschoben. Liest du 0 und 0 ab, stimmt alles. Sonst zähle das
    Abgelesene dazu und speichere die neuen Zahlen.
