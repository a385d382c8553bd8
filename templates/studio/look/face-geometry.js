// Between a box's rectangle and the keys that a theme writes it with.

const AXES = [
  ["left", "width", "right"],
  ["top", "height", "bottom"],
];
const SIDES = ["left", "right", "top", "bottom"];
const CLOSE = 0.006;
export const SMALLEST = 0.1;
/** @type {Record<string, [number, number]>} The way that each key points: across, and down. */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @type {(value: unknown) => boolean} */
const isShare = (value) => String(value).trim().endsWith("%");
/** @type {(one: number, other: number) => boolean} */
const differ = (one, other) => Math.abs(one - other) > CLOSE;
/** @type {(length: number, digits?: number) => number} */
export const tidy = (length, digits = 2) => Number(length.toFixed(digits)) || 0;

/**
 * A length in millimetres, or null if it is not given or is no length.
 * @param {unknown} value
 * @param {number} room
 */
function millimetres(value, room) {
  const amount = Number.parseFloat(String(value));
  if (!Number.isFinite(amount)) return null;
  return isShare(value) ? (amount * room) / 100 : amount;
}

/**
 * Where a box's keys put it. This follows layout/faces/positions.py, so that one edit need not
 * wait for the drawing of the last.
 * @param {Data} data
 * @param {FacePlace} place
 * @returns {FaceRect}
 */
export function rectOf(data, place) {
  const [[x, width], [y, height]] = AXES.map((keys, axis) => {
    const room = place.room[axis];
    const [before, length, after] = keys.map((key) => millimetres(data[key], room));
    if (axis && place.stacked) return [place.rect[1], length ?? place.rect[3]];
    const inset = millimetres(data.inset, room) ?? 0;
    if (length === null) {
      return [before ?? inset, Math.max(0, room - (before ?? inset) - (after ?? inset))];
    }
    const usual = after === null ? (room - length) / 2 : room - after - length;
    return [before ?? usual, Math.max(0, length)];
  });
  return [x, y, width, height];
}

/**
 * The fewest keys that put a box at `rect`, written in the way that it is already.
 * @param {Data} data
 * @param {FacePlace} place
 * @param {FaceRect} rect
 */
export function keysFor(data, place, rect) {
  const old = rectOf(data, place);
  /** @type {Data} */
  const keys = {};
  AXES.forEach(([before, length, after], axis) => {
    const room = place.room[axis];
    const [start, size] = [rect[axis], rect[axis + 2]];
    const rest = room - start - size;
    const startMoved = differ(start, old[axis]);
    const endMoved = differ(start + size, old[axis] + old[axis + 2]);
    /** @type {(key: string, amount: number) => void} */
    const write = (key, amount) => {
      const model = data[key] ?? data[length] ?? data.inset ?? data[before] ?? data[after];
      keys[key] = isShare(model) && room ? `${tidy((100 * amount) / room, 1)}%` : tidy(amount);
    };
    const isStacked = axis === 1 && place.stacked;
    if (!(length in data) && !isStacked) {
      if (startMoved) write(before, start);
      if (endMoved) write(after, rest);
      return;
    }
    if (differ(size, old[axis + 2])) write(length, size);
    if (isStacked) return;
    if (before in data) {
      if (startMoved) write(before, start);
    } else if (after in data) {
      if (endMoved) write(after, rest);
    } else if (differ(start, rest)) {
      write(before, start);
    }
  });
  const isEven = SIDES.every((side) => side in keys && keys[side] === keys.left && !(side in data));
  return isEven ? { inset: keys.left } : keys;
}

/**
 * From a box's own coordinates, in which it is upright, to the card's.
 * @param {FacePlace} place
 */
export function matrixOf({ matrix, rect: [x, y, width, height], tilt }) {
  const [across, down] = [x + width / 2, y + height / 2];
  return new DOMMatrix(matrix).translate(across, down).rotate(tilt).translate(-across, -down);
}

/**
 * A box's corners on the card.
 * @param {FacePlace} place
 */
export function cornersOf(place) {
  const [x, y, width, height] = place.rect;
  const matrix = matrixOf(place);
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ].map((point) => matrix.transformPoint(point));
}

/**
 * Whether a point of the card is in a box. A thin one is taken to be `least` thick.
 * @param {FacePlace} place
 * @param {DOMPointInit} point
 * @param {number} least
 */
export function holds(place, point, least) {
  const [x, y, width, height] = place.rect;
  const at = matrixOf(place).inverse().transformPoint(point);
  return (
    Math.abs(at.x - x - width / 2) <= Math.max(width, least) / 2 &&
    Math.abs(at.y - y - height / 2) <= Math.max(height, least) / 2
  );
}

/**
 * A step on the card, as a step in some other coordinates.
 * @param {DOMMatrix} matrix From those to the card's.
 * @param {number} x
 * @param {number} y
 */
export function stepIn(matrix, x, y) {
  const step = matrix.inverse().transformPoint({ x, y, w: 0 });
  return [step.x, step.y];
}
