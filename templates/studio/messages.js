// Telling the user things: a problem where it belongs, a passing word, or a banner that stays.

import { problemsOf } from "./api.js";
import { iconButton } from "./controls.js";
import { byId, el } from "./dom.js";
import { icon } from "./icons.js";
import { sentence } from "./text.js";

/** @import { Child } from "./dom.js" */

const TOAST_TIME = 5000;

/**
 * @param {Pick<Problem, "severity" | "message" | "hint">} problem
 * @param {...Child} actions
 */
export const problemBox = (problem, ...actions) =>
  el(
    "div",
    { class: `problem ${problem.severity}` },
    icon("alert"),
    el(
      "div",
      {},
      el("span", { class: "unseen" }, problem.severity === "error" ? "Error: " : "Warning: "),
      el("p", { class: "message" }, sentence(problem.message)),
      problem.hint && el("p", { class: "hint" }, sentence(problem.hint)),
      actions.some(Boolean) && el("div", { class: "row" }, ...actions),
    ),
  );

/**
 * What was thrown, to show in the place of what failed.
 * @param {unknown} error
 */
export const failureBox = (error) =>
  el(
    "div",
    { class: "stack", role: "alert" },
    ...problemsOf(error).map((each) => problemBox(each)),
  );

/** @param {string} words */
export const busy = (words) => el("p", { class: "busy", role: "status" }, words);

/** @param {string} words */
export function toast(words) {
  const line = el("p", {}, words);
  byId("toasts").replaceChildren(line);
  setTimeout(() => line.remove(), TOAST_TIME);
}

/**
 * Show a problem across the top of the page until it is closed.
 * @param {Problem} problem
 * @param {...Child} actions
 */
export function banner(problem, ...actions) {
  const box = problemBox(problem, ...actions);
  box.role = "alert";
  box.append(iconButton("close", "Dismiss", () => box.remove()));
  byId("banners").append(box);
  return box;
}

/**
 * For a failure that has no place of its own on the page.
 * @param {unknown} error
 */
export const showFailure = (error) => banner(problemsOf(error)[0]);
