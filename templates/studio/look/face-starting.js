// The offer to make a ready-made design one's own, for a side that has no face in the user's theme.

import { post } from "../api.js";
import { button } from "../controls.js";
import { el, fill } from "../dom.js";
import { AFTER_SETTINGS, put } from "../edits.js";
import { busy, failureBox } from "../messages.js";

/** @import { FaceState } from "./face-state.js" */

/** @type {Record<FaceWay, [string, string]>} */
const WAYS = {
  copy: [
    "Start from this design",
    "It keeps this look, and every part of it can be moved and changed.",
  ],
  simple: ["Start simple", "A plain card with one box for each thing on it, easy to move about."],
  over: ["Add to this design", "Keep it as it is, and put your own words and pictures on top."],
};

/**
 * @param {FaceState} state
 * @param {FaceWay} way
 */
async function start(state, way) {
  const { deck, namedAt, request } = state;
  const has_art = state.cards.some((card) => card?.art);
  await deck.saved();
  const { name, face, mustBeNamed } = await post("own-face", { ...request, way, has_art });
  /** @type {Change[]} */
  const changes = [{ file: "theme", edits: [put(["faces", name], face)] }];
  if (mustBeNamed) {
    changes.push({ file: "deck", edits: [put(namedAt, name, AFTER_SETTINGS)] });
  }
  deck.change(changes);
}

/**
 * @param {FaceState} state
 * @returns {[string, string]} A heading, and what to say under it.
 */
function situation({ answer, deck, cards, side }) {
  if (deck.outline?.base && side === "back") {
    const why = `An expansion’s backs must match its game’s. Open “${deck.outline.base}” to change them.`;
    return ["This back belongs to the base game", why];
  }
  if (!cards.length || !answer?.ways.length) {
    return ["There is nothing to lay out yet", "Write a card first, or choose one that has words."];
  }
  if (!answer.picture) return ["This piece is the same on both sides", "You can give it a back."];
  return [`Make this ${side} your own`, "Then you can move its boxes, restyle them and add more."];
}

/**
 * @param {FaceState} state
 * @param {() => void} onstarted
 */
export function startPanel(state, onstarted) {
  const element = el("section", { class: "face-start stack" });
  const result = el("div");
  let shown = "";
  let isStarting = false;

  /** @param {FaceWay} way */
  async function choose(way) {
    if (isStarting) return;
    isStarting = true;
    fill(result, busy("Making it yours…"));
    try {
      await start(state, way);
      onstarted();
    } catch (error) {
      isStarting = false;
      fill(result, failureBox(error));
    }
  }

  state.watch(() => {
    const { answer, failure } = state;
    element.hidden = Boolean(state.ownFace || failure);
    const wanted = JSON.stringify([element.hidden, answer && [situation(state), answer.ways]]);
    if (wanted === shown) return;
    shown = wanted;
    isStarting = false;
    fill(result);
    if (!answer) return fill(element, busy("Drawing the card…"));
    const [heading, words] = situation(state);
    const ways = answer.ways.map((way, index) =>
      el(
        "div",
        { class: "face-way" },
        button(WAYS[way][0], () => choose(way), { class: index ? "large" : "large primary" }),
        el("p", { class: "help" }, WAYS[way][1]),
      ),
    );
    fill(element, el("h2", {}, heading), el("p", {}, words), ...ways, result);
  });
  return element;
}
