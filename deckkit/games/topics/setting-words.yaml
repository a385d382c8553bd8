# What the studio calls this game's settings. One with no `help` has its description in the schema.
format: 1
catchphrase: {title: Catchphrase, help: What the table calls at a player who goes out.}
namesake: {title: Starting word, help: The player whose name is nearest this in the alphabet rolls first.}
rules:
  tokens: {title: Starting tokens}
  first:
    title: Who rolls first
    help: By name, it is the player who is nearest the starting word in the alphabet.
    choices: {name: By name, random: Draw lots, chosen: The table picks}
  seconds: {title: Writing time}
  no_payee:
    title: A token that nobody is owed
    help: The pot goes to the next player who succeeds.
    choices: {pot: Goes in a pot, waive: Is not paid}
  elimination:
    title: A player with no tokens
    help: Playing on suits a big table, since nobody has to sit out.
    choices: {"on": Leaves the game, "off": Plays on}
  laps: {title: Rolls each}
components:
  chips: {title: Chips and answer pads, help: Each player needs a chip and gets pads for a whole game.}
  tokens: {title: Scoring tokens, help: Usually just enough for every player to start with.}
