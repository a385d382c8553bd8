// A deck's problems in plain words, each with the buttons that can cure it.

import { go } from "./addresses.js";
import { button, chooseFile, dialog, FONT_FILES, untilClosed } from "./controls.js";
import { el, fill } from "./dom.js";
import { put, remove, rename, valueAt } from "./edits.js";
import { busy, problemBox, showFailure } from "./messages.js";
import { inPlainWords } from "./plain-words.js";
import { openTopUp } from "./write/structure-top-up.js";

/** @import { Deck } from "./deck.js" */

const MOST_LISTED = 100;
// Warnings that have no one place, so that hearing no more of the kind hides nothing else.
const OF_THE_DECK = /^(too-few-|colours?-|system-font|no-translation)/;
const MEANT = /^did you mean (.+?)\?/;
const REPEATS = ["repeat", "near-repeat", "repeated-text"];

/**
 * The card that a problem is on, if any.
 * @param {PlacedProblem} problem
 */
export function cardOf({ file, path }) {
  const [set, rest] = path[0] === "sets" ? [String(path[1]), path.slice(2)] : ["", path];
  if (file !== "deck" || rest[0] !== "cards" || typeof rest[1] !== "number") return null;
  const keys = rest.slice(2);
  return { set, index: rest[1], keys, path: path.slice(0, path.length - keys.length) };
}

/**
 * @param {Deck} deck
 * @param {PlacedProblem} problem
 */
function cures(deck, problem) {
  const { file, mended, line, path } = problem;
  // Until the next check, a line or a card may not be where it was.
  const cure = (/** @type {string} */ label, /** @type {Change} */ change) =>
    button(label, () => deck.checked && deck.change([change]));
  const edit = (/** @type {string} */ label, /** @type {Edit} */ one) =>
    cure(label, { file: "deck", edits: [one] });
  if (file && file !== "rules" && mended !== null) {
    return [cure("Fix it", { file, lines: [{ number: line, text: mended }] })];
  }
  const card = cardOf(problem);
  const found = [];
  if (deck.outline?.original && /translat/.test(problem.code)) return [];
  if (problem.code === "missing-character" && !problem.hint.startsWith("remove it:")) {
    found.push(button("Add a font…", () => chooseFile(FONT_FILES, (font) => addFont(deck, font))));
  }
  const keep = (/** @type {KeyPath} */ owner) => {
    const ignored = [valueAt(deck.data, [...owner, "ignore"]) || []].flat();
    const ignoring = put([...owner, "ignore"], [...ignored, problem.code], ["cards", "sets"]);
    return edit("Keep it as it is", ignoring);
  };
  if (!card) {
    const set = deck.outline?.sets[0];
    if (problem.code === "too-few-cards" && set) {
      found.push(button("Add cards from a starter", () => openTopUp(deck, set)));
    }
    return problem.severity === "warning" && OF_THE_DECK.test(problem.code)
      ? [...found, keep([])]
      : found;
  }
  const meant = problem.hint.match(MEANT)?.[1];
  const isKey = problem.message.toLowerCase().startsWith(`"${path.at(-1)}"`);
  if (meant && isKey && valueAt(deck.data, [...path.slice(0, -1), meant]) === undefined) {
    found.push(edit(`Change it to ${meant}`, rename(path, meant)));
  } else if (meant && !isKey && problem.code === "unknown-colour") {
    found.push(edit(`Change it to ${meant}`, put(path, meant)));
  }
  const hasOneText = deck.outline?.sets.some(
    (set) => set.name === card.set && !set.columns.some((column) => column.kind === "band"),
  );
  if (REPEATS.includes(problem.code) && hasOneText && !deck.outline?.original) {
    found.push(edit("Delete this card", remove(card.path)));
  }
  if (problem.severity === "warning") found.push(keep(card.path));
  return found;
}

/**
 * Give the deck a font for the letters that its others lack.
 * @param {Deck} deck
 * @param {File} file
 */
async function addFont(deck, file) {
  try {
    const name = await deck.keep(file, "fonts", "theme");
    const others = [valueAt(deck.theme, ["fonts", "fallback"]) || []].flat();
    deck.edit([put(["fonts", "fallback"], [...others, name])], "theme");
  } catch (error) {
    showFailure(error);
  }
}

/**
 * @param {Deck} deck
 * @param {PlacedProblem} problem
 * @param {...(HTMLElement | null)} more Other buttons.
 */
export function placedProblemBox(deck, problem, ...more) {
  const set = deck.outline?.sets.find(({ name }) => name === cardOf(problem)?.set);
  return problemBox(inPlainWords(problem, set), ...cures(deck, problem), ...more);
}

/**
 * Go to a card, or to one of its texts, in the Write view.
 * @param {Deck} deck
 * @param {string} set
 * @param {number} index
 * @param {string | number} [key]
 */
export function showCard(deck, set, index, key) {
  deck.choose(set, index, key);
  go("write", deck.name);
}

/**
 * The deck's problems, each with a way to its card.
 * @param {Deck} deck
 * @param {PlacedProblem[]} problems
 * @param {() => unknown} [onleave]
 */
export function problemList(deck, problems, onleave) {
  const boxes = problems.slice(0, MOST_LISTED).map((problem) => {
    const card = cardOf(problem);
    const show = () => {
      if (!card) return;
      onleave?.();
      showCard(deck, card.set, card.index, card.keys.at(-1));
    };
    const where = problem.line && `${problem.fileName}, line ${problem.line}`;
    const isAtCards = ["cards", "sets"].includes(String(problem.path.at(-1)));
    const link = card
      ? button(`Show card ${card.index + 1}`, show)
      : where && !OF_THE_DECK.test(problem.code) && !isAtCards
        ? el("span", { class: "help" }, where)
        : null;
    return placedProblemBox(deck, problem, link);
  });
  const more = problems.length > MOST_LISTED && el("p", {}, "More will show as these are fixed.");
  return el("div", { class: "stack" }, ...boxes, more);
}

/** @param {Deck} deck */
export function openProblems(deck) {
  const list = el("div");
  const box = dialog("What deckkit found", [list]);
  const update = () => {
    if (!deck.checked) return fill(list, busy("Checking every card…"));
    const sound = el("p", {}, "Every card has been laid out and checked, and all of them fit.");
    fill(list, deck.problems.length ? problemList(deck, deck.problems, () => box.close()) : sound);
  };
  update();
  deck.on("problems", update, untilClosed(box));
}
