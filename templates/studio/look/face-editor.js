// The layout editor: one side of one set, with its boxes to select, move and restyle.

import { checkbox, iconButton, newId } from "../controls.js";
import { el, say } from "../dom.js";
import { isMapping } from "../edits.js";
import { figure } from "../text.js";
import { menu, onlyIf, radios } from "./face-inputs.js";
import { boxList } from "./face-list.js";
import { named } from "./face-options.js";
import { problemPanel } from "./face-problems.js";
import { properties } from "./face-properties.js";
import { stage } from "./face-stage.js";
import { startPanel } from "./face-starting.js";
import { FaceState } from "./face-state.js";

/** @import { Deck } from "../deck.js" */
/** @import { Options } from "./face-options.js" */

// A list of thousands would be slow to open, so it holds the cards around the one in hand.
const CARDS_EACH_WAY = 100;
const KEYS =
  "Arrow keys move. Shift resizes. Alt stops snapping. Keep words inside the green line.";

/** @type {(root: HTMLElement, deck: Deck, signal: AbortSignal) => void} */
export function showFaceEditor(root, deck, signal) {
  const state = new FaceState(deck, signal);
  const problems = problemPanel(state);
  const keys = el("p", { class: "help face-keys", id: newId() }, KEYS);
  const snap = checkbox("Snap", state.snaps, (on) => {
    state.snaps = on;
  });
  const shared = el("p", { class: "help" });
  const card = stage(state, keys.id);
  const toCard = () => card.focus({ preventScroll: true });
  const list = boxList(state, toCard);
  const panel = properties(state);
  const foot = el("div", { class: "face-foot" }, snap, keys, shared);
  const editor = el(
    "div",
    { class: "face-editor" },
    el("div", { class: "face-middle" }, chooser(state), card, foot),
    el(
      "div",
      { class: "face-panels" },
      el("div", { class: "face-first" }, startPanel(state, toCard), list, problems),
      panel,
    ),
  );
  state.watch(() => {
    list.hidden = panel.hidden = foot.hidden = !state.ownFace;
    editor.classList.toggle("face-ready-made", !state.ownFace);
    const others = (deck.outline?.sets ?? []).filter(
      (set) => set !== state.set && state.answer?.sets.includes(set.name),
    );
    const titles = others.map((set) => set.title).join(", ");
    say(shared, titles && `Changes here also change: ${titles}.`);
  });
  root.replaceChildren(el("div", { class: "face-frame" }, editor));
  state.refresh();
}

/**
 * The set, the side and the sample card.
 * @param {FaceState} state
 */
function chooser(state) {
  /** @type {() => Options} */
  const sets = () =>
    (state.deck.outline?.sets ?? []).map((set) => [set.name, set.title || "Cards"]);
  const set = onlyIf(
    () => sets().length > 1,
    menu("Set", sets, { read: () => state.set.name, write: (name) => state.deck.choose(name, 0) }),
  );
  const side = radios("Side", named(["front", "back"]), {
    read: () => state.side,
    write(value) {
      state.side = value === "back" ? "back" : "front";
      state.refresh();
    },
  });
  /** @param {number} index */
  const show = (index) =>
    state.deck.choose(state.set.name, (index + state.cards.length) % (state.cards.length || 1));
  const card = menu(
    "Sample card",
    () => cardOptions(state),
    { read: () => String(state.index), write: (index) => show(Number(index)) },
    () => "None yet",
  );
  state.watch(() => {
    for (const input of [set, side, card]) input.sync();
  });
  const cards = el(
    "div",
    { class: "face-sample" },
    card.element,
    iconButton("back", "Previous card", () => show(state.index - 1)),
    iconButton("next", "Next card", () => show(state.index + 1)),
  );
  return el("div", { class: "face-chooser" }, set.element, side.element, cards);
}

/** @type {(state: FaceState) => Options} */
function cardOptions({ cards, index, set, deck }) {
  const first = Math.max(0, index - CARDS_EACH_WAY);
  const colours = deck.outline?.colours ?? [];
  const keys = set.columns.flatMap(({ key }) => key || colours.map((colour) => colour.key));
  return cards.slice(first, index + CARDS_EACH_WAY).map((card, at) => {
    const words = isMapping(card) && keys.map((key) => card[key]).find(Boolean);
    return [String(first + at), `${figure(first + at + 1)}. ${String(words || "").slice(0, 40)}`];
  });
}
