// A text's translation and state, as the page's copy of the file has them, and the edits to it.

import { isOn, put, valueAt } from "../edits.js";

/** @import { Deck } from "../deck.js" */
/** @typedef {"done" | "untranslated" | "stale"} TextState */

/** @type {(deck: Deck, path: KeyPath | null) => string} */
export const textAt = (deck, path) =>
  path ? [valueAt(deck.data, path) ?? ""].flat().join("\n").trim() : "";

/** @type {(deck: Deck, group: TextGroup) => boolean} */
export const isLeftOut = (deck, { path }) => textAt(deck, path && [...path, "copies"]) === "0";

/** @type {(deck: Deck, group: TextGroup) => boolean} */
export const isReplaced = (deck, { path, replacedKey = "" }) =>
  isOn(textAt(deck, path && [...path, replacedKey]));

/** @type {(deck: Deck, group: TextGroup, text: TextToTranslate) => TextState} */
export function stateOf(deck, group, { path, wasPath, original }) {
  if (isLeftOut(deck, group)) return "done";
  if (!textAt(deck, path)) return "untranslated";
  const was = textAt(deck, wasPath);
  return was && was !== original && !isReplaced(deck, group) ? "stale" : "done";
}

/** @type {(text: TextToTranslate, words: string) => string | string[]} */
const asWritten = ({ isList }, words) =>
  isList && words ? words.split("\n").flatMap((line) => line.trim() || []) : words;

/** @type {(text: TextToTranslate) => Edit[]} */
export const checking = (text) =>
  text.wasPath ? [put(text.wasPath, asWritten(text, text.original))] : [];

/**
 * Whoever types a translation has the original's present words in front of them.
 * @type {(text: TextToTranslate, words: string) => Edit[]}
 */
export const translating = (text, words) => [
  put(text.path, asWritten(text, words.trim()), ["original", "cards", "sets"]),
  ...checking(text),
];
