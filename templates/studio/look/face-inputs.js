// Controls that follow a value of the selected box, without wiping what is being typed in them.

import { checkbox, choices, field, select, showChoice } from "../controls.js";
import { el, fill } from "../dom.js";
import { inWords } from "../text.js";
import { paintOptions } from "./face-options.js";

/** @import { Options } from "./face-options.js" */
/** @import { FaceState } from "./face-state.js" */
/** @typedef {{element: HTMLElement, sync: () => void}} Input */
/** @typedef {{read: () => string, write: (value: string) => void}} Value Empty if it is not set. */

const PAINT = /^(.*?)(?: (\d+)%)?$/;
const CUSTOM = "#";

/**
 * @param {HTMLElement} element
 * @param {Input[]} inputs They are added to it.
 * @returns {Input}
 */
export function group(element, inputs) {
  element.append(...inputs.map((input) => input.element));
  return {
    element,
    sync() {
      for (const input of inputs) input.sync();
    },
  };
}

/** @type {(...inputs: Input[]) => Input} */
export const pair = (...inputs) => group(el("div", { class: "face-pair" }), inputs);

/** @type {(isWanted: () => unknown, input: Input) => Input} */
export const onlyIf = (isWanted, { element, sync }) => ({
  element,
  sync() {
    element.hidden = !isWanted();
    if (!element.hidden) sync();
  },
});

/** @type {(title: string, ...parts: Input[]) => Input} */
export const section = (title, ...parts) =>
  group(el("div", { class: "face-section" }, el("h3", {}, title)), parts);

/** @type {(isWanted: () => unknown, words: string) => Input} */
export const note = (isWanted, words) => onlyIf(isWanted, fixed(el("p", { class: "help" }, words)));

/** @type {(element: HTMLElement) => Input} */
export const fixed = (element) => ({ element, sync() {} });

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 * @param {Value} value
 * @param {string} [help]
 * @returns {Input}
 */
export function typedIn(label, control, value, help) {
  let shown = "";
  const sync = () => {
    if (document.activeElement === control && control.value !== shown) return;
    if (control.value !== value.read()) control.value = value.read();
    shown = control.value;
  };
  control.addEventListener("change", () => {
    // Any number of decimals will do, though the arrows step by more.
    const { badInput, rangeOverflow, rangeUnderflow } = control.validity;
    if (badInput || rangeOverflow || rangeUnderflow) return void control.reportValidity();
    shown = control.value;
    value.write(control.value);
  });
  return { element: field(label, control, help), sync };
}

/**
 * @param {string} label
 * @param {Value} value
 * @param {{min: number, max: number, step?: number, placeholder?: string}} range
 */
export const number = (label, value, range) =>
  typedIn(label, el("input", { type: "number", ...range }), value);

/**
 * A list to choose from. A value that is not on it is added, so that it is seen and kept.
 * @param {string} label
 * @param {() => Options} options
 * @param {Value} value
 * @param {(value: string) => string} [describe] The words for such a value.
 * @returns {Input}
 */
export function menu(label, options, value, describe = inWords) {
  const control = select([], "", value.write);
  let listed = "";
  const sync = () => {
    const [now, all] = [value.read(), options()];
    if (!all.some(([each]) => each === now)) all.push([now, describe(now)]);
    if (listed !== JSON.stringify(all)) {
      listed = JSON.stringify(all);
      fill(control, ...all.map(([each, words]) => el("option", { value: each }, words)));
    }
    control.value = now;
  };
  return { element: field(label, control), sync };
}

/** @type {(label: string, options: Options, value: Value) => Input} */
export function radios(label, options, { read, write }) {
  const all = options.map(([value, words]) => ({ value, label: words }));
  const element = choices(label, all, read(), write);
  return { element, sync: () => showChoice(element, read()) };
}

/** @type {(label: string, read: () => boolean, write: (on: boolean) => void) => Input} */
export function tick(label, read, write) {
  const element = checkbox(label, read(), write);
  const sync = () => {
    for (const input of element.querySelectorAll("input")) input.checked = read();
  };
  return { element, sync };
}

/**
 * An ink, the card's colour, a field's or any other colour; and how strong a tint of it.
 * @param {FaceState} state
 * @param {string} label
 * @param {Value} value
 * @param {string | null} none What to call having no paint; null if it must have one.
 * @returns {Input}
 */
export function paint(state, label, value, none) {
  const parts = () => {
    const [, name = "", tint = ""] = value.read().trim().match(PAINT) ?? [];
    return { name, tint };
  };
  /** @type {(name: string, tint: string) => void} */
  const write = (name, tint) => {
    const share = Math.round(Number(tint || 100));
    value.write(name && share < 100 && !name.startsWith("on ") ? `${name} ${share}%` : name);
  };
  const hex = () => {
    const { name } = parts();
    const code = name.startsWith("#") ? name : state.layout?.palette[name];
    const found = code ?? (name && !name.startsWith("on ") && state.layout?.cardColour);
    return (found || "#000000").replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  };
  /** @type {() => Options} */
  const options = () => [
    .../** @type {Options} */ (none ? [["", none]] : []),
    ...paintOptions(state),
    [CUSTOM, "Another colour"],
  ];
  const list = menu(
    label,
    options,
    {
      read: () => (parts().name.startsWith("#") ? CUSTOM : parts().name),
      write: (name) => write(name === CUSTOM ? hex() : name, parts().tint),
    },
    (name) => inWords(name.replace(/^on /, "dark or light, to suit ").replace(/[{}]/g, "")),
  );
  const well = el("input", { type: "color", "aria-label": `${label}: pick a colour` });
  well.addEventListener("change", () => write(well.value, ""));
  const showHex = () => {
    if (well.dataset.hex !== hex()) well.dataset.hex = well.value = hex();
  };
  const tint = number(
    "Tint %",
    { read: () => parts().tint, write: (share) => write(parts().name, share) },
    { min: 0, max: 100, step: 5, placeholder: "100" },
  );
  tint.element.querySelector("input")?.setAttribute("aria-label", `${label}: Tint %`);
  const isColour = () => parts().name && !parts().name.startsWith("on ");
  return group(el("div", { class: "face-paint" }), [
    list,
    onlyIf(isColour, { element: well, sync: showHex }),
    onlyIf(isColour, tint),
  ]);
}
