# A printer, as deckkit calibrate measured it. Lengths are millimetres.
format: 1
flip: short
landscape: false
back_offset: {right: 1.5, down: -0.5}
margins: {left: 5, top: 4, right: 5, bottom: 12}
