// The problems that a layout causes, each with its box and a way to its card.

import { get, warning } from "../api.js";
import { button } from "../controls.js";
import { el, fill } from "../dom.js";
import { startsWith } from "../edits.js";
import { icon } from "../icons.js";
import { problemBox, showFailure } from "../messages.js";
import { cardOf, placedProblemBox } from "../problems.js";
import { counted, inWords } from "../text.js";
import { addBox, contentFor } from "./face-actions.js";
import { nameOf, titleOf, wordsOf } from "./face-names.js";
import { crossesSafeLine } from "./face-room.js";

/** @import { FaceState } from "./face-state.js" */

/**
 * @typedef {object} Finding
 * @property {PlacedProblem} problem
 * @property {FaceBox[]} boxes
 * @property {number} others How many more cards have the same.
 */

/** @type {Record<string, string>} A problem's own hint tells how to change a file. */
const HINTS = {
  "past-safe-line": "move it further in: a print shop may cut into its words, or refuse the file",
  "text-off-card": "move its box further in",
  "text-overlap": "move or shrink one of them, or tick “May lie over other words”",
  "text-hidden": "give it another ink, or move it",
  "weak-contrast": "make the ink or what is behind it lighter or darker",
  "text-too-long": "make its box larger, or shorten the words",
  "small-text": "make its box larger, or shorten the words",
  "not-printed": "give it a box, or make sure that its box is on the card and not covered",
  "colour-not-printed": "fill a box with it",
  cropped: "give its box the picture’s shape, or choose “Show it all”",
  "never-drawn": "change which cards it shows on, or delete it",
};
const UNPRINTED = /not-printed$/;
const MOST_SHOWN = 6;

/**
 * @param {FaceState} state
 * @returns {Finding[]}
 */
function findings(state) {
  /** @type {Map<unknown, Finding>} */
  const found = new Map();
  for (const problem of state.deck.problems) {
    const card = cardOf(problem);
    if (problem.file === "theme") {
      const box = state.boxes.findLast((each) => startsWith(problem.path, each.path));
      if (box || state.failure) found.set(problem, { problem, boxes: box ? [box] : [], others: 0 });
    } else if (card?.set === state.set.name && problem.code in HINTS) {
      const key = String(card.keys[0]);
      const boxes = state.boxes.filter((box) => shows(state, box, key));
      const side = state.fields.find((field) => field.key === key)?.side ?? "front";
      if (!boxes.length && side !== state.side) continue;
      const first = found.get(`${problem.code} ${key}`);
      if (first) first.others += 1;
      else found.set(`${problem.code} ${key}`, { problem, boxes, others: 0 });
    }
  }
  const marked = [...found.values()].flatMap(({ boxes }) => boxes);
  const unsafe = state.boxes.filter((box) => !marked.includes(box) && crossesSafeLine(state, box));
  return [...found.values(), ...unsafe.map(pastSafeLine)];
}

/** @type {(box: FaceBox) => Finding} */
function pastSafeLine(box) {
  const said = warning("its box crosses the green safe line", "");
  /** @type {PlacedProblem} */
  const placed = {
    ...said,
    code: "past-safe-line",
    file: "theme",
    path: box.path,
    fileName: "",
    mended: null,
  };
  return { problem: placed, boxes: [box], others: 0 };
}

/** @type {(state: FaceState, box: FaceBox, key: string) => boolean} */
const shows = (state, box, key) =>
  box.data.image === key ||
  wordsOf(box.data).includes(`{${key}}`) ||
  state.placesOf(box).some((place) => place.fields.includes(key));

/**
 * It must be made before whatever shows the boxes' marks, since it sets those.
 * @param {FaceState} state
 */
export function problemPanel(state) {
  const element = el("section", { class: "face-problems stack", "aria-label": "Problems" });
  let shown = "";
  state.watch(() => {
    const { deck, failure } = state;
    const all = findings(state);
    state.marks = new Map(
      // Errors come first, and must win.
      [...all]
        .reverse()
        .flatMap(({ problem, boxes }) => boxes.map((box) => [box.key, problem.severity])),
    );
    const wanted = JSON.stringify([
      all,
      failure?.problems,
      deck.checked,
      deck.canUndo,
      state.ownFace,
    ]);
    if (wanted === shown) return;
    shown = wanted;
    const boxes = all.slice(0, MOST_SHOWN).map((each) => findingBox(state, each));
    if (failure) {
      const undo =
        deck.canUndo && button("Undo the last change", () => deck.undo(), { icon: "undo" });
      const why = { ...failure.problems[0], message: "this side cannot be drawn" };
      why.hint = all.length ? "put right what is below, and it will be back" : failure.message;
      boxes.unshift(problemBox(why, undo));
    }
    const more = all.length > MOST_SHOWN && el("p", {}, "More will show as these are fixed.");
    const isSound = !boxes.length && deck.checked && !deck.counts.errors && state.answer?.picture;
    const sound = isSound && el("p", { class: "face-sound" }, icon("tick"), "Every card fits.");
    // This keeps the line's room, so that the controls below it stay under the pointer.
    const waiting = !boxes.length && !deck.checked && el("p", { class: "busy" }, "Checking…");
    fill(element, ...boxes, more, sound, waiting);
  });
  return element;
}

/**
 * @param {FaceState} state
 * @param {Finding} finding
 */
function findingBox(state, { problem, boxes: [box], others }) {
  if (problem.mended !== null) return placedProblemBox(state.deck, problem);
  const card = cardOf(problem);
  const id = problem.message.match(/ of card ([^\s)]+)/)?.[1];
  const field = String(card?.keys[0]);
  const isUnprinted = card && UNPRINTED.test(problem.code) && !box;
  const show = async () => {
    const where = card ?? (id && (await get("card-index", { deck: state.deck.name, id })));
    if (where) state.deck.choose(where.set, where.index);
    if (box) state.select(box.key);
  };
  const actions = [];
  if (isUnprinted && state.ownFace) {
    actions.push(button("Add a box for it", () => addBox(state, contentFor(state, field))));
  }
  if (card || id || box) {
    const words = card ? `Show card ${card.index + 1}` : id ? "Show the card" : "Show the box";
    actions.push(button(words, () => show().catch(showFailure)));
  }
  // A setting that is wrong may be one that the panel has no control for.
  const setting = box && !card && !(problem.code in HINTS) && problem.path[box.path.length];
  if (setting && setting !== "boxes") {
    const clear = () => state.change(box, { [setting]: undefined });
    actions.push(button(`Clear “${inWords(String(setting))}”`, clear));
  }
  let message = problem.message
    .replace(/ \(the \S+ text of card [^\s)]+\)/g, "")
    .replace(` on the ${state.layout?.face.replaceAll("-", " ")}`, "")
    .replace(`the edge of the ${state.layout?.face.replaceAll("-", " ")}`, "the edge");
  if (problem.code === "never-drawn") message = "this box is on no card";
  if (isUnprinted) message = `${titleOf(state, field)} is not printed`;
  else if (card && problem.code === "text-too-long") {
    message = `${titleOf(state, field)} does not fit on card ${card.index + 1}`;
    if (others) message += `, or on ${counted(others, "other")}`;
  } else if (others) message += `, and likewise on ${counted(others, "other card")}`;
  else if (box && !card) message = `${nameOf(state, box)}: ${message}`;
  return problemBox({ ...problem, message, hint: HINTS[problem.code] ?? problem.hint }, ...actions);
}
