// The Write view: a tab for each set, and that set's grid beside the live card.

import { acceptDrops, button, checkbox, iconButton } from "../controls.js";
import { el, fill, fillIfChanged, say } from "../dom.js";
import { toast } from "../messages.js";
import { cardOf } from "../problems.js";
import { counted, figure } from "../text.js";
import { cardPanel } from "./card-panel.js";
import { addPictures } from "./card-pictures.js";
import { CellEditor } from "./cell-editor.js";
import { listenToClipboard } from "./clipboard.js";
import { followDeck } from "./following.js";
import { Grid } from "./grid.js";
import { listenToKeys, openKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";
import { openNewSet, openSetSettings, openTopUp } from "./structure.js";
import { Table } from "./table.js";

/** @import { Deck } from "../deck.js" */

/**
 * @param {HTMLElement} root
 * @param {Deck} deck
 * @param {AbortSignal} signal
 */
export function showWrite(root, deck, signal) {
  const tabs = el("nav", { class: "write-tabs", "aria-label": "Sets" });
  const main = el("div", { class: "write-main" });
  const side = el("div", { class: "write-side" });
  root.append(el("div", { class: "write-left" }, tabs, main), side);
  let shown = new AbortController();
  let shownSet = "";

  /** @param {boolean} afresh Whether to show the chosen card, even if its set is in view. */
  function show(afresh) {
    const set = deck.chosenSet;
    const buttons = setButtons(deck, set);
    const written = buttons.map((each) => each.outerHTML);
    fillIfChanged(tabs, written, () => buttons);
    const described = JSON.stringify([set, deck.outline?.colours]);
    if (described === shownSet && !afresh) return;
    shownSet = described;
    shown.abort();
    shown = new AbortController();
    showSet(main, side, new Table(deck, set), AbortSignal.any([signal, shown.signal]));
  }

  deck.on("data", () => show(false), signal);
  deck.on("problems", () => show(false), signal);
  deck.on("chosen", () => show(true), signal);
  show(true);
}

/**
 * @param {Deck} deck
 * @param {CardSet} shown
 */
function setButtons(deck, shown) {
  const inError = new Set(
    deck.problems.filter((each) => each.severity === "error").map((each) => cardOf(each)?.set),
  );
  const buttons = (deck.outline?.sets ?? []).map((set) => {
    const onclick = () => deck.choose(set.name, 0);
    const count = el(
      "small",
      { class: inError.has(set.name) && "error" },
      figure(deck.cards(set.name).length),
      inError.has(set.name) && el("span", { class: "unseen" }, ", with errors"),
    );
    const attributes = { type: "button", "aria-current": set === shown };
    return el("button", { ...attributes, onclick }, set.title, " ", count);
  });
  return [...buttons, button("Add a set", () => openNewSet(deck), { icon: "add" })];
}

/**
 * @param {HTMLElement} main
 * @param {HTMLElement} side
 * @param {Table} table
 * @param {AbortSignal} signal
 */
function showSet(main, side, table, signal) {
  const { deck, set } = table;
  const { index, key } = deck.chosen.set === set.name ? deck.chosen : { index: 0, key: undefined };
  const grid = new Grid(table, signal);
  const editor = new CellEditor(grid);
  const { bar, commands, foot } = toolbar(editor, signal);
  listenToKeys(editor, commands);
  listenToClipboard(editor);
  listenToPointer(editor);
  followDeck(editor, signal);
  acceptDrops(grid.element, (files, event) => {
    table.select(grid.spotAt(event));
    addPictures(table, files);
  });
  table.addEventListener("selection", () => {
    deck.chosen = {
      set: set.name,
      index: Math.max(0, Math.min(table.index, table.cards.length - 1)),
    };
  });
  // What is being typed is saved when the user goes elsewhere, or puts the page away.
  signal.addEventListener("abort", () => editor.commit());
  document.addEventListener("visibilitychange", () => editor.commit(), { signal });
  fill(main, bar, grid.element, foot);
  fill(side, cardPanel(editor, signal));
  table.select({ row: index, column: table.cells.columnAt(table.cards[index], [key ?? "?"]) });
  if (!document.querySelector("dialog[open]")) editor.focus();
}

/**
 * @param {CellEditor} editor
 * @param {AbortSignal} signal
 */
function toolbar(editor, signal) {
  const { table } = editor;
  const { deck, set } = table;
  const search = el("input", { type: "search", placeholder: "Search", "aria-label": "Search" });
  const onlyProblems = checkbox("Only cards with problems", false, () => filter());
  const tick = /** @type {HTMLInputElement} */ (onlyProblems.firstChild);
  const filter = () => table.filter(search.value, tick.checked);
  search.addEventListener("input", filter);
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    editor.focus();
  });
  /** @param {KeyboardEvent} event */
  const findByKey = (event) => {
    // The browser's own search would see only the rows that are in view.
    if (event.key !== "f" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    search.select();
  };
  addEventListener("keydown", findByKey, { signal });

  /** @type {(work: () => unknown) => () => void} */
  const command = (work) => () => {
    editor.commit();
    work();
    editor.focus();
  };
  const commands = {
    add: command(() => {
      [search.value, tick.checked] = ["", false];
      filter();
      table.addCard();
    }),
    duplicate: command(() => table.duplicate()),
    remove: command(() => {
      const count = table.deleteCards();
      if (count)
        toast(`Deleted ${counted(count, "card")}. Undo brings ${count > 1 ? "them" : "it"} back.`);
    }),
  };
  const moves = [
    iconButton(
      "up",
      "Move up",
      command(() => table.moveCards(-1)),
    ),
    iconButton(
      "down",
      "Move down",
      command(() => table.moveCards(1)),
    ),
  ];
  const bar = el(
    "div",
    { class: "write-bar" },
    button("Add card", commands.add, { icon: "add" }),
    iconButton("copy", "Duplicate", commands.duplicate),
    iconButton("bin", "Delete", commands.remove),
    ...moves,
    set.hasFields
      ? button("Columns and size", () => openSetSettings(deck, set), {
          icon: "settings",
          class: "quiet",
        })
      : button("Top up", () => openTopUp(deck, set), { icon: "cards", class: "quiet" }),
    search,
  );
  const count = el("span", { role: "status" });
  const update = () => {
    const [shown, all] = [table.rows.length, counted(table.cards.length, "card")];
    const some = shown ? `${figure(shown)} of ${all}` : "No card matches";
    say(count, table.isFiltered ? some : all);
    for (const each of moves) each.disabled = table.isFiltered;
  };
  table.addEventListener("rows", update);
  update();
  const keys = button("Keys", openKeys, { icon: "keyboard", class: "quiet" });
  return { bar, commands, foot: el("div", { class: "write-foot" }, count, onlyProblems, keys) };
}
