// Small things that both halves of the Print view are made of.

import { el } from "../dom.js";
import { icon } from "../icons.js";
import { problemList } from "../problems.js";
import { sentence } from "../text.js";

/** @import { Deck } from "../deck.js" */

/**
 * A field for a length. It is text, since "1,5" and "1.5" are both ways to write one.
 * @param {string} value
 * @param {string} placeholder
 * @param {(value: string) => unknown} onchange
 */
export function lengthInput(value, placeholder, onchange) {
  const input = el("input", { type: "text", value, placeholder, autocomplete: "off" });
  input.addEventListener("input", () =>
    onchange(
      input.value
        .trim()
        .replace("−", "-")
        .replace(/^([^,]*),([^,]*)$/, "$1.$2"),
    ),
  );
  return input;
}

/**
 * The errors that stop any print. One with no code is about A4, which may not be the paper.
 * @param {Deck} deck
 */
export const errorsOf = (deck) =>
  deck.problems.filter((each) => each.severity === "error" && each.code);

/**
 * @param {Deck} deck
 * @param {string} heading
 * @param {string} why
 * @param {PlacedProblem[]} problems
 */
export const obstacle = (deck, heading, why, problems) =>
  el(
    "div",
    { class: "panel stack print-obstacle" },
    el("h2", {}, heading),
    why && el("p", {}, why),
    problemList(deck, problems),
  );

/**
 * @param {Deck} deck
 * @param {PrintRemarks} remarks
 */
export const remarkBoxes = (deck, { notes, warnings }) => [
  warnings.length && problemList(deck, warnings),
  ...notes.map((note) =>
    el(
      "p",
      { class: "print-note" },
      icon("note"),
      el(
        "span",
        {},
        /[./]$/.test(note) || note.includes("://") ? sentence(note) : `${sentence(note)}.`,
      ),
    ),
  ),
];
