# The fixed words that only this game prints. A deck replaces any of them under its own `labels`.
format: 1
labels:
  catchphrase: That’s your lot!
  namesake: Marmalade
  tagline: Think of what everyone else is thinking.
  bring: >-
    To play: a pencil each, and a {seconds}-second timer (a phone will do). To make it: scissors or a
    craft knife, and a glue stick. An ordinary die can stand in for the paper one.
  chips: Chips
  tokens: Scoring tokens
  die: Die
  pads: Answer pads
  in: IN
  out: OUT
  go: GO
  point: "1"
  clockwise: GO clockwise
  anticlockwise: GO anticlockwise
  any: Roller’s choice
  make_die: Cut round the outside, crease the dashed lines, and glue the tabs inside.
  ordinary_die: With an ordinary die
  player: Name
  example_topic: Fruit
  example_name_1: Ann
  example_name_2: Bo
  example_name_3: Cy
  example_list_1: apple, pear, mango
  example_list_2: kiwi, banana, pear
  example_list_3: banana, apple, plum
# The reference card. What stands before a step’s colon is its heading.
optional:
  reference_heading: A round in brief
  reference_start: "Roll: Chips to {in}. Roll the die, and turn up a card."
  reference_list: >-
    If a colour: Write for {seconds} {seconds|second|seconds}, then read in turn. No match, and you are
    out.
  reference_go: "Or, if {go}: Answer aloud in turn. Slip or stall, and you are out."
  reference_pay: >-
    Going out: Pay a token to the last player who succeeded, skipping any who are out.
  reference_elimination: With none left, you leave the game.
  reference_win: "Winning: Most tokens after {laps} {laps|roll|rolls} each."
