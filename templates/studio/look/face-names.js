// What a box is called on screen.

import { isOn } from "../edits.js";
import { inWords } from "../text.js";

/** @import { IconName } from "../icons.js" */
/** @import { FaceState } from "./face-state.js" */

/** @type {Map<string, string>} The values that a face has beside a set's fields. */
const VALUES = new Map([
  ["art", "Picture"],
  ["back_picture", "Photo"],
  ["base_title", "Game’s title"],
  ["title", "Title"],
  ["set_title", "Set’s title"],
  ["id", "Card’s code"],
  ["mark", "Expansion’s mark"],
  ["item", "Field"],
  ["field_name", "Field’s name"],
  ["name", "Colour’s name"],
  ["go", "GO"],
]);
const BLANK = /\{([^{}|]+)[^{}]*\}/g;

/** @type {(state: FaceState, name: string) => string} */
export const titleOf = (state, name) =>
  state.fields.find((field) => field.key === name)?.title ?? VALUES.get(name) ?? inWords(name);

/**
 * The words of a text box. Of several wordings, this is the first.
 * @param {Data} data
 */
export const wordsOf = (data) => String([data.text].flat()[0] ?? "");

/**
 * Whether it shows anything itself, and is not only a holder for others.
 * @param {FaceBox} box
 */
export const hasContent = ({ data }) =>
  ["text", "image", "fill", "stroke"].some((key) => key in data);

/**
 * Whether the boxes inside it move as one.
 * @param {FaceBox} box
 */
export const isGroup = ({ data }) => "name" in data && Array.isArray(data.boxes);

/** @type {(box: FaceBox) => IconName} */
export function iconOf(box) {
  if (isGroup(box)) return "cards";
  if ("text" in box.data) return "text";
  if ("image" in box.data) return "picture";
  return hasContent(box) ? "shape" : "cards";
}

/**
 * @param {FaceState} state
 * @param {FaceBox} box
 */
export function nameOf(state, box) {
  if (box.data.name) return String(box.data.name);
  const name = nameOfContent(state, box);
  const count = state.fields.find((field) => field.key === box.data.each);
  return count?.kind === "number" ? `${name} × ${count.title}` : name;
}

/**
 * @param {FaceState} state
 * @param {FaceBox} box
 */
function nameOfContent(state, box) {
  const { data } = box;
  if ("text" in data) {
    const words = wordsOf(data).trim();
    const printed = [...new Set(state.placesOf(box).flatMap((place) => place.fields))];
    if (/^\{(heading|item)\}$/.test(words) && printed.length) {
      return printed.map((key) => titleOf(state, key)).join(", ");
    }
    const named = words.replace(BLANK, (_, name) => titleOf(state, name));
    // A number's box may have its name before it.
    return named === words ? `“${words}”` : named.replace(/^(.+) \1$/, "$1");
  }
  if ("image" in data) {
    const name = String(data.image).replace(/[{}]/g, "");
    return name.includes(".") ? name.replace(/.*\//, "") : titleOf(state, name);
  }
  if (!hasContent(box)) {
    if (data.use) return inWords(String(data.use));
    return data.stack ? "Column" : data.pattern ? "Pattern" : data.each ? "Repeats" : "Group";
  }
  if (data.path) return "Drawing";
  if (data.shape && !["rectangle", "piece"].includes(data.shape))
    return inWords(String(data.shape));
  if (!data.fill) return "Border";
  return isOn(data.bleed) ? "Background" : data.boxes ? "Panel" : "Shape";
}
