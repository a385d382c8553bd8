format: 1
game: topics
id: stored
title: Stored Topics
language: en-GB
version: "1.10"
authors: [The deckkit project]
licence: MIT
size: bridge
theme: theme.yaml
colours:
  red: {name: Cherry, hex: "#b3261e", symbol: circle}
  blue: {}
die: [red, red, blue, blue, clockwise, anticlockwise]
namesake: Teapot
catchphrase: Off you go!
labels: {in: SAFE}
rulesheet: rules.md
rules: {first: name, tokens: 2, seconds: 20, laps: 1, no_payee: waive, elimination: "off"}
components: {chips: 3, tokens: 6}
cards:
  - red: Soups
    blue: Things in a shed
    go: Trees
    tags: [easy]
    note: A good opener
  - id: TWO
    red: Café drinks
    blue: "Things that are #1"
    go: {clockwise: Birds, anticlockwise: Fish}
    copies: 2
    ignore: [near-repeat]
    meta: {round: first}
