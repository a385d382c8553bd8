// The size of the set in hand: one with a name, or any width and height.

import { problem } from "../api.js";
import { field, select } from "../controls.js";
import { el, fill } from "../dom.js";
import { problemBox } from "../messages.js";
import { inWords } from "../text.js";
import { follow, group, onTyped, refill, setLabel, statusLine } from "./parts.js";
import { warningsAt } from "./warnings.js";

/** @import { Look } from "./look.js" */

const SMALLEST = { cards: 20, set: 10 };
const LARGEST = 500;

/** @param {number} length */
const rounded = (length) => String(Number(length.toFixed(2)));

/**
 * @param {Look} look
 * @returns {LookPart}
 */
export function sizePart(look) {
  const status = statusLine();
  const [width, height] = [0, 1].map(() => el("input", { type: "text", inputmode: "decimal" }));
  const save = (/** @type {string} */ size) => {
    fill(status);
    look.deck.edit([look.setEdit("size", size)]);
  };
  const named = select([], "", (name) => (name ? save(name) : width.focus()));
  const saveTyped = () => {
    const inputs = look.set.shape === "round" ? [width, width] : [width, height];
    const sides = inputs.map(({ value }) => Number(value.replace(",", ".").replace(/mm\s*$/, "")));
    const least = look.set.name ? SMALLEST.set : SMALLEST.cards;
    if (sides.every((side) => side >= least && side <= LARGEST)) {
      return save(`${sides.map(rounded).join("x")}mm`);
    }
    const fault = problem(
      "that size cannot be made",
      `each side must be ${least} to ${LARGEST} mm`,
    );
    fill(status, el("div", { role: "alert" }, problemBox(fault)));
  };
  onTyped(width, saveTyped);
  onTyped(height, saveTyped);
  const [namedField, heightField] = [field("Card size", named), field("Height, mm", height)];
  const fields = el("div", { class: "look-size" }, namedField, field("Width, mm", width));
  fields.append(heightField);
  const element = group("Size", setLabel(), fields, status, warningsAt("size"));
  let shown = "";
  return {
    element,
    update({ sizes, isSetInherited }) {
      const { name, shape, size } = look.set;
      element.hidden = isSetInherited;
      namedField.hidden = shape !== "rectangle";
      heightField.hidden = shape === "round";
      const all = Object.entries(sizes);
      refill(named, sizes, () => [
        ...all.map(([value, sides]) =>
          el(
            "option",
            { value },
            `${inWords(value)}, ${sides.map((side) => Number(side.toFixed(1))).join(" × ")}`,
          ),
        ),
        el("option", { value: "" }, "Another size"),
      ]);
      // A mistyped size stays with its message, until the real one changes.
      if (status.hasChildNodes() && shown === `${name} ${size}`) return;
      shown = `${name} ${size}`;
      fill(status);
      const same = all.find(
        ([, sides]) => String(sides.map(rounded)) === String(size.map(rounded)),
      );
      named.value = same?.[0] ?? "";
      follow(width, rounded(size[0]));
      follow(height, rounded(size[1]));
    },
  };
}
