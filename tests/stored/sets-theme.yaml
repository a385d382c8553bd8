format: 1
emoji: colour
palette: {foam: "#d6f1f4"}
images: {logo: 🐚}
faces:
  bank:
    size: 63x88
    boxes:
      - {name: Water, inset: 3.6, shape: piece, fill: [foam, colour 30%], angle: 90}
  creatures:
    use: bank
    boxes:
      - {inset: 6, height: 10, text: "{name}", size: 20, ink: paper, outline: ink, same_size: true}
      - {inset: 7, top: 17, height: 6, each: cost, gap: 0.5, shape: star, fill: accent}
      - {top: 26, height: 20, aspect: 1, rotate: 10, opacity: 50%, image: logo, focus: top}
      - {inset: 6, top: 56, stack: close, valign: top, boxes: [
          {text: "{rule}", size: 10, paragraphs: true, blanks: true, overlap: true}]}
