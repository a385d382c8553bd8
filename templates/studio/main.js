// Showing the view that the address names. A view is a function that fills an element, and that
// stops listening when its signal aborts.

import { whereWeAre } from "./addresses.js";
import { Deck } from "./deck.js";
import { watchSaving } from "./deck-banners.js";
import { byId, el, fill } from "./dom.js";
import { showLook } from "./look/view.js";
import { busy, failureBox } from "./messages.js";
import { showPlay } from "./play.js";
import { showPrint } from "./print/view.js";
import { showRules } from "./rules/view.js";
import { showStart } from "./start/view.js";
import { showTopBar } from "./top-bar.js";
import { showInheritedLook, showTranslate } from "./translate/view.js";
import { showUnreadable } from "./unreadable.js";
import { showWrite } from "./write/view.js";

const VIEWS = {
  write: showWrite,
  look: showLook,
  rules: showRules,
  print: showPrint,
  play: showPlay,
};
const EDITION_VIEWS = { ...VIEWS, write: showTranslate, look: showInheritedLook };

/** @type {Deck | null} */
let deck = null;
let shown = new AbortController();

async function show() {
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  const wanted = whereWeAre();
  const root = el("div", { class: `view ${wanted?.view ?? "start"}-view` });
  fill(byId("view"), root);
  if (deck && deck.name !== wanted?.deck && !(await leave(deck))) return;
  if (signal.aborted) return;
  if (!wanted) {
    showTopBar(null, null, signal);
    return showStart(root, signal);
  }
  if (!deck) {
    showTopBar(null, null, signal);
    fill(root, el("div", { class: "centred" }, el("h1", {}, wanted.deck), busy("Opening…")));
    const opening = new Deck(wanted.deck);
    try {
      await opening.open();
    } catch (error) {
      const home = el("a", { href: "#/", class: "button" }, "Your games");
      const heading = el("h1", {}, "This game cannot be opened");
      return fill(root, el("div", { class: "centred" }, heading, failureBox(error), home));
    }
    if (signal.aborted) return opening.close();
    deck = opening;
  }
  showDeck(root, deck, wanted.view, signal);
}

/**
 * @param {HTMLElement} root
 * @param {Deck} open
 * @param {keyof typeof VIEWS} view
 * @param {AbortSignal} signal
 */
function showDeck(root, open, view, signal) {
  const isUsable = () => open.readable && Boolean(open.outline);
  const wasUsable = isUsable();
  open.on("data", () => isUsable() !== wasUsable && show(), signal);
  showTopBar(open, view, signal);
  watchSaving(open, signal);
  fill(root);
  const views = open.outline?.original ? EDITION_VIEWS : VIEWS;
  (wasUsable ? views[view] : showUnreadable)(root, open, signal);
}

/**
 * Close a deck, unless it has changes that cannot be saved. Then go back to it.
 * @param {Deck} open
 */
async function leave(open) {
  try {
    await open.saved();
  } catch {
    history.back();
    return false;
  }
  open.close();
  fill(byId("banners"));
  if (deck === open) deck = null;
  return true;
}

addEventListener("hashchange", show);
addEventListener("beforeunload", (event) => {
  // Leaving a field saves what was typed in it.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (deck && !deck.isSaved) event.preventDefault();
});
// A file that is dropped beside its target would otherwise replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    if (event instanceof DragEvent && event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
}
show();
