# A grown-up party: a mid-century bar at night, with drinks, records and a lit sign.
# Lengths are millimetres at each face's own size, and type is in points. The drawings come last.
format: 1
palette:
  ink: "#0c2226"
  paper: "#ffffff"
  muted: "#4d6568"
  line: "#b5c4c0"
  panel: "#fff5e3"
  accent: "#f6bb3c"
  night: "#0d3b42"
  coral: "#e84f3d"
  blush: "#fbb9ac"
  mint: "#8fdcc2"
  jade: "#1d7f70"
  olive: "#a9bd3c"
  brass: "#d9902a"
  safe: "#12705f"
  gone: "#cf3d2c"
colours:
  red: {hex: "#d8412f", symbol: circle}
  blue: {hex: "#2a56b0", symbol: square}
  green: {hex: "#3db39a", symbol: triangle}
  yellow: {hex: "#f6bb3c", symbol: star}
  purple: {hex: "#4a1d5e", symbol: diamond}
  pink: {hex: "#f070c0", symbol: heart}
# Lounge is the script of the sign. Words that are read in play are in Jost.
fonts:
  regular: cocktail/Jost-Regular.ttf
  bold: cocktail/Jost-SemiBold.ttf
  italic: cocktail/Jost-Italic.ttf
  bold-italic: cocktail/Jost-SemiBoldItalic.ttf
  display: cocktail/Lounge-Regular.ttf
