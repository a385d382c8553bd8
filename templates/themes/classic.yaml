# The default look. Lengths are millimetres at each face's own size, and type is in points.
format: 1
palette:
  ink: "#1e2230"
  paper: "#ffffff"
  muted: "#5c6273"
  line: "#b9bdc9"
  panel: "#f0f1f5"
  accent: "#f5c400"
  safe: "#00745c"
  gone: "#d1431f"
colours:
  red: {hex: "#d1431f", symbol: circle}
  blue: {hex: "#1f55bd", symbol: square}
  green: {hex: "#008f78", symbol: triangle}
  yellow: {hex: "#f5c400", symbol: star}
  purple: {hex: "#5b2a86", symbol: diamond}
  pink: {hex: "#f29ac4", symbol: heart}
  orange: {hex: "#f28c1b", symbol: plus}
  black: {hex: "#30323a", symbol: moon}
  brown: {hex: "#6b4226", symbol: bolt}
  teal: {hex: "#4cc3d9", symbol: drop}
  grey: {hex: "#aeb2bb", symbol: ring}
  gray: {hex: "#aeb2bb", symbol: ring}
  lime: {hex: "#b9e06a", symbol: hexagon}
symbols:
  circle:
    character: ●
    path: M 95 50 C 95 74.9 74.9 95 50 95 C 25.1 95 5 74.9 5 50 C 5 25.1 25.1 5 50 5 C 74.9 5 95 25.1 95 50 Z
  square:
    character: ■
    path: M 10 22 C 10 14.8 14.8 10 22 10 L 78 10 C 85.2 10 90 14.8 90 22 L 90 78 C 90 85.2 85.2 90 78 90 L 22 90 C 14.8 90 10 85.2 10 78 Z
  triangle:
    character: ▲
    path: M 43.9 10.3 C 47.5 4.1 52.5 4.1 56.1 10.3 L 96.9 78.7 C 100.5 84.9 98.2 89 91 89 L 9 89 C 1.8 89 -0.5 84.9 3.1 78.7 Z
  star:
    character: ★
    path: M 46.6 4.3 C 48.6 -0.7 51.4 -0.7 53.4 4.3 L 65.3 33 L 96.2 35.4 C 101.6 35.8 102.4 38.4 98.3 41.9 L 74.7 62 L 82 92.2 C 83.2 97.4 81 99 76.4 96.2 L 50 80 L 23.6 96.2 C 19 99 16.8 97.4 18 92.2 L 25.3 62 L 1.7 41.9 C -2.4 38.4 -1.6 35.8 3.8 35.4 L 34.7 33 Z
  diamond:
    character: ◆
    path: M 44.2 2.9 C 47.7 -1.2 52.3 -1.2 55.8 2.9 L 89.2 43.1 C 92.7 47.2 92.7 52.8 89.2 56.9 L 55.8 97.1 C 52.3 101.2 47.7 101.2 44.2 97.1 L 10.8 56.9 C 7.3 52.8 7.3 47.2 10.8 43.1 Z
  heart:
    character: ♥
    path: M 50 93 C 30 78 3 59 3 34 C 3 19 14 9 28 9 C 38 9 46 15 50 23 C 54 15 62 9 72 9 C 86 9 97 19 97 34 C 97 59 70 78 50 93 Z
  plus:
    character: ✚
    path: M 35 5 L 65 5 L 65 35 L 95 35 L 95 65 L 65 65 L 65 95 L 35 95 L 35 65 L 5 65 L 5 35 L 35 35 Z
  moon:
    character: ☾
    path: M 60 5 C 31 0 7 22 7 50 C 7 76 28 96 53 96 C 71 96 86 86 93 71 C 66 80 42 63 42 38 C 42 24 49 12 60 5 Z
  bolt:
    character: ϟ
    path: M 62 0 L 14 58 L 44 58 L 36 100 L 86 40 L 55 40 Z
  drop:
    character: 💧
    path: M 50 1 C 62 22 84 42 84 65 C 84 84 69 98 50 98 C 31 98 16 84 16 65 C 16 42 38 22 50 1 Z
  ring:
    character: ◎
    path: M 96 50 C 96 75.4 75.4 96 50 96 C 24.6 96 4 75.4 4 50 C 4 24.6 24.6 4 50 4 C 75.4 4 96 24.6 96 50 Z M 75 50 C 75 63.8 63.8 75 50 75 C 36.2 75 25 63.8 25 50 C 25 36.2 36.2 25 50 25 C 63.8 25 75 36.2 75 50 Z
  hexagon:
    character: ⬢
    path: M 43.9 3.5 C 47.6 1.4 52.4 1.4 56.1 3.5 L 87.2 21.5 C 90.9 23.6 93.3 27.8 93.3 32 L 93.3 68 C 93.3 72.2 90.9 76.4 87.2 78.5 L 56.1 96.5 C 52.4 98.6 47.6 98.6 43.9 96.5 L 12.8 78.5 C 9.1 76.4 6.7 72.2 6.7 68 L 6.7 32 C 6.7 27.8 9.1 23.6 12.8 21.5 Z
