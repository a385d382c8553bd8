format: 1
game: custom
id: stored-custom
title: Stored Words
fields:
  word: text
  banned: {type: list, count: 2}
  level: colour
  bonus: {optional: true}
cards:
  - {word: Lantern, banned: [light, candle], level: green}
