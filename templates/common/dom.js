// Making, finding and filling elements. A string is only ever appended as text, never read as HTML.

/** @typedef {Node | string | false | null | undefined | 0} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/**
 * An element. A function is a listener, as in `onclick`, and a false attribute is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name.startsWith("aria-") && typeof value === "boolean") {
      element.setAttribute(name, String(value));
    } else if (value || value === 0 || value === "") {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace what an element holds.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Fill an element, unless it was last filled from the same values. Then a control in it keeps the
 * focus, and stays under the finger that is on its way to it.
 * @param {Element} element
 * @param {unknown} values
 * @param {() => Child[]} make
 * @returns {boolean} Whether it was filled.
 */
export function fillIfChanged(element, values, make) {
  const written = JSON.stringify([values]);
  if (filledFrom.get(element) === written) return false;
  filledFrom.set(element, written);
  fill(element, ...make());
  return true;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A screen reader repeats a live region whenever it is written, even with the same words.
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