faces:
  topic-card:
    size: 63x88
    boxes:
      - {when: not art, inset: 4, bottom: 7.4, each: bands, gap: 1.2, boxes: &band [
          {when: kind = list, radius: 2.6, fill: colour 14%, clip: true, boxes: [
            {left: 0, width: 11, fill: colour, low_ink: {}, boxes: [
              {width: 6, height: 6, shape: symbol, fill: on colour}]}]},
          {when: kind = list, left: 13.2, right: 1.4, inset: 0.7, text: "{topic}", size: 12, align: left},
          {when: kind = go, radius: 2.6, fill: ink, boxes: [
            {when: not direction, left: 1.2, width: 9.4, text: "{go}", font: display, size: 13, smallest: 5, ink: accent},
            {when: direction, left: 1.2, width: 9.4, height: 9.4, boxes: &go-round [
              {when: direction = clockwise, fill: paper, path: &arrow M 79.1 17.7 C 94.3 31.3 97.9 53.7 87.9 71.4 C 77.8 89.2 56.8 97.6 37.3 91.6 C 17.8 85.6 5 66.9 6.6 46.6 C 8.2 26.3 23.7 9.8 43.9 6.9 L 42.8 -1.5 L 63.3 11.2 L 46.1 22.3 L 44.9 13.9 C 28 16.2 15 30.1 13.6 47.1 C 12.3 64.2 23 79.9 39.3 84.9 C 55.7 89.9 73.3 82.9 81.8 68 C 90.2 53.1 87.1 34.3 74.4 22.9 Z},
              {when: direction = anticlockwise, fill: paper, path: *arrow, mirror: true},
              {width: 56%, height: 56%, text: ["{go}", ""], font: display, size: 17, smallest: 4, ink: accent}]},
            {left: 13.2, right: 1.4, inset: 0.7, text: "{topic}", size: 12, align: left, ink: paper}]},
          {when: blank, left: 13.2, right: 1.6, inset: 1.6, boxes: [
            {when: kind = go, radius: 1.4, fill: paper},
            {left: 0.8, right: 0.8, bottom: 1.4, height: 0.15, fill: muted}]}]}
      - {when: art, inset: 4, top: 4, height: 21, radius: 2.6, fill: panel, low_ink: {stroke: line, line: 0.25}, image: art}
      - {when: art, inset: 4, top: 26.2, bottom: 7.4, each: bands, gap: 1, boxes: *band}
      - &card-id {left: 4, right: 4, bottom: 3.2, height: 3.8, boxes: [
          {when: not mark, text: ["{title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted},
          {when: mark, right: 9.5, text: ["{title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted, align: left},
          {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture},
          {when: mark, boxes: [{when: not mark_picture, right: 0, width: 8.6, top: 0.4, bottom: -0.2, radius: 2, fill: ink, boxes: [
            {left: 0.5, right: 0.5, top: 0.2, bottom: 0.2, text: "{mark}", font: display, size: 7, smallest: 4, ink: on ink}]}]}]}

  trait-card:
    size: 63x88
    boxes:
      - {inset: 4, bottom: 7.4, radius: 3.2, fill: colour, low_ink: {stroke: colour, line: 0.6}, boxes: [
          {left: 3, top: 2.9, width: 7.2, height: 7.2, shape: symbol, fill: on colour},
          {left: 12, right: 3.4, top: 1.5, height: 10, text: ["{base_title}", ""], font: display, size: 10, smallest: 6, align: right, ink: on colour},
          {inset: 2.4, top: 13, bottom: 13, radius: 2, fill: paper, low_ink: {stroke: colour, line: 0.15}, boxes: [
            {when: not art, width: 40, height: 40, shape: symbol, fill: colour 9%},
            {when: art, inset: 1.2, bottom: 36%, radius: 1.2, image: art},
            {when: art, inset: 2, top: 66%, text: "{trait}", font: display, size: 16},
            {when: blank, inset: 4, bottom: 9, each: 3, boxes: [{bottom: 0, height: 0.15, fill: muted}]},
            {when: not art, inset: 1.5, text: "{trait}", font: display, size: 19}]},
          {left: 3.4, right: 12, bottom: 1.5, height: 10, text: "{name}", font: display, size: 10, smallest: 6, align: left, ink: on colour},
          {right: 3, bottom: 2.9, width: 7.2, height: 7.2, shape: symbol, fill: on colour}]}
      - *card-id

  # For a custom deck with no face of its own: the first text, and the others under it.
  custom-card:
    size: 63x88
    boxes:
      - {inset: 4, bottom: 7.4, radius: 3.2, fill: colour 12%, clip: true, boxes: [
          {when: lines, top: 0, height: 22, fill: colour, boxes: [
            {inset: 2.4, text: "{heading}", font: display, size: 20, ink: on colour}]},
          {when: lines, top: 22, boxes: [
            {when: art, inset: 1.5, top: 1.5, height: 21.5, image: art},
            {when: art, inset: 2.5, top: 23.5, boxes: &fields [
              {when: not number_fields, each: text_fields, stack: even, boxes: &line [{boxes: [
                {when: not field_name, inset: 0.3, text: "{item}", size: 14},
                {when: field_name, inset: 0.3, text: ["{field_name}: {item}", "{item}"], size: 14},
                {when: blank, bottom: 1, height: 0.15, fill: muted}]}]},
              {when: number_fields, stack: even, gap: 1, boxes: [
                {height: 12, each: number_fields, direction: across, gap: 1, boxes: [
                  {radius: 2, fill: paper, low_ink: {stroke: colour}},
                  {inset: 0.4, top: 0.4, bottom: 3.8, text: "{item}", font: display, size: 17},
                  {inset: 0.4, top: 7.8, bottom: 0.6, text: "{field_name}", size: 7, smallest: 4, ink: muted}]},
                {when: text_fields, each: text_fields, stack: even, boxes: *line}]}]},
            {when: not art, inset: 2.5, boxes: *fields}]},
          {when: not lines, boxes: [
            {when: art, inset: 2, bottom: 35%, image: art},
            {when: art, inset: 3, top: 68%, text: "{heading}", font: display, size: 18},
            {when: not art, inset: 3, text: "{heading}", font: display, size: 20}]}]}
      - {left: 4, right: 4, bottom: 3.2, height: 3.8, boxes: [
          {when: not mark, text: ["{base_title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted},
          {when: mark, boxes: [
            {when: not mark_picture, text: ["{base_title} · {mark} · {id}", "{mark} · {id}"], size: 6, smallest: 5, ink: muted},
            {when: mark_picture, left: 8.4, right: 8.4, text: ["{base_title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted},
            {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture}]}]}

  # The faces for sets. They are built from the parts below, which another theme can replace.
  list-card:
    size: 63x88
    boxes:
      - {use: card-frame}
      - {inset: 6.4, bottom: 9.8, stack: even, gap: 1.2, boxes: [
          {height: 17, use: heading-band},
          {when: art, height: 20, use: art-window},
          {each: text_fields, stack: even, boxes: [{boxes: [
            {when: number != 1, top: -0.08, height: 0.16, left: 6, right: 6, fill: colour 45%},
            {when: in_list, inset: 0.5, use: item-text},
            {when: not in_list, inset: 0.8, use: body-text}]}]},
          &numbers {when: number_fields, height: 10, each: number_fields, direction: across, gap: 1, use: number-tile}]}

  question-card:
    size: 63x88
    boxes:
      - {use: card-frame}
      - {inset: 4, top: 4, height: 18, use: question-mark}
      - {inset: 7.6, top: 22.6, bottom: 12, stack: close, gap: 2.4, boxes: [
          {when: art, image: art},
          {use: large-text},
          {when: text_fields, each: text_fields, stack: close, gap: 1.2, boxes: [
            {when: in_list, radius: 1.8, fill: colour 14%, boxes: [{inset: 1.4, use: body-text}]},
            {when: not in_list, use: body-text}]},
          *numbers]}

  prompt-card:
    size: 63x88
    boxes:
      - {use: prompt-frame}
      - {inset: 8.4, top: 9.4, bottom: 12, stack: even, gap: 2, boxes: [
          {use: prompt-text},
          {when: art, height: 24, use: art-window},
          {when: text_fields, each: text_fields, stack: close, gap: 1.2, use: prompt-note},
          *numbers]}

  art-card:
    size: 63x88
    boxes:
      - {use: card-frame}
      - {inset: 6.4, bottom: 9.8, stack: even, gap: 1.2, boxes: [
          {height: 12.5, boxes: [
            {when: not first_number, use: heading-band},
            {when: first_number, right: 13.7, use: heading-band},
            {right: 0, width: 12.5, each: first_number, use: corner-number}]},
          {when: art, stack: close, boxes: [
            {when: not other_numbers, height: 31, use: art-window},
            {when: other_numbers, height: 26, use: art-window}]},
          {when: art, inset: 0.8, each: text_fields, stack: close, gap: 1.6, use: body-text},
          {when: not art, boxes: [{use: text-ground}, {inset: 2.6, each: text_fields, stack: close, gap: 2.4, use: roomy-text}]},
          {when: other_numbers, height: 10, each: other_numbers, direction: across, gap: 1, use: number-tile}]}

  token:
    size: 25x25
    boxes:
      - {bleed: true, fill: colour}
      - {when: not on_back, inset: 7%, shape: piece, stroke: on colour, line: 0.4, low_ink: {stroke: colour, line: 0.9}}
      - {when: on_back, inset: 7%, shape: piece, fill: colour 22%, low_ink: {stroke: colour, line: 0.15}}
      - {when: not on_back, inset: 19%, stack: close, boxes: [
          {when: art, image: art},
          {when: not art, boxes: [
            {when: not lines, text: "{heading}", font: display, size: 34, leading: 1, ink: on colour, same_size: true},
            {when: lines, boxes: [
              {when: not heading_name, text: "{heading}", font: display, size: 13, leading: 1, ink: on colour, same_size: true},
              {when: heading_name, text: &named-heading ["{heading_name}: {heading}", "{heading}"], size: 8, ink: on colour}]}]},
          {when: art, text: "{heading}", font: display, size: 6, ink: on colour},
          {each: lines, stack: close, boxes: [
            {when: not field_name, text: "{item}", size: 6, ink: on colour},
            {when: field_name, text: &named-item ["{field_name}: {item}", "{item}"], size: 8, ink: on colour}]}]}
      - {when: on_back, inset: 19%, use: token-words}

  # For a card with fields on its back.
  answer-back:
    size: 63x88
    boxes:
      - {use: back-ground}
      - {inset: 6.5, top: 13%, bottom: 13%, boxes: [
          {when: heading, use: answer-panel},
          {when: not heading, boxes: [{when: art, use: answer-panel}]}]}

  # For back: photo.jpg.
  picture-back:
    size: 63x88
    boxes:
      - {bleed: true, image: back_picture, fit: cover}
      - {when: heading, inset: 8, top: 25%, bottom: 25%, use: answer-panel}

  # For a set, or a game with no colours.
  plain-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: colour}
      - {inset: 5, radius: 3, stroke: on colour, line: 0.5, low_ink: {stroke: colour, line: 0.5}}
      - {inset: 6.3, radius: 2, use: pattern}
      - {left: 9, right: 9, height: 40%, radius: 3, fill: colour, stroke: on colour, line: 0.5, low_ink: {}, boxes: [
          {inset: 2.2, stack: close, gap: 2, boxes: [
            {when: logo, height: 13, image: logo},
            {text: "{base_title}", font: display, size: 21, smallest: 6, leading: 1.05, ink: on colour},
            {when: set_title, text: "{set_title}", size: 11, smallest: 5, ink: on colour}]}]}

  # Parts.
  pattern:
    size: 50x75
    boxes:
      - {when: not low_ink, clip: true, radius: 2, each: 1, pattern: 6, boxes: [
          {width: 3.6, height: 3.6, fill: colour 78%, path: &spark M 50 0 C 55 32 68 45 100 50 C 68 55 55 68 50 100 C 45 68 32 55 0 50 C 32 45 45 32 50 0 Z}]}
  # A card with its own picture draws its whole face afresh, so this stands in for a pattern there.
  ornaments:
    size: 50x5
    boxes:
      - {when: not low_ink, each: 7, direction: across, boxes: [{width: 3.8, height: 3.8, fill: colour 70%, path: *spark}]}
  token-words:
    size: 15x15
    boxes:
      - {stack: close, boxes: [
          {when: art, image: art},
          {when: colour_on_back, height: 45%, shape: symbol, fill: colour, stroke: ink, line: 0.2},
          {when: not art, boxes: [
            {when: not lines, boxes: [
              {when: not colour_on_back, text: "{heading}", font: display, size: 34, leading: 1, same_size: true},
              {when: colour_on_back, text: "{heading}", font: display, size: 11, smallest: 5, leading: 1, same_size: true}]},
            {when: lines, boxes: [
              {when: not heading_name, text: "{heading}", font: display, size: 13, leading: 1, same_size: true},
              {when: heading_name, text: *named-heading, size: 8}]}]},
          {when: art, text: "{heading}", font: display, size: 6},
          {each: lines, stack: close, boxes: [
            {when: not field_name, text: "{item}", size: 6},
            {when: field_name, text: *named-item, size: 8}]}]}
  text-ground:
    size: 50x50
    boxes:
      - {radius: 1.8, fill: colour 12%, low_ink: {}}
  card-frame:
    size: 63x88
    boxes:
      - {inset: 4, bottom: 7.4, radius: 3.6, fill: colour, low_ink: {stroke: colour, line: 0.5}}
      - {inset: 5.2, bottom: 8.6, radius: 2.6, fill: paper, low_ink: {}}
      - &footer {left: 4, right: 4, bottom: 3.2, height: 3.8, use: card-footer}
  prompt-frame:
    size: 63x88
    boxes:
      - {inset: 4, bottom: 7.4, radius: 3.6, fill: colour, low_ink: {stroke: colour, line: 0.5}}
      - {when: has_symbol, right: 7, bottom: 10.4, width: 5, height: 5, shape: symbol, fill: on colour}
      - {when: not has_symbol, inset: 4, bottom: 7.4, radius: 3.6, clip: true, boxes: [
          {right: -7, bottom: -7, width: 34, height: 34, fill: colour 86%, low_ink: {}, path: *spark},
          {right: 22, bottom: 3, width: 8, height: 8, fill: colour 86%, low_ink: {}, path: *spark}]}
      - {when: blank, inset: 6.4, bottom: 9.8, radius: 2, fill: paper}
      - *footer
  card-footer:
    size: 55x4
    boxes:
      - {when: not mark, boxes: [
          {when: set_title, text: ["{base_title} · {set_title} · {id}", "{set_title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted},
          {when: not set_title, text: ["{base_title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted}]}
      - {when: mark, boxes: [
          {when: not mark_picture, text: ["{base_title} · {mark} · {id}", "{mark} · {id}"], size: 6, smallest: 5, ink: muted},
          {when: mark_picture, left: 8.4, right: 8.4, text: ["{base_title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted},
          {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture}]}
  heading-band:
    size: 50x17
    boxes:
      - {radius: 1.8, fill: colour}
      - {when: blank, inset: 1.2, radius: 1, fill: paper}
      - {when: has_symbol, left: 2, width: 5, height: 5, shape: symbol, fill: on colour}
      - {when: has_symbol, inset: 1.2, left: 8.4, text: "{heading}", font: display, size: 18, leading: 1.02, align: left, ink: on colour}
      - {when: not has_symbol, inset: 1.2, left: 2, right: 2, text: "{heading}", font: display, size: 18, leading: 1.02, ink: on colour}
  art-window:
    size: 50x31
    boxes:
      - {radius: 1.8, fill: colour 14%, image: art}
  number-tile:
    size: 12x10
    boxes:
      - {radius: 1.8, fill: colour 14%}
      - {inset: 0.4, top: 0.4, bottom: 33%, text: "{item}", font: display, size: 15, leading: 1}
      - {inset: 0.6, top: 65%, bottom: 0.5, text: "{field_name}", size: 6.5, smallest: 4, ink: muted}
  corner-number:
    size: 12x12
    boxes:
      - {radius: 1.8, fill: ink}
      - {when: blank, inset: 1.2, bottom: 34%, radius: 1, fill: paper}
      - {inset: 0.4, top: 0.6, bottom: 32%, text: "{item}", font: display, size: 18, leading: 1, ink: paper}
      - {inset: 0.6, top: 66%, bottom: 0.8, text: "{field_name}", size: 6.5, smallest: 4, ink: accent}
  question-mark:
    size: 55x18
    boxes:
      - {bottom: 6, radius: 3.6, fill: colour, low_ink: {}, boxes: [{top: 50%, fill: colour, low_ink: {}}, {inset: 2, use: ornaments}]}
      - {bottom: 0, width: 14, height: 14, shape: circle, fill: paper, stroke: colour, line: 1.2, low_ink: {stroke: colour, line: 0.5}, boxes: [
          {when: has_symbol, inset: 26%, shape: symbol, fill: colour},
          {when: not has_symbol, text: "?", font: display, size: 23, smallest: 4, leading: 1}]}
  back-ground:
    size: 63x88
    boxes:
      - {bleed: true, fill: colour}
      - {left: 6.5, right: 6.5, top: 4%, height: 6%, use: ornaments}
      - {left: 6.5, right: 6.5, bottom: 4%, height: 6%, use: ornaments}
  answer-panel:
    size: 50x75
    boxes:
      - {radius: 3, fill: paper, low_ink: {fill: paper, stroke: colour, line: 0.5}}
      - {inset: 3, stack: close, gap: 2.4, boxes: [
          {when: art, image: art},
          {when: colour_on_back, height: 16, shape: symbol, fill: colour},
          {when: not heading_name, text: "{heading}", font: display, size: 23, leading: 1.08, blanks: true},
          {when: heading_name, text: *named-heading, font: display, size: 23, leading: 1.08},
          {when: lines, width: 10, height: 0.7, radius: 0.35, fill: colour},
          {each: text_fields, stack: close, gap: 1.6, use: body-text}]}
  large-text:
    size: 47x40
    boxes:
      - {text: "{heading}", font: display, size: 17, blanks: true}
  prompt-text:
    size: 46x60
    boxes:
      - {text: "{heading}", font: display, size: 20, leading: 1.2, align: left, valign: top, blanks: true, ink: on colour}
  prompt-note:
    size: 46x10
    boxes:
      - {text: "{item}", size: 10, align: left, ink: on colour}
  item-text:
    size: 50x9
    boxes:
      - {text: "{item}", size: 13}
  roomy-text:
    size: 46x40
    boxes:
      - {when: not field_name, text: "{item}", font: regular, size: 14, leading: 1.2, paragraphs: true, blanks: true}
      - {when: field_name, use: body-text}
  body-text:
    size: 48x20
    boxes:
      - {when: not field_name, text: "{item}", font: regular, size: 10.5, leading: 1.2, paragraphs: true, blanks: true}
      - {when: field_name, text: ["{field_name}: {item}", "{item}"], font: regular, size: 10.5}

  # Plain near the edge, so that a back which is a little out of line does not show it.
  card-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: ink}
      - {inset: 2, each: colours, pattern: 9.3, boxes: &confetti [
          {width: 4.2, height: 4.2, boxes: &symbol-on-ink [
            {when: not dark, shape: symbol, fill: colour, low_ink: {stroke: colour, line: 0.3}},
            {when: dark, shape: symbol, fill: colour 60%, low_ink: {stroke: colour, line: 0.3}}]}]}
      - &title {boxes: [
          {when: not logo, height: 28, fill: ink, low_ink: {fill: paper}, boxes: [
            {left: 6, right: 6, text: "{title}", font: display, size: 25, smallest: 6, leading: 1.05, ink: paper}]},
          {when: logo, height: 46, fill: ink, low_ink: {fill: paper}, boxes: [
            {left: 10, right: 10, top: 3, height: 19, image: logo},
            {left: 6, right: 6, top: 23, bottom: 1, text: "{title}", font: display, size: 21, smallest: 6, leading: 1.05, ink: paper}]}]}

  box-front:
    size: 63x88
    boxes:
      - {bleed: true, fill: ink}
      - {inset: 2, top: 10, bottom: 10, each: colours, pattern: 9.3, boxes: *confetti}
      # These are rows and not a pattern, whose tips would show beside the title's ground.
      - {when: not colours, left: 7, right: 7, boxes: [
          {when: logo, height: 56, boxes: &spark-rows [
            {top: 0, height: 3.6, each: 7, direction: across, boxes: &sparks [
              {width: 3.6, fill: accent, low_ink: {}, path: *spark}]},
            {bottom: 0, height: 3.6, each: 7, direction: across, boxes: *sparks}]},
          {when: not logo, height: 40, boxes: *spark-rows}]}
      - *title
      - {left: 5, right: 5, bottom: 3, height: 9, text: ["{tagline}", ""], size: 8, smallest: 6, ink: accent}

  box-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: ink}
      - {left: 6, right: 6, top: 9, height: 16, text: ["{title}", ""], font: display, size: 16, smallest: 6, ink: paper}
      - {top: 29, width: 38, height: 6.5, each: colours, direction: across, boxes: *symbol-on-ink}
      - {left: 7, right: 7, top: 40, height: 16, text: ["{tagline}", ""], size: 11, smallest: 6, ink: paper}
      - {top: 61, width: 49, height: 7.5, radius: 3.75, fill: accent, boxes: [
          {left: 2, right: 2, text: ["{contents}", ""], font: display, size: 10, smallest: 5, ink: on accent}]}
      - {left: 6, right: 6, bottom: 5, height: 9, text: ["{authors}", ""], font: regular, size: 6.5, smallest: 5, ink: line}

  box-side:
    size: 88x16
    boxes:
      - {bleed: true, fill: ink}
      - {left: 7, right: 7, inset: 12%, text: ["{title}", ""], font: display, size: 22, smallest: 6, leading: 1.05, ink: paper}

  chip-in:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: safe}
      - {inset: 3, shape: circle, stroke: paper, line: 0.6, low_ink: {stroke: safe, line: 0.9}}
      - {width: 26, height: 17, text: "{in}", font: display, size: 36, smallest: 7, ink: on safe, low_ink: {ink: safe}}
  chip-out:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: gone}
      - {inset: 3, shape: circle, stroke: paper, line: 0.6, dash: 2.1, low_ink: {stroke: gone, line: 0.9}}
      - {inset: 5, shape: circle, fill: paper}
      - {width: 23.5, height: 15, text: "{out}", font: display, size: 30, smallest: 7, ink: gone}
  score-token:
    size: 25.4x25.4
    boxes:
      - {bleed: true, shape: circle, fill: accent}
      - {inset: 2.6, shape: circle, stroke: on accent, line: 0.5, low_ink: {stroke: accent, line: 0.9}}
      - {width: 14, height: 14, text: "{point}", font: display, size: 30, smallest: 6, ink: on accent}
  clear-token:
    size: 25.4x25.4
    boxes: &clear-token
      - {bleed: true, shape: circle, fill: ink}
      - {inset: 10%, shape: circle, stroke: paper, line: 0.5}
      - {inset: 30%, fill: paper, path: M 82.5 0.5 L 99.5 17.5 L 67 50 L 99.5 82.5 L 82.5 99.5 L 50 67 L 17.5 99.5 L 0.5 82.5 L 33 50 L 0.5 17.5 L 17.5 0.5 L 50 33 Z}

  die-face:
    size: 22x22
    boxes: &die-face
      - {when: kind = list, fill: colour, low_ink: {}, boxes: [{inset: 22%, shape: symbol, fill: on colour}]}
      - {when: kind = go, fill: ink, low_ink: {}, boxes: [{inset: 8%, boxes: *go-round}]}
      - {when: kind = any, fill: panel, boxes: [
          {left: 10%, right: 10%, top: 14%, height: 28%, each: colours, direction: across, boxes: [
            {inset: 6%, shape: symbol, fill: colour}]},
          {top: 42%, bottom: 2%, text: "?", font: display, size: 26, smallest: 4}]}
  glue-tab:
    size: 13x5
    boxes:
      - {text: "{glue}", font: regular, size: 7, smallest: 4, ink: muted}
  die-table:
    size: 62x66
    boxes:
      - {radius: 3, stroke: ink, line: 0.15}
      - {inset: 4, top: 2, height: 8, text: "{ordinary_die}", font: display, size: 11, smallest: 6, align: left}
      - {inset: 4, top: 10.5, bottom: 3.5, each: faces, gap: 0.8, boxes: [
          {radius: 1.6, fill: panel},
          {left: 0, width: 8, text: "{number}", font: display, size: 12},
          {left: 8, width: 8, height: 8, boxes: *die-face},
          {left: 18.5, right: 1, text: "{name}", size: 10, smallest: 5, align: left}]}
  pad:
    size: 184x126
    boxes:
      - {left: 5, width: 84, top: 3.6, height: 8.4, text: ["{title}", ""], font: display, size: 14, smallest: 7, align: left}
      - {left: 93.5, width: 20, top: 7, height: 2.8, each: colours, direction: across, boxes: [
          {shape: symbol, fill: colour}]}
      - {right: 5, width: 62, top: 3.6, height: 7.4, boxes: [
          {top: 2.6, text: "{player}", font: regular, size: 8, smallest: 5, align: left, ink: muted},
          {bottom: 0, height: 0.2, fill: muted}]}
      - {inset: 4, top: 13, each: 5, direction: across, gap: 1.5, boxes: [
          {radius: 2, stroke: muted, line: 0.2, each: 20, boxes: [
            {when: number != 20, left: 1.5, right: 1.5, bottom: 0, height: 0.15, fill: line}]}]}

  # Unlike any playing card, so that it is not shuffled in.
  reference-card:
    size: 63x88
    boxes:
      - {inset: 3, radius: 1.6, fill: panel, low_ink: {}}
      - {inset: 3, top: 3, height: 11.4, radius: 1.6, fill: ink, boxes: [
          {left: 2.4, right: 2.4, top: 0.7, height: 6.2, text: "{heading}", font: display, size: 12.5, smallest: 6, leading: 1, align: left, ink: on ink},
          {left: 2.4, right: 17, top: 6.6, bottom: 0.9, text: ["{base_title}", ""], size: 7.5, smallest: 5, leading: 1, align: left, ink: on ink},
          {right: 2, width: 14, top: 7.2, height: 2.6, each: colours, direction: across, boxes: *symbol-on-ink}]}
      - {left: 4.6, right: 4.4, top: 15.6, bottom: 8.4, each: steps, stack: close, gap: 1.5, boxes: [{boxes: [
          {left: 0, top: 0, width: 4.6, height: 4.6, shape: circle, fill: accent, boxes: [
            {left: 0.6, right: 0.6, text: "{step}", size: 8.5, smallest: 5, leading: 1, ink: on accent}]},
          {left: 6.2, top: 0.3, stack: close, valign: top, boxes: [
            {when: lead, text: "{lead}", font: display, size: 11.5, smallest: 5, leading: 1.1, align: left},
            {text: "{words}", font: regular, size: 10, smallest: 5, leading: 1.12, align: left}]}]}]}
      - {left: 4.6, right: 4.6, bottom: 7.6, height: 0.15, fill: line}
      - {left: 4, right: 4, bottom: 3.5, height: 3.8, text: "{reference_foot}", size: 6.5, smallest: 5, leading: 1}

  banner:
    size: 182x27
    boxes:
      - {radius: 3.5, fill: ink}
      - {left: 7, right: 58, top: 2, height: 16.5, text: "{title}", font: display, size: 28, smallest: 10, leading: 1, align: left, ink: on ink}
      - {left: 7, right: 58, top: 17.6, height: 6.5, text: "{subtitle}", font: regular, size: 11, smallest: 10, align: left, ink: on ink}
      - {right: 7, width: 44, top: 5.6, height: 8.6, radius: 4.3, fill: accent, boxes: [
          {left: 2, right: 2, text: "{heading}", font: display, size: 12, ink: on accent}]}
      - {right: 12, width: 34, top: 17.4, height: 4.6, each: colours, direction: across, boxes: *symbol-on-ink}
  colour-icon:
    size: 5x5
    boxes:
      - {radius: 1.1, fill: colour, boxes: [{inset: 18%, shape: symbol, fill: on colour}]}
  die-figure:
    size: 86x18.5
    boxes:
      - {each: faces, direction: across, gap: 1.6, boxes: [
          {top: 0, height: 13, radius: 2, clip: true, low_ink: {stroke: muted}, boxes: *die-face},
          {top: 13.5, text: "{number}", size: 10, smallest: 10, ink: muted}]}
  topics-example:
    size: 86x42
    boxes:
      - {top: 0, height: 8.5, radius: 2, fill: colour 14%, clip: true, boxes: [
          {left: 0, width: 9.5, fill: colour, low_ink: {}, boxes: [{width: 4.8, height: 4.8, shape: symbol, fill: on colour}]},
          {left: 12, right: 2, text: "{example_topic}", size: 11, align: left}]}
      - {top: 10.5, bottom: 0.2, each: players, direction: across, gap: 2, boxes: [
          {radius: 2, stroke: line, line: 0.3},
          {left: 2, right: 16.4, top: 1.8, height: 6, text: "{name}", font: display, size: 10, smallest: 6, align: left},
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
            {radius: 2.2, fill: colour},
            {left: 1.8, top: 1.4, width: 3.8, height: 3.8, shape: symbol, fill: on colour},
            {inset: 1.3, top: 6.6, radius: 1.3, fill: paper, boxes: [
              {inset: 0.8, text: "{trait}", size: 10.5, smallest: 6}]},
            {when: cleared, right: 0.4, top: 0.4, width: 9, height: 9, shape: circle, fill: paper, boxes: [
              {inset: 0.5, boxes: *clear-token}]}]}]}
