// Copying and pasting blocks of cells, as the tab-separated text that spreadsheets use.

import { problem, warning } from "../api.js";
import { button } from "../controls.js";
import { cardsPath, remove } from "../edits.js";
import { banner, toast } from "../messages.js";
import { counted } from "../text.js";

/** @import { CellEditor } from "./cell-editor.js" */
/** @import { Table } from "./table.js" */

const MOST_ROWS = 100_000;
// A cell is quoted only if it has to be, so "Jaws" alone keeps its quotation marks.
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/y;
const NEEDS_QUOTES = /[\t\n"]/;

/** @param {string} text */
function cellsOf(text) {
  const whole = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  /** @type {string[][]} */
  const rows = [[]];
  CELL.lastIndex = 0;
  for (let found = CELL.exec(whole); found; found = CELL.exec(whole)) {
    const [, quoted, plain, end] = found;
    const inner = quoted?.replaceAll('""', '"');
    rows[rows.length - 1].push(plain ?? (NEEDS_QUOTES.test(inner) ? inner : `"${inner}"`));
    if (end === "\n") rows.push([]);
    if (!end) break;
  }
  return rows;
}

/** @param {string} text */
const asCell = (text) => (NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** @param {CellEditor} editor */
export function listenToClipboard(editor) {
  const { table, input } = editor;

  /** @param {ClipboardEvent} event */
  const copy = (event) => {
    if (editor.isTyping) return;
    event.preventDefault();
    const rows = table.selectedSpots.map((row) => row.map((spot) => asCell(table.text(spot))));
    event.clipboardData?.setData("text/plain", rows.map((row) => row.join("\t")).join("\n"));
    if (event.type === "cut") table.fillSelection("");
  };
  input.addEventListener("copy", copy);
  input.addEventListener("cut", copy);

  input.addEventListener("paste", (event) => {
    if (editor.isTyping || !event.clipboardData?.types.includes("text/plain")) return;
    event.preventDefault();
    const rows = cellsOf(event.clipboardData.getData("text/plain"));
    if (rows.length === 1 && rows[0].length === 1) return table.fillSelection(rows[0][0]);
    const { top, left } = table.selection;
    const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 1);
    const room = table.columns.length - left;
    if (width > room || rows.length > MOST_ROWS) {
      const message =
        width > room
          ? `nothing was pasted: it has ${width} columns, and there is room for ${room}`
          : `nothing was pasted: it is over the limit of ${counted(MOST_ROWS, "row")}`;
      return banner(problem(message, "copy a smaller block, or paste it further to the left"));
    }
    const before = table.cards.length;
    table.write(
      rows.flatMap((row, down) =>
        row
          .slice(0, width)
          .map((text, across) => ({ row: top + down, column: left + across, text })),
      ),
    );
    table.select(
      { row: top, column: left },
      { row: top + rows.length - 1, column: left + width - 1 },
    );
    if (table.cards.length > before) toast(`Added ${counted(table.cards.length - before, "card")}`);
    if (width === 1 && top === before && !table.isFiltered) offerToShareOut(table, before, left);
  });
}

/**
 * A list that is pasted into one band of new cards was most likely meant to fill whole cards.
 * @param {Table} table
 * @param {number} first The index of the first new card.
 * @param {number} column
 */
function offerToShareOut(table, first, column) {
  const bands = table.columns.flatMap((each, at) =>
    each.kind === "band" && each.needed ? [at] : [],
  );
  if (!bands.includes(column) || table.cards.length === first) return;
  const texts = table.cards
    .slice(first)
    .map((_, step) => table.text({ row: first + step, column }));
  const pasted = JSON.stringify(table.cards);
  const share = button(`Put ${bands.length} on each card`, () => {
    box.remove();
    if (JSON.stringify(table.cards) !== pasted) return toast("The cards have changed since then");
    const path = cardsPath(table.set.name);
    table.deck.edit(texts.map((_, step) => remove([...path, first + step])).reverse());
    table.write(
      texts.map((text, step) => ({
        row: first + Math.floor(step / bands.length),
        column: bands[step % bands.length],
        text,
      })),
    );
  });
  const message = `each line has started a card of its own, under ${table.columns[column].title}`;
  const hint = "fill in the other columns, or share the lines out";
  const box = banner(warning(message, hint), share);
}
