# The cards that a new deck starts with, dealt to its colours in turn. They are model-written.
format: 1
topics:
  lists: [Breakfast foods, Kept in a glovebox, Things with wings, Heard in a library,
    Packed for school, Hard to spell, Seen at a wedding, Things that hatch,
    Cakes, Found in a rock pool, Worn in the rain, Reasons to phone home]
  go: [Dog breeds, Capital cities, Words starting with B]
traits:
  lists: [Can whistle, Has freckles, Owns a bicycle, Gets up early,
    Tells bad jokes, Afraid of spiders, Sings in the shower, Keeps a diary,
    Loves gardening, Has climbed a mountain, Collects something, Can juggle]
