// One card or sheet, enlarged, and the ways to the next: keys, buttons and swipes.

import { byId } from "./dom.js";
import { childrenOf, partOf } from "./parts.js";
import { remove, showTiles, sidesOf } from "./tiles.js";

const SHORTEST_SWIPE = 50;
const dialog = /** @type {HTMLDialogElement} */ (byId("closer"));
const list = partOf(dialog, "ul");
/** @type {Item | null} */
let current = null;
/** @type {Listing} */
let listing;
let backs = "";
/** @type {(page: number) => Promise<void>} */
let turnTo;
let turning = false;
/** @type {Touch | null} */
let touchStart = null;

/**
 * `turn` shows another page of results.
 * @param {typeof turnTo} turn
 */
export function turnPagesWith(turn) {
  turnTo = turn;
}

export const enlargedCard = () => (current && !turning && "set" in current ? current.key : "");

/** @param {Item} item */
export function openCloseUp(item) {
  current = item;
  // So that the browser's Back closes it, and does not leave the page.
  history.pushState({ closeUp: true }, "");
  dialog.showModal();
  showCloseUp(listing, backs);
}

/**
 * @param {Listing} latest
 * @param {string} sides
 */
export function showCloseUp(latest, sides) {
  [listing, backs] = [latest, sides];
  if (turning) return;
  const { deck, items = [], page = 0, pages } = listing;
  // A card with no written id gets another when it is reworded, and is then known by its place.
  const by = (/** @type {"key" | "index"} */ key) =>
    items.find((item) => item[key] === current?.[key]);
  current &&= by("key") ?? (listing.edited && by("index")) ?? null;
  if (!current || !deck) {
    childrenOf(list).forEach(remove);
    return dialog.close();
  }
  showTiles(list, [current], deck, (item) => sidesOf(item, deck, backs));
  byId("before").ariaDisabled = String(current === items[0] && page === 0);
  byId("after").ariaDisabled = String(current === items.at(-1) && page + 1 === pages);
}

/** @param {number} by */
async function step(by) {
  if (!current || turning) return;
  const { items = [], pages = 1 } = listing;
  /** @type {Item | undefined} */
  let next = items[items.indexOf(current) + by];
  const page = (listing.page ?? 0) + by;
  if (!next && page >= 0 && page < pages) {
    turning = true;
    await turnTo(page);
    turning = false;
    next = listing.items?.at(by > 0 ? 0 : -1);
  }
  if (next && dialog.open) current = next;
  showCloseUp(listing, backs);
}

byId("before").onclick = () => step(-1);
byId("after").onclick = () => step(1);
dialog.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.metaKey) return;
  event.preventDefault();
  step(by);
};
dialog.addEventListener(
  "touchstart",
  ({ touches }) => {
    // On a sheet that is wider than the screen, a finger moves the sheet.
    const moves = list.scrollWidth > list.clientWidth + 1 || (visualViewport?.scale ?? 1) > 1;
    touchStart = touches.length === 1 && !moves ? touches[0] : null;
  },
  { passive: true },
);
dialog.addEventListener("touchend", ({ changedTouches: [end] }) => {
  if (!touchStart) return;
  const [across, down] = [end.clientX - touchStart.clientX, end.clientY - touchStart.clientY];
  if (Math.abs(across) > Math.max(SHORTEST_SWIPE, Math.abs(down))) step(-Math.sign(across));
});
dialog.onclick = (/** @type {MouseEvent} */ { target }) => {
  if (target instanceof Element && !target.closest(".problems, form")) dialog.close();
};
dialog.onclose = () => {
  if (dialog.open) return;
  current = null;
  if (history.state?.closeUp) history.back();
};
addEventListener("popstate", () => {
  if (!history.state?.closeUp) dialog.close();
});
// A reload keeps the entry in the history, but not the close-up.
if (history.state?.closeUp) history.replaceState(null, "");
