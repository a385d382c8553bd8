# German. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
labels:
  catchphrase: Das war’s für dich!
  namesake: Mohnkuchen
  tagline: Denk an das, woran alle denken.
  bring: >-
    Zum Spielen: einen Stift pro Person und eine Stoppuhr für {seconds} Sek. (ein Handy genügt). Zum
    Basteln: Schere oder Bastelmesser und einen Klebestift. Statt des Papierwürfels geht auch ein
    normaler Würfel.
  chips: Wendechips
  tokens: Taler
  die: Würfel
  pads: Antwortzettel
  in: DRIN
  out: RAUS
  go: LOS
  point: "1"
  clockwise: LOS im Uhrzeigersinn
  anticlockwise: LOS gegen den Uhrzeigersinn
  any: Freie Wahl
  make_die: Schneide den Umriss aus, falze die gestrichelten Linien und klebe die Laschen innen fest.
  ordinary_die: Mit normalem Würfel
  player: Name
  example_topic: Obst
  example_name_1: Ida
  example_name_2: Ben
  example_name_3: Ole
  example_list_1: Apfel, Birne, Mango
  example_list_2: Kiwi, Banane, Birne
  example_list_3: Banane, Apfel, Pflaume
optional:
  reference_heading: Eine Runde, kurz
  reference_start: "Würfeln: Chips auf {in}. Würfeln, Karte aufdecken."
  reference_list: >-
    Bei einer Farbe: {seconds} {seconds|Sekunde|Sekunden} schreiben, reihum vorlesen. Kein Treffer? Raus!
  reference_go: "Oder bei {go}: Reihum laut antworten. Wer patzt oder stockt, ist raus."
  reference_pay: >-
    Raus: Zahle einen Taler an die Person, die zuletzt Erfolg hatte. Sie muss drin sein.
  reference_elimination: Ohne Taler scheidest du aus.
  reference_win: "Sieg: Die meisten Taler nach je {laps} {laps|Wurf|Würfen}."
