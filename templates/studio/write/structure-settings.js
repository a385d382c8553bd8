// A set's settings beside one of its cards: its title, size, shape and columns, and deleting it.

import { get, warning } from "../api.js";
import {
  button,
  choices,
  dialog,
  field,
  select,
  showChoice,
  textInput,
  untilClosed,
} from "../controls.js";
import { el, fill } from "../dom.js";
import { remove, setPath, setting, valueAt } from "../edits.js";
import { busy, failureBox, problemBox, toast } from "../messages.js";
import { loadedPicture } from "../pictures.js";
import { counted, sentence } from "../text.js";
import { oneAtATime } from "../timing.js";
import { columnsEditor } from "./structure-columns.js";
import { Fields } from "./structure-fields.js";

/** @import { Deck } from "../deck.js" */
/** @typedef {{sizes: Record<string, [number, number]>, baseSets: string[]}} SetLimits */

const MOST_PROBLEMS = 2;
const HEXAGON = Math.sqrt(3) / 2;
const SHAPES = [
  { value: "rectangle", label: "Rectangle" },
  { value: "round", label: "Round" },
  { value: "hexagon", label: "Hexagon" },
];

/** @param {number} length */
const rounded = (length) => Math.round(length * 100) / 100;

/** @type {(deck: Deck, set: CardSet) => void} */
export function openSetSettings(deck, set) {
  const controls = el("div", { class: "stack structure-body" }, busy("Opening…"));
  const asking = el("div", { class: "status" });
  const now = () => deck.outline?.sets.find((each) => each.name === set.name);
  const undo = button("Undo", () => deck.undo(), { icon: "undo" });
  const actions = [
    (deck.outline?.sets.length ?? 0) > 1 &&
      (set.name || set.hasFields) &&
      button("Delete this set", () => askToDelete(deck, now() ?? set, asking, box), {
        icon: "bin",
        class: "structure-delete",
      }),
    undo,
    button("Done", () => box.close(), { class: "primary" }),
  ];
  const both = el("div", { class: "structure-settings" }, controls);
  const box = dialog(`Settings for ${set.title}`, [both, asking], actions);
  box.classList.add("structure-wide");
  const signal = untilClosed(box);
  both.append(liveCard(deck, set, signal));
  deck.on("data", () => now() || box.close(), signal);
  const followUndo = () => undo.setAttribute("aria-disabled", String(!deck.canUndo));
  deck.on("status", followUndo, signal);
  followUndo();

  get("set-limits", { deck: deck.name }).then(
    (/** @type {SetLimits} */ limits) => {
      const base = deck.outline?.base;
      if (base && (!set.name || limits.baseSets.includes(set.name))) {
        const why = `These cards are shuffled in with those of ${base}, so their size, shape and columns are set there.`;
        return fill(controls, el("p", {}, why));
      }
      const columns = set.hasFields && columnsEditor(deck, set.name, signal);
      fill(controls, ...looks(deck, () => now() ?? set, limits, signal), columns);
      controls.querySelector(set.name ? "input" : "select")?.focus();
    },
    (error) => fill(controls, failureBox(error)),
  );
}

/**
 * The controls for a set's title, shape and size. The deck's own cards have only a size.
 * @param {Deck} deck
 * @param {() => CardSet} set
 * @param {SetLimits} limits
 * @param {AbortSignal} signal
 */
