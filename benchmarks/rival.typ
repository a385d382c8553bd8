// The workload in Typst: nine cards a sheet with crop marks and mirrored backs, or a page a card.
// It checks nothing, and shrinks a topic on one line where deckkit would wrap it.
#let cards = csv(bytes(sys.inputs.table), row-type: dictionary)
#let (wide, tall, left-edge, top-edge) = (63mm, 88mm, 10.5mm, 16.5mm)
#let palette = (red: rgb("#d1431f"), blue: rgb("#1565c0"), green: rgb("#00917c"), yellow: rgb("#b08d00"), go: rgb("#1e2230"))
#set text(font: "Libertinus Serif", weight: "bold", fill: white)

#let fitting(words, most) = {
  let natural = calc.max(1pt, measure(text(most, words)).width)
  most * calc.min(1, 57mm / natural)
}
#let band(colour, depth, content) = block(
  width: wide, height: depth, inset: 2.9mm, fill: palette.at(colour), align(center + horizon, content),
)
#let topic-card(card) = stack(..palette.keys().map(colour => {
  band(colour, tall / 5, text(fitting(card.at(colour), 14pt), card.at(colour)))
}))
#let trait-card(card) = {
  let colour = palette.keys().find(colour => card.at(colour) != "")
  let size = calc.min(..card.at(colour).split(" ").map(word => fitting(word, 24pt)))
  band(colour, tall, text(size, card.at(colour)) + place(bottom + center, text(7pt, card.id)))
}
#let front(card) = context if card.go == "" { trait-card(card) } else { topic-card(card) }
#let back(card) = band("go", tall, text(24pt, if card.go == "" { "Traits" } else { "Topics" }))

#let tick(x, y, turn) = place(top + left, line(start: (x, y), angle: turn, length: 5mm, stroke: 0.3pt))
#let crop-marks = for cut in range(4) {
  let (x, y) = (left-edge + cut * wide, top-edge + cut * tall)
  tick(x, 10.5mm, 90deg) + tick(x, 281.5mm, 90deg) + tick(4.5mm, y, 0deg) + tick(200.5mm, y, 0deg)
}
#let side(nine, is-back) = page(paper: "a4", margin: 0mm, background: crop-marks, {
  for (slot, card) in nine.enumerate() {
    let (row, column) = (calc.quo(slot, 3), calc.rem(slot, 3))
    let x = left-edge + wide * if is-back { 2 - column } else { column }
    place(dx: x, dy: top-edge + row * tall, if is-back { back(card) } else { front(card) })
  }
})

#if sys.inputs.format == "pdf" {
  for nine in cards.chunks(9) { side(nine, false) + side(nine, true) }
} else {
  for card in cards { page(width: wide, height: tall, margin: 0mm, front(card)) }
}
