format: 1
name: Stored stock
paper: a4
size: 85x54mm
columns: 2
rows: 5
left: 15mm
top: 13.5mm
across: 95mm
down: 54mm
