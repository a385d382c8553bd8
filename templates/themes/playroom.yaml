# For children: a creature for each colour's shape, speech bubbles, hills and a rainbow.
# Lengths are millimetres at each face's own size, and type is in points.
# The faces come first, then their parts, and then the drawings. Under --low-ink those are outlines.
format: 1
palette:
  ink: "#2a2150"
  paper: "#ffffff"
  muted: "#5d5880"
  line: "#bdb9d6"
  panel: "#fff5dc"
  accent: "#ffcd2e"
  safe: "#08795a"
  gone: "#d4362b"
  sky: "#9bdcf8"
  grass: "#a5dc62"
  leaf: "#2fae7d"
  berry: "#e23b28"
  sea: "#1f55c9"
  plum: "#6a3cb5"
  blossom: "#ffa3bd"
  tangerine: "#ff9633"
colours:
  red: {hex: "#e23b28", symbol: circle}
  blue: {hex: "#1f55c9", symbol: square}
  green: {hex: "#2dbb94", symbol: triangle}
  yellow: {hex: "#ffcd2e", symbol: star}
  purple: {hex: "#5b2a86", symbol: diamond}
  pink: {hex: "#f080c0", symbol: heart}
# Titan One has no Cyrillic or Vietnamese.
fonts:
  regular: playroom/Nunito-Regular.ttf
  bold: playroom/Nunito-Bold.ttf
  italic: playroom/Nunito-Italic.ttf
  bold-italic: playroom/Nunito-BoldItalic.ttf
  display: [playroom/TitanOne-Regular.ttf, playroom/Nunito-Bold.ttf]
# Plump, to leave room for a face.
symbols:
  circle:
    character: ●
    path: M 97 50 C 97 76 76 97 50 97 C 24 97 3 76 3 50 C 3 24 24 3 50 3 C 76 3 97 24 97 50 Z
  square:
    character: ■
    path: &square-body M 6 23 C 6 12.8 12.8 6 23 6 L 77 6 C 87.2 6 94 12.8 94 23 L 94 77 C 94 87.2 87.2 94 77 94 L 23 94 C 12.8 94 6 87.2 6 77 Z
  triangle:
    character: ▲
    path: &triangle-body M 40.7 7.6 C 46.3 -2.4 53.7 -2.4 59.3 7.6 L 98.7 77.4 C 104.3 87.4 100.4 94 89 94 L 11 94 C -0.4 94 -4.3 87.4 1.3 77.4 Z
  star:
    character: ★
    path: &star-body M 44.6 2.7 C 47.8 -3.7 52.2 -3.7 55.4 2.7 L 67.2 25.8 C 68 27.4 69.7 28.7 71.5 29 L 97.1 33 C 104.2 34.1 105.6 38.2 100.5 43.3 L 82.1 61.6 C 80.8 62.9 80.1 64.9 80.4 66.7 L 84.5 92.3 C 85.7 99.4 82.2 102 75.8 98.7 L 52.7 86.9 C 51.1 86 48.9 86 47.3 86.9 L 24.2 98.7 C 17.8 102 14.3 99.4 15.5 92.3 L 19.6 66.7 C 19.9 64.9 19.2 62.9 17.9 61.6 L -0.5 43.3 C -5.6 38.2 -4.2 34.1 2.9 33 L 28.5 29 C 30.3 28.7 32 27.4 32.8 25.8 Z
  plus:
    character: ✚
    path: M 29 15.5 C 29 7.4 36.2 2 47 2 L 53 2 C 63.8 2 71 7.4 71 15.5 L 71 24 C 71 27 73 29 76 29 L 84.5 29 C 92.6 29 98 36.2 98 47 L 98 53 C 98 63.8 92.6 71 84.5 71 L 76 71 C 73 71 71 73 71 76 L 71 84.5 C 71 92.6 63.8 98 53 98 L 47 98 C 36.2 98 29 92.6 29 84.5 L 29 76 C 29 73 27 71 24 71 L 15.5 71 C 7.4 71 2 63.8 2 53 L 2 47 C 2 36.2 7.4 29 15.5 29 L 24 29 C 27 29 29 27 29 24 Z
  diamond:
    character: ◆
    path: M 41.8 2.8 C 46.7 -2.5 53.3 -2.5 58.2 2.8 L 93.8 41.2 C 98.7 46.5 98.7 53.5 93.8 58.8 L 58.2 97.2 C 53.3 102.5 46.7 102.5 41.8 97.2 L 6.2 58.8 C 1.3 53.5 1.3 46.5 6.2 41.2 Z
