// Keeping the user's place in the grid while the deck changes under it.

import { warning } from "../api.js";
import { button } from "../controls.js";
import { banner } from "../messages.js";

/** @import { CellEditor } from "./cell-editor.js" */

const LINGERING = 5000;

/**
 * @param {CellEditor} editor
 * @param {AbortSignal} signal
 */
export function followDeck(editor, signal) {
  const { table } = editor;
  const { deck } = table;
  let { cards } = table;
  let { loads } = deck;

  function changed() {
    const [old, wasAt, isLoaded] = [cards, table.index, loads !== deck.loads];
    [cards, loads] = [table.cards, deck.loads];
    const key = table.columns[table.active.column];
    table.refresh(isLoaded);
    if (!isLoaded) return;
    const first = firstDifference(old, cards);
    const showsChange = deck.wasTakenBack && first >= 0 && !editor.isTyping;
    const row = table.rows.indexOf(showsChange ? first : newIndex(old, cards, wasAt, first));
    const column = table.columns.findIndex(
      (each) => each.key === key.key && each.kind === key.kind,
    );
    const spot = { row: row < 0 ? table.active.row : row, column: Math.max(column, 0) };
    if (spot.row !== table.active.row || spot.column !== table.active.column) table.select(spot);
    if (editor.isTyping && table.text(spot) !== editor.before) tellOfClash(editor);
  }

  deck.on("data", changed, signal);
  deck.on("problems", () => table.refresh(false), signal);
}

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(old: Data[], cards: Data[]) => number} */
function firstDifference(old, cards) {
  const index = cards.findIndex((card, at) => !same(card, old[at]));
  return index < 0 && old.length !== cards.length ? cards.length : index;
}

/**
 * Where a card now is: where the nearest one like it is, or else the same place.
 * @type {(old: Data[], cards: Data[], index: number, firstChanged: number) => number}
 */
function newIndex(old, cards, index, firstChanged) {
  if (index >= old.length) return cards.length;
  if (firstChanged < 0 || index < firstChanged) return index;
  const written = JSON.stringify(old[index]);
  const alike = cards.flatMap((card, at) => (JSON.stringify(card) === written ? [at] : []));
  return alike.sort((a, b) => Math.abs(a - index) - Math.abs(b - index))[0] ?? index;
}

/** @param {CellEditor} editor */
function tellOfClash(editor) {
  const { table } = editor;
  const theirs = table.text(table.active);
  const [spot, typed] = [table.active, editor.before];
  editor.before = theirs;
  const message = `while you were typing, “${typed}” was changed elsewhere to “${theirs}”`;
  const hint = "saving this cell replaces that, and Undo brings it back";
  const keep = button("Keep that instead", () => {
    box.remove();
    table.write([{ ...spot, text: theirs }]);
  });
  const box = banner(warning(message, hint), keep);
  // Once the cell is saved, the banner has only its button left to offer, and Undo does the same.
  const done = new AbortController();
  const close = () => {
    if (editor.isTyping) return;
    done.abort();
    // A press on its button takes the focus from the cell first.
    setTimeout(() => box.remove(), LINGERING);
  };
  editor.addEventListener("draft", close, { signal: done.signal });
}
