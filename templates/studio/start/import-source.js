// Where a list comes from: the paste box, or a file that is dropped or chosen.

import { problem } from "../api.js";
import { acceptDrops, button, chooseFile } from "../controls.js";
import { el, fill } from "../dom.js";
import { icon } from "../icons.js";
import { problemBox } from "../messages.js";
import { afterPause } from "../timing.js";

const FILES = ".csv,.tsv,.txt,.md,.xlsx,.xls,.ods,.docx,.rtf,.json,.yaml,.yml";
const EXAMPLE = "Can whistle\nOwns a boat\nAlways loses the remote\nSings in the car\n…";
const MOST_MB = 32;
const TYPING_PAUSE = 350;
const KEPT_LIST = "deckkit-list";

/**
 * @param {HTMLElement} page Files may be dropped anywhere on it.
 * @param {(source: ImportSource | null, isNew: boolean) => unknown} onsource `isNew` is false when
 *   it is the same list, with some words changed.
 * @param {AbortSignal} signal
 */
export function importSource(page, onsource, signal) {
  const box = el("textarea", {
    id: "start-list",
    placeholder: EXAMPLE,
    dir: "auto",
    wrap: "off",
    spellcheck: "false",
    "aria-describedby": "start-list-help",
  });
  const help = "One to a line, or cells copied from a spreadsheet.";
  const typed = el(
    "div",
    { class: "field" },
    el("label", { for: box.id }, "Paste your list"),
    el("p", { class: "help", id: "start-list-help" }, help),
    box,
  );
  const chosen = el("div", { class: "start-file", hidden: true });
  const refusal = el("div", { class: "status", role: "alert" });
  let isWaiting = false;

  const sendText = (/** @type {boolean} */ isNew) => {
    isWaiting = false;
    if (typed.hidden) return;
    fill(refusal);
    onsource(box.value.trim() ? { name: "", content: new Blob([box.value]) } : null, isNew);
  };
  const flush = () => isWaiting && sendText(false);
  const flushSoon = afterPause(TYPING_PAUSE, flush);
  let replacesAll = true;
  box.addEventListener("beforeinput", () => {
    replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
  });
  const keep = () => {
    try {
      localStorage.setItem(KEPT_LIST, box.value);
    } catch {
      // It is more than the browser will keep, and an older list must not come back in its place.
      forget();
    }
  };
  box.addEventListener("input", (event) => {
    keep();
    const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (isPaste || replacesAll) return sendText(replacesAll);
    isWaiting = true;
    flushSoon();
  });

  const backToText = () => {
    chosen.hidden = true;
    typed.hidden = false;
    box.focus();
    sendText(true);
  };
  const takeFiles = async (/** @type {File[]} */ [file, ...others]) => {
    const refuse = (/** @type {string} */ message, /** @type {string} */ hint) =>
      fill(refusal, problemBox(problem(message, hint)));
    if (others.length) return refuse("these are several files", "drop one at a time");
    if (file.size > MOST_MB * 2 ** 20) {
      return refuse(`${file.name} is over the limit of ${MOST_MB} MB`, "use a smaller file");
    }
    // It is read once, so that what is made is what was shown, even if the file is saved again.
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return refuse(`${file.name} cannot be opened`, "choose a file, not a folder");
    const name = el("div", {}, el("strong", { dir: "auto" }, file.name));
    name.append(el("p", { class: "help" }, "A copy is kept beside your game when you make it."));
    fill(refusal);
    fill(chosen, icon("table"), name, button("Remove", backToText));
    chosen.hidden = false;
    typed.hidden = true;
    onsource({ name: file.name, content: new Blob([bytes]) }, true);
  };
  acceptDrops(page, takeFiles);
  const pasted = (/** @type {boolean} */ isNew) => {
    keep();
    sendText(isNew);
  };
  addEventListener("paste", (event) => pasteAnywhere(event, box, typed, pasted), { signal });
  box.value = localStorage.getItem(KEPT_LIST) ?? "";
  // The caller is not yet ready to be told.
  if (box.value) queueMicrotask(() => sendText(false));

  const choose = () => chooseFile(FILES, (file) => takeFiles([file]));
  const orFile = el(
    "div",
    { class: "row" },
    button("Choose a file", choose, { icon: "upload" }),
    el("span", { class: "help" }, "or drop one here: a spreadsheet, Word or text file"),
  );
  const panel = el("div", { class: "panel stack start-source" }, typed, chosen, orFile, refusal);
  return { panel, box, flush, forget };
}

/** The browser keeps what is typed until it has become a game. */
const forget = () => localStorage.removeItem(KEPT_LIST);

/**
 * A paste outside any field is meant for the empty box.
 * @param {ClipboardEvent} event
 * @param {HTMLTextAreaElement} box
 * @param {HTMLElement} around
 * @param {(isNew: boolean) => unknown} send
 */
function pasteAnywhere(event, box, around, send) {
  const text = event.clipboardData?.getData("text/plain");
  const isInField =
    event.target instanceof Element && event.target.closest("input, textarea, dialog");
  if (!text || isInField || box.value || around.hidden) return;
  event.preventDefault();
  box.value = text;
  box.focus();
  send(true);
}
