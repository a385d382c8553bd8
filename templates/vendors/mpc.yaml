# The poker size is from several independent tools, and the euro poker size from one. The others add
# the same 36 pixels of bleed. The shop's own pages could not be consulted.
format: 1
name: MakePlayingCards
takes: png
safe: 0.12in
cards:
  poker: {size: 2.5x3.5in, pixels: 822x1122}
  euro poker: {size: 63x88mm, pixels: 816x1110}
  bridge: {size: 2.25x3.5in, pixels: 747x1122}
  mini: {size: 1.75x2.5in, pixels: 597x822}
  square: {size: 3.5x3.5in, pixels: 1122x1122}
  tarot: {size: 2.75x4.75in, pixels: 897x1497}
front: "{number}-{name}"
back: "{name}"
file_for_each_copy: yes
decks: [18, 36, 55, 72, 90, 108, 126, 144, 162, 180, 198, 216, 234, 396, 504, 612]
