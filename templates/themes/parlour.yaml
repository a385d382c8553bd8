# A vintage parlour game: card suits, double rules, claret cloth and gilt.
# Lengths are millimetres at each face's own size, and type is in points.
# Each ornament is the same from both sides, so that a right-to-left deck can move it across.
format: 1
palette:
  ink: "#2b1d18"
  paper: "#ffffff"
  muted: "#6b5645"
  line: "#c9b48a"
  panel: "#faf3e1"
  accent: "#dfbd6e"
  gilt: "#a67c2e"
  cloth: "#571a27"
  safe: "#24584a"
  gone: "#a3301f"
colours:
  red: {hex: "#a3301f", symbol: heart}
  blue: {hex: "#243f78", symbol: spade}
  green: {hex: "#3f8272", symbol: club}
  yellow: {hex: "#dba632", symbol: diamond}
  purple: {hex: "#5c3566", symbol: star}
  pink: {hex: "#dc9fa8", symbol: circle}
  orange: {hex: "#d0772f", symbol: plus}
  black: {hex: "#332c2a", symbol: moon}
  teal: {hex: "#72b1bd", symbol: drop}
  grey: {hex: "#b0a99d", symbol: ring}
  gray: {hex: "#b0a99d", symbol: ring}
  lime: {hex: "#bcc774", symbol: hexagon}
# Fraunces has no Greek or Cyrillic.
fonts:
  regular: [parlour/Fraunces-Regular.ttf, parlour/Literata-Regular.ttf]
  bold: [parlour/Fraunces-SemiBold.ttf, parlour/Literata-SemiBold.ttf]
  italic: [parlour/Fraunces-Italic.ttf, parlour/Literata-Italic.ttf]
  bold-italic: [parlour/Fraunces-SemiBoldItalic.ttf, parlour/Literata-SemiBoldItalic.ttf]
  display: [parlour/Fraunces-Display.ttf, parlour/Literata-Display.ttf]
symbols:
  heart:
    character: ♥
    path: M 50 98 C 38 76 5 58 5 32 C 5 17 15 8 28 8 C 39 8 47 15 50 27 C 53 15 61 8 72 8 C 85 8 95 17 95 32 C 95 58 62 76 50 98 Z
  spade:
    character: ♠
    path: M 50 0 C 62 22 92 38 92 59 C 92 72 83 79 73 79 C 64 79 57 74 54 68 C 54 82 58 91 67 97 L 33 97 C 42 91 46 82 46 68 C 43 74 36 79 27 79 C 17 79 8 72 8 59 C 8 38 38 22 50 0 Z
  club:
    character: ♣
    path: M 50 1 C 62 1 71 10 71 21 C 71 30 65 36 59 45 C 66 40 71 37 78 37 C 90 37 98 46 98 58 C 98 70 89 79 77 79 C 66 79 58 72 54 63 C 54 80 58 90 67 96 L 33 96 C 42 90 46 80 46 63 C 42 72 34 79 23 79 C 11 79 2 70 2 58 C 2 46 10 37 22 37 C 29 37 34 40 41 45 C 35 36 29 30 29 21 C 29 10 38 1 50 1 Z
  diamond:
    character: ◆
    path: M 50 0 C 61 19 74 36 89 50 C 74 64 61 81 50 100 C 39 81 26 64 11 50 C 26 36 39 19 50 0 Z
