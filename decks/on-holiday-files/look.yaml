# On Holiday's look: Kitchen Table's layout at the seaside. With no `extends`, it builds on its base's.
# Lengths are millimetres at each face's own size, and type is in points.
# The faces come first, then their parts, and then the drawings. Under --low-ink those are outlines.
format: 1
palette:
  sky: "#bfe9f2"
  sea: "#1591b8"
  deep: "#12456b"
  sand: "#f8dc9c"
  coral: "#ee5f45"
  wood: "#e2a95f"
  crust: "#9c5a2b"
  enamel: "#2f9c98"
  blush: "#f7a08f"
fonts:
  display: LilitaOne-Regular.ttf
faces:
  topic-card:
    size: 63x88
    boxes:
      - {left: 4, right: 4, top: 3.8, height: 4.6, use: awning}
      - {when: not art, inset: 4, top: 8.6, bottom: 7.2, each: bands, boxes: [
          {use: shore},
          {left: 0.6, bottom: 1.5, width: 13.2, top: 0.5, aspect: 1.11, valign: bottom, use: luggage}]}
      - {when: art, inset: 4, top: 9.2, height: 17, radius: 1.5, fill: panel, low_ink: {stroke: line, line: 0.25}, image: art}
      - {when: art, inset: 4, top: 26.6, bottom: 7.2, each: bands, boxes: [
          {use: shore},
          {left: 2.4, bottom: 1.5, width: 9.8, top: 0.5, aspect: 1.11, valign: bottom, use: luggage}]}
      - {left: 4, right: 4, bottom: 3.2, height: 3.8, boxes: [
          {right: 9.5, text: ["{title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted, align: left},
          {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture},
          {when: mark, boxes: [{when: not mark_picture, right: 0, width: 8.2, top: -0.2, bottom: 0, fill: deep, low_ink: &outline {fill: paper, stroke: muted, line: 0.2}, path: M 0 0 C 1 10 11 10 12 0 C 14 10 24 10 25 0 C 26 10 36 10 38 0 C 39 10 49 10 50 0 C 51 10 61 10 62 0 C 64 10 74 10 75 0 C 76 10 86 10 88 0 C 89 10 99 10 100 0 C 95 2 95 22 100 25 C 95 28 95 48 100 50 C 95 52 95 72 100 75 C 95 78 95 98 100 100 C 99 90 89 90 88 100 C 86 90 76 90 75 100 C 74 90 64 90 62 100 C 61 90 51 90 50 100 C 49 90 39 90 38 100 C 36 90 26 90 25 100 C 24 90 14 90 12 100 C 11 90 1 90 0 100 C 5 98 5 78 0 75 C 5 72 5 52 0 50 C 5 48 5 28 0 25 C 5 22 5 2 0 0 Z, boxes: [
            {inset: 0.5, text: "{mark}", font: display, size: 7.5, smallest: 4, leading: 1, ink: paper}]}]}]}

  # The scenes have a fixed height, so that they keep together on a taller box, and shrink on a wide one.
  box-front:
    size: 63x88
    boxes:
      - &sky {bleed: true, fill: sky}
      - height: 88
        boxes:
          - {bottom: -14, width: 104, height: 104, shape: circle, fill: sky 55%, low_ink: {}}
          - {bottom: -1, width: 78, height: 78, shape: circle, fill: accent 22%, low_ink: {}}
          - {bottom: 11, width: 54, height: 54, shape: circle, fill: accent 50%, low_ink: {}}
          - {bottom: 22, width: 32, height: 32, shape: circle, fill: accent, low_ink: *outline}
          - {bottom: -22, width: 170, height: 60, use: seaside}
          - {right: 4, top: 9, width: 11, height: 6.6, use: gulls}
          - {bottom: 0, width: 63, height: 0, boxes: [
              {left: 4, bottom: 33, width: 10, height: 10, use: boat},
              {right: -3, bottom: 21, width: 29, height: 29, rotate: 8, use: parasol},
              {left: 20, bottom: 11.4, width: 27, height: 27, rotate: -4, use: sunning-kettle},
              {left: 2.4, bottom: 11.6, width: 14, height: 14, use: sandcastle},
              {right: 4, bottom: 11, width: 7, height: 7, rotate: 15, use: starfish}]}
          - {left: 4, right: 4, top: 8%, height: 35%, rotate: -7, boxes: [
              {when: not logo, use: postcard-words},
              {when: logo, top: 0, height: 44%, width: 24, image: logo},
              {when: logo, top: 48%, use: postcard-words}]}
          - {bottom: 2.6, width: 52, height: 7.4, radius: 3.7, fill: deep, boxes: [
              {inset: 0.5, left: 3, right: 3, text: ["{base_title}", ""], font: bold-italic, size: 11, smallest: 5, leading: 1, ink: paper}]}

  box-back:
    size: 63x88
    boxes:
      - *sky
      - height: 88
        boxes:
          - {bottom: -20, width: 170, height: 60, use: seaside}
          - {left: 6, right: 6, top: 6, bottom: 46, rotate: -3, fill: paper, low_ink: *outline, boxes: [
              {inset: 1, stroke: coral, line: 0.9, dash: 2.4, low_ink: {}},
              {inset: 3, bottom: 50%, text: ["{title}", ""], font: display, size: 23, smallest: 5, leading: 1, ink: deep},
              {inset: 3, top: 50%, text: ["{tagline}", ""], font: bold-italic, size: 10.5, smallest: 5, leading: 1.1}]}
          - {right: 8, bottom: 35, width: 8, height: 8, use: boat}
          - {bottom: 16, width: 56, height: 11, use: packed}
          - {left: 5, right: 5, bottom: 9.4, height: 6, text: ["{contents}", ""], font: display, size: 13, smallest: 5, leading: 1, ink: deep}
          - {left: 5, right: 5, bottom: 2.4, height: 7, text: ["{authors}", ""], font: regular, size: 6, smallest: 4, leading: 1}

  box-side:
    size: 88x16
    boxes:
      - {bleed: true, fill: sky, clip: true, boxes: [{top: 50%, boxes: [{top: 2.4, left: -22%, right: -22%, height: 60, use: seaside}]}]}
      - {height: 14, boxes: [
          {left: 4, bottom: 1.6, width: 10, height: 10, use: boat},
          {right: 4, top: 0, width: 8, height: 8, shape: circle, fill: accent, low_ink: *outline},
          {left: 15, right: 13, use: postcard-words}]}

  banner:
    size: 182x27
    boxes:
      - {radius: 3, fill: sky, clip: true, low_ink: {stroke: line}, boxes: [
          {bottom: 0, height: 3, fill: sand, low_ink: {}},
          {right: 4, bottom: 1.8, width: 21, height: 21, use: sunning-kettle},
          {right: 28, bottom: 2, width: 48, height: 10.6, use: packed}]}
      - {left: 7, right: 80, top: 1.4, height: 15, text: "{title}", font: display, size: 34, smallest: 10, leading: 1, align: left, ink: deep}
      - {left: 7, right: 78, top: 16.2, height: 7.4, text: "{subtitle}", font: italic, size: 11, smallest: 10, leading: 1, align: left}
      - {right: 30, width: 44, top: 3, height: 8, radius: 4, fill: deep, boxes: [
          {left: 2, right: 2, text: "{heading}", font: display, size: 13, leading: 1, ink: paper}]}

  # Parts.
  awning:
    size: 55x5
    boxes:
      - {path: &hem M 100 58 C 100 114 92.3 114 92.3 58 C 92.3 114 84.6 114 84.6 58 C 84.6 114 76.9 114 76.9 58 C 76.9 114 69.2 114 69.2 58 C 69.2 114 61.5 114 61.5 58 C 61.5 114 53.8 114 53.8 58 C 53.8 114 46.2 114 46.2 58 C 46.2 114 38.5 114 38.5 58 C 38.5 114 30.8 114 30.8 58 C 30.8 114 23.1 114 23.1 58 C 23.1 114 15.4 114 15.4 58 C 15.4 114 7.7 114 7.7 58 C 7.7 114 0 114 0 58 L 0 0 L 100 0 Z, clip: true, boxes: [{fill: sea 75%, low_ink: {}, path: M 0 0 L 7.7 0 L 7.7 100 L 0 100 Z M 15.4 0 L 23.1 0 L 23.1 100 L 15.4 100 Z M 30.8 0 L 38.5 0 L 38.5 100 L 30.8 100 Z M 46.2 0 L 53.8 0 L 53.8 100 L 46.2 100 Z M 61.5 0 L 69.2 0 L 69.2 100 L 61.5 100 Z M 76.9 0 L 84.6 0 L 84.6 100 L 76.9 100 Z M 92.3 0 L 100 0 L 100 100 L 92.3 100 Z}]}
      - {path: *hem, stroke: sea, line: 0.25, low_ink: {stroke: sea, line: 0.15}}
  shore:
    size: 55x14
    boxes:
      - {when: kind = go, top: 0.7, bottom: 0.8, radius: 1.6, fill: sand 60%, low_ink: {}}
      - {when: kind = list, bottom: 0.3, height: 1.1, stroke: colour, line: 0.55, low_ink: {stroke: colour, line: 0.2}, path: M 0 0 C 0.7 133.3 6.4 133.3 7.1 0 C 7.9 133.3 13.6 133.3 14.3 0 C 15 133.3 20.7 133.3 21.4 0 C 22.1 133.3 27.9 133.3 28.6 0 C 29.3 133.3 35 133.3 35.7 0 C 36.4 133.3 42.1 133.3 42.9 0 C 43.6 133.3 49.3 133.3 50 0 C 50.7 133.3 56.4 133.3 57.1 0 C 57.9 133.3 63.6 133.3 64.3 0 C 65 133.3 70.7 133.3 71.4 0 C 72.1 133.3 77.9 133.3 78.6 0 C 79.3 133.3 85 133.3 85.7 0 C 86.4 133.3 92.1 133.3 92.9 0 C 93.6 133.3 99.3 133.3 100 0}
      - {when: kind = go, bottom: 0.7, height: 0.79, radius: 0.4, fill: ink, low_ink: {fill: line}}
      - {left: 15.5, right: 0.4, top: 0.7, bottom: 1.7, text: "{topic}", size: 13, leading: 1, align: left}
  luggage:
    size: 14x12.6
    boxes:
      - {when: kind = list, use: bag}
      - {when: kind = go, boxes: [
          {when: not direction, use: go-van},
          {when: direction, bottom: 0, width: 73.8%, height: 82%, shape: circle, fill: ink, boxes: [{inset: 9%, use: go-round}]}]}
  bag:
    size: 14x12.6
    boxes:
      - {when: number = 1, use: bucket}
      - {when: number = 2, use: suitcase}
      - {when: number = 3, use: beach-hut}
      - {when: number = 4, use: balloon}
      - {when: number != 1, boxes: [{when: number != 2, boxes: [{when: number != 3, boxes: [{when: number != 4, use: beach-bag}]}]}]}
  packed:
    size: 56x11
    boxes:
      - {each: colours, direction: across, boxes: [{inset: 0.3, bottom: 0, aspect: 1.11, valign: bottom, use: bag}]}
  go-round:
    size: 12x12
    boxes:
      - {when: direction = clockwise, fill: accent, low_ink: {fill: ink}, path: &arrow M 79.1 17.7 C 94.3 31.3 97.9 53.7 87.9 71.4 C 77.8 89.2 56.8 97.6 37.3 91.6 C 17.8 85.6 5 66.9 6.6 46.6 C 8.2 26.3 23.7 9.8 43.9 6.9 L 42 -4.5 L 66 11.2 L 46.6 25.3 L 44.9 13.9 C 28 16.2 15 30.1 13.6 47.1 C 12.3 64.2 23 79.9 39.3 84.9 C 55.7 89.9 73.3 82.9 81.8 68 C 90.2 53.1 87.1 34.3 74.4 22.9 Z}
      - {when: direction = anticlockwise, fill: accent, low_ink: {fill: ink}, path: *arrow, mirror: true}
      - {width: 58%, height: 50%, text: ["{go}", ""], size: 17, smallest: 4, leading: 1, ink: paper}
  # The title in block letters, as on an old postcard: two steps of depth, and the letters.
  postcard-words:
    size: 55x26
    boxes:
      - {when: not low_ink, overlap: true, boxes: [
          {left: 1.5, right: 0.1, top: 1.5, bottom: 0, text: &title ["{title}", ""], font: display, size: 44, smallest: 5, leading: 1, ink: deep, outline: {ink: deep, line: 0.6}},
          {left: 1, right: 0.6, top: 0.9, bottom: 0.6, text: *title, font: display, size: 44, smallest: 5, leading: 1, ink: coral, outline: {ink: coral, line: 0.55}}]}
      - {left: 0.4, right: 1.2, top: 0.2, bottom: 1.3, text: *title, font: display, size: 44, smallest: 5, leading: 1, ink: paper, outline: {ink: deep, line: 0.4}, low_ink: {ink: deep}}

  # Drawings.
  # The luggage. Each piece carries its colour's shape.
  bucket:
    size: 14x12.6
    boxes:
      - {fill: sea, low_ink: *outline, path: M 73 35 L 81 22 C 83 18 79 15 77 18 L 69 32 C 67 35 71 38 73 35 Z}
      - {fill: sea, low_ink: *outline, path: M 78 1 C 80 -3 83 -4 86 -2 L 93 3 C 96 5 97 9 95 12 L 90 22 C 88 25 85 26 82 24 L 75 19 C 72 17 71 13 73 10 Z}
      - {fill: ink, path: M 21 35 C 19 -2 76 -2 76 36 C 76 38 78 38 78 36 C 78 -7 15 -7 19 36 C 19 38 22 38 21 35 Z}
      - {fill: colour, low_ink: *outline, path: M 15 36 L 85 36 L 77 93 C 76 97 74 100 70 100 L 30 100 C 26 100 24 97 23 93 Z}
      - {fill: colour 55%, low_ink: *outline, path: M 14 39 L 86 39 C 91 39 91 30 86 30 L 14 30 C 9 30 9 39 14 39 Z}
      - {left: 30%, top: 46.7%, width: 40%, height: 44.4%, shape: symbol, fill: on colour, low_ink: &marked {fill: colour, stroke: ink, line: 0.15}}
  suitcase:
    size: 14x12.6
    boxes:
      - {fill: ink, path: M 38 29 C 37 8 63 8 62 29 C 61 32 66 33 66 29 C 69 1 31 1 34 29 C 34 33 39 32 38 29 Z}
      - {fill: colour, low_ink: *outline, path: M 4 38 C 4 31 8 27 14 27 L 86 27 C 92 27 96 31 96 38 L 96 87 C 96 93 92 98 86 98 L 14 98 C 8 98 4 93 4 87 Z}
      - {fill: sand, low_ink: {}, path: M 14 27 L 22 27 L 22 98 L 14 98 Z M 86 27 L 78 27 L 78 98 L 86 98 Z}
      - {fill: ink, low_ink: {}, path: M 12 56 C 12 54 13 53 14 53 L 22 53 C 23 53 24 54 24 56 L 24 60 C 24 61 23 62 22 62 L 14 62 C 13 62 12 61 12 60 Z M 88 56 C 88 54 87 53 86 53 L 78 53 C 77 53 76 54 76 56 L 76 60 C 76 61 77 62 78 62 L 86 62 C 87 62 88 61 88 60 Z M 14 96 L 24 96 L 24 100 L 14 100 Z M 86 96 L 76 96 L 76 100 L 86 100 Z}
      - {left: 30%, top: 40%, width: 40%, height: 44.4%, shape: symbol, fill: on colour, low_ink: *marked}
  beach-hut:
    size: 14x12.6
    boxes:
      - {fill: ink, path: M 51 16 L 51 0 C 51 -2 49 -2 49 0 L 49 16 C 49 17 51 17 51 16 Z}
      - {fill: coral, low_ink: {}, path: M 51 -1 L 68 3 L 51 9 Z}
      - {fill: colour, low_ink: *outline, path: M 50 16 L 85 42 L 85 96 L 15 96 L 15 42 Z}
      - {fill: colour 55%, low_ink: {}, path: M 20 42 L 24 42 L 24 96 L 20 96 Z M 80 42 L 76 42 L 76 96 L 80 96 Z}
      - {fill: ink, low_ink: {}, path: M 9 49 L 50 17 C 53 15 49 10 46 12 L 5 44 C 2 47 6 52 9 49 Z M 91 49 L 50 17 C 47 15 51 10 54 12 L 95 44 C 98 47 94 52 91 49 Z}
      - {fill: sand, low_ink: *outline, path: M 10 100 L 90 100 C 94 100 94 93 90 93 L 10 93 C 6 93 6 100 10 100 Z}
      - {left: 30%, top: 42.2%, width: 40%, height: 44.4%, shape: symbol, fill: on colour, low_ink: *marked}
  beach-bag:
    size: 14x12.6
    boxes:
      - {fill: coral, low_ink: *outline, path: M 62 20 C 63 16 65 14 69 15 L 77 17 C 80 18 82 21 81 25 L 79 36 C 78 40 75 42 71 41 L 64 39 C 60 38 58 35 59 31 Z}
      - {fill: ink, path: M 33 40 C 29 -1 69 -1 65 40 C 65 43 69 43 69 40 C 73 -7 25 -7 29 40 C 29 43 33 43 33 40 Z}
      - {fill: colour, low_ink: *outline, path: M 8 38 C 7 36 8 34 10 34 L 90 34 C 92 34 93 36 92 38 L 85 87 C 84 95 78 100 71 100 L 29 100 C 22 100 16 95 15 87 Z}
      - {fill: paper, low_ink: {}, path: M 8 42 L 92 42 L 91 46 L 9 46 Z}
      - {left: 30%, top: 50%, width: 40%, height: 44.4%, shape: symbol, fill: on colour, low_ink: *marked}
  balloon:
    size: 14x12.6
    boxes:
      - {stroke: ink, line: 0.2, path: M 38 73 L 43 89 M 62 73 L 57 89}
      - {fill: colour, low_ink: *outline, path: M 50 0 C 102 0 104 51 62 78 L 38 78 C -4 51 -2 0 50 0 Z}
      - {fill: paper, low_ink: {}, path: M 27 12 C 16 24 17 42 26 57 C 27 59 29 57 28 56 C 19 42 18 25 29 14 C 30 13 28 11 27 12 Z M 73 12 C 84 24 83 42 74 57 C 73 59 71 57 72 56 C 81 42 82 25 71 14 C 70 13 72 11 73 12 Z}
      - {fill: ink, low_ink: {}, path: M 38 79 L 62 79 C 65 79 65 74 62 74 L 38 74 C 35 74 35 79 38 79 Z}
      - {fill: crust, low_ink: *outline, path: M 40 89 C 40 87 41 86 43 86 L 57 86 C 59 86 60 87 60 89 L 60 97 C 60 99 59 100 57 100 L 43 100 C 41 100 40 99 40 97 Z}
      - {left: 30%, top: 14.4%, width: 40%, height: 44.4%, shape: symbol, fill: on colour, low_ink: *marked}
  go-van:
    size: 14x12.6
    boxes:
      - {fill: coral, low_ink: *outline, path: M 20 18 L 76 18 C 81 18 81 11 76 11 L 20 11 C 15 11 15 18 20 18 Z}
      - {fill: ink, low_ink: *outline, path: M 12 21 L 76 21 C 94 21 99 49 99 69 L 99 87 L 1 87 L 1 36 C 1 27 5 21 12 21 Z}
      - {fill: sky, low_ink: {}, path: M 79 30 C 87 33 91 42 93 53 L 79 53 Z M 7 34 C 7 32 9 30 11 30 L 17 30 C 19 30 21 32 21 34 L 21 49 C 21 52 19 53 17 53 L 11 53 C 9 53 7 52 7 49 Z}
      - {fill: accent, low_ink: {}, path: M 90 67 C 90 61 98 61 98 67 C 98 73 90 73 90 67 Z}
      - {fill: paper, low_ink: *outline, path: M 36 88 C 36 95 31 102 24 102 C 17 102 12 95 12 88 C 12 80 17 74 24 74 C 31 74 36 80 36 88 Z M 88 88 C 88 95 83 102 76 102 C 69 102 64 95 64 88 C 64 80 69 74 76 74 C 83 74 88 80 88 88 Z}
      - {fill: ink, low_ink: {}, path: M 34 88 C 34 94 30 99 24 99 C 18 99 14 94 14 88 C 14 82 18 77 24 77 C 30 77 34 82 34 88 Z M 28 88 C 28 90 26 92 24 92 C 22 92 20 90 20 88 C 20 85 22 83 24 83 C 26 83 28 85 28 88 Z M 86 88 C 86 94 82 99 76 99 C 70 99 66 94 66 88 C 66 82 70 77 76 77 C 82 77 86 82 86 88 Z M 80 88 C 80 90 78 92 76 92 C 74 92 72 90 72 88 C 72 85 74 83 76 83 C 78 83 80 85 80 88 Z}
      - {left: 24%, top: 27%, width: 52%, height: 44%, text: "{go}", font: display, size: 13, smallest: 4, leading: 1, ink: paper}

  # The scene on the box.
  sunning-kettle:
    size: 20x20
    boxes:
      - {fill: ink, path: M 28.4 41.6 C 14.2 -3.9 85.8 -3.9 71.6 41.6 C 71 43.5 73.8 44.4 74.4 42.4 C 90.2 -8.1 9.8 -8.1 25.6 42.4 C 26.2 44.4 29 43.5 28.4 41.6 Z}
      - {fill: crust, low_ink: *outline, path: M 37.2 12.8 C 44.9 7.7 55.1 7.7 62.8 12.8 C 67.2 15.8 71.6 9.1 67.2 6.2 C 56.9 -0.7 43.1 -0.7 32.8 6.2 C 28.4 9.1 32.8 15.8 37.2 12.8 Z}
      - {fill: enamel, low_ink: *outline, path: M 16 82 C 2 76 2 56 -9 45 L 1 38 C 10 44 10 57 22 58 Z}
      - {fill: ink, path: M -8 46.4 L 2 39.4 C 3.8 38.1 1.9 35.3 0 36.6 L -10 43.6 C -11.8 44.9 -9.9 47.7 -8 46.4 Z}
      - {fill: coral, low_ink: *outline, path: M 55.5 20 C 55.5 23 53 25.5 50 25.5 C 47 25.5 44.5 23 44.5 20 C 44.5 17 47 14.5 50 14.5 C 53 14.5 55.5 17 55.5 20 Z}
      - {fill: panel, low_ink: *outline, path: M 33 35 C 35 20 65 20 67 35 Z}
      - {fill: enamel, low_ink: *outline, path: M 50 30 C 76 30 88 54 89 84 C 89 93 85 97 78 97 L 22 97 C 15 97 11 93 11 84 C 12 54 24 30 50 30 Z}
      - {fill: enamel 70%, low_ink: {}, path: M 65.8 43.6 C 73.4 49.3 77.2 56.9 79 65.4 C 79.6 68 83.5 67.2 83 64.6 C 80.8 55.1 76.6 46.7 68.2 40.4 C 66.1 38.8 63.7 42 65.8 43.6 Z}
      - {fill: ink, path: M 33.5 35.2 C 43.2 31.3 56.8 31.3 66.5 35.2 C 68.1 35.8 69.1 33.4 67.5 32.8 C 57.2 28.7 42.8 28.7 32.5 32.8 C 30.9 33.4 31.9 35.8 33.5 35.2 Z}
      - {fill: panel, low_ink: {}, path: M 11 84 L 89 84 C 89 93 85 97 78 97 L 22 97 C 15 97 11 93 11 84 Z}
      - {fill: coral, low_ink: {}, path: M 19.6 90.5 C 19.6 87.3 24.4 87.3 24.4 90.5 C 24.4 93.7 19.6 93.7 19.6 90.5 Z M 27.6 90.5 C 27.6 87.3 32.4 87.3 32.4 90.5 C 32.4 93.7 27.6 93.7 27.6 90.5 Z M 35.6 90.5 C 35.6 87.3 40.4 87.3 40.4 90.5 C 40.4 93.7 35.6 93.7 35.6 90.5 Z M 43.6 90.5 C 43.6 87.3 48.4 87.3 48.4 90.5 C 48.4 93.7 43.6 93.7 43.6 90.5 Z M 51.6 90.5 C 51.6 87.3 56.4 87.3 56.4 90.5 C 56.4 93.7 51.6 93.7 51.6 90.5 Z M 59.6 90.5 C 59.6 87.3 64.4 87.3 64.4 90.5 C 64.4 93.7 59.6 93.7 59.6 90.5 Z M 67.6 90.5 C 67.6 87.3 72.4 87.3 72.4 90.5 C 72.4 93.7 67.6 93.7 67.6 90.5 Z M 75.6 90.5 C 75.6 87.3 80.4 87.3 80.4 90.5 C 80.4 93.7 75.6 93.7 75.6 90.5 Z}
      - {fill: ink, path: M 21 99.5 L 79 99.5 C 81 99.5 81 96.5 79 96.5 L 21 96.5 C 19 96.5 19 99.5 21 99.5 Z}
      - {fill: blush, low_ink: {}, path: M 30.6 71 C 30.6 73.2 28.1 75 25 75 C 21.9 75 19.4 73.2 19.4 71 C 19.4 68.8 21.9 67 25 67 C 28.1 67 30.6 68.8 30.6 71 Z M 76.6 71 C 76.6 73.2 74.1 75 71 75 C 67.9 75 65.4 73.2 65.4 71 C 65.4 68.8 67.9 67 71 67 C 74.1 67 76.6 68.8 76.6 71 Z}
      - {fill: ink, path: M 22 51 L 47 52 C 47 72 22 72 22 51 Z M 74 51 L 49 52 C 49 72 74 72 74 51 Z M 47 52 L 49 52 L 49 55.4 L 47 55.4 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 28.7 60.7 L 33.7 55.7 C 34.6 54.8 33.2 53.4 32.3 54.3 L 27.3 59.3 C 26.4 60.2 27.8 61.6 28.7 60.7 Z M 55.7 60.7 L 60.7 55.7 C 61.6 54.8 60.2 53.4 59.3 54.3 L 54.3 59.3 C 53.4 60.2 54.8 61.6 55.7 60.7 Z}
      - {fill: ink, path: M 40 70 C 45 72 52 72 57 69 C 57 82 41 83 40 70 Z}
      - {fill: blush, low_ink: {}, path: M 45 77 C 45 74.1 53 74.1 53 77 C 53 79.9 45 79.9 45 77 Z}
  parasol:
    size: 20x20
    boxes:
      - {fill: crust, low_ink: *outline, path: M 48.8 1 L 48.8 118 C 48.8 119.6 51.2 119.6 51.2 118 L 51.2 1 C 51.2 -0.6 48.8 -0.6 48.8 1 Z}
      - {fill: coral, low_ink: *outline, path: M 0 40 C 6 12 30 4 50 4 C 70 4 94 12 100 40 C 96.2 35.6 83.8 35.6 80 40 C 76.2 35.6 63.8 35.6 60 40 C 56.2 35.6 43.8 35.6 40 40 C 36.2 35.6 23.8 35.6 20 40 C 16.2 35.6 3.8 35.6 0 40 Z}
      - {fill: paper, low_ink: {}, path: M 50 4 C 34 8 23 20 20 40 C 24 35.6 36 35.6 40 40 C 40 24 43 12 50 4 Z M 50 4 C 66 8 77 20 80 40 C 76 35.6 64 35.6 60 40 C 60 24 57 12 50 4 Z}
  boat:
    size: 20x20
    boxes:
      - {fill: paper, low_ink: *outline, path: M 52 2 C 72 22 84 48 88 72 L 52 72 Z}
      - {fill: accent, low_ink: *outline, path: M 46 16 L 46 72 L 12 72 Z}
      - {fill: coral, low_ink: *outline, path: M 4 78 L 96 78 C 92 90 86 96 78 98 L 22 98 C 14 96 8 90 4 78 Z}
  gulls:
    size: 20x12
    boxes:
      - {fill: ink, path: M 3 42 C 12 28 18 30 25 48 C 26 51 29 49 27 45 C 20 24 11 21 1 38 C -1 41 2 45 3 42 Z M 31 46 C 36 24 43 18 53 26 C 55 28 57 22 55 21 C 43 11 34 19 27 44 C 27 47 30 50 31 46 Z M 57 79 C 64 69 70 71 75 85 C 76 88 79 85 77 82 C 72 65 64 62 55 74 C 53 77 55 81 57 79 Z M 81 84 C 85 68 90 63 97 69 C 99 71 101 66 99 64 C 90 57 83 63 77 82 C 77 86 80 88 81 84 Z}
  starfish:
    size: 20x20
    boxes:
      - {fill: coral, low_ink: *outline, path: M 46 11 C 48 3 52 3 54 11 L 61 31 C 62 34 65 36 69 36 L 89 37 C 98 37 99 40 92 45 L 76 57 C 73 59 72 63 73 67 L 79 86 C 81 94 78 96 71 91 L 55 79 C 52 77 48 77 45 79 L 29 91 C 22 96 19 94 21 86 L 27 67 C 28 63 27 59 24 57 L 8 45 C 1 40 2 37 11 37 L 31 36 C 35 36 38 34 39 31 Z}
      - {fill: panel, low_ink: {}, path: M 47 32 C 47 28 53 28 53 32 C 53 36 47 36 47 32 Z M 68 47 C 68 43 74 43 74 47 C 74 51 68 51 68 47 Z M 60 72 C 60 68 66 68 66 72 C 66 76 60 76 60 72 Z M 34 72 C 34 68 40 68 40 72 C 40 76 34 76 34 72 Z M 26 47 C 26 43 32 43 32 47 C 32 51 26 51 26 47 Z}
  sandcastle:
    size: 20x20
    boxes:
      - {fill: ink, path: M 51 24 L 51 2 C 51 1 49 1 49 2 L 49 24 C 49 25 51 25 51 24 Z}
      - {fill: coral, low_ink: *outline, path: M 51 1 L 70 7 L 51 13 Z}
      - {fill: wood, low_ink: *outline, path: M 4 98 L 8 48 L 15 48 L 15 55 L 22 55 L 22 48 L 29 48 L 30 66 L 33 66 L 35 22 L 42 22 L 42 29 L 47 29 L 47 22 L 53 22 L 53 29 L 58 29 L 58 22 L 65 22 L 67 66 L 70 66 L 71 48 L 78 48 L 78 55 L 85 55 L 85 48 L 92 48 L 96 98 Z}
      - {fill: crust, low_ink: {}, path: M 41 83 C 41 78 45 74 50 74 L 50 74 C 55 74 59 78 59 83 L 59 98 L 41 98 Z M 47 42 L 47 50 C 47 54 53 54 53 50 L 53 42 C 53 38 47 38 47 42 Z M 15 68 L 15 73 C 15 77 21 77 21 73 L 21 68 C 21 64 15 64 15 68 Z M 79 68 L 79 73 C 79 77 85 77 85 73 L 85 68 C 85 64 79 64 79 68 Z}
  seaside:
    size: 130x60
    boxes:
      - {fill: sea, low_ink: *outline, path: M 0 0 L 100 0 L 100 100 L 0 100 Z}
      - {fill: paper, low_ink: {}, path: M 12 6 C 12.7 7.3 13.3 7.3 14 6 C 14.7 7.3 15.3 7.3 16 6 C 15.3 8.4 14.7 8.8 14 7.2 C 13.3 8.8 12.7 8.4 12 6 Z M 22 11 C 22.7 12.3 23.3 12.3 24 11 C 24.7 12.3 25.3 12.3 26 11 C 25.3 13.4 24.7 13.8 24 12.2 C 23.3 13.8 22.7 13.4 22 11 Z M 29 9 C 29.7 10.3 30.3 10.3 31 9 C 31.7 10.3 32.3 10.3 33 9 C 32.3 11.4 31.7 11.8 31 10.2 C 30.3 11.8 29.7 11.4 29 9 Z M 40 4 C 40.7 5.3 41.3 5.3 42 4 C 42.7 5.3 43.3 5.3 44 4 C 43.3 6.4 42.7 6.8 42 5.2 C 41.3 6.8 40.7 6.4 40 4 Z M 57 4 C 57.7 5.3 58.3 5.3 59 4 C 59.7 5.3 60.3 5.3 61 4 C 60.3 6.4 59.7 6.8 59 5.2 C 58.3 6.8 57.7 6.4 57 4 Z M 64 11 C 64.7 12.3 65.3 12.3 66 11 C 66.7 12.3 67.3 12.3 68 11 C 67.3 13.4 66.7 13.8 66 12.2 C 65.3 13.8 64.7 13.4 64 11 Z M 71 5 C 71.7 6.3 72.3 6.3 73 5 C 73.7 6.3 74.3 6.3 75 5 C 74.3 7.4 73.7 7.8 73 6.2 C 72.3 7.8 71.7 7.4 71 5 Z M 80 10 C 80.7 11.3 81.3 11.3 82 10 C 82.7 11.3 83.3 11.3 84 10 C 83.3 12.4 82.7 12.8 82 11.2 C 81.3 12.8 80.7 12.4 80 10 Z}
      - {fill: paper, low_ink: {}, path: M 0 18 C 4 11 7.1 25 11.1 18 C 15.1 11 18.2 25 22.2 18 C 26.2 11 29.3 25 33.3 18 C 37.3 11 40.4 25 44.4 18 C 48.4 11 51.6 25 55.6 18 C 59.6 11 62.7 25 66.7 18 C 70.7 11 73.8 25 77.8 18 C 81.8 11 84.9 25 88.9 18 C 92.9 11 96 25 100 18 L 100 100 L 0 100 Z}
      - {fill: sand, low_ink: *outline, path: M 0 22 C 5.1 15 9.1 29 14.3 22 C 19.4 15 23.4 29 28.6 22 C 33.7 15 37.7 29 42.9 22 C 48 15 52 29 57.1 22 C 62.3 15 66.3 29 71.4 22 C 76.6 15 80.6 29 85.7 22 C 90.9 15 94.9 29 100 22 L 100 100 L 0 100 Z}
