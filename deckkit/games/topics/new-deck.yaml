# A deck for the topic game. After each change, run:
#   deckkit validate {file}
#   deckkit print {file}
format: 1
game: topics
id: {id}
title: {title}

# Remove a # to use its line.
# authors: [Your name]
# colours: [red, blue, green]    # one to four; each card then has just these
# catchphrase: Off you pop!      # called at a player who goes out
# rules: {laps: 2, seconds: 45}

# Each card starts with a dash, and has a topic for each colour, and one for go.
# A colour's topic wants a few obvious answers, which people will share. A go topic wants dozens.
# Put a text in "quotes" if it has a colon or a # in it. A full game for 8 takes 24 cards.
cards:
