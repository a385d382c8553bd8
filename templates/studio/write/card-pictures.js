// Giving cards pictures: dropped on a row or on the card, pasted, or chosen.

import { warning } from "../api.js";
import { banner, showFailure, toast } from "../messages.js";
import { counted } from "../text.js";

/** @import { Table } from "./table.js" */

/**
 * The column that takes a picture: this one if it can, or else the first that can.
 * @param {Table} table
 * @param {number} column
 */
export const pictureColumn = (table, column) =>
  table.columns[column]?.kind === "image"
    ? column
    : table.columns.findIndex((each) => each.kind === "image");

/** `Art/Ember_Fox.PNG` and `Ember Fox` are one name. @param {string} name */
const plainName = (name) =>
  name
    .replace(/^.*[/\\]|\.(png|jpe?g|hei[cf]|webp|svg)$/gi, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");

/**
 * The cells that each name of a picture is for: those that have it, or else whose card is called so.
 * @param {Table} table
 * @param {number} usualColumn
 */
function spotsByName(table, usualColumn) {
  const columns = table.columns.flatMap((each, at) => (each.kind === "image" ? [at] : []));
  const spots = table.rows.flatMap((_, row) => columns.map((column) => ({ row, column })));
  const named = Map.groupBy(spots, (spot) => plainName(table.text(spot)));
  const called = Map.groupBy(
    spots.filter(({ column }) => column === usualColumn),
    ({ row }) => plainName(table.text({ row, column: 0 })),
  );
  return (/** @type {File} */ { name }) =>
    (plainName(name) && (named.get(plainName(name)) ?? called.get(plainName(name)))) || [];
}

/**
 * One picture goes on the active card. Several go to the cards that they are named for; or, if
 * none is, to the active card and those that follow it.
 * @param {Table} table
 * @param {File[]} files
 */
export async function addPictures(table, files) {
  const column = pictureColumn(table, table.active.column);
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const { row } = table.active;
  const byName = files.length > 1 ? sorted.map(spotsByName(table, column)) : [];
  const areNamed = byName.some((spots) => spots.length);
  const entries = [];
  const unplaced = [];
  toast(`Adding ${counted(files.length, "picture")}…`);
  for (const [step, file] of sorted.entries()) {
    const spots = areNamed ? byName[step] : [{ row: row + step, column }];
    try {
      const text = spots.length ? await table.deck.keep(file, "pictures") : "";
      if (!text) unplaced.push(file.name);
      entries.push(...spots.map((spot) => ({ ...spot, text })));
    } catch (error) {
      showFailure(error);
    }
  }
  table.write(entries);
  const how = areNamed ? ", by their names" : files.length > 1 ? ", in order of name" : "";
  toast(
    entries.length ? `Added ${counted(entries.length, "picture")}${how}` : "No picture was added",
  );
  if (unplaced.length) {
    const message = `no card here is named for ${unplaced.slice(0, 10).join(", ")}`;
    banner(warning(message, "drop each of those on its own card"));
  }
}
