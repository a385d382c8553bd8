# Kitchen Table's look: enamel crockery on a dresser, gingham, and a kettle.
# Lengths are millimetres at each face's own size, and type is in points.
# The faces come first, then their parts, and then the drawings. Under --low-ink those are outlines.
format: 1
extends: classic
palette:
  ink: "#33241f"
  muted: "#6e5a4e"
  line: "#cdb99d"
  panel: "#fdf3df"
  accent: "#f6bb2f"
  gone: "#c5361b"
  cloth: "#cf3a22"
  wall: "#fbd77f"
  wood: "#e2a95f"
  crust: "#9c5a2b"
  enamel: "#2f9c98"
  steel: "#8797a3"
  china: "#2a5cb8"
  leafy: "#3f8f4f"
  blush: "#f7a08f"
# Oleo Script has only Western European letters.
fonts:
  regular: Bitter-Regular.ttf
  bold: Bitter-Bold.ttf
  italic: Bitter-Italic.ttf
  bold-italic: Bitter-BoldItalic.ttf
  display: [OleoScript-Bold.ttf, Bitter-BoldItalic.ttf]
faces:
  topic-card:
    size: 63x88
    boxes:
      - {left: 4, right: 4, top: 3.8, height: 4.6, use: valance}
      - {when: not art, inset: 4, top: 8.6, bottom: 7.2, each: bands, boxes: [
          {use: shelf},
          {left: 0.4, bottom: 1.4, width: 13.6, top: 0.5, aspect: 1.11, valign: bottom, use: crockery}]}
      - {when: art, inset: 4, top: 9.2, height: 17, radius: 1.5, fill: panel, low_ink: {stroke: line, line: 0.25}, image: art}
      - {when: art, inset: 4, top: 26.6, bottom: 7.2, each: bands, boxes: [
          {use: shelf},
          {left: 2.4, bottom: 1.4, width: 9.8, top: 0.5, aspect: 1.11, valign: bottom, use: crockery}]}
      - {left: 4, right: 4, bottom: 3.2, height: 3.8, boxes: [
          {when: not mark, text: ["{title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted},
          {when: mark, right: 9.5, text: ["{title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted, align: left},
          {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture},
          {when: mark, boxes: [{when: not mark_picture, right: 0, width: 8.6, top: 0.3, bottom: 0, radius: 2, fill: cloth, boxes: [
            {left: 0.5, right: 0.5, text: "{mark}", size: 7, smallest: 4, ink: on cloth}]}]}]}

  # Plain near the edge, so that a back which is a little out of line does not show it.
  card-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: panel}
      - {inset: 3.6, radius: 2.4, clip: true, boxes: [
          {width: 112, height: 112, rotate: 45, use: gingham},
          {right: 1.5, top: 1.5, width: 17, height: 17, use: teacup},
          {left: 3.5, top: 3, width: 10, height: 10, rotate: -15, use: biscuit},
          {left: 15.5, top: 6, width: 8.6, height: 8.6, rotate: 20, use: biscuit},
          {left: 2.6, bottom: 2.2, width: 16, height: 16, rotate: -14, use: toast},
          {right: 16, bottom: -7.4, width: 4.6, height: 29, rotate: 73, use: fork},
          {right: 16, bottom: -7.4, width: 4.6, height: 29, rotate: -73, use: spoon},
          {right: 1.2, bottom: 15, width: 6.4, height: 6.4, rotate: -20, use: strawberry}]}
      - {inset: 3.6, radius: 2.4, stroke: cloth, line: 0.5, low_ink: {stroke: line}}
      - {width: 50, height: 50, use: plate, boxes: [
          {when: not logo, top: 7.4, width: 18, height: 5.8, use: sprig},
          {when: not logo, bottom: 7.4, width: 18, height: 5.8, rotate: 180, use: sprig},
          {when: not logo, width: 36, height: 23, rotate: -7, use: logo-words},
          {when: logo, top: 10, width: 20, height: 12, image: logo},
          {when: logo, top: 23, width: 30, height: 15, use: logo-words}]}

  # The scenes have a fixed height, so that they keep together on a taller box, and shrink on a wide one.
  box-front:
    size: 63x88
    boxes:
      - {bleed: true, fill: wall, clip: true, boxes: [{width: 170, height: 170, use: wall-tiles}]}
      - height: 88
        boxes:
          - {bottom: -30, width: 195, height: 50, use: table}
          - {left: 3.5, right: 3.5, top: 9%, height: 37%, path: M 41 140 C 38 130 28 130 27 120 C 26 112 31 106 26 97 C 14 99 6 90 7 78 C -3 70 -2 48 6 42 C 2 24 12 10 24 13 C 30 -2 46 -3 53 6 C 62 -3 78 0 81 14 C 94 12 101 28 96 43 C 104 56 100 76 91 79 C 90 94 76 100 67 93 C 60 101 50 101 44 96 C 46 108 37 112 37 121 C 37 128 43 131 41 140 Z, fill: paper, low_ink: &outline {fill: paper, stroke: muted, line: 0.2}, boxes: [
              {when: not logo, inset: 4, top: 2, bottom: 2.4, rotate: -7, use: logo-words},
              {when: logo, top: 10%, height: 34%, width: 24, image: logo},
              {when: logo, inset: 6, top: 46%, bottom: 10%, use: logo-words}]}
          - {bottom: 0, width: 63, height: 0, boxes: [
              {left: 29, bottom: 17, width: 32, height: 32, use: kettle},
              {left: 2.4, bottom: 16.6, width: 23, height: 23, use: sleepy-teapot},
              {left: 23.4, bottom: 14.4, width: 7.2, height: 12, use: egg},
              {right: 3, bottom: 14.4, width: 5.4, height: 5.4, rotate: 30, use: strawberry}]}
          - {bottom: 2.6, width: 48, height: 9.4, use: label, boxes: [
              {inset: 0.9, left: 2, right: 2, text: ["{tagline}", ""], font: bold-italic, size: 8, smallest: 4, leading: 1}]}

  box-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: wall, clip: true, boxes: [{width: 170, height: 170, use: wall-tiles}]}
      - height: 88
        boxes:
          - {top: 3.4, width: 50, height: 22, use: utensils}
          - {left: 6, right: 6, top: 27, bottom: 35, radius: 3, fill: paper, low_ink: *outline, boxes: [
              {inset: 0.9, radius: 2.2, stroke: enamel, line: 0.4, low_ink: {}},
              {inset: 2.6, top: 2, bottom: 50%, text: ["{title}", ""], font: display, size: 21, smallest: 5, leading: 1, ink: cloth},
              {inset: 2.6, top: 50%, bottom: 2, text: ["{tagline}", ""], size: 9.5, smallest: 5, leading: 1.1}]}
          - {bottom: -30, width: 195, height: 50, use: table}
          - {left: 50%, width: 0, boxes: [
              {left: -29, bottom: 18.4, width: 44, height: 11.4, use: laid-out},
              {left: 15.6, bottom: 18.2, width: 13.6, height: 13.6, use: cake}]}
          - {bottom: 2.2, width: 48, height: 10.6, use: label, boxes: [
              {left: 3, right: 3, top: 0.9, height: 4.6, text: ["{contents}", ""], size: 10, smallest: 5, leading: 1, ink: cloth},
              {left: 2, right: 2, top: 5.4, bottom: 0.8, text: ["{authors}", ""], font: regular, size: 6, smallest: 4, leading: 1}]}

  box-side:
    size: 88x16
    boxes:
      - {bleed: true, fill: paper, clip: true, each: 1, pattern: 66, use: gingham}
      - {width: 80, height: 13, use: label, boxes: [
          {left: 3.4, bottom: 2, width: 10, height: 10, use: sleepy-teapot},
          {right: 3, bottom: 1.9, width: 9.6, height: 9.6, use: kettle},
          {inset: 1, left: 15, right: 15, text: ["{title}", ""], font: display, size: 26, smallest: 5, leading: 1, ink: cloth}]}

  # A clean plate, and on the other side the washing-up.
  chip-in:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: safe}
      - {inset: 3.4, fill: paper, low_ink: {stroke: safe, line: 0.7}, path: &scalloped M 50 4 C 52.2 -3.7 66.3 -1.2 65.7 6.8 C 70.4 0.3 82.9 7.4 79.6 14.8 C 86.2 10.2 95.4 21.3 89.8 27 C 97.6 25 102.5 38.5 95.3 42 C 103.3 42.8 103.3 57.2 95.3 58 C 102.5 61.5 97.6 75 89.8 73 C 95.4 78.7 86.2 89.8 79.6 85.2 C 82.9 92.6 70.4 99.7 65.7 93.2 C 66.3 101.2 52.2 103.7 50 96 C 47.8 103.7 33.7 101.2 34.3 93.2 C 29.6 99.7 17.1 92.6 20.4 85.2 C 13.8 89.8 4.6 78.7 10.2 73 C 2.4 75 -2.5 61.5 4.7 58 C -3.3 57.2 -3.3 42.8 4.7 42 C -2.5 38.5 2.4 25 10.2 27 C 4.6 21.3 13.8 10.2 20.4 14.8 C 17.1 7.4 29.6 0.3 34.3 6.8 C 33.7 -1.2 47.8 -3.7 50 4 Z}
      - {inset: 6.2, shape: circle, stroke: safe, line: 0.25, low_ink: {}}
      - {top: 8, width: 13, height: 4.2, use: sprig}
      - {bottom: 8, width: 13, height: 4.2, rotate: 180, use: sprig}
      - {width: 21, height: 13, text: "{in}", size: 34, smallest: 6, leading: 1, ink: safe}
  chip-out:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: gone}
      - {inset: 2.2, shape: circle, stroke: paper, line: 0.5, dash: 2.1, low_ink: {stroke: gone, line: 0.9}}
      - {inset: 4, boxes: [
          {stroke: paper, line: 0.4, low_ink: {stroke: gone, line: 0.2}, path: M 35 16 C 35 18.8 32.8 21 30 21 C 27.2 21 25 18.8 25 16 C 25 13.2 27.2 11 30 11 C 32.8 11 35 13.2 35 16 Z M 50.4 7 C 50.4 8.9 48.9 10.4 47 10.4 C 45.1 10.4 43.6 8.9 43.6 7 C 43.6 5.1 45.1 3.6 47 3.6 C 48.9 3.6 50.4 5.1 50.4 7 Z M 72.5 15 C 72.5 18.6 69.6 21.5 66 21.5 C 62.4 21.5 59.5 18.6 59.5 15 C 59.5 11.4 62.4 8.5 66 8.5 C 69.6 8.5 72.5 11.4 72.5 15 Z M 84.6 24 C 84.6 25.4 83.4 26.6 82 26.6 C 80.6 26.6 79.4 25.4 79.4 24 C 79.4 22.6 80.6 21.4 82 21.4 C 83.4 21.4 84.6 22.6 84.6 24 Z},
          {fill: paper, low_ink: *outline, path: M 8 68 C -1.9 66 -0.1 48 10 48 C 4.8 39.9 18.2 29.1 25 36 C 24.4 26.4 41.5 23.6 44 33 C 45.8 25.1 60.2 26.9 60 35 C 61.4 26.1 77.6 26.9 78 36 C 85.7 29.7 98.3 42.3 92 50 C 101 50.9 101 67.1 92 68 Z},
          {fill: enamel, low_ink: *outline, path: M 14 70 L 86 70 L 79.6 82.8 C 77.4 87.1 72.8 90 68 90 L 32 90 C 27.2 90 22.6 87.1 20.4 82.8 Z},
          {fill: ink, low_ink: {}, path: M 8 71.7 L 92 71.7 C 94.9 71.7 94.9 67.3 92 67.3 L 8 67.3 C 5.1 67.3 5.1 71.7 8 71.7 Z}]}
      - {top: 14.6, width: 22, height: 9.4, text: "{out}", size: 25, smallest: 6, leading: 1, ink: gone}
  # A jam biscuit.
  score-token:
    size: 25.4x25.4
    boxes:
      - {bleed: true, shape: circle, fill: panel}
      - {inset: 1.4, path: *scalloped, fill: wood, low_ink: {stroke: crust, line: 0.3}}
      - {fill: crust, path: M 48.5 16 C 48.5 14 51.5 14 51.5 16 C 51.5 18 48.5 18 48.5 16 Z M 65.5 20.6 C 65.5 18.6 68.5 18.6 68.5 20.6 C 68.5 22.6 65.5 22.6 65.5 20.6 Z M 77.9 33 C 77.9 31 80.9 31 80.9 33 C 80.9 35 77.9 35 77.9 33 Z M 82.5 50 C 82.5 48 85.5 48 85.5 50 C 85.5 52 82.5 52 82.5 50 Z M 77.9 67 C 77.9 65 80.9 65 80.9 67 C 80.9 69 77.9 69 77.9 67 Z M 65.5 79.4 C 65.5 77.4 68.5 77.4 68.5 79.4 C 68.5 81.4 65.5 81.4 65.5 79.4 Z M 48.5 84 C 48.5 82 51.5 82 51.5 84 C 51.5 86 48.5 86 48.5 84 Z M 31.5 79.4 C 31.5 77.4 34.5 77.4 34.5 79.4 C 34.5 81.4 31.5 81.4 31.5 79.4 Z M 19.1 67 C 19.1 65 22.1 65 22.1 67 C 22.1 69 19.1 69 19.1 67 Z M 14.5 50 C 14.5 48 17.5 48 17.5 50 C 17.5 52 14.5 52 14.5 50 Z M 19.1 33 C 19.1 31 22.1 31 22.1 33 C 22.1 35 19.1 35 19.1 33 Z M 31.5 20.6 C 31.5 18.6 34.5 18.6 34.5 20.6 C 34.5 22.6 31.5 22.6 31.5 20.6 Z}
      - {inset: 5.8, shape: circle, fill: cloth}
      - {width: 10, height: 10, text: "{point}", size: 27, smallest: 5, leading: 1, ink: on cloth}

  die-face:
    size: 22x22
    boxes: &die-face
      - {when: kind = list, fill: colour, low_ink: {}, boxes: [
          {inset: 7%, path: *scalloped, fill: paper, low_ink: {stroke: colour}},
          {inset: 25%, shape: symbol, fill: colour, stroke: ink, line: 0.2}]}
      - {when: kind = go, fill: ink, low_ink: {}, boxes: [{inset: 10%, use: go-round}]}
      - {when: kind = any, fill: panel, boxes: [
          {left: 10%, right: 10%, top: 14%, height: 28%, each: colours, direction: across, boxes: [
            {inset: 6%, shape: symbol, fill: colour}]},
          {top: 42%, bottom: 2%, text: "?", size: 26, smallest: 4}]}
  die-table:
    size: 62x66
    boxes:
      - {radius: 3, stroke: muted, line: 0.2}
      - {inset: 4, top: 2, height: 8, text: "{ordinary_die}", font: display, size: 14, smallest: 6, leading: 1, align: left, ink: cloth}
      - {inset: 4, top: 10.5, bottom: 3.5, each: faces, gap: 0.8, boxes: [
          {radius: 1.6, fill: panel},
          {left: 0, width: 8, text: "{number}", size: 12},
          {left: 8, width: 8, height: 8, boxes: *die-face},
          {left: 18.5, right: 1, text: "{name}", size: 10, smallest: 5, align: left}]}
  die-figure:
    size: 86x18.5
    boxes:
      - {each: faces, direction: across, gap: 1.6, boxes: [
          {top: 0, height: 13, radius: 2, clip: true, low_ink: {stroke: muted}, boxes: *die-face},
          {top: 13.5, text: "{number}", size: 10, smallest: 10, ink: muted}]}
  pad:
    size: 184x126
    boxes:
      - {left: 5, width: 66, top: 3.2, height: 9, text: ["{title}", ""], font: display, size: 19, smallest: 7, leading: 1, align: left, ink: cloth}
      - {left: 74, top: 4, width: 36, height: 6.6, each: colours, direction: across, boxes: [{aspect: 1.11, valign: bottom, use: pot}]}
      - {left: 73, top: 10.6, width: 38, height: 0.6, fill: wood}
      - {right: 5, width: 62, top: 3.6, height: 7.6, boxes: [
          {top: 2.6, text: "{player}", font: regular, size: 8, smallest: 5, align: left, ink: muted},
          {bottom: 0, height: 0.2, fill: muted}]}
      - {inset: 4, top: 13, each: 5, direction: across, gap: 1.5, boxes: [
          {radius: 2, stroke: muted, line: 0.2, each: 20, boxes: [
            {when: number != 20, left: 1.5, right: 1.5, bottom: 0, height: 0.15, fill: line}]}]}

  banner:
    size: 182x27
    boxes:
      - {radius: 3, fill: panel, clip: true, low_ink: {stroke: line}, boxes: [
          {right: -1, bottom: 0, width: 184, height: 3, each: 4, direction: across, boxes: [{clip: true, boxes: [{top: 0, width: 46, height: 46, use: gingham}]}]},
          {right: 4, bottom: 2.8, width: 21, height: 21, use: kettle},
          {right: 28, bottom: 3, width: 48, height: 10.4, use: laid-out}]}
      - {left: 7, right: 80, top: 1.4, height: 15, text: "{title}", font: display, size: 36, smallest: 10, leading: 1, align: left, ink: cloth}
      - {left: 7, right: 78, top: 16.2, height: 7.4, text: "{subtitle}", font: italic, size: 11, smallest: 10, leading: 1, align: left}
      - {right: 30, width: 44, top: 3, height: 8, use: label, boxes: [
          {left: 2, right: 2, text: "{heading}", size: 12, leading: 1}]}
  topics-example:
    size: 86x42
    boxes:
      - {top: 0, height: 9, boxes: [
          {bottom: 0, height: 0.6, radius: 0.3, fill: colour},
          {left: 1, bottom: 0.6, width: 9.3, height: 8.4, use: teapot},
          {left: 12.5, right: 2, bottom: 0.6, text: "{example_topic}", size: 12, align: left}]}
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

  # Parts.
  valance:
    size: 55x5
    boxes:
      - {path: &hem M 100 60 C 100 113.3 91.7 113.3 91.7 60 C 91.7 113.3 83.3 113.3 83.3 60 C 83.3 113.3 75 113.3 75 60 C 75 113.3 66.7 113.3 66.7 60 C 66.7 113.3 58.3 113.3 58.3 60 C 58.3 113.3 50 113.3 50 60 C 50 113.3 41.7 113.3 41.7 60 C 41.7 113.3 33.3 113.3 33.3 60 C 33.3 113.3 25 113.3 25 60 C 25 113.3 16.7 113.3 16.7 60 C 16.7 113.3 8.3 113.3 8.3 60 C 8.3 113.3 0 113.3 0 60 L 0 0 L 100 0 Z, clip: true, each: 2, direction: across, boxes: [{top: 0, height: 27.5, use: gingham}]}
      - {path: *hem, stroke: cloth, line: 0.25, low_ink: {stroke: cloth, line: 0.15}}
  shelf:
    size: 55x14
    boxes:
      - {when: kind = go, top: 0.7, bottom: 0.8, radius: 1.6, fill: wall 50%, low_ink: {}}
      - {when: kind = list, bottom: -0.2, height: 1.2, fill: colour 45%, low_ink: {}, path: M 100 10 C 100 130 95.5 130 95.5 10 C 95.5 130 90.9 130 90.9 10 C 90.9 130 86.4 130 86.4 10 C 86.4 130 81.8 130 81.8 10 C 81.8 130 77.3 130 77.3 10 C 77.3 130 72.7 130 72.7 10 C 72.7 130 68.2 130 68.2 10 C 68.2 130 63.6 130 63.6 10 C 63.6 130 59.1 130 59.1 10 C 59.1 130 54.5 130 54.5 10 C 54.5 130 50 130 50 10 C 50 130 45.5 130 45.5 10 C 45.5 130 40.9 130 40.9 10 C 40.9 130 36.4 130 36.4 10 C 36.4 130 31.8 130 31.8 10 C 31.8 130 27.3 130 27.3 10 C 27.3 130 22.7 130 22.7 10 C 22.7 130 18.2 130 18.2 10 C 18.2 130 13.6 130 13.6 10 C 13.6 130 9.1 130 9.1 10 C 9.1 130 4.5 130 4.5 10 C 4.5 130 0 130 0 10 L 0 0 L 100 0 Z}
      - {when: kind = list, bottom: 0.85, height: 0.6, radius: 0.3, fill: colour, low_ink: {fill: colour 60%}}
      - {when: kind = go, bottom: 0.6, height: 0.79, radius: 0.4, fill: ink, low_ink: {fill: line}}
      - {left: 15.5, right: 0.4, top: 0.7, bottom: 1.7, text: "{topic}", size: 13, leading: 1, align: left}
  crockery:
    size: 14x12.6
    boxes:
      - {when: kind = list, use: pot}
      - {when: kind = go, boxes: [
          {when: not direction, use: go-kettle},
          {when: direction, bottom: 0, width: 73.8%, height: 82%, shape: circle, fill: ink, boxes: [{inset: 9%, use: go-round}]}]}
  pot:
    size: 14x12.6
    boxes:
      - {when: number = 1, use: teapot}
      - {when: number = 2, use: mug}
      - {when: number = 3, use: jug}
      - {when: number = 4, use: bowl}
      - {when: number != 1, boxes: [{when: number != 2, boxes: [{when: number != 3, boxes: [{when: number != 4, use: jar}]}]}]}
  laid-out:
    size: 56x11.4
    boxes:
      - {each: colours, direction: across, boxes: [{inset: 0.3, bottom: 0, aspect: 1.11, valign: bottom, use: pot}]}
  go-round:
    size: 12x12
    boxes:
      - {when: direction = clockwise, fill: accent, low_ink: {fill: ink}, path: &arrow M 79.1 17.7 C 94.3 31.3 97.9 53.7 87.9 71.4 C 77.8 89.2 56.8 97.6 37.3 91.6 C 17.8 85.6 5 66.9 6.6 46.6 C 8.2 26.3 23.7 9.8 43.9 6.9 L 42 -4.5 L 66 11.2 L 46.6 25.3 L 44.9 13.9 C 28 16.2 15 30.1 13.6 47.1 C 12.3 64.2 23 79.9 39.3 84.9 C 55.7 89.9 73.3 82.9 81.8 68 C 90.2 53.1 87.1 34.3 74.4 22.9 Z}
      - {when: direction = anticlockwise, fill: accent, low_ink: {fill: ink}, path: *arrow, mirror: true}
      - {width: 58%, height: 50%, text: ["{go}", ""], size: 17, smallest: 4, leading: 1, ink: paper}
  label:
    size: 52x9
    boxes:
      - {radius: 2.4, fill: paper, low_ink: *outline}
      - {inset: 0.6, radius: 1.9, stroke: enamel, line: 0.3, low_ink: {}}
  table:
    size: 195x50
    boxes:
      - {top: 5.4, clip: true, each: 3, direction: across, boxes: [{top: 0, height: 65, use: gingham}]}
      - {top: 0, height: 5.4, fill: wood, low_ink: {}}
      - {top: 5.2, height: 0.5, fill: crust, low_ink: {fill: line}}
  # The title twice: a shadow, and the letters.
  logo-words:
    size: 44x27
    boxes:
      - {when: not low_ink, overlap: true, left: 0.9, right: 0.1, top: 0.9, bottom: 0, text: &title ["{title}", ""], font: display, size: 48, smallest: 5, leading: 1, ink: accent, outline: accent}
      - {left: 0.5, right: 0.5, top: 0.4, bottom: 0.5, text: *title, font: display, size: 48, smallest: 5, leading: 1, ink: cloth, outline: {ink: paper, line: 0.2}}

  # Drawings.
  # The crockery. Each piece carries its colour's shape in the middle, where a right-to-left deck leaves it.
  teapot:
    size: 14x12.6
    boxes:
      - {fill: colour, low_ink: *outline, path: M 80 50 C 99 41 98 76 76 77 C 71 77 71 85 76 85 C 110 84 107 30 78 43 C 73 45 76 52 80 50 Z}
      - {fill: colour, low_ink: *outline, path: M 22 84 C 5 78 10 56 -1 41 L 10 36 C 18 43 13 56 24 56 Z}
      - {fill: colour 55%, low_ink: *outline, path: M 32 31 C 34 12 66 12 68 31 Z}
      - {fill: ink, path: M 44 12 C 44 4 56 4 56 12 C 56 20 44 20 44 12 Z}
      - {fill: colour, low_ink: *outline, path: M 34 30 L 66 30 C 92 44 90 84 68 98 L 32 98 C 10 84 8 44 34 30 Z}
      - {fill: ink, low_ink: {}, path: M 33 32 L 67 32 C 70 32 70 28 67 28 L 33 28 C 30 28 30 32 33 32 Z M 32 100 L 68 100 C 71 100 71 96 68 96 L 32 96 C 29 96 29 100 32 100 Z}
      - {left: 30%, top: 41.1%, width: 40%, height: 44.4%, shape: symbol, fill: on colour, low_ink: &marked {fill: colour, stroke: ink, line: 0.15}}
  mug:
    size: 14x12.6
    boxes:
      - {fill: line, low_ink: {fill: line}, path: M 41 20 C 32 12 49 10 42 1 C 40 -1 38 2 39 3 C 46 12 31 15 40 23 C 41 24 43 21 41 20 Z M 59 20 C 50 12 67 10 60 1 C 58 -1 56 2 57 3 C 64 12 49 15 58 23 C 59 24 61 21 59 20 Z}
      - {fill: colour, low_ink: *outline, path: M 79 48 C 99 41 98 80 76 77 C 71 76 70 85 75 85 C 109 89 108 30 76 40 C 72 42 74 50 79 48 Z}
      - {fill: colour, low_ink: *outline, path: M 18 30 L 82 30 L 80 86 C 80 94 74 100 66 100 L 34 100 C 26 100 20 94 20 86 Z}
      - {fill: ink, low_ink: {}, path: M 18 32 L 82 32 C 84 32 84 28 82 28 L 18 28 C 16 28 16 32 18 32 Z}
      - {left: 30%, top: 43.3%, width: 40%, height: 44.4%, shape: symbol, fill: on colour, low_ink: *marked}
  jug:
    size: 14x12.6
    boxes:
      - {fill: colour, low_ink: *outline, path: M 70 28 C 97 17 98 60 76 67 C 72 69 74 76 78 75 C 108 65 105 5 68 21 C 63 23 66 30 70 28 Z}
      - {fill: colour, low_ink: *outline, path: M 13 10 C 33 16 53 9 72 11 C 63 36 85 51 83 76 C 82 89 77 96 72 100 L 28 100 C 21 93 17 87 17 73 C 17 51 37 36 13 10 Z}
      - {fill: ink, low_ink: {}, path: M 13 12 C 33 18 53 11 72 13 C 74 14 75 9 72 9 C 53 7 33 13 13 8 C 11 7 10 11 13 12 Z}
      - {fill: paper, low_ink: {}, path: M 33 27 C 33 23 39 23 39 27 C 39 31 33 31 33 27 Z M 44 27 C 44 23 50 23 50 27 C 50 31 44 31 44 27 Z M 55 27 C 55 23 61 23 61 27 C 61 31 55 31 55 27 Z}
      - {left: 30%, top: 43.3%, width: 40%, height: 44.4%, shape: symbol, fill: on colour, low_ink: *marked}
  bowl:
    size: 14x12.6
    boxes:
      - {fill: wood, low_ink: *outline, path: M 62 44 L 80 20 C 82 17 78 13 76 16 L 58 40 C 56 43 60 47 62 44 Z M 91 17 C 87 23 81 25 77 22 C 74 19 75 12 79 6 C 83 0 89 -2 93 1 C 96 5 95 12 91 17 Z}
      - {fill: panel, low_ink: *outline, path: M 14 40 C 16 24 28 27 32 24 C 38 11 54 16 56 24 C 66 24 70 31 72 40 Z}
      - {fill: colour, low_ink: *outline, path: M 4 39 L 96 39 C 96 67 86 86 70 93 L 72 100 L 28 100 L 30 93 C 14 86 4 67 4 39 Z}
      - {fill: ink, low_ink: {}, path: M 4 41 L 96 41 C 99 41 99 36 96 36 L 4 36 C 1 36 1 41 4 41 Z}
      - {fill: paper, low_ink: {}, path: M 13 54 C 13 50 19 50 19 54 C 19 59 13 59 13 54 Z M 19 70 C 19 66 25 66 25 70 C 25 74 19 74 19 70 Z M 87 54 C 87 50 81 50 81 54 C 81 59 87 59 87 54 Z M 81 70 C 81 66 75 66 75 70 C 75 74 81 74 81 70 Z}
      - {left: 30%, top: 46.7%, width: 40%, height: 44.4%, shape: symbol, fill: on colour, low_ink: *marked}
  jar:
    size: 14x12.6
    boxes:
      - {fill: colour, low_ink: *outline, path: M 19 46 C 19 36 25 29 34 29 L 66 29 C 75 29 81 36 81 46 L 81 83 C 81 93 75 100 66 100 L 34 100 C 25 100 19 93 19 83 Z}
      - {fill: wood, low_ink: *outline, path: M 82 32 C 80 39 68 39 66 32 C 64 39 52 39 50 32 C 48 39 36 39 34 32 C 32 39 20 39 18 32 L 28 18 L 28 9 L 72 9 L 72 18 Z}
      - {fill: ink, low_ink: {}, path: M 27 21 L 73 21 C 75 21 75 17 73 17 L 27 17 C 25 17 25 21 27 21 Z}
      - {left: 30%, top: 45.6%, width: 40%, height: 44.4%, shape: symbol, fill: on colour, low_ink: *marked}
  go-kettle:
    size: 14x12.6
    boxes:
      - {fill: ink, path: M 30 39 C 19 -1 81 -1 70 39 C 69 42 73 43 74 41 C 87 -8 13 -8 26 41 C 27 43 31 42 30 39 Z}
      - {fill: cloth, low_ink: *outline, path: M 40 14 C 46 10 54 10 60 14 C 65 17 69 9 64 6 C 56 1 44 1 36 6 C 31 9 35 17 40 14 Z M 45 24 C 45 17 55 17 55 24 C 55 32 45 32 45 24 Z}
      - {fill: ink, low_ink: *outline, path: M 18 84 C 2 78 6 58 -5 47 L 5 39 C 14 47 10 58 22 58 Z}
      - {fill: ink, low_ink: *outline, path: M 50 29 C 78 29 89 56 90 87 C 90 96 86 100 79 100 L 21 100 C 14 100 10 96 10 87 C 11 56 22 29 50 29 Z}
      - {fill: line, low_ink: {fill: line}, path: M -1 30 C -7 22 7 19 1 9 C 0 7 -3 9 -1 11 C 5 21 -9 24 -3 32 C -2 34 1 32 -1 30 Z}
      - {left: 21%, top: 46%, width: 58%, height: 44%, text: "{go}", size: 13, smallest: 4, leading: 1, ink: paper}

  # The breakfast on the backs, from above.
  plate:
    size: 20x20
    boxes:
      - {fill: cloth 85%, low_ink: {}, path: M 101 51.6 C 101 79.2 78.6 101.6 51 101.6 C 23.4 101.6 1 79.2 1 51.6 C 1 24 23.4 1.6 51 1.6 C 78.6 1.6 101 24 101 51.6 Z}
      - {fill: paper, low_ink: *outline, path: M 100 50 C 100 77.6 77.6 100 50 100 C 22.4 100 0 77.6 0 50 C 0 22.4 22.4 0 50 0 C 77.6 0 100 22.4 100 50 Z}
      - {fill: enamel, low_ink: *outline, path: M 98.6 50 C 98.6 76.8 76.8 98.6 50 98.6 C 23.2 98.6 1.4 76.8 1.4 50 C 1.4 23.2 23.2 1.4 50 1.4 C 76.8 1.4 98.6 23.2 98.6 50 Z}
      - {fill: paper, low_ink: {}, path: M 50 7.8 C 51 3.2 59.4 4.1 59.4 8.9 C 61.4 4.6 69.4 7.4 68.3 12 C 71.2 8.2 78.4 12.8 76.3 17 C 80 14 86 20 83 23.7 C 87.2 21.6 91.8 28.8 88 31.7 C 92.6 30.6 95.4 38.6 91.1 40.6 C 95.9 40.6 96.8 49 92.2 50 C 96.8 51 95.9 59.4 91.1 59.4 C 95.4 61.4 92.6 69.4 88 68.3 C 91.8 71.2 87.2 78.4 83 76.3 C 86 80 80 86 76.3 83 C 78.4 87.2 71.2 91.8 68.3 88 C 69.4 92.6 61.4 95.4 59.4 91.1 C 59.4 95.9 51 96.8 50 92.2 C 49 96.8 40.6 95.9 40.6 91.1 C 38.6 95.4 30.6 92.6 31.7 88 C 28.8 91.8 21.6 87.2 23.7 83 C 20 86 14 80 17 76.3 C 12.8 78.4 8.2 71.2 12 68.3 C 7.4 69.4 4.6 61.4 8.9 59.4 C 4.1 59.4 3.2 51 7.8 50 C 3.2 49 4.1 40.6 8.9 40.6 C 4.6 38.6 7.4 30.6 12 31.7 C 8.2 28.8 12.8 21.6 17 23.7 C 14 20 20 14 23.7 17 C 21.6 12.8 28.8 8.2 31.7 12 C 30.6 7.4 38.6 4.6 40.6 8.9 C 40.6 4.1 49 3.2 50 7.8 Z}
      - {fill: enamel, low_ink: {}, path: M 53.9 8.7 C 53.9 7.6 55.5 7.6 55.5 8.7 C 55.5 9.7 53.9 9.7 53.9 8.7 Z M 62.9 10.7 C 62.9 9.7 64.5 9.7 64.5 10.7 C 64.5 11.8 62.9 11.8 62.9 10.7 Z M 71.3 14.8 C 71.3 13.7 72.9 13.7 72.9 14.8 C 72.9 15.8 71.3 15.8 71.3 14.8 Z M 78.6 20.6 C 78.6 19.5 80.2 19.5 80.2 20.6 C 80.2 21.6 78.6 21.6 78.6 20.6 Z M 84.4 27.9 C 84.4 26.8 86 26.8 86 27.9 C 86 28.9 84.4 28.9 84.4 27.9 Z M 88.5 36.3 C 88.5 35.2 90.1 35.2 90.1 36.3 C 90.1 37.3 88.5 37.3 88.5 36.3 Z M 90.5 45.3 C 90.5 44.3 92.1 44.3 92.1 45.3 C 92.1 46.4 90.5 46.4 90.5 45.3 Z M 90.5 54.7 C 90.5 53.6 92.1 53.6 92.1 54.7 C 92.1 55.7 90.5 55.7 90.5 54.7 Z M 88.5 63.7 C 88.5 62.7 90.1 62.7 90.1 63.7 C 90.1 64.8 88.5 64.8 88.5 63.7 Z M 84.4 72.1 C 84.4 71.1 86 71.1 86 72.1 C 86 73.2 84.4 73.2 84.4 72.1 Z M 78.6 79.4 C 78.6 78.4 80.2 78.4 80.2 79.4 C 80.2 80.5 78.6 80.5 78.6 79.4 Z M 71.3 85.2 C 71.3 84.2 72.9 84.2 72.9 85.2 C 72.9 86.3 71.3 86.3 71.3 85.2 Z M 62.9 89.3 C 62.9 88.2 64.5 88.2 64.5 89.3 C 64.5 90.3 62.9 90.3 62.9 89.3 Z M 53.9 91.3 C 53.9 90.3 55.5 90.3 55.5 91.3 C 55.5 92.4 53.9 92.4 53.9 91.3 Z M 44.5 91.3 C 44.5 90.3 46.1 90.3 46.1 91.3 C 46.1 92.4 44.5 92.4 44.5 91.3 Z M 35.5 89.3 C 35.5 88.2 37.1 88.2 37.1 89.3 C 37.1 90.3 35.5 90.3 35.5 89.3 Z M 27.1 85.2 C 27.1 84.2 28.7 84.2 28.7 85.2 C 28.7 86.3 27.1 86.3 27.1 85.2 Z M 19.8 79.4 C 19.8 78.4 21.4 78.4 21.4 79.4 C 21.4 80.5 19.8 80.5 19.8 79.4 Z M 14 72.1 C 14 71.1 15.6 71.1 15.6 72.1 C 15.6 73.2 14 73.2 14 72.1 Z M 9.9 63.7 C 9.9 62.7 11.5 62.7 11.5 63.7 C 11.5 64.8 9.9 64.8 9.9 63.7 Z M 7.9 54.7 C 7.9 53.6 9.5 53.6 9.5 54.7 C 9.5 55.7 7.9 55.7 7.9 54.7 Z M 7.9 45.3 C 7.9 44.3 9.5 44.3 9.5 45.3 C 9.5 46.4 7.9 46.4 7.9 45.3 Z M 9.9 36.3 C 9.9 35.2 11.5 35.2 11.5 36.3 C 11.5 37.3 9.9 37.3 9.9 36.3 Z M 14 27.9 C 14 26.8 15.6 26.8 15.6 27.9 C 15.6 28.9 14 28.9 14 27.9 Z M 19.8 20.6 C 19.8 19.5 21.4 19.5 21.4 20.6 C 21.4 21.6 19.8 21.6 19.8 20.6 Z M 27.1 14.8 C 27.1 13.7 28.7 13.7 28.7 14.8 C 28.7 15.8 27.1 15.8 27.1 14.8 Z M 35.5 10.7 C 35.5 9.7 37.1 9.7 37.1 10.7 C 37.1 11.8 35.5 11.8 35.5 10.7 Z M 44.5 8.7 C 44.5 7.6 46.1 7.6 46.1 8.7 C 46.1 9.7 44.5 9.7 44.5 8.7 Z}
      - {stroke: line, line: 0.2, path: M 88 50 C 88 71 71 88 50 88 C 29 88 12 71 12 50 C 12 29 29 12 50 12 C 71 12 88 29 88 50 Z}
  sprig:
    size: 20x6.4
    boxes:
      - {fill: leafy, low_ink: {}, path: M 40 53.1 C 34.3 71.6 24.6 63.5 20.7 36.9 C 28.3 20.1 38 28.2 40 53.1 Z M 40 59.4 C 40.1 78.7 33.6 90.4 27 82.8 C 28.2 61.2 34.7 49.4 40 59.4 Z M 21 43.8 C 19.3 61 12.5 65.5 7.3 52.8 C 10.4 34.7 17.2 30.2 21 43.8 Z M 60 53.1 C 65.7 71.6 75.4 63.5 79.3 36.9 C 71.7 20.1 62 28.2 60 53.1 Z M 60 59.4 C 59.9 78.7 66.4 90.4 73 82.8 C 71.8 61.2 65.3 49.4 60 59.4 Z M 79 43.8 C 80.7 61 87.5 65.5 92.7 52.8 C 89.6 34.7 82.8 30.2 79 43.8 Z}
      - {fill: accent, low_ink: *outline, path: M 50 29.7 C 52.9 13.9 58.6 24 55.6 39.8 C 61.5 39.8 61.5 60.2 55.6 60.2 C 58.6 76 52.9 86.1 50 70.3 C 47.1 86.1 41.4 76 44.4 60.2 C 38.5 60.2 38.5 39.8 44.4 39.8 C 41.4 24 47.1 13.9 50 29.7 Z}
      - {fill: cloth, low_ink: {}, path: M 46.4 50 C 46.4 35 53.6 35 53.6 50 C 53.6 65 46.4 65 46.4 50 Z M 21.8 71.9 C 21.8 62.7 26.2 62.7 26.2 71.9 C 26.2 81 21.8 81 21.8 71.9 Z M 78.2 71.9 C 78.2 62.7 73.8 62.7 73.8 71.9 C 73.8 81 78.2 81 78.2 71.9 Z}
  fork:
    size: 3.2x20
    boxes:
      - {fill: cloth 85%, low_ink: {}, path: M 18.8 2.5 C 18.8 0.5 33.8 0.5 33.8 2.5 L 37.5 16.5 L 48.8 16.5 L 50 2.5 C 50 0.5 65 0.5 65 2.5 L 66.2 16.5 L 77.5 16.5 L 81.2 2.5 C 81.2 0.5 96.2 0.5 96.2 2.5 C 106.2 22.5 100 26.5 71.2 31.5 L 71.2 56.5 L 43.8 56.5 L 43.8 31.5 C 15 26.5 8.8 22.5 18.8 2.5 Z}
      - {fill: cloth 85%, low_ink: {}, path: M 36.9 52.5 L 25.6 95.5 C 25.6 102.2 88.1 102.2 88.1 95.5 L 76.9 52.5 C 76.9 48.2 36.9 48.2 36.9 52.5 Z}
      - {fill: steel, low_ink: *outline, path: M 12.5 2 C 12.5 0 27.5 0 27.5 2 L 31.2 16 L 42.5 16 L 43.8 2 C 43.8 0 58.8 0 58.8 2 L 60 16 L 71.2 16 L 75 2 C 75 0 90 0 90 2 C 100 22 93.8 26 65 31 L 65 56 L 37.5 56 L 37.5 31 C 8.8 26 2.5 22 12.5 2 Z}
      - {fill: china, low_ink: *outline, path: M 30.6 52 L 19.4 95 C 19.4 101.7 81.9 101.7 81.9 95 L 70.6 52 C 70.6 47.7 30.6 47.7 30.6 52 Z}
      - {fill: paper, low_ink: {}, path: M 40.6 93 C 40.6 90.9 60.6 90.9 60.6 93 C 60.6 95.1 40.6 95.1 40.6 93 Z}
  spoon:
    size: 3.2x20
    boxes:
      - {fill: cloth 85%, low_ink: {}, path: M 56.2 0.5 C 118.8 0.5 131.2 24.5 70 31.5 L 70 56.5 L 42.5 56.5 L 42.5 31.5 C -18.8 24.5 -6.2 0.5 56.2 0.5 Z}
      - {fill: cloth 85%, low_ink: {}, path: M 36.9 52.5 L 25.6 95.5 C 25.6 102.2 88.1 102.2 88.1 95.5 L 76.9 52.5 C 76.9 48.2 36.9 48.2 36.9 52.5 Z}
      - {fill: steel, low_ink: *outline, path: M 50 0 C 112.5 0 125 24 63.7 31 L 63.7 56 L 36.2 56 L 36.2 31 C -25 24 -12.5 0 50 0 Z}
      - {fill: paper, low_ink: {}, path: M 29 7.8 C 21.2 11.9 21.6 16.1 30.3 20.3 C 32.4 21.3 41.8 20.8 39.7 19.7 C 31.7 15.9 31.3 12.1 38.5 8.2 C 40.4 7.2 30.9 6.8 29 7.8 Z}
      - {fill: china, low_ink: *outline, path: M 30.6 52 L 19.4 95 C 19.4 101.7 81.9 101.7 81.9 95 L 70.6 52 C 70.6 47.7 30.6 47.7 30.6 52 Z}
      - {fill: paper, low_ink: {}, path: M 40.6 93 C 40.6 90.9 60.6 90.9 60.6 93 C 60.6 95.1 40.6 95.1 40.6 93 Z}
  teacup:
    size: 20x20
    boxes:
      - {fill: cloth 85%, low_ink: {}, path: M 100 53 C 100 79 79 101 52 101 C 25 101 4 79 4 53 C 4 26 25 5 52 5 C 79 5 100 26 100 53 Z}
      - {fill: china, low_ink: *outline, path: M 98 50 C 98 77 77 98 50 98 C 23 98 2 77 2 50 C 2 23 23 2 50 2 C 77 2 98 23 98 50 Z}
      - {fill: paper, low_ink: {}, path: M 48 9 C 48 6 52 6 52 9 C 52 12 48 12 48 9 Z M 65 13 C 65 10 70 10 70 13 C 70 16 65 16 65 13 Z M 80 24 C 80 21 84 21 84 24 C 84 28 80 28 80 24 Z M 88 41 C 88 38 92 38 92 41 C 92 44 88 44 88 41 Z M 88 59 C 88 56 92 56 92 59 C 92 62 88 62 88 59 Z M 80 76 C 80 72 84 72 84 76 C 84 79 80 79 80 76 Z M 65 87 C 65 84 70 84 70 87 C 70 90 65 90 65 87 Z M 48 91 C 48 88 52 88 52 91 C 52 94 48 94 48 91 Z M 30 87 C 30 84 35 84 35 87 C 35 90 30 90 30 87 Z M 16 76 C 16 72 20 72 20 76 C 20 79 16 79 16 76 Z M 8 59 C 8 56 12 56 12 59 C 12 62 8 62 8 59 Z M 8 41 C 8 38 12 38 12 41 C 12 44 8 44 8 41 Z M 16 24 C 16 21 20 21 20 24 C 20 28 16 28 16 24 Z M 30 13 C 30 10 35 10 35 13 C 35 16 30 16 30 13 Z}
      - {fill: paper, low_ink: *outline, path: M 70 71 L 90 85 C 97 90 105 80 98 75 L 78 61 C 71 56 63 66 70 71 Z}
      - {fill: paper, low_ink: *outline, path: M 83 50 C 83 68 68 83 50 83 C 32 83 17 68 17 50 C 17 32 32 17 50 17 C 68 17 83 32 83 50 Z}
      - {fill: crust, low_ink: {}, path: M 77 50 C 77 65 65 77 50 77 C 35 77 23 65 23 50 C 23 35 35 23 50 23 C 65 23 77 35 77 50 Z}
      - {fill: wood, low_ink: {}, path: M 35 48 C 36 40 41 36 48 35 C 51 35 50 31 48 31 C 39 32 32 38 31 48 C 31 50 35 51 35 48 Z}
  toast:
    size: 20x20
    boxes:
      - {fill: cloth 85%, low_ink: {}, path: M 16 45 C -2 33 10 7 52 7 C 94 7 106 33 88 45 L 90 91 C 90 97 86 99 82 99 L 22 99 C 18 99 14 97 14 91 Z}
      - {fill: crust, low_ink: *outline, path: M 14 42 C -4 30 8 4 50 4 C 92 4 104 30 86 42 L 88 88 C 88 94 84 96 80 96 L 20 96 C 16 96 12 94 12 88 Z}
      - {fill: wood 55%, low_ink: {}, path: M 19 43 C 4 33 14 10 50 10 C 86 10 96 33 81 43 L 82 83 C 82 88 79 90 76 90 L 24 90 C 21 90 18 88 18 83 Z}
      - {fill: paper, low_ink: *outline, path: M 50 22 C 58 20 68 25 72 30 C 76 35 77 46 76 54 C 75 62 73 73 68 78 C 63 83 51 84 44 82 C 37 80 29 75 26 68 C 23 61 20 48 24 40 C 28 32 42 24 50 22 Z}
      - {fill: accent, low_ink: *outline, path: M 64 52 C 64 60 58 66 50 66 C 42 66 36 60 36 52 C 36 44 42 38 50 38 C 58 38 64 44 64 52 Z}
      - {fill: paper, low_ink: {}, path: M 43 50 C 44 47 46 45 49 44 C 51 44 51 41 49 42 C 44 42 41 45 41 50 C 40 52 43 52 43 50 Z}
  biscuit:
    size: 20x20
    boxes:
      - {fill: cloth 85%, low_ink: {}, path: M 53 11 C 56 3 72 7 72 15 C 78 9 91 20 87 27 C 95 25 102 39 95 44 C 104 46 104 62 95 64 C 102 69 95 83 87 81 C 91 88 78 99 72 93 C 72 101 56 105 53 97 C 50 105 34 101 34 93 C 28 99 15 88 19 81 C 11 83 4 69 11 64 C 2 62 2 46 11 44 C 4 39 11 25 19 27 C 15 20 28 9 34 15 C 34 7 50 3 53 11 Z}
      - {fill: wood, low_ink: *outline, path: M 50 7 C 53 -1 69 3 69 11 C 75 5 88 16 84 23 C 92 21 99 35 92 40 C 101 42 101 58 92 60 C 99 65 92 79 84 77 C 88 84 75 95 69 89 C 69 97 53 101 50 93 C 47 101 31 97 31 89 C 25 95 12 84 16 77 C 8 79 1 65 8 60 C -1 58 -1 42 8 40 C 1 35 8 21 16 23 C 12 16 25 5 31 11 C 31 3 47 -1 50 7 Z}
      - {fill: cloth, low_ink: *outline, path: M 50 71 C 13 47 37 20 50 41 C 63 20 87 47 50 71 Z}
      - {fill: crust, low_ink: {}, path: M 47 16 C 47 13 53 13 53 16 C 53 19 47 19 47 16 Z M 67 22 C 67 19 73 19 73 22 C 73 26 67 26 67 22 Z M 80 39 C 80 36 85 36 85 39 C 85 43 80 43 80 39 Z M 80 61 C 80 57 85 57 85 61 C 85 64 80 64 80 61 Z M 67 78 C 67 74 73 74 73 78 C 73 81 67 81 67 78 Z M 47 84 C 47 81 53 81 53 84 C 53 87 47 87 47 84 Z M 27 78 C 27 74 33 74 33 78 C 33 81 27 81 27 78 Z M 15 61 C 15 57 20 57 20 61 C 20 64 15 64 15 61 Z M 15 39 C 15 36 20 36 20 39 C 20 43 15 43 15 39 Z M 27 22 C 27 19 33 19 33 22 C 33 26 27 26 27 22 Z}
  strawberry:
    size: 20x20
    boxes:
      - {fill: cloth, low_ink: *outline, path: M 50 22 C 80 10 96 34 84 60 C 76 80 60 96 50 96 C 40 96 24 80 16 60 C 4 34 20 10 50 22 Z}
      - {fill: leafy, low_ink: *outline, path: M 50 20 C 57 12 72 15 80 25 C 69 33 54 30 50 20 Z M 50 20 C 59 21 66 32 63 43 C 52 40 46 28 50 20 Z M 50 20 C 54 28 48 40 37 43 C 34 32 41 21 50 20 Z M 50 20 C 46 30 31 33 20 25 C 28 15 43 12 50 20 Z M 50 20 C 45 15 47 5 53 0 C 58 7 57 17 50 20 Z}
      - {fill: panel, low_ink: {}, path: M 26 48 C 26 43 30 43 30 48 C 30 53 26 53 26 48 Z M 48 54 C 48 49 52 49 52 54 C 52 59 48 59 48 54 Z M 70 48 C 70 43 74 43 74 48 C 74 53 70 53 70 48 Z M 36 68 C 36 63 40 63 40 68 C 40 73 36 73 36 68 Z M 60 68 C 60 63 64 63 64 68 C 64 73 60 73 60 68 Z M 48 82 C 48 77 52 77 52 82 C 52 87 48 87 48 82 Z}

  # The scene on the box.
  kettle:
    size: 20x20
    boxes:
      - {fill: ink, path: M 28.4 41.6 C 14.2 -3.9 85.8 -3.9 71.6 41.6 C 71 43.5 73.8 44.4 74.4 42.4 C 90.2 -8.1 9.8 -8.1 25.6 42.4 C 26.2 44.4 29 43.5 28.4 41.6 Z}
      - {fill: crust, low_ink: *outline, path: M 37.2 12.8 C 44.9 7.7 55.1 7.7 62.8 12.8 C 67.2 15.8 71.6 9.1 67.2 6.2 C 56.9 -0.7 43.1 -0.7 32.8 6.2 C 28.4 9.1 32.8 15.8 37.2 12.8 Z}
      - {fill: enamel, low_ink: *outline, path: M 16 82 C 2 76 2 56 -9 45 L 1 38 C 10 44 10 57 22 58 Z}
      - {fill: ink, path: M -8 46.4 L 2 39.4 C 3.8 38.1 1.9 35.3 0 36.6 L -10 43.6 C -11.8 44.9 -9.9 47.7 -8 46.4 Z}
      - {fill: cloth, low_ink: *outline, path: M 55.5 20 C 55.5 23 53 25.5 50 25.5 C 47 25.5 44.5 23 44.5 20 C 44.5 17 47 14.5 50 14.5 C 53 14.5 55.5 17 55.5 20 Z}
      - {fill: panel, low_ink: *outline, path: M 33 35 C 35 20 65 20 67 35 Z}
      - {fill: enamel, low_ink: *outline, path: M 50 30 C 76 30 88 54 89 84 C 89 93 85 97 78 97 L 22 97 C 15 97 11 93 11 84 C 12 54 24 30 50 30 Z}
      - {fill: enamel 70%, low_ink: {}, path: M 65.8 43.6 C 73.4 49.3 77.2 56.9 79 65.4 C 79.6 68 83.5 67.2 83 64.6 C 80.8 55.1 76.6 46.7 68.2 40.4 C 66.1 38.8 63.7 42 65.8 43.6 Z}
      - {fill: ink, path: M 33.5 35.2 C 43.2 31.3 56.8 31.3 66.5 35.2 C 68.1 35.8 69.1 33.4 67.5 32.8 C 57.2 28.7 42.8 28.7 32.5 32.8 C 30.9 33.4 31.9 35.8 33.5 35.2 Z}
      - {fill: panel, low_ink: {}, path: M 11 84 L 89 84 C 89 93 85 97 78 97 L 22 97 C 15 97 11 93 11 84 Z}
      - {fill: cloth, low_ink: {}, path: M 19.6 90.5 C 19.6 87.3 24.4 87.3 24.4 90.5 C 24.4 93.7 19.6 93.7 19.6 90.5 Z M 27.6 90.5 C 27.6 87.3 32.4 87.3 32.4 90.5 C 32.4 93.7 27.6 93.7 27.6 90.5 Z M 35.6 90.5 C 35.6 87.3 40.4 87.3 40.4 90.5 C 40.4 93.7 35.6 93.7 35.6 90.5 Z M 43.6 90.5 C 43.6 87.3 48.4 87.3 48.4 90.5 C 48.4 93.7 43.6 93.7 43.6 90.5 Z M 51.6 90.5 C 51.6 87.3 56.4 87.3 56.4 90.5 C 56.4 93.7 51.6 93.7 51.6 90.5 Z M 59.6 90.5 C 59.6 87.3 64.4 87.3 64.4 90.5 C 64.4 93.7 59.6 93.7 59.6 90.5 Z M 67.6 90.5 C 67.6 87.3 72.4 87.3 72.4 90.5 C 72.4 93.7 67.6 93.7 67.6 90.5 Z M 75.6 90.5 C 75.6 87.3 80.4 87.3 80.4 90.5 C 80.4 93.7 75.6 93.7 75.6 90.5 Z}
      - {fill: ink, path: M 21 99.5 L 79 99.5 C 81 99.5 81 96.5 79 96.5 L 21 96.5 C 19 96.5 19 99.5 21 99.5 Z}
      - {fill: blush, low_ink: {}, path: M 31.9 68.5 C 31.9 70.8 29.3 72.5 26.1 72.5 C 23 72.5 20.5 70.8 20.5 68.5 C 20.5 66.3 23 64.6 26.1 64.6 C 29.3 64.6 31.9 66.3 31.9 68.5 Z M 64.2 68.5 C 64.2 70.8 66.7 72.5 69.8 72.5 C 73 72.5 75.5 70.8 75.5 68.5 C 75.5 66.3 73 64.6 69.8 64.6 C 66.7 64.6 64.2 66.3 64.2 68.5 Z}
      - {fill: ink, path: M 38.9 58.1 C 38.9 60.4 37.4 62.3 35.6 62.3 C 33.9 62.3 32.4 60.4 32.4 58.1 C 32.4 55.8 33.9 53.9 35.6 53.9 C 37.4 53.9 38.9 55.8 38.9 58.1 Z M 57.1 58.1 C 57.1 60.4 58.6 62.3 60.4 62.3 C 62.1 62.3 63.6 60.4 63.6 58.1 C 63.6 55.8 62.1 53.9 60.4 53.9 C 58.6 53.9 57.1 55.8 57.1 58.1 Z M 40.4 66.7 C 45.1 68.5 50.9 68.5 55.6 66.7 C 55.6 79 40.4 79 40.4 66.7 Z}
      - {fill: blush, low_ink: {}, path: M 44.2 73.3 C 44.2 70.5 51.8 70.5 51.8 73.3 C 51.8 76.1 44.2 76.1 44.2 73.3 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 35.5 56.6 C 35.5 55.1 37.7 55.1 37.7 56.6 C 37.7 58.1 35.5 58.1 35.5 56.6 Z M 60.2 56.6 C 60.2 55.1 62.4 55.1 62.4 56.6 C 62.4 58.1 60.2 58.1 60.2 56.6 Z}
  sleepy-teapot:
    size: 20x20
    boxes:
      - {fill: cloth, low_ink: *outline, path: M 22.1 47 C -9.5 35.2 -11.2 85.2 24 85.2 C 28.3 85.2 28.3 78.8 24 78.8 C -0.8 78.8 -2.5 44.8 19.9 53 C 23.9 54.5 26.2 48.5 22.1 47 Z}
      - {fill: cloth, low_ink: *outline, path: M 78 86 C 96 80 90 58 102 46 L 91 41 C 83 48 88 60 76 60 Z}
      - {fill: enamel, low_ink: *outline, path: M 55 19 C 55 21.8 52.8 24 50 24 C 47.2 24 45 21.8 45 19 C 45 16.2 47.2 14 50 14 C 52.8 14 55 16.2 55 19 Z}
      - {fill: panel, low_ink: *outline, path: M 32 37 C 34 19 66 19 68 37 Z}
      - {fill: cloth, low_ink: *outline, path: M 34 36 L 66 36 C 94 50 90 86 68 98 L 32 98 C 10 86 6 50 34 36 Z}
      - {fill: panel, low_ink: {}, path: M 32.8 46 C 32.8 41.7 39.2 41.7 39.2 46 C 39.2 50.3 32.8 50.3 32.8 46 Z M 46.8 44 C 46.8 39.7 53.2 39.7 53.2 44 C 53.2 48.3 46.8 48.3 46.8 44 Z M 60.8 46 C 60.8 41.7 67.2 41.7 67.2 46 C 67.2 50.3 60.8 50.3 60.8 46 Z M 20.8 56 C 20.8 51.7 27.2 51.7 27.2 56 C 27.2 60.3 20.8 60.3 20.8 56 Z M 72.8 56 C 72.8 51.7 79.2 51.7 79.2 56 C 79.2 60.3 72.8 60.3 72.8 56 Z M 26.8 87 C 26.8 82.7 33.2 82.7 33.2 87 C 33.2 91.3 26.8 91.3 26.8 87 Z M 39.8 91 C 39.8 86.7 46.2 86.7 46.2 91 C 46.2 95.3 39.8 95.3 39.8 91 Z M 53.8 91 C 53.8 86.7 60.2 86.7 60.2 91 C 60.2 95.3 53.8 95.3 53.8 91 Z M 66.8 87 C 66.8 82.7 73.2 82.7 73.2 87 C 73.2 91.3 66.8 91.3 66.8 87 Z}
      - {fill: ink, path: M 33 37.6 L 67 37.6 C 69.1 37.6 69.1 34.4 67 34.4 L 33 34.4 C 30.9 34.4 30.9 37.6 33 37.6 Z M 32 99.6 L 68 99.6 C 70.1 99.6 70.1 96.4 68 96.4 L 32 96.4 C 29.9 96.4 29.9 99.6 32 99.6 Z}
      - {fill: blush, low_ink: {}, path: M 37.5 72.7 C 37.5 74.6 35.3 76.2 32.5 76.2 C 29.6 76.2 27.4 74.6 27.4 72.7 C 27.4 70.7 29.6 69.1 32.5 69.1 C 35.3 69.1 37.5 70.7 37.5 72.7 Z M 66.5 72.7 C 66.5 74.6 68.7 76.2 71.5 76.2 C 74.4 76.2 76.7 74.6 76.7 72.7 C 76.7 70.7 74.4 69.1 71.5 69.1 C 68.7 69.1 66.5 70.7 66.5 72.7 Z}
      - {fill: ink, path: M 36.9 65.8 C 39.8 61.9 42.1 61.9 45 65.8 C 46 67.1 48.1 65.6 47.1 64.2 C 43.2 59 38.7 59 34.8 64.2 C 33.8 65.6 35.9 67.1 36.9 65.8 Z M 67.1 65.8 C 64.2 61.9 61.9 61.9 59 65.8 C 58 67.1 55.9 65.6 56.9 64.2 C 60.8 59 65.3 59 69.2 64.2 C 70.2 65.6 68.1 67.1 67.1 65.8 Z M 45.2 71 C 49.5 72.7 54.5 72.7 58.8 71 C 58.8 82 45.2 82 45.2 71 Z}
      - {fill: blush, low_ink: {}, path: M 48.6 76.9 C 48.6 74.4 55.4 74.4 55.4 76.9 C 55.4 79.4 48.6 79.4 48.6 76.9 Z}
  egg:
    size: 12x20
    boxes:
      - {fill: paper, low_ink: *outline, path: M 50 2 C 77 2 90 30 88 50 L 12 50 C 10 30 23 2 50 2 Z}
      - {fill: china, low_ink: *outline, path: M 7 48 L 93 48 C 93 68 77 78 60 81 C 60 90 70 93 80 99 L 20 99 C 30 93 40 90 40 81 C 23 78 7 68 7 48 Z}
      - {fill: paper, low_ink: {}, path: M 8 56 L 92 56 L 88 62 L 12 62 Z}
      - {fill: blush, low_ink: {}, path: M 32 36 C 32 37 30 38 26 38 C 23 38 20 37 20 36 C 20 34 23 33 26 33 C 30 33 32 34 32 36 Z M 68 36 C 68 37 70 38 74 38 C 77 38 80 37 80 36 C 80 34 77 33 74 33 C 70 33 68 34 68 36 Z}
      - {fill: ink, path: M 40 29 C 40 30 39 31 37 31 C 35 31 33 30 33 29 C 33 27 35 26 37 26 C 39 26 40 27 40 29 Z M 60 29 C 60 30 61 31 63 31 C 65 31 67 30 67 29 C 67 27 65 26 63 26 C 61 26 60 27 60 29 Z M 42 34 C 47 36 53 36 58 34 C 58 42 42 42 42 34 Z}
      - {fill: blush, low_ink: {}, path: M 46 39 C 46 37 54 37 54 39 C 54 40 46 40 46 39 Z}
      - {fill: paper, low_ink: {fill: paper}, path: M 36 28 C 36 27 39 27 39 28 C 39 29 36 29 36 28 Z M 63 28 C 63 27 66 27 66 28 C 66 29 63 29 63 28 Z}
  cake:
    size: 20x20
    boxes:
      - {fill: paper, low_ink: *outline, path: M 42 74 L 58 74 C 56 88 62 94 72 99 L 28 99 C 38 94 44 88 42 74 Z}
      - {fill: wood, low_ink: *outline, path: M 12 37 C 12 34 14 32 17 32 L 83 32 C 86 32 88 34 88 37 L 88 67 C 88 70 86 72 83 72 L 17 72 C 14 72 12 70 12 67 Z}
      - {fill: cloth, low_ink: {}, path: M 13 58 L 87 58 C 90 58 90 54 87 54 L 13 54 C 10 54 10 58 13 58 Z}
      - {fill: paper, low_ink: *outline, path: M 90 40 C 90 49 74 49 74 40 C 74 49 58 49 58 40 C 58 49 42 49 42 40 C 42 49 26 49 26 40 C 26 49 10 49 10 40 C 10 28 14 25 24 25 L 76 25 C 86 25 90 28 90 40 Z}
      - {fill: cloth, low_ink: *outline, path: M 34 20 C 34 24 32 26 28 26 C 24 26 22 24 22 20 C 22 16 24 14 28 14 C 32 14 34 16 34 20 Z M 56 18 C 56 22 54 24 50 24 C 46 24 44 22 44 18 C 44 14 46 12 50 12 C 54 12 56 14 56 18 Z M 78 20 C 78 24 76 26 72 26 C 68 26 66 24 66 20 C 66 16 68 14 72 14 C 76 14 78 16 78 20 Z}
      - {fill: leafy, low_ink: *outline, path: M 50 12 C 48 7 52 1 59 1 C 60 8 56 13 50 12 Z}
      - {fill: enamel, low_ink: *outline, path: M 3 77 L 97 77 C 101 77 101 71 97 71 L 3 71 C -1 71 -1 77 3 77 Z}
  utensils:
    size: 20x8.8
    boxes:
      - {fill: ink, path: M 2 8.6 L 98 8.6 C 99.1 8.6 99.1 5 98 5 L 2 5 C 0.9 5 0.9 8.6 2 8.6 Z}
      - {fill: crust, low_ink: *outline, path: M 10.8 9.1 L 10.8 59.1 C 10.8 62.7 13.2 62.7 13.2 59.1 L 13.2 9.1 C 13.2 5.5 10.8 5.5 10.8 9.1 Z}
      - {fill: crust, low_ink: *outline, path: M 17 72.7 C 17 82.1 14.8 89.8 12 89.8 C 9.2 89.8 7 82.1 7 72.7 C 7 63.3 9.2 55.7 12 55.7 C 14.8 55.7 17 63.3 17 72.7 Z}
      - {stroke: muted, line: 0.3, path: M 29 45.5 C 14 100 44 100 29 45.5 C 22 100 36 100 29 45.5 L 29 86.4}
      - {fill: cloth, low_ink: *outline, path: M 27.4 9.1 L 27.4 43.2 C 27.4 48 30.6 48 30.6 43.2 L 30.6 9.1 C 30.6 4.3 27.4 4.3 27.4 9.1 Z}
      - {fill: ink, low_ink: *outline, path: M 48.3 9.1 L 48.3 50 C 48.3 55.1 51.7 55.1 51.7 50 L 51.7 9.1 C 51.7 4 48.3 4 48.3 9.1 Z}
      - {fill: ink, low_ink: *outline, path: M 61.5 72.7 C 61.5 87.2 56.4 98.9 50 98.9 C 43.6 98.9 38.5 87.2 38.5 72.7 C 38.5 58.3 43.6 46.6 50 46.6 C 56.4 46.6 61.5 58.3 61.5 72.7 Z}
      - {fill: paper, low_ink: *outline, path: M 50 54.5 C 52.3 54.2 55.8 57.2 57 61.4 C 58.2 65.5 58.2 74.6 57 79.5 C 55.8 84.5 52.3 90.5 50 90.9 C 47.7 91.3 44.2 86.4 43 81.8 C 41.8 77.3 41.8 68.2 43 63.6 C 44.2 59.1 47.7 54.9 50 54.5 Z}
      - {fill: accent, low_ink: *outline, path: M 53.2 72.7 C 53.2 76.7 51.8 80 50 80 C 48.2 80 46.8 76.7 46.8 72.7 C 46.8 68.7 48.2 65.5 50 65.5 C 51.8 65.5 53.2 68.7 53.2 72.7 Z}
      - {fill: steel, low_ink: *outline, path: M 69.3 51.5 C 69.7 50.6 70.4 50 71 50 L 71 50 C 71.6 50 72.3 50.6 72.7 51.5 L 75.8 57.6 C 76.2 58.5 76.5 60 76.5 61.4 L 77 86.4 C 77 87.7 76.6 88.6 76 88.6 L 66 88.6 C 65.4 88.6 65 87.7 65 86.4 L 65.5 61.4 C 65.5 60 65.8 58.5 66.2 57.6 Z M 68 63.6 L 67.8 80.6 C 67.7 82.6 69 82.7 69 80.7 L 69.2 63.7 C 69.3 61.7 68 61.6 68 63.6 Z M 72.8 63.7 L 73 80.7 C 73 82.7 74.3 82.6 74.2 80.6 L 74 63.6 C 74 61.6 72.7 61.7 72.8 63.7 Z}
      - {fill: enamel, low_ink: *outline, path: M 69.4 9.1 L 69.4 47.7 C 69.4 52.6 72.6 52.6 72.6 47.7 L 72.6 9.1 C 72.6 4.3 69.4 4.3 69.4 9.1 Z}
      - {fill: china, low_ink: *outline, path: M 83 27.3 L 94 27.3 C 95 45.5 97 59.1 95 72.7 C 93 88.6 84 88.6 83 70.5 C 78 75 76 61.4 83 47.7 Z}
      - {fill: paper, low_ink: {}, path: M 83 31.8 L 94.4 31.8 L 94.4 36.4 L 83 36.4 Z M 86.1 47.7 C 86.1 45 87.9 45 87.9 47.7 C 87.9 50.4 86.1 50.4 86.1 47.7 Z M 91.1 54.5 C 91.1 51.8 92.9 51.8 92.9 54.5 C 92.9 57.3 91.1 57.3 91.1 54.5 Z M 86.1 61.4 C 86.1 58.6 87.9 58.6 87.9 61.4 C 87.9 64.1 86.1 64.1 86.1 61.4 Z M 90.1 70.5 C 90.1 67.7 91.9 67.7 91.9 70.5 C 91.9 73.2 90.1 73.2 90.1 70.5 Z}
      - {stroke: ink, line: 0.25, path: M 88 27.3 C 82 0 95 0 89 27.3}
  # Twelve checks each way. Where the pale stripes cross they leave holes, which show the dark ones.
  gingham:
    size: 20x20
    boxes:
      - {fill: paper, low_ink: {}, path: M 0 0 L 100 0 L 100 100 L 0 100 Z}
      - {fill: cloth 72%, low_ink: {}, path: M 0 0 L 100 0 L 100 4.17 L 0 4.17 Z M 0 8.33 L 100 8.33 L 100 12.5 L 0 12.5 Z M 0 16.67 L 100 16.67 L 100 20.83 L 0 20.83 Z M 0 25 L 100 25 L 100 29.17 L 0 29.17 Z M 0 33.33 L 100 33.33 L 100 37.5 L 0 37.5 Z M 0 41.67 L 100 41.67 L 100 45.83 L 0 45.83 Z M 0 50 L 100 50 L 100 54.17 L 0 54.17 Z M 0 58.33 L 100 58.33 L 100 62.5 L 0 62.5 Z M 0 66.67 L 100 66.67 L 100 70.83 L 0 70.83 Z M 0 75 L 100 75 L 100 79.17 L 0 79.17 Z M 0 83.33 L 100 83.33 L 100 87.5 L 0 87.5 Z M 0 91.67 L 100 91.67 L 100 95.83 L 0 95.83 Z}
      - {fill: cloth 30%, low_ink: {}, path: M 0 0 L 100 0 L 100 4.17 L 0 4.17 Z M 0 8.33 L 100 8.33 L 100 12.5 L 0 12.5 Z M 0 16.67 L 100 16.67 L 100 20.83 L 0 20.83 Z M 0 25 L 100 25 L 100 29.17 L 0 29.17 Z M 0 33.33 L 100 33.33 L 100 37.5 L 0 37.5 Z M 0 41.67 L 100 41.67 L 100 45.83 L 0 45.83 Z M 0 50 L 100 50 L 100 54.17 L 0 54.17 Z M 0 58.33 L 100 58.33 L 100 62.5 L 0 62.5 Z M 0 66.67 L 100 66.67 L 100 70.83 L 0 70.83 Z M 0 75 L 100 75 L 100 79.17 L 0 79.17 Z M 0 83.33 L 100 83.33 L 100 87.5 L 0 87.5 Z M 0 91.67 L 100 91.67 L 100 95.83 L 0 95.83 Z M 0 0 L 4.17 0 L 4.17 100 L 0 100 Z M 8.33 0 L 12.5 0 L 12.5 100 L 8.33 100 Z M 16.67 0 L 20.83 0 L 20.83 100 L 16.67 100 Z M 25 0 L 29.17 0 L 29.17 100 L 25 100 Z M 33.33 0 L 37.5 0 L 37.5 100 L 33.33 100 Z M 41.67 0 L 45.83 0 L 45.83 100 L 41.67 100 Z M 50 0 L 54.17 0 L 54.17 100 L 50 100 Z M 58.33 0 L 62.5 0 L 62.5 100 L 58.33 100 Z M 66.67 0 L 70.83 0 L 70.83 100 L 66.67 100 Z M 75 0 L 79.17 0 L 79.17 100 L 75 100 Z M 83.33 0 L 87.5 0 L 87.5 100 L 83.33 100 Z M 91.67 0 L 95.83 0 L 95.83 100 L 91.67 100 Z}
  wall-tiles:
    size: 20x20
    boxes:
      - {stroke: paper, line: 0.3, low_ink: {}, path: M 0 0 L 100 0 M 0 0 L 0 100 M 0 5 L 100 5 M 5 0 L 5 100 M 0 10 L 100 10 M 10 0 L 10 100 M 0 15 L 100 15 M 15 0 L 15 100 M 0 20 L 100 20 M 20 0 L 20 100 M 0 25 L 100 25 M 25 0 L 25 100 M 0 30 L 100 30 M 30 0 L 30 100 M 0 35 L 100 35 M 35 0 L 35 100 M 0 40 L 100 40 M 40 0 L 40 100 M 0 45 L 100 45 M 45 0 L 45 100 M 0 50 L 100 50 M 50 0 L 50 100 M 0 55 L 100 55 M 55 0 L 55 100 M 0 60 L 100 60 M 60 0 L 60 100 M 0 65 L 100 65 M 65 0 L 65 100 M 0 70 L 100 70 M 70 0 L 70 100 M 0 75 L 100 75 M 75 0 L 75 100 M 0 80 L 100 80 M 80 0 L 80 100 M 0 85 L 100 85 M 85 0 L 85 100 M 0 90 L 100 90 M 90 0 L 90 100 M 0 95 L 100 95 M 95 0 L 95 100 M 0 100 L 100 100 M 100 0 L 100 100}
