// Making up a short deck's numbers with cards from a starter.

import { get } from "../api.js";
import { button, choices, dialog, field, untilClosed } from "../controls.js";
import { el, fill, say } from "../dom.js";
import { cardsPath, insert, isMapping, put, valueAt } from "../edits.js";
import { busy, failureBox, toast } from "../messages.js";
import { loadedPicture } from "../pictures.js";
import { counted, figure } from "../text.js";
import { oneAtATime } from "../timing.js";

/** @import { Deck } from "../deck.js" */
/**
 * @typedef {{name: string, title: string, language: string, cards: Data[], fillings: Data[]}} Offer
 * @typedef {{has: number, needed: number, offers: Offer[]}} TopUp
 * @typedef {{cards: Data[], fillings: Edit[]}} Chosen
 */

/** @type {Chosen} */
const NOTHING = { cards: [], fillings: [] };
const SHOWN = 4;
const USUAL_EXTRA = 12;

/** @type {(deck: Deck, set: CardSet) => void} */
export function openTopUp(deck, set) {
  const body = el("div", { class: "stack structure-body" }, busy("Looking through the starters…"));
  const add = el("button", { type: "submit", class: "primary", disabled: true }, "Add cards");
  const box = dialog("Top up from a starter", [body], [button("Cancel", () => box.close()), add]);
  /** @type {() => Chosen} */
  let chosen = () => NOTHING;

  const load = oneAtATime(async () => {
    add.disabled = true;
    try {
      await deck.saved();
      const topUp = await get("top-up", { deck: deck.name });
      chosen = showOffers(body, add, deck, set, topUp);
    } catch (error) {
      fill(body, failureBox(error));
    }
  });
  let { loads } = deck;
  const follow = () => {
    // What is a repeat depends on the cards, which someone else may have changed.
    if (loads !== deck.loads) load();
    loads = deck.loads;
  };
  deck.on("data", follow, untilClosed(box));
  load();

  add.addEventListener("click", () => {
    const { cards, fillings } = chosen();
    const [path, index] = [cardsPath(set.name), deck.cards(set.name).length];
    const written = valueAt(deck.data, path);
    // Whatever stands in the place of a list is kept, as its first item.
    const kept = written ? [written] : [];
    box.close();
    const added = index ? insert([...path, index], cards) : put(path, [...kept.flat(), ...cards]);
    deck.edit([...fillings, added]);
    deck.choose(set.name, index);
    const filled = fillings.length ? `, and filled ${counted(fillings.length, "empty cell")}` : "";
    toast(`Added ${counted(cards.length, "card")}${filled}`);
  });
}

/**
 * @param {HTMLElement} body
 * @param {HTMLButtonElement} add
 * @param {Deck} deck
 * @param {CardSet} set
 * @param {TopUp} topUp
 * @returns {() => Chosen} The cards that are to be added, and the edits that fill empty cells.
 */
function showOffers(body, add, deck, set, { has, needed, offers }) {
  const usable = offers.filter((each) => each.cards.length);
  const standing = el("p", {}, howManyNeeded(has, needed));
  if (!usable.length) {
    fill(body, standing, el("p", {}, "It already has every card that the starters could give it."));
    return () => NOTHING;
  }
  let [offer] = usable;
  const usual = () =>
    String(Math.min(offer.cards.length, needed > has ? needed - has : USUAL_EXTRA));
  const count = el("input", { type: "number", min: 1, step: 1, value: usual(), required: true });
  const total = el("p", { class: "help", role: "status" });
  const meter = el("meter", { max: needed, "aria-label": "Cards, of those for a full game" });
  const pictures = el("div", { class: "sample-cards structure-cards" });
  const cards = () => (count.validity.valid ? offer.cards.slice(0, Number(count.value)) : []);

  const draw = oneAtATime(async () => {
    const drawn = offer.cards.slice(0, SHOWN).map(async (card, index) => {
      const { front } = await deck.draw(set.name, deck.cards(set.name).length, { card });
      return front && loadedPicture(front, `New card ${index + 1}`, 130);
    });
    fill(pictures, ...(await Promise.all(drawn).catch(() => [])));
  });
  const update = () => {
    count.max = String(offer.cards.length);
    const more = cards().length;
    meter.value = has + more;
    add.disabled = !more;
    say(add, more ? `Add ${counted(more, "card")}` : "Add cards");
    const isForeign = offer.language !== deck.outline?.language.split("-")[0];
    const makes = `That makes ${figure(has + more)}${needed ? ` of ${figure(needed)}` : ""}.`;
    const note = `None repeats one of yours, and they take your colours.${isForeign ? " They are in English." : ""}`;
    const gaps = fillingEdits(deck, set, offer).length;
    const fills = gaps ? ` It also fills ${counted(gaps, "empty cell")} of your own cards.` : "";
    say(total, more ? `${makes} ${note}${fills}` : `Choose from 1 to ${offer.cards.length}.`);
  };
  const options = usable.map((each) => ({
    value: each.name,
    label: each.title,
    help: `${counted(each.cards.length, "card")} to choose from`,
  }));
  const starter = choices("Take them from", options, offer.name, (name) => {
    offer = usable.find((each) => each.name === name) ?? offer;
    count.value = usual();
    update();
    draw();
  });
  count.addEventListener("input", update);
  const amount = el(
    "div",
    { class: "structure-amount" },
    field("How many", count),
    needed && meter,
  );
  fill(body, standing, starter, pictures, amount, total);
  update();
  draw();
  count.focus();
  return () => ({ cards: cards(), fillings: fillingEdits(deck, set, offer) });
}

/** @type {(deck: Deck, set: CardSet, offer: Offer) => Edit[]} */
function fillingEdits(deck, set, { fillings }) {
  const cards = deck.cards(set.name);
  // If the server could not read one of the cards, there is no telling which is which.
  if (cards.length !== fillings.length) return [];
  return cards.flatMap((card, index) =>
    Object.entries(fillings[index])
      .filter(([key]) => isMapping(card) && !card[key])
      .map(([key, text]) => put([...cardsPath(set.name), index, key], text)),
  );
}

/** @type {(has: number, needed: number) => string} */
function howManyNeeded(has, needed) {
  if (!needed) return `This expansion has ${counted(has, "card")}, and can have any number.`;
  const enough = has >= needed ? ", which is enough" : "";
  return `A full game needs ${counted(needed, "card")}. Yours has ${figure(has)}${enough}.`;
}
