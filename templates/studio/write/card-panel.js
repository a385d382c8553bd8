// The live card beside the grid, with its problems and what can be done to the active cell.

import { acceptDrops, button, chooseFile, PICTURE_FILES } from "../controls.js";
import { el, fill, say } from "../dom.js";
import { cardsPath, put } from "../edits.js";
import { swatch } from "../icons.js";
import { failureBox } from "../messages.js";
import { loadedPicture } from "../pictures.js";
import { cardOf, placedProblemBox } from "../problems.js";
import { sentence } from "../text.js";
import { oneAtATime } from "../timing.js";
import { addPictures, pictureColumn } from "./card-pictures.js";
import { chooseEmoji } from "./emoji-picker.js";

/** @import { CellEditor } from "./cell-editor.js" */

const WIDTH = 320;
const FOCUSES = ["centre", "top", "bottom", "left", "right"];

/**
 * @param {CellEditor} editor
 * @param {AbortSignal} signal
 */
export function cardPanel(editor, signal) {
  const { table } = editor;
  const { deck, set } = table;
  const heading = el("h2");
  const holder = el("div", { class: "write-card" });
  const [across, down] = set.size;
  holder.style.setProperty("--proportions", String(across / down));
  holder.style.setProperty("--widest", `${Math.min(WIDTH, across * 7)}px`);
  const tools = el("div", { class: "stack write-tools" });
  const [ownProblems, otherProblems] = [0, 1].map(() => el("div", { class: "stack" }));
  let isTurned = false;
  let shown = "";
  const turn = button("Turn over", () => {
    isTurned = !isTurned;
    draw();
  });

  // Asking the element for its width at each edit would make the browser lay the grid out first.
  let width = WIDTH;
  const resizing = new ResizeObserver(() => {
    if (!holder.clientWidth || holder.clientWidth === width) return;
    width = holder.clientWidth;
    draw();
  });
  resizing.observe(holder);
  signal.addEventListener("abort", () => resizing.disconnect());

  const draw = oneAtATime(async () => {
    if (signal.aborted) return;
    const { index } = table;
    const card = editor.isTyping ? table.draft(editor.input.value) : undefined;
    const isBack = isTurned !== (table.columns[table.active.column].side === "back");
    const name = index < table.cards.length ? `Card ${index + 1}` : "New card";
    /** @type {HTMLElement} */
    let content = el("p", { class: "write-blank" }, "The card appears here as you type.");
    try {
      const pixels = Math.round(width * devicePixelRatio);
      const sides = await deck.draw(set.name, index, { card }, { back: isBack, pixels });
      const picture = (isBack && sides.back) || sides.front;
      say(heading, picture && picture === sides.back ? `${name}, back` : name);
      turn.hidden = !sides.back;
      holder.classList.toggle("spoilt", Boolean(picture) && !sides.printable);
      if (`${picture?.address} ${width}` === shown) return;
      if (picture) content = await loadedPicture(picture, `${name} as it prints`, width);
      shown = `${picture?.address} ${width}`;
    } catch (error) {
      [content, shown] = [failureBox(error), ""];
    }
    fill(holder, content);
  });

  let described = "";
  function describe() {
    const { index, active } = table;
    const own = table.problems.get(index)?.map((each) => each.problem) ?? [];
    const general = deck.problems.filter((problem) => !cardOf(problem)).slice(0, 5);
    // Drawing them again would take a button from under the pointer or the focus.
    const now = JSON.stringify([index, active, table.cards[index], own, general]);
    if (now === described) return;
    described = now;
    const hadFocus = panel.contains(document.activeElement) && document.activeElement !== turn;
    fill(tools, ...cellTools(editor));
    fill(ownProblems, ...own.map((problem) => placedProblemBox(deck, problem)));
    fill(otherProblems, ...general.map((problem) => placedProblemBox(deck, problem)));
    ownProblems.hidden = !own.length;
    if (hadFocus) editor.focus();
  }

  const top = el("div", { class: "write-card-top" }, heading, turn);
  const below = el("div", { class: "stack" }, ownProblems, tools, otherProblems);
  const panel = el("aside", { class: "write-panel", "aria-label": "The card" }, top, holder, below);
  for (const event of ["rows", "selection"]) {
    table.addEventListener(event, () => {
      draw();
      describe();
    });
  }
  editor.addEventListener("draft", draw);
  acceptDrops(panel, (files) => addPictures(table, files));
  say(heading, "Card");
  return panel;
}

/** @param {CellEditor} editor */
function cellTools({ table }) {
  if (table.index >= table.cards.length) return [];
  const { active, columns, cells } = table;
  const card = table.cards[table.index];
  /** @type {(title: string, buttons: (HTMLElement | false)[]) => HTMLElement} */
  const group = (title, buttons) =>
    el("fieldset", {}, el("legend", {}, title), el("div", { class: "row" }, ...buttons));
  /** @type {(words: string, colour: Colour | undefined, onclick: () => void, is: boolean) => HTMLElement} */
  const chip = (words, colour, onclick, is) =>
    el("button", { type: "button", onclick, "aria-pressed": is }, colour && swatch(colour), words);
  /** @type {(column: number, text: string) => void} */
  const write = (column, text) =>
    table.write(table.selectedSpots.map(([{ row }]) => ({ row, column, text })));

  const groups = [];
  if (columns[active.column].kind === "band" && table.text(active)) {
    const bands = columns.map((column, at) => {
      const isInUse = !column.parent || cells.text(card, column);
      const colour = cells.colours.find((each) => each.key === column.colour);
      const swap = () => table.swap(active, { ...active, column: at });
      const isShown = column.kind === "band" && Boolean(isInUse);
      return isShown && chip(column.title, colour, swap, at === active.column);
    });
    const { key, parent } = columns[active.column];
    const help = columns.find((each) => each.help && each.key === (parent ?? key))?.help;
    groups.push(group("Move this topic to", bands), help && el("p", { class: "help" }, help));
  }
  columns.forEach((column, at) => {
    if (column.kind !== "colour" && column.kind !== "only-colour") return;
    const now = cells.colourIn(card, column);
    const chips = cells.colours.map((each) =>
      chip(each.name, each, () => write(at, each.key), each === now),
    );
    groups.push(group(column.title, chips));
  });
  const pictures = pictureColumn(table, active.column);
  const has = Boolean(cells.text(card, columns[pictures]));
  const choose = () => chooseFile(PICTURE_FILES, (file) => addPictures(table, [file]));
  const buttons = [
    button(has ? "Replace" : "Choose a picture", choose, { icon: "picture" }),
    button("Use an emoji", () => chooseEmoji((emoji) => write(pictures, emoji))),
    has && button("Remove", () => write(pictures, "")),
    el("span", { class: "help" }, "or drop a picture on the card"),
  ];
  groups.push(group(columns[pictures].title, buttons));
  // An emoji is never cropped. A column of the user's own may have taken the name.
  const isFile = cells.text(card, columns[pictures]).includes(".");
  if (isFile && !table.set.columns.some(({ key }) => key === "focus")) {
    const path = [...cardsPath(table.set.name), table.index, "focus"];
    const chips = FOCUSES.map((word) =>
      chip(
        sentence(word),
        undefined,
        () => table.deck.edit([put(path, word)]),
        card.focus === word,
      ),
    );
    groups.push(group("If it is cropped, keep its", chips));
  }
  return groups;
}
