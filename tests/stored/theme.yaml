format: 1
extends: classic
palette: {accent: "#ffb000"}
cmyk: {accent: [0, 35, 100, 0]}
symbols:
  wedge: {path: M 0 100 L 50 0 L 100 100 Z, character: "^"}
faces:
  card-back:
    size: 63x88
    boxes:
      - {fill: ink, bleed: true}
      - {top: 10, height: 12, each: 3, direction: across, boxes: [{shape: wedge, fill: accent}]}
      - {when: not low_ink, inset: 6, text: ["Back of {title}", Back], size: 14, ink: paper}
