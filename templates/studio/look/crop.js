// Dragging the photo on a back. The page moves the whole photo itself, until the back is redrawn.

import { el, say } from "../dom.js";
import { addressOf } from "../pictures.js";
import { ARROWS } from "./face-geometry.js";

/** @import { Look } from "./look.js" */

const PHOTO_WIDTH = 960;
/** A run of key presses is one step to undo. */
const KEY_PAUSE = 400;
/** The share of the card by which a key moves the photo. */
const KEY_STEP = 0.02;

/** @type {(each: (axis: number) => number) => LookPair} */
const bothWays = (each) => [each(0), each(1)];

/**
 * How the photo lies on a card. As in print, it is as small as still covers the bleed.
 * @param {LookPair} photo Its size.
 * @param {LookPair} card
 * @param {number} bleed
 */
function fitting(photo, card, bleed) {
  const room = bothWays((axis) => card[axis] + 2 * bleed);
  const scale = Math.max(room[0] / photo[0], room[1] / photo[1]);
  return {
    /** Its size, in cards. */
    size: bothWays((axis) => (photo[axis] * scale) / card[axis]),
    /** The lowest focus that moves it, in per cent. The highest is as far from 100. */
    least: bothWays((axis) => (50 * room[axis]) / (photo[axis] * scale)),
  };
}

/** @param {Look} look */
export function makeCrop(look) {
  const [outside, inside] = [0, 1].map(() => el("img", { alt: "", draggable: "false" }));
  const cut = el("div", { class: "look-crop-cut" }, inside);
  const where = el("span", { class: "unseen", role: "status" });
  const element = el(
    "div",
    {
      class: "look-crop",
      hidden: true,
      tabindex: 0,
      role: "application",
      "aria-label": "The photo on the back. Drag it, or move it with the arrow keys",
    },
    outside,
    cut,
    where,
  );
  let fit = fitting([1, 1], [1, 1], 0);
  /** @type {LookPair} */
  let focus = [50, 50];
  /** @type {{pointer: number, at: LookPair, focus: LookPair} | null} */
  let drag = null;
  /** @type {Edit | null} */
  let unsaved = null;
  let name = "";
  let moves = 0;
  let timer = 0;

  /** @param {LookPair} wanted */
  const possible = (wanted) =>
    bothWays((axis) => Math.min(100 - fit.least[axis], Math.max(fit.least[axis], wanted[axis])));

  /**
   * @param {LookPair} from
   * @param {LookPair} by In cards.
   */
  function move(from, by) {
    const moved = possible(bothWays((axis) => from[axis] - (100 * by[axis]) / fit.size[axis]));
    const isSame = moved.every((value, axis) => Math.abs(value - focus[axis]) < 0.001);
    focus = moved;
    const [left, top] = bothWays((axis) => 50 - fit.size[axis] * focus[axis]);
    const [width, height] = fit.size.map((side) => `${100 * side}%`);
    for (const { style } of [outside, inside]) {
      Object.assign(style, { left: `${left}%`, top: `${top}%`, width, height });
    }
    element.classList.add("moving");
    moves += 1;
    const written = focus.map((value) => `${Number(value.toFixed(1))}%`).join(" ");
    if (!isSame) unsaved = look.setEdit("back", { picture: name, focus: written });
  }

  function save() {
    clearTimeout(timer);
    timer = 0;
    const edit = unsaved;
    unsaved = null;
    if (!edit) return look.redraw();
    say(where, `Centred ${Math.round(focus[0])}% across and ${Math.round(focus[1])}% down`);
    look.deck.edit([edit]);
  }

  element.addEventListener("pointerdown", (event) => {
    if (drag || event.button) return;
    element.setPointerCapture(event.pointerId);
    clearTimeout(timer);
    drag = { pointer: event.pointerId, at: [event.clientX, event.clientY], focus };
    move(focus, [0, 0]);
  });
  element.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { width, height } = element.getBoundingClientRect();
    move(drag.focus, [(event.clientX - drag.at[0]) / width, (event.clientY - drag.at[1]) / height]);
  });
  element.addEventListener("lostpointercapture", () => {
    drag = null;
    save();
  });
  element.addEventListener("keydown", (event) => {
    if (drag && event.key === "Escape") {
      const { pointer } = drag;
      move(drag.focus, [0, 0]);
      unsaved = null;
      element.releasePointerCapture(pointer);
    }
    const way = ARROWS[event.key];
    if (!way || drag || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const step = KEY_STEP * (event.shiftKey ? 5 : 1);
    move(focus, [way[0] * step, way[1] * step]);
    clearTimeout(timer);
    timer = setTimeout(save, KEY_PAUSE);
  });
  const saveNow = () => timer && save();
  element.addEventListener("blur", saveNow);
  look.signal.addEventListener("abort", saveNow);

  return {
    element,
    hide: () => element.classList.remove("moving"),
    /** Gives a function that tells whether the photo has stayed where it is saved since now. */
    settledCheck() {
      const since = drag || timer ? -1 : moves;
      return () => since === moves;
    },
    /** @param {BackPhoto | null} photo */
    update(photo) {
      element.hidden = !photo?.whole;
      if (!photo?.whole || drag || timer) return;
      const { shape, size } = look.set;
      name = photo.name;
      fit = fitting(photo.whole.size, size, photo.bleed);
      focus = possible(photo.focus);
      cut.className = `look-crop-cut ${shape} ${size[0] > size[1] ? "wide" : ""}`;
      cut.style.setProperty("--corner", `${300 / size[0]}% / ${300 / size[1]}%`);
      const address = addressOf(photo.whole, PHOTO_WIDTH);
      for (const image of [outside, inside]) {
        if (image.getAttribute("src") !== address) image.src = address;
      }
    },
  };
}
