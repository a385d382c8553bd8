// The parts that the preview's tiles and lists are made of, and typed ways to the page's own.

import { byId, el } from "./dom.js";
import { figure } from "./text.js";

/** @param {string} id That of an input or a select, which have the same few properties in use. */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @param {string} id */
export const buttonById = (id) => /** @type {HTMLButtonElement} */ (byId(id));
/** @param {string} name */
export const radios = (name) =>
  /** @type {HTMLInputElement[]} */ ([...document.getElementsByName(name)]);
/** @param {Element} parent */
export const childrenOf = (parent) => /** @type {HTMLElement[]} */ ([...parent.children]);

/**
 * An element that index.html puts inside another.
 * @param {Element} parent
 * @param {string} selector
 */
export const partOf = (parent, selector) =>
  /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @param {string} id */
export function fromTemplate(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId(id));
  return /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
}

/**
 * @param {ListedProblems} problems
 * @param {boolean} [withSource]
 */
export function problemList({ shown, more }, withSource) {
  const list = shown.map((problem) =>
    el(
      "div",
      { class: `problem ${problem.severity}` },
      el(
        "p",
        {},
        el("b", {}, problem.severity === "error" ? "Error" : "Warning"),
        " ",
        el("span", { class: "where" }, problem.where),
        " ",
        problem.code && el("span", { class: "code" }, problem.code),
      ),
      el("p", {}, problem.message),
      withSource && problem.source && el("code", {}, problem.source),
      problem.hint && el("p", { class: "hint" }, problem.hint),
    ),
  );
  return more ? [...list, el("p", { class: "hint" }, `And ${figure(more)} more.`)] : list;
}
