// Line icons, each drawn in a square of 24, and the shapes that stand for a deck's colours.

import { svg } from "./dom.js";

const PATHS = {
  add: "M12 5v14M5 12h14",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4.5 4.5L19 7",
  alert: "M12 4l9 16H3zM12 10v4M12 17v.2",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  write: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  look: "M12 3c3 4 6 7 6 11a6 6 0 01-12 0c0-4 3-7 6-11z",
  rules: "M6 3h9l4 4v14H6zM9.5 12h6M9.5 16h6",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  play: "M8 5v14l11-7z",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.2",
  text: "M5 7V5h14v2M12 5v14M9 19h6",
  shape: "M5 5h14v14H5z",
  swap: "M8 4L4 8l4 4M4 8h14M16 12l4 4-4 4M20 16H6",
  table: "M4 5h16v14H4zM4 10h16M10 5v14",
  cards: "M9 4h11v14H9zM5 8v13h11",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  note: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8v.2",
  heading: "M6 5v14M18 5v14M6 12h12",
  bold: "M7 12h7a3.5 3.5 0 010 7H7V5h6a3.5 3.5 0 010 7",
  italic: "M10 5h8M6 19h8M14 5l-4 14",
  list: "M10 6h10M10 12h10M10 18h10M4.5 6h.5M4.5 12h.5M4.5 18h.5",
  steps: "M12 6h8M12 12h8M12 18h8M4 5l2-1v6M4 15c1-2 4-1 3 1l-3 4h4",
  panel: "M3 5h18v14H3zM7 10h10M7 14h6",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  count: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  columns: "M4 4h6v16H4zM14 4h6v16h-6z",
  pages: "M6 3v5h12V3M6 21v-5h12v5M3 12h3M10.5 12h3M18 12h3",
  keyboard: "M3 7h18v11H3zM7 11v.2M12 11v.2M17 11v.2M8 14.5h8",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );

const DOT = "M50 5a45 45 0 100 90 45 45 0 000-90z";

/** @param {{hex: string, path: string}} colour */
export const swatch = (colour) =>
  svg(
    "svg",
    { class: "swatch", viewBox: "-5 -5 110 110", "aria-hidden": "true" },
    svg("path", { d: colour.path || DOT, fill: colour.hex }),
  );
