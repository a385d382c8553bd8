// Adding, copying, reordering and deleting boxes.

import { insert, isMapping, isOn, move, put, remove, valueAt } from "../edits.js";
import { keysFor, tidy } from "./face-geometry.js";
import { freeRoom } from "./face-room.js";

/** @import { FaceState } from "./face-state.js" */

const SWITCHES = /^(bleed|mirror|clip|markup|paragraphs|blanks|same_size|overlap)$/;
const COPY_OFFSET = 2;

/**
 * Add a box over the others: words where there is room, and anything else in the middle.
 * @param {FaceState} state
 * @param {Data} content
 */
export function addBox(state, content) {
  const room = state.layout?.room ?? state.set.size;
  const least = Math.min(...room);
  const shares = "text" in content ? [0.7, 0.18] : [0.4, 0.4];
  const [width, height] = shares.map((share) => Math.max(5, Math.round(least * share)));
  const [left, top] = [width, height].map((size, axis) => Math.round(room[axis] - size) / 2);
  const place = "text" in content ? freeRoom(state, width, height) : { left, top, width, height };
  const box = { ...place, ...content };
  const path = ["faces", state.ownFace, "boxes"];
  const boxes = valueAt(state.deck.theme, path);
  if (!state.ownFace || (boxes && !Array.isArray(boxes))) return;
  const at = [...path, boxes?.length ?? 0];
  state.rearrange([boxes ? insert(at, [box]) : put(path, [box])], at);
}

/**
 * What a new box needs to show one of the set's fields, or the card's picture.
 * @param {FaceState} state
 * @param {string} key
 * @returns {Data}
 */
export function contentFor(state, key) {
  const kind = state.set.columns.find((column) => column.key === key)?.kind;
  if (kind === "image") return { image: key };
  if (kind === "colour") return { shape: "circle", fill: key === "colour" ? key : `{${key}}` };
  return { text: `{${key}}`, size: 12, ...(kind === "list" && { paragraphs: true }) };
}

/** @type {(box: FaceBox, by: number) => KeyPath} */
const beside = ({ path }, by) => [...path.slice(0, -1), Number(path.at(-1)) + by];

/** @type {(state: FaceState, by: number) => boolean} */
export const canReorder = (state, by) =>
  Boolean(state.selected && valueAt(state.deck.theme, beside(state.selected, by)) !== undefined);

/**
 * @param {FaceState} state
 * @param {number} by
 */
export function reorder(state, by) {
  const box = state.selected;
  if (!box || !canReorder(state, by)) return;
  const to = beside(box, by);
  state.rearrange([move(box.path, Number(to.at(-1)))], to);
}

/** @param {FaceState} state */
export function duplicate(state) {
  const box = state.selected;
  if (!box) return;
  const [place] = state.placesOf(box);
  const copy = typed(box.data, "");
  if (place && !place.stacked) {
    const [x, y, width, height] = place.rect;
    Object.assign(copy, keysFor(copy, place, [x + COPY_OFFSET, y + COPY_OFFSET, width, height]));
  }
  state.rearrange([insert(beside(box, 1), [copy])], beside(box, 1));
}

/**
 * The boxes around the selected one, if it can leave its stack and look the same; else null.
 * @param {FaceState} state
 */
export function stackAround(state) {
  const box = state.selected;
  if (!box || box.isShared || !state.placesOf(box)[0]?.stacked) return null;
  const around = state.around(box);
  const passesOn = (/** @type {FaceBox} */ { data }) =>
    ["each", "pattern", "rotate", "opacity"].some((key) => key in data);
  return around.some(passesOn) ? null : around;
}

/**
 * Take the selected box out of its stack, and leave it where it is on this card.
 * @param {FaceState} state
 */
export function unstack(state) {
  const [box, around, layout] = [state.selected, stackAround(state), state.layout];
  if (!box || !around || !layout) return;
  const [place] = state.placesOf(box);
  const [x, y, width, height] = place.rect.map((length) => tidy(length, 1));
  const corner = new DOMMatrix(place.matrix).transformPoint({ x, y });
  const across = layout.mirrored ? state.set.size[0] - corner.x : corner.x;
  const [left, top] = [across, corner.y].map((length) => tidy(length / layout.scale, 1));
  const { inset, right, bottom, ...kept } = typed(box.data, "");
  // It must still be left off the cards that the boxes around it were left off.
  const conditions = around.flatMap(({ data }) => data.when ?? []);
  const free = conditions.reduceRight((inner, when) => ({ when, boxes: [inner] }), {
    ...kept,
    ...{ left, top, width, height },
  });
  const to = beside(around[0], 1);
  const selected = [...to, ...conditions.flatMap(() => ["boxes", 0])];
  state.rearrange([removal(state, box), insert(to, [free])], selected);
}

/** @type {(state: FaceState, box: FaceBox) => Edit} */
function removal(state, box) {
  const list = box.path.slice(0, -1);
  return valueAt(state.deck.theme, list).length === 1 ? put(list, []) : remove(box.path);
}

/** @param {FaceState} state */
export function deleteBox(state) {
  const box = state.selected;
  if (box) state.rearrange([removal(state, box)], null);
}

/**
 * The keys that work both on the card and in the list.
 * @param {FaceState} state
 * @param {KeyboardEvent} event
 */
export function byKey(state, event) {
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.key === "Delete" || event.key === "Backspace") deleteBox(state);
  else if (isCommand && event.key.toLowerCase() === "d") duplicate(state);
  else if (isCommand && event.key === "ArrowUp") reorder(state, -1);
  else if (isCommand && event.key === "ArrowDown") reorder(state, 1);
  else return;
  event.preventDefault();
}

/**
 * A copy of a value. The page has every number as a text, which would be saved in quotes.
 * @param {Data[string]} value
 * @param {string} key
 * @returns {Data[string]}
 */
export function typed(value, key) {
  if (Array.isArray(value)) return value.map((each) => typed(each, key));
  if (isMapping(value)) {
    return Object.fromEntries(Object.entries(value).map(([name, v]) => [name, typed(v, name)]));
  }
  if (SWITCHES.test(key) && isOn(value)) return true;
  return !["text", "name"].includes(key) && String(Number(value)) === value ? Number(value) : value;
}
