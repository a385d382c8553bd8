// The buttons above the rule sheet's text.

import { acceptDrops, button, chooseFile, iconButton, PICTURE_FILES } from "../controls.js";
import { el } from "../dom.js";
import { showFailure } from "../messages.js";
import { insertAmongWords, insertParagraph, toggleLines, toggleStyle } from "./markup.js";
import { pickCard, pickCount, pickIcon } from "./pickers.js";

/** @import { Deck } from "../deck.js" */
/** @import { IconName } from "../icons.js" */

// What these put in could not be guessed from their icons.
const GROUP_WITH_WORDS = 1;

/**
 * @param {Deck} deck
 * @param {HTMLTextAreaElement} area
 */
export function toolbar(deck, area) {
  const amongWords = (/** @type {string} */ markup) => insertAmongWords(area, markup);
  const onItsOwn = (/** @type {string} */ markup) => insertParagraph(area, markup);
  /** @param {File} file */
  async function addPicture(file) {
    try {
      await deck.saved();
      onItsOwn(`![](${await deck.keep(file, "pictures", "rules")}){width=60%}`);
    } catch (error) {
      showFailure(error);
    }
  }
  /** @type {[string, IconName, () => unknown][][]} Each one's name, icon and job. */
  const groups = [
    [
      ["Heading", "heading", () => toggleLines(area, "## ")],
      ["Bold", "bold", () => toggleStyle(area, "**")],
      ["Italic", "italic", () => toggleStyle(area, "*")],
      ["List", "list", () => toggleLines(area, "- ")],
      ["Numbered steps", "steps", () => toggleLines(area, "1. ")],
      ["Shaded panel", "panel", () => toggleLines(area, "> ")],
    ],
    [
      ["Icon", "star", () => pickIcon(deck, amongWords)],
      ["Card", "cards", () => pickCard(deck, onItsOwn)],
      ["Picture", "picture", () => chooseFile(PICTURE_FILES, addPicture)],
      ["Count", "count", () => pickCount(deck, amongWords)],
    ],
    [
      ["New column", "columns", () => onItsOwn("\\columnbreak")],
      ["New page", "pages", () => onItsOwn("\\pagebreak")],
    ],
  ];
  const parts = groups.map((tools, group) => {
    const buttons = tools.map(([name, icon, job]) =>
      group === GROUP_WITH_WORDS
        ? button(name, job, { icon, class: "quiet", "aria-label": name, title: name })
        : iconButton(icon, name, job),
    );
    return el("div", {}, ...buttons);
  });
  const element = el(
    "div",
    { class: "rules-toolbar", role: "toolbar", "aria-label": "Formatting" },
    ...parts,
  );
  moveWithArrows(element);
  acceptDrops(area, async (files) => {
    for (const file of files) await addPicture(file);
  });
  area.addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
    if (!isShortcut || (event.key !== "b" && event.key !== "i")) return;
    event.preventDefault();
    toggleStyle(area, event.key === "b" ? "**" : "*");
  });
  return element;
}

/**
 * A toolbar is one stop for the Tab key.
 * @param {HTMLElement} bar
 */
function moveWithArrows(bar) {
  const buttons = [...bar.querySelectorAll("button")];
  for (const each of buttons) each.tabIndex = each === buttons[0] ? 0 : -1;
  bar.addEventListener("focusin", ({ target }) => {
    for (const each of buttons) each.tabIndex = each === target ? 0 : -1;
  });
  bar.addEventListener("keydown", (event) => {
    const at = buttons.findIndex((each) => each.tabIndex === 0);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    buttons.at(to)?.focus();
  });
}
