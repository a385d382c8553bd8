// The bar across the top: the way home, the views, undo and redo, and whether all is saved and sound.

import { addressOf } from "./addresses.js";
import { iconButton } from "./controls.js";
import { byId, el, fill, say } from "./dom.js";
import { icon } from "./icons.js";
import { openProblems } from "./problems.js";
import { counted, figure } from "./text.js";

/** @import { Deck } from "./deck.js" */
/** @import { ViewName } from "./addresses.js" */

/** @type {[ViewName, string][]} */
const VIEWS = [
  ["write", "Write"],
  ["look", "Look"],
  ["rules", "Rules"],
  ["print", "Print"],
  ["play", "Play"],
];

/**
 * @param {Deck | null} deck
 * @param {ViewName | null} view
 * @param {AbortSignal} signal
 */
export function showTopBar(deck, view, signal) {
  const logo = el("img", { src: "icon.svg", alt: "", width: 30, height: 30 });
  const home = el("a", { href: "#/", class: "home", "aria-label": "deckkit: your games" }, logo);
  if (!deck) {
    home.append("deckkit");
    document.title = "deckkit studio";
    return fill(byId("top"), home);
  }
  const hadFocus = byId("top").contains(document.activeElement);
  const links = VIEWS.map(([name, words]) =>
    el(
      "a",
      { href: addressOf(name, deck.name), "aria-current": name === view ? "page" : null },
      icon(name),
      words,
    ),
  );
  const title = el("h1", { dir: "auto" });
  const saving = el("span", { class: "saving", role: "status" });
  const verdict = el("button", { type: "button", onclick: () => openProblems(deck) });
  const undo = iconButton("undo", "Undo", () => deck.undo());
  const redo = iconButton("redo", "Redo", () => deck.redo());
  const name = el("div", { class: "name" }, home, title);
  const state = el("div", { class: "state" }, saving, undo, redo, verdict);
  fill(byId("top"), name, el("nav", { "aria-label": "Steps" }, ...links), state);
  if (hadFocus) byId("view").focus();

  const update = () => {
    say(title, String(deck.data.title || deck.name));
    document.title = `${title.textContent} · deckkit studio`;
    say(saving, deck.isSaved ? "Saved" : deck.failure ? "Not saved" : "Saving…");
    undo.ariaDisabled = String(!deck.canUndo);
    redo.ariaDisabled = String(!deck.canRedo);
    const { errors, warnings } = deck.counts;
    const found = errors ? `${figure(errors)} to fix` : counted(warnings, "suggestion");
    const words = !deck.checked ? "Checking…" : errors || warnings ? found : "Ready to print";
    verdict.className = `verdict ${!deck.checked ? "" : errors ? "error" : warnings ? "warning" : "good"}`;
    fill(verdict, deck.checked && icon(errors || warnings ? "alert" : "tick"), words);
  };
  update();
  for (const event of /** @type {const} */ (["data", "problems", "status"])) {
    deck.on(event, update, signal);
  }
  addEventListener("keydown", (event) => undoByKey(deck, event), { signal });
}

/**
 * @param {Deck} deck
 * @param {KeyboardEvent} event
 */
function undoByKey(deck, event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  // A field that is being typed in has its own undo.
  const typing =
    "textarea:not(.resting), input:is(:not([type]), [type=text], [type=search]), dialog *";
  if (event.target instanceof Element && event.target.matches(typing)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) deck.redo();
  else deck.undo();
}
