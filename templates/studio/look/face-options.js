// What a box of this side can print, draw, paint with or depend on. Each is a value and its words.

import { inWords } from "../text.js";
import { titleOf } from "./face-names.js";

/** @import { FaceState } from "./face-state.js" */
/** @typedef {[string, string][]} Options */

// The inks of chips and of the box.
const NOT_FOR_CARDS = ["safe", "gone", "cloth"];
const CONDITIONS = new Map([
  ["art", "a picture"],
  ["has_symbol", "one of the game’s colours"],
  ["mark", "an expansion’s mark"],
  ["blank", "nothing written yet"],
  ["logo", "a logo"],
]);

/** @type {(state: FaceState, ...kinds: string[]) => Options} */
export const fieldOptions = (state, ...kinds) =>
  state.fields
    // In a theme, that word is always the card's colour.
    .filter((field) => kinds.includes(field.kind) && field.key !== "colour")
    .map((field) => [field.key, field.title]);

/** @type {(state: FaceState) => Options} */
export function textOptions(state) {
  const isTrait = state.ownFace === "trait-card";
  const others = [...(isTrait ? ["trait", "name"] : []), "base_title"];
  others.push(...(state.set.name ? ["set_title"] : []), "id");
  return [
    ...fieldOptions(state, "text", "number", "list"),
    ...others.map((name) => /** @type {[string, string]} */ ([name, titleOf(state, name)])),
  ];
}

/** @type {(names?: string[]) => Options} */
export const named = (names = []) => names.map((name) => [name, inWords(name)]);

/** @type {(state: FaceState) => Options} */
export const pictureOptions = (state) => [
  ["art", "Each card’s picture"],
  ...fieldOptions(state, "image"),
  ...named(state.layout?.images),
];

/** @type {(state: FaceState) => Options} */
export const paintOptions = (state) => [
  ["colour", "The card’s colour"],
  ["on colour", "Dark or light, to suit the card’s colour"],
  ...fieldOptions(state, "colour").map(
    ([key, title]) => /** @type {[string, string]} */ ([`{${key}}`, `The card’s ${title}`]),
  ),
  ...named(Object.keys(state.layout?.palette ?? {}).filter((ink) => !NOT_FOR_CARDS.includes(ink))),
];

/** @type {(state: FaceState) => Options} */
export const shapeOptions = (state) => [
  ["", "Rectangle"],
  ["circle", "Circle"],
  ["piece", "The card’s own shape"],
  ...(state.side === "front" && state.deck.outline?.hasColours
    ? /** @type {Options} */ ([["symbol", "The colour’s symbol"]])
    : []),
  ...named(state.layout?.symbols.filter((name) => name !== "circle")),
];

/** @type {(state: FaceState) => Options} */
export function whenOptions(state) {
  const fields = fieldOptions(state, "text", "number", "list", "colour", "image");
  /** @type {Options} */
  const options = [["", "Every card"]];
  for (const [key, title] of [...fields, ["art", "a picture"]]) {
    options.push([key, `Cards with ${title}`], [`not ${key}`, `Cards without ${title}`]);
  }
  return options;
}

/**
 * The cards on which a condition holds, in words.
 * @param {FaceState} state
 * @param {string} when
 */
export function cardsWith(state, when) {
  const [, not, name = "", sign, word] = when.match(/^(not +)?([^\s!=]+) *(?:(!?=) *(.+))?$/) ?? [];
  const title = CONDITIONS.get(name) ?? titleOf(state, name);
  if (!sign) return `Cards ${not ? "without" : "with"} ${title}`;
  return `Cards whose ${title} ${Boolean(not) === (sign === "!=") ? "is" : "is not"} ${word}`;
}
