// The decks in the folder. Each is named at once, and then drawn in its turn.

import { addressOf } from "../addresses.js";
import { get } from "../api.js";
import { el, fill } from "../dom.js";
import { icon } from "../icons.js";
import { figure } from "../text.js";
import { deletable } from "./deleting.js";
import { fanOf, tileParts, waitingFan } from "./tiles.js";
import { describe } from "./words.js";

/**
 * @param {string[]} names
 * @param {Map<string, DeckSummary>} known Is kept filled with those that may be readable.
 * @param {AbortSignal} signal
 */
export function ownDecks(names, known, signal) {
  const links = names.map((name) =>
    el(
      "a",
      { class: "start-tile", href: addressOf("write", name) },
      ...tileParts(waitingFan(), name, "Drawing its cards…"),
    ),
  );
  for (const name of names) known.set(name, unread(name, 0));
  const drawAll = async () => {
    for (const [index, name] of names.entries()) {
      const deck = await summaryOf(name, signal);
      if (signal.aborted) return;
      const isTwin = [...known.values()].some(
        (each) => each.title === deck.title && each.name !== name,
      );
      const line = isTwin ? `${describe(deck)} · ${name}` : describe(deck);
      if (deck.game && known.has(name)) known.set(name, deck);
      else known.delete(name);
      links[index].title = name;
      fill(links[index], ...tileParts(fanOf(deck), deck.title, line), mark(deck));
    }
  };
  const items = links.map((link, index) => deletable(link, names[index], known));
  drawAll();
  return el("ul", { class: "start-tiles" }, ...items);
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<DeckSummary>}
 */
const summaryOf = (name, signal) =>
  get("deck-summary", { deck: name }, signal).catch(() => unread(name, 1));

/** @type {(name: string, errors: number) => DeckSummary} */
const unread = (name, errors) => ({
  name,
  title: name,
  game: "",
  pieces: "",
  edition: "",
  base: "",
  errors,
  cards: [],
});

/** @param {DeckSummary} deck */
function mark(deck) {
  if (deck.game && !deck.errors) return null;
  const words = deck.game ? `${figure(deck.errors)} to fix` : "Cannot be read";
  return el("span", { class: "start-mark" }, icon("alert"), words);
}
