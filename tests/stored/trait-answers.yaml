format: 1
cast:
  - Father Christmas = Santa Claus
  - Cleopatra
answers:
  Has a beard: Santa Claus
  Alive today: []
about_the_players: [Taller than you]
