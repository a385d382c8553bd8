format: 1
game: traits
id: stored-traits
title: Stored Traits
rules: {first: random, rows: keep, timer: casual, repeat_names: forbid, target: 3, fair_turns: "on", stall_laps: 2}
components: {tokens: 9}
cards:
  - {red: Very young, facet: age, copies: 8}
  - {blue: Very old, facet: [age], copies: 8}
  - {green: Keeps bees, copies: 8}
  - {yellow: Hums, copies: 8}
