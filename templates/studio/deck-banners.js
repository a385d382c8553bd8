// Banners for changes that could not be saved, or that clashed with someone else's.

import { warning } from "./api.js";
import { button } from "./controls.js";
import { isMapping } from "./edits.js";
import { banner, showFailure } from "./messages.js";
import { sentence } from "./text.js";

/** @import { Clash, Deck } from "./deck.js" */

// If the studio comes back at another address, this page is the only place that has them.
const MOST_UNSAVED = 50;

/**
 * @param {Change[]} changes
 * @param {number} most
 */
function whatWasTyped(changes, most) {
  const values = changes
    .flatMap((change) => change.edits ?? [])
    .flatMap((edit) => (edit.do === "put" ? [edit.value] : edit.do === "insert" ? edit.values : []))
    .flatMap((value) => (isMapping(value) ? Object.values(value) : [value]));
  const typed = values.filter((value) => value && typeof value === "string").slice(0, most);
  return typed.length ? `You wrote “${typed.join("”, “")}”. ` : "";
}

/**
 * @param {Deck} deck
 * @param {AbortSignal} signal
 */
export function watchSaving(deck, signal) {
  /** @type {HTMLElement | null} */
  let shown = null;
  let shownFor = "";
  const showStatus = () => {
    const cause = deck.failure?.problems[0];
    const about = cause ? `${deck.unsavedChanges.length} ${deck.isSaved} ${cause.message}` : "";
    if (about === shownFor) return;
    shownFor = about;
    shown?.remove();
    if (!cause) return;
    shown = deck.isSaved
      ? banner(cause)
      : banner(
          {
            ...cause,
            message: `Your last changes are not saved: ${cause.message}`,
            hint: `${whatWasTyped(deck.unsavedChanges, MOST_UNSAVED)}${sentence(cause.hint)}`,
          },
          button("Try again", () => deck.saved().catch(() => {})),
          button("Discard those changes", () => deck.discard()),
        );
  };
  showStatus();
  deck.on("status", showStatus, signal);
  deck.on("notice", () => deck.notices.splice(0).map((each) => showClash(deck, each)), signal);
  deck.addEventListener("refused", (event) => showFailure(Object(event).detail), { signal });
  signal.addEventListener("abort", () => shown?.remove());
}

/**
 * @param {Deck} deck
 * @param {Clash} clash
 */
function showClash(deck, clash) {
  const message = clash.changes
    ? `${clash.file} was changed elsewhere, at the same place as your change`
    : `another program saved ${clash.file} without your last changes`;
  const yours = whatWasTyped(clash.changes ?? [], 3);
  const hint = `${yours}The file has the other version, and yours is kept as ${clash.copy}.`;
  const box = banner(
    warning(message, hint),
    deck.canRestore(clash) &&
      button("Use my changes", () => {
        box.remove();
        deck.restore(clash);
      }),
  );
}
