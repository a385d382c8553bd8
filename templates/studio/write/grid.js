// Drawing a Table. Only the rows in view exist as elements, so a deck of any size scrolls smoothly.

import { el, fill } from "../dom.js";
import { icon, swatch } from "../icons.js";
import { sentence } from "../text.js";
import { isColour, isSetting } from "./cells.js";

/** @import { Spot, Table } from "./table.js" */

export const ROW = 44;
const NUMBERS = 56;
const SPARE_ROWS = 6;

export class Grid {
  #head = el("div", { role: "row", class: "grid-head", "aria-rowindex": 1 });
  #body = el("div", { role: "rowgroup" });
  #grid = el("div", { role: "grid", "aria-multiselectable": true }, this.#head, this.#body);
  #range = el("div", { class: "grid-range" });
  #cursor = el("div", { class: "grid-cursor" });
  /** What the active cell's text is dragged by. */
  grip = el("div", { class: "grid-grip", title: "Drag onto another cell to swap them" });
  /** As large as all the rows. Things are placed on it by `place`. */
  surface = el("div", { class: "grid-surface" }, this.#grid, this.#range, this.#cursor, this.grip);
  element = el("div", { class: "grid" }, this.surface);
  /** @type {number[]} The left edge of each column, and then the right of the last. */
  #edges = [];
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();
  /** @type {WeakMap<HTMLElement, string>} What each heading or row was drawn from. */
  #drawnFrom = new WeakMap();

  /**
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  constructor(table, signal) {
    this.table = table;
    this.#grid.ariaLabel = table.set.title;
    this.grip.append(icon("swap"));
    table.addEventListener("rows", () => this.#drawAll());
    table.addEventListener("selection", () => {
      this.#drawSelection();
      this.reveal(table.active);
    });
    this.element.addEventListener("scroll", () => this.#drawRows(), { passive: true });
    const sizes = new ResizeObserver(() => table.refresh(false));
    sizes.observe(this.element);
    signal.addEventListener("abort", () => sizes.disconnect());
    this.#drawAll();
  }

  /** How many rows are in view. */
  get pageRows() {
    return Math.max(1, Math.floor(this.element.clientHeight / ROW) - 2);
  }

  /**
   * The cell under the pointer. Its column is -1 over the numbers, and its row over the headings.
   * @param {MouseEvent} event
   * @returns {Spot}
   */
  spotAt({ clientX, clientY }) {
    const view = this.element.getBoundingClientRect();
    const [x, y] = [clientX - view.left, clientY - view.top];
    const column = this.#edges.findLastIndex((edge) => edge <= x + this.element.scrollLeft);
    return {
      row: y < ROW ? -1 : Math.floor((y + this.element.scrollTop) / ROW) - 1,
      column: x < NUMBERS ? -1 : Math.min(column, this.#edges.length - 2),
    };
  }

  /**
   * Lay an element over a block of cells.
   * @param {HTMLElement} element
   * @param {Spot} from
   * @param {Spot} [to]
   */
  place(element, from, to = from) {
    const left = this.#edges[from.column];
    Object.assign(element.style, {
      left: `${left}px`,
      top: `${(from.row + 1) * ROW}px`,
      width: `${this.#edges[to.column + 1] - left}px`,
      height: `${(to.row - from.row + 1) * ROW}px`,
    });
  }

  /** @param {Spot} spot */
  reveal({ row, column }) {
    const { element } = this;
    const [left, right] = [this.#edges[column] - NUMBERS, this.#edges[column + 1]];
    element.scrollTop = between(
      element.scrollTop,
      (row + 2) * ROW - element.clientHeight,
      row * ROW,
    );
    element.scrollLeft = between(element.scrollLeft, right - element.clientWidth, left);
    this.#drawRows();
  }

  #drawAll() {
    const { columns, rows, cells } = this.table;
    const widths = this.#widths();
    this.#edges = [NUMBERS];
    for (const width of widths) this.#edges.push(this.#edges[this.#edges.length - 1] + width);
    const { style } = this.surface;
    style.setProperty("--columns", [NUMBERS, ...widths].map((width) => `${width}px`).join(" "));
    style.setProperty("--row", `${ROW}px`);
    style.width = `${this.#edges.at(-1)}px`;
    style.height = `${(rows.length + 1) * ROW}px`;
    this.#grid.ariaRowCount = String(rows.length + 1);
    // An edit changes few rows, and making the others again would delay its card.
    const layout = JSON.stringify([columns, cells.colours]);
    const isSameLayout = this.#drawnFrom.get(this.#head) === layout;
    for (const [row, element] of this.#drawn) {
      if (isSameLayout && this.#drawnFrom.get(element) === this.#contentOf(row)) continue;
      element.remove();
      this.#drawn.delete(row);
    }
    if (!isSameLayout) this.#drawHead();
    this.#drawnFrom.set(this.#head, layout);
    this.#drawRows();
    this.#drawSelection();
  }

  /** @param {number} row */
  #contentOf(row) {
    const { rows, cards, problems } = this.table;
    const index = rows[row];
    return JSON.stringify([index, index === cards.length, cards[index], problems.get(index)]);
  }

  #drawHead() {
    const { columns, cells } = this.table;
    const headings = columns.map((column) => {
      const colour = cells.colours.find((each) => each.key === column.colour);
      return el(
        "div",
        { role: "columnheader", class: isSetting(column) && "setting" },
        colour && swatch(colour),
        el("span", {}, column.kind === "unknown" ? column.title : sentence(column.title)),
        column.side === "back" && el("small", {}, "back"),
      );
    });
    const corner = el("div", { role: "columnheader" }, el("span", { class: "unseen" }, "Card"));
    fill(this.#head, corner, ...headings);
  }

  /** The columns of a card's words share the room that is in view, and its settings follow. */
  #widths() {
    const { columns } = this.table;
    const firstSetting = columns.findIndex((each) => isSetting(each) && each.kind !== "unknown");
    const narrow = columns.map((column, index) => {
      if (column.kind === "number") return 84;
      return isColour(column) ? 120 : index >= firstSetting ? 150 : 0;
    });
    const wide = narrow.filter((width) => !width).length;
    const taken = narrow.slice(0, firstSetting).reduce((sum, width) => sum + width, NUMBERS);
    const all = narrow.reduce((sum, width) => sum + width, NUMBERS);
    const { clientWidth } = this.element;
    const share = Math.max(Math.min((clientWidth - taken) / wide, 300), (clientWidth - all) / wide);
    return narrow.map((width) => width || Math.max(140, Math.floor(share)));
  }

  #drawRows() {
    const { scrollTop, clientHeight } = this.element;
    const first = Math.max(0, Math.floor(scrollTop / ROW) - SPARE_ROWS);
    const end = Math.ceil((scrollTop + clientHeight) / ROW) + SPARE_ROWS;
    for (const [row, element] of this.#drawn) {
      if (row >= first && row < end) continue;
      element.remove();
      this.#drawn.delete(row);
    }
    for (let row = Math.min(end, this.table.rows.length) - 1; row >= first; row--) {
      if (this.#drawn.has(row)) continue;
      const element = this.#row(row);
      this.#body.insertBefore(element, this.#drawn.get(row + 1) ?? null);
      this.#drawn.set(row, element);
      this.#drawnFrom.set(element, this.#contentOf(row));
    }
  }

  /** @param {number} row */
  #row(row) {
    const { rows, cards, columns, cells, problems } = this.table;
    const index = rows[row];
    const isNew = index === cards.length;
    const own = problems.get(index) ?? [];
    const content = columns.map((column, at) => {
      const { problem } = own.find((each) => each.column === at) ?? {};
      const written = cells.text(cards[index], column);
      const text = column.kind === "image" ? written.replace(/^.*\//, "") : written;
      const colour = cells.colourIn(cards[index], column);
      const invitation =
        isNew && !at && (cards.length ? "Type a new card" : "Type your first card");
      return el(
        "div",
        {
          role: "gridcell",
          class: `${column.kind} ${problem?.severity ?? ""} ${invitation ? "invitation" : ""}`,
          title: problem && sentence(problem.message),
          "aria-invalid": problem?.severity === "error" ? "true" : null,
        },
        colour && swatch(colour),
        el("span", { dir: "auto" }, invitation || text),
        problem && icon("alert"),
      );
    });
    const number = el(
      "div",
      { role: "rowheader", class: own[0]?.problem.severity },
      isNew ? icon("add") : String(index + 1),
      isNew && el("span", { class: "unseen" }, "New card"),
    );
    const element = el("div", { role: "row", "aria-rowindex": row + 2 }, number, ...content);
    element.style.top = `${(row + 1) * ROW}px`;
    return element;
  }

  #drawSelection() {
    const { active, selection, rows, columns } = this.table;
    const { top, bottom, left, right } = selection;
    this.#cursor.hidden = !rows.length;
    this.#range.hidden = top === bottom && left === right;
    this.place(this.#cursor, active);
    this.place(this.#range, { row: top, column: left }, { row: bottom, column: right });
    const canSwap =
      rows.length && columns[active.column].kind === "band" && this.table.text(active);
    this.grip.hidden = !canSwap || !this.#range.hidden;
    this.grip.style.left = `${this.#edges[active.column + 1]}px`;
    this.grip.style.top = `${(active.row + 2) * ROW}px`;
  }
}

/** @type {(value: number, least: number, most: number) => number} */
const between = (value, least, most) => Math.min(Math.max(value, least), most);
