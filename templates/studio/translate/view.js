// An edition's Write view: every text beside its original, and what is left to do.

import { get, upload, warning } from "../api.js";
import { button, checkbox, chooseFile, select } from "../controls.js";
import { el, fill, say } from "../dom.js";
import { cardsPath, isOn, put, remove, startsWith } from "../edits.js";
import { languageName } from "../languages.js";
import { banner, busy, failureBox, problemBox, showFailure, toast } from "../messages.js";
import { counted, figure } from "../text.js";
import { oneAtATime } from "../timing.js";
import { groupEditor } from "./group.js";
import { translationPanel } from "./panel.js";
import { stateOf, textAt } from "./texts.js";

/** @import { Deck } from "../deck.js" */

const AT_A_TIME = 60;
/** @type {[string, string][]} */
const FILTERS = [
  ["", "Everything"],
  ["untranslated", "To translate"],
  ["stale", "To check"],
];

/**
 * @param {HTMLElement} root
 * @param {Deck} deck
 * @param {AbortSignal} signal
 */
export function showTranslate(root, deck, signal) {
  /** @type {TranslationForm} */
  let form = { isBehind: false, groups: [], orphans: [], rules: "" };
  /** @type {ReturnType<typeof groupEditor>[]} */
  let editors = [];
  /** @type {TextGroup[]} Those that suit the filter. One that stops suiting it stays in view. */
  let wanted = [];
  const panel = translationPanel(deck, () => form.rules);
  const [notices, list] = [el("div", { class: "stack" }), el("div", {}, busy("Opening…"))];
  const more = button("Show more", () => addEditors());
  const scroller = el("div", { class: "translate-list" }, notices, list, more);
  const progress = el("span", { role: "status" });
  const search = el("input", { type: "search", placeholder: "Search", "aria-label": "Search" });
  const filter = select(FILTERS, "", () => showList());
  filter.ariaLabel = "Show";
  search.addEventListener("input", () => showList());
  const beneath = checkbox("Print the original beneath", false, (on) =>
    deck.edit([
      on ? put(["show_original"], "yes", ["original", "cards", "sets"]) : remove(["show_original"]),
    ]),
  );
  const sheet = button(
    "Import a spreadsheet",
    () => chooseFile("", (file) => importSheet(deck, file)),
    {
      icon: "upload",
      class: "quiet",
    },
  );
  const { language = "", original } = deck.outline ?? {};
  const heading = el(
    "h2",
    {},
    `${languageName(original?.language ?? "")} to ${languageName(language)}`,
  );
  const bar = el("div", { class: "write-bar" }, heading, sheet, search, filter);
  const main = el(
    "div",
    { class: "write-main" },
    bar,
    scroller,
    el("div", { class: "write-foot" }, progress, beneath),
  );
  root.classList.add("translate-view");
  root.append(
    el("div", { class: "write-left" }, main),
    el("div", { class: "write-side" }, panel.element),
  );

  function addEditors(count = AT_A_TIME) {
    const groups = wanted.slice(editors.length, editors.length + count);
    const added = groups.map((group) => groupEditor(deck, group, panel.show));
    editors.push(...added);
    list.append(...added.map((each) => each.element));
    more.hidden = editors.length >= wanted.length;
  }

  function showList() {
    leaveBox();
    const words = search.value.trim().toLowerCase();
    /** @type {(group: TextGroup, text: TextToTranslate) => boolean} */
    const suits = (group, text) =>
      (!filter.value || stateOf(deck, group, text) === filter.value) &&
      `${group.name} ${text.original} ${textAt(deck, text.path)}`.toLowerCase().includes(words);
    wanted = form.groups.filter((group) => group.texts.some((text) => suits(group, text)));
    editors = [];
    fill(list, !wanted.length && el("p", { class: "help" }, "There is nothing of that kind."));
    addEditors();
    panel.show(wanted[0]);
  }

  function showChosen() {
    const { set, index } = deck.chosen;
    const path = [...cardsPath(set), index];
    [search.value, filter.value] = ["", ""];
    showList();
    const at = wanted.findIndex((group) => group.path && startsWith(group.path, path));
    addEditors(Math.max(0, at + 1 - editors.length));
    editors[Math.max(0, at)]?.element.querySelector("textarea")?.focus();
  }

  function update() {
    for (const editor of editors) editor.update();
    const states = form.groups.flatMap((group) =>
      group.texts.map((text) => stateOf(deck, group, text)),
    );
    const [left, stale] = ["untranslated", "stale"].map(
      (each) => states.filter((state) => state === each).length,
    );
    const toCheck = stale ? `, ${figure(stale)} to check` : "";
    say(
      progress,
      `${figure(states.length - left)} of ${counted(states.length, "text")} done${toCheck}`,
    );
    /** @type {HTMLInputElement} */ (beneath.firstChild).checked = isOn(
      textAt(deck, ["show_original"]),
    );
    panel.refresh();
  }

  const load = oneAtATime(async () => {
    try {
      /** @type {TranslationForm} */
      const now = await get("translation", { deck: deck.name }, signal);
      if (JSON.stringify(now) === JSON.stringify(form)) return;
      const [was, isFirst] = [form, !form.groups.length];
      form = now;
      fill(notices, ...noticesOf(deck, form));
      if (isFirst) showChosen();
      else if (JSON.stringify(was.groups) !== JSON.stringify(now.groups)) showList();
      update();
    } catch (error) {
      if (!signal.aborted) fill(notices, failureBox(error));
    }
  });

  deck.on("data", update, signal);
  deck.on("problems", () => deck.checked && load().then(panel.refresh), signal);
  deck.on("chosen", showChosen, signal);
  const nearTheEnd = new IntersectionObserver(([seen]) => seen.isIntersecting && addEditors());
  nearTheEnd.observe(more);
  signal.addEventListener("abort", () => {
    leaveBox();
    nearTheEnd.disconnect();
  });
  document.addEventListener("visibilitychange", leaveBox, { signal });
  load();
}

/** Leaving a box saves what was typed in it. */
function leaveBox() {
  if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
}

/**
 * @param {Deck} deck
 * @param {TranslationForm} form
 */
function noticesOf(deck, { isBehind, orphans }) {
  /** @type {(message: string, hint: string, action: HTMLElement) => HTMLElement} */
  const notice = (message, hint, action) => problemBox(warning(message, hint), action);
  const bringIn = async () => {
    await deck.saved();
    deck.edit((await get("translation/update", { deck: deck.name })).edits);
  };
  // Until the next check, a card may not be where it was.
  const removeThem = () =>
    deck.checked && deck.edit(orphans.toReversed().map((path) => remove(path)));
  return [
    isBehind &&
      notice(
        `${deck.outline?.original?.title} has changed`,
        "its new and changed cards are not listed here yet. Your translations are kept",
        button("Bring in the changes", () => bringIn().catch(showFailure)),
      ),
    !isBehind &&
      orphans.length &&
      notice(
        `the original no longer has ${counted(orphans.length, "card")} that you translated`,
        "such cards are not printed",
        button("Remove them", removeThem),
      ),
  ];
}

/**
 * @param {Deck} deck
 * @param {File} file
 */
async function importSheet(deck, file) {
  try {
    await deck.saved();
    const { edits, problems } = await upload(
      "translation/sheet",
      { deck: deck.name, name: file.name },
      file,
    );
    deck.edit(edits);
    toast(
      edits.length ? `Imported ${file.name}. Undo takes it back.` : `${file.name} has nothing new`,
    );
    for (const each of problems.slice(0, 3)) banner(each);
  } catch (error) {
    showFailure(error);
  }
}

/** @type {(root: HTMLElement, deck: Deck) => void} */
export function showInheritedLook(root, deck) {
  const title = deck.outline?.original?.title;
  const words = `Change the theme, colours or layout in ${title}, and every edition follows.`;
  const heading = el("h2", {}, "An edition looks like its original");
  root.className = "view";
  fill(root, el("div", { class: "centred" }, heading, el("p", {}, words)));
}
