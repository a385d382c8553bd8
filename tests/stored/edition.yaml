format: 1
game: traits
translates: traits.yaml
language: fr
id: stored-traits-fr
title: Traits gardés
show_original: yes
original:
  title: Stored Traits
cards:
  - id: TGRHJO
    original: Very young
    red: Très jeune
  - id: SVFMXP
    original: Rather old
    blue: Assez vieux
  - {id: U4JU4I, original: Keeps bees, copies: 0}
  - {id: 6E6VIO, original: Hums, replaced: yes, green: Porte un béret}
