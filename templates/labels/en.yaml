# The fixed words that any game prints. A deck replaces any of them under its own `labels`.
# Each game's own are in deckkit/games/GAME/labels/.
# Words in {braces} are blanks, which are filled in when the label is printed.
format: 1
all:
  guide: Start here
  rules: How to play
  own_rules_heading: Our own rules
  cards: Cards
  box: Tuck box
  glue: glue
  box_contents: "{count} {count|card|cards}{boxes||, in several boxes}"
  your_own: Write your own
  back_side: Backs
  blank_side: This side is blank
  page: page {page} of {pages}
  true_size: "{paper} · print at 100%"
  cm: "{length} cm"
  inch: "{length} in"
  version_credit: Version {version}
  authors_credit: By {authors}
  licence_credit: "Licence: {licence}"
  translation_credit: Rules translated from English by an AI model
  contents: What is in this kit
  contents_part: Part
  contents_count: How many
  contents_pages: Pages
  contents_paper: Print on
  card_stock: Card stock
  plain_paper: Plain paper
  how_to_print: How to print
  print_size: Choose {paper} paper and Actual size (100%). Turn off Fit to page.
  print_one_side: Print on one side.{shapes|| Grey is fine, because every colour has its own shape.}
  print_long_edge: Print on both sides, and choose Flip on long edge.
  print_short_edge: Print on both sides, and choose Flip on short edge.
  print_by_hand: >-
    Print the file of fronts on one side. Then feed the same sheets again for the file of backs,
    checking that the page numbers agree.
  turn_long: Turn each sheet over about its long edge.
  turn_short: Turn each sheet over about its short edge.
  print_drift: >-
    Try one sheet of cards, and hold it to the light. If the backs are far out of line, check that
    the printer’s paper guides touch the paper.
  print_precut: >-
    Try a page on plain paper, and hold it against the pre-cut sheet. If it is out of line, check
    that the printer’s paper guides touch the paper.
  print_folded: >-
    Use light card (120 to 160 g/m²) for {count|page|pages} {pages}. It is folded double, so it ends up stiff.
  print_stock: >-
    Put card stock in for {count|page|pages} {pages}, as heavy as your printer takes (160 to 250 g/m²).
    Plain paper is flimsy, and words show through it.
  print_ruler: Print one page first, and hold a ruler to the one on the page. They should agree.
  how_to_cut: How to cut
  cut_cards: >-
    Lay a steel ruler between two facing marks and cut with a craft knife, stopping short of the
    paper’s edge so that the other marks stay in place. All the sheets of cards match, so you can
    cut several at once.
  cut_crosses: >-
    Cut from cross to cross, with a craft knife and steel ruler or a guillotine. The crosses still
    show where to cut once the margins are gone.
  cut_lines: Cut along the thin lines.
  cut_none: There are no marks, so set your cutter by the size of the cards.
  cut_twice: Neighbours do not share a cut, so cut on both sides of each gap.
  cut_fronts: Cut with the fronts facing up. The backs have no marks.
  cut_precut: Bend the sheet gently along each line, and the cards come apart.
  cut_labels: Stick the labels on coins or counters{sides||, with a chip’s two labels on its two sides}.
  make_box: >-
    Cut round the outside, and crease the dashed lines. Glue the tab inside the far edge, then tuck
    in each end.
  cut_folded: Where you see a long dashed line, fold on it with the print outside, glue, and then cut.
  cut_rest: No knife? Join the marks lightly in pencil, and use scissors.
  how_to_add: Adding it to your game
  box_expansion: "An expansion for {base_title}"
  add_to_base: >-
    These cards add to {base_title}. Print them on the same card and in the same way as the game,
    so that nobody can tell them from behind. Then shuffle them in.
  print_sets: >-
    This kit makes {count} sets of the game. Each card has its set’s number in a small circle on
    the front. Sort the cards by that, and share out everything else equally.
  what_to_bring: What else to bring
  cut_discs: Cut them square between the marks, or round with scissors or a punch.
  fold_over: Fold on the dashed line with the print outside, and glue.
  # Only a print for a cutting machine has these.
  machine_file: Cut file
  machine_size: Size of all its lines
  machine_open: >-
    Open the page’s cut file in Silhouette Studio. For a DXF, first set Preferences, Import to
    As-is. Select all the lines, check their size, and centre them together on the page.
  machine_marks: >-
    Set the page to {paper}, and turn on Type 1 registration marks: length {length} mm, thickness
    {thickness} mm, every inset {inset} mm.
  machine_cut: >-
    Put the sheet on the mat face up, with the black square at the top left, and cut the red lines.
    Try plain paper first.
  machine_folds: Set the blue lines to score, or turn them off.
  machine_glue: Glue each front to a back.
  # Only a deck with sets, or with words on its backs, prints these.
  box_pieces: "{count} {count|piece|pieces}{boxes||, in several boxes}"
  contents_size: Size
  contents_sheets: Sheets
  print_backs_beside: >-
    {parts}: each back is printed beside its front, to fold over. So you need no two-sided
    printer.
  cut_sets: >-
    Lay a steel ruler between two facing marks and cut with a craft knife, stopping short of the
    paper’s edge so that the other marks stay in place. Sheets differ, so cut each by its own
    marks.
  cut_apart: Where a sheet has several headings, first cut straight across it, above each one.
  cut_shapes: >-
    Where a piece has a thin outline, cut along it. The colour outside the line is spare.
  cut_outlines: Cut along the outline of each.
  cut_straight: Cut straight, from mark to mark.
