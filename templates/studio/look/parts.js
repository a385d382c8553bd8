// What the groups of controls are made from.

import { newId } from "../controls.js";
import { el, fill, fillIfChanged } from "../dom.js";
import { busy, failureBox } from "../messages.js";

/** @import { Child } from "../dom.js" */

/**
 * A group of controls under a heading.
 * @param {string} title
 * @param {...Child} children
 */
export function group(title, ...children) {
  const heading = el("h2", { id: newId() }, title);
  return el(
    "section",
    { class: "look-group", "aria-labelledby": heading.id },
    heading,
    ...children,
  );
}

/** @param {unknown} path */
export const fileName = (path) => String(path).split(/[/\\]/).at(-1) ?? "";

/**
 * As `fillIfChanged`, and the focus stays on the same choice.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} make
 */
export function refill(element, facts, make) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  if (!fillIfChanged(element, facts, make) || !(focused instanceof HTMLInputElement)) return;
  const inputs = [...element.querySelectorAll("input")];
  const same = inputs.find((input) => input === focused);
  (same ?? inputs.find((input) => input.value === focused.value))?.focus();
}

/**
 * Show a value in a field, unless something else is being typed there.
 * @param {HTMLInputElement} input
 * @param {string} value
 */
export function follow(input, value) {
  if (input === document.activeElement && input.value !== input.defaultValue) return;
  input.defaultValue = value;
  input.value = value;
}

/**
 * Call `onvalue` when a field's typing is finished. It then follows the data again.
 * @param {HTMLInputElement} input
 * @param {(value: string) => unknown} onvalue
 */
export function onTyped(input, onvalue) {
  input.addEventListener("change", () => {
    input.defaultValue = input.value;
    onvalue(input.value.trim());
  });
}

/**
 * Do a slow job, and show in an element that it is under way or why it failed.
 * @param {HTMLElement} status
 * @param {string} words
 * @param {() => Promise<unknown>} job
 */
export async function attempt(status, words, job) {
  fill(status, busy(words));
  try {
    await job();
    fill(status);
  } catch (error) {
    fill(status, failureBox(error));
  }
}

/** Where `attempt` or a control's own check reports. */
export const statusLine = () => el("div", { class: "status" });

/** Marks a group as being for the set in hand alone. It is filled with that set's title. */
export const setLabel = () => el("p", { class: "look-set-label" });
