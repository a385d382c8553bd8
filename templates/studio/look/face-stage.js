// The card, large, with its boxes outlined where they were drawn.

import { el, fill, svg } from "../dom.js";
import { loadedPicture } from "../pictures.js";
import { followDrags } from "./face-dragging.js";
import { cornersOf, matrixOf, tidy } from "./face-geometry.js";
import { hasContent, isGroup, nameOf } from "./face-names.js";
import { safeMargin } from "./face-room.js";

/** @import { FaceState } from "./face-state.js" */

/** @typedef {{place: FacePlace, guides: FaceLine[]}} Moving A box that is in hand. */

const HANDLES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);
const CURSORS = ["ew", "nwse", "ns", "nesw"];
const WIDEST = 800;

/** @type {(place: FacePlace, kind: string) => SVGElement} */
const outline = (place, kind) =>
  svg("polygon", {
    class: kind,
    points: cornersOf(place)
      .map(({ x, y }) => `${x},${y}`)
      .join(" "),
  });

/**
 * @param {FaceState} state
 * @param {string} helpId The element that says which keys work.
 */
export function stage(state, helpId) {
  const picture = el("div", { class: "face-picture" });
  const lines = svg("svg", { class: "face-lines", "aria-hidden": "true" });
  const label = el("span", { class: "face-label", dir: "auto", "aria-hidden": "true" });
  const said = el("p", { class: "unseen", role: "status" });
  const card = el("div", { class: "face-card" }, picture, lines, label);
  const element = el("div", { class: "face-stage", "aria-describedby": helpId }, card, said);
  /** @type {Moving | null} */
  let moving = null;
  let hovered = "";
  let shown = "";

  async function showPicture() {
    const wanted = state.answer?.picture;
    if ((wanted?.address ?? "") === shown) return;
    shown = wanted?.address ?? "";
    const alt = `The ${state.side} of the card`;
    const loaded = wanted && (await loadedPicture(wanted, alt, WIDEST));
    if ((wanted?.address ?? "") === shown) fill(picture, loaded);
  }

  function drawLines() {
    const [width, height] = state.set.size;
    const pixel = width / (card.clientWidth || 1);
    lines.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const drawn = state.boxes.flatMap((box) => {
      const mark = state.marks.get(box.key);
      const isOutlined = (hasContent(box) || isGroup(box)) && !state.groupOf(box);
      const kind = box.key === hovered ? "hovered" : (mark ?? (isOutlined && "plain"));
      const places = state.placesOf(box).filter((place) => place.shown);
      return kind ? places.map((place) => outline(place, `face-${kind}`)) : [];
    });
    const box = state.selected;
    const places = box ? state.placesOf(box) : [];
    const held = moving?.place ?? places[0];
    if (state.ownFace && state.set.shape === "rectangle") {
      const [x, y] = [safeMargin(state), safeMargin(state)];
      const size = { width: width - 2 * x, height: height - 2 * y };
      drawn.push(svg("rect", { class: "face-safe", x, y, ...size }));
    }
    if (moving) {
      for (const { axis, at } of moving.guides) {
        const past = 14 * pixel;
        const d = axis ? `M${-past} ${at}H${width + past}` : `M${at} ${-past}V${height + past}`;
        drawn.push(svg("path", { class: "face-guide", d }));
      }
    } else {
      const repeats = places.slice(1).filter((place) => place.shown);
      drawn.push(...repeats.map((place) => outline(place, "face-hovered")));
    }
    label.hidden = !held;
    if (box && held) {
      drawn.push(outline(held, "face-halo"));
      drawn.push(outline(held, held.shown ? "face-selected" : "face-selected face-absent"));
      drawn.push(...handles(held, pixel));
      const corners = cornersOf(held);
      const size = `${tidy(held.rect[2], 1)} × ${tidy(held.rect[3], 1)} mm`;
      label.textContent = moving ? size : nameOf(state, box);
      label.style.left = `${Math.max(0, Math.min(...corners.map(({ x }) => x))) / pixel}px`;
      label.style.top = `${Math.max(0, Math.min(...corners.map(({ y }) => y))) / pixel}px`;
    }
    fill(lines, ...drawn);
  }

  state.watch(() => {
    const isOwn = Boolean(state.ownFace);
    card.style.setProperty("--shape", String(state.set.size[0] / state.set.size[1]));
    card.classList.toggle("face-stale", Boolean(state.failure));
    card.classList.toggle("face-empty", !state.answer?.picture);
    element.classList.toggle("face-own", isOwn);
    element.role = isOwn ? "application" : "group";
    element.ariaLabel = "The card";
    element.tabIndex = isOwn ? 0 : -1;
    showPicture();
    drawLines();
  });
  const resizing = new ResizeObserver(drawLines);
  resizing.observe(card);
  state.signal.addEventListener("abort", () => resizing.disconnect());
  followDrags(state, element, card, {
    move(now) {
      moving = now;
      drawLines();
    },
    hover(key) {
      if (key === hovered) return;
      hovered = key;
      drawLines();
    },
    say(words) {
      said.textContent = words;
    },
  });
  return element;
}

/**
 * Each has a larger target, which lies outside the box so that a small one can still be moved.
 * @param {FacePlace} place
 * @param {number} pixel In millimetres.
 */
function handles(place, pixel) {
  const [x, y, width, height] = place.rect;
  const matrix = matrixOf(place);
  const reach = (matchMedia("(pointer: coarse)").matches ? 20 : 10) * pixel;
  const usable = HANDLES.filter(([, down]) => !(place.stacked && down < 0));
  return usable.flatMap(([across, down]) => {
    const point = { x: x + (width * (across + 1)) / 2, y: y + (height * (down + 1)) / 2 };
    const at = matrix.transformPoint(point);
    const out = matrix.transformPoint({ x: across, y: down, w: 0 });
    const angle = Math.atan2(out.y, out.x);
    const target = svg("circle", {
      class: `face-target face-${CURSORS[(Math.round((4 * angle) / Math.PI) + 4) % 4]}`,
      cx: at.x + Math.cos(angle) * (reach - 6 * pixel),
      cy: at.y + Math.sin(angle) * (reach - 6 * pixel),
      r: reach,
      "data-handle": `${across},${down}`,
    });
    const dot = svg("circle", { class: "face-handle", cx: at.x, cy: at.y, r: 5 * pixel });
    return [dot, target];
  });
}
