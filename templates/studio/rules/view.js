// The Rules view: a game's settings or its rule sheet on one side, and the printed pages beside.

import { get } from "../api.js";
import { newId } from "../controls.js";
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { oneAtATime } from "../timing.js";
import { livePages } from "./pages.js";
import { settingsForm } from "./settings-form.js";
import { sheetPanel } from "./sheet-panel.js";

/** @import { Deck } from "../deck.js" */
/** @import { IconName } from "../icons.js" */

// Coming back from another view, a writer finds the tab that they left.
let lastTab = 0;

/**
 * @param {HTMLElement} root
 * @param {Deck} deck
 * @param {AbortSignal} signal
 */
export function showRules(root, deck, signal) {
  const form = settingsForm(deck, signal);
  const sheet = sheetPanel(deck, signal);
  const pages = livePages(
    () => refresh(),
    (line) => {
      work.choose(1);
      sheet.goToLine(line);
    },
  );
  const work = tabs([
    ["settings", "Title and house rules", form.element],
    ["write", "Rule sheet", sheet.element],
  ]);
  root.append(work.element, pages.element);

  const refresh = oneAtATime(async () => {
    // Changes that cannot be saved have a banner of their own, and the files are still shown.
    await deck.saved().catch(() => {});
    if (signal.aborted) return;
    const [text, query] = [deck.rules, { deck: deck.name, paper: pages.paper() }];
    const showSettings = (/** @type {RuleSettings} */ settings) => {
      form.show(settings);
      if (deck.isSaved) sheet.showFile(settings.sheetFile);
    };
    const described = get("rules/settings", query, signal).then(showSettings, form.fail);
    try {
      /** @type {RulePages} */
      const drawn = await get("rules/pages", query, signal);
      sheet.showProblems(drawn.problems, text);
      await pages.show(drawn, text !== null);
    } catch (error) {
      if (!signal.aborted) pages.fail(error);
    }
    await described;
  });
  refresh();
  deck.on("data", refresh, signal);
  // A check may have met other cards, pictures or a base that the page itself does not follow.
  deck.on("problems", () => deck.checked && refresh(), signal);
}

/** @param {[IconName, string, HTMLElement][]} parts */
function tabs(parts) {
  const buttons = parts.map(([name, words, panel], index) => {
    const onclick = () => choose(index);
    const tab = el(
      "button",
      { type: "button", role: "tab", id: newId(), onclick },
      icon(name),
      words,
    );
    Object.assign(panel, { id: newId(), role: "tabpanel" });
    panel.setAttribute("aria-labelledby", tab.id);
    tab.setAttribute("aria-controls", panel.id);
    return tab;
  });
  /** @param {number} chosen */
  function choose(chosen) {
    lastTab = chosen;
    buttons.forEach((tab, index) => {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
      parts[index][2].hidden = index !== chosen;
    });
  }
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    choose((lastTab + (event.key === "ArrowLeft" ? parts.length - 1 : 1)) % parts.length);
    buttons[lastTab].focus();
  };
  choose(lastTab);
  const list = el("div", { role: "tablist", "aria-label": "What to edit", onkeydown }, ...buttons);
  const panels = parts.map(([, , panel]) => panel);
  return { element: el("div", { class: "rules-work" }, list, ...panels), choose };
}
