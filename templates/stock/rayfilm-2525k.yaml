# Round labels.
format: 1
name: Rayfilm 2525K
paper: a4
shape: round
size: 25x25mm
columns: 7
rows: 10
left: 8.5mm
top: 10mm
across: 28mm
down: 28mm
