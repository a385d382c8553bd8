# A deck for the trait game. After each change, run:
#   deckkit validate {file}
#   deckkit print {file}
format: 1
game: traits
id: {id}
title: {title}

# Remove a # to use its line.
# authors: [Your name]
# colours: [red, blue, green, yellow, purple]
# catchphrase: Got one!          # called before giving an answer
# rules: {target: 10, timer: casual}

# Each card starts with a dash, and has one colour and its trait. Keep the colours even.
# Traits that cannot both be true share a facet. A card may also have copies: 2 or tags: [family].
# Put a text in "quotes" if it has a colon or a # in it. A full game for 6 takes 79 cards.
cards:
