# Business cards; also sold as 8371.
format: 1
name: Avery 5371
paper: letter
shape: rectangle
size: 3.5x2in
columns: 2
rows: 5
left: 0.75in
top: 0.5in
across: 3.5in
down: 2in
