format: 1
game: custom
id: stored-sets
title: Stored Pond
copyright: © The deckkit project
quotes: curly
theme: sets-theme.yaml
rulesheet: rulebook.md
own_rules: No splashing.
source: {file: sets.csv, separator: comma, header_row: 1, keep_repeats: no}
sets:
  creatures:
    title: Pond life
    colour: teal
    back: 🐸
    fields: {name: text, cost: {type: number, title: Price}, rule: text}
    cards:
      - {id: newt, name: Newt, cost: 2, rule: Gain a rival's shell, copies: 2}
  riddles:
    size: 44x63mm
    front: question-card
    fields: {question: text, answer: {side: back}}
    cards:
      - {id: eel, question: A young eel is an ____., answer: Elver}
  shells:
    size: 20mm
    shape: hexagon
    fields: {value: number}
    cards: [{id: shell, value: 1, copies: 3}]
