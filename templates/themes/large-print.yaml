# For low vision, and for reading across a table: black on white, heavy rules and big shapes.
# Lengths are millimetres at each face's own size, and type is in points.
format: 1
body_size: 16
comfortable_size: 12
palette:
  ink: "#000000"
  paper: "#ffffff"
  muted: "#222222"
  line: "#555555"
  panel: "#fff7cc"
  accent: "#ffd900"
  safe: "#005c3c"
  gone: "#b81400"
colours:
  red: {hex: "#d42300", symbol: circle}
  blue: {hex: "#0a35b0", symbol: square}
  green: {hex: "#00a383", symbol: triangle}
  yellow: {hex: "#ffd000", symbol: star}
fonts:
  regular: large-print/AtkinsonHyperlegible-Regular.ttf
  bold: large-print/AtkinsonHyperlegible-Bold.ttf
  italic: large-print/AtkinsonHyperlegible-Italic.ttf
  bold-italic: large-print/AtkinsonHyperlegible-BoldItalic.ttf
  display: large-print/AtkinsonHyperlegible-Bold.ttf
faces:
  topic-card:
    size: 63x88
    boxes:
      - {when: not art, inset: 3.7, top: 3.6, bottom: 7.4, each: bands, boxes: &band [
          {when: kind = list, boxes: [
            {when: number != 1, top: -0.25, height: 0.5, fill: ink, low_ink: {}},
            {when: number != 1, top: -0.08, height: 0.16, fill: ink},
            {left: 0.4, width: 9.6, inset: 0.9, boxes: &symbol [
              {when: not low_ink, shape: symbol, fill: colour, stroke: ink, line: 0.5},
              {when: low_ink, shape: symbol, fill: colour 35%, low_ink: {fill: colour 35%}},
              {when: low_ink, shape: symbol, stroke: ink, line: 0.25}]},
            # Bold type this large is most of a card's ink, so low ink takes the regular weight.
            {when: not low_ink, left: 12, right: 0, inset: 0.4, text: "{topic}", size: 18, leading: 1, align: left},
            {when: low_ink, left: 12, right: 0, inset: 0.4, text: "{topic}", font: regular, size: 17, leading: 1, align: left}]},
          {when: kind = go, bottom: 0.3, radius: 1.2, fill: ink, low_ink: {stroke: ink, line: 0.25}, boxes: [
            {when: not direction, left: 0.7, width: 9.8, inset: 0.7, radius: 0.6, fill: accent, low_ink: {fill: accent 40%}, boxes: [
              {inset: 0.6, text: "{go}", size: 16, smallest: 5}]},
            {when: direction, left: 0.9, width: 9.8, height: 9.8, boxes: &go-round [
              {when: direction = clockwise, fill: paper, path: &arrow M 79.1 17.7 C 94.3 31.3 97.9 53.7 87.9 71.4 C 77.8 89.2 56.8 97.6 37.3 91.6 C 17.8 85.6 5 66.9 6.6 46.6 C 8.2 26.3 23.7 9.8 43.9 6.9 L 42.8 -1.5 L 63.3 11.2 L 46.1 22.3 L 44.9 13.9 C 28 16.2 15 30.1 13.6 47.1 C 12.3 64.2 23 79.9 39.3 84.9 C 55.7 89.9 73.3 82.9 81.8 68 C 90.2 53.1 87.1 34.3 74.4 22.9 Z},
              {when: direction = anticlockwise, fill: paper, path: *arrow, mirror: true},
              {width: 56%, height: 56%, text: ["{go}", ""], size: 20, smallest: 4, ink: accent}]},
            {when: not low_ink, left: 12, right: 0.8, inset: 0.3, text: "{topic}", size: 18, leading: 1, align: left, ink: paper},
            {when: low_ink, left: 12, right: 0.8, inset: 0.3, text: "{topic}", font: regular, size: 17, leading: 1, align: left},
            {when: blank, left: 12, inset: 1.2, radius: 0.6, fill: paper}]}]}
      - {when: art, inset: 3.7, top: 3.7, height: 16, radius: 1.2, stroke: ink, line: 0.4, boxes: [{inset: 0.6, image: art}]}
      - {when: art, inset: 3.7, top: 20.2, bottom: 7.4, each: bands, boxes: *band}
      - &card-id {left: 3.7, right: 3.7, bottom: 3.8, height: 3.5, boxes: [
          {when: not mark, text: ["{title} · {id}", "{id}"], font: regular, size: 8, smallest: 5},
          {when: mark, right: 10.5, text: ["{title} · {id}", "{id}"], font: regular, size: 8, smallest: 5, align: left},
          {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture},
          {when: mark, boxes: [{when: not mark_picture, right: 0, width: 9.6, top: 0.2, radius: 0.8, fill: ink, boxes: [
            {left: 0.5, right: 0.5, text: "{mark}", size: 9, smallest: 4, ink: paper}]}]}]}

  trait-card:
    size: 63x88
    boxes:
      - {inset: 4.1, bottom: 8.2, radius: 2, clip: true, boxes: [
          {top: 0, height: 20, fill: colour, low_ink: {}, boxes: [
            {left: 2.6, width: 15, height: 15, shape: symbol, fill: on colour, stroke: ink, line: 0.7, low_ink: {fill: colour 50%, stroke: ink, line: 0.4}},
            {left: 20.4, right: 2, inset: 1.5, text: "{name}", size: 24, smallest: 6, leading: 1, align: left, ink: on colour}]},
          {top: 19.6, height: 0.8, fill: ink, low_ink: {}},
          {top: 19.85, height: 0.3, fill: ink},
          {top: 20.4, boxes: [
            {when: art, inset: 1.5, top: 1.2, height: 24, image: art},
            {when: art, inset: 1.8, top: 26, text: "{trait}", size: 22, leading: 1.02},
            {when: blank, inset: 4.1, bottom: 8.2, each: 3, boxes: [{bottom: 0, height: 0.3, fill: ink}]},
            {when: not art, inset: 1.4, boxes: [
              {when: not low_ink, text: "{trait}", size: 24, leading: 1.1},
              {when: low_ink, text: "{trait}", font: regular, size: 24, leading: 1.1}]}]}]}
      - &keyline {inset: 4.1, bottom: 8.2, radius: 2, stroke: ink, line: 0.8, low_ink: {stroke: ink, line: 0.3}}
      - *card-id

  custom-card:
    size: 63x88
    boxes:
      - {inset: 4.1, bottom: 8.2, radius: 2, clip: true, boxes: [
          {top: 0, height: 19, fill: colour, low_ink: {}, boxes: [
            {when: has_symbol, boxes: [
              {when: lines, left: 2, width: 9, height: 9, shape: symbol, fill: on colour, stroke: ink, line: 0.5, low_ink: {fill: colour 35%, stroke: ink, line: 0.25}},
              {when: not lines, width: 14, height: 14, shape: symbol, fill: on colour, stroke: ink, line: 0.7, low_ink: {fill: colour 50%, stroke: ink, line: 0.4}}]},
            {when: lines, inset: 1.2, left: 13, right: 2, text: "{heading}", size: 24, leading: 1, align: left, ink: on colour},
            {when: blank, inset: 2.5, left: 13, boxes: [{when: lines, radius: 0.8, fill: paper}]}]},
          {top: 18.6, height: 0.8, fill: ink, low_ink: {}},
          {top: 18.85, height: 0.3, fill: ink},
          {top: 19.4, boxes: [
            {when: art, inset: 1.5, top: 1.2, height: 19, image: art},
            {when: lines, boxes: [
              {when: art, inset: 1.8, top: 21, boxes: &fields [
                {when: not number_fields, each: text_fields, stack: even, boxes: &line [{boxes: [
                  {when: not field_name, inset: 0.2, text: "{item}", size: 20, leading: 1},
                  {when: field_name, inset: 0.2, text: ["{field_name}: {item}", "{item}"], size: 20, leading: 1},
                  {when: blank, bottom: 1, height: 0.3, fill: ink}]}]},
                {when: number_fields, stack: even, gap: 0.6, boxes: [
                  {height: 13, each: number_fields, direction: across, boxes: [
                    {when: number != 1, left: -0.15, width: 0.3, fill: ink},
                    {inset: 0.5, top: 0, bottom: 4.2, text: "{item}", size: 22},
                    {inset: 0.5, top: 8.6, bottom: 0, text: "{field_name}", font: regular, size: 10, smallest: 4}]},
                  {when: text_fields, each: text_fields, stack: even, boxes: *line}]}]},
              {when: not art, inset: 1.8, boxes: *fields}]},
            {when: not lines, boxes: [
              {when: art, inset: 2, top: 21, text: "{heading}", size: 24, leading: 1.05},
              {when: not art, inset: 2.6, text: "{heading}", size: 30, leading: 1.05}]}]}]}
      - *keyline
      - {left: 3.7, right: 3.7, bottom: 3.8, height: 3.5, boxes: [
          {when: not mark, text: ["{base_title} · {id}", "{id}"], font: regular, size: 8, smallest: 5},
          {when: mark, boxes: [
            {when: not mark_picture, text: ["{base_title} · {mark} · {id}", "{mark} · {id}"], font: regular, size: 8, smallest: 5},
            {when: mark_picture, left: 8.4, right: 8.4, text: ["{base_title} · {id}", "{id}"], font: regular, size: 8, smallest: 5},
            {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture}]}]}

  # Plain near the edge, so that a back which is a little out of line does not show it.
  card-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: accent}
      - {when: not logo, left: 6, right: 6, height: 56, boxes: &sign [
          {radius: 3, fill: ink, low_ink: {stroke: ink, line: 0.4}},
          {inset: 2.5, bottom: 19, text: "{title}", size: 34, smallest: 6, leading: 1, ink: paper},
          &symbols {when: colours, inset: 1, bottom: 1, height: 16, radius: 2, fill: paper, boxes: [
            {inset: 1.6, each: colours, direction: across, boxes: [{inset: 7%, boxes: *symbol}]}]}]}
      - {when: logo, inset: 6, top: 9, bottom: 9, boxes: &sign-with-logo [
          {radius: 3, fill: ink, low_ink: {stroke: ink, line: 0.4}},
          {inset: 1, top: 1, height: 32%, radius: 2, fill: paper, boxes: [{inset: 2, image: logo}]},
          {inset: 2.5, top: 36%, bottom: 18.5, text: "{title}", size: 30, smallest: 6, leading: 1, ink: paper},
          *symbols]}

  box-front:
    size: 63x88
    boxes:
      - {bleed: true, fill: accent}
      - {when: not logo, inset: 5, top: 13, bottom: 21, boxes: *sign}
      - {when: logo, inset: 5, top: 11, bottom: 19, boxes: *sign-with-logo}
      - {left: 4, right: 4, bottom: 3.5, height: 15, text: ["{tagline}", ""], size: 14, smallest: 6, leading: 1.05}

  box-back:
    size: 63x88
    boxes:
      - {bleed: true, fill: accent}
      - {left: 5, right: 5, top: 6, height: 20, text: ["{title}", ""], size: 24, smallest: 6, leading: 1}
      - {left: 5, right: 5, top: 27, height: 0.7, fill: ink}
      - {left: 5, right: 5, top: 30, height: 25, text: ["{tagline}", ""], size: 16, smallest: 6}
      - {left: 5, right: 5, top: 57, height: 13, radius: 2, fill: ink, boxes: [
          {inset: 1, text: ["{contents}", ""], size: 18, smallest: 5, leading: 1, ink: paper}]}
      - {left: 5, right: 5, bottom: 4, height: 12, text: ["{authors}", ""], font: regular, size: 11, smallest: 5}

  box-side:
    size: 88x16
    boxes:
      - {bleed: true, fill: ink}
      - {left: 5, right: 5, inset: 8%, text: ["{title}", ""], size: 30, smallest: 6, leading: 1, ink: accent}

  token:
    size: 25x25
    boxes:
      - {bleed: true, fill: colour}
      - {when: not on_back, inset: 7%, shape: piece, fill: paper, stroke: ink, line: 0.5, low_ink: {stroke: ink, line: 0.4}}
      - {when: on_back, inset: 7%, shape: piece, fill: panel, stroke: ink, line: 0.7, dash: 1.5, low_ink: {stroke: ink, line: 0.15}}
      - {inset: 19%, use: token-words}
  plain-back:
    size: 63x88
    boxes:
      - {use: back-ground}
      - {left: 6, right: 6, height: 64%, radius: 3, fill: ink, stroke: paper, line: 0.8, low_ink: {stroke: ink, line: 0.4}, boxes: [
          {inset: 2.5, stack: close, gap: 2.5, boxes: [
            {when: logo, height: 18, radius: 2, fill: paper, boxes: [{inset: 1.5, image: logo}]},
            {text: "{base_title}", size: 32, smallest: 6, leading: 1, ink: paper},
            {when: set_title, text: "{set_title}", size: 20, smallest: 6, leading: 1, ink: accent}]}]}

  # The parts that the faces for sets are built from.
  ornaments: {size: 50x5, boxes: []}
  corner-number: {use: number-tile}
  roomy-text:
    size: 46x40
    boxes:
      - {when: not field_name, text: "{item}", font: regular, size: 20, leading: 1.05, paragraphs: true, blanks: true}
      - {when: field_name, use: body-text}
  question-mark:
    size: 55x18
    boxes:
      - {top: 2.6, width: 14, height: 14, shape: circle, fill: colour, stroke: ink, line: 0.6, boxes: [
          {when: has_symbol, inset: 22%, shape: symbol, fill: on colour},
          {when: not has_symbol, text: "?", size: 28, smallest: 4, leading: 1, ink: on colour}]}
  card-frame:
    size: 63x88
    boxes:
      - *keyline
      - {left: 3.7, right: 3.7, bottom: 3.8, height: 3.5, use: card-footer}
  prompt-frame:
    size: 63x88
    boxes:
      - {use: card-frame}
      - {when: has_symbol, right: 6.5, bottom: 10.5, width: 8, height: 8, boxes: *symbol}
  card-footer:
    size: 55x4
    boxes:
      - {when: not mark, text: ["{base_title} · {id}", "{id}"], font: regular, size: 8, smallest: 5}
      - {when: mark, boxes: [
          {when: not mark_picture, text: ["{base_title} · {mark} · {id}", "{mark} · {id}"], font: regular, size: 8, smallest: 5},
          {when: mark_picture, left: 8.4, right: 8.4, text: ["{base_title} · {id}", "{id}"], font: regular, size: 8, smallest: 5},
          {when: mark_picture, right: 0, width: 7.6, top: -0.1, bottom: -0.2, image: mark_picture}]}
  heading-band:
    size: 50x17
    boxes:
      - {radius: 1, fill: colour, stroke: ink, line: 0.5, low_ink: {stroke: ink, line: 0.25}}
      - {when: blank, inset: 1.2, radius: 0.6, fill: paper}
      - {when: has_symbol, left: 1.6, width: 7, height: 7, shape: symbol, fill: on colour, stroke: ink, line: 0.4}
      - {when: has_symbol, inset: 0.8, left: 10, text: "{heading}", size: 24, leading: 1, align: left, ink: on colour}
      - {when: not has_symbol, inset: 0.8, text: "{heading}", size: 24, leading: 1, ink: on colour}
  number-tile:
    size: 12x12
    boxes:
      - {radius: 1, stroke: ink, line: 0.5}
      - {inset: 0.4, top: 0.3, bottom: 32%, text: "{item}", size: 21, leading: 1}
      - {inset: 0.5, top: 66%, bottom: 0.4, text: "{field_name}", font: regular, size: 9, smallest: 4, leading: 1}
  large-text:
    size: 47x40
    boxes:
      - {text: "{heading}", size: 24, leading: 1.05, blanks: true}
  prompt-text:
    size: 46x60
    boxes:
      - {bottom: 6, text: "{heading}", size: 24, leading: 1.1, align: left, valign: top, blanks: true}
  prompt-note:
    size: 46x10
    boxes:
      - {right: 7, text: "{item}", font: regular, size: 15, align: left}
  item-text:
    size: 50x9
    boxes:
      - {text: "{item}", size: 20, leading: 1}
  body-text:
    size: 48x20
    boxes:
      - {when: not field_name, text: "{item}", font: regular, size: 15, leading: 1.05, paragraphs: true, blanks: true}
      - {when: field_name, text: ["{field_name}: {item}", "{item}"], font: regular, size: 15, leading: 1.05}

  # One side is dark and the other light, so that they differ without their colours.
  chip-in:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: safe}
      - {inset: 2.4, shape: circle, low_ink: {stroke: safe, line: 0.7}}
      - {width: 27, height: 21, text: "{in}", size: 58, smallest: 7, leading: 1, ink: paper, low_ink: {ink: safe}}
  chip-out:
    size: 38.1x38.1
    boxes:
      - {bleed: true, shape: circle, fill: gone}
      - {inset: 2.8, shape: circle, fill: paper, low_ink: {stroke: gone, line: 0.7}}
      - {width: 27, height: 15, text: "{out}", size: 40, smallest: 7, leading: 1, low_ink: {ink: gone}}
  score-token:
    size: 25.4x25.4
    boxes:
      - {bleed: true, shape: circle, fill: accent}
      - {inset: 2.4, shape: circle, stroke: ink, line: 0.8, low_ink: {stroke: ink, line: 0.3}}
      - {width: 14, height: 17, text: "{point}", size: 44, smallest: 6}
  clear-token:
    size: 25.4x25.4
    boxes: &clear-token
      - {bleed: true, shape: circle, fill: ink}
      - {inset: 9%, shape: circle, low_ink: {stroke: ink, line: 0.3}}
      - {inset: 24%, fill: accent, low_ink: {fill: accent, stroke: ink, line: 0.4}, path: M 83 0 L 100 17 L 67 50 L 100 83 L 83 100 L 50 67 L 17 100 L 0 83 L 33 50 L 0 17 L 17 0 L 50 33 Z}

  die-face:
    size: 22x22
    boxes: &die-face
      - {when: kind = list, inset: 13%, boxes: *symbol}
      - {when: kind = go, fill: ink, low_ink: {}, boxes: [{inset: 6%, boxes: *go-round}]}
      - {when: kind = any, fill: paper, boxes: [
          {left: 6%, right: 6%, top: 8%, height: 26%, each: colours, direction: across, boxes: [
            {inset: 6%, shape: symbol, fill: colour, stroke: ink, line: 0.2}]},
          {top: 32%, bottom: 2%, text: "?", size: 36, smallest: 4}]}
  die-table:
    size: 72x78
    boxes:
      - {radius: 2, stroke: ink, line: 0.3}
      - {inset: 3, top: 1.5, height: 10, text: "{ordinary_die}", size: 16, smallest: 6, align: left}
      - {inset: 3, top: 12, bottom: 1.5, each: faces, boxes: [
          {top: -0.15, height: 0.3, fill: ink},
          {left: 0, width: 6, text: "{number}", size: 18},
          {left: 7.5, width: 9.4, height: 9.4, boxes: *die-face},
          {left: 19, inset: 0.3, text: "{name}", size: 15, smallest: 5, leading: 1, align: left}]}
  # Four lists with tall lines, for large handwriting.
  pad:
    size: 184x126
    boxes:
      - {left: 5, width: 100, top: 4, height: 11, text: ["{title}", ""], size: 18, smallest: 7, leading: 1, align: left}
      - {right: 5, width: 70, top: 4, height: 10, boxes: [
          {top: 2.6, text: "{player}", font: regular, size: 14, smallest: 5, align: left},
          {bottom: 0, height: 0.3, fill: ink}]}
      - {inset: 4, top: 16, each: 4, direction: across, gap: 2, boxes: [
          {radius: 1.5, stroke: ink, line: 0.5, low_ink: {stroke: ink, line: 0.25}, each: 12, boxes: [
            {when: number != 12, bottom: 0, height: 0.2, fill: ink}]}]}

  banner:
    size: 182x34
    boxes:
      - {inset: 0.4, radius: 2.5, fill: accent, stroke: ink, line: 0.8, low_ink: {stroke: ink, line: 0.4}}
      - {left: 6, right: 64, top: 2.5, height: 18, text: "{title}", size: 38, smallest: 10, leading: 1, align: left}
      - {left: 6, right: 6, top: 21.5, height: 9, text: "{subtitle}", size: 16, smallest: 10, align: left}
      - {right: 6, width: 54, top: 6, height: 12, radius: 1.5, fill: ink, boxes: [
          {left: 2, right: 2, text: "{heading}", size: 18, ink: paper}]}
  colour-icon:
    size: 5x5
    boxes:
      - {inset: 0.2, shape: symbol, fill: colour, stroke: ink, line: 0.3}
  die-figure:
    size: 140x29
    boxes:
      - {inset: 0.3, each: faces, direction: across, gap: 3, boxes: [
          {top: 0, height: 20.7, radius: 2, clip: true, boxes: *die-face},
          {top: 0, height: 20.7, radius: 2, stroke: ink, line: 0.5},
          {top: 21.5, text: "{number}", size: 16, smallest: 10}]}
  topics-example:
    size: 160x62
    boxes:
      - {top: 0, height: 12, boxes: [
          {left: 0.5, width: 10, boxes: *symbol},
          {left: 13.5, text: "{example_topic}", size: 18, align: left}]}
      - {inset: 0.3, top: 14, each: players, direction: across, gap: 3, boxes: [
          {radius: 2, stroke: ink, line: 0.5},
          {left: 3, right: 25, top: 2.5, height: 9, text: "{name}", size: 16, smallest: 6, align: left},
          {when: not is_out, right: 2.5, width: 21, top: 2.5, height: 9, radius: 1.2, fill: safe, text: ["{in}", ""], size: 16, smallest: 6, ink: paper},
          {when: is_out, right: 2.5, width: 21, top: 2.5, height: 9, radius: 1.2, stroke: gone, line: 0.8, text: ["{out}", ""], size: 16, smallest: 6},
          {inset: 2.5, top: 14, each: answers, gap: 1, boxes: [
            {when: fate = matched, radius: 1.2, fill: accent 50%},
            {when: fate = missed, radius: 1.2, stroke: gone, line: 0.6, dash: 1.5},
            {left: 2, right: 1, text: "{answer}", font: regular, size: 16, smallest: 6, align: left},
            {when: fate = matched, left: 1, right: 1, top: 54%, height: 0.3, fill: ink}]}]}
  traits-example:
    size: 140x72
    boxes:
      - {inset: 0.3, each: rows, gap: 3, boxes: [
          {each: row, direction: across, gap: 3, boxes: [
            {radius: 2, clip: true, boxes: [
              {top: 0, height: 11, fill: colour, low_ink: {}, boxes: [
                {left: 2, width: 8, height: 8, shape: symbol, fill: on colour, stroke: ink, line: 0.5, low_ink: {fill: colour 35%, stroke: ink, line: 0.25}}]},
              {top: 10.8, height: 0.4, fill: ink}]},
            {radius: 2, stroke: ink, line: 0.5},
            {inset: 1.5, top: 12.5, text: "{trait}", size: 16, smallest: 6},
            {when: cleared, right: 1, top: 1, width: 14, height: 14, shape: circle, fill: paper, boxes: [
              {inset: 0.6, boxes: *clear-token}]}]}]}
