// Dialogs for choosing an icon, a count or a card to put in the rules.

import { get } from "../api.js";
import { choices, dialog, field } from "../controls.js";
import { el, fill, say } from "../dom.js";
import { cardsPath, isMapping, put, valueAt } from "../edits.js";
import { busy, failureBox } from "../messages.js";
import { addressOf } from "../pictures.js";
import { figure } from "../text.js";
import { oneAtATime } from "../timing.js";

/** @import { Deck } from "../deck.js" */
/** @import { Child } from "../dom.js" */
/** @typedef {(markup: string) => void} Insert */
/** @typedef {{markup: string | (() => string), label: string, content: Child[]}} Option */
/** @typedef {{set: string, index: number, id: string, text: string, address: string}} Pin */

/**
 * @param {Deck} deck
 * @param {string} title
 * @param {string} kind What is asked of the server.
 * @param {Child[]} above
 * @param {Insert} insert
 */
function picker(deck, title, kind, above, insert) {
  const list = el("div", { class: `rules-options ${kind}` }, busy("Looking…"));
  const box = dialog(title, [...above, list]);
  /** @param {Option} option */
  const optionButton = ({ markup, label, content }) => {
    const onclick = () => {
      box.close();
      insert(typeof markup === "string" ? markup : markup());
    };
    return el("button", { type: "button", title: label, onclick }, ...content);
  };
  /**
   * @template Answer
   * @param {Record<string, string>} query
   * @param {(answer: Answer) => Option[]} optionsOf
   */
  return async (query, optionsOf) => {
    try {
      await deck.saved();
      fill(
        list,
        ...optionsOf(await get(`rules/${kind}`, { deck: deck.name, ...query })).map(optionButton),
      );
    } catch (error) {
      fill(list, failureBox(error));
    }
  };
}

/** @type {(picture: Picture, width: number) => HTMLElement} */
const image = (picture, width) => el("img", { alt: "", src: addressOf(picture, width) });

/** @type {(deck: Deck, insert: Insert) => void} */
export function pickIcon(deck, insert) {
  const help = el("p", { class: "help" }, "It is printed among the words, as tall as they are.");
  const load = picker(deck, "Add an icon", "icons", [help], insert);
  load({}, (/** @type {{name: string, picture: Picture}[]} */ icons) =>
    icons.map(({ name, picture }) => ({
      markup: `:${name}:`,
      label: name,
      content: [image(picture, 80), el("span", {}, name)],
    })),
  );
}

/** @type {(deck: Deck, insert: Insert) => void} */
export function pickCount(deck, insert) {
  const help = el(
    "p",
    { class: "help" },
    "It is filled in when you print, so it stays right as the game changes.",
  );
  const load = picker(deck, "Add a count or a setting", "blanks", [help], insert);
  load({}, (/** @type {{name: string, title: string, value: string}[]} */ blanks) =>
    blanks.map(({ name, title, value }) => ({
      markup: `{${name}}`,
      label: `${title}: ${value}`,
      content: [el("b", {}, title), " ", el("span", { dir: "auto" }, value)],
    })),
  );
}

/** @type {(deck: Deck, insert: Insert) => void} */
export function pickCard(deck, insert) {
  let side = "front";
  const search = el("input", { type: "search", dir: "auto", oninput: () => find() });
  const sides = [
    { value: "front", label: "Front" },
    { value: "back", label: "Back" },
  ];
  const turn = choices("Side", sides, side, (chosen) => {
    side = chosen;
    find();
  });
  const count = el("p", { class: "help", role: "status" });
  const controls = el("div", { class: "line" }, field("Find a card", search), turn);
  const load = picker(deck, "Show a card in the rules", "cards", [controls, count], insert);
  /** @param {{cards: {address: string, name: string, picture: Picture, pin: Pin | null}[], found: number}} answer */
  const optionsOf = ({ cards, found }) => {
    const more = `These are ${cards.length} of ${figure(found)}. Type some of a card’s words to find it.`;
    say(count, !found ? "No card has those words." : found > cards.length ? more : "");
    return cards.map(({ address, name, picture, pin }) => ({
      markup: () => `![](${escaped((pin && pinned(deck, pin)) ?? address)})`,
      label: name,
      content: [image(picture, 120), el("span", { dir: "auto" }, name)],
    }));
  };
  const find = oneAtATime(() => load({ search: search.value, side }, optionsOf));
  find();
}

/**
 * Write down the id that a card has now, so that the rules find it whatever its words become.
 * @param {Deck} deck
 * @param {Pin} pin
 * @returns {string | null} Its address; or null, if another card has taken its place.
 */
function pinned(deck, { set, index, id, text, address }) {
  const path = [...cardsPath(set), index];
  const card = valueAt(deck.data, path);
  if (!isMapping(card) || !JSON.stringify(card).includes(JSON.stringify(text).slice(1, -1))) {
    return null;
  }
  if (!card.id) deck.edit([put([...path, "id"], id)]);
  return address;
}

/** @param {string} address */
const escaped = (address) =>
  address.replace(/[()<>\\%]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