faces:
  # A menu, under a shelf of drinks.
  topic-card:
    size: 63x88
    boxes:
      - {inset: 4, bottom: 7.4, radius: 3, fill: night, low_ink: {}}
      - {when: not art, inset: 5.2, top: 4, height: 13.2, use: shelf}
      - {when: not art, inset: 5.2, top: 17.1, height: 0.5, fill: accent, low_ink: {fill: line}}
      - {when: not art, inset: 5.2, top: 18.2, bottom: 8.6, each: bands, gap: 0.6, boxes: &band [
          {when: kind = list, radius: 1.4, fill: panel, clip: true, low_ink: {stroke: colour, line: 0.25}, boxes: [
            {left: -8, width: 18.6, radius: 8, fill: colour, low_ink: {}},
            {left: 2, width: 5.6, height: 5.6, shape: symbol, fill: on colour, low_ink: &symbol-ink {fill: colour, stroke: ink, line: 0.15}}]},
          {when: kind = list, left: 12, right: 1, inset: 0.3, text: "{topic}", size: 12, leading: 1.02, align: left},
          {when: kind = go, boxes: [
            {inset: 0.15, radius: 1.4, stroke: accent, line: 0.3, low_ink: {stroke: night, line: 0.3}},
            {when: not direction, left: 1.2, width: 9.4, text: "{go}", font: bold-italic, size: 13, smallest: 5, ink: accent},
            {when: direction, left: 1.4, width: 8.6, height: 8.6, boxes: &go-round [
              {when: direction = clockwise, fill: accent, low_ink: {fill: night}, path: &arrow M 79.1 17.7 C 94.3 31.3 97.9 53.7 87.9 71.4 C 77.8 89.2 56.8 97.6 37.3 91.6 C 17.8 85.6 5 66.9 6.6 46.6 C 8.2 26.3 23.7 9.8 43.9 6.9 L 42.8 -1.5 L 63.3 11.2 L 46.1 22.3 L 44.9 13.9 C 28 16.2 15 30.1 13.6 47.1 C 12.3 64.2 23 79.9 39.3 84.9 C 55.7 89.9 73.3 82.9 81.8 68 C 90.2 53.1 87.1 34.3 74.4 22.9 Z},
              {when: direction = anticlockwise, fill: accent, low_ink: {fill: night}, path: *arrow, mirror: true},
              {width: 58%, height: 56%, text: ["{go}", ""], size: 16, smallest: 4, ink: on night}]},
            {left: 12, right: 1, inset: 0.4, text: "{topic}", size: 12, leading: 1.02, align: left, ink: on night},
            {when: blank, left: 12, inset: 1.2, radius: 0.8, fill: panel}]},
          {when: blank, left: 13, right: 2.4, bottom: 2.6, height: 0.15, fill: muted}]}
      - {when: art, inset: 5.2, top: 5.2, height: 18, radius: 2, fill: panel, low_ink: {}, image: art}
      - {when: art, inset: 5.2, top: 23.8, bottom: 8.6, each: bands, gap: 0.6, boxes: *band}
      - &card-id {left: 4, right: 4, bottom: 3.2, height: 3.8, boxes: [
          {when: not mark, text: ["{title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted},
          {when: mark, boxes: &marked-id [
            {right: 9.5, text: ["{title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted, align: left},
            {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture},
            {when: not mark_picture, right: 0, width: 8.6, top: 0.4, bottom: -0.2, radius: 2, fill: night, boxes: [
              {left: 0.5, right: 0.5, top: 0.2, bottom: 0.2, text: "{mark}", size: 7, smallest: 4, ink: on night}]}]}]}

  # An alcove with a drink for each shape. The shape is in both top corners, for a hand fanned either way.
  trait-card:
    size: 63x88
    boxes:
      - {inset: 4, bottom: 7.4, radius: 3, fill: colour, low_ink: {stroke: colour, line: 0.4}, boxes: [
          {left: 1.7, top: 1.7, width: 6.2, height: 6.2, shape: symbol, fill: on colour, low_ink: *symbol-ink},
          {right: 1.7, top: 1.7, width: 6.2, height: 6.2, shape: symbol, fill: on colour, low_ink: *symbol-ink},
          {when: not art, inset: 2.4, top: 3, height: 41%, use: alcove},
          {inset: 2.4, top: 44%, bottom: 7.4, fill: panel, low_ink: {}, boxes: [{when: not art, use: corner-fans}]},
          {when: not art, inset: 2.4, top: 44%, boxes: [{top: -0.3, height: 0.7, fill: accent, low_ink: {fill: colour}}]},
          {when: art, inset: 2.4, top: 10.4, bottom: 7.4, fill: panel, low_ink: {}, boxes: [
            {inset: 1.2, bottom: 38%, image: art},
            {inset: 1.4, top: 64%, text: "{trait}", size: 16, leading: 1.05}]},
          {when: blank, inset: 6, top: 46%, bottom: 11, each: 3, boxes: [{bottom: 0, height: 0.15, fill: muted}]},
          {when: not art, inset: 3.5, top: 46%, bottom: 8.4, text: "{trait}", size: 20, leading: 1.06},
          {left: 2.8, width: 31, bottom: 0.5, height: 6.4, text: ["{base_title}", ""], font: display, size: 11, smallest: 5, leading: 1, align: left, ink: on colour},
          {left: 35, right: 2.8, bottom: 0.5, height: 6.4, text: "{name}", size: 9, smallest: 5, leading: 1, align: right, ink: on colour}]}
      # The card already has the game's title, so only an expansion is named again.
      - {when: mark, left: 4, right: 4, bottom: 3.2, height: 3.8, boxes: *marked-id}
      - {when: not mark, left: 4, right: 4, bottom: 3.2, height: 3.8, text: "{id}", size: 6, smallest: 5, ink: muted}

  custom-card:
    size: 63x88
    boxes:
      - {inset: 4, bottom: 7.4, radius: 3, fill: colour, low_ink: {stroke: colour, line: 0.4}, boxes: [
          {when: lines, inset: 1.4, radius: 1.9, fill: panel, low_ink: {}, clip: true, boxes: [
            {top: 0, height: 21, use: heading-band},
            {when: art, inset: 1.5, top: 22.2, height: 19, image: art},
            {when: art, inset: 1.8, top: 42, boxes: &fields [
              {when: not number_fields, each: text_fields, stack: even, boxes: &line [{boxes: [
                {when: number != 1, top: -0.08, width: 70%, height: 0.16, fill: brass},
                {when: not field_name, inset: 0.2, text: "{item}", size: 14, leading: 1.05},
                {when: field_name, inset: 0.2, text: ["{field_name}: {item}", "{item}"], size: 14, leading: 1.05}]}]},
              {when: number_fields, stack: even, gap: 0.8, boxes: [
                {height: 11.5, each: number_fields, direction: across, gap: 1, use: number-tile},
                {when: text_fields, each: text_fields, stack: even, boxes: *line}]}]},
            {when: not art, inset: 1.8, top: 22.6, boxes: *fields}]},
          {when: not lines, boxes: [
            {when: not art, boxes: [
              {when: has_symbol, left: 1.7, top: 1.7, width: 6.2, height: 6.2, shape: symbol, fill: on colour, low_ink: *symbol-ink},
              {inset: 2.4, top: 3, height: 41%, use: alcove},
              {inset: 2.4, top: 44%, fill: panel, low_ink: {}, boxes: [
                {top: -0.3, height: 0.7, fill: accent, low_ink: {fill: colour}},
                {inset: 1.6, text: "{heading}", size: 20, leading: 1.06}]}]},
            {when: art, inset: 1.4, radius: 1.9, fill: panel, low_ink: {}, boxes: [
              {inset: 1.5, bottom: 35%, image: art},
              {inset: 2, top: 67%, text: "{heading}", size: 18, leading: 1.05}]}]}]}
      - &footer {left: 4, right: 4, bottom: 3.2, height: 3.8, use: card-footer}

  # Plain near the edge, so that a back which is a little out of line does not show it.
  card-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: night}
      - {inset: 4.6, use: wallpaper}
      - {when: low_ink, top: 8, width: 15, height: 15, use: martini}
      - {when: low_ink, bottom: 9, width: 12, height: 12, use: grapefruit}
      - {when: not logo, width: 51, height: 34, use: title-sign}
      - {when: logo, width: 45, height: 44, use: logo-sign}

  box-front:
    size: 63x88
    boxes:
      - {bleed: true, fill: night}
      - {bottom: 12, clip: true, boxes: [
          {bottom: 0, width: 130, height: 130, fill: night 94%, low_ink: {}, path: &rays M 50 100 L -109.5 112 L -109.5 88 Z M 50 100 L -105.4 62.1 L -98 39.3 Z M 50 100 L -86.1 15.9 L -72 -3.5 Z M 50 100 L -53.5 -22 L -34.1 -36.1 Z M 50 100 L -10.7 -48 L 12.1 -55.4 Z M 50 100 L 38 -59.5 L 62 -59.5 Z M 50 100 L 87.9 -55.4 L 110.7 -48 Z M 50 100 L 134.1 -36.1 L 153.5 -22 Z M 50 100 L 172 -3.5 L 186.1 15.9 Z M 50 100 L 198 39.3 L 205.4 62.1 Z M 50 100 L 209.5 88 L 209.5 112 Z},
          {bottom: 0, height: 30, use: skyline},
          {right: 5, top: 3.5, width: 7.5, height: 7.5, fill: panel, low_ink: {stroke: ink, line: 0.14}, path: M 95.3 71.2 C 87.3 88.2 70 100 50 100 C 22.4 100 0 77.6 0 50 C 0 23.1 21.2 1.2 47.8 0 C 34.2 7.3 25 21.6 25 38 C 25 61.7 44.3 81 68 81 C 78.4 81 87.9 77.3 95.3 71.2 Z},
          {left: 5, top: 4, width: 4.4, height: 5.6, boxes: &spark [{fill: accent, low_ink: {fill: accent}, path: &sparkle M 50 0 C 53.3 30 70 46.7 100 50 C 70 53.3 53.3 70 50 100 C 46.7 70 30 53.3 0 50 C 30 46.7 46.7 30 50 0 Z}]},
          {left: 12.5, top: 9, width: 2.2, height: 2.8, boxes: *spark},
          {right: 15, top: 7, width: 2.2, height: 2.8, boxes: *spark},
          {left: -7, bottom: -2, width: 26, height: 26, use: record},
          {right: -6.5, bottom: 0, width: 26, height: 26, use: bottle},
          {left: 2.5, bottom: 0, width: 24, height: 24, use: highball},
          {right: 9.5, bottom: 0, width: 17, height: 17, use: tumbler},
          {bottom: 0, width: 33, height: 40%, aspect: 1, valign: bottom, use: martini}]}
      - {bleed: true, bottom: 0, height: 12, fill: blush}
      - {bleed: true, bottom: 11.4, height: 0.75, fill: accent, low_ink: {fill: line}}
      - {when: not logo, top: 12%, width: 56, height: 41%, aspect: 1.55, use: title-sign}
      - {when: logo, top: 12.5%, width: 45, height: 41%, use: logo-sign}
      - {left: 4, right: 4, bottom: 2.2, height: 8.4, text: ["{tagline}", ""], size: 9, smallest: 6, leading: 1.05, ink: on blush}

  box-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: night}
      - {inset: 3.4, use: wallpaper}
      - {inset: 7.5, top: 14%, bottom: 14%, radius: 3, fill: panel, stroke: coral, line: 0.9, low_ink: {fill: paper, stroke: coral, line: 0.3}, boxes: [
          {inset: 3, top: 5%, height: 24%, text: ["{title}", ""], font: display, size: 23, smallest: 5, leading: 1, ink: gone},
          {inset: 3, top: 30%, height: 22%, text: ["{tagline}", ""], size: 10.5, smallest: 5, leading: 1.1},
          {top: 54%, width: 36, height: 11%, each: colours, direction: across, boxes: &coaster [
            {shape: circle, fill: colour, low_ink: {}},
            {inset: 22%, shape: symbol, fill: on colour, low_ink: *symbol-ink}]},
          {inset: 3, top: 69%, height: 11%, radius: 3.5, fill: night, boxes: [
            {left: 2, right: 2, text: ["{contents}", ""], size: 10, smallest: 5, leading: 1, ink: on night}]},
          {inset: 3, top: 82%, bottom: 1.4, text: ["{authors}", ""], font: regular, size: 6.5, smallest: 5, leading: 1.05, ink: muted}]}

  box-side:
    size: 88x16
    boxes:
      - {bleed: true, fill: night}
      - {bottom: 50%, boxes: [{inset: 1, bottom: 7.5, each: 1, pattern: 7, boxes: &stars [{when: not low_ink, width: 2, height: 2.5, boxes: *spark}]}]}
      - {top: 50%, boxes: [{inset: 1, top: 7.5, each: 1, pattern: 7, boxes: *stars}]}
      - {left: 2.5, width: 12, height: 12, use: martini}
      - {right: 2.5, width: 12, height: 12, use: coupe}
      - {left: 15, right: 15, inset: 10%, text: ["{title}", ""], font: display, size: 26, smallest: 5, leading: 1, ink: on night, outline: {ink: coral, line: 0.55}}

  # A slice of lime and a record: one is light and the other dark, so they differ without their colours.
  chip-in:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: safe}
      - {inset: 2.4, shape: circle, fill: panel, low_ink: {stroke: safe, line: 0.6}}
      - {inset: -1.4, fill: olive, low_ink: {}, path: M 55 50 L 85 40 C 89.5 43 89.5 57 85 60 Z M 54 52.9 L 84.2 62.5 C 86.1 67.6 77.8 78.9 72.4 78.7 Z M 51.5 54.8 L 70.3 80.2 C 68.9 85.4 55.5 89.7 51.3 86.4 Z M 48.5 54.8 L 48.7 86.4 C 44.5 89.7 31.1 85.4 29.7 80.2 Z M 46 52.9 L 27.6 78.7 C 22.2 78.9 13.9 67.6 15.8 62.5 Z M 45 50 L 15 60 C 10.5 57 10.5 43 15 40 Z M 46 47.1 L 15.8 37.5 C 13.9 32.4 22.2 21.1 27.6 21.3 Z M 48.5 45.2 L 29.7 19.8 C 31.1 14.6 44.5 10.3 48.7 13.6 Z M 51.5 45.2 L 51.3 13.6 C 55.5 10.3 68.9 14.6 70.3 19.8 Z M 54 47.1 L 72.4 21.3 C 77.8 21.1 86.1 32.4 84.2 37.5 Z}
      - {width: 19.5, height: 19.5, shape: circle, fill: panel, low_ink: {}}
      - {width: 15.5, height: 12, text: "{in}", size: 30, smallest: 5, leading: 1, ink: safe}
  chip-out:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: ink}
      - {when: not low_ink, inset: 1.8, use: record}
      - {inset: 2.4, shape: circle, low_ink: {stroke: gone, line: 0.6}}
      - {width: 23, height: 23, shape: circle, fill: gone}
      - {width: 19.5, height: 11, text: "{out}", size: 24, smallest: 5, leading: 1, ink: on gone, low_ink: {ink: gone}}
  # A bottle top.
  score-token:
    size: 25.4x25.4
    boxes:
      - {bleed: true, shape: circle, fill: night}
      - {inset: 1.4, fill: accent, low_ink: {stroke: brass, line: 0.3}, path: M 50 5 C 50.8 -0.8 64.3 1.2 63.3 7 C 65.7 1.6 78 7.6 75.3 12.8 C 79.3 8.4 89.3 17.7 85.2 21.9 C 90.2 18.9 97.1 30.7 91.9 33.6 C 97.6 32.1 100.6 45.4 94.9 46.6 C 100.8 47 99.7 60.6 93.9 60 C 99.4 62.1 94.4 74.8 89 72.5 C 93.7 76.1 85.1 86.8 80.6 83 C 84 87.8 72.7 95.5 69.5 90.5 C 71.4 96.1 58.3 100.2 56.7 94.5 C 56.8 100.4 43.2 100.4 43.3 94.5 C 41.7 100.2 28.6 96.1 30.5 90.5 C 27.3 95.5 16 87.8 19.4 83 C 14.9 86.8 6.3 76.1 11 72.5 C 5.6 74.8 0.6 62.1 6.1 60 C 0.3 60.6 -0.8 47 5.1 46.6 C -0.6 45.4 2.4 32.1 8.1 33.6 C 2.9 30.7 9.8 18.9 14.8 21.9 C 10.7 17.7 20.7 8.4 24.7 12.8 C 22 7.6 34.3 1.6 36.7 7 C 35.7 1.2 49.2 -0.8 50 5 Z}
      - {inset: 2.6, fill: brass, low_ink: {}, path: &burst M 50 50 L 99.8 45.6 L 99.8 54.4 Z M 50 50 L 98.3 62.9 L 95.3 71.1 Z M 50 50 L 91 78.7 L 85.4 85.4 Z M 50 50 L 78.7 91 L 71.1 95.3 Z M 50 50 L 62.9 98.3 L 54.4 99.8 Z M 50 50 L 45.6 99.8 L 37.1 98.3 Z M 50 50 L 28.9 95.3 L 21.3 91 Z M 50 50 L 14.6 85.4 L 9 78.7 Z M 50 50 L 4.7 71.1 L 1.7 62.9 Z M 50 50 L 0.2 54.4 L 0.2 45.6 Z M 50 50 L 1.7 37.1 L 4.7 28.9 Z M 50 50 L 9 21.3 L 14.6 14.6 Z M 50 50 L 21.3 9 L 28.9 4.7 Z M 50 50 L 37.1 1.7 L 45.6 0.2 Z M 50 50 L 54.4 0.2 L 62.9 1.7 Z M 50 50 L 71.1 4.7 L 78.7 9 Z M 50 50 L 85.4 14.6 L 91 21.3 Z M 50 50 L 95.3 28.9 L 98.3 37.1 Z}
      - {inset: 4.2, shape: circle, fill: accent, low_ink: {}}
      - {inset: 5.4, shape: circle, fill: panel, stroke: coral, line: 0.6, low_ink: {}}
      - {width: 11, height: 12, text: "{point}", size: 30, smallest: 5, leading: 1}
  # Two cocktail sticks make the cross.
  clear-token:
    size: 25.4x25.4
    boxes: &clear-token
      - {bleed: true, shape: circle, fill: night}
      - {inset: 8%, shape: circle, stroke: accent, line: 0.35, low_ink: {stroke: night, line: 0.35}}
      - {inset: 20%, use: crossed-sticks}

  die-face:
    size: 22x22
    boxes: &die-face
      - {when: kind = list, fill: colour, low_ink: {}, clip: true, boxes: [
          {inset: -25%, fill: colour 82%, low_ink: {}, path: *burst},
          {inset: 24%, shape: symbol, fill: on colour, low_ink: *symbol-ink}]}
      - {when: kind = go, fill: night, low_ink: {}, boxes: [{inset: 8%, boxes: *go-round}]}
      - {when: kind = any, fill: panel, boxes: [
          {left: 10%, right: 10%, top: 14%, height: 28%, each: colours, direction: across, boxes: [
            {inset: 6%, shape: symbol, fill: colour}]},
          {top: 42%, bottom: 2%, text: "?", font: display, size: 26, smallest: 4}]}
  die-table:
    size: 62x66
    boxes:
      - {radius: 3, stroke: night, line: 0.25}
      - {inset: 4, top: 2, height: 8, text: "{ordinary_die}", font: display, size: 14, smallest: 6, align: left, ink: night}
      - {inset: 4, top: 10.5, bottom: 3.5, each: faces, gap: 0.8, boxes: [
          {radius: 1.6, fill: panel},
          {left: 0, width: 8, text: "{number}", size: 12},
          {left: 8, width: 8, height: 8, boxes: *die-face},
          {left: 18.5, right: 1, text: "{name}", size: 10, smallest: 5, align: left}]}
  pad:
    size: 184x126
    boxes:
      - {left: 4, top: 3, width: 9, height: 9, shape: circle, fill: night, low_ink: {}, boxes: [{inset: 1.4, use: martini}]}
      - {left: 15, width: 76, top: 3.2, height: 8.8, text: ["{title}", ""], font: display, size: 17, smallest: 6, leading: 1, align: left, ink: night}
      - {left: 93.5, width: 20, top: 7, height: 2.8, each: colours, direction: across, boxes: [
          {shape: symbol, fill: colour}]}
      - {right: 5, width: 62, top: 3.6, height: 7.4, boxes: [
          {top: 2.6, text: "{player}", font: regular, size: 8, smallest: 5, align: left, ink: muted},
          {bottom: 0, height: 0.2, fill: muted}]}
      - {inset: 4, top: 13, each: 5, direction: across, gap: 1.5, boxes: [
          {radius: 2, stroke: night, line: 0.25, each: 20, boxes: [
            {when: number != 20, left: 1.5, right: 1.5, bottom: 0, height: 0.15, fill: line}]}]}

  banner:
    size: 182x27
    boxes:
      - {radius: 3, fill: night, clip: true, boxes: [
          {right: 0, bottom: 0, width: 76, height: 24, use: skyline},
          {right: 49, bottom: 0, width: 20, height: 20, use: highball},
          {right: 34, bottom: 0, width: 23, height: 23, use: martini},
          {right: 18, bottom: 0, width: 17, height: 17, use: tumbler},
          {right: 1, bottom: 0, width: 22, height: 22, use: coupe}]}
      - {left: 7, right: 108, top: 2, height: 15.5, text: "{title}", font: display, size: 32, smallest: 10, leading: 1, align: left, ink: on night, outline: {ink: coral, line: 0.6}}
      - {left: 7, right: 72, top: 17.6, height: 8.2, text: "{subtitle}", font: regular, size: 11, smallest: 10, leading: 1, align: left, ink: on night}
      - {right: 71, width: 35, top: 6, height: 8, radius: 4, fill: accent, boxes: [
          {left: 1.5, right: 1.5, text: "{heading}", size: 11, leading: 1, ink: on accent}]}
  colour-icon:
    size: 5x5
    boxes: *coaster
  traits-example:
    size: 86x48
    boxes:
      - {each: rows, gap: 2, boxes: [
          {each: row, direction: across, gap: 2, boxes: [
            {radius: 2, fill: colour},
            {left: 1.6, top: 1.4, width: 3.8, height: 3.8, shape: symbol, fill: on colour},
            {top: 0.9, width: 14, height: 7, fill: night, low_ink: {}, path: &arch M 0 100 L 0 80 C 0 36 22.4 0 50 0 C 77.6 0 100 36 100 80 L 100 100 Z, boxes: [
              {bottom: 0, width: 6, height: 6, use: martini}]},
            {inset: 1.2, top: 7.8, fill: panel, low_ink: {}, boxes: [{inset: 0.6, text: "{trait}", size: 10.5, smallest: 6, leading: 1.05}]},
            {when: cleared, right: 0.4, top: 0.4, width: 9, height: 9, shape: circle, fill: paper, boxes: [
              {inset: 0.5, boxes: *clear-token}]}]}]}

  token:
    size: 25x25
    boxes:
      - {bleed: true, fill: colour}
      - {shape: piece, clip: true, boxes: [{inset: -25%, fill: colour 75%, low_ink: {}, path: *burst}]}
      - {when: not on_back, inset: 11%, shape: piece, fill: panel, stroke: night, line: 0.4, low_ink: {stroke: colour, line: 0.7}}
      - {when: on_back, inset: 11%, shape: piece, fill: colour 25%, stroke: night, line: 0.4, dash: 1.5, low_ink: {stroke: colour, line: 0.15}}
      - {inset: 21%, use: token-words}
  plain-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: colour}
      - {inset: 4.6, radius: 3, fill: night, low_ink: {}, use: wallpaper}
      - {left: 8.5, right: 8.5, height: 40%, radius: 3, fill: colour, stroke: panel, line: 0.6, low_ink: {fill: paper, stroke: colour, line: 0.4}, boxes: [
          {inset: 2.4, stack: close, gap: 1.6, boxes: [
            {when: logo, height: 13, image: logo},
            {text: "{base_title}", font: display, size: 26, smallest: 6, leading: 1, ink: on colour},
            {when: set_title, text: "{set_title}", size: 11, smallest: 5, ink: on colour}]}]}

  # The parts that the faces for sets are built from.
  card-frame:
    size: 63x88
    boxes:
      - {inset: 4, bottom: 7.4, radius: 3, fill: colour, low_ink: {stroke: colour, line: 0.4}}
      - {inset: 5.4, bottom: 8.8, radius: 1.9, fill: panel, low_ink: {}}
      - *footer
  prompt-frame:
    size: 63x88
    boxes:
      - {inset: 4, bottom: 7.4, radius: 3, fill: night, stroke: colour, line: 1, low_ink: {stroke: colour, line: 0.4}}
      - {inset: 4.5, bottom: 7.9, radius: 2.5, clip: true, boxes: [
          {bottom: 0, height: 15, use: skyline},
          {right: 1, bottom: 0, width: 17, height: 17, use: drink},
          {when: has_symbol, left: 2.4, bottom: 2.4, width: 7.5, height: 7.5, boxes: *coaster}]}
      - {when: blank, inset: 6.4, bottom: 26, radius: 2, fill: panel}
      - *footer
  heading-band:
    size: 50x17
    boxes:
      - {radius: 1.4, fill: night, low_ink: {stroke: colour, line: 0.25}, clip: true, boxes: [
          {bottom: 0, width: 60, height: 60, fill: night 92%, low_ink: {}, path: *rays}]}
      - {when: blank, inset: 1.2, radius: 1, fill: panel}
      - {when: has_symbol, left: 1.6, width: 7, height: 7, boxes: *coaster}
      - {when: has_symbol, inset: 1, left: 10, text: "{heading}", font: display, size: 21, leading: 1, align: left, ink: on night}
      - {when: not has_symbol, inset: 1, left: 2, right: 2, text: "{heading}", font: display, size: 21, leading: 1, ink: on night}
  number-tile:
    size: 12x10
    boxes:
      - {radius: 1.6, fill: colour 22%}
      - {inset: 0.4, top: 0.4, bottom: 33%, text: "{item}", size: 16, leading: 1}
      - {inset: 0.6, top: 65%, bottom: 0.4, text: "{field_name}", size: 6.5, smallest: 4, leading: 1}
  corner-number: {use: number-tile}
  question-mark:
    size: 55x18
    boxes:
      - {inset: 1.4, bottom: 1, radius: 1.9, fill: night, low_ink: {}, boxes: [
          {left: 1.5, bottom: 0, width: 13, height: 13, use: martini},
          {right: 1.5, bottom: 0, width: 13, height: 13, use: coupe},
          {left: 15, top: 2.5, width: 2.4, height: 3, boxes: *spark},
          {right: 15, bottom: 2.5, width: 2.4, height: 3, boxes: *spark},
          {when: has_symbol, width: 11.5, height: 11.5, boxes: *coaster},
          {when: not has_symbol, width: 11.5, height: 11.5, shape: circle, fill: colour, boxes: [
            {text: "?", font: display, size: 23, smallest: 4, leading: 1, ink: on colour}]}]}
  back-ground:
    size: 63x88
    boxes:
      - {bleed: true, fill: night}
      - {left: 6.5, right: 6.5, top: 4.5%, height: 7.5%, use: ornaments}
      - {left: 6.5, right: 6.5, bottom: 4.5%, height: 7.5%, use: ornaments}
  ornaments:
    size: 50x6
    boxes:
      - {each: 5, direction: across, boxes: [{width: 5.6, height: 5.6, boxes: [
          {when: number = 1, use: citrus},
          {when: number = 2, use: olives},
          {when: number = 3, use: record},
          {when: number = 4, use: cherries},
          {when: number = 5, use: grapefruit}]}]}
  answer-panel:
    size: 50x75
    boxes:
      - {radius: 3, fill: panel, stroke: colour, line: 1, low_ink: {fill: paper, stroke: colour, line: 0.4}}
      - {inset: 3, stack: close, gap: 2.4, boxes: [
          {when: art, image: art},
          {when: colour_on_back, height: 16, shape: symbol, fill: colour},
          {when: not heading_name, text: "{heading}", size: 23, leading: 1.05, blanks: true},
          {when: heading_name, text: ["{heading_name}: {heading}", "{heading}"], size: 23, leading: 1.05},
          {when: lines, width: 3.4, height: 3.4, fill: brass, path: *sparkle},
          {each: text_fields, stack: close, gap: 1.6, use: body-text}]}
  large-text:
    size: 47x40
    boxes:
      - {text: "{heading}", size: 17, leading: 1.1, blanks: true}
  prompt-text:
    size: 46x60
    boxes:
      - {bottom: 13, text: "{heading}", size: 19, leading: 1.15, align: left, valign: top, blanks: true, ink: on night}
  prompt-note:
    size: 46x10
    boxes:
      - {right: 14, text: "{item}", font: italic, size: 10, align: left, ink: on night}

  # Scenes, made of the drawings.
  title-sign:
    size: 56x36
    boxes:
      - {use: sign}
      - {left: 13%, right: 13%, top: 14%, bottom: 14%, rotate: -6.5, boxes: [
          {when: not low_ink, left: 0.6, right: -0.6, top: 0.7, bottom: -0.7, overlap: true, text: "{title}", font: display, size: 44, smallest: 5, leading: 1, ink: night, outline: {ink: night, line: 0.35}},
          {text: "{title}", font: display, size: 44, smallest: 5, leading: 1, ink: panel, outline: {ink: night, line: 0.35}}]}
  logo-sign:
    size: 45x44
    boxes:
      - {radius: 3, fill: panel, stroke: coral, line: 1.2, low_ink: {fill: paper, stroke: coral, line: 0.3}}
      - {inset: 4, top: 3, bottom: 52%, image: logo}
      - {inset: 2.5, top: 50%, text: "{title}", font: display, size: 24, smallest: 5, leading: 1, ink: gone}
  wallpaper:
    size: 54x79
    boxes:
      - {when: not low_ink, radius: 3, clip: true, each: 1, pattern: 28, boxes: [
          {left: 0, top: 0, width: 14, height: 14, rotate: -14, use: martini},
          {left: 16.5, top: 1.5, width: 9.5, height: 9.5, use: grapefruit},
          {left: 13.5, top: 13.5, width: 14, height: 14, rotate: 14, use: coupe},
          {left: 0.5, top: 16, width: 10.5, height: 10.5, use: record},
          {left: 12.5, top: 10, width: 2.4, height: 3, boxes: *spark},
          {left: 26.3, top: 10.5, width: 1.8, height: 2.2, boxes: *spark},
          {left: 12, top: 23.5, width: 2.4, height: 3, boxes: *spark}]}
      - {radius: 3, stroke: accent, line: 0.5, low_ink: {stroke: night, line: 0.25}}
  corner-fans:
    size: 50x35
    boxes:
      - {clip: true, boxes: [
          {left: -4.5, bottom: -4.5, width: 9, height: 9, boxes: &fan [{fill: accent, low_ink: {}, path: *burst}]},
          {right: -4.5, bottom: -4.5, width: 9, height: 9, boxes: *fan}]}
  shelf:
    size: 53x14
    boxes:
      - {left: -1, bottom: 0, width: 12, height: 12, use: bottle}
      - {left: 7, bottom: 0, width: 11, height: 11, use: coupe}
      - {left: 17, bottom: 0, width: 9.5, height: 9.5, use: tumbler}
      - {right: 16.5, bottom: 0, width: 12, height: 12, use: highball}
      - {right: 7, bottom: 0, width: 11.5, height: 11.5, use: martini}
      - {right: -1.5, bottom: 0, width: 11.5, height: 11.5, use: shaker}
  alcove:
    size: 50x31
    boxes:
      - {fill: night, low_ink: {}, path: *arch, clip: true, boxes: [
          {bottom: 0, width: 60, height: 60, fill: night 93%, low_ink: {}, path: *rays},
          {left: 0, bottom: -1, width: 40%, height: 70%, aspect: 0.9, valign: bottom, fill: jade, low_ink: {}, path: &frond M 87 74.3 C 74.9 75.3 64.4 71.5 55.7 63.1 C 66.9 64.6 77.3 68.4 87 74.3 Z M 87 74.3 C 86.1 63.9 89.6 55.1 97.4 48.1 C 95.8 57.6 92.3 66.3 87 74.3 Z M 82.9 63.5 C 69.8 65.1 58 61.9 47.6 53.9 C 59.9 54.8 71.7 58 82.9 63.5 Z M 82.9 63.5 C 80.7 52.3 83.1 42.3 90 33.2 C 89.6 43.8 87.2 53.9 82.9 63.5 Z M 77.7 53.4 C 63.6 55.9 50.5 53.5 38.3 46.2 C 51.9 46.3 65 48.7 77.7 53.4 Z M 77.7 53.4 C 73.9 41.8 74.8 30.5 80.3 19.5 C 81.4 31 80.5 42.3 77.7 53.4 Z M 71.3 44.2 C 58.7 48 46.6 46.9 34.9 40.7 C 47.3 39.6 59.4 40.7 71.3 44.2 Z M 71.3 44.2 C 65.8 34.2 65 23.9 68.8 13.1 C 71.6 23.3 72.5 33.7 71.3 44.2 Z M 63.9 35.7 C 52.8 40.7 41.8 40.7 30.7 35.7 C 41.8 33.4 52.8 33.4 63.9 35.7 Z M 63.9 35.7 C 57.1 27.7 54.8 18.6 57.1 8.4 C 61.3 17 63.6 26.1 63.9 35.7 Z M 55.3 28.3 C 45.9 34.2 36 35.1 25.7 31.1 C 35.3 27.8 45.2 26.9 55.3 28.3 Z M 55.3 28.3 C 47.7 22.4 44.3 14.6 45.3 5 C 50.5 12 53.8 19.7 55.3 28.3 Z M 45.7 21.8 C 37.9 28.4 29.3 30 19.7 26.7 C 27.9 22.8 36.6 21.2 45.7 21.8 Z M 45.7 21.8 C 37.7 18.1 33.6 11.8 33.5 2.9 C 39.3 8.2 43.3 14.4 45.7 21.8 Z M 34.9 16.4 C 28.8 23.3 21.5 25.4 12.7 22.7 C 19.5 18.4 26.8 16.3 34.9 16.4 Z M 34.9 16.4 C 27 14.7 22.7 9.8 21.8 1.9 C 27.7 5.4 32 10.3 34.9 16.4 Z M 22.9 12.2 C 18.6 19.2 12.5 21.5 4.6 19.1 C 9.9 14.6 16 12.3 22.9 12.2 Z M 22.9 12.2 C 15.7 12.3 11.4 8.8 10.1 1.6 C 15.6 3.6 19.9 7.1 22.9 12.2 Z M 90.5 100 C 87 55 62 21 8 9 C 62 19 89 55 93.5 100 Z},
          {right: 0, bottom: -1, width: 40%, height: 70%, aspect: 0.9, valign: bottom, fill: jade, low_ink: {}, path: *frond, mirror: true},
          {left: 17%, top: 31%, width: 2.4, height: 3, boxes: *spark},
          {right: 17%, top: 31%, width: 2.4, height: 3, boxes: *spark},
          {bottom: 0.9, top: 8%, left: 20%, right: 20%, aspect: 1, valign: bottom, use: drink}]}
  drink:
    size: 30x30
    boxes:
      - {when: symbol = circle, use: tumbler}
      - {when: symbol = square, use: coupe}
      - {when: symbol = star, use: highball}
      - {when: symbol != circle, boxes: [{when: symbol != square, boxes: [{when: symbol != star, use: martini}]}]}

  # Drawings. Each layer fills its box, so a right-to-left deck can move a drawing without breaking it.
  sign:
    size: 56x36
    boxes:
      - {fill: accent, low_ink: {}, path: M 1.8 8.3 C 0.6 4.3 1.4 2.6 4.3 3.3 L 95.5 26.4 C 97.3 26.9 98.3 28.8 98.6 31.9 L 100 93.1 C 100 97.7 98.5 99.5 95.5 98.6 L 17.9 80.6 Z}
      - {fill: night, low_ink: {}, path: M 7 17.1 L 93.9 0.9 C 98.3 0.3 100.3 3.5 99.8 10.4 L 94.7 76 C 94.2 81.8 92.1 85.1 88.4 85.8 L 10.8 99.7 C 6.9 100.3 4.8 97.5 4.4 91.3 L 1.1 27.5 C 0.9 21.3 2.8 17.8 7 17.1 Z}
      - {fill: coral, low_ink: &drawn {fill: paper, stroke: ink, line: 0.14}, path: M 8 18.3 L 92.9 2.8 C 97.1 2.2 99 5.3 98.6 11.9 L 93.6 75 C 93.1 80.6 91.1 83.7 87.5 84.4 L 11.8 97.8 C 8 98.3 5.9 95.6 5.5 89.7 L 2.3 28.3 C 2.1 22.4 4 19.1 8 18.3 Z}
      - {fill: panel, low_ink: {}, path: M 4.8 23.6 C 4.8 21.3 7 21.3 7 23.6 C 7 25.9 4.8 25.9 4.8 23.6 Z M 10.4 22.6 C 10.4 20.3 12.6 20.3 12.6 22.6 C 12.6 24.9 10.4 24.9 10.4 22.6 Z M 15.9 21.6 C 15.9 19.3 18.1 19.3 18.1 21.6 C 18.1 23.9 15.9 23.9 15.9 21.6 Z M 21.5 20.6 C 21.5 18.3 23.7 18.3 23.7 20.6 C 23.7 22.9 21.5 22.9 21.5 20.6 Z M 27.1 19.6 C 27.1 17.3 29.3 17.3 29.3 19.6 C 29.3 21.9 27.1 21.9 27.1 19.6 Z M 32.6 18.6 C 32.6 16.3 34.8 16.3 34.8 18.6 C 34.8 20.9 32.6 20.9 32.6 18.6 Z M 38.2 17.6 C 38.2 15.3 40.4 15.3 40.4 17.6 C 40.4 19.9 38.2 19.9 38.2 17.6 Z M 43.8 16.6 C 43.8 14.3 46 14.3 46 16.6 C 46 18.9 43.8 18.9 43.8 16.6 Z M 49.3 15.6 C 49.3 13.3 51.6 13.3 51.6 15.6 C 51.6 17.8 49.3 17.8 49.3 15.6 Z M 54.9 14.5 C 54.9 12.3 57.1 12.3 57.1 14.5 C 57.1 16.8 54.9 16.8 54.9 14.5 Z M 60.5 13.5 C 60.5 11.3 62.7 11.3 62.7 13.5 C 62.7 15.8 60.5 15.8 60.5 13.5 Z M 66 12.5 C 66 10.2 68.3 10.2 68.3 12.5 C 68.3 14.8 66 14.8 66 12.5 Z M 71.6 11.5 C 71.6 9.2 73.8 9.2 73.8 11.5 C 73.8 13.8 71.6 13.8 71.6 11.5 Z M 77.2 10.5 C 77.2 8.2 79.4 8.2 79.4 10.5 C 79.4 12.8 77.2 12.8 77.2 10.5 Z M 82.8 9.5 C 82.8 7.2 85 7.2 85 9.5 C 85 11.8 82.8 11.8 82.8 9.5 Z M 88.3 8.5 C 88.3 6.2 90.5 6.2 90.5 8.5 C 90.5 10.8 88.3 10.8 88.3 8.5 Z M 93.9 7.5 C 93.9 5.2 96.1 5.2 96.1 7.5 C 96.1 9.8 93.9 9.8 93.9 7.5 Z M 93.2 16.5 C 93.2 14.2 95.5 14.2 95.5 16.5 C 95.5 18.7 93.2 18.7 93.2 16.5 Z M 92.6 25.4 C 92.6 23.1 94.8 23.1 94.8 25.4 C 94.8 27.7 92.6 27.7 92.6 25.4 Z M 92 34.4 C 92 32.1 94.2 32.1 94.2 34.4 C 94.2 36.7 92 36.7 92 34.4 Z M 91.3 43.3 C 91.3 41 93.5 41 93.5 43.3 C 93.5 45.6 91.3 45.6 91.3 43.3 Z M 90.7 52.3 C 90.7 50 92.9 50 92.9 52.3 C 92.9 54.6 90.7 54.6 90.7 52.3 Z M 90 61.2 C 90 59 92.2 59 92.2 61.2 C 92.2 63.5 90 63.5 90 61.2 Z M 89.4 70.2 C 89.4 67.9 91.6 67.9 91.6 70.2 C 91.6 72.5 89.4 72.5 89.4 70.2 Z M 88.7 79.2 C 88.7 76.9 90.9 76.9 90.9 79.2 C 90.9 81.5 88.7 81.5 88.7 79.2 Z M 83.3 80.1 C 83.3 77.8 85.5 77.8 85.5 80.1 C 85.5 82.4 83.3 82.4 83.3 80.1 Z M 77.9 81 C 77.9 78.7 80.1 78.7 80.1 81 C 80.1 83.3 77.9 83.3 77.9 81 Z M 72.5 81.9 C 72.5 79.6 74.7 79.6 74.7 81.9 C 74.7 84.2 72.5 84.2 72.5 81.9 Z M 67.1 82.8 C 67.1 80.5 69.4 80.5 69.4 82.8 C 69.4 85.1 67.1 85.1 67.1 82.8 Z M 61.8 83.7 C 61.8 81.4 64 81.4 64 83.7 C 64 86 61.8 86 61.8 83.7 Z M 56.4 84.6 C 56.4 82.3 58.6 82.3 58.6 84.6 C 58.6 86.9 56.4 86.9 56.4 84.6 Z M 51 85.5 C 51 83.2 53.2 83.2 53.2 85.5 C 53.2 87.8 51 87.8 51 85.5 Z M 45.6 86.4 C 45.6 84.1 47.8 84.1 47.8 86.4 C 47.8 88.7 45.6 88.7 45.6 86.4 Z M 40.2 87.3 C 40.2 85 42.4 85 42.4 87.3 C 42.4 89.6 40.2 89.6 40.2 87.3 Z M 34.8 88.2 C 34.8 86 37 86 37 88.2 C 37 90.5 34.8 90.5 34.8 88.2 Z M 29.4 89.1 C 29.4 86.9 31.6 86.9 31.6 89.1 C 31.6 91.4 29.4 91.4 29.4 89.1 Z M 24 90.1 C 24 87.8 26.2 87.8 26.2 90.1 C 26.2 92.3 24 92.3 24 90.1 Z M 18.6 91 C 18.6 88.7 20.8 88.7 20.8 91 C 20.8 93.3 18.6 93.3 18.6 91 Z M 13.2 91.9 C 13.2 89.6 15.4 89.6 15.4 91.9 C 15.4 94.2 13.2 94.2 13.2 91.9 Z M 7.8 92.8 C 7.8 90.5 10 90.5 10 92.8 C 10 95.1 7.8 95.1 7.8 92.8 Z M 7.4 84.1 C 7.4 81.8 9.7 81.8 9.7 84.1 C 9.7 86.4 7.4 86.4 7.4 84.1 Z M 7.1 75.5 C 7.1 73.2 9.3 73.2 9.3 75.5 C 9.3 77.8 7.1 77.8 7.1 75.5 Z M 6.7 66.8 C 6.7 64.5 8.9 64.5 8.9 66.8 C 8.9 69.1 6.7 69.1 6.7 66.8 Z M 6.3 58.2 C 6.3 55.9 8.5 55.9 8.5 58.2 C 8.5 60.5 6.3 60.5 6.3 58.2 Z M 5.9 49.5 C 5.9 47.3 8.1 47.3 8.1 49.5 C 8.1 51.8 5.9 51.8 5.9 49.5 Z M 5.5 40.9 C 5.5 38.6 7.8 38.6 7.8 40.9 C 7.8 43.2 5.5 43.2 5.5 40.9 Z M 5.2 32.3 C 5.2 30 7.4 30 7.4 32.3 C 7.4 34.5 5.2 34.5 5.2 32.3 Z}
  skyline:
    size: 60x18
    boxes:
      - {fill: night 88%, low_ink: {}, path: M 0 100 L 0 53.3 L 9 53.3 L 9 30 L 10.5 30 L 10.5 23.3 L 12 23.3 L 13 3.3 L 14 23.3 L 15.5 23.3 L 15.5 30 L 17 30 L 17 63.3 L 24 63.3 L 24 43.3 L 33 43.3 L 33 70 L 41 70 L 41 56.7 L 50 56.7 L 50 73.3 L 58 73.3 L 58 46.7 L 66 46.7 L 66 60 L 73 60 L 73 26.7 L 74.5 26.7 L 74.5 20 L 76 20 L 77.5 0 L 79 20 L 80.5 20 L 80.5 26.7 L 82 26.7 L 82 56.7 L 90 56.7 L 90 40 L 100 40 L 100 100 Z}
      - {fill: accent, low_ink: {}, path: M 1.5 60 L 2.5 60 L 2.5 65 L 1.5 65 Z M 1.5 70 L 2.5 70 L 2.5 75 L 1.5 75 Z M 3.7 60 L 4.7 60 L 4.7 65 L 3.7 65 Z M 3.7 70 L 4.7 70 L 4.7 75 L 3.7 75 Z M 10.5 36.7 L 11.5 36.7 L 11.5 41.7 L 10.5 41.7 Z M 10.5 56.7 L 11.5 56.7 L 11.5 61.7 L 10.5 61.7 Z M 10.5 66.7 L 11.5 66.7 L 11.5 71.7 L 10.5 71.7 Z M 10.5 76.7 L 11.5 76.7 L 11.5 81.7 L 10.5 81.7 Z M 10.5 86.7 L 11.5 86.7 L 11.5 91.7 L 10.5 91.7 Z M 12.7 76.7 L 13.7 76.7 L 13.7 81.7 L 12.7 81.7 Z M 25.5 50 L 26.5 50 L 26.5 55 L 25.5 55 Z M 27.7 50 L 28.7 50 L 28.7 55 L 27.7 55 Z M 27.7 70 L 28.7 70 L 28.7 75 L 27.7 75 Z M 44.7 63.3 L 45.7 63.3 L 45.7 68.3 L 44.7 68.3 Z M 46.9 63.3 L 47.9 63.3 L 47.9 68.3 L 46.9 68.3 Z M 46.9 73.3 L 47.9 73.3 L 47.9 78.3 L 46.9 78.3 Z M 51.5 80 L 52.5 80 L 52.5 85 L 51.5 85 Z M 59.5 83.3 L 60.5 83.3 L 60.5 88.3 L 59.5 88.3 Z M 61.7 63.3 L 62.7 63.3 L 62.7 68.3 L 61.7 68.3 Z M 61.7 83.3 L 62.7 83.3 L 62.7 88.3 L 61.7 88.3 Z M 69.7 86.7 L 70.7 86.7 L 70.7 91.7 L 69.7 91.7 Z M 74.5 33.3 L 75.5 33.3 L 75.5 38.3 L 74.5 38.3 Z M 74.5 43.3 L 75.5 43.3 L 75.5 48.3 L 74.5 48.3 Z M 74.5 73.3 L 75.5 73.3 L 75.5 78.3 L 74.5 78.3 Z M 76.7 33.3 L 77.7 33.3 L 77.7 38.3 L 76.7 38.3 Z M 76.7 53.3 L 77.7 53.3 L 77.7 58.3 L 76.7 58.3 Z M 78.9 53.3 L 79.9 53.3 L 79.9 58.3 L 78.9 58.3 Z M 78.9 63.3 L 79.9 63.3 L 79.9 68.3 L 78.9 68.3 Z M 85.7 73.3 L 86.7 73.3 L 86.7 78.3 L 85.7 78.3 Z M 85.7 83.3 L 86.7 83.3 L 86.7 88.3 L 85.7 88.3 Z M 91.5 56.7 L 92.5 56.7 L 92.5 61.7 L 91.5 61.7 Z M 93.7 46.7 L 94.7 46.7 L 94.7 51.7 L 93.7 51.7 Z M 93.7 56.7 L 94.7 56.7 L 94.7 61.7 L 93.7 61.7 Z M 93.7 66.7 L 94.7 66.7 L 94.7 71.7 L 93.7 71.7 Z M 95.9 46.7 L 96.9 46.7 L 96.9 51.7 L 95.9 51.7 Z M 95.9 56.7 L 96.9 56.7 L 96.9 61.7 L 95.9 61.7 Z M 95.9 86.7 L 96.9 86.7 L 96.9 91.7 L 95.9 91.7 Z}
  martini:
    size: 30x30
    boxes:
      - {fill: panel, low_ink: *drawn, path: M 50 19 L 11 19 C 9.7 19.2 9.5 19.9 10.4 21 L 46 59 C 47.6 61 48.4 63.3 48.4 66 L 48.4 90 C 48.4 95 40 96 31 97.4 C 29.7 98.5 29.7 99.3 31 100 L 50 100 L 69 100 C 70.3 99.3 70.3 98.5 69 97.4 C 60 96 51.6 95 51.6 90 L 51.6 66 C 51.6 63.3 52.4 61 54 59 L 89.6 21 C 90.5 19.9 90.3 19.2 89 19 L 50 19 Z}
      - {fill: night 80%, low_ink: {}, path: M 15 21.6 L 85 21.6 L 50 58.6 Z}
      - {fill: mint, low_ink: *drawn, path: M 23 30 L 77 30 L 50 58.6 Z}
      - {fill: mint 55%, low_ink: {}, path: M 23 30 L 40 30 L 50 58.6 Z}
      - {fill: accent, low_ink: &inked {fill: ink}, path: M 45.3 49.6 L 72.3 4.6 C 72.9 3.6 74.3 4.5 73.7 5.4 L 46.7 50.4 C 46.1 51.4 44.7 50.5 45.3 49.6 Z}
      - {fill: coral, low_ink: *drawn, path: M 77.6 4.5 C 77.6 6.5 76 8.1 74 8.1 C 72 8.1 70.4 6.5 70.4 4.5 C 70.4 2.5 72 0.9 74 0.9 C 76 0.9 77.6 2.5 77.6 4.5 Z}
      - {fill: olive, low_ink: *drawn, path: M 57.4 31.1 C 60.2 32.8 60.8 37 58.6 40.6 C 56.5 44.1 52.5 45.6 49.6 43.9 C 46.8 42.2 46.2 38 48.4 34.4 C 50.5 30.9 54.5 29.4 57.4 31.1 Z M 66.5 16.1 C 69.3 17.8 69.9 22 67.7 25.6 C 65.6 29.1 61.6 30.6 58.7 28.9 C 55.9 27.2 55.3 23 57.5 19.4 C 59.6 15.9 63.6 14.4 66.5 16.1 Z}
      - {fill: coral, low_ink: {}, path: M 56.5 32.5 C 57.9 33.3 58.5 34.8 57.9 35.8 C 57.3 36.8 55.7 37 54.3 36.2 C 52.9 35.3 52.3 33.9 52.9 32.8 C 53.6 31.8 55.2 31.6 56.5 32.5 Z M 65.6 17.5 C 67 18.3 67.6 19.8 67 20.8 C 66.4 21.8 64.8 22 63.4 21.2 C 62 20.3 61.4 18.9 62 17.8 C 62.7 16.8 64.3 16.6 65.6 17.5 Z}
  coupe:
    size: 30x30
    boxes:
      - {fill: panel, low_ink: *drawn, path: M 50 27 L 17.5 27 C 16 47 29 55.5 44 57.5 C 46.9 58.5 48.4 61 48.4 65 L 48.4 90 C 48.4 95 40 96 31 97.4 C 29.7 98.5 29.7 99.3 31 100 L 50 100 L 69 100 C 70.3 99.3 70.3 98.5 69 97.4 C 60 96 51.6 95 51.6 90 L 51.6 65 C 51.6 61 53.1 58.5 56 57.5 C 71 55.5 84 47 82.5 27 L 50 27 Z}
      - {fill: panel, low_ink: {}, path: M 53.6 72 C 53.6 73.4 52 74.6 50 74.6 C 48 74.6 46.4 73.4 46.4 72 C 46.4 70.6 48 69.4 50 69.4 C 52 69.4 53.6 70.6 53.6 72 Z}
      - {fill: night 80%, low_ink: {}, path: M 50 29.5 L 20.2 29.5 C 20 47 34 55 50 55 C 66 55 80 47 79.8 29.5 L 50 29.5 Z}
      - {fill: blush, low_ink: *drawn, path: M 50 36 L 21 36 C 23 49 36 55 50 55 C 64 55 77 49 79 36 L 50 36 Z}
      - {fill: coral, low_ink: {}, path: M 51.6 55 C 58 50.8 62.1 44.8 62.4 36 L 79 36 C 77.1 48.5 65 54.5 51.6 55 Z}
      - {fill: panel, low_ink: {}, path: M 31.2 42 C 31.2 39.6 34.8 39.6 34.8 42 C 34.8 44.4 31.2 44.4 31.2 42 Z M 40.6 47 C 40.6 45.1 43.4 45.1 43.4 47 C 43.4 48.9 40.6 48.9 40.6 47 Z M 46 41 C 46 38.3 50 38.3 50 41 C 50 43.7 46 43.7 46 41 Z}
      - {fill: accent, low_ink: {fill: accent}, path: M 43.6 18 C 43.6 20 42 21.6 40 21.6 C 38 21.6 36.4 20 36.4 18 C 36.4 16 38 14.4 40 14.4 C 42 14.4 43.6 16 43.6 18 Z M 42.4 18 C 42.4 19.3 41.3 20.4 40 20.4 C 38.7 20.4 37.6 19.3 37.6 18 C 37.6 16.7 38.7 15.6 40 15.6 C 41.3 15.6 42.4 16.7 42.4 18 Z M 56.4 8 C 56.4 10.4 54.4 12.4 52 12.4 C 49.6 12.4 47.6 10.4 47.6 8 C 47.6 5.6 49.6 3.6 52 3.6 C 54.4 3.6 56.4 5.6 56.4 8 Z M 55.2 8 C 55.2 9.8 53.8 11.2 52 11.2 C 50.2 11.2 48.8 9.8 48.8 8 C 48.8 6.2 50.2 4.8 52 4.8 C 53.8 4.8 55.2 6.2 55.2 8 Z M 51.2 21 C 51.2 18.6 54.8 18.6 54.8 21 C 54.8 23.4 51.2 23.4 51.2 21 Z M 36.5 6 C 36.5 4 39.5 4 39.5 6 C 39.5 8 36.5 8 36.5 6 Z M 61.6 15 C 61.6 13.1 64.4 13.1 64.4 15 C 64.4 16.9 61.6 16.9 61.6 15 Z}
      - {fill: olive, low_ink: *inked, path: M 76.7 21.1 C 77.4 13.4 80.9 8.2 87.3 5.7 C 88.2 5.3 87.6 3.9 86.7 4.3 C 79.8 7.1 75.9 12.6 75.3 20.9 C 75.2 21.9 76.7 22.1 76.7 21.1 Z}
      - {fill: coral, low_ink: *drawn, path: M 83 24 C 83 27.9 79.9 31 76 31 C 72.1 31 69 27.9 69 24 C 69 20.1 72.1 17 76 17 C 79.9 17 83 20.1 83 24 Z}
      - {fill: panel, low_ink: {}, path: M 72 24 C 71.8 21.1 73.1 19.6 76 19.5 C 74.7 21 73.4 22.5 72 24 Z}
  tumbler:
    size: 30x30
    boxes:
      - {fill: accent, low_ink: *drawn, path: M 93 37 C 93 48.6 83.6 58 72 58 C 60.4 58 51 48.6 51 37 C 51 25.4 60.4 16 72 16 C 83.6 16 93 25.4 93 37 Z}
      - {fill: panel, low_ink: {}, path: M 90.3 37 C 90.3 47.1 82.1 55.3 72 55.3 C 61.9 55.3 53.7 47.1 53.7 37 C 53.7 26.9 61.9 18.7 72 18.7 C 82.1 18.7 90.3 26.9 90.3 37 Z}
      - {fill: accent, low_ink: *drawn, path: M 73.9 37.8 L 87.5 37.9 C 88.8 40.3 86.2 46.5 83.6 47.4 Z M 72.8 38.9 L 82.4 48.6 C 81.5 51.2 75.3 53.8 72.9 52.5 Z M 71.2 38.9 L 71.1 52.5 C 68.7 53.8 62.5 51.2 61.6 48.6 Z M 70.1 37.8 L 60.4 47.4 C 57.8 46.5 55.2 40.3 56.5 37.9 Z M 70.1 36.2 L 56.5 36.1 C 55.2 33.7 57.8 27.5 60.4 26.6 Z M 71.2 35.1 L 61.6 25.4 C 62.5 22.8 68.7 20.2 71.1 21.5 Z M 72.8 35.1 L 72.9 21.5 C 75.3 20.2 81.5 22.8 82.4 25.4 Z M 73.9 36.2 L 83.6 26.6 C 86.2 27.5 88.8 33.7 87.5 36.1 Z}
      - {fill: panel, low_ink: *drawn, path: M 50 38 L 19 38 L 22.5 95 C 22.8 98.3 24.7 100 28 100 L 50 100 L 72 100 C 75.3 100 77.2 98.3 77.5 95 L 81 38 L 50 38 Z}
      - {fill: night 80%, low_ink: {}, path: M 50 40.5 L 21.7 40.5 L 24.8 90 L 50 90 L 75.2 90 L 78.3 40.5 L 50 40.5 Z}
      - {fill: coral, low_ink: *drawn, path: M 50 53 L 22.5 53 L 24.8 90 L 50 90 L 75.2 90 L 77.5 53 L 50 53 Z}
      - {fill: coral 55%, low_ink: *drawn, path: M 31 50.2 L 44.5 46.3 C 46.3 45.8 48.2 46.9 48.8 48.7 L 52.6 62.2 C 53.2 64 52.1 66 50.2 66.5 L 36.8 70.4 C 34.9 70.9 33 69.8 32.5 68 L 28.6 54.5 C 28.1 52.7 29.1 50.7 31 50.2 Z}
      - {fill: coral 78%, low_ink: *drawn, path: M 55.7 61.5 L 68.1 65.3 C 70 65.9 71 67.9 70.5 69.7 L 66.7 82.1 C 66.1 84 64.1 85 62.3 84.5 L 49.9 80.7 C 48 80.1 47 78.1 47.5 76.3 L 51.3 63.9 C 51.9 62 53.9 61 55.7 61.5 Z}
      - {fill: panel, low_ink: {}, path: M 34.3 54.8 L 36.3 61.8 C 36.6 62.8 35 63.2 34.7 62.2 L 32.7 55.2 C 32.4 54.2 34 53.8 34.3 54.8 Z M 56.2 65.6 L 63.2 67.7 C 64.2 68 63.7 69.4 62.8 69.1 L 55.8 67 C 54.8 66.7 55.3 65.3 56.2 65.6 Z}
      - {fill: accent, low_ink: {}, path: M 32 92 L 35.2 95 L 32 98 L 28.8 95 Z M 41 92 L 44.2 95 L 41 98 L 37.8 95 Z M 50 92 L 53.2 95 L 50 98 L 46.8 95 Z M 59 92 L 62.2 95 L 59 98 L 55.8 95 Z M 68 92 L 71.2 95 L 68 98 L 64.8 95 Z}
      - {fill: mint, low_ink: *inked, path: M 25 15.7 L 34 48.7 C 34.3 50 32.4 50.5 32 49.3 L 23 16.3 C 22.7 15 24.6 14.5 25 15.7 Z}
      - {fill: mint, low_ink: *drawn, path: M 23 5 L 24.2 10 L 28.7 7.3 L 26 11.8 L 31 13 L 26 14.2 L 28.7 18.7 L 24.2 16 L 23 21 L 21.8 16 L 17.3 18.7 L 20 14.2 L 15 13 L 20 11.8 L 17.3 7.3 L 21.8 10 Z}
  highball:
    size: 30x30
    boxes:
      - {fill: panel, low_ink: *inked, path: M 22.6 5 L 44.6 43.1 C 45.1 43.9 43.9 44.6 43.4 43.8 L 21.4 5.7 C 20.9 4.9 22.1 4.2 22.6 5 Z}
      - {fill: coral, low_ink: *drawn, path: M 23 7.1 L 49.9 7.7 C 46.7 8.8 44.3 11.3 42.8 15.3 C 39.4 14.9 37.2 16.6 35.9 20.4 C 32.3 20.2 29.7 21.7 28.1 24.9 C 24.2 24.1 21.6 25.2 20.2 28.3 C 16 27.7 12.6 28.5 10.1 30.7 Z}
      - {fill: blush, low_ink: *drawn, path: M 23 7.1 L 42.8 15.3 C 39.4 14.9 37.2 16.6 35.9 20.4 Z M 23 7.1 L 20.2 28.3 C 21.6 25.2 24.2 24.1 28.1 24.9 Z}
      - {fill: panel, low_ink: *drawn, path: M 50 30 L 31 30 L 34 96 C 34.2 98.7 35.5 100 38 100 L 50 100 L 62 100 C 64.5 100 65.8 98.7 66 96 L 69 30 L 50 30 Z}
      - {fill: night 80%, low_ink: {}, path: M 50 32.4 L 33.5 32.4 L 36.3 94 L 50 94 L 63.7 94 L 66.5 32.4 L 50 32.4 Z}
      - {fill: accent, low_ink: *drawn, path: M 50 40 L 33.9 40 L 36.3 94 L 50 94 L 63.7 94 L 66.2 40 L 50 40 Z}
      - {fill: coral, low_ink: {}, path: M 35.3 73 C 44 67 54 80 64.7 73 L 63.7 94 L 36.3 94 Z}
      - {fill: accent 45%, low_ink: *drawn, path: M 41.5 41.2 L 49.4 43.2 C 50.7 43.5 51.5 44.8 51.2 46.1 L 49.2 54 C 48.9 55.3 47.6 56.1 46.3 55.8 L 38.3 53.8 C 37 53.5 36.3 52.2 36.6 50.9 L 38.6 42.9 C 38.9 41.6 40.2 40.9 41.5 41.2 Z M 49 57.1 L 56.4 55.1 C 57.7 54.8 59 55.6 59.3 56.8 L 61.3 64.3 C 61.7 65.6 60.9 66.9 59.6 67.2 L 52.2 69.2 C 50.9 69.6 49.6 68.8 49.3 67.5 L 47.3 60.1 C 46.9 58.8 47.7 57.5 49 57.1 Z}
      - {fill: panel, low_ink: {}, path: M 39.6 63 C 39.6 61.1 42.4 61.1 42.4 63 C 42.4 64.9 39.6 64.9 39.6 63 Z M 41.5 82 C 41.5 80 44.5 80 44.5 82 C 44.5 84 41.5 84 41.5 82 Z M 54.8 86 C 54.8 84.4 57.2 84.4 57.2 86 C 57.2 87.6 54.8 87.6 54.8 86 Z}
      - {fill: mint, low_ink: *drawn, path: M 54 52 L 59.5 9 L 73 2 L 74.5 5 L 62.6 11.2 L 57.4 52.4 Z}
      - {fill: olive, low_ink: *drawn, path: M 82.5 32 C 82.5 38.9 76.9 44.5 70 44.5 C 63.1 44.5 57.5 38.9 57.5 32 C 57.5 25.1 63.1 19.5 70 19.5 C 76.9 19.5 82.5 25.1 82.5 32 Z}
      - {fill: panel, low_ink: {}, path: M 80.9 32 C 80.9 38 76 42.9 70 42.9 C 64 42.9 59.1 38 59.1 32 C 59.1 26 64 21.1 70 21.1 C 76 21.1 80.9 26 80.9 32 Z}
      - {fill: olive, low_ink: *drawn, path: M 71.2 32.5 L 79.3 32.5 C 80 34 78.5 37.7 76.9 38.2 Z M 70.2 33.2 L 74.2 40.3 C 73.3 41.7 69.3 42.2 68.1 41.1 Z M 69 32.8 L 64.9 39.8 C 63.3 39.7 60.8 36.5 61.2 34.9 Z M 68.8 31.5 L 60.7 31.5 C 60 30 61.5 26.3 63.1 25.8 Z M 69.8 30.8 L 65.8 23.7 C 66.7 22.3 70.7 21.8 71.9 22.9 Z M 71 31.2 L 75.1 24.2 C 76.7 24.3 79.2 27.5 78.8 29.1 Z}
  shaker:
    size: 30x30
    boxes:
      - {fill: accent, low_ink: *drawn, path: M 50 38 L 30 38 L 36.5 96 C 36.8 98.7 38.3 100 41 100 L 50 100 L 59 100 C 61.7 100 63.2 98.7 63.5 96 L 70 38 L 50 38 Z M 50 15 L 42 15 C 40 22 31 23 30 35 L 50 35 L 70 35 C 69 23 60 22 58 15 L 50 15 Z M 44.5 2 L 55.5 2 C 56.9 2 58 3.1 58 4.5 L 58 11 C 58 12.4 56.9 13.5 55.5 13.5 L 44.5 13.5 C 43.1 13.5 42 12.4 42 11 L 42 4.5 C 42 3.1 43.1 2 44.5 2 Z}
      - {fill: brass, low_ink: {}, path: M 58 38 L 70 38 L 63.5 96 L 61 100 L 55 100 Z M 54 15 L 58 15 C 60 22 69 23 70 35 L 59 35 Z}
      - {fill: accent 40%, low_ink: {}, path: M 37 42 C 40.4 59.2 42.1 76.5 42 94 C 38.6 76.8 36.9 59.5 37 42 Z M 36 33 C 37.9 27.3 40.9 22.3 45 18 C 43.1 23.7 40.1 28.7 36 33 Z}
      - {fill: panel, low_ink: *drawn, path: M 30.5 33.5 L 69.5 33.5 C 70.6 33.5 71.5 34.4 71.5 35.5 L 71.5 36.5 C 71.5 37.6 70.6 38.5 69.5 38.5 L 30.5 38.5 C 29.4 38.5 28.5 37.6 28.5 36.5 L 28.5 35.5 C 28.5 34.4 29.4 33.5 30.5 33.5 Z}
      - {fill: night, low_ink: *inked, path: M 50 50.1 C 50.5 57.2 52.8 61.2 57 62 C 52.8 62.8 50.5 66.8 50 73.9 C 49.5 66.8 47.2 62.8 43 62 C 47.2 61.2 49.5 57.2 50 50.1 Z}
  bottle:
    size: 30x30
    boxes:
      - {fill: jade, low_ink: *drawn, path: M 50 8 L 45.5 8 C 45.5 34 35 38 35 56 L 35 96 C 35 98.7 36.3 100 39 100 L 50 100 L 61 100 C 63.7 100 65 98.7 65 96 L 65 56 C 65 38 54.5 34 54.5 8 L 50 8 Z}
      - {fill: accent, low_ink: *drawn, path: M 50 0 C 44 0 43.5 4 45.2 7.5 C 45 17 44.3 23 43 28 L 50 34 L 57 28 C 55.7 23 55 17 54.8 7.5 C 56.5 4 56 0 50 0 Z}
      - {fill: mint, low_ink: {}, path: M 38.5 58 C 38.5 50.6 40.1 43.6 43.5 37 C 42.2 44.1 40.6 51.1 38.5 58 Z}
      - {fill: panel, low_ink: *drawn, path: M 50 58 C 46.7 61.3 41.7 63 35 63 L 35 88 L 50 88 L 65 88 L 65 63 C 58.3 63 53.3 61.3 50 58 Z}
      - {fill: coral, low_ink: *inked, path: M 50 65 C 50.5 70.7 52.8 73.9 57 74.5 C 52.8 75.1 50.5 78.3 50 84 C 49.5 78.3 47.2 75.1 43 74.5 C 47.2 73.9 49.5 70.7 50 65 Z}
  citrus:
    size: 30x30
    boxes:
      - {fill: accent, low_ink: *drawn, path: M 100 50 C 100 77.6 77.6 100 50 100 C 22.4 100 0 77.6 0 50 C 0 22.4 22.4 0 50 0 C 77.6 0 100 22.4 100 50 Z}
      - {fill: panel, low_ink: {}, path: M 93.5 50 C 93.5 74 74 93.5 50 93.5 C 26 93.5 6.5 74 6.5 50 C 6.5 26 26 6.5 50 6.5 C 74 6.5 93.5 26 93.5 50 Z}
      - {fill: accent, low_ink: *drawn, path: M 54.6 51.9 L 87 52.1 C 90 57.9 83.9 72.7 77.6 74.7 Z M 51.9 54.6 L 74.7 77.6 C 72.7 83.9 57.9 90 52.1 87 Z M 48.1 54.6 L 47.9 87 C 42.1 90 27.3 83.9 25.3 77.6 Z M 45.4 51.9 L 22.4 74.7 C 16.1 72.7 10 57.9 13 52.1 Z M 45.4 48.1 L 13 47.9 C 10 42.1 16.1 27.3 22.4 25.3 Z M 48.1 45.4 L 25.3 22.4 C 27.3 16.1 42.1 10 47.9 13 Z M 51.9 45.4 L 52.1 13 C 57.9 10 72.7 16.1 74.7 22.4 Z M 54.6 48.1 L 77.6 25.3 C 83.9 27.3 90 42.1 87 47.9 Z}
  grapefruit:
    size: 30x30
    boxes:
      - {fill: blush, low_ink: *drawn, path: M 100 50 C 100 77.6 77.6 100 50 100 C 22.4 100 0 77.6 0 50 C 0 22.4 22.4 0 50 0 C 77.6 0 100 22.4 100 50 Z}
      - {fill: panel, low_ink: {}, path: M 93.5 50 C 93.5 74 74 93.5 50 93.5 C 26 93.5 6.5 74 6.5 50 C 6.5 26 26 6.5 50 6.5 C 74 6.5 93.5 26 93.5 50 Z}
      - {fill: coral, low_ink: *drawn, path: M 54.6 51.9 L 87 52.1 C 90 57.9 83.9 72.7 77.6 74.7 Z M 51.9 54.6 L 74.7 77.6 C 72.7 83.9 57.9 90 52.1 87 Z M 48.1 54.6 L 47.9 87 C 42.1 90 27.3 83.9 25.3 77.6 Z M 45.4 51.9 L 22.4 74.7 C 16.1 72.7 10 57.9 13 52.1 Z M 45.4 48.1 L 13 47.9 C 10 42.1 16.1 27.3 22.4 25.3 Z M 48.1 45.4 L 25.3 22.4 C 27.3 16.1 42.1 10 47.9 13 Z M 51.9 45.4 L 52.1 13 C 57.9 10 72.7 16.1 74.7 22.4 Z M 54.6 48.1 L 77.6 25.3 C 83.9 27.3 90 42.1 87 47.9 Z}
  record:
    size: 30x30
    boxes:
      - {fill: ink, low_ink: *drawn, path: M 100 50 C 100 77.6 77.6 100 50 100 C 22.4 100 0 77.6 0 50 C 0 22.4 22.4 0 50 0 C 77.6 0 100 22.4 100 50 Z}
      - {fill: night 88%, low_ink: {}, path: M 57.5 29.3 L 66.1 5.8 C 75.2 9.1 83 15.2 88.5 23 L 68 37.4 C 65.5 33.7 61.8 30.9 57.5 29.3 Z M 33.9 94.2 C 24.8 90.9 17 84.8 11.5 77 L 32 62.6 C 34.5 66.3 38.2 69.1 42.5 70.7 L 33.9 94.2 Z}
      - {fill: night 65%, low_ink: {}, path: M 100 50 C 100 77.6 77.6 100 50 100 C 22.4 100 0 77.6 0 50 C 0 22.4 22.4 0 50 0 C 77.6 0 100 22.4 100 50 Z M 98.7 50 C 98.7 76.9 76.9 98.7 50 98.7 C 23.1 98.7 1.3 76.9 1.3 50 C 1.3 23.1 23.1 1.3 50 1.3 C 76.9 1.3 98.7 23.1 98.7 50 Z M 90 50 C 90 72.1 72.1 90 50 90 C 27.9 90 10 72.1 10 50 C 10 27.9 27.9 10 50 10 C 72.1 10 90 27.9 90 50 Z M 89.1 50 C 89.1 71.6 71.6 89.1 50 89.1 C 28.4 89.1 10.9 71.6 10.9 50 C 10.9 28.4 28.4 10.9 50 10.9 C 71.6 10.9 89.1 28.4 89.1 50 Z M 81 50 C 81 67.1 67.1 81 50 81 C 32.9 81 19 67.1 19 50 C 19 32.9 32.9 19 50 19 C 67.1 19 81 32.9 81 50 Z M 80.1 50 C 80.1 66.6 66.6 80.1 50 80.1 C 33.4 80.1 19.9 66.6 19.9 50 C 19.9 33.4 33.4 19.9 50 19.9 C 66.6 19.9 80.1 33.4 80.1 50 Z}
      - {fill: coral, low_ink: *drawn, path: M 68 50 C 68 59.9 59.9 68 50 68 C 40.1 68 32 59.9 32 50 C 32 40.1 40.1 32 50 32 C 59.9 32 68 40.1 68 50 Z}
      - {fill: panel, low_ink: *drawn, path: M 53.2 50 C 53.2 51.8 51.8 53.2 50 53.2 C 48.2 53.2 46.8 51.8 46.8 50 C 46.8 48.2 48.2 46.8 50 46.8 C 51.8 46.8 53.2 48.2 53.2 50 Z}
  cherries:
    size: 30x30
    boxes:
      - {fill: olive, low_ink: *inked, path: M 28.6 62.3 C 33.2 40.1 43.3 23 59 11.3 C 60.7 10 58.7 7.4 57 8.7 C 40.7 21 30.2 38.6 25.4 61.7 C 25 63.8 28.1 64.4 28.6 62.3 Z M 73.6 66 C 73.6 44.4 69.5 26.1 61.4 11.2 C 60.4 9.4 57.6 10.9 58.6 12.8 C 66.5 27.2 70.4 44.9 70.4 66 C 70.4 68.1 73.6 68.1 73.6 66 Z}
      - {fill: mint, low_ink: *drawn, path: M 59 10 C 75 1.7 88 5 98 20 C 83 24.4 70 21.1 59 10 Z}
      - {fill: coral, low_ink: *drawn, path: M 47 76 C 47 87.6 37.6 97 26 97 C 14.4 97 5 87.6 5 76 C 5 64.4 14.4 55 26 55 C 37.6 55 47 64.4 47 76 Z M 92 79 C 92 90.6 82.6 100 71 100 C 59.4 100 50 90.6 50 79 C 50 67.4 59.4 58 71 58 C 82.6 58 92 67.4 92 79 Z}
      - {fill: panel, low_ink: {}, path: M 13 76 C 13.3 68.7 16.9 64 24 62 C 20.6 66.9 16.9 71.5 13 76 Z M 58 79 C 58.3 71.7 61.9 67 69 65 C 65.6 69.9 61.9 74.5 58 79 Z}
  olives:
    size: 30x30
    boxes:
      - {fill: accent, low_ink: *inked, path: M 10.9 93 L 82.9 11 C 84.2 9.5 86.4 11.5 85.1 13 L 13.1 95 C 11.8 96.5 9.6 94.5 10.9 93 Z}
      - {fill: coral, low_ink: *drawn, path: M 93 10 C 93 13.9 89.9 17 86 17 C 82.1 17 79 13.9 79 10 C 79 6.1 82.1 3 86 3 C 89.9 3 93 6.1 93 10 Z}
      - {fill: olive, low_ink: *drawn, path: M 47.1 53.8 C 52.7 58.7 52.3 68.3 46.2 75.4 C 40.1 82.4 30.6 84.1 24.9 79.2 C 19.3 74.3 19.7 64.7 25.8 57.6 C 31.9 50.6 41.4 48.9 47.1 53.8 Z M 71.1 26.8 C 76.7 31.7 76.3 41.3 70.2 48.4 C 64.1 55.4 54.6 57.1 48.9 52.2 C 43.3 47.3 43.7 37.7 49.8 30.6 C 55.9 23.6 65.4 21.9 71.1 26.8 Z}
      - {fill: coral, low_ink: {}, path: M 44.7 56.5 C 47.4 58.9 48.1 62.4 46.4 64.4 C 44.6 66.5 41 66.2 38.3 63.9 C 35.6 61.5 34.8 58 36.6 55.9 C 38.4 53.9 42 54.2 44.7 56.5 Z M 68.7 29.5 C 71.4 31.9 72.1 35.4 70.4 37.4 C 68.6 39.5 65 39.2 62.3 36.9 C 59.6 34.5 58.8 31 60.6 28.9 C 62.4 26.9 66 27.2 68.7 29.5 Z}
  crossed-sticks:
    size: 30x30
    boxes:
      - {fill: panel, low_ink: *inked, path: M 91.7 12.5 L 11.1 93.1 C 8.3 96 4 91.7 6.9 88.9 L 87.5 8.3 C 90.3 5.5 94.5 9.7 91.7 12.5 Z}
      - {fill: coral, low_ink: *drawn, path: M 94.5 18.2 C 91 21.7 85.3 21.7 81.8 18.2 C 78.3 14.7 78.3 9 81.8 5.5 C 85.3 1.9 91 1.9 94.5 5.5 C 98.1 9 98.1 14.7 94.5 18.2 Z}
      - {fill: olive, low_ink: *drawn, path: M 38.5 61.5 C 42.8 65.8 41.9 73.6 36.6 79 C 31.2 84.4 23.4 85.2 19.1 80.9 C 14.8 76.6 15.6 68.8 21 63.4 C 26.4 58.1 34.2 57.2 38.5 61.5 Z}
      - {fill: coral, low_ink: {}, path: M 36.4 63.6 C 38.5 65.7 38.9 68.6 37.3 70.1 C 35.8 71.7 32.9 71.3 30.8 69.2 C 28.7 67.1 28.3 64.2 29.9 62.7 C 31.4 61.1 34.3 61.5 36.4 63.6 Z}
      - {fill: panel, low_ink: *inked, path: M 12.5 8.3 L 93.1 88.9 C 96 91.7 91.7 96 88.9 93.1 L 8.3 12.5 C 5.5 9.7 9.7 5.5 12.5 8.3 Z}
      - {fill: coral, low_ink: *drawn, path: M 18.2 5.5 C 21.7 9 21.7 14.7 18.2 18.2 C 14.7 21.7 9 21.7 5.5 18.2 C 1.9 14.7 1.9 9 5.5 5.5 C 9 1.9 14.7 1.9 18.2 5.5 Z}
      - {fill: olive, low_ink: *drawn, path: M 61.5 61.5 C 65.8 57.2 73.6 58.1 79 63.4 C 84.4 68.8 85.2 76.6 80.9 80.9 C 76.6 85.2 68.8 84.4 63.4 79 C 58.1 73.6 57.2 65.8 61.5 61.5 Z}
      - {fill: coral, low_ink: {}, path: M 63.6 63.6 C 65.7 61.5 68.6 61.1 70.1 62.7 C 71.7 64.2 71.3 67.1 69.2 69.2 C 67.1 71.3 64.2 71.7 62.7 70.1 C 61.1 68.6 61.5 65.7 63.6 63.6 Z}
