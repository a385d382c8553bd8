// The choices for a print: the usual ones, or those that were last made in this browser.

import { localPaper } from "../papers.js";

/** @import { Deck } from "../deck.js" */

const PRINTER_KEY = "deckkit-print";

/** These are about the printer, and so hold for every game. */
const forPrinter = () => ({
  paper: localPaper(),
  sides: "one",
  by_hand: false,
  flip: "long",
  reverse_backs: false,
  bleed: "",
  marks: "",
  margin: "",
});

const forGame = () => ({
  amount: "all",
  sets: "1",
  together: /** @type {string[]} */ ([]),
  low_ink: false,
  parts: {},
  thickness: "plain",
  blanks: false,
  stock: "",
  cut_file: false,
});

/** @param {Deck} deck */
const keyOf = (deck) => `${PRINTER_KEY}:${deck.name}:${deck.outline?.id}`;

/**
 * @template {Data} Values
 * @param {Values} usual
 * @param {Data} others
 * @returns {Values} The usual values, with any of the others that are of the same kinds.
 */
function overlaid(usual, others) {
  const fits = (/** @type {string} */ name) =>
    others?.[name] !== null && typeof others?.[name] === typeof usual[name];
  const names = Object.keys(usual).filter(fits);
  return { ...usual, ...Object.fromEntries(names.map((name) => [name, others[name]])) };
}

/** @param {string} key */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {(deck: Deck) => PrintChoices} */
export const rememberedChoices = (deck) => ({
  ...overlaid(forPrinter(), stored(PRINTER_KEY)),
  ...overlaid(forGame(), stored(keyOf(deck))),
});

/** @type {(deck: Deck, chosen: PrintChoices) => void} */
export function remember(deck, chosen) {
  localStorage.setItem(PRINTER_KEY, JSON.stringify(overlaid(forPrinter(), chosen)));
  // Once the changes are printed there are none, and the next visit would find nothing to download.
  const amount = chosen.amount === "evening" ? "evening" : "all";
  localStorage.setItem(keyOf(deck), JSON.stringify({ ...overlaid(forGame(), chosen), amount }));
}
