# Business cards.
format: 1
name: Avery C32011
paper: a4
shape: rectangle
size: 85x54mm
columns: 2
rows: 5
left: 15mm
top: 13.5mm
across: 95mm
down: 54mm
