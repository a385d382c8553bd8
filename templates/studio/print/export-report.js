// What an export made: its download, its advice, and its preflight report in plain words.

import { el } from "../dom.js";
import { icon } from "../icons.js";
import { counted, sentence } from "../text.js";
import { downloadLink } from "./jobs.js";
import { remarkBoxes } from "./parts.js";
import { showcasePanel } from "./showcase.js";

/** @import { Deck } from "../deck.js" */

/** @type {Record<string, [title: string, cure?: string]>} */
const CHECKS = {
  standard: ["File standard"],
  size: ["Size"],
  boxes: ["Cut line and bleed"],
  fonts: ["Fonts"],
  "colour spaces": ["Inks"],
  transparency: ["See-through parts"],
  "highest ink": ["Heaviest ink", "Use a lighter colour or picture."],
  "lowest image resolution": ["Picture sharpness", "Use a picture with more pixels."],
  "smallest type": ["Smallest lettering", "Make it larger in Look, or use larger cards."],
  "safe zone": ["Words clear of the cut", "Move these words further in from the edge, in Look."],
};

/** @param {string} detail */
const plain = (detail) =>
  sentence(
    detail
      .replace("TrimBox inside BleedBox, with", "marked, with")
      .replace("DeviceCMYK", "four-colour (CMYK)")
      .replace("DeviceGray", "black")
      .replace(/ (inside|of) the trim/, " $1 the cut"),
  );

/** @param {number} bytes */
const sizeOf = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** @param {PreflightCheck} each */
function checkLine({ check, detail, passed }) {
  const [title, cure] = CHECKS[check] ?? [sentence(check)];
  return el(
    "li",
    { class: passed ? "good" : "error" },
    icon(passed ? "tick" : "alert"),
    el("span", {}, el("span", { class: "unseen" }, passed ? "Passed: " : "Failed: "), title),
    el("span", {}, plain(detail), !passed && cure && el("strong", {}, cure)),
  );
}

/** @type {(file: MadeFiles["preflight"][number], isAlone: boolean) => HTMLElement} */
function fileReport({ name, checks }, isAlone) {
  const failed = checks.filter((each) => !each.passed);
  const verdict = failed.length ? `${counted(failed.length, "check")} failed` : "Passed";
  return el(
    "details",
    { class: "print-checked", open: isAlone || failed.length > 0 },
    el(
      "summary",
      {},
      `${name.replace(/\.failed$/, "")} `,
      el("span", { class: failed.length ? "error" : "good" }, verdict),
    ),
    el("ul", {}, ...[...failed, ...checks.filter((each) => each.passed)].map(checkLine)),
  );
}

/** @type {(deck: Deck, made: MadeFiles, outOfDate: boolean) => import("../dom.js").Child[]} */
export function exportReport(deck, made, outOfDate) {
  const { files, passed, preflight } = made;
  const [file] = files;
  let [look, title, words] = ["good", "Ready", `${sentence(made.summary)}.`];
  if (!passed) {
    [look, title] = ["error", "Not ready to send"];
    words = "Fix what failed below, and make it again. Files that failed end in “.failed”.";
  }
  if (outOfDate || !file) {
    [look, title] = ["warning", "Out of date"];
    words = `${file ? "The game or your choices have" : "The file has"} changed since. Make it again.`;
  }
  const label = `Download ${file?.name.endsWith(".zip") ? "zip" : "file"}`;
  const isGood = look === "good";
  return [
    el(
      "div",
      { class: `print-verdict ${look}`, role: "status" },
      icon(isGood ? "tick" : "alert"),
      el(
        "div",
        {},
        el("strong", {}, title),
        el("p", {}, words),
        file &&
          el("p", { class: "help" }, `${file.name}, ${sizeOf(file.bytes)}. Also in ${made.where}.`),
      ),
      file &&
        downloadLink(
          file,
          isGood ? label : `${label} anyway`,
          isGood ? "button primary" : "button",
        ),
    ),
    // What failed matters more than advice on ordering.
    ...(passed ? remarkBoxes(deck, made) : []),
    made.pictures.length && showcasePanel(made.pictures),
    preflight.length &&
      el(
        "div",
        { class: "panel stack" },
        el("h3", {}, "Preflight report"),
        el(
          "p",
          { class: "help" },
          "The finished files, checked as a shop would. Order a proof too.",
        ),
        el("div", {}, ...preflight.map((each) => fileReport(each, preflight.length === 1))),
      ),
    ...(passed ? [] : remarkBoxes(deck, made)),
  ];
}
