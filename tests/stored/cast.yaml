format: 1
game: traits
id: stored-cast
title: Stored Cast
answers: trait-answers.yaml
rules: {target: 3}
cards:
  - {red: Has a beard, copies: 10}
  - {blue: Alive today, copies: 10}
  - {green: Taller than you, copies: 10}
sets:
  aids:
    fields: [tip]
    cards: [{tip: Think of someone old}]
