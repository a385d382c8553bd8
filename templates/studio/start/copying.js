// Starting from a starter or a template, or adding to a game with an expansion.

import { go } from "../addresses.js";
import { post } from "../api.js";
import { button, dialog, field, select, textInput } from "../controls.js";
import { el, fill } from "../dom.js";
import { languageOptions } from "../languages.js";
import { busy, failureBox } from "../messages.js";
import { emptyFan, fanOf, tileParts } from "./tiles.js";
import { describe, GAMES, TEMPLATES } from "./words.js";

/** @import { Child } from "../dom.js" */

const LARGE = 170;

/** @type {(onclick: () => unknown, ...parts: Child[]) => HTMLElement} */
const tile = (onclick, ...parts) =>
  el("li", {}, el("button", { type: "button", class: "start-tile", onclick }, ...parts));

/** @param {DeckSummary} starter */
export function starterTile(starter) {
  const about = starter.game === "custom" ? "A whole game, with its rules." : "";
  const open = () =>
    openCopy(starter, `Copy ${starter.title}`, `My ${starter.title}`, [
      about || GAMES[starter.game]?.line,
      `You get all ${starter.pieces} to print as they are, or to change.`,
    ]);
  return tile(open, ...tileParts(fanOf(starter), starter.title, describe(starter)));
}

/** @param {DeckSummary} template */
export function templateTile(template) {
  const { title, line } = TEMPLATES[template.name] ?? { title: template.name, line: "" };
  const about = [line && `${line}.`, "It comes with a few examples for you to write over."];
  const open = () => openCopy(template, title, `My ${title}`, about);
  return tile(open, ...tileParts(fanOf(template), title, line));
}

/**
 * @param {() => DeckSummary[]} bases The games that can be added to.
 */
export function expansionTile(bases) {
  const parts = tileParts(emptyFan("add"), "Make an expansion", "New cards to match a game");
  return tile(() => openExpansion(bases()), ...parts);
}

/** @param {() => DeckSummary[]} originals */
export function editionTile(originals) {
  const parts = tileParts(emptyFan("swap"), "Translate a game", "An edition in another language");
  return tile(() => openEdition(originals()), ...parts);
}

/** @param {DeckSummary[]} originals */
function openEdition(originals) {
  let [original] = originals;
  const input = nameInput(original.title);
  const list = select(baseOptions(originals), original.name, (name) => {
    const isUsual = input.value === original.title;
    original = originals.find((each) => each.name === name) ?? original;
    if (isUsual) input.value = original.title;
  });
  const language = select(languageOptions(), "fr", () => {});
  const help = "The edition follows it card by card, and tells you when it changes.";
  const body = [field("The game to translate", list, help), field("Into", language)];
  openNaming("Translate a game", body, input, "Make my edition", (title) =>
    post("start-edition", { original: original.name, language: language.value, title }),
  );
  list.focus();
}

/**
 * @param {DeckSummary} deck
 * @param {string} heading
 * @param {string} title
 * @param {string[]} about
 */
function openCopy(deck, heading, title, about) {
  const body = [fanOf(deck, LARGE), el("p", {}, about.filter(Boolean).join(" "))];
  openNaming(heading, body, nameInput(title), "Make my game", (name) =>
    post("copy-template", { template: deck.name, title: name }),
  );
}

/** @param {DeckSummary[]} bases */
function openExpansion(bases) {
  let [base] = bases;
  const usualTitle = () => `${base.title} Expansion`;
  const input = nameInput(usualTitle());
  const picture = el("div", {}, fanOf(base, LARGE));
  const list = select(baseOptions(bases), base.name, (name) => {
    const isUsual = input.value === usualTitle();
    base = bases.find((each) => each.name === name) ?? base;
    if (isUsual) input.value = usualTitle();
    fill(picture, fanOf(base, LARGE));
  });
  const help = "The new cards get its colours, size and backs, so they can be shuffled in.";
  const body = [picture, field("The game to add to", list, help)];
  openNaming("Make an expansion", body, input, "Make my expansion", (title) =>
    post("start-expansion", { base: base.name, title }),
  );
  list.focus();
}

/**
 * @param {DeckSummary[]} bases
 * @returns {[string, string][]}
 */
export const baseOptions = (bases) =>
  bases.map(({ name, title }) => [name, `${title} (${name.includes(".") ? name : "a starter"})`]);

/** @param {string} value */
const nameInput = (value) => textInput({ value, maxlength: 200 });

/**
 * @param {string} heading
 * @param {Child[]} body
 * @param {HTMLInputElement} input
 * @param {string} label
 * @param {(title: string) => Promise<{deck: string}>} make
 */
function openNaming(heading, body, input, label, make) {
  const state = el("div", { class: "status" });
  const submit = async () => {
    if (confirm.ariaDisabled === "true") return;
    confirm.ariaDisabled = "true";
    fill(state, busy("Making it…"));
    try {
      const { deck } = await make(input.value);
      box.close();
      go("write", deck);
    } catch (error) {
      fill(state, failureBox(error));
      confirm.ariaDisabled = "false";
    }
  };
  const confirm = button(label, submit, { type: "submit", class: "primary" });
  const actions = [button("Cancel", () => box.close()), confirm];
  const box = dialog(heading, [...body, field("Its name", input), state], actions);
  box.classList.add("start-dialog");
  input.select();
  input.focus();
}
