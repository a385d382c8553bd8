# German. Model-translated from en.yaml, and not checked by a native speaker.
format: 1
labels:
  catchphrase: Ich hab jemanden!
  tagline: Nenne jemanden, auf den die ganze Reihe passt.
  bring: >-
    Zum Spielen: eine Stoppuhr für 30 Sek. (ein Handy genügt) und einen Tisch mit Platz für ein paar
    Kartenreihen. Zum Basteln: Schere oder Bastelmesser und einen Bleistift.
  bring_no_timer: >-
    Zum Spielen: einen Tisch mit Platz für ein paar Kartenreihen. Zum Basteln: Schere oder
    Bastelmesser und einen Bleistift.
  tokens: Räumchips
  example_row_1: Trägt einen Umhang, Wohnt im Schloss, Bleibt lange auf
  example_row_2: Hat einen Bart, Macht Geschenke, Ist ein Baby
optional:
  reference_heading: Ein Zug, kurz
  reference_lay: "Legen: Alle spielen eine Karte. Nach Farben in Reihen sortieren."
  reference_turn_up: Dazu {count} pro Person vom Stapel.
  reference_clear: "Räumen: Für einen Chip darfst du Karten aus einer Reihe abwerfen."
  reference_name: >-
    Nennen: Passt jemand auf eine ganze Reihe, gehört sie dir. Sonst nimm einen Chip.
  reference_timer: Du hast 30 Sekunden.
  reference_casual: Auf Wunsch 30 Sekunden.
  reference_no_repeats: Kein Name zweimal.
  reference_draw: "Ziehen: Alle wieder auf {hand} Karten. Links geht es weiter."
  reference_sweep: Übrige Reihen abwerfen.
  reference_win: "Sieg: Wer zuerst {target} {target|Karte|Karten} hat."
  reference_win_lap: >-
    Sieg: Hat jemand {target}, spielt die Runde zu Ende. Die meisten Karten gewinnen.
  reference_run_out: Gehen die Karten aus, wer die meisten hat.
