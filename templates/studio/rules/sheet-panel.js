// The rule sheet: the offer to start one's own, or its text, saved as it is typed.

import { get, problem, warning } from "../api.js";
import { button } from "../controls.js";
import { el, fill, say } from "../dom.js";
import { remove } from "../edits.js";
import { icon } from "../icons.js";
import { banner, busy, failureBox, problemBox, toast } from "../messages.js";
import { sentence } from "../text.js";
import { afterPause } from "../timing.js";
import { joined } from "./line-changes.js";
import { asText } from "./setting-controls.js";
import { textEditor } from "./text-editor.js";
import { toolbar } from "./toolbar.js";

/** @import { Deck } from "../deck.js" */

const PAUSE = 350;
const MOST_LISTED = 50;

/**
 * @param {Deck} deck
 * @param {AbortSignal} signal
 */
export function sheetPanel(deck, signal) {
  const editor = textEditor("The rules");
  const problems = el("ul", { class: "rules-problems", "aria-label": "Problems in the rules" });
  const file = el("span", { class: "help" });
  const stopUsing = () => {
    save();
    deck.edit([remove(["rulesheet"])]);
    toast("Your text is still in its file, and Undo brings it back");
  };
  const foot = el(
    "div",
    { class: "rules-foot" },
    file,
    button("Stop using these rules", stopUsing, { class: "quiet" }),
  );
  const writing = el(
    "div",
    { class: "rules-writing" },
    toolbar(deck, editor.area),
    editor.element,
    problems,
    foot,
  );
  const offer = el("div", { class: "rules-offer" });
  const save = saveAsTyped(deck, editor, signal);
  let [isUnreadable, offered] = [false, ""];

  function follow() {
    const isWriting = deck.rules !== null && !isUnreadable;
    [writing.hidden, offer.hidden] = [!isWriting, isWriting];
    const { game, language, base } = deck.outline ?? {};
    const wanted = isWriting ? "" : JSON.stringify([isUnreadable, game, language, base]);
    if (wanted === offered) return;
    offered = wanted;
    if (isUnreadable) showUnreadable(deck, offer);
    else if (!isWriting) showOffer(deck, offer, () => editor.goToLine(1));
  }
  follow();
  deck.on("data", follow, signal);

  return {
    element: el("div", { class: "rules-sheet" }, offer, writing),
    goToLine: editor.goToLine,
    /** @param {RuleSettings["sheetFile"]} name */
    showFile(name) {
      isUnreadable = !name && Boolean(deck.data.rulesheet);
      say(file, name ? `Saved as you type, in ${name}` : "");
      follow();
    },
    /**
     * @param {Problem[]} found
     * @param {string | null} text The version that they were found in.
     */
    showProblems(found, text) {
      if (text !== editor.area.value) return;
      editor.mark(found);
      const items = found.slice(0, MOST_LISTED).map((each) => problemItem(each, editor.goToLine));
      if (problems.textContent !== items.map((item) => item.textContent).join(""))
        fill(problems, ...items);
    },
  };
}

/**
 * Keep an editor and the deck's rule sheet alike. Gives a function that saves at once.
 * @param {Deck} deck
 * @param {ReturnType<typeof textEditor>} editor
 * @param {AbortSignal} signal
 */
function saveAsTyped(deck, editor, signal) {
  // The version that any unsaved typing was added to.
  let base = "";
  const save = () => {
    if (editor.area.value === base) return;
    base = editor.area.value;
    deck.change([{ file: "rules", text: base }]);
  };
  const saveSoon = afterPause(PAUSE, save);
  const follow = () => {
    // A text area has only one kind of line break.
    const saved = deck.rules?.replace(/\r\n?/g, "\n") ?? base;
    if (saved === base) return;
    const { text, clashed } = joined(base, editor.area.value, saved);
    base = saved;
    editor.setText(text);
    saveSoon();
    if (!clashed) return;
    const message = "the rules were changed elsewhere, on the lines that you were typing";
    banner(warning(message, "both versions are in the text: delete the one that you do not want"));
  };
  follow();
  deck.on("data", follow, signal);
  editor.area.addEventListener("input", saveSoon);
  editor.area.addEventListener("blur", save);
  signal.addEventListener("abort", save);
  return save;
}

/**
 * @param {Problem} found
 * @param {(line: number) => unknown} goToLine
 */
function problemItem({ severity, line, message, hint }, goToLine) {
  const where = el("b", {}, `Line ${line}`, el("span", { class: "unseen" }, `, ${severity}: `));
  const words = el(
    "span",
    {},
    el("strong", {}, sentence(message)),
    hint && el("span", {}, sentence(hint)),
  );
  const onclick = () => goToLine(line);
  return el(
    "li",
    {},
    el("button", { type: "button", class: severity, onclick }, icon("alert"), where, words),
  );
}

/**
 * @param {Deck} deck
 * @param {HTMLElement} holder
 * @param {() => unknown} onstart
 */
async function showOffer(deck, holder, onstart) {
  fill(holder, busy("Looking for rules…"));
  try {
    await deck.saved();
    /** @type {{copy: string | null, outline: string | null}} */
    const { copy, outline } = await get("rules/beginnings", { deck: deck.name });
    const start = (/** @type {string} */ label, /** @type {string} */ text, isFirst = true) => {
      const begin = () => {
        deck.change([{ file: "rules", text }]);
        onstart();
      };
      return button(label, begin, { class: isFirst ? "primary large" : "large" });
    };
    const base = deck.outline?.base;
    const [heading, words] = base
      ? [
          `This expansion is played by the rules of ${base}`,
          "Only its cards are printed. If it needs rules of its own, write them here and they are printed too.",
        ]
      : copy
        ? [
            "This game has the standard rules",
            "They follow your title and house rules by themselves. To reword them or add your own, start from a copy.",
          ]
        : [
            "This game has no rules yet",
            "Start from a short outline. You can add icons, pictures and the game’s own cards, and see the pages as you type.",
          ];
    const buttons = [
      outline && start("Start from an outline", outline),
      copy && start(base ? "Copy the game’s rules" : "Edit a copy of the rules", copy, !outline),
    ];
    fill(
      holder,
      icon("rules"),
      el("h2", {}, heading),
      el("p", {}, words),
      el("div", { class: "row" }, ...buttons),
    );
  } catch (error) {
    fill(holder, failureBox(error));
  }
}

/**
 * @param {Deck} deck
 * @param {HTMLElement} holder
 */
function showUnreadable(deck, holder) {
  const message = `the rule sheet “${asText(deck.data.rulesheet)}” cannot be read`;
  const hint =
    "it may have been moved or renamed. Put it back in this game’s folder, or do without it.";
  const forget = button("Do without it", () => deck.edit([remove(["rulesheet"])]));
  fill(holder, problemBox(problem(message, hint), forget));
}
