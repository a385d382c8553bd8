// The theme's inks: those of the text, backs and accents first, and the rest folded away.

import { iconButton } from "../controls.js";
import { el, say } from "../dom.js";
import { setting, valueAt } from "../edits.js";
import { inWords } from "../text.js";
import { colourPicker, showReset } from "./colour-picker.js";
import { group, refill } from "./parts.js";
import { warningsAt } from "./warnings.js";

/** @import { Look } from "./look.js" */

const TITLES = new Map([
  ["ink", "Text"],
  ["accent", "Accent"],
  ["paper", "Light text and grounds"],
  ["muted", "Small print"],
  ["line", "Lines"],
  ["panel", "Panels"],
  ["cloth", "Box and backs"],
  ["safe", "“In” chips"],
  ["gone", "“Out” chips"],
]);
const MAIN = ["ink", "accent"];

/** @param {LookInk} ink */
const isMain = (ink) => ink.under !== "palette" || ink.isOnBacks || MAIN.includes(ink.key);

/**
 * @param {Look} look
 * @param {LookInk} ink
 */
function titleOf(look, ink) {
  if (ink.under !== "palette") return look.set.title;
  if (look.outline.base && ink.key === "cloth") return "Box";
  const title = TITLES.get(ink.key) ?? inWords(ink.key);
  if (!ink.isOnBacks) return title;
  return ink.key === "cloth" ? "Backs" : `${title} and backs`;
}

/**
 * @param {Look} look
 * @returns {LookPart}
 */
export function inksPart(look) {
  const [main, rest] = [0, 1].map(() => el("div", { class: "look-rows" }));
  const more = el("details", {}, el("summary", {}, "More inks"), rest);
  const element = group("Inks", main, warningsAt("inks"), more);
  /** @type {Map<string, ReturnType<typeof inkRow>>} */
  const rows = new Map();
  /** @param {LookInk} ink */
  const rowOf = (ink) => {
    const id = `${ink.under} ${ink.key}`;
    const row = rows.get(id) ?? inkRow(look, ink);
    rows.set(id, row);
    return row;
  };
  /** @type {(list: HTMLElement, inks: LookInk[]) => void} */
  const show = (list, inks) => {
    const ids = inks.map(({ under, key }) => [under, key]);
    refill(list, ids, () => inks.map((ink) => rowOf(ink).element));
    for (const ink of inks) rowOf(ink).show(ink);
  };
  return {
    element,
    update({ inks, isThemeFaulty }) {
      element.hidden = isThemeFaulty;
      show(main, inks.filter(isMain));
      show(
        rest,
        inks.filter((ink) => !isMain(ink)),
      );
    },
  };
}

/**
 * @param {Look} look
 * @param {LookInk} first The ink as it is when the row is made.
 */
function inkRow(look, first) {
  const { under, key } = first;
  let { symbol, others } = first;
  /** @type {(hex: string) => LookTrial} */
  const trial = (hex) =>
    under === "set" ? { settings: look.settingsWith("colour", hex) } : { [under]: { [key]: hex } };
  const save = (/** @type {string} */ hex) => {
    if (under === "set") {
      const colours = Object.entries({ ...others, [key]: hex });
      return look.deck.edit(colours.map(([set, colour]) => setting("colour", colour, set)));
    }
    const value = hex && under === "colours" ? { hex, ...(symbol && { symbol }) } : hex;
    look.editTheme(under, { [key]: value });
  };
  const picker = colourPicker(look, trial, save);
  const name = el("span", { class: "look-ink-name" });
  const reset = iconButton("undo", "", () => save(""));
  const row = el("div", { class: "look-row" }, picker.well, name, picker.code, reset);
  return {
    element: el("div", { class: "look-rows" }, row, picker.status),
    /** @param {LookInk} ink */
    show(ink) {
      const title = titleOf(look, ink);
      ({ symbol, others } = ink);
      say(name, title);
      picker.show(title, ink.hex);
      const isChanged =
        under === "set"
          ? valueAt(look.deck.data, ["sets", key, "colour"])
          : ink.usual && valueAt(look.deck.theme, [under, key]) !== undefined;
      showReset(reset, isChanged ? `Reset ${title}` : "", picker.well);
    },
  };
}
