# Business cards.
format: 1
name: Avery L7414
paper: a4
shape: rectangle
size: 90x52mm
columns: 2
rows: 5
left: 15mm
top: 18.5mm
across: 90mm
down: 52mm
