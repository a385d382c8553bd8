# Round labels; also sold as OL1025.
format: 1
name: SL114
paper: letter
shape: round
size: 1x1in
columns: 7
rows: 9
left: 0.375in
top: 0.5in
across: 1.125in
down: 1.125in
