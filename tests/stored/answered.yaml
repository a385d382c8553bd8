format: 1
game: topics
id: stored-answered
title: Stored Answers
age: 6
minutes: 10-20
answers: topic-answers.yaml
source: https://example.org/topics.csv
colours: {red: {}, blue: {}}
rules: {laps: 1}
components: {chips: 2}
cards:
  - {id: A, red: Things to sit on, blue: Fruit, go: Trees}
  - {id: B, red: Soups, blue: Rivers, go: Birds}
  - {id: C, red: Hats, blue: Dances, go: Tools}
  - {id: D, red: Cheeses, blue: Planets, go: Boats}
