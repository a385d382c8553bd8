// A deck shown as a fan of its real cards, with its name beneath.

import { el } from "../dom.js";
import { icon } from "../icons.js";
import { pictureOf } from "../pictures.js";

/** @import { Child } from "../dom.js" */

const CARD_WIDTH = 63;
const SMALLEST_SHARE = 0.6;

/**
 * @param {Picture[]} pictures The first lies on top.
 * @param {number} width The most CSS pixels across one card.
 */
export function fan(pictures, width) {
  const pieces = pictures.map((picture) => {
    const piece = pictureOf(picture, "", width);
    const [across, down] = picture.size;
    // A coin is smaller than a card, and a tall card must not outgrow the fan.
    const share = Math.min(1, Math.max(SMALLEST_SHARE, across / CARD_WIDTH), (1.4 * across) / down);
    piece.style.setProperty("--share", String(share));
    return piece;
  });
  return el("div", { class: "start-fan" }, ...pieces);
}

/**
 * An icon in the place of a tile's cards.
 * @param {import("../icons.js").IconName} name
 */
export const emptyFan = (name) => el("div", { class: "start-fan start-no-cards" }, icon(name));

/** @param {DeckSummary} deck */
export function fanOf(deck, width = 110) {
  const sides = deck.cards.flatMap((card) => [card.front, card.hasOwnBack ? card.back : null]);
  const pictures = sides.filter((side) => side !== null).slice(0, 3);
  if (pictures.length) return fan(pictures, width);
  return emptyFan(deck.errors ? "alert" : "cards");
}

/**
 * @param {Child} picture
 * @param {string} title
 * @param {string} line
 */
export const tileParts = (picture, title, line) => [
  picture,
  el("strong", { dir: "auto" }, title),
  el("span", { class: "help" }, line),
];

/** What holds a tile's place until it is drawn. */
export const waitingFan = () => el("div", { class: "start-fan start-waiting" });