# A deck in another language need not translate these. Until it does, it goes without them.
optional:
  reference_title: Reference card
  reference_advice: Cut along its outline. Keep it by the table, and out of the pile.
  reference_foot: Not a playing card. Do not shuffle it in.
  reference_own_rules: "Our own rules: They come first. See the rule sheet."
  effort_sheets: This kit takes {count} {count|sheet|sheets}.
  effort_cuts: >-
    It has {cuts} straight cuts: about {minutes} {minutes|minute|minutes}, plus any cutting of
    curves. That is an estimate at {seconds} seconds a cut, and has not been tried on paper.
  effort_glue: >-
    Folding and gluing add about {minutes} minutes ({fold} for each folded sheet, {net} for each die
    or box), so allow {total} minutes in all.
  bring_glue: You also need a glue stick.
  cut_outline: >-
    Cut straight along the faint lines with scissors, then snip round the corners if you like.
  effort_corners: >-
    The cards’ {corners} corners add about {minutes} {minutes|minute|minutes}, at {seconds} seconds
    each.
  evening_offer_heading: Playing tonight?
  # A flag stands near the start of a line, where it is never broken at its hyphens.
  evening_offer: |-
    A kit of just {count} sheets plays a full game for up to {players} players.
    Add --evening to deckkit print, or choose “Enough for one evening” in the studio.
  evening_heading: One evening’s kit
  evening_kit: >-
    This is enough for a full game with up to {players} players, or twice as many in pairs.
  evening_later: >-
    To print the rest later, choose “The rest” in the studio, or type this in your games’ folder:
  rest_title: The rest
  rest_heading: An add-on to your evening’s kit
  rest_kit: >-
    This is not a whole game, but what that kit left out. Print it on the same card and in the same
    way, so that the two match. Then put them together.
  rest_rules: Use these rules in place of the old ones.
colours:
  red: Red
  blue: Blue
  green: Green
  yellow: Yellow
  purple: Purple
  pink: Pink
  orange: Orange
  black: Black
  brown: Brown
  teal: Teal
  grey: Grey
  gray: Gray
  lime: Lime
calibration:
  title: Printer calibration
  front: Printer calibration · front
  print: >-
    Print on both sides of plain {paper} paper at Actual size (100%), in just the way that you will
    print your cards. Then turn this over.
  margins: >-
    Margins. At each edge of this side, find the smallest number whose line was printed. Note them
    in this order: top (T), right (R), bottom (B), left (L).
  back: Printer calibration · back
  light: Hold the sheet up to a lamp or window, with this side towards you and these words upright.
  drift: >-
    The square on the front shows through. In ladder X, find the dash that lies right on its side,
    and note the number, with any minus sign. Do the same for ladder Y.
  flip: The dot on the front shows in one of the two rings. Its word is your flip edge.
  save: Save your numbers, with any name in place of {name}.
  name: home
  again: >-
    This side is already moved by {offset}. If you read 0 and 0, that is right. If not, add what you
    read to it, and save the new numbers.
