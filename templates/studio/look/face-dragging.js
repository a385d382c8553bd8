// Selecting, moving and resizing boxes on the card, by pointer and by key.

import { byKey } from "./face-actions.js";
import { ARROWS, holds, keysFor, matrixOf, SMALLEST, stepIn, tidy } from "./face-geometry.js";
import { hasContent } from "./face-names.js";
import { dragged, GRID, linesFor } from "./face-snapping.js";

/** @import { Moving } from "./face-stage.js" */
/** @import { FaceState } from "./face-state.js" */

/**
 * @typedef {object} StageView
 * @property {(moving: Moving | null) => void} move
 * @property {(key: string) => void} hover
 * @property {(words: string) => void} say
 */

// In pixels: how far a press may wander and be a click, and how near a line draws a box to it.
const [WANDER, REACH] = [4, 6];

/** @type {(place: FacePlace) => number} */
const areaOf = ({ rect }) => rect[2] * rect[3];

/**
 * @param {FaceState} state
 * @param {HTMLElement} element
 * @param {HTMLElement} card
 * @param {StageView} view
 */
export function followDrags(state, element, card, view) {
  /** @type {{box: FaceBox, from: FacePlace, rect: FaceRect} | null} */
  let pending = null;
  /** @type {{id: number, start: DOMPoint, box: FaceBox, place: FacePlace, handle: number[] | null, lines: FaceLine[], before: string} | null} */
  let press = null;

  const pixel = () => state.set.size[0] / card.clientWidth;

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const { x, y } = card.getBoundingClientRect();
    return new DOMPoint((event.clientX - x) * pixel(), (event.clientY - y) * pixel());
  }

  /**
   * The boxes under a point, smallest first, since a large one can be reached elsewhere.
   * @param {DOMPoint} point
   */
  const under = (point) =>
    partsUnder(point).map((part) => {
      const group = state.groupOf(part.box);
      return group ? { box: group, place: state.placesOf(group)[0] } : part;
    });

  /** @param {DOMPoint} point */
  const partsUnder = (point) =>
    state.boxes
      .flatMap((box) => state.placesOf(box).map((place) => ({ box, place })))
      .filter(({ box, place }) => box === state.selected || (place.shown && hasContent(box)))
      .filter(({ place }) => holds(place, point, 2 * REACH * pixel()))
      .reverse()
      .sort((one, other) => areaOf(one.place) - areaOf(other.place));

  /** @type {(box: FaceBox, from: FacePlace, rect: FaceRect, guides: FaceLine[]) => void} */
  function hold(box, from, rect, guides) {
    pending = { box, from, rect };
    view.move({ place: { ...from, rect }, guides });
  }

  /** @param {boolean} isKept */
  function finish(isKept) {
    const done = pending;
    pending = press = null;
    view.move(null);
    if (!done || !isKept) return;
    // If the file was changed from elsewhere meanwhile, that path may now be another box's.
    const now = state.boxes.find((box) => box.key === done.box.key);
    if (!now || JSON.stringify(now.data, asText) !== JSON.stringify(done.box.data, asText)) return;
    state.change(now, keysFor(now.data, done.from, done.rect));
    const [x, y, width, height] = done.rect.map((length) => tidy(length));
    view.say(`${width} by ${height} mm, at ${x} across and ${y} down`);
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button || press || !state.ownFace) return;
    const handle = event.target instanceof SVGElement && event.target.dataset.handle;
    // This saves whatever was being typed, while its box is still the selected one.
    element.focus({ preventScroll: true });
    const start = pointOf(event);
    const { selected, layout } = state;
    const found = under(start);
    const whole = layout ? layout.room[0] * layout.room[1] : 0;
    // The selected box can be dragged from under others, unless it is most of the card.
    const kept = found.find(
      ({ box, place }) => box === selected && (areaOf(place) < 0.6 * whole || !hasContent(box)),
    );
    const taken =
      handle && selected
        ? { box: selected, place: state.placesOf(selected)[0] }
        : (kept ?? found[0]);
    if (taken?.box !== selected) state.select(taken?.box.key ?? "");
    if (!taken?.place) return;
    const lines = linesFor(state, taken.box);
    const edges = handle ? handle.split(",").map(Number) : null;
    press = {
      id: event.pointerId,
      start,
      ...taken,
      handle: edges,
      lines,
      before: selected?.key ?? "",
    };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (!press) return view.hover(under(point)[0]?.box.key ?? "");
    const step = [point.x - press.start.x, point.y - press.start.y];
    if (event.pointerId !== press.id) return;
    if (!pending && Math.hypot(...step) < WANDER * pixel()) return;
    const snaps = state.snaps && !event.altKey;
    const snapping = snaps ? { lines: press.lines, reach: REACH * pixel() } : null;
    const { rect, guides } = dragged(press.place, press.handle, step, snapping);
    view.hover("");
    hold(press.box, press.place, rect, guides);
  });

  element.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.id) return;
    const clicked = !pending && !press.handle && under(press.start)[0];
    // A second click on a group goes to the part under it.
    const isAgain = clicked && clicked.box.key === press.before;
    const part = isAgain && partsUnder(press.start).find(({ box }) => hasContent(box));
    finish(true);
    if (clicked) state.select((part || clicked).box.key);
  });
  element.addEventListener("pointercancel", () => finish(false));
  element.addEventListener("pointerleave", () => view.hover(""));

  element.addEventListener("keydown", (event) => {
    if (event.key === "Escape") return pending ? finish(false) : state.select("");
    if (press) return;
    const box = state.selected;
    const from = box && state.placesOf(box)[0];
    const arrow = ARROWS[event.key];
    if (!arrow || event.ctrlKey || event.metaKey) return byKey(state, event);
    if (!box || !from) return;
    event.preventDefault();
    const place = { ...from, rect: pending?.rect ?? from.rect };
    hold(box, from, nudged(place, arrow, event.altKey ? 0.1 : GRID, event.shiftKey), []);
  });
  // A key that is held down makes one change, as a drag does.
  element.addEventListener("keyup", (event) => event.key in ARROWS && !press && finish(true));
  element.addEventListener("blur", () => finish(!press));
}

/** @type {(key: string, value: unknown) => unknown} */
const asText = (_key, value) => {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? String(value) : value;
};

/**
 * @param {FacePlace} place
 * @param {number[]} arrow The way that it points on the screen.
 * @param {number} amount
 * @param {boolean} resizes Right and down make it larger.
 * @returns {FaceRect}
 */
function nudged(place, arrow, amount, resizes) {
  const steps = stepIn(resizes ? matrixOf(place) : new DOMMatrix(place.matrix), arrow[0], arrow[1]);
  const axis = Math.abs(steps[0]) > Math.abs(steps[1]) ? 0 : 1;
  /** @type {FaceRect} */
  const rect = [...place.rect];
  if (resizes) rect[axis + 2] = Math.max(SMALLEST, rect[axis + 2] + amount * (arrow[0] + arrow[1]));
  else if (!(axis && place.stacked)) rect[axis] += amount * Math.sign(steps[axis]);
  return rect;
}
