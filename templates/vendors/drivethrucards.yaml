# From the shop's help pages for publishers.
format: 1
name: DriveThruCards
takes: press
safe: 0.125in
bleed: 0.125in
cards:
  poker: {size: 2.5x3.5in}
ink: 240
least_dpi: 300
backs_first: yes
bare_box: yes
condition: SWOP v2