faces:
  topic-card:
    size: 63x88
    boxes:
      - {when: not art, inset: 4, top: 4.7, bottom: 7.3, each: bands, gap: 1.2, boxes: [
          {use: topic-bubble},
          {left: 0.4, width: 11, top: 8%, bottom: 8%, aspect: 1, boxes: &speaker [
            {when: kind = list, rotate: -5, use: head},
            {when: kind = go, use: go-badge}]}]}
      - {when: art, inset: 4, top: 4, height: 17.6, boxes: [
          {radius: 3, fill: sky 55%, clip: true, low_ink: {}, boxes: [
            {when: not low_ink, boxes: [
              {left: 3, top: 2.6, width: 10, height: 5, use: cloud},
              {right: 4, top: 4.4, width: 8, height: 4, use: cloud},
              {bottom: 0, height: 5, fill: grass, path: M 0 60 C 20 50 34 0 56 4 C 74 8 84 44 100 40 L 100 100 L 0 100 Z}]},
            {inset: 0.8, radius: 2.2, image: art}]},
          {radius: 3, stroke: ink, line: 0.4, low_ink: {stroke: ink, line: 0.15}}]}
      - {when: art, inset: 4, top: 22.8, bottom: 7.4, each: bands, gap: 0.9, boxes: [
          {use: topic-bubble},
          {left: 2, width: 8.4, top: 6%, bottom: 6%, aspect: 1, boxes: *speaker}]}
      - &card-id {left: 4, right: 4, bottom: 3.2, height: 3.8, boxes: [
          {when: not mark, text: ["{title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted},
          {when: mark, right: 9.5, text: ["{title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted, align: left},
          {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture},
          {when: mark, boxes: [{when: not mark_picture, right: 0, width: 8.6, top: 0.4, bottom: 0, radius: 2, fill: plum, boxes: [
            {left: 0.5, right: 0.5, text: "{mark}", size: 7, smallest: 4, ink: on plum}]}]}]}

  trait-card:
    size: 63x88
    boxes:
      - {inset: 3.8, bottom: 7.4, path: &panel M 8 0.6 C 30 -0.6 66 1 92 0.2 C 98 0.2 100 2 99.8 6 C 99 34 100.6 66 99.6 94 C 99.6 98.4 97.6 100 92 99.6 C 64 98.8 36 100.6 8 99.8 C 2 99.8 0 98 0.4 94 C 1.2 64 -0.6 34 0.2 6 C 0.2 2 2 0.8 8 0.6 Z, fill: colour, clip: true, low_ink: {}, boxes: [
          {top: 11, bottom: 0, fill: colour 26%, low_ink: {}},
          {top: 10.9, width: 120, height: 2.2, fill: colour, low_ink: {}, path: M 100 5 C 100 95 95.8 95 95.8 5 C 95.8 95 91.7 95 91.7 5 C 91.7 95 87.5 95 87.5 5 C 87.5 95 83.3 95 83.3 5 C 83.3 95 79.2 95 79.2 5 C 79.2 95 75 95 75 5 C 75 95 70.8 95 70.8 5 C 70.8 95 66.7 95 66.7 5 C 66.7 95 62.5 95 62.5 5 C 62.5 95 58.3 95 58.3 5 C 58.3 95 54.2 95 54.2 5 C 54.2 95 50 95 50 5 C 50 95 45.8 95 45.8 5 C 45.8 95 41.7 95 41.7 5 C 41.7 95 37.5 95 37.5 5 C 37.5 95 33.3 95 33.3 5 C 33.3 95 29.2 95 29.2 5 C 29.2 95 25 95 25 5 C 25 95 20.8 95 20.8 5 C 20.8 95 16.7 95 16.7 5 C 16.7 95 12.5 95 12.5 5 C 12.5 95 8.3 95 8.3 5 C 8.3 95 4.2 95 4.2 5 C 4.2 95 0 95 0 5 L 0 0 L 100 0 Z},
          {when: symbol = triangle, left: -1, bottom: 11, width: 16, height: 16, use: mountains},
          {when: not art, boxes: [{when: symbol = circle, right: 2, bottom: 12, width: 11, height: 11, use: sun}]},
          {bottom: -14, left: -50%, right: -50%, height: 30, use: hills},
          {when: symbol = square, left: 2, bottom: 12, width: 9.6, height: 12, use: house},
          {when: not art, boxes: [{when: symbol = star, right: 2, bottom: 16, width: 11, height: 11, rotate: 30, use: rocket}]},
          {when: symbol != triangle, boxes: [{when: symbol != square, left: 2, bottom: 11, width: 9.6, height: 12, use: tree}]},
          {right: 3, bottom: 2.4, width: 4.8, height: 8, use: flower},
          {right: 8.4, bottom: 1.2, width: 3.6, height: 6, use: flower},
          {left: 7, bottom: 1.6, width: 3.9, height: 6.5, use: flower},
          # Placed from the top, so that on a wide card it loses its legs and not its face.
          {when: not art, top: 68.7%, width: 17, height: 17, use: creature},
          {when: art, top: 83%, width: 9, height: 9, use: creature}]}
      - {inset: 3.8, bottom: 7.4, path: *panel, stroke: ink, line: 0.5, low_ink: {stroke: colour, line: 0.5}}
      - {left: 6.6, top: 6, width: 7, height: 7, shape: symbol, fill: on colour, low_ink: {fill: colour, stroke: ink, line: 0.2}}
      - {left: 15, width: 17, top: 5.6, height: 8, text: "{name}", font: display, size: 11, smallest: 5, leading: 1, align: left, ink: on colour}
      - {left: 33, right: 7, top: 5.4, height: 8.4, text: ["{base_title}", ""], size: 8, smallest: 5, leading: 1, align: right, ink: on colour}
      - {when: not art, inset: 6.4, top: 18.4, bottom: 42.5%, boxes: [
          {use: speech},
          {when: blank, inset: 4, top: 2, bottom: 5, each: 3, boxes: [{bottom: 0, height: 0.15, fill: muted}]},
          {inset: 1.8, text: "{trait}", size: 19, leading: 1.05}]}
      - {when: art, inset: 6.4, top: 18.4, bottom: 27.7%, boxes: [
          {use: speech},
          {inset: 2, bottom: 36%, radius: 2, image: art},
          {inset: 1.6, top: 66%, text: "{trait}", size: 15, leading: 1.02}]}
      - *card-id

  custom-card:
    size: 63x88
    boxes:
      - {top: 5, boxes: [
          {use: card-frame},
          {when: lines, inset: 6.4, bottom: 9.8, stack: even, gap: 1.2, boxes: [
            {height: 17, use: heading-band},
            {when: art, height: 20, use: art-window},
            {when: number_fields, height: 10, each: number_fields, direction: across, gap: 1, use: number-tile},
            {when: text_fields, each: text_fields, stack: even, boxes: [{boxes: [
              {when: not field_name, inset: 0.3, text: "{item}", size: 14, leading: 1.05},
              {when: field_name, inset: 0.3, text: ["{field_name}: {item}", "{item}"], size: 14, leading: 1.05},
              {when: blank, bottom: 1, height: 0.15, fill: muted}]}]}]},
          {when: not lines, inset: 5.3, bottom: 8.8, boxes: [
            {left: 3, bottom: 1.4, width: 4.8, height: 8, use: flower},
            {left: 8.4, bottom: 0.8, width: 3.6, height: 6, use: flower},
            {right: 11, bottom: 2.4, width: 7.2, height: 9, use: house},
            {right: 2.4, bottom: 1.6, width: 8, height: 10, use: tree},
            {when: art, inset: 2, bottom: 42%, image: art},
            {when: art, inset: 2, top: 60%, bottom: 11.6, text: "{heading}", size: 18, leading: 1.05},
            {when: not art, inset: 2.4, bottom: 12, text: "{heading}", size: 21, leading: 1.08}]}]}
      - &peeping {top: 3.3, width: 34, height: 7, boxes: [
          {top: 0, width: 17, height: 6.8, use: googly-eyes},
          {top: 2.9, width: 29, height: 4.6, use: paws}]}

  # The usual faces for sets, moved down so that a creature can peep over them.
  list-card:
    size: 63x88
    boxes: [{top: 5, use: list-card}, *peeping]
  question-card:
    size: 63x88
    boxes: [{top: 5, use: question-card}, *peeping]
  prompt-card:
    size: 63x88
    boxes: [{top: 5, use: prompt-card}, *peeping]
  art-card:
    size: 63x88
    boxes: [{top: 5, use: art-card}, *peeping]

  # Plain near the edge, so that a back which is a little out of line does not show it.
  card-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: plum}
      - {inset: 3.6, path: *panel, fill: sky, clip: true, low_ink: {}, boxes: [
          {inset: -15, rotate: -12, each: colours, pattern: 13.4, boxes: [
            {when: not low_ink, left: -1.4, top: 1, width: 2.8, height: 2.8, use: confetti},
            {when: not low_ink, width: 8.2, height: 8.2, use: tumbling},
            {when: low_ink, width: 5, height: 5, shape: symbol, low_ink: {stroke: colour, line: 0.25}}]}]}
      - &back-edge {inset: 3.6, path: *panel, stroke: ink, line: 0.5, low_ink: {stroke: line}}
      - {left: 5.4, right: 5.4, top: 18%, bottom: 18%, aspect: 1.49, rotate: -12, boxes: [
          {path: &puff M 9 22 C 6.1 15 17.5 5.2 24 9 C 25.7 1.6 40.9 0 44 7 C 46.6 -0.9 63.4 -0.9 66 7 C 70.3 1.2 84 5.8 84 13 C 92.8 11.9 100.4 27.9 94 34 C 103.4 37.1 103.4 56.9 94 60 C 101.9 65 97.4 83.3 88 84 C 88.8 92.3 73.6 99.1 68 93 C 65.4 100.9 48.6 100.9 46 93 C 42.6 100.7 25.9 99.2 24 91 C 16.7 95 4.5 83.6 8 76 C -2.4 73.7 -4.7 52.4 5 48 C -3.9 43.4 -0.8 23.7 9 22 Z, fill: paper, stroke: ink, line: 0.45, low_ink: &uncoloured {fill: paper, stroke: ink, line: 0.15}},
          {inset: 5, top: 4.6, bottom: 4.6, use: badge}]}

  plain-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: colour}
      - {inset: 3.6, path: *panel, fill: colour 30%, clip: true, low_ink: {}, boxes: [
          {use: pattern},
          {bottom: -12, left: -50%, right: -50%, height: 26, use: hills},
          {bottom: 5.4, width: 52, height: 8.6, use: four-friends}]}
      - *back-edge
      - {left: 5.4, right: 5.4, height: 38, rotate: -6, boxes: [
          {right: 1, top: -7, width: 15, height: 15, use: sun},
          {path: *puff, fill: paper, stroke: ink, line: 0.45, low_ink: *uncoloured},
          {when: not set_title, inset: 4.6, top: 5.6, bottom: 5.6, use: badge},
          {when: set_title, inset: 4.6, top: 5, bottom: 12, use: badge},
          {when: set_title, inset: 8, top: 26.6, bottom: 4, text: "{set_title}", size: 11, smallest: 5, leading: 1}]}

  box-front:
    size: 63x88
    boxes:
      - {bleed: true, fill: sky}
      - {clip: true, bleed: true, boxes: [{when: not low_ink, width: 200, height: 200, fill: sky 62%, path: &rays M 50 50 L 45.6 0.2 L 54.4 0.2 Z M 50 50 L 62.9 1.7 L 71.1 4.7 Z M 50 50 L 78.7 9 L 85.4 14.6 Z M 50 50 L 91 21.3 L 95.3 28.9 Z M 50 50 L 98.3 37.1 L 99.8 45.6 Z M 50 50 L 99.8 54.4 L 98.3 62.9 Z M 50 50 L 95.3 71.1 L 91 78.7 Z M 50 50 L 85.4 85.4 L 78.7 91 Z M 50 50 L 71.1 95.3 L 62.9 98.3 Z M 50 50 L 54.4 99.8 L 45.6 99.8 Z M 50 50 L 37.1 98.3 L 28.9 95.3 Z M 50 50 L 21.3 91 L 14.6 85.4 Z M 50 50 L 9 78.7 L 4.7 71.1 Z M 50 50 L 1.7 62.9 L 0.2 54.4 Z M 50 50 L 0.2 45.6 L 1.7 37.1 Z M 50 50 L 4.7 28.9 L 9 21.3 Z M 50 50 L 14.6 14.6 L 21.3 9 Z M 50 50 L 28.9 4.7 L 37.1 1.7 Z}]}
      - {bottom: -14, width: 76, height: 76, use: rainbow}
      - {right: 1.5, top: 2, width: 13, height: 13, rotate: 12, use: sun}
      - {left: -3, top: 5, width: 17, height: 8.5, use: cloud}
      - {bottom: -14, width: 170, height: 46, use: hills}
      - {bottom: 0, width: 63, height: 0, boxes: [
          {when: colours, each: colours, boxes: [
            {when: number = 5, left: 3.4, bottom: 37, width: 9, height: 9, rotate: -14, use: creature},
            {when: number = 6, left: 4, bottom: 72, width: 7.6, height: 7.6, rotate: 8, use: creature},
            {when: number = 4, right: 4.6, bottom: 38, width: 11.4, height: 11.4, rotate: 20, use: creature},
            {when: number = 2, left: 3.8, bottom: 14.4, width: 12.6, height: 12.6, rotate: -7, use: creature},
            {when: number = 3, right: 4.6, bottom: 13.4, width: 13.4, height: 13.4, rotate: 4, use: creature},
            {when: number = 1, left: 20, bottom: 19.6, width: 21, height: 21, rotate: -4, use: creature}]},
          {when: not colours, boxes: [
            {right: 4.6, bottom: 38, width: 11.4, height: 11.4, rotate: 20, boxes: &star [
              {use: star-limbs}, {path: *star-body, fill: accent, stroke: ink, line: 0.35, low_ink: *uncoloured}, {use: star-face}]},
            {left: 3.8, bottom: 14.4, width: 12.6, height: 12.6, rotate: -7, boxes: &robot [
              {use: square-limbs}, {path: *square-body, fill: sea, stroke: ink, line: 0.35, low_ink: *uncoloured}, {use: square-face}]},
            {right: 4.6, bottom: 13.4, width: 13.4, height: 13.4, rotate: 4, boxes: &dragon [
              {use: triangle-limbs}, {path: *triangle-body, fill: leaf, stroke: ink, line: 0.35, low_ink: *uncoloured}, {use: triangle-face}]},
            {left: 20, bottom: 19.6, width: 21, height: 21, rotate: -4, boxes: &laugher [
              {use: circle-limbs}, {inset: 3%, shape: circle, fill: berry, stroke: ink, line: 0.35, low_ink: *uncoloured}, {use: circle-face}]}]}]}
      - {left: 4, right: 4, top: 11%, height: 31%, rotate: -6, use: badge}
      - {left: 5, right: 5, bottom: 2, height: 7.6, text: ["{tagline}", ""], size: 8.5, smallest: 5, leading: 1}

  box-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: sky}
      - {right: -4, top: 19, width: 15, height: 7.5, use: cloud}
      - {left: -3, top: 3, width: 14, height: 7, use: cloud}
      - {bottom: -14, width: 170, height: 44, use: hills}
      - {left: 7, right: 7, top: 5%, height: 21%, rotate: -4, use: logo-words}
      - {left: 7, right: 7, top: 30%, bottom: 43, boxes: [
          {use: speech},
          {inset: 1.6, text: ["{tagline}", ""], size: 11, smallest: 5, leading: 1.05}]}
      - {bottom: 26, width: 56, height: 8.6, use: line-up}
      - {bottom: 12.4, width: 46, height: 7.4, radius: 3.7, fill: accent, stroke: ink, line: 0.35, boxes: [
          {left: 2, right: 2, text: ["{contents}", ""], font: display, size: 10, smallest: 5, leading: 1, ink: on accent}]}
      - {left: 6, right: 6, bottom: 2.6, height: 9, text: ["{authors}", ""], font: regular, size: 6.5, smallest: 5}

  box-side:
    size: 88x16
    boxes:
      - {bleed: true, fill: sky, clip: true, boxes: [
          {when: not low_ink, width: 500, height: 500, fill: sky 62%, path: *rays},
          {top: 70%, bottom: -30%, left: -35%, right: -35%, use: hills}]}
      - {left: 4.4, width: 9, height: 9, rotate: -8, boxes: *laugher}
      - {right: 4.4, width: 9, height: 9, rotate: 8, boxes: *star}
      - {left: 16.4, right: 16.4, top: 10%, bottom: 10%, use: logo-words}

  chip-in:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: safe}
      - {inset: 2.4, shape: circle, stroke: paper, line: 0.6, low_ink: {stroke: safe, line: 0.9}}
      - {top: 5.4, width: 18, height: 10.8, use: wide-eyes}
      - {top: 16.6, width: 27, height: 16, fill: paper, stroke: ink, line: 0.4, low_ink: *uncoloured, path: M 4 2 C 30 8 70 8 96 2 C 106 50 84 100 50 100 C 16 100 -6 50 4 2 Z}
      - {top: 18, width: 20, height: 11.6, text: "{in}", font: display, size: 28, smallest: 6, leading: 1, ink: safe}
  chip-out:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: gone}
      - {inset: 2.4, shape: circle, stroke: paper, line: 0.6, dash: 2.1, low_ink: {stroke: gone, line: 0.9}}
      - {top: 6.6, width: 18, height: 7.2, use: shut-eyes}
      - {top: 15.4, width: 26, height: 14.6, fill: ink, low_ink: *uncoloured, path: M 50 0 C 82 0 100 30 100 70 C 100 96 92 102 80 99 C 60 94 40 94 20 99 C 8 102 0 96 0 70 C 0 30 18 0 50 0 Z}
      - {top: 18.2, width: 21.4, height: 10, text: "{out}", font: display, size: 25, smallest: 6, leading: 1, ink: paper}
  score-token:
    size: 25.4x25.4
    boxes:
      - {bleed: true, shape: circle, fill: tangerine}
      - {inset: 2, path: &burst M 47 0 C 48.8 -2.4 51.2 -2.4 53 0 L 60.6 10.4 L 72.4 5.2 C 75.2 4 77.2 5.2 77.6 8.2 L 79 21 L 91.8 22.4 C 94.8 22.8 96 24.8 94.8 27.6 L 89.6 39.4 L 100 47 C 102.4 48.8 102.4 51.2 100 53 L 89.6 60.6 L 94.8 72.4 C 96 75.2 94.8 77.2 91.8 77.6 L 79 79 L 77.6 91.8 C 77.2 94.8 75.2 96 72.4 94.8 L 60.6 89.6 L 53 100 C 51.2 102.4 48.8 102.4 47 100 L 39.4 89.6 L 27.6 94.8 C 24.8 96 22.8 94.8 22.4 91.8 L 21 79 L 8.2 77.6 C 5.2 77.2 4 75.2 5.2 72.4 L 10.4 60.6 L 0 53 C -2.4 51.2 -2.4 48.8 0 47 L 10.4 39.4 L 5.2 27.6 C 4 24.8 5.2 22.8 8.2 22.4 L 21 21 L 22.4 8.2 C 22.8 5.2 24.8 4 27.6 5.2 L 39.4 10.4 Z, fill: accent, stroke: ink, line: 0.35, low_ink: {stroke: tangerine, line: 0.5}}
      - {top: 5, width: 9, height: 5.4, use: wide-eyes}
      - {top: 10.6, width: 12, height: 9.6, text: "{point}", font: display, size: 26, smallest: 6, leading: 1, ink: on accent}
  clear-token:
    size: 25.4x25.4
    boxes:
      - {bleed: true, shape: circle, fill: plum}
      - {inset: 9%, shape: circle, stroke: paper, line: 0.5, dash: 1.2}
      - {inset: 24%, fill: paper, stroke: ink, line: 0.3, path: M 70.5 8.3 C 76.4 2.3 84.4 2.3 90.3 8.3 L 91.7 9.7 C 97.7 15.6 97.7 23.6 91.7 29.5 L 73.3 47.9 C 72.1 49.2 72.1 50.8 73.3 52.1 L 91.7 70.5 C 97.7 76.4 97.7 84.4 91.7 90.3 L 90.3 91.7 C 84.4 97.7 76.4 97.7 70.5 91.7 L 52.1 73.3 C 50.8 72.1 49.2 72.1 47.9 73.3 L 29.5 91.7 C 23.6 97.7 15.6 97.7 9.7 91.7 L 8.3 90.3 C 2.3 84.4 2.3 76.4 8.3 70.5 L 26.7 52.1 C 27.9 50.8 27.9 49.2 26.7 47.9 L 8.3 29.5 C 2.3 23.6 2.3 15.6 8.3 9.7 L 9.7 8.3 C 15.6 2.3 23.6 2.3 29.5 8.3 L 47.9 26.7 C 49.2 27.9 50.8 27.9 52.1 26.7 Z}

  die-face:
    size: 22x22
    boxes: &die-face
      - {when: kind = list, fill: colour 30%, low_ink: {}, boxes: [{inset: 15%, top: 18%, bottom: 12%, use: head}]}
      - {when: kind = go, fill: plum, low_ink: {}, boxes: [{inset: 8%, use: go-badge}]}
      - {when: kind = any, fill: panel, boxes: [
          {left: 10%, right: 10%, top: 14%, height: 28%, each: colours, direction: across, boxes: [
            {inset: 6%, shape: symbol, fill: colour}]},
          {top: 42%, bottom: 2%, text: "?", font: display, size: 26, smallest: 4}]}
  die-table:
    size: 62x66
    boxes:
      - {path: *panel, stroke: ink, line: 0.3}
      - {inset: 4, top: 2, height: 8, text: "{ordinary_die}", font: display, size: 11, smallest: 6, align: left}
      - {inset: 4, top: 10.5, bottom: 3.5, each: faces, gap: 0.8, boxes: [
          {radius: 1.6, fill: panel},
          {left: 0, width: 8, text: "{number}", font: display, size: 12},
          {left: 8, width: 8, height: 8, boxes: *die-face},
          {left: 18.5, right: 1, text: "{name}", size: 10, smallest: 5, align: left}]}
  pad:
    size: 184x126
    boxes:
      - {left: 5, width: 67, top: 3.4, height: 8.6, text: ["{title}", ""], font: display, size: 15, smallest: 7, leading: 1, align: left, ink: plum}
      - {left: 74, top: 4, width: 38, height: 7, each: colours, direction: across, boxes: [{aspect: 1, rotate: -5, use: head}]}
      - {right: 5, width: 62, top: 3.6, height: 7.4, boxes: [
          {top: 2.6, text: "{player}", font: regular, size: 8, smallest: 5, align: left, ink: muted},
          {bottom: 0, height: 0.2, fill: muted}]}
      - {inset: 4, top: 13, each: 5, direction: across, gap: 1.5, boxes: [
          {radius: 3.5, stroke: muted, line: 0.25, each: 20, boxes: [
            {when: number != 20, left: 1.5, right: 1.5, bottom: 0, height: 0.15, fill: line}]}]}

  banner:
    size: 182x27
    boxes:
      - {radius: 4, fill: sky, clip: true, low_ink: {}, boxes: [
          {right: -20, bottom: -26, width: 106, height: 34, path: M 100 50 C 100 77.6 77.6 100 50 100 C 22.4 100 0 77.6 0 50 C 0 22.4 22.4 0 50 0 C 77.6 0 100 22.4 100 50 Z, fill: grass, stroke: ink, line: 0.32, low_ink: *uncoloured},
          {right: 56, top: 2.5, width: 12, height: 6, use: cloud},
          {right: 4, bottom: 4.8, width: 60, height: 8.6, use: line-up}]}
      - {radius: 4, stroke: ink, line: 0.4}
      - {left: 7, right: 72, top: 2, height: 15.5, text: "{title}", font: display, size: 30, smallest: 10, leading: 1, align: left, ink: accent, outline: {ink: ink, line: 0.7}}
      - {left: 7, right: 66, top: 17.6, height: 7.5, text: "{subtitle}", size: 11, smallest: 10, leading: 1, align: left}
      - {right: 7, width: 44, top: 2, height: 7, radius: 3.5, fill: paper, stroke: ink, line: 0.3, boxes: [
          {left: 2, right: 2, text: "{heading}", font: display, size: 12, leading: 1}]}
  colour-icon:
    size: 5x5
    boxes:
      - {inset: 4%, shape: symbol, fill: colour, stroke: ink, line: 0.2}
  die-figure:
    size: 86x18.5
    boxes:
      - {each: faces, direction: across, gap: 1.6, boxes: [
          {top: 0, height: 13, radius: 2, clip: true, low_ink: {stroke: muted}, boxes: *die-face},
          {top: 13.5, text: "{number}", size: 10, smallest: 10, ink: muted}]}
  topics-example:
    size: 86x42
    boxes:
      - {top: 0, height: 8.8, boxes: [
          {left: 0.6, width: 7.4, height: 7.4, use: head},
          {left: 10, right: 0.2, inset: 0.3, radius: 3, fill: colour 15%, stroke: colour, line: 0.35},
          {left: 13, right: 2, text: "{example_topic}", size: 11, align: left}]}
      - {top: 10.5, bottom: 0.2, each: players, direction: across, gap: 2, boxes: [
          {radius: 2, stroke: line, line: 0.3},
          {left: 2, right: 16.4, top: 1.8, height: 6, text: "{name}", size: 10, smallest: 6, align: left},
          {when: not is_out, right: 1.8, width: 14.5, top: 2, height: 5.6, radius: 3, fill: safe, text: ["{in}", ""], size: 10, smallest: 6, ink: on safe},
          {when: is_out, right: 1.8, width: 14.5, top: 2, height: 5.6, radius: 3, fill: gone, text: ["{out}", ""], size: 10, smallest: 6, ink: on gone},
          {inset: 1.5, top: 9.4, each: answers, gap: 0.6, boxes: [
            {when: fate = matched, radius: 1.4, fill: safe 16%},
            {when: fate = missed, radius: 1.4, stroke: gone, line: 0.35, dash: 0.9},
            {left: 1.2, right: 1, text: "{answer}", font: italic, size: 10.5, smallest: 6, align: left},
            {when: fate = matched, left: 0.6, right: 0.6, top: 54%, height: 0.25, fill: ink}]}]}
  traits-example:
    size: 86x48
    boxes:
      - {each: rows, gap: 2, boxes: [
          {each: row, direction: across, gap: 2, boxes: [
            {path: *panel, fill: colour 26%, stroke: colour, line: 0.4},
            {left: 1.8, top: 1.2, width: 4.6, height: 4.6, use: colour-icon},
            {inset: 1.3, top: 6.6, radius: 2, fill: paper, boxes: [
              {inset: 0.8, text: "{trait}", size: 10.5, smallest: 6}]},
            {when: cleared, right: 0.4, top: 0.4, width: 9, height: 9, shape: circle, fill: paper, boxes: [
              {inset: 0.5, use: clear-token}]}]}]}

  # Parts.
  topic-bubble:
    size: 55x14
    boxes:
      - {when: kind = list, left: 14, boxes: [
          {path: &bubble M 9 3 C 30 -1 70 2 91 1 C 98 1 100 16 99.6 46 C 100.4 80 99 97 91 97 C 66 101 34 97 9 99 C 1 99 0 82 0.6 52 C -0.4 20 1 4 9 3 Z, fill: colour 18%, stroke: colour, line: 0.5, low_ink: {stroke: colour, line: 0.18}},
          {left: -1.7, width: 2.2, height: 3.2, rotate: 90, path: &tail M 0 6 C 25 20 40 50 50 100 C 60 50 75 20 100 6, fill: colour 18%, stroke: colour, line: 0.5, low_ink: {fill: paper, stroke: colour, line: 0.18}},
          {left: 2.4, right: 2, inset: 1.3, text: "{topic}", size: 12.5, leading: 1, align: left}]}
      - {when: kind = go, left: 14, boxes: [
          {path: *bubble, fill: plum, stroke: ink, line: 0.45, low_ink: {stroke: ink, line: 0.15}},
          {left: -1.7, width: 2.2, height: 3.2, rotate: 90, path: *tail, fill: plum, stroke: ink, line: 0.45, low_ink: {fill: paper, stroke: ink, line: 0.15}},
          {left: 2.4, right: 2, inset: 1.3, text: "{topic}", size: 12.5, leading: 1, align: left, ink: on plum}]}
      - {when: blank, left: 16, right: 2, inset: 1.6, boxes: [
          {when: kind = go, radius: 1.4, fill: paper},
          {left: 0.8, right: 0.8, bottom: 1.4, height: 0.15, fill: muted}]}
  go-badge:
    size: 12x12
    boxes:
      - {when: not direction, boxes: [
          {path: *burst, fill: tangerine, stroke: ink, line: 0.35, low_ink: *uncoloured},
          {width: 68%, height: 56%, text: "{go}", font: display, size: 13, smallest: 4, leading: 1}]}
      - {when: direction, boxes: [
          {shape: circle, fill: tangerine, stroke: ink, line: 0.35, low_ink: {}},
          {when: direction = clockwise, inset: 9%, fill: ink, path: &arrow M 79.1 17.7 C 94.3 31.3 97.9 53.7 87.9 71.4 C 77.8 89.2 56.8 97.6 37.3 91.6 C 17.8 85.6 5 66.9 6.6 46.6 C 8.2 26.3 23.7 9.8 43.9 6.9 L 42 -4.5 L 66 11.2 L 46.6 25.3 L 44.9 13.9 C 28 16.2 15 30.1 13.6 47.1 C 12.3 64.2 23 79.9 39.3 84.9 C 55.7 89.9 73.3 82.9 81.8 68 C 90.2 53.1 87.1 34.3 74.4 22.9 Z},
          {when: direction = anticlockwise, inset: 9%, fill: ink, path: *arrow, mirror: true},
          {width: 50%, height: 42%, text: ["{go}", ""], font: display, size: 17, smallest: 4, leading: 1}]}
  speech:
    size: 50x32
    boxes:
      - {path: M 11 1.5 C 34 -1 68 1.5 89 0.5 C 97 0.5 100 6 99.6 18 C 99 40 100.6 62 99.6 82 C 99.4 94 97 99 89 99.4 C 70 100.4 56 99.2 40 99.2 L 11 99.2 C 3 99.2 0 94 0.4 82 C 1.2 60 -0.6 40 0.4 18 C 0.6 7 3 2 11 1.5 Z, fill: paper, stroke: ink, line: 0.4, low_ink: *uncoloured}
      - {bottom: -3.2, width: 28, height: 3.7, boxes: [{left: 0, width: 6, path: *tail, fill: paper, stroke: ink, line: 0.4, low_ink: *uncoloured, boxes: [
          {inset: 0.9, top: -0.3, height: 0.8, fill: paper, low_ink: {fill: paper}}]}]}
  badge:
    size: 44x27
    boxes:
      - {when: not logo, use: logo-words}
      - {when: logo, top: 0, height: 46%, left: 16%, right: 16%, image: logo}
      - {when: logo, top: 50%, use: logo-words}
  # The title three times: a white edge, a shadow, and the letters.
  logo-words:
    size: 44x27
    boxes:
      - {when: not low_ink, overlap: true, boxes: [
          {inset: 1.2, top: 1.1, bottom: 1.1, text: &title ["{title}", ""], font: display, size: 50, smallest: 5, leading: 1, ink: paper, outline: {ink: paper, line: 1.7}},
          {inset: 1.2, top: 1.5, bottom: 0.7, text: *title, font: display, size: 50, smallest: 5, leading: 1, outline: {ink: ink, line: 0.7}}]}
      - {inset: 1.2, top: 0.7, bottom: 1.5, text: *title, font: display, size: 50, smallest: 5, leading: 1, ink: accent, outline: {ink: ink, line: 0.6}, low_ink: {ink: plum}}
  pattern:
    size: 50x75
    boxes:
      - {when: not low_ink, clip: true, each: 1, pattern: 11, boxes: [
          {width: 6.4, height: 3.2, use: cloud},
          {top: -1.2, width: 2.4, height: 2.4, use: confetti}]}
  card-frame:
    size: 63x88
    boxes:
      - {inset: 3.8, bottom: 7.4, path: *panel, fill: colour, stroke: ink, line: 0.4, low_ink: {stroke: colour, line: 0.5}}
      - {inset: 5.3, bottom: 8.8, path: *panel, fill: paper, clip: true, low_ink: {}, boxes: [
          {bottom: 0, height: 13, fill: grass 22%, low_ink: {}, path: &far-slope M 0 30 C 14 0 28 0 42 24 C 60 54 78 -4 100 14 L 100 100 L 0 100 Z},
          {bottom: 0, height: 7, fill: grass 45%, low_ink: {}, path: &near-slope M 0 60 C 20 50 34 0 56 4 C 74 8 84 44 100 40 L 100 100 L 0 100 Z}]}
      - &footer {left: 4, right: 4, bottom: 3.2, height: 3.8, use: card-footer}
  prompt-frame:
    size: 63x88
    boxes:
      - {inset: 3.8, bottom: 7.4, path: *panel, fill: colour, clip: true, low_ink: {}, boxes: [
          {when: not low_ink, boxes: [
            {right: 5, bottom: 19, width: 15, height: 7.5, fill: colour 80%, path: &cloud M 14 100 C -4 100 -4 52 15 52 C 14 16 36 4 44 28 C 52 -16 84 0 80 48 C 104 40 106 100 86 100 Z},
            {left: 6, bottom: 24, width: 10, height: 5, fill: colour 80%, path: *cloud},
            {bottom: 0, height: 17, fill: colour 88%, path: *far-slope},
            {bottom: 0, height: 10, fill: colour 76%, path: *near-slope}]}]}
      - {inset: 3.8, bottom: 7.4, path: *panel, stroke: ink, line: 0.4, low_ink: {stroke: colour, line: 0.5}}
      - {inset: 5.4, bottom: 8.8, path: *panel, stroke: on colour, line: 0.3, dash: 1.3, low_ink: {}}
      - {when: has_symbol, right: 7, bottom: 10.4, width: 5, height: 5, shape: symbol, fill: on colour}
      - {when: blank, inset: 6.4, bottom: 9.8, radius: 2, fill: paper}
      - *footer
  heading-band:
    size: 50x17
    boxes:
      - {path: *bubble, fill: colour 24%, low_ink: {stroke: colour}}
      - {when: has_symbol, left: 1.6, width: 7, height: 7, use: head}
      - {when: has_symbol, inset: 1.2, left: 9.6, text: "{heading}", font: display, size: 14.5, leading: 1.02, align: left}
      - {when: not has_symbol, inset: 1.2, left: 2, right: 2, text: "{heading}", font: display, size: 16, leading: 1.02}
  question-mark:
    size: 55x18
    boxes:
      - {when: has_symbol, top: 4.6, width: 12, height: 12, use: head}
      - {when: not has_symbol, top: 3.6, width: 14, height: 14, path: *burst, fill: accent, stroke: ink, line: 0.35, low_ink: *uncoloured, boxes: [
          {text: "?", font: display, size: 23, smallest: 4, leading: 1}]}
      - {when: not low_ink, left: 5, top: 6, width: 11, height: 5.5, fill: sky 60%, path: *cloud}
      - {when: not low_ink, right: 5, top: 9, width: 9, height: 4.5, fill: sky 60%, path: *cloud}
  back-ground:
    size: 63x88
    boxes:
      - {bleed: true, fill: colour}
      - {inset: 3.6, path: *panel, fill: colour 30%, clip: true, low_ink: {}, boxes: [
          {left: 4, top: 1.6, width: 10, height: 5, use: cloud},
          {right: 2, top: 1, width: 11, height: 11, use: sun},
          {bottom: -12, left: -50%, right: -50%, height: 24, use: hills},
          {left: 6, bottom: 0.8, width: 3.6, height: 6, use: flower},
          {right: 8, bottom: 0.8, width: 3.6, height: 6, use: flower}]}
      - *back-edge
  answer-panel:
    size: 50x75
    boxes:
      - {path: *panel, fill: paper, stroke: ink, line: 0.4, low_ink: {fill: paper, stroke: colour, line: 0.5}}
      - {inset: 3, stack: close, gap: 2.4, boxes: [
          {when: art, image: art},
          {when: colour_on_back, height: 16, boxes: [{width: 16, use: head}]},
          {when: not heading_name, text: "{heading}", font: display, size: 23, leading: 1.08, blanks: true},
          {when: heading_name, text: ["{heading_name}: {heading}", "{heading}"], font: display, size: 23, leading: 1.08},
          {when: lines, width: 10, height: 0.7, radius: 0.35, fill: colour},
          {each: text_fields, stack: close, gap: 1.6, use: body-text}]}
  token:
    use: token
    boxes:
      - {when: not on_back, boxes: [{when: not art, inset: 15%, path: *burst, fill: colour 80%, low_ink: {}}]}
  text-ground:
    size: 50x50
    boxes:
      - {when: not low_ink, left: 2, top: 1, width: 10, height: 5, fill: sky 45%, path: *cloud}
  large-text:
    size: 47x40
    boxes:
      - {text: "{heading}", size: 17, leading: 1.1, blanks: true}
  prompt-text:
    size: 46x60
    boxes:
      - {text: "{heading}", size: 20, leading: 1.15, align: left, valign: top, blanks: true, ink: on colour}

  # A colour's creature. Its body fills the box, which must be square, and its limbs reach past that.
  creature:
    size: 20x20
    boxes:
      - {when: symbol = circle, use: circle-limbs}
      - {when: symbol = square, use: square-limbs}
      - {when: symbol = triangle, use: triangle-limbs}
      - {when: symbol = star, use: star-limbs}
      - {when: symbol = diamond, use: diamond-limbs}
      - {when: symbol = heart, use: heart-limbs}
      - {when: symbol = plus, use: plain-limbs}
      - {when: symbol = drop, use: plain-limbs}
      - {when: symbol = hexagon, use: plain-limbs}
      - {when: symbol = ring, use: plain-limbs}
      - {when: symbol = spade, use: plain-limbs}
      - {when: symbol = club, use: plain-limbs}
      - {use: head}
  head:
    size: 20x20
    boxes:
      - {shape: symbol, fill: colour, stroke: ink, line: 0.35, low_ink: &body {fill: colour 24%, stroke: ink, line: 0.18}}
      - {when: symbol = circle, use: circle-face}
      - {when: symbol = square, use: square-face}
      - {when: symbol = triangle, use: triangle-face}
      - {when: symbol = star, use: star-face}
      - {when: symbol = diamond, use: diamond-face}
      - {when: symbol = heart, use: heart-face}
      - {when: symbol = hexagon, use: plain-face}
      - {when: symbol = plus, inset: 10%, use: plain-face}
      - {when: symbol = drop, inset: 12%, top: 24%, bottom: 0, use: plain-face}
      - {when: symbol = moon, left: 4%, top: 36%, width: 50%, height: 50%, use: plain-face}
      - {when: symbol = bolt, inset: 26%, use: plain-face}
      - {when: symbol = ring, top: -4%, width: 60%, height: 36%, use: wide-eyes}
      - {when: symbol = spade, inset: 16%, use: plain-face}
      - {when: symbol = club, inset: 16%, use: plain-face}
  line-up:
    size: 58x8.6
    boxes:
      - {when: colours, each: colours, direction: across, boxes: [{width: 8.6, use: creature}]}
      - {when: not colours, use: four-friends}
  # For a game with no colours, in the palette's inks.
  four-friends:
    size: 58x8.6
    boxes:
      - {each: 4, direction: across, boxes: [{width: 8.6, boxes: [
          {when: number = 1, boxes: *laugher}, {when: number = 2, boxes: *robot},
          {when: number = 3, boxes: *dragon}, {when: number = 4, boxes: *star}]}]}
  # `each` sets a creature's own tests of its symbol apart from these.
  tumbling:
    size: 20x20
    boxes:
      - {when: symbol = square, rotate: 28, each: 1, use: creature}
      - {when: symbol != square, each: 1, use: creature}

  # Drawings.
  wide-eyes:
    size: 20x12
    boxes:
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 49 53.3 C 49 76 39.2 94.4 27 94.4 C 14.8 94.4 5 76 5 53.3 C 5 30.7 14.8 12.3 27 12.3 C 39.2 12.3 49 30.7 49 53.3 Z M 98 50 C 98 74.7 87.3 94.8 74 94.8 C 60.7 94.8 50 74.7 50 50 C 50 25.3 60.7 5.2 74 5.2 C 87.3 5.2 98 25.3 98 50 Z}
      - {fill: ink, path: M 42.3 60 C 42.3 72.6 36.8 82.7 30 82.7 C 23.2 82.7 17.7 72.6 17.7 60 C 17.7 47.4 23.2 37.3 30 37.3 C 36.8 37.3 42.3 47.4 42.3 60 Z M 84.4 56.7 C 84.4 70.4 78.4 81.5 71 81.5 C 63.6 81.5 57.6 70.4 57.6 56.7 C 57.6 43 63.6 31.9 71 31.9 C 78.4 31.9 84.4 43 84.4 56.7 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 30.2 51.2 C 30.2 41.9 38.6 41.9 38.6 51.2 C 38.6 60.5 30.2 60.5 30.2 51.2 Z M 71.2 47.1 C 71.2 37 80.4 37 80.4 47.1 C 80.4 57.2 71.2 57.2 71.2 47.1 Z}
  shut-eyes:
    size: 20x8
    boxes:
      - {fill: paper, path: M 7.9 18.5 L 33.9 58.5 C 38.4 65.5 42.6 48.5 38.1 41.5 L 12.1 1.5 C 7.6 -5.5 3.4 11.5 7.9 18.5 Z M 92.1 18.5 L 66.1 58.5 C 61.6 65.5 57.4 48.5 61.9 41.5 L 87.9 1.5 C 92.4 -5.5 96.6 11.5 92.1 18.5 Z M 9.1 89.6 L 29.1 74.6 C 34.2 70.8 31.9 51.6 26.9 55.4 L 6.9 70.4 C 1.8 74.2 4.1 93.4 9.1 89.6 Z M 90.9 89.6 L 70.9 74.6 C 65.8 70.8 68.1 51.6 73.1 55.4 L 93.1 70.4 C 98.2 74.2 95.9 93.4 90.9 89.6 Z}
      - {fill: sky, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 104 35 C 116 75 114 100 105 100 C 96 100 96 70 104 35 Z}

  # The circle laughs at everything.
  circle-limbs:
    size: 20x20
    boxes:
      - {fill: ink, path: M 8.3 55.5 C -6.5 53.7 -13.7 44.6 -15.5 31.6 C -16 28.4 -20.9 29.1 -20.5 32.4 C -18.3 47.4 -9.5 58.3 7.7 60.5 C 11 60.9 11.6 55.9 8.3 55.5 Z M 92.3 60.5 C 109.5 58.3 118.4 45.3 119.5 28.2 C 119.7 24.8 114.7 24.5 114.5 27.8 C 113.6 42.7 106.5 53.7 91.7 55.5 C 88.4 55.9 89 60.9 92.3 60.5 Z M 35.6 91.4 C 33.6 99.4 32.8 108.2 33.5 116.2 C 33.8 119.5 38.8 119.1 38.5 115.8 C 37.8 107.8 38.4 100.6 40.4 92.6 C 41.2 89.4 36.4 88.2 35.6 91.4 Z M 62 91.6 C 70.3 101.9 77.1 106.4 87.5 108.5 C 90.8 109.1 91.8 104.2 88.5 103.5 C 78.9 101.6 73.7 98.1 66 88.4 C 63.9 85.8 60 89 62 91.6 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M -21.8 33.4 C -30.2 33.3 -35.6 26.4 -31.5 24.1 C -29.3 23.5 -27.6 25.4 -26.5 25.1 C -33.9 15.2 -26.7 10.9 -22.1 19.2 C -24.8 9.2 -15.6 7.9 -15.1 18.5 C -11.4 10.4 -5.1 15.8 -10 24.3 C -10.7 30.4 -15.7 34.1 -21.8 33.4 Z M 112 28.3 C 104.6 24.4 102.9 15.8 107.7 15.6 C 109.9 16.1 110.6 18.6 111.7 18.8 C 109.6 6.6 117.9 6 118.3 15.5 C 120.4 5.4 129.2 8.4 124.8 18.1 C 131.8 12.5 134.9 20.2 126.7 25.5 C 123.3 30.7 117.2 31.7 112 28.3 Z}
      - {fill: accent, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 42 113 L 30 113 C 28 117 14 116 14 125 L 14 127 L 44 127 C 45 122 44 117 42 113 Z M 81.6 109.9 L 88.4 100.1 C 92.9 100.7 100.1 88.7 107.4 93.9 L 109.1 95 L 91.9 119.6 C 87.2 117.5 83.7 113.8 81.6 109.9 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 45.5 127.5 C 45.5 126 44.5 125 43 125 L 15 125 C 13.5 125 12.5 126 12.5 127.5 L 12.5 127.5 C 12.5 129 13.5 130 15 130 L 43 130 C 44.5 130 45.5 129 45.5 127.5 Z M 91.4 121.1 C 90.2 120.2 90 118.8 90.8 117.6 L 106.9 94.7 C 107.7 93.5 109.1 93.2 110.4 94.1 L 110.4 94.1 C 111.6 94.9 111.8 96.3 111 97.5 L 94.9 120.5 C 94.1 121.7 92.7 122 91.4 121.1 Z}
  circle-face:
    size: 20x20
    boxes:
      - {fill: tangerine, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 10 25 C -6 12 12 -10 27 9 C 20 12 14 18 10 25 Z M 90 25 C 106 12 88 -10 73 9 C 80 12 86 18 90 25 Z}
      - {fill: accent, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 40 5 C 34 0 33 -5 35 -9 C 40 -8 44 -6 47 -3 C 47 -9 51 -13 56 -14 C 58 -10 58 -6 57 -2 C 60 -5 64 -6 68 -5 C 67 0 64 3 60 5 C 54 8 46 8 40 5 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 48 37 C 48 45 42.2 51.6 35 51.6 C 27.8 51.6 22 45 22 37 C 22 29 27.8 22.4 35 22.4 C 42.2 22.4 48 29 48 37 Z M 80 35 C 80 44.3 73.3 51.8 65 51.8 C 56.7 51.8 50 44.3 50 35 C 50 25.7 56.7 18.2 65 18.2 C 73.3 18.2 80 25.7 80 35 Z}
      - {fill: ink, path: M 44.3 38 C 44.3 42.5 41 46.1 37 46.1 C 33 46.1 29.7 42.5 29.7 38 C 29.7 33.5 33 29.9 37 29.9 C 41 29.9 44.3 33.5 44.3 38 Z M 71.4 36 C 71.4 41.1 67.6 45.3 63 45.3 C 58.4 45.3 54.6 41.1 54.6 36 C 54.6 30.9 58.4 26.7 63 26.7 C 67.6 26.7 71.4 30.9 71.4 36 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 37.1 34.9 C 37.1 31.6 42.1 31.6 42.1 34.9 C 42.1 38.2 37.1 38.2 37.1 34.9 Z M 63.1 32.4 C 63.1 28.6 68.8 28.6 68.8 32.4 C 68.8 36.2 63.1 36.2 63.1 32.4 Z}
      - {fill: blossom, low_ink: {}, path: M 8 58 C 8 51.4 22 51.4 22 58 C 22 64.7 8 64.7 8 58 Z M 79 57 C 79 50.4 93 50.4 93 57 C 93 63.6 79 63.6 79 57 Z}
      - {fill: ink, path: M 25 59 C 40 63 60 62 76 57 C 76 76 64 86 51 86 C 37 86 27 76 25 59 Z}
      - {fill: blossom, low_ink: {}, path: M 39 79 C 43 70 60 70 64 78 C 57 85 46 85 39 79 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 38 63 L 49 63.5 L 49 67 C 49 68.8 47.8 70 46 70 L 42 70 C 40.2 70 38.8 68.8 38.6 67 Z M 51 63.5 L 62 62.5 L 62 66 C 62 67.8 60.8 69.1 59 69.3 L 54 69.7 C 52.2 69.9 51 68.8 51 67 Z}
  # The square is a robot.
  square-limbs:
    size: 20x20
    boxes:
      - {fill: ink, path: M 8 59.5 C -9.5 59.5 -16.5 68.8 -16.5 82 C -16.5 85.3 -11.5 85.3 -11.5 82 C -11.5 71.2 -6.5 64.5 8 64.5 C 11.3 64.5 11.3 59.5 8 59.5 Z M 91.7 64.5 C 111.4 66.7 119.5 55.3 119.5 40 C 119.5 36.7 114.5 36.7 114.5 40 C 114.5 52.7 108.6 61.3 92.3 59.5 C 89 59.1 88.4 64.1 91.7 64.5 Z M 31.5 90 L 31.5 114 C 31.5 117.3 36.5 117.3 36.5 114 L 36.5 90 C 36.5 86.7 31.5 86.7 31.5 90 Z M 63.5 90 L 63.5 114 C 63.5 117.3 68.5 117.3 68.5 114 L 68.5 90 C 68.5 86.7 63.5 86.7 63.5 90 Z M 52 8.2 L 54 -11.8 C 54.3 -14.4 50.3 -14.8 50 -12.2 L 48 7.8 C 47.7 10.4 51.7 10.8 52 8.2 Z}
      - {fill: tangerine, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M -10 100 C 3 96 0 79 -14 79 C -28 79 -31 96 -18 100 L -18 91 C -16 87 -12 87 -10 91 Z M 114.6 19.7 C 101.3 22.6 102.8 39.8 116.7 41 C 130.7 42.2 135.2 25.5 122.6 20.4 L 121.8 29.4 C 119.4 33.2 115.4 32.8 113.8 28.7 Z M 59.5 -16 C 59.5 -11.9 56.1 -8.5 52 -8.5 C 47.9 -8.5 44.5 -11.9 44.5 -16 C 44.5 -20.1 47.9 -23.5 52 -23.5 C 56.1 -23.5 59.5 -20.1 59.5 -16 Z}
      - {fill: berry, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 40 113 L 28 113 C 26 117 12 116 12 125 L 12 127 L 42 127 C 43 122 42 117 40 113 Z M 60 113 L 72 113 C 74 117 88 116 88 125 L 88 127 L 58 127 C 57 122 58 117 60 113 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 43.5 127.5 C 43.5 126 42.5 125 41 125 L 13 125 C 11.5 125 10.5 126 10.5 127.5 L 10.5 127.5 C 10.5 129 11.5 130 13 130 L 41 130 C 42.5 130 43.5 129 43.5 127.5 Z M 56.5 127.5 C 56.5 126 57.5 125 59 125 L 87 125 C 88.5 125 89.5 126 89.5 127.5 L 89.5 127.5 C 89.5 129 88.5 130 87 130 L 59 130 C 57.5 130 56.5 129 56.5 127.5 Z}
  square-face:
    size: 20x20
    boxes:
      - {fill: accent, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M -2 35 C -2 33.2 -0.9 31.6 0.8 31.1 L 7 29 L 7 53 L 0.8 50.9 C -0.9 50.4 -2 48.8 -2 47 Z M 102 35 C 102 33.2 100.9 31.6 99.2 31.1 L 93 29 L 93 53 L 99.2 50.9 C 100.9 50.4 102 48.8 102 47 Z M 36.5 3 C 37.4 0.6 40 -1 43 -1 L 57 -1 C 60 -1 62.6 0.6 63.5 3 L 65 7 L 35 7 Z}
      - {fill: sky, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 16 37 C 16 26.8 22.8 20 33 20 L 67 20 C 77.2 20 84 26.8 84 37 L 84 39 C 84 49.2 77.2 56 67 56 L 33 56 C 22.8 56 16 49.2 16 39 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 46.5 38 C 46.5 45.1 41.4 50.9 35 50.9 C 28.6 50.9 23.5 45.1 23.5 38 C 23.5 30.9 28.6 25.1 35 25.1 C 41.4 25.1 46.5 30.9 46.5 38 Z M 76.5 38 C 76.5 45.1 71.4 50.9 65 50.9 C 58.6 50.9 53.5 45.1 53.5 38 C 53.5 30.9 58.6 25.1 65 25.1 C 71.4 25.1 76.5 30.9 76.5 38 Z}
      - {fill: ink, path: M 43.4 38 C 43.4 41.9 40.6 45.1 37 45.1 C 33.4 45.1 30.6 41.9 30.6 38 C 30.6 34.1 33.4 30.9 37 30.9 C 40.6 30.9 43.4 34.1 43.4 38 Z M 73.4 38 C 73.4 41.9 70.6 45.1 67 45.1 C 63.4 45.1 60.6 41.9 60.6 38 C 60.6 34.1 63.4 30.9 67 30.9 C 70.6 30.9 73.4 34.1 73.4 38 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 37.1 35.2 C 37.1 32.3 41.5 32.3 41.5 35.2 C 41.5 38.1 37.1 38.1 37.1 35.2 Z M 67.1 35.2 C 67.1 32.3 71.5 32.3 71.5 35.2 C 71.5 38.1 67.1 38.1 67.1 35.2 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 28 65 L 72 65 C 72 78 64 82 50 82 C 36 82 28 78 28 65 Z}
      - {fill: ink, path: M 38 65 L 40 65 L 40 80.5 L 38 80.5 Z M 49 65 L 51 65 L 51 82 L 49 82 Z M 60 65 L 62 65 L 62 80.5 L 60 80.5 Z}
      - {fill: sky, low_ink: {}, path: M 14 82 C 14 78 20 78 20 82 C 20 86 14 86 14 82 Z M 80 82 C 80 78 86 78 86 82 C 86 86 80 86 80 82 Z}
  # The triangle is a dragon.
  triangle-limbs:
    size: 20x20
    boxes:
      - {fill: blossom, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 30 52 C 22 34 6 22 -14 24 C -7 31 -6 38 -8 45 C 0 44 5 49 5 56 C 12 55 16 59 17 66 Z M 70 52 C 78 34 94 22 114 24 C 107 31 106 38 108 45 C 100 44 95 49 95 56 C 88 55 84 59 83 66 Z}
      - {fill: ink, path: M 33.5 87.9 L 32.5 113.9 C 32.4 117.2 37.4 117.4 37.5 114.1 L 38.5 88.1 C 38.6 84.8 33.6 84.6 33.5 87.9 Z M 61.5 88.1 L 62.5 114.1 C 62.6 117.4 67.6 117.2 67.5 113.9 L 66.5 87.9 C 66.4 84.6 61.4 84.8 61.5 88.1 Z M 82 88.2 C 103.9 108 122.2 97.7 120 75.8 C 119.7 73.2 115.7 73.6 116 76.2 C 117.8 94.3 104.1 100 86 83.8 C 83 81.1 79 85.6 82 88.2 Z}
      - {fill: tangerine, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 114.8 61.8 C 115.5 60.1 116.6 60 117.5 61.6 L 126.5 77.4 C 127.4 79 126.8 80 125 80 L 110 80 C 108.2 80 107.5 78.9 108.2 77.2 Z}
      - {fill: plum, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 41 113 L 29 113 C 27 117 13 116 13 125 L 13 127 L 43 127 C 44 122 43 117 41 113 Z M 59 113 L 71 113 C 73 117 87 116 87 125 L 87 127 L 57 127 C 56 122 57 117 59 113 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 44.5 127.5 C 44.5 126 43.5 125 42 125 L 14 125 C 12.5 125 11.5 126 11.5 127.5 L 11.5 127.5 C 11.5 129 12.5 130 14 130 L 42 130 C 43.5 130 44.5 129 44.5 127.5 Z M 55.5 127.5 C 55.5 126 56.5 125 58 125 L 86 125 C 87.5 125 88.5 126 88.5 127.5 L 88.5 127.5 C 88.5 129 87.5 130 86 130 L 58 130 C 56.5 130 55.5 129 55.5 127.5 Z}
  triangle-face:
    size: 20x20
    boxes:
      - {fill: tangerine, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 42 11 C 36 6 34 0 35 -5 C 40 -3 43 -1 46 1 C 46 -5 49 -9 53 -12 C 56 -7 57 -3 56 1 C 59 -1 63 -2 67 -2 C 66 4 63 8 58 11 C 53 14 47 14 42 11 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 49.5 46 C 49.5 52.8 44.6 58.3 38.5 58.3 C 32.4 58.3 27.5 52.8 27.5 46 C 27.5 39.2 32.4 33.7 38.5 33.7 C 44.6 33.7 49.5 39.2 49.5 46 Z M 72.5 46 C 72.5 52.8 67.6 58.3 61.5 58.3 C 55.4 58.3 50.5 52.8 50.5 46 C 50.5 39.2 55.4 33.7 61.5 33.7 C 67.6 33.7 72.5 39.2 72.5 46 Z}
      - {fill: ink, path: M 42.7 47 C 42.7 50.8 39.9 53.8 36.5 53.8 C 33.1 53.8 30.3 50.8 30.3 47 C 30.3 43.2 33.1 40.2 36.5 40.2 C 39.9 40.2 42.7 43.2 42.7 47 Z M 65.7 47 C 65.7 50.8 62.9 53.8 59.5 53.8 C 56.1 53.8 53.3 50.8 53.3 47 C 53.3 43.2 56.1 40.2 59.5 40.2 C 62.9 40.2 65.7 43.2 65.7 47 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 36.6 44.4 C 36.6 41.6 40.8 41.6 40.8 44.4 C 40.8 47.1 36.6 47.1 36.6 44.4 Z M 59.6 44.4 C 59.6 41.6 63.8 41.6 63.8 44.4 C 63.8 47.1 59.6 47.1 59.6 44.4 Z}
      - {fill: blossom, low_ink: {}, path: M 15 75 C 15 69 27 69 27 75 C 27 81 15 81 15 75 Z M 73 75 C 73 69 85 69 85 75 C 85 81 73 81 73 75 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 36 73 L 40 84 L 46 76 Z M 54 76 L 60 84 L 64 73 Z}
      - {fill: ink, path: M 28.6 69.4 C 39.4 80.2 60.6 80.2 71.4 69.4 C 73.3 67.5 70.5 64.7 68.6 66.6 C 59.4 75.8 40.6 75.8 31.4 66.6 C 29.5 64.7 26.7 67.5 28.6 69.4 Z M 43.6 64 C 43.6 61.5 47.4 61.5 47.4 64 C 47.4 66.5 43.6 66.5 43.6 64 Z M 52.6 64 C 52.6 61.5 56.4 61.5 56.4 64 C 56.4 66.5 52.6 66.5 52.6 64 Z}
  # The star is a masked hero.
  star-limbs:
    size: 20x20
    boxes:
      - {fill: berry, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 36 44 C 10 56 -4 76 -20 84 C -8 92 0 90 6 104 C 20 98 30 108 44 104 C 56 100 64 104 76 98 L 66 46 Z}
      - {fill: ink, path: M 24.5 90.1 L 25.5 114.1 C 25.6 117.4 30.6 117.2 30.5 113.9 L 29.5 89.9 C 29.4 86.6 24.4 86.8 24.5 90.1 Z M 70.5 90 L 70.5 114 C 70.5 117.3 75.5 117.3 75.5 114 L 75.5 90 C 75.5 86.7 70.5 86.7 70.5 90 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 0.9 41.1 C -4.9 47.2 -13.7 46.4 -12.5 41.8 C -11.4 39.8 -8.9 39.9 -8.3 38.9 C -20.6 37.5 -18.9 29.3 -9.7 31.6 C -18.8 26.8 -13.5 19.2 -5.4 26.1 C -8.8 17.7 -0.6 16.9 2.3 26.3 C 6.3 31 5.6 37.1 0.9 41.1 Z M 93.3 33 C 89.9 25.3 93.8 17.5 97.7 20.3 C 99.1 22 98.1 24.4 98.9 25.3 C 104.7 14.4 111.6 19.1 106.1 26.7 C 114 20.1 119 27.9 109.6 32.8 C 118.6 32.7 116.3 40.7 106.6 39.8 C 100.7 41.8 95.2 38.8 93.3 33 Z}
      - {fill: sea, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 34 113 L 22 113 C 20 117 6 116 6 125 L 6 127 L 36 127 C 37 122 36 117 34 113 Z M 67 113 L 79 113 C 81 117 95 116 95 125 L 95 127 L 65 127 C 64 122 65 117 67 113 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 37.5 127.5 C 37.5 126 36.5 125 35 125 L 7 125 C 5.5 125 4.5 126 4.5 127.5 L 4.5 127.5 C 4.5 129 5.5 130 7 130 L 35 130 C 36.5 130 37.5 129 37.5 127.5 Z M 63.5 127.5 C 63.5 126 64.5 125 66 125 L 94 125 C 95.5 125 96.5 126 96.5 127.5 L 96.5 127.5 C 96.5 129 95.5 130 94 130 L 66 130 C 64.5 130 63.5 129 63.5 127.5 Z}
  star-face:
    size: 20x20
    boxes:
      - {fill: plum, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 50 40 C 60 31 74 34 80 38 C 80 54 70 62 58 58 C 54 57 52 55 50 55 C 48 55 46 57 42 58 C 30 62 20 54 20 38 C 26 34 40 31 50 40 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 45.5 46 C 45.5 51.3 41.7 55.5 37 55.5 C 32.3 55.5 28.5 51.3 28.5 46 C 28.5 40.7 32.3 36.5 37 36.5 C 41.7 36.5 45.5 40.7 45.5 46 Z M 71.5 46 C 71.5 51.3 67.7 55.5 63 55.5 C 58.3 55.5 54.5 51.3 54.5 46 C 54.5 40.7 58.3 36.5 63 36.5 C 67.7 36.5 71.5 40.7 71.5 46 Z}
      - {fill: ink, path: M 42.8 46 C 42.8 48.9 40.6 51.3 38 51.3 C 35.4 51.3 33.2 48.9 33.2 46 C 33.2 43.1 35.4 40.7 38 40.7 C 40.6 40.7 42.8 43.1 42.8 46 Z M 68.8 46 C 68.8 48.9 66.6 51.3 64 51.3 C 61.4 51.3 59.2 48.9 59.2 46 C 59.2 43.1 61.4 40.7 64 40.7 C 66.6 40.7 68.8 43.1 68.8 46 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 38.1 44 C 38.1 41.8 41.3 41.8 41.3 44 C 41.3 46.1 38.1 46.1 38.1 44 Z M 64.1 44 C 64.1 41.8 67.3 41.8 67.3 44 C 67.3 46.1 64.1 46.1 64.1 44 Z}
      - {fill: ink, path: M 38 65 C 46 66 56 65 64 62 C 63 72 57 76 51 76 C 45 76 40 72 38 65 Z}
      - {fill: blossom, low_ink: {}, path: M 45 72 C 48 68 55 68 57 71.5 C 54 75 48 75 45 72 Z}
  # The diamond is an owl.
  diamond-limbs:
    size: 20x20
    boxes:
      - {fill: tangerine, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 20 52 C 6 54 -8 48 -16 34 C -20 46 -16 52 -12 55 C -14 62 -8 67 -3 67 C 0 76 16 78 30 68 Z M 80 52 C 94 54 108 48 116 34 C 120 46 116 52 112 55 C 114 62 108 67 103 67 C 100 76 84 78 70 68 Z}
      - {fill: ink, path: M 39.5 79.7 C 37.5 95.7 33.5 104 33.5 114 C 33.5 117.3 38.5 117.3 38.5 114 C 38.5 104 42.5 96.3 44.5 80.3 C 44.9 77 39.9 76.4 39.5 79.7 Z M 55.5 80.3 C 57.5 96.3 61.5 104 61.5 114 C 61.5 117.3 66.5 117.3 66.5 114 C 66.5 104 62.5 95.7 60.5 79.7 C 60.1 76.4 55.1 77 55.5 80.3 Z}
      - {fill: accent, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 42 113 L 30 113 C 28 117 14 116 14 125 L 14 127 L 44 127 C 45 122 44 117 42 113 Z M 58 113 L 70 113 C 72 117 86 116 86 125 L 86 127 L 56 127 C 55 122 56 117 58 113 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 45.5 127.5 C 45.5 126 44.5 125 43 125 L 15 125 C 13.5 125 12.5 126 12.5 127.5 L 12.5 127.5 C 12.5 129 13.5 130 15 130 L 43 130 C 44.5 130 45.5 129 45.5 127.5 Z M 54.5 127.5 C 54.5 126 55.5 125 57 125 L 85 125 C 86.5 125 87.5 126 87.5 127.5 L 87.5 127.5 C 87.5 129 86.5 130 85 130 L 57 130 C 55.5 130 54.5 129 54.5 127.5 Z}
  diamond-face:
    size: 20x20
    boxes:
      - {fill: accent, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 50 45 C 50 53.8 42.8 61 34 61 C 25.2 61 18 53.8 18 45 C 18 36.2 25.2 29 34 29 C 42.8 29 50 36.2 50 45 Z M 82 45 C 82 53.8 74.8 61 66 61 C 57.2 61 50 53.8 50 45 C 50 36.2 57.2 29 66 29 C 74.8 29 82 36.2 82 45 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 44.5 45 C 44.5 51.5 39.8 56.8 34 56.8 C 28.2 56.8 23.5 51.5 23.5 45 C 23.5 38.5 28.2 33.2 34 33.2 C 39.8 33.2 44.5 38.5 44.5 45 Z M 76.5 45 C 76.5 51.5 71.8 56.8 66 56.8 C 60.2 56.8 55.5 51.5 55.5 45 C 55.5 38.5 60.2 33.2 66 33.2 C 71.8 33.2 76.5 38.5 76.5 45 Z}
      - {fill: ink, path: M 40.9 45 C 40.9 48.6 38.2 51.5 35 51.5 C 31.8 51.5 29.1 48.6 29.1 45 C 29.1 41.4 31.8 38.5 35 38.5 C 38.2 38.5 40.9 41.4 40.9 45 Z M 70.9 45 C 70.9 48.6 68.2 51.5 65 51.5 C 61.8 51.5 59.1 48.6 59.1 45 C 59.1 41.4 61.8 38.5 65 38.5 C 68.2 38.5 70.9 41.4 70.9 45 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 35.1 42.5 C 35.1 39.8 39.1 39.8 39.1 42.5 C 39.1 45.1 35.1 45.1 35.1 42.5 Z M 65.1 42.5 C 65.1 39.8 69.1 39.8 69.1 42.5 C 69.1 45.1 65.1 45.1 65.1 42.5 Z}
      - {fill: tangerine, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 43.4 59.6 C 42.6 58.1 43.2 57 45 57 L 55 57 C 56.8 57 57.4 58.1 56.6 59.6 L 51.4 69.4 C 50.6 70.9 49.4 70.9 48.6 69.4 Z}
      - {fill: paper, low_ink: {}, path: M 40 77.7 C 43.1 82.4 46.8 82.7 50 78.8 C 51 77.5 49.1 75.9 48 77.2 C 45.8 79.9 44.2 79.6 42 76.3 C 41.1 74.9 39 76.3 40 77.7 Z M 51 78.8 C 54.2 82.7 57.9 82.4 61 77.7 C 62 76.3 59.9 74.9 59 76.3 C 56.8 79.6 55.2 79.9 53 77.2 C 51.9 75.9 50 77.5 51 78.8 Z}
  # The heart is a cat.
  heart-limbs:
    size: 20x20
    boxes:
      - {fill: panel, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 8 26 C 3 14 4 2 8 -8 C 20 -5 32 3 38 14 Z M 92 26 C 97 14 96 2 92 -8 C 80 -5 68 3 62 14 Z}
      - {fill: ink, path: M 39.5 79.7 C 37.5 95.7 33.5 104 33.5 114 C 33.5 117.3 38.5 117.3 38.5 114 C 38.5 104 42.5 96.3 44.5 80.3 C 44.9 77 39.9 76.4 39.5 79.7 Z M 55.5 80.3 C 57.5 96.3 61.5 104 61.5 114 C 61.5 117.3 66.5 117.3 66.5 114 C 66.5 104 62.5 95.7 60.5 79.7 C 60.1 76.4 55.1 77 55.5 80.3 Z}
      - {fill: ink, path: M 63.7 74 C 90 104.6 119.6 93.6 110.9 65.1 C 109.7 61.3 104 63.1 105.1 66.9 C 112.4 90.4 90 95.4 68.3 70 C 65.7 67 61.1 70.9 63.7 74 Z}
      - {fill: leaf, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 42 113 L 30 113 C 28 117 14 116 14 125 L 14 127 L 44 127 C 45 122 44 117 42 113 Z M 58 113 L 70 113 C 72 117 86 116 86 125 L 86 127 L 56 127 C 55 122 56 117 58 113 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 45.5 127.5 C 45.5 126 44.5 125 43 125 L 15 125 C 13.5 125 12.5 126 12.5 127.5 L 12.5 127.5 C 12.5 129 13.5 130 15 130 L 43 130 C 44.5 130 45.5 129 45.5 127.5 Z M 54.5 127.5 C 54.5 126 55.5 125 57 125 L 85 125 C 86.5 125 87.5 126 87.5 127.5 L 87.5 127.5 C 87.5 129 86.5 130 85 130 L 57 130 C 55.5 130 54.5 129 54.5 127.5 Z}
  heart-face:
    size: 20x20
    boxes:
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 41.5 39 C 41.5 45.5 36.8 50.8 31 50.8 C 25.2 50.8 20.5 45.5 20.5 39 C 20.5 32.5 25.2 27.2 31 27.2 C 36.8 27.2 41.5 32.5 41.5 39 Z M 79.5 39 C 79.5 45.5 74.8 50.8 69 50.8 C 63.2 50.8 58.5 45.5 58.5 39 C 58.5 32.5 63.2 27.2 69 27.2 C 74.8 27.2 79.5 32.5 79.5 39 Z}
      - {fill: ink, path: M 37.9 39 C 37.9 42.6 35.2 45.5 32 45.5 C 28.8 45.5 26.1 42.6 26.1 39 C 26.1 35.4 28.8 32.5 32 32.5 C 35.2 32.5 37.9 35.4 37.9 39 Z M 73.9 39 C 73.9 42.6 71.2 45.5 68 45.5 C 64.8 45.5 62.1 42.6 62.1 39 C 62.1 35.4 64.8 32.5 68 32.5 C 71.2 32.5 73.9 35.4 73.9 39 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 32.1 36.5 C 32.1 33.8 36.1 33.8 36.1 36.5 C 36.1 39.1 32.1 39.1 32.1 36.5 Z M 68.1 36.5 C 68.1 33.8 72.1 33.8 72.1 36.5 C 72.1 39.1 68.1 39.1 68.1 36.5 Z}
      - {fill: ink, path: M 45.5 52 C 44.6 50.8 45 50 46.5 50 L 53.5 50 C 55 50 55.4 50.8 54.5 52 L 51.5 56 C 50.6 57.2 49.4 57.2 48.5 56 Z M 35.6 61.6 C 39.2 70 49.3 68.7 50.5 60.2 C 50.8 58.2 47.8 57.8 47.5 59.8 C 46.7 65.3 40.8 66 38.4 60.4 C 37.6 58.6 34.8 59.8 35.6 61.6 Z M 64.4 61.6 C 60.8 70 50.7 68.7 49.5 60.2 C 49.2 58.2 52.2 57.8 52.5 59.8 C 53.3 65.3 59.2 66 61.6 60.4 C 62.4 58.6 65.2 59.8 64.4 61.6 Z M 24.1 53.9 L 0.1 51.9 C -1.4 51.8 -1.5 54 -0.1 54.1 L 23.9 56.1 C 25.4 56.2 25.5 54 24.1 53.9 Z M 25.7 60.9 L 4.7 66.9 C 3.3 67.3 3.9 69.5 5.3 69.1 L 26.3 63.1 C 27.7 62.7 27.1 60.5 25.7 60.9 Z M 75.9 53.9 L 99.9 51.9 C 101.4 51.8 101.5 54 100.1 54.1 L 76.1 56.1 C 74.6 56.2 74.5 54 75.9 53.9 Z M 74.3 60.9 L 95.3 66.9 C 96.7 67.3 96.1 69.5 94.7 69.1 L 73.7 63.1 C 72.3 62.7 72.9 60.5 74.3 60.9 Z}
  # The other shapes share these.
  plain-limbs:
    size: 20x20
    boxes:
      - {fill: ink, path: M 39.5 79.7 C 37.5 95.7 33.5 104 33.5 114 C 33.5 117.3 38.5 117.3 38.5 114 C 38.5 104 42.5 96.3 44.5 80.3 C 44.9 77 39.9 76.4 39.5 79.7 Z M 55.5 80.3 C 57.5 96.3 61.5 104 61.5 114 C 61.5 117.3 66.5 117.3 66.5 114 C 66.5 104 62.5 95.7 60.5 79.7 C 60.1 76.4 55.1 77 55.5 80.3 Z}
      - {fill: accent, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 42 113 L 30 113 C 28 117 14 116 14 125 L 14 127 L 44 127 C 45 122 44 117 42 113 Z M 58 113 L 70 113 C 72 117 86 116 86 125 L 86 127 L 56 127 C 55 122 56 117 58 113 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 45.5 127.5 C 45.5 126 44.5 125 43 125 L 15 125 C 13.5 125 12.5 126 12.5 127.5 L 12.5 127.5 C 12.5 129 13.5 130 15 130 L 43 130 C 44.5 130 45.5 129 45.5 127.5 Z M 54.5 127.5 C 54.5 126 55.5 125 57 125 L 85 125 C 86.5 125 87.5 126 87.5 127.5 L 87.5 127.5 C 87.5 129 86.5 130 85 130 L 57 130 C 55.5 130 54.5 129 54.5 127.5 Z}
  plain-face:
    size: 20x20
    boxes:
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 48 42 C 48 49.4 42.6 55.4 36 55.4 C 29.4 55.4 24 49.4 24 42 C 24 34.6 29.4 28.6 36 28.6 C 42.6 28.6 48 34.6 48 42 Z M 76 42 C 76 49.4 70.6 55.4 64 55.4 C 57.4 55.4 52 49.4 52 42 C 52 34.6 57.4 28.6 64 28.6 C 70.6 28.6 76 34.6 76 42 Z}
      - {fill: ink, path: M 43.7 43 C 43.7 47.1 40.7 50.4 37 50.4 C 33.3 50.4 30.3 47.1 30.3 43 C 30.3 38.9 33.3 35.6 37 35.6 C 40.7 35.6 43.7 38.9 43.7 43 Z M 71.7 43 C 71.7 47.1 68.7 50.4 65 50.4 C 61.3 50.4 58.3 47.1 58.3 43 C 58.3 38.9 61.3 35.6 65 35.6 C 68.7 35.6 71.7 38.9 71.7 43 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 37.1 40.1 C 37.1 37.1 41.7 37.1 41.7 40.1 C 41.7 43.2 37.1 43.2 37.1 40.1 Z M 65.1 40.1 C 65.1 37.1 69.7 37.1 69.7 40.1 C 69.7 43.2 65.1 43.2 65.1 40.1 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 35 63 C 45 66 55 66 65 63 C 63 80 37 80 35 63 Z}
  # The top of a head, to peep over an edge.
  googly-eyes:
    size: 30x12
    boxes:
      - {fill: tangerine, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 24.7 56.7 C 24.7 70.5 20.2 81.7 14.7 81.7 C 9.1 81.7 4.7 70.5 4.7 56.7 C 4.7 42.9 9.1 31.7 14.7 31.7 C 20.2 31.7 24.7 42.9 24.7 56.7 Z M 75.3 56.7 C 75.3 70.5 79.8 81.7 85.3 81.7 C 90.9 81.7 95.3 70.5 95.3 56.7 C 95.3 42.9 90.9 31.7 85.3 31.7 C 79.8 31.7 75.3 42.9 75.3 56.7 Z}
      - {fill: colour, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 4 100 C 6.7 13.3 93.3 13.3 96 100 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 49.3 53.3 C 49.3 71.9 44 86.9 37.3 86.9 C 30.7 86.9 25.3 71.9 25.3 53.3 C 25.3 34.8 30.7 19.7 37.3 19.7 C 44 19.7 49.3 34.8 49.3 53.3 Z M 76.7 50 C 76.7 71.7 70.4 89.2 62.7 89.2 C 54.9 89.2 48.7 71.7 48.7 50 C 48.7 28.3 54.9 10.8 62.7 10.8 C 70.4 10.8 76.7 28.3 76.7 50 Z}
      - {fill: ink, path: M 46.1 60 C 46.1 70.3 43 78.6 39.3 78.6 C 35.6 78.6 32.6 70.3 32.6 60 C 32.6 49.7 35.6 41.4 39.3 41.4 C 43 41.4 46.1 49.7 46.1 60 Z M 68.5 58.3 C 68.5 70.3 65 80 60.7 80 C 56.3 80 52.8 70.3 52.8 58.3 C 52.8 46.3 56.3 36.6 60.7 36.6 C 65 36.6 68.5 46.3 68.5 58.3 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 39.5 52.8 C 39.5 45.2 44 45.2 44 52.8 C 44 60.4 39.5 60.4 39.5 52.8 Z M 60.8 49.9 C 60.8 41.1 66.1 41.1 66.1 49.9 C 66.1 58.8 60.8 58.8 60.8 49.9 Z}

  # Scenery.
  cloud:
    size: 20x10
    boxes:
      - {fill: paper, low_ink: &faint {fill: paper, stroke: line, line: 0.2}, path: M 14 100 C -4 100 -4 52 15 52 C 14 16 36 4 44 28 C 52 -16 84 0 80 48 C 104 40 106 100 86 100 Z}
  flower:
    size: 12x20
    boxes:
      - {fill: ink, path: M 45.9 39.7 C 41.4 59.7 41.4 80.3 45.9 100.3 C 46.6 103.6 54.9 103 54.1 99.7 C 49.7 79.7 49.7 60.3 54.1 40.3 C 54.9 37 46.6 36.4 45.9 39.7 Z}
      - {fill: leaf, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 48.3 88 C 44.2 75.1 64.6 64.8 89.2 67.4 C 89.3 82.4 68.8 92.7 48.3 88 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 50 13 C 63.1 -0.6 84.8 6.9 71.7 20.5 C 97.9 20.5 97.9 35.5 71.7 35.5 C 84.8 49.1 63.1 56.6 50 43 C 36.9 56.6 15.2 49.1 28.3 35.5 C 2.1 35.5 2.1 20.5 28.3 20.5 C 15.2 6.9 36.9 -0.6 50 13 Z}
      - {fill: tangerine, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 65 28 C 65 33 58.3 37 50 37 C 41.7 37 35 33 35 28 C 35 23 41.7 19 50 19 C 58.3 19 65 23 65 28 Z}
  tree:
    size: 16x20
    boxes:
      - {fill: tangerine, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 42.5 60 L 57.5 60 L 60 100 L 40 100 Z}
      - {fill: leaf, stroke: ink, line: 0.25, low_ink: *uncoloured, path: M 50 8 C 56.8 -2.2 80.7 5.7 76.5 16.8 C 90.3 13.5 100.2 32.5 87.5 38 C 100.2 43.5 90.3 62.5 76.5 59.2 C 80.7 70.3 56.8 78.2 50 68 C 43.2 78.2 19.3 70.3 23.5 59.2 C 9.7 62.5 -0.2 43.5 12.5 38 C -0.2 32.5 9.7 13.5 23.5 16.8 C 19.3 5.7 43.2 -2.2 50 8 Z}
      - {fill: blossom, low_ink: {}, path: M 29.4 28 C 29.4 22 40.6 22 40.6 28 C 40.6 34 29.4 34 29.4 28 Z M 56.9 22 C 56.9 16 68.1 16 68.1 22 C 68.1 28 56.9 28 56.9 22 Z M 61.9 46 C 61.9 40 73.1 40 73.1 46 C 73.1 52 61.9 52 61.9 46 Z M 34.4 52 C 34.4 46 45.6 46 45.6 52 C 45.6 58 34.4 58 34.4 52 Z}
  house:
    size: 16x20
    boxes:
      - {fill: berry, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 67.5 8 L 81.2 8 L 81.2 32 L 67.5 32 Z}
      - {fill: paper, stroke: ink, line: 0.25, low_ink: *uncoloured, path: M 15 44 L 85 44 L 85 100 L 15 100 Z}
      - {fill: berry, stroke: ink, line: 0.25, low_ink: *uncoloured, path: M 46.6 7 C 48.7 5.2 51.3 5.2 53.4 7 L 99.1 47 C 101.2 48.8 100.5 50 97.5 50 L 2.5 50 C -0.5 50 -1.2 48.8 0.9 47 Z}
      - {fill: accent, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 25 77 C 25 71.6 29.5 68 36.2 68 L 36.2 68 C 43 68 47.5 71.6 47.5 77 L 47.5 100 L 25 100 Z M 57.5 66 C 57.5 64.8 58.5 64 60 64 L 73.8 64 C 75.2 64 76.2 64.8 76.2 66 L 76.2 78 C 76.2 79.2 75.2 80 73.8 80 L 60 80 C 58.5 80 57.5 79.2 57.5 78 Z M 57.5 34 C 57.5 37.3 54.1 40 50 40 C 45.9 40 42.5 37.3 42.5 34 C 42.5 30.7 45.9 28 50 28 C 54.1 28 57.5 30.7 57.5 34 Z}
  sun:
    size: 20x20
    boxes:
      - {fill: tangerine, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 47.9 2.5 C 49.2 -0.2 50.8 -0.2 52.1 2.5 L 58.8 17.2 L 71.9 7.9 C 74.4 6.1 75.8 7 75.5 9.9 L 74 26 L 90.1 24.5 C 93 24.2 93.9 25.6 92.1 28.1 L 82.8 41.2 L 97.5 47.9 C 100.2 49.2 100.2 50.8 97.5 52.1 L 82.8 58.8 L 92.1 71.9 C 93.9 74.4 93 75.8 90.1 75.5 L 74 74 L 75.5 90.1 C 75.8 93 74.4 93.9 71.9 92.1 L 58.8 82.8 L 52.1 97.5 C 50.8 100.2 49.2 100.2 47.9 97.5 L 41.2 82.8 L 28.1 92.1 C 25.6 93.9 24.2 93 24.5 90.1 L 26 74 L 9.9 75.5 C 7 75.8 6.1 74.4 7.9 71.9 L 17.2 58.8 L 2.5 52.1 C -0.2 50.8 -0.2 49.2 2.5 47.9 L 17.2 41.2 L 7.9 28.1 C 6.1 25.6 7 24.2 9.9 24.5 L 26 26 L 24.5 9.9 C 24.2 7 25.6 6.1 28.1 7.9 L 41.2 17.2 Z}
      - {fill: accent, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 81 50 C 81 67.1 67.1 81 50 81 C 32.9 81 19 67.1 19 50 C 19 32.9 32.9 19 50 19 C 67.1 19 81 32.9 81 50 Z}
      - {fill: ink, path: M 35.5 48 C 38.1 44.4 39.9 44.4 42.5 48 C 43.9 50 46.9 47.9 45.5 46 C 41.4 40.3 36.6 40.3 32.5 46 C 31.1 47.9 34.1 50 35.5 48 Z M 57.5 48 C 60.1 44.4 61.9 44.4 64.5 48 C 65.9 50 68.9 47.9 67.5 46 C 63.4 40.3 58.6 40.3 54.5 46 C 53.1 47.9 56.1 50 57.5 48 Z M 38.7 59.2 C 46 67.3 54 67.3 61.3 59.2 C 62.9 57.4 60.3 55 58.7 56.8 C 52.7 63.3 47.3 63.3 41.3 56.8 C 39.7 55 37.1 57.4 38.7 59.2 Z}
      - {fill: blossom, low_ink: {}, path: M 25 56 C 25 50.7 35 50.7 35 56 C 35 61.3 25 61.3 25 56 Z M 65 56 C 65 50.7 75 50.7 75 56 C 75 61.3 65 61.3 65 56 Z}
  rocket:
    size: 20x20
    boxes:
      - {fill: tangerine, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 40 76 C 36 88 44 94 50 106 C 56 94 64 88 60 76 Z}
      - {fill: berry, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 34 50 C 20 58 16 70 18 84 L 38 72 Z M 66 50 C 80 58 84 70 82 84 L 62 72 Z}
      - {fill: paper, stroke: ink, line: 0.25, low_ink: *uncoloured, path: M 50 0 C 74 18 74 52 64 77 L 36 77 C 26 52 26 18 50 0 Z}
      - {fill: berry, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 50 0 C 58 6 63 13 66 22 L 34 22 C 37 13 42 6 50 0 Z}
      - {fill: sky, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 60 42 C 60 47.5 55.5 52 50 52 C 44.5 52 40 47.5 40 42 C 40 36.5 44.5 32 50 32 C 55.5 32 60 36.5 60 42 Z}
  rainbow:
    size: 20x20
    boxes:
      - {fill: berry 80%, low_ink: *faint, path: M 100 50 C 100 77.6 77.6 100 50 100 C 22.4 100 0 77.6 0 50 C 0 22.4 22.4 0 50 0 C 77.6 0 100 22.4 100 50 Z}
      - {fill: tangerine, low_ink: *faint, path: M 95.5 50 C 95.5 75.1 75.1 95.5 50 95.5 C 24.9 95.5 4.5 75.1 4.5 50 C 4.5 24.9 24.9 4.5 50 4.5 C 75.1 4.5 95.5 24.9 95.5 50 Z}
      - {fill: accent, low_ink: *faint, path: M 91 50 C 91 72.6 72.6 91 50 91 C 27.4 91 9 72.6 9 50 C 9 27.4 27.4 9 50 9 C 72.6 9 91 27.4 91 50 Z}
      - {fill: grass, low_ink: *faint, path: M 86.5 50 C 86.5 70.2 70.2 86.5 50 86.5 C 29.8 86.5 13.5 70.2 13.5 50 C 13.5 29.8 29.8 13.5 50 13.5 C 70.2 13.5 86.5 29.8 86.5 50 Z}
      - {fill: sky 45%, low_ink: *faint, path: M 82 50 C 82 67.7 67.7 82 50 82 C 32.3 82 18 67.7 18 50 C 18 32.3 32.3 18 50 18 C 67.7 18 82 32.3 82 50 Z}
  # These are the same from both sides, so that a right-to-left deck can move things across them.
  hills:
    size: 20x20
    boxes:
      - {fill: leaf 75%, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 0 12 C 14 -2 26 -2 38 7 C 44 11 56 11 62 7 C 74 -2 86 -2 100 12 L 100 100 L 0 100 Z}
      - {fill: grass, stroke: ink, line: 0.32, low_ink: *uncoloured, path: M 0 34 C 24 28 34 17 50 17 C 66 17 76 28 100 34 L 100 100 L 0 100 Z}
  mountains:
    size: 20x20
    boxes:
      - {fill: plum 55%, stroke: ink, line: 0.25, low_ink: *uncoloured, path: M 63.3 27.3 C 64.9 24.1 67.2 24.1 68.9 27.2 L 110 100 L 26 100 Z}
      - {fill: plum 75%, stroke: ink, line: 0.25, low_ink: *uncoloured, path: M 31.1 6.4 C 32.8 2.5 35.2 2.5 37 6.3 L 82 100 L -12 100 Z}
      - {fill: paper, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 31 6.4 C 33 2.6 35 2.6 37 6.4 L 49 31 L 41 27 L 34 36 L 27 27 L 19.6 31 Z}
  paws:
    size: 20x3.4
    boxes:
      - {fill: colour, stroke: ink, line: 0.2, low_ink: *uncoloured, path: M 1 35.3 C 1 -11.8 17 -11.8 17 35.3 L 17 76.5 C 17 105.9 11.6 105.9 11.6 82.4 C 11.6 111.8 6.4 111.8 6.4 82.4 C 6.4 105.9 1 105.9 1 76.5 Z M 83 35.3 C 83 -11.8 99 -11.8 99 35.3 L 99 76.5 C 99 105.9 93.6 105.9 93.6 82.4 C 93.6 111.8 88.4 111.8 88.4 82.4 C 88.4 105.9 83 105.9 83 76.5 Z}
  confetti:
    size: 20x20
    boxes:
      - {fill: paper, low_ink: {}, path: M 50 0 C 54.7 28.7 71.3 45.3 100 50 C 71.3 54.7 54.7 71.3 50 100 C 45.3 71.3 28.7 54.7 0 50 C 28.7 45.3 45.3 28.7 50 0 Z}
