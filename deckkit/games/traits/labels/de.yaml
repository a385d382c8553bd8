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
