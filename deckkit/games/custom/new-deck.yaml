# Cards for a game of your own. After each change, run:
#   deckkit validate {file}
#   deckkit print {file}
format: 1
game: custom
id: {id}
title: {title}

# What each card has. A field is text, a list, a colour or an image, and may be {optional: yes}.
fields:
  word: text
  forbidden: {type: list, count: 5}
  level: colour

# Remove a # to use its line.
# rulesheet: rules.md    # your rules, in Markdown
# theme: my-theme.yaml   # your own layout; start one with: deckkit new my-theme --theme classic

cards:
