// A set's columns, in its settings: adding, renaming, ordering and removing them, and their kinds.

import { Failure, get, post, problem, warning } from "../api.js";
import { button, checkbox, field, iconButton, select, textInput } from "../controls.js";
import { el, fill } from "../dom.js";
import { failureBox, problemBox } from "../messages.js";
import { counted } from "../text.js";
import { faceChanges } from "./structure-faces.js";
import { Fields, keyOf, titleFor, usualTitle } from "./structure-fields.js";

/** @import { Deck } from "../deck.js" */

const MOST_COLUMNS = 32;
/** @type {[string, string][]} */
const KINDS = [
  ["text", "Words"],
  ["number", "Number"],
  ["list", "List"],
  ["colour", "Colour"],
  ["image", "Picture"],
];
/** @type {[string, string][]} */
const SIDES = [
  ["front", "Front"],
  ["back", "Back"],
];

/**
 * @param {Deck} deck
 * @param {string} set
 * @param {AbortSignal} signal
 */
export function columnsEditor(deck, set, signal) {
  const fields = () => new Fields(deck, set);
  const list = el("ul", { class: "structure-columns" });
  const state = el("div", { class: "status" });
  const newName = textInput();

  /**
   * The key for a column that is to have this name. Throws if it cannot.
   * @param {string} words
   */
  async function freeKey(words) {
    const key = keyOf(words);
    const refuse = (/** @type {string} */ why) =>
      new Failure([problem(why, "choose another name")]);
    if (!key) throw refuse("a column's name needs a letter");
    const { free } = await get("field-name", { deck: deck.name, key });
    if (!free) throw refuse(`${usualTitle(key)} already means something else on a card`);
    if (fields().keys.includes(key))
      throw refuse(`there is already a column called ${fields().describe(key).title}`);
    return key;
  }

  /** @param {() => unknown} work */
  async function attempt(work) {
    fill(state);
    try {
      await work();
    } catch (error) {
      fill(state, failureBox(error));
    }
  }

  const add = () =>
    attempt(async () => {
      if (fields().keys.length >= MOST_COLUMNS) {
        throw new Failure([problem(`a card can have ${MOST_COLUMNS} columns`, "remove one first")]);
      }
      const key = await freeKey(newName.value);
      deck.edit(fields().add(key, titleFor(newName.value)));
      newName.value = "";
    });

  /** @returns {Promise<{faces: import("./structure-faces.js").SetFaces, expansions: string[]}>} */
  async function columnUses() {
    await deck.saved();
    return post("column-uses", { deck: deck.name, sets: fields().sets });
  }

  /**
   * @param {string} question
   * @param {string} hint
   * @param {string} verb
   * @param {() => unknown} work
   */
  function askFirst(question, hint, verb, work) {
    const answer = (/** @type {boolean} */ isAgreed) => () => {
      fill(state);
      newName.focus();
      if (isAgreed) attempt(work);
    };
    const keep = button("Keep it", answer(false));
    const asking = warning(question, hint);
    fill(state, problemBox(asking, button(verb, answer(true)), keep));
    keep.focus();
  }

  /** @param {string[]} expansions */
  const breaks = (expansions) =>
    `these expansions have the column too, and will not print until their files are changed to match: ${expansions.join(", ")}`;

  /**
   * @param {string} key
   * @param {string} words
   */
  async function renameColumn(key, words) {
    const to = keyOf(words) === key ? key : await freeKey(words);
    const title = titleFor(words);
    const named = { key: to, title: title || usualTitle(to) };
    if (to !== key && fields().usesOf(to)) {
      throw new Failure([
        problem(`some cards have a ${named.title} already`, "choose another name"),
      ]);
    }
    const { faces, expansions } = await columnUses();
    const work = () => {
      const now = fields();
      if (!now.keys.includes(key)) return;
      const edits = now.rename(key, to, title);
      deck.change([{ file: "deck", edits }, ...faceChanges(now, faces, key, named)]);
    };
    if (to === key || !expansions.length) return work();
    const question = `rename ${fields().describe(key).title} to ${named.title}?`;
    askFirst(question, breaks(expansions), "Rename it", work);
  }

  /** @param {string} key */
  async function removeColumn(key) {
    // Not after the wait, by when the user may have moved on to another control.
    newName.focus();
    const { faces, expansions } = await columnUses();
    const work = () => {
      const now = fields();
      if (!now.keys.includes(key) || now.keys.length === 1) return;
      deck.change([
        { file: "deck", edits: now.remove(key) },
        ...faceChanges(now, faces, key, null),
      ]);
    };
    const uses = fields().usesOf(key);
    if (!uses && !expansions.length) return work();
    const question = `remove ${fields().describe(key).title} from ${counted(uses, "card")}?`;
    askFirst(
      question,
      expansions.length ? breaks(expansions) : "you can undo this",
      "Remove it",
      work,
    );
  }

  /**
   * A column's controls. They stay while it does, so that none loses the focus or what is typed.
   * @param {string} first
   */
  function row(first) {
    let key = first;
    const change = (/** @type {import("./structure-fields.js").FieldSettings} */ changed) =>
      deck.edit(fields().change(key, changed));
    const shift = (/** @type {number} */ by) => {
      const { keys } = fields();
      const from = keys.indexOf(key);
      if (keys[from + by]) deck.edit(fields().move(from, from + by));
    };
    const name = textInput();
    name.addEventListener("change", async () => {
      const isChanged = name.value.trim() !== fields().describe(key).title;
      if (isChanged) await attempt(() => renameColumn(key, name.value));
      name.value = fields().describe(key).title;
    });
    const kind = select(KINDS, "text", (type) => change({ type }));
    const side = select(SIDES, "front", (side) => change({ side }));
    const optional = checkbox("Optional", false, (is) => change({ optional: is ? "yes" : "no" }));
    const up = iconButton("up", "Move up", () => shift(-1));
    const down = iconButton("down", "Move down", () => shift(1));
    const bin = iconButton(
      "bin",
      "Remove",
      () => fields().keys.length > 1 && attempt(() => removeColumn(key)),
    );
    const item = el("li", {}, name, kind, side, optional, el("div", {}, up, down, bin));
    /** @type {(now: Fields, index: number) => void} */
    const update = (now, index) => {
      const isRenamed = key !== now.keys[index];
      key = now.keys[index];
      const described = now.describe(key);
      const { title } = described;
      if (isRenamed || document.activeElement !== name) name.value = title;
      [kind.value, side.value] = [described.kind, described.side];
      const tick = /** @type {HTMLInputElement} */ (optional.firstChild);
      tick.checked = described.isOptional;
      name.ariaLabel = `Name of ${title}`;
      kind.ariaLabel = `Kind of ${title}`;
      side.ariaLabel = `Side for ${title}`;
      tick.ariaLabel = `${title} is optional`;
      up.ariaLabel = `Move ${title} up`;
      down.ariaLabel = `Move ${title} down`;
      bin.ariaLabel = `Remove ${title}`;
      up.ariaDisabled = String(index === 0);
      down.ariaDisabled = String(index === now.keys.length - 1);
      bin.ariaDisabled = String(now.keys.length === 1);
    };
    return { item, update, key: () => key };
  }

  /** @type {ReturnType<typeof row>[]} */
  let rows = [];
  function update() {
    const [now, focused] = [fields(), document.activeElement];
    const { keys } = now;
    const isSameCount = keys.length === rows.length;
    rows = keys.map((key, index) => {
      const renamed = isSameCount && !keys.includes(rows[index].key()) ? rows[index] : null;
      return rows.find((each) => each.key() === key) ?? renamed ?? row(key);
    });
    for (const [index, each] of rows.entries()) each.update(now, index);
    const items = rows.map((each) => each.item);
    if (
      items.length === list.children.length &&
      items.every((item, n) => list.children[n] === item)
    )
      return;
    fill(list, ...items);
    if (focused instanceof HTMLElement && list.contains(focused)) focused.focus();
  }
  update();
  deck.on("data", update, signal);
  newName.addEventListener("keydown", (event) => event.key === "Enter" && add());

  return el(
    "fieldset",
    { class: "stack" },
    el("legend", {}, "Columns"),
    el("p", { class: "help" }, "What each card has. The first is its heading."),
    list,
    state,
    el("div", { class: "line" }, field("New column", newName), button("Add", add, { icon: "add" })),
  );
}