function looks(deck, set, { sizes }, signal) {
  const { name } = set();
  /** @type {(key: string, value: string) => Edit} */
  const write = (key, value) => setting(key, value, name);
  /** @type {(across: number, down: number) => Edit} */
  const sized = (across, down) => write("size", `${rounded(across)}x${rounded(down)}mm`);

  const title = textInput({ maxlength: 100 });
  title.addEventListener("change", () => deck.edit([write("title", title.value.trim())]));
  const shapes = choices("Shape", SHAPES, set().shape, (shape) => {
    const [across, down] = set().size;
    const height = { round: across, hexagon: Math.max(10, across * HEXAGON) }[shape] ?? down;
    deck.edit([write("shape", shape === "rectangle" ? "" : shape), sized(across, height)]);
  });
  /** @type {[string, string][]} */
  const named = Object.entries(sizes).map(([key, [across, down]]) => [
    key,
    `${sentence(key)}, ${Math.round(across)} × ${Math.round(down)} mm`,
  ]);
  const list = select([...named, ["", "Another size"]], "", (size) =>
    size ? deck.edit([write("size", size)]) : width.focus(),
  );
  const length = () =>
    el("input", {
      type: "number",
      min: 10,
      max: 500,
      step: "any",
      required: true,
      onchange: resize,
    });
  const [width, height] = [length(), length()];
  function resize() {
    const down = set().shape === "round" ? width : height;
    if (width.reportValidity() && down.reportValidity()) {
      deck.edit([sized(width.valueAsNumber, down.valueAsNumber)]);
    }
  }
  const parts = [field("Size", list), field("Width in mm", width), field("Height in mm", height)];

  const update = () => {
    // Until a change is saved, the outline is that of the settings before it.
    if (!deck.isSaved) return;
    const { shape, size } = set();
    const values = [set().title, ...size.map((side) => String(rounded(side)))];
    for (const [index, input] of [title, width, height].entries()) {
      if (input !== document.activeElement) input.value = values[index];
    }
    showChoice(shapes, shape);
    const isSame = (/** @type {number[]} */ other) =>
      other.every((side, index) => Math.abs(side - size[index]) < 0.05);
    list.value = Object.keys(sizes).find((key) => isSame(sizes[key])) ?? "";
    parts[0].hidden = shape !== "rectangle";
    parts[2].hidden = shape === "round";
  };
  update();
  deck.on("status", update, signal);
  const size = el("div", { class: "structure-size" }, ...parts);
  return name ? [field("Title", title), shapes, size] : [size];
}

/**
 * One of the set's cards as it now prints, and whatever the settings have made wrong.
 * @param {Deck} deck
 * @param {CardSet} set
 * @param {AbortSignal} signal
 */
function liveCard(deck, set, signal) {
  const pictures = el("div", { class: "structure-live" });
  const problems = el("div", { class: "stack", role: "status" });
  const draw = oneAtATime(async () => {
    const index = deck.chosen.set === set.name ? deck.chosen.index : 0;
    try {
      const { front, back } = await deck.draw(set.name, index);
      const fields = new Fields(deck, set.name);
      const hasBack = fields.keys.some((key) => fields.describe(key).side === "back");
      fill(
        pictures,
        front && (await loadedPicture(front, "The front of a card", 200)),
        back && hasBack && (await loadedPicture(back, "Its back", 200)),
      );
    } catch {
      fill(pictures, el("p", { class: "help" }, "No card can be drawn with these settings."));
    }
  });
  const list = () => {
    const isElsewhere = (/** @type {PlacedProblem} */ { file, path }) =>
      file === "deck" && (path[0] === "sets" ? path[1] : "") !== set.name;
    const errors = deck.problems.filter((each) => each.severity === "error" && !isElsewhere(each));
    const shown = errors.slice(0, MOST_PROBLEMS).map((each) => problemBox({ ...each, hint: "" }));
    const more = errors.length - shown.length;
    fill(problems, ...shown, more && el("p", { class: "help" }, `And ${more} more to fix.`));
  };
  deck.on("data", draw, signal);
  deck.on("problems", list, signal);
  draw();
  list();
  return el("div", { class: "stack" }, pictures, problems);
}

/**
 * @param {Deck} deck
 * @param {CardSet} set
 * @param {HTMLElement} place
 * @param {HTMLDialogElement} box
 */
function askToDelete(deck, set, place, box) {
  const confirm = () => {
    const other = deck.outline?.sets.find((each) => each.name !== set.name);
    box.close();
    deck.choose(other?.name ?? "", 0);
    deck.edit(deleting(deck, set.name));
    toast(`Deleted ${set.title}`);
  };
  const keep = button("Keep it", () => {
    fill(place);
    /** @type {HTMLElement | null} */ (box.querySelector(".structure-delete"))?.focus();
  });
  const cards = counted(deck.cards(set.name).length, "card");
  const asking = warning(`delete ${set.title}, with its ${cards}?`, "you can undo this");
  fill(place, problemBox(asking, button("Delete it", confirm), keep));
  keep.focus();
}

/**
 * @param {Deck} deck
 * @param {string} set
 */
function deleting(deck, set) {
  if (set) return [remove(Object.keys(deck.data.sets ?? {}).length > 1 ? setPath(set) : ["sets"])];
  const areFieldsShared = new Fields(deck, "").sets.length > 1;
  const keys = ["cards", "front", "back", ...(areFieldsShared ? [] : ["fields"])];
  return keys.filter((key) => valueAt(deck.data, [key]) !== undefined).map((key) => remove([key]));
}
