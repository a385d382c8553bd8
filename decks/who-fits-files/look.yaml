# The look of Who Fits?: a gallery of portraits, whose sitters hold up the traits.
# Lengths are millimetres at each face's own size, and type is in points. The drawings come last.
format: 1
extends: classic
palette:
  ink: "#261b33"
  muted: "#655a73"
  panel: "#fff4dc"
  accent: "#ffc933"
  wall: "#54266b"
  gold: "#ffc933"
  brass: "#dd9212"
  scarlet: "#dd4526"
  maroon: "#a52c1c"
  cobalt: "#1f55bd"
  jade: "#12a085"
  pine: "#086b5c"
  violet: "#8a48ad"
  silver: "#c5c6d6"
  ginger: "#ec7a23"
  rose: "#ee8a78"
  blush: "#b85f47"
  fair: "#fcd5b5"
  tan: "#dea06e"
  clay: "#c47c4c"
  deep: "#a56c46"
  cocoa: "#633a26"
fonts:
  display: Rowdies-Regular.ttf
faces:
  # The shape is in both top corners, for a hand fanned either way.
  trait-card:
    size: 63x88
    boxes:
      - {inset: 4, bottom: 7.4, radius: 3.2, fill: colour 13%, low_ink: {}, clip: true, boxes: [
          {when: not low_ink, top: 0, height: 45%, use: backdrop},
          {bottom: 0, height: 8, fill: colour 24%, low_ink: {}},
          {when: not art, left: 9, right: 9, top: 0.6, height: 47%, aspect: 1, valign: bottom, use: host},
          {left: 0, top: 0, width: 10, height: 13.5, boxes: &pennant [
            {fill: colour, low_ink: {}, path: M 0 0 L 100 0 L 100 100 L 50 82 L 0 100 Z},
            {top: 2.3, width: 6.4, height: 6.4, shape: symbol, fill: on colour, low_ink: {fill: colour, stroke: ink, line: 0.2}}]},
          {right: 0, top: 0, width: 10, height: 13.5, boxes: *pennant},
          {when: art, left: 11, right: 11, top: 1.5, height: 39%, image: art},
          {when: not art, bottom: 1.2, width: 21, height: 6.6, use: feet},
          {left: 2.4, width: 14, bottom: 0.8, height: 6, text: ["{name}", ""], font: display, size: 9, smallest: 5, leading: 1, align: left},
          {right: 2.4, bottom: 1.6, width: 4.4, height: 4.4, shape: symbol, fill: colour}]}
      - {inset: 4, top: 42.6%, bottom: 15, radius: 2, fill: colour, low_ink: {fill: paper, stroke: colour, line: 0.5}, boxes: [
          {inset: 1.7, radius: 0.8, fill: paper, low_ink: {}},
          {when: not art, top: -2.2, width: 41, height: 6, use: hands},
          {when: blank, inset: 5, top: 3, each: 3, boxes: [{bottom: 0, height: 0.15, fill: muted}]},
          {inset: 3.2, top: 3.6, bottom: 2.4, text: "{trait}", font: display, size: 19, leading: 1.06}]}
      - {left: 4, right: 4, bottom: 3.2, height: 3.8, boxes: [
          {when: not mark, text: ["{title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted},
          {when: mark, right: 9.5, text: ["{title} · {id}", "{id}"], size: 6, smallest: 5, ink: muted, align: left},
          {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture},
          {when: mark, boxes: [{when: not mark_picture, right: 0, width: 8.6, top: 0.4, bottom: -0.2, use: set-mark}]}]}

  # Plain near the edge, so that a back which is a little out of line does not show it.
  card-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: wall}
      - {inset: 3.6, radius: 2, clip: true, use: stripes}
      - {left: 4.5, right: 4.5, top: 4.5, height: 27%, each: 3, direction: across, boxes: [
          {when: number = 1, top: 15%, bottom: 3%, left: 0.8, right: 0.8, aspect: 0.82, rotate: -4, use: square-frame, boxes: [
            {inset: 1.7, fill: jade 40%, low_ink: {}, clip: true, boxes: [{left: -15%, right: -15%, aspect: 1, valign: bottom, use: showman}]}]},
          {when: number = 2, left: -0.5, right: -0.5, aspect: 0.82, valign: top, use: oval-frame, boxes: [
            {inset: 2.3, fill: rose 55%, low_ink: {}, path: &oval M 100 50 C 100 77.6 77.6 100 50 100 C 22.4 100 0 77.6 0 50 C 0 22.4 22.4 0 50 0 C 77.6 0 100 22.4 100 50 Z, clip: true, boxes: [
              {left: -15%, right: -15%, aspect: 1, valign: bottom, use: queen}]}]},
          {when: number = 3, top: 15%, bottom: 3%, left: 0.8, right: 0.8, aspect: 0.82, rotate: 4, use: square-frame, boxes: [
            {inset: 1.7, fill: gold 40%, low_ink: {}, clip: true, boxes: [{left: -15%, right: -15%, aspect: 1, valign: bottom, use: detective}]}]}]}
      - {left: 4.5, right: 4.5, bottom: 4.5, height: 27%, each: 3, direction: across, boxes: [
          {when: number = 1, top: 3%, bottom: 9%, aspect: 0.83, use: oval-frame, boxes: [
            {inset: 2.1, fill: cobalt 30%, low_ink: {}, path: *oval, clip: true, boxes: [{left: -15%, right: -15%, aspect: 1, valign: bottom, use: captain}]}]},
          {when: number = 2, top: 20%, left: 1, right: 1, aspect: 0.84, use: square-frame, boxes: [
            {inset: 1.7, fill: jade 70%, low_ink: {}, clip: true, boxes: [{left: -15%, right: -15%, aspect: 1, valign: bottom, use: chef}]}]},
          {when: number = 3, top: 3%, bottom: 9%, aspect: 0.83, use: oval-frame, boxes: [
            {inset: 2.1, fill: rose 55%, low_ink: {}, path: *oval, clip: true, boxes: [{left: -15%, right: -15%, aspect: 1, valign: bottom, use: dog}]}]}]}
      - {when: not low_ink, left: 4.6, width: 5.6, height: 15, boxes: &disguise [
          {top: 0, height: 3.2, fill: gold, path: M 28 0 L 72 0 L 69 74 L 100 70 L 94 100 L 6 100 L 0 70 L 31 74 Z},
          {top: 5.8, height: 2.5, fill: gold, path: &specs M 46 50 C 46 77.6 36.2 100 24 100 C 11.8 100 2 77.6 2 50 C 2 22.4 11.8 0 24 0 C 36.2 0 46 22.4 46 50 Z M 41 50 C 41 71.3 33.4 88.6 24 88.6 C 14.6 88.6 7 71.3 7 50 C 7 28.7 14.6 11.4 24 11.4 C 33.4 11.4 41 28.7 41 50 Z M 54 50 C 54 77.6 63.8 100 76 100 C 88.2 100 98 77.6 98 50 C 98 22.4 88.2 0 76 0 C 63.8 0 54 22.4 54 50 Z M 59 50 C 59 71.3 66.6 88.6 76 88.6 C 85.4 88.6 93 71.3 93 50 C 93 28.7 85.4 11.4 76 11.4 C 66.6 11.4 59 28.7 59 50 Z M 46 38.6 L 54 38.6 L 54 50 L 46 50 Z},
          {top: 11, height: 1.7, fill: gold, path: &tash M 50 26.5 C 40.3 -7.6 30.5 11.4 23.7 30.3 C 15 53 5.3 41.7 7.2 0 C -6.4 26.5 -0.6 102.3 20.8 98.5 C 34.4 94.7 45.1 75.8 50 53 C 54.9 75.8 65.6 94.7 79.2 98.5 C 100.6 102.3 106.4 26.5 92.8 0 C 94.7 41.7 85 53 76.3 30.3 C 69.5 11.4 59.7 -7.6 50 26.5 Z}]}
      - {when: not low_ink, right: 4.6, width: 5.6, height: 15, boxes: *disguise}
      - {width: 41, height: 37.5%, aspect: 1.24, use: title-plaque}

  box-front:
    size: 63x88
    boxes:
      - {bleed: true, fill: wall}
      - {bottom: 10, clip: true, boxes: [
          {bottom: -55, width: 150, height: 150, fill: wall 90%, low_ink: {}, path: M 50 50 L 99.8 45.6 L 99.8 54.4 Z M 50 50 L 98.3 62.9 L 95.3 71.1 Z M 50 50 L 91 78.7 L 85.4 85.4 Z M 50 50 L 78.7 91 L 71.1 95.3 Z M 50 50 L 62.9 98.3 L 54.4 99.8 Z M 50 50 L 45.6 99.8 L 37.1 98.3 Z M 50 50 L 28.9 95.3 L 21.3 91 Z M 50 50 L 14.6 85.4 L 9 78.7 Z M 50 50 L 4.7 71.1 L 1.7 62.9 Z M 50 50 L 0.2 54.4 L 0.2 45.6 Z M 50 50 L 1.7 37.1 L 4.7 28.9 Z M 50 50 L 9 21.3 L 14.6 14.6 Z M 50 50 L 21.3 9 L 28.9 4.7 Z M 50 50 L 37.1 1.7 L 45.6 0.2 Z M 50 50 L 54.4 0.2 L 62.9 1.7 Z M 50 50 L 71.1 4.7 L 78.7 9 Z M 50 50 L 85.4 14.6 L 91 21.3 Z M 50 50 L 95.3 28.9 L 98.3 37.1 Z},
          {left: 2, bottom: 16, width: 21, height: 21, use: chef},
          {right: 2, bottom: 16, width: 21, height: 21, use: astronaut},
          {bottom: 16, width: 22, height: 22, use: queen},
          {bottom: 0, height: 16.5, fill: violet, low_ink: {fill: paper}, boxes: [{top: 0, height: 0.7, fill: gold}]},
          {left: -1, bottom: 0, width: 19, height: 19, use: detective},
          {right: -1, bottom: 0, width: 19, height: 19, use: captain},
          {left: 22%, bottom: 0, width: 19, height: 19, use: showman},
          {right: 22%, bottom: 0, width: 19, height: 19, use: dog}]}
      - {top: 10%, width: 48, height: 36%, aspect: 1.5, use: title-plaque}
      - {bleed: true, bottom: 0, height: 10.5, fill: accent}
      - {left: 4, right: 4, bottom: 2, height: 7.5, text: ["{tagline}", ""], font: display, size: 8.5, smallest: 5, leading: 1.05, ink: on accent}

  box-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: wall}
      - {inset: 3, use: wallpaper}
      - {top: 4, width: 34, height: 34, use: box-host}
      - {inset: 6, top: 35.5, radius: 2, fill: panel, stroke: accent, line: 1.2, low_ink: {fill: paper, stroke: accent, line: 0.5}, boxes: [
          {top: -2.6, height: 5.4, left: 7, width: 6, use: box-hand},
          {top: -2.6, height: 5.4, right: 7, width: 6, use: box-hand},
          {inset: 3, top: 7%, height: 23%, text: ["{title}", ""], font: display, size: 21, smallest: 5, leading: 1, ink: wall},
          {inset: 3, top: 31%, height: 21%, text: ["{tagline}", ""], font: display, size: 10, smallest: 5, leading: 1.08},
          {top: 55%, width: 30, height: 10%, each: colours, direction: across, boxes: [{shape: symbol, fill: colour}]},
          {inset: 3, top: 68%, height: 13%, text: ["{contents}", ""], font: display, size: 10, smallest: 5, leading: 1, ink: wall},
          {inset: 3, top: 82%, bottom: 1.2, text: ["{authors}", ""], font: regular, size: 6.5, smallest: 5, leading: 1.05, ink: muted}]}

  box-side:
    size: 88x16
    boxes:
      - {bleed: true, fill: wall}
      - {bottom: 50%, boxes: [{inset: 1, bottom: 8, use: wallpaper}]}
      - {top: 50%, boxes: [{inset: 1, top: 8, use: wallpaper}]}
      - {left: 3, width: 13, height: 13, use: cameo, boxes: [{shape: circle, clip: true, use: first-sitter}]}
      - {right: 3, width: 13, height: 13, use: cameo, boxes: [{shape: circle, clip: true, use: second-sitter}]}
      - {left: 17.5, right: 17.5, inset: 10%, text: ["{title}", ""], font: display, size: 27, smallest: 5, leading: 1, ink: accent}

  # A cross, in a hat.
  clear-token:
    size: 25.4x25.4
    boxes:
      - {bleed: true, shape: circle, fill: wall}
      - {inset: 6%, fill: gold, low_ink: {stroke: brass, line: 0.3}, path: &scallop M 50 5 C 50.8 -1.7 65.2 0.5 63.9 7.2 C 66.8 1 79.8 7.7 76.5 13.6 C 81.1 8.6 91.4 18.9 86.4 23.5 C 92.3 20.2 99 33.2 92.8 36.1 C 99.5 34.8 101.7 49.2 95 50 C 101.7 50.8 99.5 65.2 92.8 63.9 C 99 66.8 92.3 79.8 86.4 76.5 C 91.4 81.1 81.1 91.4 76.5 86.4 C 79.8 92.3 66.8 99 63.9 92.8 C 65.2 99.5 50.8 101.7 50 95 C 49.2 101.7 34.8 99.5 36.1 92.8 C 33.2 99 20.2 92.3 23.5 86.4 C 18.9 91.4 8.6 81.1 13.6 76.5 C 7.7 79.8 1 66.8 7.2 63.9 C 0.5 65.2 -1.7 50.8 5 50 C -1.7 49.2 0.5 34.8 7.2 36.1 C 1 33.2 7.7 20.2 13.6 23.5 C 8.6 18.9 18.9 8.6 23.5 13.6 C 20.2 7.7 33.2 1 36.1 7.2 C 34.8 0.5 49.2 -1.7 50 5 Z}
      - {inset: 15%, shape: circle, fill: panel, low_ink: {}}
      - {left: 32%, right: 32%, top: 41%, bottom: 23%, fill: scarlet, path: M 82.5 0.5 L 99.5 17.5 L 67 50 L 99.5 82.5 L 82.5 99.5 L 50 67 L 17.5 99.5 L 0.5 82.5 L 33 50 L 0.5 17.5 L 17.5 0.5 L 50 33 Z}
      - {left: 27%, right: 29%, top: 17%, height: 25%, rotate: -10, use: bowler}

  banner:
    size: 182x27
    boxes:
      - {radius: 3.5, fill: wall, clip: true, boxes: [{right: 2, width: 72, bottom: 0, height: 24, use: line-up}]}
      - {left: 7, right: 112, top: 2, height: 16, text: "{title}", font: display, size: 34, smallest: 10, leading: 1, align: left, ink: accent, low_ink: {ink: wall}}
      - {left: 7, right: 76, top: 17.6, height: 8.2, text: "{subtitle}", font: regular, size: 11, smallest: 10, leading: 1, align: left, ink: on wall}
      - {right: 76, width: 34, top: 6.5, height: 8, radius: 4, fill: panel, low_ink: {stroke: wall}, boxes: [
          {left: 1.5, right: 1.5, text: "{heading}", font: display, size: 11, leading: 1}]}
  traits-example:
    size: 86x48
    boxes:
      - {each: rows, gap: 2, boxes: [
          {each: row, direction: across, gap: 2, boxes: [
            {radius: 2, fill: colour 16%, low_ink: {}},
            {left: 1.6, top: 2, width: 4.2, height: 4.2, shape: symbol, fill: colour},
            {top: 0.2, width: 10, height: 10, use: host},
            {inset: 0.4, top: 9, radius: 1.4, fill: paper, stroke: colour, line: 0.8, boxes: [
              {inset: 0.9, text: "{trait}", font: display, size: 10.5, smallest: 6, leading: 1.05}]},
            {when: cleared, right: 0, top: 0, width: 9.6, height: 9.6, shape: circle, clip: true, use: clear-token}]}]}

  # The parts that an expansion replaces to bring a cast of its own.
  host:
    size: 36x36
    boxes:
      - {when: symbol = circle, use: showman}
      - {when: symbol = square, use: captain}
      - {when: symbol = triangle, use: detective}
      - {when: symbol = star, use: queen}
      - {when: symbol != circle, boxes: [{when: symbol != square, boxes: [{when: symbol != triangle, boxes: [{when: symbol != star, use: chef}]}]}]}
  hands:
    size: 41x6
    boxes:
      - {left: 0, width: 6.4, boxes: &gripping [
          {fill: deep, low_ink: &hand-outline {fill: paper, stroke: ink, line: 0.14}, path: &hand M 8 45 C 4 -10 96 -10 92 45 L 92 72 C 92 95 66 95 65 76 C 65 104 36 104 35 76 C 34 95 8 95 8 72 Z},
          {when: symbol = circle, fill: fair, low_ink: *hand-outline, path: *hand},
          {when: symbol = triangle, fill: fair, low_ink: *hand-outline, path: *hand},
          {when: symbol = star, fill: tan, low_ink: *hand-outline, path: *hand},
          {fill: cocoa, path: &fingers M 37 48 L 37 76 C 37 78.7 33 78.7 33 76 L 33 48 C 33 45.3 37 45.3 37 48 Z M 67 48 L 67 76 C 67 78.7 63 78.7 63 76 L 63 48 C 63 45.3 67 45.3 67 48 Z}]}
      - {right: 0, width: 6.4, boxes: *gripping}
  feet:
    size: 21x7
    boxes:
      - {fill: colour, low_ink: {stroke: ink, line: 0.14}, path: M 31.5 0 L 43.5 0 L 43.5 48 L 31.5 48 Z M 68.5 0 L 56.5 0 L 56.5 48 L 68.5 48 Z}
      - {fill: ink, low_ink: {fill: paper, stroke: ink, line: 0.14}, path: M 44 40 L 44 100 L 34 100 L 33 90 C 25.7 99.3 16 102.7 4 100 C -4 70 8 40 22 52 C 26 53.3 29 49.3 31 40 Z M 56 40 L 56 100 L 66 100 L 67 90 C 74.3 99.3 84 102.7 96 100 C 104 70 92 40 78 52 C 74 53.3 71 49.3 69 40 Z}
  backdrop:
    size: 55x34
    boxes:
      - {each: 9, direction: across, boxes: [{width: 50%, fill: colour 22%}]}
  set-mark:
    size: 9x4
    boxes:
      - {radius: 2, fill: wall, boxes: [
          {left: 0.5, right: 0.5, top: 0.2, bottom: 0.2, text: "{mark}", font: display, size: 7, smallest: 4, ink: on wall}]}
  box-host: {use: showman}
  box-hand:
    size: 6x6
    boxes:
      - {fill: fair, low_ink: *hand-outline, path: *hand}
      - {fill: cocoa, path: *fingers}
  first-sitter: {use: showman}
  second-sitter: {use: queen}
  line-up:
    size: 72x24
    boxes:
      - {left: 0, bottom: 0, width: 22, height: 22, use: detective}
      - {right: 0, bottom: 0, width: 22, height: 22, use: captain}
      - {left: 16, width: 24, use: showman}
      - {right: 16, width: 24, use: queen}

  title-plaque:
    size: 52x31
    boxes:
      - {fill: gold, low_ink: {fill: paper, stroke: brass, line: 0.4}, path: &plaque M 50 0 C 40 0 36 8 26 8 L 8 8 C 8 17.3 6 22.7 2 24 L 2 40 C 0.7 42.7 0 46 0 50 C 0 54 0.7 57.3 2 60 L 2 76 C 6 77.3 8 82.7 8 92 L 26 92 C 36 92 40 100 50 100 C 60 100 64 92 74 92 L 92 92 C 92 82.7 94 77.3 98 76 L 98 60 C 99.3 57.3 100 54 100 50 C 100 46 99.3 42.7 98 40 L 98 24 C 94 22.7 92 17.3 92 8 L 74 8 C 64 8 60 0 50 0 Z}
      - {inset: 1.2, fill: scarlet, low_ink: {}, path: *plaque}
      - {when: logo, left: 8, right: 8, top: 11%, height: 38%, radius: 1.5, fill: paper, boxes: [{inset: 0.8, image: logo}]}
      - {when: logo, left: 6, right: 6, top: 51%, bottom: 11%, use: title-letters}
      - {when: not logo, left: 5, right: 5, top: 11%, bottom: 11%, rotate: -4, use: title-letters}
  title-letters:
    size: 41x24
    boxes:
      - {when: not low_ink, left: 0.5, right: -0.5, top: 0.8, bottom: -0.8, overlap: true, text: "{title}", font: display, size: 42, smallest: 5, leading: 1, ink: ink, outline: {ink: ink, line: 0.55}}
      - {text: "{title}", font: display, size: 42, smallest: 5, leading: 1, ink: panel, outline: {ink: ink, line: 0.55}}
  wallpaper:
    size: 55x80
    boxes:
      - {when: not low_ink, each: 1, pattern: 9, boxes: [
          {top: 1.5, width: 5.4, height: 2.4, fill: violet, path: *specs},
          {top: 4.6, width: 6, height: 1.7, fill: violet, path: *tash}]}
  stripes:
    size: 55x80
    boxes:
      - {when: not low_ink, fill: wall 93%, each: 13, direction: across, boxes: [{width: 50%, fill: wall 85%}]}
  square-frame:
    size: 16x20
    boxes:
      - {radius: 0.6, fill: gold, low_ink: {fill: paper, stroke: brass, line: 0.3}}
      - {inset: 1.1, fill: brass, low_ink: {}}
  oval-frame:
    size: 19x23
    boxes:
      - {fill: gold, low_ink: {fill: paper, stroke: brass, line: 0.3}, path: *scallop}
      - {inset: 1.6, fill: brass, low_ink: {}, path: *oval}
  cameo:
    size: 13x13
    boxes:
      - {inset: -0.5, shape: circle, fill: gold, low_ink: {stroke: brass}}
      - {shape: circle, fill: gold 35%, low_ink: {}}

  # Drawings. Each layer fills its box, so a right-to-left deck can move a drawing without breaking it.
  showman:
    size: 30x30
    boxes:
      - {fill: scarlet, low_ink: &drawn {fill: paper, stroke: ink, line: 0.14}, path: M 50 82 L 40 82 C 26 84 15 88 13 100 L 50 100 L 87 100 C 85 88 74 84 60 82 L 50 82 Z}
      - {fill: paper, low_ink: *drawn, path: M 39 82 L 61 82 L 55 100 L 45 100 Z}
      - {fill: ink, low_ink: *drawn, path: M 39 82 L 45 100 L 38 100 L 32 92 L 35 90 L 33 84 Z M 61 82 L 55 100 L 62 100 L 68 92 L 65 90 L 67 84 Z M 35 50 C 35 55 32.3 59 29 59 C 25.7 59 23 55 23 50 C 23 45 25.7 41 29 41 C 32.3 41 35 45 35 50 Z M 65 50 C 65 55 67.7 59 71 59 C 74.3 59 77 55 77 50 C 77 45 74.3 41 71 41 C 67.7 41 65 45 65 50 Z}
      - {fill: rose, low_ink: *drawn, path: M 47 76 L 53 76 C 55.2 76 57 77.8 57 80 L 57 84 C 57 86.2 55.2 88 53 88 L 47 88 C 44.8 88 43 86.2 43 84 L 43 80 C 43 77.8 44.8 76 47 76 Z}
      - {fill: fair, low_ink: *drawn, path: M 31 61 C 31 64 28.8 66.5 26 66.5 C 23.2 66.5 21 64 21 61 C 21 58 23.2 55.5 26 55.5 C 28.8 55.5 31 58 31 61 Z M 69 61 C 69 64 71.2 66.5 74 66.5 C 76.8 66.5 79 64 79 61 C 79 58 76.8 55.5 74 55.5 C 71.2 55.5 69 58 69 61 Z}
      - {fill: fair, low_ink: *drawn, path: M 50 34 C 36 34 27 43 27 57 C 27 73 37 82 50 82 C 63 82 73 73 73 57 C 73 43 64 34 50 34 Z}
      - {fill: rose 60%, low_ink: {}, path: M 30.3 67 C 30.3 61.4 38.7 61.4 38.7 67 C 38.7 72.6 30.3 72.6 30.3 67 Z M 69.7 67 C 69.7 61.4 61.3 61.4 61.3 67 C 61.3 72.6 69.7 72.6 69.7 67 Z}
      - {fill: paper, low_ink: *drawn, path: M 45.6 57 C 45.6 59.8 43.5 62.1 41 62.1 C 38.5 62.1 36.4 59.8 36.4 57 C 36.4 54.2 38.5 51.9 41 51.9 C 43.5 51.9 45.6 54.2 45.6 57 Z M 63.6 57 C 63.6 59.8 61.5 62.1 59 62.1 C 56.5 62.1 54.4 59.8 54.4 57 C 54.4 54.2 56.5 51.9 59 51.9 C 61.5 51.9 63.6 54.2 63.6 57 Z}
      - {fill: ink, low_ink: &inked {fill: ink}, path: M 39.7 57 C 39.7 53.6 44.9 53.6 44.9 57 C 44.9 60.4 39.7 60.4 39.7 57 Z M 57.7 57 C 57.7 53.6 62.9 53.6 62.9 57 C 62.9 60.4 57.7 60.4 57.7 57 Z M 35.5 51.4 C 38.5 49.6 41.7 49.6 45 51.4 C 46.2 52 47.1 50.3 46 49.6 C 42 47.4 38.1 47.4 34.5 49.6 C 33.3 50.3 34.4 52 35.5 51.4 Z}
      - {fill: paper, low_ink: {}, path: M 42.4 56 C 42.4 54.9 44 54.9 44 56 C 44 57 42.4 57 42.4 56 Z M 60.4 56 C 60.4 54.9 62 54.9 62 56 C 62 57 60.4 57 60.4 56 Z}
      - {fill: brass, low_ink: *inked, path: M 67.7 57 C 67.7 61.5 64 65.2 59.5 65.2 C 55 65.2 51.3 61.5 51.3 57 C 51.3 52.5 55 48.8 59.5 48.8 C 64 48.8 67.7 52.5 67.7 57 Z M 65.9 57 C 65.9 60.5 63 63.4 59.5 63.4 C 56 63.4 53.1 60.5 53.1 57 C 53.1 53.5 56 50.6 59.5 50.6 C 63 50.6 65.9 53.5 65.9 57 Z}
      - {fill: brass, low_ink: *inked, path: M 66.7 60.3 C 73.2 68.1 73.8 77.3 68.6 87.8 C 68.3 88.3 69.1 88.7 69.4 88.2 C 74.8 77.4 74.1 67.9 67.3 59.7 C 67 59.3 66.3 59.8 66.7 60.3 Z}
      - {fill: ink, low_ink: *drawn, path: M 54.5 75 C 54.5 77 52.5 78.6 50 78.6 C 47.5 78.6 45.5 77 45.5 75 C 45.5 73 47.5 71.4 50 71.4 C 52.5 71.4 54.5 73 54.5 75 Z}
      - {fill: rose, low_ink: {}, path: M 52.6 77 C 52.6 77.7 51.4 78.3 50 78.3 C 48.6 78.3 47.4 77.7 47.4 77 C 47.4 76.3 48.6 75.7 50 75.7 C 51.4 75.7 52.6 76.3 52.6 77 Z}
      - {fill: ink, low_ink: *drawn, path: M 50 67 C 45 62.5 40 65 36.5 67.5 C 32 70.5 27 69 28 63.5 C 21 67 24 77 35 76.5 C 42 76 47.5 73.5 50 70.5 C 52.5 73.5 58 76 65 76.5 C 76 77 79 67 72 63.5 C 73 69 68 70.5 63.5 67.5 C 60 65 55 62.5 50 67 Z}
      - {fill: rose, low_ink: *drawn, path: M 54.6 64 C 54.6 66 52.5 67.7 50 67.7 C 47.5 67.7 45.4 66 45.4 64 C 45.4 62 47.5 60.3 50 60.3 C 52.5 60.3 54.6 62 54.6 64 Z}
      - {fill: gold, low_ink: *drawn, path: M 50 88 L 38.5 82 C 36.5 86 36.5 90 38.5 94 Z M 50 88 L 61.5 82 C 63.5 86 63.5 90 61.5 94 Z}
      - {fill: brass, low_ink: *drawn, path: M 53 88 C 53 89.7 51.7 91 50 91 C 48.3 91 47 89.7 47 88 C 47 86.3 48.3 85 50 85 C 51.7 85 53 86.3 53 88 Z}
      - {fill: scarlet, low_ink: *drawn, path: M 44.7 4.4 C 36.8 5.5 28 7.7 24.9 10.7 C 29.3 20.7 31.2 30.5 32.4 42.5 L 49.7 40 L 67.1 37.6 C 64.9 25.8 64 15.8 65.5 5 C 61.7 3 52.6 3.3 44.7 4.4 Z}
      - {fill: maroon, low_ink: {}, path: M 55.7 3.4 C 60.4 3.4 63.7 4 65.5 5 C 64 15.8 64.9 25.8 67.1 37.6 L 59.6 38.6 C 57.1 25.5 55.8 13.8 55.7 3.4 Z}
      - {fill: gold, low_ink: *drawn, path: M 48.3 30.1 C 41.7 31 35.9 31.4 30.8 31.1 L 32.3 41.5 L 49.6 39 L 66.9 36.6 L 65.5 26.2 C 60.6 27.9 54.9 29.2 48.3 30.1 Z}
      - {fill: scarlet 55%, low_ink: {}, path: M 32.8 13 L 35.7 24.7 C 36.1 26 34.1 26.5 33.8 25.2 L 30.9 13.5 C 30.5 12.2 32.5 11.7 32.8 13 Z}
      - {fill: maroon, low_ink: *drawn, path: M 49.4 38 C 37.6 39.7 25.7 41.4 18 36.9 C 15.9 43.8 24.8 49.6 50.6 46 C 76.3 42.3 83.3 34.3 79.4 28.3 C 73.2 34.7 61.3 36.4 49.4 38 Z}
  captain:
    size: 30x30
    boxes:
      - {fill: ink, low_ink: *drawn, path: M 50 33 C 50.9 27.9 66.2 30.8 63.9 35.6 C 67.8 31.5 79.6 39.5 74.7 42.9 C 80.6 40.6 86.2 51.9 79.8 53.2 C 86.4 53.3 84.5 65.3 78.1 64.2 C 83.9 66.6 74.9 76.5 69.9 73.2 C 73.6 77.4 59.6 83.1 57.2 78.3 C 57.9 83.4 42.1 83.4 42.8 78.3 C 40.4 83.1 26.4 77.4 30.1 73.2 C 25.1 76.5 16.1 66.6 21.9 64.2 C 15.5 65.3 13.6 53.3 20.2 53.2 C 13.8 51.9 19.4 40.6 25.3 42.9 C 20.4 39.5 32.2 31.5 36.1 35.6 C 33.8 30.8 49.1 27.9 50 33 Z}
      - {fill: cobalt, low_ink: *drawn, path: M 50 82 L 40 82 C 26 84 15 88 13 100 L 50 100 L 87 100 C 85 88 74 84 60 82 L 50 82 Z}
      - {fill: paper, low_ink: *drawn, path: M 38 82 L 62 82 L 50 100 Z}
      - {fill: cobalt, low_ink: {}, path: M 40.5 90 L 59.5 90 L 57.5 92.5 L 42.5 92.5 Z}
      - {fill: gold, low_ink: *drawn, path: M 20.3 89.1 L 32.3 84.4 C 34.7 83.5 36.2 87.2 33.7 88.2 L 21.7 92.9 C 19.3 93.8 17.8 90.1 20.3 89.1 Z M 79.7 89.1 L 67.7 84.4 C 65.3 83.5 63.8 87.2 66.3 88.2 L 78.3 92.9 C 80.7 93.8 82.2 90.1 79.7 89.1 Z}
      - {fill: cocoa, low_ink: *drawn, path: M 47 76 L 53 76 C 55.2 76 57 77.8 57 80 L 57 84 C 57 86.2 55.2 88 53 88 L 47 88 C 44.8 88 43 86.2 43 84 L 43 80 C 43 77.8 44.8 76 47 76 Z}
      - {fill: deep, low_ink: *drawn, path: M 31 61 C 31 64 28.8 66.5 26 66.5 C 23.2 66.5 21 64 21 61 C 21 58 23.2 55.5 26 55.5 C 28.8 55.5 31 58 31 61 Z M 69 61 C 69 64 71.2 66.5 74 66.5 C 76.8 66.5 79 64 79 61 C 79 58 76.8 55.5 74 55.5 C 71.2 55.5 69 58 69 61 Z}
      - {fill: deep, low_ink: *drawn, path: M 50 34 C 36 34 27 43 27 57 C 27 73 37 82 50 82 C 63 82 73 73 73 57 C 73 43 64 34 50 34 Z}
      - {fill: blush, low_ink: {}, path: M 30.3 67 C 30.3 61.4 38.7 61.4 38.7 67 C 38.7 72.6 30.3 72.6 30.3 67 Z M 69.7 67 C 69.7 61.4 61.3 61.4 61.3 67 C 61.3 72.6 69.7 72.6 69.7 67 Z}
      - {fill: gold, low_ink: *drawn, path: M 30.5 71 C 30.5 74 28 76.5 25 76.5 C 22 76.5 19.5 74 19.5 71 C 19.5 68 22 65.5 25 65.5 C 28 65.5 30.5 68 30.5 71 Z M 28.8 71 C 28.8 73.1 27.1 74.8 25 74.8 C 22.9 74.8 21.2 73.1 21.2 71 C 21.2 68.9 22.9 67.2 25 67.2 C 27.1 67.2 28.8 68.9 28.8 71 Z M 69.5 71 C 69.5 74 72 76.5 75 76.5 C 78 76.5 80.5 74 80.5 71 C 80.5 68 78 65.5 75 65.5 C 72 65.5 69.5 68 69.5 71 Z M 71.2 71 C 71.2 73.1 72.9 74.8 75 74.8 C 77.1 74.8 78.8 73.1 78.8 71 C 78.8 68.9 77.1 67.2 75 67.2 C 72.9 67.2 71.2 68.9 71.2 71 Z}
      - {fill: ink, low_ink: *inked, path: M 44 58.5 C 44 60.5 42.7 62.2 41 62.2 C 39.3 62.2 38 60.5 38 58.5 C 38 56.5 39.3 54.8 41 54.8 C 42.7 54.8 44 56.5 44 58.5 Z M 56 58.5 C 56 60.5 57.3 62.2 59 62.2 C 60.7 62.2 62 60.5 62 58.5 C 62 56.5 60.7 54.8 59 54.8 C 57.3 54.8 56 56.5 56 58.5 Z}
      - {fill: paper, low_ink: {}, path: M 40.9 57.2 C 40.9 55.7 43.1 55.7 43.1 57.2 C 43.1 58.7 40.9 58.7 40.9 57.2 Z M 58.9 57.2 C 58.9 55.7 61.1 55.7 61.1 57.2 C 61.1 58.7 58.9 58.7 58.9 57.2 Z}
      - {fill: ink, low_ink: *inked, path: M 37.5 57.5 C 36.4 57.5 35.4 57 34.7 56 C 34.3 55.4 33.4 56 33.9 56.6 C 34.8 57.9 36 58.5 37.5 58.5 C 38.2 58.5 38.2 57.5 37.5 57.5 Z M 62.5 57.5 C 63.6 57.5 64.6 57 65.3 56 C 65.7 55.4 66.6 56 66.1 56.6 C 65.2 57.9 64 58.5 62.5 58.5 C 61.8 58.5 61.8 57.5 62.5 57.5 Z}
      - {fill: cocoa, low_ink: *drawn, path: M 53.2 65 C 53.2 66.4 51.8 67.6 50 67.6 C 48.2 67.6 46.8 66.4 46.8 65 C 46.8 63.6 48.2 62.4 50 62.4 C 51.8 62.4 53.2 63.6 53.2 65 Z}
      - {fill: ink, low_ink: *drawn, path: M 42.5 70.5 C 47.5 71.5 52.5 71.5 57.5 70.5 C 56.5 80.5 43.5 80.5 42.5 70.5 Z}
      - {fill: paper, low_ink: {}, path: M 44 71.5 C 48 72.3 52 72.3 56 71.5 L 55 73.8 C 51.7 74.6 48.3 74.6 45 73.8 Z}
      - {fill: rose, low_ink: {}, path: M 53.3 76.7 C 53.3 77.4 51.8 77.9 50 77.9 C 48.2 77.9 46.7 77.4 46.7 76.7 C 46.7 76 48.2 75.5 50 75.5 C 51.8 75.5 53.3 76 53.3 76.7 Z}
      - {fill: cobalt, low_ink: *drawn, path: M 53.2 11.2 C 41.2 10.9 19.6 15.7 18.7 23.6 C 18.2 28.6 25 31.3 28.6 34.7 L 50.5 37 L 72.4 39.3 C 76.7 36.8 83.9 35.5 84.4 30.5 C 85.2 22.6 65.1 13.4 53.2 11.2 Z}
      - {fill: cobalt 70%, low_ink: {}, path: M 24.9 22.3 C 30.9 17.1 37.9 14.8 45.8 15.4 C 38.9 18.1 32 20.4 24.9 22.3 Z}
      - {fill: paper, low_ink: *drawn, path: M 51.1 31.1 C 42.5 30.2 34.8 30.5 27.9 32.1 L 27.5 40.6 L 49.9 43 L 72.3 45.3 L 73.7 36.9 C 67.3 33.9 59.8 32 51.1 31.1 Z}
      - {fill: ink, low_ink: *drawn, path: M 50.3 39 C 41 38 32.8 38.5 25.5 40.4 C 29.4 46.9 39.2 49.4 49.1 50.5 C 59.1 51.5 69.2 51.1 74.3 45.6 C 67.6 42.2 59.6 40 50.3 39 Z}
      - {fill: gold, low_ink: *drawn, path: M 28.4 39.8 C 43.2 37.7 57.6 39.2 71.6 44.3 C 73 44.8 73.7 42.8 72.4 42.3 C 58 37 43.2 35.5 28.1 37.6 C 26.6 37.8 26.9 40 28.4 39.8 Z M 60.1 27 C 59.6 31.6 55.5 35 50.8 34.5 C 46.1 34.1 42.7 29.9 43.2 25.2 C 43.7 20.5 47.9 17.1 52.6 17.6 C 57.2 18.1 60.6 22.3 60.1 27 Z}
      - {fill: ink, low_ink: *inked, path: M 50.6 20.9 C 50.8 18.8 54 19.2 53.8 21.3 C 53.7 22 53.3 22.4 52.8 22.6 L 52.7 23.5 L 54.9 23.8 C 55.8 23.9 55.7 25.1 54.8 25.1 L 52.6 24.8 L 52 30.4 C 53.2 30.2 54.5 29.3 55.9 27.6 C 56.5 26.9 57.7 27.8 57.1 28.6 C 54.9 31.2 52.9 32.4 51 32.2 C 49.2 32 47.4 30.4 45.9 27.4 C 45.4 26.5 46.7 25.8 47.2 26.7 C 48.2 28.6 49.3 29.8 50.5 30.3 L 51.1 24.7 L 48.8 24.4 C 48 24.3 48.1 23 49 23.1 L 51.2 23.4 L 51.3 22.5 C 50.8 22.2 50.5 21.7 50.6 20.9 Z}
  detective:
    size: 30x30
    boxes:
      - {fill: ginger, low_ink: *drawn, path: M 50 30 C 30 30 21 42 21 60 C 21 70 20 74 17 77 C 24 83 34 81 50 80 C 66 81 76 83 83 77 C 80 74 79 70 79 60 C 79 42 70 30 50 30 Z}
      - {fill: pine, low_ink: *drawn, path: M 50 82 L 40 82 C 26 84 15 88 13 100 L 50 100 L 87 100 C 85 88 74 84 60 82 L 50 82 Z}
      - {fill: gold, low_ink: *drawn, path: M 41 82 L 59 82 L 54 100 L 46 100 Z}
      - {fill: jade, low_ink: *drawn, path: M 39 79 L 48 96 L 38 99 L 28 83 Z M 61 79 L 52 96 L 62 99 L 72 83 Z}
      - {fill: rose, low_ink: *drawn, path: M 47 76 L 53 76 C 55.2 76 57 77.8 57 80 L 57 84 C 57 86.2 55.2 88 53 88 L 47 88 C 44.8 88 43 86.2 43 84 L 43 80 C 43 77.8 44.8 76 47 76 Z}
      - {fill: fair, low_ink: *drawn, path: M 50 34 C 36 34 27 43 27 57 C 27 73 37 82 50 82 C 63 82 73 73 73 57 C 73 43 64 34 50 34 Z}
      - {fill: rose 60%, low_ink: {}, path: M 30.3 67 C 30.3 61.4 38.7 61.4 38.7 67 C 38.7 72.6 30.3 72.6 30.3 67 Z M 69.7 67 C 69.7 61.4 61.3 61.4 61.3 67 C 61.3 72.6 69.7 72.6 69.7 67 Z}
      - {fill: ginger, low_ink: *drawn, path: M 26 58 L 26 38 L 74 38 L 74 55 C 68.7 53 64.7 49.7 62 45 C 56.7 49 49.3 50 40 48 C 33.3 49.3 28.7 52.7 26 58 Z}
      - {fill: paper, low_ink: *drawn, path: M 43.7 58 C 43.7 60.6 41.8 62.6 39.5 62.6 C 37.2 62.6 35.3 60.6 35.3 58 C 35.3 55.4 37.2 53.4 39.5 53.4 C 41.8 53.4 43.7 55.4 43.7 58 Z}
      - {fill: ink, low_ink: *inked, path: M 38.4 58 C 38.4 54.9 43.2 54.9 43.2 58 C 43.2 61.1 38.4 61.1 38.4 58 Z M 41.5 73.8 C 46.5 77 51.5 77 56.5 73.8 C 57.5 73.1 56.5 71.6 55.5 72.2 C 51.2 75 46.8 75 42.5 72.2 C 41.5 71.6 40.5 73.1 41.5 73.8 Z}
      - {fill: paper, low_ink: {}, path: M 40.9 57.1 C 40.9 56.1 42.4 56.1 42.4 57.1 C 42.4 58 40.9 58 40.9 57.1 Z}
      - {fill: ginger, low_ink: {}, path: M 32.2 66 C 32.2 64.9 33.8 64.9 33.8 66 C 33.8 67.1 32.2 67.1 32.2 66 Z M 35.7 68 C 35.7 66.9 37.3 66.9 37.3 68 C 37.3 69.1 35.7 69.1 35.7 68 Z M 32.2 69.5 C 32.2 68.4 33.8 68.4 33.8 69.5 C 33.8 70.6 32.2 70.6 32.2 69.5 Z}
      - {fill: rose, low_ink: *drawn, path: M 53.6 65 C 53.6 66.6 52 67.9 50 67.9 C 48 67.9 46.4 66.6 46.4 65 C 46.4 63.4 48 62.1 50 62.1 C 52 62.1 53.6 63.4 53.6 65 Z}
      - {fill: jade, low_ink: *drawn, path: M 50 15 C 34 15 25 27 25 43 L 50 43 L 75 43 C 75 27 66 15 50 15 Z}
      - {fill: pine, low_ink: {}, path: M 30.3 24.6 C 31.2 24.4 32.2 24.3 33.1 24.1 L 33.7 20.8 C 34.1 20.4 34.7 19.9 35.2 19.6 L 34.5 23.9 C 37.7 23.5 40.8 23.2 44 23 L 44.4 15.5 C 44.8 15.5 45.2 15.4 45.7 15.3 L 45.3 22.9 C 48.4 22.8 51.6 22.8 54.7 22.9 L 54.3 15.3 C 54.8 15.4 55.2 15.5 55.6 15.5 L 56 23 C 59.2 23.2 62.3 23.5 65.5 23.9 L 64.8 19.6 C 65.3 19.9 65.9 20.4 66.3 20.8 L 66.9 24.1 C 67.8 24.3 68.8 24.4 69.7 24.6 C 70.1 25.1 70.4 25.6 70.7 26.1 C 69.5 25.9 68.3 25.6 67.1 25.5 L 68.3 33.3 C 70.2 33.6 72.1 34 74.1 34.4 C 74.2 34.9 74.3 35.3 74.3 35.8 C 72.4 35.4 70.4 35 68.5 34.7 L 69.8 43 L 68.5 43 L 67.1 34.5 C 63.6 33.9 60.1 33.6 56.6 33.3 L 57.1 43 L 55.8 43 L 55.3 33.3 C 51.8 33.1 48.2 33.1 44.7 33.3 L 44.2 43 L 42.9 43 L 43.4 33.3 C 39.9 33.6 36.4 33.9 32.9 34.5 L 31.5 43 L 30.2 43 L 31.5 34.7 C 29.6 35 27.6 35.4 25.7 35.8 C 25.7 35.3 25.8 34.9 25.9 34.4 C 27.9 34 29.8 33.6 31.7 33.3 L 32.9 25.5 C 31.7 25.6 30.5 25.9 29.3 26.1 C 29.6 25.6 29.9 25.1 30.3 24.6 Z M 66.9 33.1 L 65.7 25.3 C 62.5 24.8 59.3 24.5 56.1 24.3 L 56.5 32 C 60 32.2 63.5 32.6 66.9 33.1 Z M 43.5 32 L 43.9 24.3 C 40.7 24.5 37.5 24.8 34.3 25.3 L 33.1 33.1 C 36.5 32.6 40 32.2 43.5 32 Z M 55.2 32 L 54.8 24.3 C 51.6 24.1 48.4 24.1 45.2 24.3 L 44.8 32 C 48.3 31.8 51.7 31.8 55.2 32 Z}
      - {fill: pine, low_ink: *drawn, path: M 50 38 C 39.3 38 31 38.7 25 40 C 19.7 42 15.3 45 12 49 C 22.7 47.7 30 46.5 34 45.5 C 39.3 44.8 44.7 44.5 50 44.5 C 55.3 44.5 60.7 44.8 66 45.5 C 70 46.5 77.3 47.7 88 49 C 84.7 45 80.3 42 75 40 C 69 38.7 60.7 38 50 38 Z M 50 15 C 42 3 33 11 40 15 C 42.7 16.3 46 16.3 50 15 Z M 50 15 C 58 3 67 11 60 15 C 57.3 16.3 54 16.3 50 15 Z}
      - {fill: gold, low_ink: *drawn, path: M 47.6 14.5 C 47.6 11.3 52.4 11.3 52.4 14.5 C 52.4 17.7 47.6 17.7 47.6 14.5 Z}
      - {fill: cocoa, low_ink: *drawn, path: M 71.8 67.7 L 83.8 84.7 C 85.6 87.1 81.9 89.7 80.2 87.3 L 68.2 70.3 C 66.4 67.9 70.1 65.3 71.8 67.7 Z}
      - {fill: brass, low_ink: *drawn, path: M 75 59 C 75 66.2 69.2 72 62 72 C 54.8 72 49 66.2 49 59 C 49 51.8 54.8 46 62 46 C 69.2 46 75 51.8 75 59 Z}
      - {fill: cobalt 18%, low_ink: *drawn, path: M 72.6 59 C 72.6 64.9 67.9 69.6 62 69.6 C 56.1 69.6 51.4 64.9 51.4 59 C 51.4 53.1 56.1 48.4 62 48.4 C 67.9 48.4 72.6 53.1 72.6 59 Z}
      - {fill: paper, low_ink: *drawn, path: M 69.5 59 C 69.5 63.6 66.1 67.2 62 67.2 C 57.9 67.2 54.5 63.6 54.5 59 C 54.5 54.4 57.9 50.8 62 50.8 C 66.1 50.8 69.5 54.4 69.5 59 Z}
      - {fill: ink, low_ink: *inked, path: M 56.6 59 C 56.6 53.4 65 53.4 65 59 C 65 64.6 56.6 64.6 56.6 59 Z}
      - {fill: paper, low_ink: {}, path: M 61 57.4 C 61 55.7 63.6 55.7 63.6 57.4 C 63.6 59 61 59 61 57.4 Z}
  queen:
    size: 30x30
    boxes:
      - {fill: silver, low_ink: *drawn, path: M 50 28 C 51 22.5 68.1 26.5 65.1 31.5 C 69.8 27.3 81.4 37.9 75.5 40.9 C 82.2 39.3 84.8 53.1 77.7 53.1 C 84.5 54.7 77.1 67.4 71.2 64.4 C 75.8 68.6 60.8 76.2 57.9 71.1 C 58.9 76.6 41.1 76.6 42.1 71.1 C 39.2 76.2 24.2 68.6 28.8 64.4 C 22.9 67.4 15.5 54.7 22.3 53.1 C 15.2 53.1 17.8 39.3 24.5 40.9 C 18.6 37.9 30.2 27.3 34.9 31.5 C 31.9 26.5 49 22.5 50 28 Z}
      - {fill: violet, low_ink: *drawn, path: M 50 82 L 40 82 C 26 84 15 88 13 100 L 50 100 L 87 100 C 85 88 74 84 60 82 L 50 82 Z}
      - {fill: paper, low_ink: *drawn, path: M 50 92 L 40 81 C 35 82 32 83 30 85 C 32 96 42 100 50 100 C 58 100 68 96 70 85 C 68 83 65 82 60 81 L 50 92 Z}
      - {fill: ink, low_ink: *inked, path: M 35 86 C 36.4 87.5 36.5 89.2 35.5 91 C 34.1 89.5 34 87.8 35 86 Z M 42 92 C 43.4 93.5 43.5 95.2 42.5 97 C 41.1 95.5 41 93.8 42 92 Z M 65 86 C 63.6 87.5 63.5 89.2 64.5 91 C 65.9 89.5 66 87.8 65 86 Z M 58 92 C 56.6 93.5 56.5 95.2 57.5 97 C 58.9 95.5 59 93.8 58 92 Z}
      - {fill: clay, low_ink: *drawn, path: M 47 76 L 53 76 C 55.2 76 57 77.8 57 80 L 57 84 C 57 86.2 55.2 88 53 88 L 47 88 C 44.8 88 43 86.2 43 84 L 43 80 C 43 77.8 44.8 76 47 76 Z}
      - {fill: tan, low_ink: *drawn, path: M 31 61 C 31 64 28.8 66.5 26 66.5 C 23.2 66.5 21 64 21 61 C 21 58 23.2 55.5 26 55.5 C 28.8 55.5 31 58 31 61 Z M 69 61 C 69 64 71.2 66.5 74 66.5 C 76.8 66.5 79 64 79 61 C 79 58 76.8 55.5 74 55.5 C 71.2 55.5 69 58 69 61 Z}
      - {fill: tan, low_ink: *drawn, path: M 50 34 C 36 34 27 43 27 57 C 27 73 37 82 50 82 C 63 82 73 73 73 57 C 73 43 64 34 50 34 Z}
      - {fill: rose 90%, low_ink: {}, path: M 30.3 67 C 30.3 61.4 38.7 61.4 38.7 67 C 38.7 72.6 30.3 72.6 30.3 67 Z M 69.7 67 C 69.7 61.4 61.3 61.4 61.3 67 C 61.3 72.6 69.7 72.6 69.7 67 Z}
      - {fill: silver, low_ink: *drawn, path: M 26 52 C 22 30 50 30 50 38 C 47 47 36 43 33 46 C 31 46.7 28.7 48.7 26 52 Z M 74 52 C 78 30 50 30 50 38 C 53 47 64 43 67 46 C 69 46.7 71.3 48.7 74 52 Z}
      - {fill: paper, low_ink: *drawn, path: M 22.8 68 C 22.8 64.4 28.2 64.4 28.2 68 C 28.2 71.6 22.8 71.6 22.8 68 Z M 77.2 68 C 77.2 64.4 71.8 64.4 71.8 68 C 71.8 71.6 77.2 71.6 77.2 68 Z}
      - {fill: gold, low_ink: *drawn, path: M 57.1 85.7 C 57.1 82.7 61.7 82.7 61.7 85.7 C 61.7 88.8 57.1 88.8 57.1 85.7 Z M 52.8 88.5 C 52.8 85.5 57.4 85.5 57.4 88.5 C 57.4 91.6 52.8 91.6 52.8 88.5 Z M 47.7 89.5 C 47.7 86.4 52.3 86.4 52.3 89.5 C 52.3 92.6 47.7 92.6 47.7 89.5 Z M 42.6 88.5 C 42.6 85.5 47.2 85.5 47.2 88.5 C 47.2 91.6 42.6 91.6 42.6 88.5 Z M 38.3 85.7 C 38.3 82.7 42.9 82.7 42.9 85.7 C 42.9 88.8 38.3 88.8 38.3 85.7 Z M 54.3 7.3 L 44.4 22.2 L 37.8 10.3 L 33.1 23.8 L 25.1 14.8 L 29.4 37.5 C 36.9 36.4 44 36.2 50.6 37 C 57.2 37.8 64.1 39.7 71.1 42.6 L 80.7 21.6 L 70.8 28.4 L 69.5 14.2 L 60.3 24.1 L 54.3 7.3 Z}
      - {fill: scarlet, low_ink: *drawn, path: M 48 56 C 47 50 38 51 27 48 C 28 57 31 64.5 39.5 64.5 C 45 64.5 48.5 61 48 56 Z M 52 56 C 53 50 62 51 73 48 C 72 57 69 64.5 60.5 64.5 C 55 64.5 51.5 61 52 56 Z M 48.1 54.5 L 51.9 54.5 L 51.9 56.5 L 48.1 56.5 Z M 50 72 C 48.7 71.1 47.3 71 46 71.5 C 44 71.8 42.2 71.3 40.5 70 C 42 77 46 79 50 79 C 54 79 58 77 59.5 70 C 57.8 71.3 56 71.8 54 71.5 C 52.7 71 51.3 71.1 50 72 Z}
      - {fill: paper, low_ink: *drawn, path: M 45.6 56.6 C 44.9 52.6 38.6 53.2 30.9 51.2 C 31.6 57.3 33.7 62.4 39.6 62.4 C 43.5 62.4 46 60 45.6 56.6 Z M 54.4 56.6 C 55.1 52.6 61.4 53.2 69.1 51.2 C 68.4 57.3 66.3 62.4 60.4 62.4 C 56.5 62.4 54 60 54.4 56.6 Z}
      - {fill: ink, low_ink: *inked, path: M 39 57.8 C 39 54.5 44 54.5 44 57.8 C 44 61.1 39 61.1 39 57.8 Z M 58.5 57.8 C 58.5 54.5 63.5 54.5 63.5 57.8 C 63.5 61.1 58.5 61.1 58.5 57.8 Z}
      - {fill: clay, low_ink: *drawn, path: M 53.4 66 C 53.4 67.5 51.9 68.7 50 68.7 C 48.1 68.7 46.6 67.5 46.6 66 C 46.6 64.5 48.1 63.3 50 63.3 C 51.9 63.3 53.4 64.5 53.4 66 Z}
      - {fill: paper, low_ink: {}, path: M 43 72.8 C 47.7 74 52.3 74 57 72.8 C 52.3 76.9 47.7 76.9 43 72.8 Z}
      - {fill: brass, low_ink: {}, path: M 54.3 7.3 L 60.3 24.1 L 56.6 37.8 L 50.6 37 Z M 69.5 14.2 L 70.8 28.4 L 64.5 38.7 L 66 18.3 Z M 37.8 10.3 L 44.4 22.2 L 41.7 35.9 L 37.7 35.5 Z}
      - {fill: brass, low_ink: *drawn, path: M 51.3 6.4 C 51.8 2.4 57.8 3.2 57.3 7.1 C 56.8 11.1 50.9 10.4 51.3 6.4 Z M 35 8.9 C 35.4 5.5 40.6 6.1 40.2 9.6 C 39.8 13 34.6 12.4 35 8.9 Z M 22.2 13.4 C 22.6 10 27.8 10.6 27.3 14 C 26.9 17.5 21.8 16.8 22.2 13.4 Z M 72.5 13.5 C 73 10.1 67.8 9.5 67.4 12.9 C 67 16.3 72.1 17 72.5 13.5 Z M 83.9 21 C 84.3 17.5 79.2 16.9 78.8 20.3 C 78.3 23.8 83.5 24.4 83.9 21 Z M 29.9 38.5 C 43.8 36.9 57.3 38.6 70.4 43.4 C 73.5 44.6 75.3 39.9 72.1 38.7 C 58.3 33.6 44 31.8 29.3 33.5 C 26 33.9 26.6 38.8 29.9 38.5 Z}
      - {fill: scarlet, low_ink: *drawn, path: M 52.7 20.2 L 56.4 26.7 L 51.2 32.1 L 47.5 25.6 Z}
      - {fill: jade, low_ink: *drawn, path: M 34.9 28.1 C 35.2 25.2 39.6 25.7 39.3 28.6 C 38.9 31.5 34.5 31 34.9 28.1 Z M 68 32.1 C 68.4 29.2 64 28.7 63.7 31.6 C 63.3 34.5 67.7 35 68 32.1 Z}
  chef:
    size: 30x30
    boxes:
      - {fill: paper, low_ink: *drawn, path: M 50 82 L 40 82 C 26 84 15 88 13 100 L 50 100 L 87 100 C 85 88 74 84 60 82 L 50 82 Z}
      - {fill: ink, low_ink: *inked, path: M 40.5 96 C 40.5 94 43.5 94 43.5 96 C 43.5 98 40.5 98 40.5 96 Z M 59.5 96 C 59.5 94 56.5 94 56.5 96 C 56.5 98 59.5 98 59.5 96 Z}
      - {fill: ink, low_ink: *drawn, path: M 34 50 C 34 54.4 31.8 58 29 58 C 26.2 58 24 54.4 24 50 C 24 45.6 26.2 42 29 42 C 31.8 42 34 45.6 34 50 Z M 66 50 C 66 54.4 68.2 58 71 58 C 73.8 58 76 54.4 76 50 C 76 45.6 73.8 42 71 42 C 68.2 42 66 45.6 66 50 Z}
      - {fill: cocoa, low_ink: *drawn, path: M 47 76 L 53 76 C 55.2 76 57 77.8 57 80 L 57 84 C 57 86.2 55.2 88 53 88 L 47 88 C 44.8 88 43 86.2 43 84 L 43 80 C 43 77.8 44.8 76 47 76 Z}
      - {fill: deep, low_ink: *drawn, path: M 31 61 C 31 64 28.8 66.5 26 66.5 C 23.2 66.5 21 64 21 61 C 21 58 23.2 55.5 26 55.5 C 28.8 55.5 31 58 31 61 Z M 69 61 C 69 64 71.2 66.5 74 66.5 C 76.8 66.5 79 64 79 61 C 79 58 76.8 55.5 74 55.5 C 71.2 55.5 69 58 69 61 Z}
      - {fill: deep, low_ink: *drawn, path: M 50 34 C 36 34 27 43 27 57 C 27 73 37 82 50 82 C 63 82 73 73 73 57 C 73 43 64 34 50 34 Z}
      - {fill: blush, low_ink: {}, path: M 30.3 67 C 30.3 61.4 38.7 61.4 38.7 67 C 38.7 72.6 30.3 72.6 30.3 67 Z M 69.7 67 C 69.7 61.4 61.3 61.4 61.3 67 C 61.3 72.6 69.7 72.6 69.7 67 Z}
      - {fill: scarlet, low_ink: *drawn, path: M 36.4 84.2 C 45.5 91 54.5 91 63.6 84.2 C 66.6 82 63.3 77.6 60.4 79.8 C 53.5 85 46.5 85 39.6 79.8 C 36.7 77.6 33.4 82 36.4 84.2 Z}
      - {fill: scarlet, low_ink: *drawn, path: M 58 86 C 65 86.1 69.7 89.4 72 96 C 65 95.9 60.3 92.6 58 86 Z M 58 86 C 61.7 90.1 62 94.4 59 99 C 55.3 94.9 55 90.6 58 86 Z}
      - {fill: ink, low_ink: *inked, path: M 36.8 58.6 C 39.6 55.3 42.4 55.3 45.2 58.6 C 46.1 59.7 47.6 58.4 46.8 57.4 C 42.9 52.7 39.1 52.7 35.2 57.4 C 34.4 58.4 35.9 59.7 36.8 58.6 Z M 63.2 58.6 C 60.4 55.3 57.6 55.3 54.8 58.6 C 53.9 59.7 52.4 58.4 53.2 57.4 C 57.1 52.7 60.9 52.7 64.8 57.4 C 65.6 58.4 64.1 59.7 63.2 58.6 Z M 36.4 50.7 C 39.2 48.8 41.9 48.7 44.6 50.2 C 45.5 50.7 46.3 49.3 45.4 48.8 C 42.1 47 38.8 47.2 35.6 49.3 C 34.7 49.9 35.6 51.3 36.4 50.7 Z M 63.6 50.7 C 60.8 48.8 58.1 48.7 55.4 50.2 C 54.5 50.7 53.7 49.3 54.6 48.8 C 57.9 47 61.2 47.2 64.4 49.3 C 65.3 49.9 64.4 51.3 63.6 50.7 Z}
      - {fill: ink, low_ink: *drawn, path: M 43 71.5 C 47.7 72.5 52.3 72.5 57 71.5 C 56 81.5 44 81.5 43 71.5 Z}
      - {fill: paper, low_ink: {}, path: M 44.5 72.5 C 48.2 73.3 51.8 73.3 55.5 72.5 L 54.5 74.8 C 51.5 75.6 48.5 75.6 45.5 74.8 Z}
      - {fill: rose, low_ink: {}, path: M 53.3 77.7 C 53.3 78.4 51.8 78.9 50 78.9 C 48.2 78.9 46.7 78.4 46.7 77.7 C 46.7 77 48.2 76.5 50 76.5 C 51.8 76.5 53.3 77 53.3 77.7 Z}
      - {fill: ink, low_ink: *drawn, path: M 50 66 C 42 63 34 66 31 73 C 38 74.5 46 73.5 50 70.5 C 54 73.5 62 74.5 69 73 C 66 66 58 63 50 66 Z}
      - {fill: cocoa, low_ink: *drawn, path: M 55 63.5 C 55 65.7 52.8 67.5 50 67.5 C 47.2 67.5 45 65.7 45 63.5 C 45 61.3 47.2 59.5 50 59.5 C 52.8 59.5 55 61.3 55 63.5 Z}
      - {fill: paper, low_ink: *drawn, path: M 29.4 35.8 C 13.3 35.2 12.3 13.2 29.5 13.7 C 32.3 0.4 58.2 -1.9 64.2 9.6 C 82 6.1 86 28.8 69.2 32.3 Z}
      - {fill: silver, low_ink: {}, path: M 37.8 31.9 C 36.7 27.2 35 23.6 32.7 21 C 32 20.2 30.9 21.2 31.6 22 C 33.7 24.4 35.3 27.8 36.4 32.3 C 36.6 33.2 38 32.9 37.8 31.9 Z M 49.7 30.1 C 50 25.3 49.6 20.9 48.5 16.9 C 48.3 15.9 46.8 16.3 47.1 17.3 C 48.1 21.1 48.5 25.4 48.2 30 C 48.2 31 49.6 31.1 49.7 30.1 Z M 61.7 30 C 62 25.5 63 21.8 64.7 19.1 C 65.2 18.2 63.9 17.4 63.4 18.3 C 61.6 21.2 60.5 25.1 60.2 30 C 60.2 31 61.7 31 61.7 30 Z}
      - {fill: silver 55%, low_ink: *drawn, path: M 29.7 33.7 L 68.6 30.3 C 69.7 30.2 70.6 31.1 70.7 32.2 L 71.3 39.1 C 71.4 40.2 70.6 41.2 69.5 41.3 L 30.7 44.7 C 29.6 44.8 28.6 44 28.5 42.9 L 27.9 35.9 C 27.8 34.8 28.6 33.8 29.7 33.7 Z}
  dog:
    size: 30x30
    boxes:
      - {fill: cobalt, low_ink: *drawn, path: M 50 82 L 40 82 C 26 84 15 88 13 100 L 50 100 L 87 100 C 85 88 74 84 60 82 L 50 82 Z}
      - {fill: paper, low_ink: *drawn, path: M 39 82 L 61 82 L 55 100 L 45 100 Z}
      - {fill: tan, low_ink: *drawn, path: M 50 32 C 36 32 29 42 29 56 C 29 74 38 83 50 83 C 62 83 71 74 71 56 C 71 42 64 32 50 32 Z}
      - {fill: cocoa, low_ink: *drawn, path: M 35 36 C 20 34 11 56 13 70 C 15 80 27 78 29 66 C 30 56 32 48 37 41 Z M 65 36 C 80 34 89 56 87 70 C 85 80 73 78 71 66 C 70 56 68 48 63 41 Z}
      - {fill: deep, low_ink: {}, path: M 68 53 C 68 58 64.4 62 60 62 C 55.6 62 52 58 52 53 C 52 48 55.6 44 60 44 C 64.4 44 68 48 68 53 Z}
      - {fill: paper, low_ink: *drawn, path: M 50 40 C 47 48 48 56 43 61 C 33 66 35 80 50 80 C 65 80 67 66 57 61 C 52 56 53 48 50 40 Z M 45.6 54 C 45.6 56.8 43.5 59.1 41 59.1 C 38.5 59.1 36.4 56.8 36.4 54 C 36.4 51.2 38.5 48.9 41 48.9 C 43.5 48.9 45.6 51.2 45.6 54 Z M 63.6 54 C 63.6 56.8 61.5 59.1 59 59.1 C 56.5 59.1 54.4 56.8 54.4 54 C 54.4 51.2 56.5 48.9 59 48.9 C 61.5 48.9 63.6 51.2 63.6 54 Z}
      - {fill: ink, low_ink: *inked, path: M 38.4 53.4 C 38.4 50 43.6 50 43.6 53.4 C 43.6 56.8 38.4 56.8 38.4 53.4 Z M 56.4 53.4 C 56.4 50 61.6 50 61.6 53.4 C 61.6 56.8 56.4 56.8 56.4 53.4 Z}
      - {fill: paper, low_ink: {}, path: M 41.1 52.4 C 41.1 51.3 42.7 51.3 42.7 52.4 C 42.7 53.4 41.1 53.4 41.1 52.4 Z M 59.1 52.4 C 59.1 51.3 60.7 51.3 60.7 52.4 C 60.7 53.4 59.1 53.4 59.1 52.4 Z}
      - {fill: rose, low_ink: *drawn, path: M 49.9 72 L 50.1 72 C 52.5 72 54.5 74 54.5 76.4 L 54.5 79.6 C 54.5 82 52.5 84 50.1 84 L 49.9 84 C 47.5 84 45.5 82 45.5 79.6 L 45.5 76.4 C 45.5 74 47.5 72 49.9 72 Z}
      - {fill: paper, low_ink: &bare {fill: paper}, path: M 50.3 70.5 C 50.3 73.5 47.5 76 44 76 C 40.5 76 37.7 73.5 37.7 70.5 C 37.7 67.5 40.5 65 44 65 C 47.5 65 50.3 67.5 50.3 70.5 Z M 49.7 70.5 C 49.7 73.5 52.5 76 56 76 C 59.5 76 62.3 73.5 62.3 70.5 C 62.3 67.5 59.5 65 56 65 C 52.5 65 49.7 67.5 49.7 70.5 Z}
      - {fill: ink, low_ink: *inked, path: M 49.3 68.8 C 47.5 74.8 44.2 76 39.4 72.4 C 38.7 71.9 37.8 73 38.6 73.6 C 44.4 78 48.5 76.5 50.7 69.2 C 50.9 68.3 49.6 67.9 49.3 68.8 Z M 50.7 68.8 C 52.5 74.8 55.8 76 60.6 72.4 C 61.3 71.9 62.2 73 61.4 73.6 C 55.6 78 51.5 76.5 49.3 69.2 C 49.1 68.3 50.4 67.9 50.7 68.8 Z M 50 61 C 41 61 43 67 50 70 C 57 67 59 61 50 61 Z}
      - {fill: scarlet, low_ink: *drawn, path: M 50 90 L 38.5 84 C 36.5 88 36.5 92 38.5 96 Z M 50 90 L 61.5 84 C 63.5 88 63.5 92 61.5 96 Z}
      - {fill: maroon, low_ink: *drawn, path: M 53 90 C 53 91.7 51.7 93 50 93 C 48.3 93 47 91.7 47 90 C 47 88.3 48.3 87 50 87 C 51.7 87 53 88.3 53 90 Z}
      - {fill: ink, low_ink: *drawn, path: M 55.2 12.5 C 43.4 10.4 36.9 18.4 34.5 32.2 L 51.2 35.1 L 68 38.1 C 70.4 24.3 67 14.5 55.2 12.5 Z}
      - {fill: scarlet, low_ink: *drawn, path: M 35.6 25.8 L 69.1 31.7 L 68.1 37.1 L 34.6 31.2 Z}
      - {fill: ink, low_ink: *drawn, path: M 27.7 32.1 C 42.4 39.6 57.9 42.3 74.3 40.3 C 77.3 40 76.7 35.5 73.8 35.9 C 58.3 37.8 43.6 35.2 29.8 28.1 C 27.1 26.8 25.1 30.8 27.7 32.1 Z}
      - {fill: muted, low_ink: {}, path: M 41.1 23.2 C 42.7 18.7 45.9 16.2 50.6 15.7 C 47.3 18.1 44.2 20.6 41.1 23.2 Z}
  astronaut:
    size: 30x30
    boxes:
      - {fill: ginger, low_ink: *drawn, path: M 50 82 L 40 82 C 26 84 15 88 13 100 L 50 100 L 87 100 C 85 88 74 84 60 82 L 50 82 Z}
      - {fill: silver, low_ink: *drawn, path: M 77.2 33.7 L 85.2 13.7 C 85.6 12.6 87.3 13.2 86.8 14.3 L 78.8 34.3 C 78.4 35.4 76.7 34.8 77.2 33.7 Z M 16 44 L 84 44 C 86.8 44 89 46.2 89 49 L 89 59 C 89 61.8 86.8 64 84 64 L 16 64 C 13.2 64 11 61.8 11 59 L 11 49 C 11 46.2 13.2 44 16 44 Z}
      - {fill: scarlet, low_ink: *drawn, path: M 82.9 13 C 82.9 8.2 90.1 8.2 90.1 13 C 90.1 17.8 82.9 17.8 82.9 13 Z}
      - {fill: paper, low_ink: *drawn, path: M 85 51 C 85 70.3 69.3 86 50 86 C 30.7 86 15 70.3 15 51 C 15 31.7 30.7 16 50 16 C 69.3 16 85 31.7 85 51 Z}
      - {fill: silver, low_ink: *drawn, path: M 35 81 L 65 81 C 67.2 81 69 82.8 69 85 L 69 85 C 69 87.2 67.2 89 65 89 L 35 89 C 32.8 89 31 87.2 31 85 L 31 85 C 31 82.8 32.8 81 35 81 Z}
      - {fill: cobalt, low_ink: *drawn, path: M 43 30 L 57 30 C 68.6 30 78 39.4 78 51 L 78 56 C 78 67.6 68.6 77 57 77 L 43 77 C 31.4 77 22 67.6 22 56 L 22 51 C 22 39.4 31.4 30 43 30 Z}
      - {fill: tan, low_ink: *drawn, path: M 71 57 C 71 68 61.6 77 50 77 C 38.4 77 29 68 29 57 C 29 46 38.4 37 50 37 C 61.6 37 71 46 71 57 Z}
      - {fill: ink, low_ink: *drawn, path: M 29 56 C 25 26 75 26 71 56 C 67.7 52 65.3 48 64 44 C 56 48.7 46.7 49.3 36 46 C 34 50 31.7 53.3 29 56 Z M 53 70.5 C 53 72.4 51.7 74 50 74 C 48.3 74 47 72.4 47 70.5 C 47 68.6 48.3 67 50 67 C 51.7 67 53 68.6 53 70.5 Z}
      - {fill: rose, low_ink: {}, path: M 32.4 65 C 32.4 60.2 39.6 60.2 39.6 65 C 39.6 69.8 32.4 69.8 32.4 65 Z M 67.6 65 C 67.6 60.2 60.4 60.2 60.4 65 C 60.4 69.8 67.6 69.8 67.6 65 Z}
      - {fill: paper, low_ink: *drawn, path: M 45.6 56 C 45.6 58.8 43.5 61.1 41 61.1 C 38.5 61.1 36.4 58.8 36.4 56 C 36.4 53.2 38.5 50.9 41 50.9 C 43.5 50.9 45.6 53.2 45.6 56 Z M 63.6 56 C 63.6 58.8 61.5 61.1 59 61.1 C 56.5 61.1 54.4 58.8 54.4 56 C 54.4 53.2 56.5 50.9 59 50.9 C 61.5 50.9 63.6 53.2 63.6 56 Z}
      - {fill: ink, low_ink: *inked, path: M 39.4 54.8 C 39.4 51.4 44.6 51.4 44.6 54.8 C 44.6 58.2 39.4 58.2 39.4 54.8 Z M 57.4 54.8 C 57.4 51.4 62.6 51.4 62.6 54.8 C 62.6 58.2 57.4 58.2 57.4 54.8 Z}
      - {fill: paper, low_ink: {}, path: M 42.1 53.8 C 42.1 52.7 43.7 52.7 43.7 53.8 C 43.7 54.8 42.1 54.8 42.1 53.8 Z M 60.1 53.8 C 60.1 52.7 61.7 52.7 61.7 53.8 C 61.7 54.8 60.1 54.8 60.1 53.8 Z M 26.9 48.1 C 27.5 41.8 30.7 37.5 36.3 35.3 C 37.4 34.9 36.8 33.2 35.7 33.7 C 29.3 36.1 25.8 40.9 25.1 47.9 C 25 49.1 26.8 49.3 26.9 48.1 Z}
      - {fill: clay, low_ink: *drawn, path: M 53 63 C 53 64.3 51.7 65.4 50 65.4 C 48.3 65.4 47 64.3 47 63 C 47 61.7 48.3 60.6 50 60.6 C 51.7 60.6 53 61.7 53 63 Z}
      - {fill: scarlet, low_ink: *drawn, path: M 50 18 L 51.3 21.2 L 54.8 21.5 L 52.1 23.7 L 52.9 27 L 50 25.2 L 47.1 27 L 47.9 23.7 L 45.2 21.5 L 48.7 21.2 Z}
  bowler:
    size: 30x17.4
    boxes:
      - {fill: ink, low_ink: *drawn, path: M 50 3.4 C 30 3.4 21 34.5 21 79.3 L 50 79.3 L 79 79.3 C 79 34.5 70 3.4 50 3.4 Z}
      - {fill: scarlet, low_ink: *drawn, path: M 21 58.6 L 79 58.6 L 79 77.6 L 21 77.6 Z}
      - {fill: ink, low_ink: *drawn, path: M 3.5 83.2 C 34.5 102.2 65.5 102.2 96.5 83.2 C 102.1 79.7 99.1 65.1 93.5 68.6 C 64.5 86.3 35.5 86.3 6.5 68.6 C 0.9 65.1 -2.1 79.7 3.5 83.2 Z}
      - {fill: muted, low_ink: {}, path: M 29 48.3 C 30.5 33.7 35.2 23.4 43 17.2 C 38.3 27.6 33.7 37.9 29 48.3 Z}
