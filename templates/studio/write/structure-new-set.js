// Adding a set of cards or tokens, shaped like one of the templates.

import { get } from "../api.js";
import { button, choices, dialog, field, textInput } from "../controls.js";
import { el, fill } from "../dom.js";
import { put } from "../edits.js";
import { busy, failureBox } from "../messages.js";
import { pictureOf } from "../pictures.js";
import { TEMPLATES } from "../start/words.js";

/** @import { Deck } from "../deck.js" */
/**
 * A kind with a `base_title` is one of the base game's sets, and keeps its name.
 * @typedef {{kind: string, written: Data, base_title: string, picture: Picture | null}} SetKind
 */

/** @param {SetKind} kind */
const titleOf = (kind) => kind.base_title || (TEMPLATES[kind.kind]?.title ?? kind.kind);

/** @type {(deck: Deck) => void} */
export function openNewSet(deck) {
  /** @type {SetKind | undefined} */
  let chosen;
  const kinds = el("div", { class: "structure-kinds" }, busy("Drawing each kind…"));
  const name = textInput({ maxlength: 100 });
  const failure = el("div", { class: "status" });
  const add = button("Add the set", addSet, { type: "submit", class: "primary", disabled: true });
  const help = "It starts with one example. You can change its columns, size and shape afterwards.";
  const body = [kinds, field("Its name", name, help), failure];
  const box = dialog("Add a set", body, [button("Cancel", () => box.close()), add]);
  box.classList.add("structure-wide");

  /** @param {SetKind} kind */
  function choose(kind) {
    chosen = kind;
    name.placeholder = titleOf(kind);
    name.disabled = Boolean(kind.base_title);
    if (name.disabled) name.value = "";
    add.disabled = false;
  }

  async function load() {
    await deck.saved();
    /** @type {SetKind[]} */
    const found = await get("set-kinds", { deck: deck.name });
    const options = found.map((kind, index) => ({
      value: String(index),
      label: el("span", {}, sample(kind), titleOf(kind)),
      help: kind.base_title ? `More for ${deck.outline?.base}` : TEMPLATES[kind.kind]?.line,
    }));
    fill(
      kinds,
      choices("Kind of piece", options, "0", (index) => choose(found[Number(index)])),
    );
    choose(found[0]);
  }

  async function addSet() {
    if (!chosen) return;
    const { kind, written, base_title } = chosen;
    const title = name.value.trim() || titleOf(chosen);
    add.disabled = true;
    try {
      await deck.saved();
      const set = base_title ? kind : (await get("set-name", { deck: deck.name, title })).name;
      deck.edit([put(["sets", set], base_title ? written : { title, ...written })]);
      box.close();
      // The grid knows of a set once the server has read it.
      await deck.saved();
      deck.choose(set, 0);
    } catch (error) {
      fill(failure, failureBox(error));
      add.disabled = false;
    }
  }

  load().catch((error) => fill(kinds, failureBox(error)));
}

/** @param {SetKind} kind */
const sample = (kind) =>
  el("div", { class: "structure-sample" }, kind.picture && pictureOf(kind.picture, "", 110));