faces:
  topic-card:
    size: 63x88
    boxes:
      - &frame {inset: 3.9, boxes: [
          {fill: panel, stroke: cloth, line: 0.55, low_ink: {stroke: cloth, line: 0.2}},
          {inset: 0.95, boxes: &rule-and-fans [
            {stroke: gilt, line: 0.18, low_ink: {stroke: gilt, line: 0.12}},
            # A rosette on each corner, trimmed to a fan.
            {clip: true, boxes: [
              {left: -4.6, top: -4.6, width: 9.2, height: 9.2, boxes: &rosette [
                {fill: gilt, low_ink: {fill: gilt 60%}, path: M 60.6 53 C 75.6 60.5 80.8 68.8 92.3 62.1 C 86.1 50.4 77.3 54.7 60.6 53 Z M 57.8 57.8 C 71.6 77.2 72.7 90.8 91 91 C 90.8 72.7 77.2 71.6 57.8 57.8 Z M 53 60.6 C 54.7 77.3 50.4 86.1 62.1 92.3 C 68.8 80.8 60.5 75.6 53 60.6 Z M 47 60.6 C 39.5 75.6 31.2 80.8 37.9 92.3 C 49.6 86.1 45.3 77.3 47 60.6 Z M 42.2 57.8 C 22.8 71.6 9.2 72.7 9 91 C 27.3 90.8 28.4 77.2 42.2 57.8 Z M 39.4 53 C 22.7 54.7 13.9 50.4 7.7 62.1 C 19.2 68.8 24.4 60.5 39.4 53 Z M 39.4 47 C 24.4 39.5 19.2 31.2 7.7 37.9 C 13.9 49.6 22.7 45.3 39.4 47 Z M 42.2 42.2 C 28.4 22.8 27.3 9.2 9 9 C 9.2 27.3 22.8 28.4 42.2 42.2 Z M 47 39.4 C 45.3 22.7 49.6 13.9 37.9 7.7 C 31.2 19.2 39.5 24.4 47 39.4 Z M 53 39.4 C 60.5 24.4 68.8 19.2 62.1 7.7 C 50.4 13.9 54.7 22.7 53 39.4 Z M 57.8 42.2 C 77.2 28.4 90.8 27.3 91 9 C 72.7 9.2 71.6 22.8 57.8 42.2 Z M 60.6 47 C 77.3 45.3 86.1 49.6 92.3 37.9 C 80.8 31.2 75.6 39.5 60.6 47 Z},
                {inset: 41%, shape: circle, fill: gilt, low_ink: {}}]},
              {right: -4.6, top: -4.6, width: 9.2, height: 9.2, boxes: *rosette},
              {left: -4.6, bottom: -4.6, width: 9.2, height: 9.2, boxes: *rosette},
              {right: -4.6, bottom: -4.6, width: 9.2, height: 9.2, boxes: *rosette}]}]}]}
      - {top: 5.7, width: 24, height: 3.2, fill: gilt, path: &flourish M 50 0 C 51 26 53 42 55.5 50 C 53 58 51 74 50 100 C 49 74 47 58 44.5 50 C 47 42 49 26 50 0 Z M 57 50 C 60 14 65 2 71 8 C 68 36 63 48 57 50 Z M 57 50 C 63 52 68 64 71 92 C 65 98 60 86 57 50 Z M 70 50 C 70 35.3 73 35.3 73 50 C 73 64.7 70 64.7 70 50 Z M 75 50 C 77 36 84 47 100 50 C 84 53 77 64 75 50 Z M 43 50 C 40 14 35 2 29 8 C 32 36 37 48 43 50 Z M 43 50 C 37 52 32 64 29 92 C 35 98 40 86 43 50 Z M 30 50 C 30 35.3 27 35.3 27 50 C 27 64.7 30 64.7 30 50 Z M 25 50 C 23 36 16 47 0 50 C 16 53 23 64 25 50 Z}
      - {when: not art, inset: 6.6, top: 9, bottom: 9.8, each: bands, boxes: &band [
          {when: kind = list, boxes: [
            {when: number != 1, top: -0.07, height: 0.14, left: 11.8, right: 0.5, fill: line},
            {left: 0.4, width: 10, inset: 0.6, boxes: &medal [
              {shape: circle, fill: colour, low_ink: {stroke: colour, line: 0.2}},
              {inset: 6%, shape: circle, stroke: panel, line: 0.16, low_ink: {}},
              {inset: 23%, shape: symbol, fill: on colour, low_ink: {fill: colour}}]},
            {left: 11.8, right: 0, inset: 0.2, text: "{topic}", size: 12, leading: 1.05, align: left}]},
          {when: kind = go, top: 0.25, fill: cloth, low_ink: {stroke: cloth, line: 0.2}, boxes: [
            {inset: 0.45, stroke: accent, line: 0.16, low_ink: {}},
            {when: not direction, left: 1.6, width: 8.4, text: "{go}", font: bold-italic, size: 13, smallest: 5, ink: accent, low_ink: {ink: cloth}},
            {when: direction, left: 1.5, width: 8.4, inset: 0.9, boxes: [{width: 7.2, height: 7.2, boxes: &go-round [
              {when: direction = clockwise, fill: accent, low_ink: {fill: cloth}, path: &arrow M 79.1 17.7 C 94.3 31.3 97.9 53.7 87.9 71.4 C 77.8 89.2 56.8 97.6 37.3 91.6 C 17.8 85.6 5 66.9 6.6 46.6 C 8.2 26.3 23.7 9.8 43.9 6.9 L 42.8 -1.5 L 63.3 11.2 L 46.1 22.3 L 44.9 13.9 C 28 16.2 15 30.1 13.6 47.1 C 12.3 64.2 23 79.9 39.3 84.9 C 55.7 89.9 73.3 82.9 81.8 68 C 90.2 53.1 87.1 34.3 74.4 22.9 Z},
              {when: direction = anticlockwise, fill: accent, low_ink: {fill: cloth}, path: *arrow, mirror: true},
              {width: 58%, height: 56%, text: ["{go}", ""], size: 15, smallest: 4, ink: panel}]}]},
            {left: 11.8, right: 1.1, inset: 0.5, text: "{topic}", size: 12, leading: 1, align: left, ink: panel},
            {when: blank, left: 12, inset: 1.6, fill: panel}]}]}
      - {when: art, inset: 6.8, top: 9.8, height: 16, image: art, stroke: gilt, line: 0.2}
      - {when: art, inset: 6.6, top: 26.3, bottom: 9.8, each: bands, boxes: *band}
      - {left: 9.6, right: 9.6, bottom: 5.2, height: 4, boxes: &card-id [
          {when: not mark, text: ["{title} · {id}", "{id}"], font: italic, size: 6, smallest: 5, ink: muted},
          {when: mark, right: 8.6, text: ["{title} · {id}", "{id}"], font: italic, size: 6, smallest: 5, ink: muted},
          {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture},
          {when: mark, boxes: [{when: not mark_picture, right: 0.3, width: 7.8, height: 3.1, radius: 1.6, fill: cloth, boxes: [
            {left: 0.5, right: 0.5, text: "{mark}", size: 6, smallest: 4, ink: panel}]}]}]}

  # A suit in every corner, so that a hand can be fanned either way.
  trait-card:
    size: 63x88
    boxes:
      - {inset: 3.6, bottom: 7.2, boxes: [
          {inset: 0.9, radius: 4.4, fill: colour, low_ink: {stroke: colour, line: 0.3}},
          {inset: 1.7, radius: 3.6, stroke: panel, line: 0.16, low_ink: {}},
          {inset: 3.7, fill: panel, low_ink: {stroke: colour, line: 0.12}},
          {inset: 4.6, stroke: gilt, line: 0.18, low_ink: {}},
          {left: 0, top: 0, width: 10.6, height: 10.6, boxes: &corner [
            {shape: circle, fill: colour, low_ink: {fill: paper}},
            {inset: 0.4, shape: circle, fill: panel, low_ink: {}},
            {inset: 0.8, boxes: *medal}]},
          {right: 0, top: 0, width: 10.6, height: 10.6, boxes: *corner},
          {left: 0, bottom: 0, width: 10.6, height: 10.6, boxes: *corner},
          {right: 0, bottom: 0, width: 10.6, height: 10.6, boxes: *corner}]}
      - {left: 15, right: 15, top: 9, height: 6, text: ["{base_title}", ""], font: italic, size: 9, smallest: 5, leading: 1, ink: muted}
      - {when: not art, inset: 9.6, top: 19, bottom: 22.6, boxes: [
          {top: 0, width: 28, height: 3.7, fill: gilt, path: *flourish},
          {when: blank, inset: 2, top: 5, bottom: 10, each: 3, boxes: [{bottom: 0, height: 0.15, fill: muted}]},
          {inset: -0.7, top: 4.5, bottom: 4.5, text: "{trait}", font: display, size: 18, leading: 1.1},
          {bottom: 0, width: 28, height: 3.7, fill: gilt, path: *flourish}]}
      - {when: art, inset: 10, top: 16, bottom: 19.5, boxes: [
          {bottom: 40%, image: art, stroke: gilt, line: 0.2},
          {top: 63%, text: "{trait}", font: display, size: 15, leading: 1.05}]}
      - {left: 15, right: 15, bottom: 12.6, height: 6, text: "{name}", font: bold-italic, size: 10, smallest: 5, leading: 1}
      - {left: 5, right: 5, bottom: 3.4, height: 3.6, boxes: *card-id}

  custom-card:
    size: 63x88
    boxes:
      - *frame
      - {when: has_symbol, top: 6.3, width: 7, height: 7, boxes: *medal}
      - {when: not has_symbol, top: 8.2, width: 24, height: 3.2, fill: gilt, path: *flourish}
      - {when: lines, inset: 6.6, top: 14.5, bottom: 9.8, boxes: [
          {top: 0, height: 16, fill: colour, low_ink: {stroke: colour, line: 0.25}, boxes: [
            {inset: 0.7, stroke: panel, line: 0.16, low_ink: {}},
            {when: blank, inset: 1.6, fill: panel},
            {inset: 1.5, text: "{heading}", font: display, size: 19, leading: 1, ink: on colour}]},
          {when: art, top: 17, height: 17, image: art, stroke: gilt, line: 0.2},
          {when: art, top: 35, boxes: &fields [
            {when: not number_fields, each: text_fields, stack: even, boxes: &line [{boxes: [
              {when: number != 1, top: -0.07, width: 60%, height: 0.14, fill: line},
              {when: not field_name, inset: 0.2, text: "{item}", size: 13, leading: 1.05},
              {when: field_name, inset: 0.2, text: ["{field_name}: {item}", "{item}"], size: 13, leading: 1.05}]}]},
            {when: number_fields, stack: even, gap: 0.6, boxes: [
              {height: 11, each: number_fields, direction: across, boxes: [
                {when: number != 1, left: -0.07, width: 0.14, height: 8, fill: line},
                {inset: 0.4, top: 0, bottom: 3.6, text: "{item}", font: display, size: 17, ink: cloth},
                {inset: 0.4, top: 7.2, bottom: 0.2, text: "{field_name}", font: italic, size: 7.5, smallest: 4, ink: muted}]},
              {when: text_fields, each: text_fields, stack: even, boxes: *line}]}]},
          {when: not art, top: 17, boxes: *fields}]}
      - {when: not lines, inset: 7.5, top: 15, bottom: 11, boxes: [
          {when: art, bottom: 42%, image: art, stroke: gilt, line: 0.2},
          {when: art, top: 60%, bottom: 4, text: "{heading}", font: display, size: 17},
          {when: not art, bottom: 5, text: "{heading}", font: display, size: 21},
          {bottom: 0, width: 28, height: 3.7, fill: gilt, path: *flourish}]}
      - {left: 9.6, right: 9.6, bottom: 5.2, height: 4, boxes: [
          {when: not mark, text: ["{base_title} · {id}", "{id}"], font: italic, size: 6, smallest: 5, ink: muted},
          {when: mark, boxes: [
            {when: not mark_picture, text: ["{base_title} · {mark} · {id}", "{mark} · {id}"], font: italic, size: 6, smallest: 5, ink: muted},
            {when: mark_picture, left: 8.4, right: 8.4, text: ["{base_title} · {id}", "{id}"], font: italic, size: 6, smallest: 5, ink: muted},
            {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture}]}]}

  # Plain near the edge, so that a back which is a little out of line does not show it.
  card-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: cloth}
      - {inset: 5.2, boxes: &damask [
          {stroke: accent, line: 0.45, low_ink: {stroke: cloth, line: 0.25}},
          {inset: 1, stroke: accent, line: 0.16, clip: true, low_ink: {stroke: gilt, line: 0.12}, each: 1, pattern: 7.2, boxes: [
            {height: 200%, stroke: gilt, line: 0.2, low_ink: {stroke: line, line: 0.1}, path: M 50 0 C 50 24 100 26 100 50 C 100 74 50 76 50 100 C 50 76 0 74 0 50 C 0 26 50 24 50 0 Z},
            {width: 3.9, height: 5, fill: accent, low_ink: {fill: line}, path: M 57 50 C 78.5 58.5 88 77.2 100 50 C 88 22.8 78.5 41.5 57 50 Z M 59.9 59.9 C 65.2 68.7 64.4 75.7 74 74 C 75.7 64.4 68.7 65.2 59.9 59.9 Z M 50 57 C 41.5 78.5 22.8 88 50 100 C 77.2 88 58.5 78.5 50 57 Z M 40.1 59.9 C 31.3 65.2 24.3 64.4 26 74 C 35.6 75.7 34.8 68.7 40.1 59.9 Z M 43 50 C 21.5 41.5 12 22.8 0 50 C 12 77.2 21.5 58.5 43 50 Z M 40.1 40.1 C 34.8 31.3 35.6 24.3 26 26 C 24.3 35.6 31.3 34.8 40.1 40.1 Z M 50 43 C 58.5 21.5 77.2 12 50 0 C 22.8 12 41.5 21.5 50 43 Z M 59.9 40.1 C 68.7 34.8 75.7 35.6 74 26 C 64.4 24.3 65.2 31.3 59.9 40.1 Z}]},
          {when: not logo, width: 44.4, height: 44.4, boxes: [
            {inset: -0.6, shape: circle, fill: cloth, stroke: gilt, line: 0.2, low_ink: {fill: paper, stroke: line, line: 0.1}},
            {inset: 0.7, fill: accent, low_ink: {stroke: gilt, line: 0.15}, path: &scallop M 97 50 C 101 51.8 100.3 58.2 96.1 59.2 C 99.6 61.7 97.8 67.8 93.4 68 C 96.4 71.2 93.4 76.8 89.1 76.1 C 91.4 79.8 87.3 84.8 83.2 83.2 C 84.8 87.3 79.8 91.4 76.1 89.1 C 76.8 93.4 71.2 96.4 68 93.4 C 67.8 97.8 61.7 99.6 59.2 96.1 C 58.2 100.3 51.8 101 50 97 C 48.2 101 41.8 100.3 40.8 96.1 C 38.3 99.6 32.2 97.8 32 93.4 C 28.8 96.4 23.2 93.4 23.9 89.1 C 20.2 91.4 15.2 87.3 16.8 83.2 C 12.7 84.8 8.6 79.8 10.9 76.1 C 6.6 76.8 3.6 71.2 6.6 68 C 2.2 67.8 0.4 61.7 3.9 59.2 C -0.3 58.2 -1 51.8 3 50 C -1 48.2 -0.3 41.8 3.9 40.8 C 0.4 38.3 2.2 32.2 6.6 32 C 3.6 28.8 6.6 23.2 10.9 23.9 C 8.6 20.2 12.7 15.2 16.8 16.8 C 15.2 12.7 20.2 8.6 23.9 10.9 C 23.2 6.6 28.8 3.6 32 6.6 C 32.2 2.2 38.3 0.4 40.8 3.9 C 41.8 -0.3 48.2 -1 50 3 C 51.8 -1 58.2 -0.3 59.2 3.9 C 61.7 0.4 67.8 2.2 68 6.6 C 71.2 3.6 76.8 6.6 76.1 10.9 C 79.8 8.6 84.8 12.7 83.2 16.8 C 87.3 15.2 91.4 20.2 89.1 23.9 C 93.4 23.2 96.4 28.8 93.4 32 C 97.8 32.2 99.6 38.3 96.1 40.8 C 100.3 41.8 101 48.2 97 50 Z},
            {inset: 2.6, shape: circle, fill: panel, stroke: cloth, line: 0.4, low_ink: {stroke: cloth, line: 0.2}},
            {inset: 3.6, shape: circle, stroke: gilt, line: 0.16},
            {top: 9, width: 18, height: 2.6, fill: gilt, path: *flourish},
            {width: 31, height: 18.5, text: "{title}", font: display, size: 21, smallest: 5, leading: 1, ink: cloth},
            {bottom: 9, width: 16, height: 3, each: colours, direction: across, boxes: &suits [
              {shape: symbol, fill: colour}]}]},
          {when: logo, width: 42, height: 50, radius: 7, fill: cloth, low_ink: {fill: paper}, boxes: [
            {inset: 0.8, radius: 6.2, fill: panel, stroke: accent, line: 0.7, low_ink: {stroke: cloth, line: 0.2}},
            {inset: 2.1, radius: 4.9, stroke: gilt, line: 0.16},
            {inset: 6, top: 5.5, height: 17, image: logo},
            {inset: 4, top: 23.5, bottom: 9, text: "{title}", font: display, size: 19, smallest: 5, leading: 1, ink: cloth},
            {bottom: 5, width: 16, height: 3, each: colours, direction: across, boxes: *suits}]}]}

  box-front:
    size: 63x88
    boxes:
      - {bleed: true, fill: cloth}
      - {inset: 4.5, top: 11.5, bottom: 14, boxes: *damask}
      - {left: 6, right: 6, bottom: 3, height: 9.5, text: ["{tagline}", ""], font: italic, size: 9, smallest: 6, ink: accent}

  box-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: cloth}
      - {inset: 4.5, stroke: accent, line: 0.45, low_ink: {stroke: cloth, line: 0.25}}
      - {inset: 5.6, fill: panel, low_ink: {}, boxes: [{inset: 1, boxes: *rule-and-fans}]}
      - {left: 10, right: 10, top: 15%, height: 17%, text: ["{title}", ""], font: display, size: 18, smallest: 6, leading: 1, ink: cloth}
      - {top: 33%, width: 28, height: 3.7, fill: gilt, path: *flourish}
      - {left: 10, right: 10, top: 40%, height: 17%, text: ["{tagline}", ""], font: italic, size: 11, smallest: 6}
      - {top: 59%, width: 34, height: 8%, each: colours, direction: across, boxes: *medal}
      - {left: 9, right: 9, top: 70%, height: 9%, text: ["{contents}", ""], size: 10, smallest: 5, ink: cloth}
      - {left: 12, right: 12, top: 80%, height: 9%, text: ["{authors}", ""], font: italic, size: 6.5, smallest: 5, ink: muted}

  box-side:
    size: 88x16
    boxes:
      - {bleed: true, fill: cloth}
      - {left: 4, right: 4, inset: 14%, stroke: accent, line: 0.25, low_ink: {stroke: gilt, line: 0.15}}
      - {left: 7, right: 7, inset: 18%, text: ["{title}", ""], font: display, size: 20, smallest: 5, leading: 1, ink: accent}

  token:
    size: 25x25
    boxes:
      - {bleed: true, fill: colour}
      - {when: not on_back, inset: 7%, shape: piece, fill: panel, stroke: accent, line: 0.4, low_ink: {stroke: colour, line: 0.7}}
      - {when: on_back, inset: 7%, shape: piece, fill: colour 30%, stroke: accent, line: 0.4, low_ink: {stroke: colour, line: 0.15}}
      - {inset: 10.5%, shape: piece, stroke: gilt, line: 0.14}
      - {inset: 21%, use: token-words}
  plain-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: colour}
      - {inset: 5.2, stroke: accent, line: 0.45, low_ink: {stroke: colour, line: 0.25}}
      - {inset: 6.2, stroke: accent, line: 0.16, clip: true, low_ink: {}, each: 1, pattern: 7.2, boxes: [
          {height: 200%, stroke: colour 60%, line: 0.2, low_ink: {}, path: M 50 0 C 50 24 100 26 100 50 C 100 74 50 76 50 100 C 50 76 0 74 0 50 C 0 26 50 24 50 0 Z}]}
      - {left: 10, right: 10, height: 44%, use: plaque, boxes: [
          {inset: 3, stack: close, gap: 1.6, boxes: [
            {when: logo, height: 12, image: logo},
            {text: "{base_title}", font: display, size: 20, smallest: 5, leading: 1, ink: cloth},
            {width: 18, height: 2.6, fill: gilt, path: *flourish},
            {when: set_title, text: "{set_title}", font: italic, size: 11, smallest: 5}]}]}

  # The parts that the faces for sets are built from.
  back-ground:
    size: 63x88
    boxes:
      - {bleed: true, fill: colour}
      - {inset: 5.2, stroke: accent, line: 0.45, low_ink: {stroke: colour, line: 0.25}}
      - {top: 8%, width: 24, height: 3.2, fill: accent, low_ink: {}, path: *flourish}
      - {bottom: 8%, width: 24, height: 3.2, fill: accent, low_ink: {}, path: *flourish}
  text-ground:
    size: 50x50
    boxes:
      - {inset: 0.1, stroke: gilt, line: 0.2}
  corner-number: {use: number-tile}
  plaque:
    size: 43x39
    boxes:
      - {fill: panel, stroke: accent, line: 0.5, low_ink: {fill: paper, stroke: colour, line: 0.25}}
      - {inset: 1.1, stroke: gilt, line: 0.16}
  card-frame:
    size: 63x88
    boxes:
      - {inset: 3.9, fill: panel, stroke: cloth, line: 0.55, low_ink: {stroke: cloth, line: 0.2}}
      - {inset: 4.85, stroke: gilt, line: 0.18, low_ink: {stroke: gilt, line: 0.12}}
      - {left: 6.4, right: 6.4, bottom: 5.3, height: 4, use: card-footer}
  prompt-frame:
    size: 63x88
    boxes:
      - *frame
      - {top: 5.7, width: 24, height: 3.2, fill: gilt, path: *flourish}
      - {when: has_symbol, bottom: 9.6, width: 6, height: 6, boxes: *medal}
      - {left: 9.6, right: 9.6, bottom: 5.2, height: 4, use: card-footer}
  heading-band:
    size: 50x17
    boxes:
      - {fill: colour, low_ink: {stroke: colour, line: 0.25}}
      - {inset: 0.7, stroke: panel, line: 0.16, low_ink: {}}
      - {when: blank, inset: 1.6, fill: panel}
      - {when: has_symbol, left: 2.4, width: 5, height: 5, shape: symbol, fill: on colour}
      - {when: has_symbol, inset: 1.4, left: 8.6, text: "{heading}", font: display, size: 18, leading: 1, align: left, ink: on colour}
      - {when: not has_symbol, inset: 1.4, text: "{heading}", font: display, size: 18, leading: 1, ink: on colour}
  art-window:
    size: 50x31
    boxes:
      - {image: art, stroke: gilt, line: 0.2}
  number-tile:
    size: 12x12
    boxes:
      - {inset: 0.1, stroke: gilt, line: 0.2}
      - {inset: 0.4, top: 0.6, bottom: 32%, text: "{item}", font: display, size: 17, leading: 1, ink: cloth}
      - {inset: 0.6, top: 64%, bottom: 0.6, text: "{field_name}", font: italic, size: 7, smallest: 4, ink: muted}
  question-mark:
    size: 55x18
    boxes:
      - {top: 4, width: 12, height: 12, boxes: [
          {when: has_symbol, boxes: *medal},
          {when: not has_symbol, shape: circle, fill: colour, boxes: [
            {inset: 6%, shape: circle, stroke: panel, line: 0.16, low_ink: {}},
            {text: "?", font: display, size: 20, smallest: 4, leading: 1, ink: on colour}]}]}
      - {left: 4, top: 8.8, width: 15, height: 2.4, fill: gilt, path: *flourish}
      - {right: 4, top: 8.8, width: 15, height: 2.4, fill: gilt, path: *flourish}
  answer-panel:
    size: 50x75
    boxes:
      - {use: plaque}
      - {inset: 1.1, boxes: *rule-and-fans}
      - {inset: 4, stack: close, gap: 2.4, boxes: [
          {when: art, image: art},
          {when: colour_on_back, height: 16, shape: symbol, fill: colour},
          {when: not heading_name, text: "{heading}", font: display, size: 22, leading: 1.05, blanks: true},
          {when: heading_name, text: ["{heading_name}: {heading}", "{heading}"], font: display, size: 22, leading: 1.05},
          {width: 20, height: 2.8, fill: gilt, path: *flourish},
          {each: text_fields, stack: close, gap: 1.6, use: body-text}]}
  prompt-text:
    size: 46x60
    boxes:
      - {inset: 0.5, bottom: 3, text: "{heading}", font: display, size: 18, leading: 1.2, blanks: true}
  prompt-note:
    size: 46x10
    boxes:
      - {bottom: 3, text: "{item}", font: italic, size: 10.5}

  chip-in:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: safe}
      - {inset: 2.6, stroke: accent, line: 0.4, low_ink: {stroke: safe, line: 0.4}, path: *scallop}
      - {inset: 4.8, shape: circle, stroke: accent, line: 0.16, low_ink: {stroke: safe, line: 0.16}}
      - {top: 9, width: 15, height: 2.2, fill: accent, low_ink: {fill: safe}, path: *flourish}
      - {width: 23, height: 14, text: "{in}", font: display, size: 32, smallest: 7, leading: 1, ink: panel, low_ink: {ink: safe}}
      - {bottom: 9, width: 15, height: 2.2, fill: accent, low_ink: {fill: safe}, path: *flourish}
  chip-out:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: gone}
      - {inset: 3.4, shape: circle, fill: panel, low_ink: {stroke: gone, line: 0.6}}
      - {inset: 4.8, shape: circle, stroke: gone, line: 0.16}
      - {top: 9, width: 15, height: 2.2, fill: gone, path: *flourish}
      - {width: 24, height: 14, text: "{out}", font: display, size: 28, smallest: 7, leading: 1, ink: gone}
      - {bottom: 9, width: 15, height: 2.2, fill: gone, path: *flourish}
  score-token:
    size: 25.4x25.4
    boxes:
      - {bleed: true, shape: circle, fill: accent}
      - {inset: 2.2, fill: gilt, low_ink: {stroke: gilt, line: 0.25}, path: *scallop}
      - {inset: 3.6, shape: circle, fill: accent 55%, low_ink: {}}
      - {inset: 4.4, shape: circle, stroke: cloth, line: 0.16}
      - {width: 12, height: 12, text: "{point}", font: display, size: 28, smallest: 6, ink: cloth}
  clear-token:
    size: 25.4x25.4
    boxes: &clear-token
      - {bleed: true, shape: circle, fill: cloth}
      - {inset: 9%, stroke: accent, line: 0.3, low_ink: {stroke: cloth, line: 0.25}, path: *scallop}
      - {inset: 16%, shape: circle, stroke: accent, line: 0.14, low_ink: {stroke: gilt, line: 0.14}}
      - {inset: 25%, fill: accent, low_ink: {fill: cloth}, path: M 45.8 45.8 C 63.8 74.4 62.4 96.3 92.4 92.4 C 96.3 62.4 74.4 63.8 45.8 45.8 Z M 54.2 45.8 C 25.6 63.8 3.7 62.4 7.6 92.4 C 37.6 96.3 36.2 74.4 54.2 45.8 Z M 54.2 54.2 C 36.2 25.6 37.6 3.7 7.6 7.6 C 3.7 37.6 25.6 36.2 54.2 54.2 Z M 45.8 54.2 C 74.4 36.2 96.3 37.6 92.4 7.6 C 62.4 3.7 63.8 25.6 45.8 54.2 Z}

  die-face:
    size: 22x22
    boxes: &die-face
      - {when: kind = list, fill: panel, low_ink: {}, boxes: [{inset: 10%, boxes: *medal}]}
      - {when: kind = go, fill: cloth, low_ink: {}, boxes: [{inset: 11%, boxes: *go-round}]}
      - {when: kind = any, fill: panel, low_ink: {}, boxes: [
          {left: 10%, right: 10%, top: 14%, height: 28%, each: colours, direction: across, boxes: *suits},
          {top: 42%, bottom: 2%, text: "?", font: display, size: 26, smallest: 4, ink: cloth}]}
  die-table:
    size: 62x66
    boxes:
      - {stroke: cloth, line: 0.4}
      - {inset: 0.9, boxes: *rule-and-fans}
      - {inset: 6.5, top: 2.5, height: 8, text: "{ordinary_die}", font: bold-italic, size: 11, smallest: 6, ink: cloth}
      - {inset: 6, top: 10.5, bottom: 3.5, each: faces, boxes: [
          {top: -0.07, height: 0.14, fill: line},
          {left: 0, width: 6, text: "{number}", font: display, size: 12},
          {left: 7, width: 7.6, height: 7.6, radius: 3.8, clip: true, boxes: *die-face},
          {left: 16.5, inset: 0.5, text: "{name}", font: regular, size: 10, smallest: 5, leading: 1, align: left}]}
  pad:
    size: 184x126
    boxes:
      - {inset: 3, stroke: cloth, line: 0.35, boxes: [{inset: 0.9, boxes: *rule-and-fans}]}
      - {left: 10, width: 78, top: 5, height: 7.6, text: ["{title}", ""], font: display, size: 14, smallest: 6, leading: 1, align: left, ink: cloth}
      - {left: 92, width: 18, top: 7.6, height: 3, each: colours, direction: across, boxes: *suits}
      - {right: 10, width: 58, top: 4.6, height: 7, boxes: [
          {top: 2.4, text: "{player}", font: italic, size: 8, smallest: 5, align: left, ink: muted},
          {bottom: 0, height: 0.15, fill: muted}]}
      - {inset: 7.6, top: 13, bottom: 7.6, each: 5, direction: across, gap: 1.2, boxes: [
          {stroke: gilt, line: 0.18, each: 20, boxes: [
            {when: number != 20, left: 1.5, right: 1.5, bottom: 0, height: 0.14, fill: line}]}]}

  banner:
    size: 182x27
    boxes:
      - {inset: 0.3, fill: panel, stroke: cloth, line: 0.6, low_ink: {stroke: cloth, line: 0.3}}
      - {inset: 1.4, boxes: *rule-and-fans}
      - {left: 9, right: 60, top: 3, height: 14.5, text: "{title}", font: display, size: 28, smallest: 10, leading: 1, align: left, ink: cloth}
      - {left: 9, right: 60, top: 16.8, height: 6.5, text: "{subtitle}", font: italic, size: 11, smallest: 10, align: left}
      - {right: 9, width: 46, top: 5.6, height: 9, fill: cloth, boxes: [
          {inset: 0.7, stroke: accent, line: 0.16, low_ink: {}},
          {left: 2, right: 2, text: "{heading}", font: bold-italic, size: 12, ink: panel}]}
      - {right: 18, width: 28, top: 17.2, height: 4.4, each: colours, direction: across, boxes: *suits}
  colour-icon:
    size: 5x5
    boxes:
      - {shape: circle, fill: colour, boxes: [{inset: 19%, shape: symbol, fill: on colour, low_ink: {fill: colour}}]}
  die-figure:
    size: 86x18.5
    boxes:
      - {inset: 0.1, each: faces, direction: across, gap: 1.6, boxes: [
          {top: 0, height: 13, boxes: *die-face},
          {top: 0, height: 13, stroke: gilt, line: 0.18},
          {top: 13.5, text: "{number}", size: 10, smallest: 10, ink: muted}]}
  topics-example:
    size: 86x42
    boxes:
      - {inset: 0.1, top: 0.1, height: 9, fill: panel, stroke: gilt, line: 0.18, boxes: [
          {left: 1.5, width: 7, boxes: *medal},
          {left: 10.5, right: 2, text: "{example_topic}", size: 11, align: left}]}
      - {inset: 0.1, top: 10.8, each: players, direction: across, gap: 2, boxes: [
          {stroke: gilt, line: 0.18},
          {left: 2.5, right: 13, top: 1.8, height: 6, text: "{name}", size: 10, smallest: 6, align: left},
          {when: not is_out, right: 1.5, width: 11.4, top: 2, height: 5.6, fill: safe, text: ["{in}", ""], size: 10, smallest: 6, ink: paper},
          {when: is_out, right: 1.5, width: 11.4, top: 2, height: 5.6, fill: gone, text: ["{out}", ""], size: 10, smallest: 6, ink: paper},
          {inset: 1.5, top: 9.4, each: answers, gap: 0.6, boxes: [
            {when: fate = matched, fill: safe 16%},
            {when: fate = missed, stroke: gone, line: 0.3, dash: 0.9},
            {left: 1.2, right: 1, text: "{answer}", font: italic, size: 10.5, smallest: 6, align: left},
            {when: fate = matched, left: 0.6, right: 0.6, top: 54%, height: 0.25, fill: ink}]}]}
  traits-example:
    size: 86x48
    boxes:
      - {each: rows, gap: 2, boxes: [
          {each: row, direction: across, gap: 2, boxes: [
            {inset: 0.6, fill: colour},
            {inset: 1.8, fill: panel, low_ink: {}},
            {left: 0, top: 0, width: 6.6, height: 6.6, shape: circle, fill: panel, boxes: [{inset: 0.3, boxes: *medal}]},
            {inset: 2.4, top: 6, text: "{trait}", size: 10.5, smallest: 6},
            {when: cleared, right: 0, top: 0, width: 8.6, height: 8.6, shape: circle, fill: paper, boxes: [
              {inset: 0.4, boxes: *clear-token}]}]}]}
