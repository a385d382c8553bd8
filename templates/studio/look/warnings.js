// Showing each problem beside the control that it concerns.

import { el } from "../dom.js";
import { problemBox } from "../messages.js";
import { cardOf } from "../problems.js";
import { figure } from "../text.js";
import { refill } from "./parts.js";

/** @import { Look } from "./look.js" */

const MOST_SHOWN = 3;
/** @type {Record<string, string>} */
const THEME_PLACES = { palette: "inks", colours: "inks", fonts: "fonts", art_fit: "pictures" };
/** @type {Record<string, string>} */
const CODE_PLACES = {
  "weak-contrast": "inks",
  "text-hidden": "inks",
  "font-licence": "fonts",
  "bad-font": "fonts",
  cropped: "pictures",
};

/**
 * Where the problems of one control go.
 * @param {string} place
 */
export const warningsAt = (place) =>
  el("div", { class: "look-warnings stack", "data-place": place, "aria-live": "polite" });

/**
 * @param {Look} look
 * @param {PlacedProblem} problem
 */
function placeOf(look, problem) {
  const { code, file, path } = problem;
  const [set, key] = path[0] === "sets" ? [path[1], path[2]] : ["", path[0]];
  const card = cardOf(problem);
  if (file === "deck" && path[0] === "colours") {
    const colour = typeof path[1] === "number" ? look.outline.colours[path[1]]?.key : path[1];
    return look.outline.colours.some((each) => each.key === colour)
      ? `colour ${colour}`
      : "colours";
  }
  if (code === "colours-alike" || code === "same-symbol") return "colours";
  if (file === "deck" && ["back", "front", "size"].includes(String(key))) {
    return set === look.set.name ? String(key) : "";
  }
  if (file === "theme" && path[0] === "images" && path[1] === "logo") return "logo";
  if (file === "theme" && Object.hasOwn(THEME_PLACES, path[0])) return THEME_PLACES[path[0]];
  if (Object.hasOwn(CODE_PLACES, code)) return CODE_PLACES[code];
  if (card) return card.set === look.set.name && card.index === look.index ? "card" : "";
  return file === "theme" || (file === "deck" && path[0] === "theme") ? "theme" : "";
}

/**
 * A message names colours by their keys, and a hint may say what to write in a file.
 * @param {Look} look
 * @param {PlacedProblem} problem
 * @param {string} place
 * @returns {Problem}
 */
function inPlainWords(look, problem, place) {
  if (problem.code === "cropped") {
    const hint = place === "back" ? "drag the photo to choose what stays" : "show pictures whole";
    return { ...problem, hint };
  }
  const names = new Map(look.outline.colours.map(({ key, name }) => [key, name]));
  const usesKeys = place.startsWith("colour") && !problem.message.endsWith("same name");
  const message = usesKeys
    ? problem.message.replace(/[\p{L}\d_-]+/gu, (word) => names.get(word) ?? word)
    : problem.message;
  return { ...problem, message, hint: problem.hint.includes("\n") ? "" : problem.hint };
}

/**
 * @param {HTMLElement} root
 * @param {Look} look
 */
export function showWarnings(root, look) {
  const slots = [...root.querySelectorAll("[data-place]")];
  const open = slots.filter((slot) => !slot.closest(".look-group[hidden]"));
  const places = new Set(open.map((slot) => slot.getAttribute("data-place")));
  const placed = look.deck.problems.map((problem) => {
    const place = placeOf(look, problem);
    // While a theme cannot be read, most of its controls are hidden.
    return { problem, place: problem.file === "theme" && !places.has(place) ? "theme" : place };
  });
  for (const slot of slots) {
    const found = placed.filter(({ place }) => place === slot.getAttribute("data-place"));
    const shown = found
      .slice(0, MOST_SHOWN)
      .map(({ problem, place }) => inPlainWords(look, problem, place));
    const more = found.length - shown.length;
    refill(slot, [shown.map(({ message }) => message), more], () => [
      ...shown.map((problem) => problemBox(problem)),
      more && el("p", { class: "help" }, `And ${figure(more)} more.`),
    ]);
  }
}
