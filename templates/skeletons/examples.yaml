# The cards that a new deck starts with, dealt to its colours in turn. They are model-written.
format: 1
topics:
  lists: [Breakfast foods, Kept in a glovebox, Things with wings, Heard in a library,
    Packed for school, Hard to spell, Seen at a wedding, Things that hatch,
    Cakes, Found in a rock pool, Worn in the rain, Reasons to phone home]
  go: [Dog breeds, Capital cities, Words starting with B]
  more: [Kept in a biscuit tin, Things that tick, Seen from a bridge, Played with a bat,
    Comes in a jar, Hard to draw, Heard in a storm, Things with a hinge,
    Sorts of nut, Found in a barn, Worn to bed, Reasons to cheer]
  more_go: [Rivers, Kinds of cheese, Words starting with M]
traits:
  lists: [Can whistle, Has freckles, Owns a bicycle, Gets up early,
    Tells bad jokes, Afraid of spiders, Sings in the shower, Keeps a diary,
    Loves gardening, Has climbed a mountain, Collects something, Can juggle]
  more: [Can skate, Has curly hair, Owns a boat, Reads in bed,
    Hums while working, Afraid of heights, Writes letters, Bakes bread,
    Loves puzzles, Has run a race, Forgets names, Can knit]
custom:
  cards:
    - {word: Beach, forbidden: [sand, sea, towel, wave, sun], level: green}
    - {word: Piano, forbidden: [keys, music, play, black, white], level: blue}
    - {word: Echo, forbidden: [sound, repeat, cave, shout, back], level: red}
