# Every fixed word that deckkit prints. A deck replaces any of them under its own `labels`.
# Words in {braces} are blanks, which are filled in when the label is printed.
format: 1
all:
  guide: Start here
  rules: How to play
  cards: Cards
  page: page {page} of {pages}
  true_size: "{paper} · print at 100%"
  cm: "{length} cm"
  inch: "{length} in"
  version_credit: Version {version}
  authors_credit: By {authors}
  licence_credit: "Licence: {licence}"
  contents: What is in this kit
  contents_part: Part
  contents_count: How many
  contents_pages: Pages
  contents_paper: Print on
  card_stock: Card stock
  plain_paper: Plain paper
  how_to_print: How to print
  print_size: Choose {paper} paper and Actual size (100%). Turn off Fit to page.
  print_one_side: Print on one side. Grey is fine, because every colour has its own shape.
  print_stock: >-
    Put card stock in for pages {pages}, as heavy as your printer takes (160 to 250 g/m²).
    Words show through plain paper, which gives away a hand of cards.
  print_ruler: Print one page first, and hold a ruler to the one on the page. They should agree.
  how_to_cut: How to cut
  cut_cards: >-
    Lay a steel ruler between two facing marks and cut with a craft knife, stopping short of the
    paper’s edge so that the other marks stay in place. All the sheets of cards match, so you can
    cut several at once.
  cut_folded: Where you see a long dashed line, fold on it with the print outside, glue, and then cut.
  cut_rest: No knife? Join the marks lightly in pencil, and use scissors.
  what_to_bring: What else to bring
  cut_discs: Cut them square between the marks, or round with scissors or a punch.
  fold_over: Fold on the dashed line with the print outside, and glue.
topics:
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
  glue: glue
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
traits:
  catchphrase: I have someone!
  tagline: Name someone who fits the whole row.
  bring: >-
    To play: a 30-second timer (a phone will do), and a table with room for a few rows of cards.
    To make it: scissors or a craft knife, and a pencil.
  bring_no_timer: >-
    To play: a table with room for a few rows of cards. To make it: scissors or a craft knife, and
    a pencil.
  tokens: Clear tokens
  example_row_1: Wears a cape, Lives in a castle, Stays up late
  example_row_2: Has a beard, Gives presents, Is a baby
