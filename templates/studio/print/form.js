// The choices for a print, in a printer's words.

import { button, checkbox, choices, field, select, showChoice } from "../controls.js";
import { el, fill, fillIfChanged, say, svg } from "../dom.js";
import { PAPERS } from "../papers.js";
import { counted, figure } from "../text.js";
import { lengthInput } from "./parts.js";

const MOST_SETS = 50;
const LOW_INK_HELP = "Colour becomes outlines, and a photo that fills a card is left out.";
const SETS_HELP = "Each card has its set’s number on the front, so that the sets can be sorted.";
const DRAWINGS = {
  one: "M11 3h18v24H11zM15 8h4v6h-4zM21 8h4v6h-4zM15 16h4v6h-4zM21 16h4v6h-4z",
  fold: "M20 7L7 3v20l13 4 13-4V3zM20 7v20",
  two: "M11 3h18v16l-8 8H11zM29 19h-8v8M15 8h10M15 13h10",
};
/** @type {Record<string, string>} */
const SIDES_HELP = {
  one: "For any printer. Backs are left plain, unless the game needs them.",
  fold: "Each back is printed beside its front. Fold, glue, then cut.",
  two: "Each back is printed behind its front.",
};
/** @type {[string, string][]} */
const MARKS = [
  ["", "Whatever suits the paper"],
  ["edges", "At the sheet’s edges"],
  ["crosses", "Small crosses"],
  ["lines", "Full lines"],
  ["outline", "A faint rounded outline, for scissors"],
  ["none", "None"],
];
/** @type {[string, string][]} */
const MACHINES = [
  ["", "None, I cut by hand"],
  ["silhouette", "Silhouette"],
];

/** @type {(value: keyof typeof DRAWINGS, words: string) => {value: string, label: Node}} */
const side = (value, words) => ({
  value,
  label: el(
    "span",
    { class: "print-side" },
    svg(
      "svg",
      { viewBox: "0 0 40 30", "aria-hidden": "true" },
      svg("path", { d: DRAWINGS[value] }),
    ),
    words,
  ),
});

/**
 * @param {PrintChoices} chosen It is changed in place.
 * @param {() => unknown} onchange
 * @param {() => unknown} oncalibrate
 */
export function printForm(chosen, onchange, oncalibrate) {
  /** @type {PrintSetup} */
  let setup = { stock: [], printer: null };
  /** @type {PrintOffers | undefined} */
  let offers;

  /** @param {Partial<PrintChoices>} values */
  function set(values) {
    Object.assign(chosen, values);
    update();
    onchange();
  }

  const paper = select(PAPERS, chosen.paper, (paper) => set({ paper }));
  const paperHelp = el("p", { class: "help" });
  const sides = choices(
    "Sides",
    [side("one", "One side"), side("fold", "Fold-over"), side("two", "Two sides")],
    chosen.sides,
    (sides) => set({ sides }),
  );
  const sidesHelp = el("p", { class: "help" });
  const flip = choices(
    "Flip edge",
    [
      { value: "long", label: "Long edge", help: "like a book" },
      { value: "short", label: "Short edge", help: "like a calendar" },
    ],
    chosen.flip,
    (flip) => set({ flip }),
  );
  const reverse = checkbox(
    "Last back first, if pages come out face up",
    chosen.reverse_backs,
    (on) => set({ reverse_backs: on }),
  );
  const measured = el("p", { class: "help" });
  const twoSides = el(
    "div",
    { class: "stack print-inset" },
    choices(
      "Who turns the paper?",
      [
        { value: "printer", label: "The printer", help: "duplex" },
        { value: "hand", label: "I do", help: "two PDFs" },
      ],
      chosen.by_hand ? "hand" : "printer",
      (who) => set({ by_hand: who === "hand" }),
    ),
    reverse,
    flip,
    el("div", { class: "field" }, button("Line up the backs…", oncalibrate), measured),
  );
  const ink = choices(
    "Ink",
    [
      { value: "colour", label: "Full colour" },
      { value: "low", label: "Low ink" },
    ],
    chosen.low_ink ? "low" : "colour",
    (ink) => set({ low_ink: ink === "low" }),
  );
  const inkHelp = el("p", { class: "help" }, LOW_INK_HELP);
  const amount = el("div", { class: "print-amount" });
  const amountField = el("div", { class: "field" }, amount);
  const sets = el("input", { type: "number", min: 1, max: MOST_SETS, value: chosen.sets });
  sets.addEventListener("input", () => set({ sets: sets.value }));
  const setsHelp = el("p", { class: "help" }, SETS_HELP);
  const expansions = el("div");
  const expansionsField = el(
    "fieldset",
    { class: "print-parts", hidden: true },
    el("legend", {}, "With these expansions"),
    expansions,
  );
  const parts = el("div");
  const partsField = el("fieldset", { class: "print-parts" }, el("legend", {}, "Parts"), parts);
  const sleeves = checkbox(
    "Make the box fit cards in sleeves",
    chosen.thickness === "sleeved",
    (on) => set({ thickness: on ? "sleeved" : "plain" }),
  );
  const marks = select(MARKS, chosen.marks, (marks) => set({ marks }));
  const stock = select([], "", (stock) => set({ stock, parts: {} }));
  const machine = select(MACHINES, chosen.cut_file ? "silhouette" : "", (name) =>
    set({ cut_file: Boolean(name) }),
  );
  const bleed = lengthInput(chosen.bleed, "", (bleed) => set({ bleed }));
  const hasMore =
    chosen.blanks ||
    chosen.bleed ||
    chosen.marks ||
    chosen.margin ||
    chosen.stock ||
    chosen.cut_file;
  const more = el(
    "details",
    { class: "print-more", open: Boolean(hasMore) },
    el("summary", {}, "More options"),
    el(
      "div",
      { class: "stack" },
      checkbox("Fill the last sheet with blank cards", chosen.blanks, (blanks) => set({ blanks })),
      field("Bleed, in mm", bleed, "Extra colour round each card, in case a cut strays."),
      field("Cutting marks", marks),
      field(
        "Cutting machine",
        machine,
        "Prints the marks that it reads, and adds SVG and DXF cut files. Try plain paper first.",
      ),
      field(
        "Margin, in mm",
        lengthInput(chosen.margin, "Usually 5", (margin) => set({ margin })),
        "The border that your printer cannot reach.",
      ),
      field("Pre-cut sheets", stock, "Business cards or round labels, with nothing to cut."),
    ),
  );

  /** @param {PrintOffers} offered */
  function amounts({ cards, evening, hadEvening, wasPrinted }) {
    const options = [
      { value: "all", label: "Everything", help: cards ? counted(cards, "card") : "" },
    ];
    if (evening) {
      const help = `${counted(evening.cards, "card")}, ${evening.players} players`;
      options.push({ value: "evening", label: "Enough for one evening", help });
    }
    if (hadEvening) {
      options.push({ value: "rest", label: "The rest", help: "after the evening’s kit" });
    }
    if (wasPrinted) {
      options.push({ value: "changed", label: "Only what changed", help: "since the last PDF" });
    }
    const onpick = (/** @type {string} */ amount) => set({ amount });
    return [options.length > 1 && choices("How much", options, chosen.amount, onpick)];
  }

  /** @param {PrintOffers["parts"][number]} part */
  function partBox({ name, title, count, usual }) {
    const box = checkbox(title, chosen.parts[name] ?? usual, (on) => {
      const { [name]: _, ...others } = chosen.parts;
      set({ parts: on === usual ? others : { ...others, [name]: on } });
    });
    box.append(el("span", { class: "help" }, count > 1 && figure(count)));
    return box;
  }

  /** @param {OfferedExpansion} expansion */
  function expansionBox({ name, title }) {
    return checkbox(title, chosen.together.includes(name), (on) => {
      const others = chosen.together.filter((each) => each !== name);
      set({ together: on ? [...others, name] : others });
    });
  }

  function update() {
    const precut = setup.stock.find((each) => each.key === chosen.stock);
    paper.disabled = machine.disabled = Boolean(chosen.stock);
    marks.disabled = Boolean(chosen.stock) || chosen.cut_file;
    const isForMachine = chosen.cut_file && !chosen.stock;
    bleed.placeholder = isForMachine ? "Usually 0.75" : "None: cards share their cuts";
    paperHelp.hidden = !precut;
    say(
      paperHelp,
      precut ? `${precut.name} is ${precut.paper}. Print other parts on ordinary paper.` : "",
    );
    say(sidesHelp, SIDES_HELP[chosen.sides] ?? "");
    setsHelp.hidden = !(Number(chosen.sets) > 1);
    inkHelp.hidden = !chosen.low_ink;
    amountField.hidden = !(offers?.evening || offers?.wasPrinted);
    twoSides.hidden = chosen.sides !== "two";
    reverse.hidden = !chosen.by_hand;
    showChoice(flip, chosen.flip);
    say(measured, measuredWords(setup.printer, chosen.flip));
    sleeves.hidden = !chosen.parts.box;
    partsField.hidden = !offers;
    if (!offers) return;
    const known = offers;
    const { cards, evening, hadEvening, wasPrinted } = known;
    fillIfChanged(amount, [cards, evening, hadEvening, wasPrinted], () => amounts(known));
    fillIfChanged(parts, known.parts, () => known.parts.map(partBox));
    // The counts are those of the whole kit.
    for (const count of parts.querySelectorAll(".help")) {
      count.toggleAttribute("hidden", chosen.amount !== "all");
    }
  }
  update();

  return {
    element: el(
      "section",
      { class: "print-form", "aria-label": "Choices" },
      el(
        "div",
        { class: "field" },
        el("div", { class: "print-pair" }, field("Paper", paper), field("How many sets", sets)),
        setsHelp,
        paperHelp,
      ),
      el("div", { class: "field" }, sides, sidesHelp),
      twoSides,
      el("div", { class: "field" }, ink, inkHelp),
      expansionsField,
      amountField,
      el("div", {}, partsField, sleeves),
      more,
    ),
    set,
    /** @param {PrintSetup} known */
    showSetup(known) {
      setup = known;
      const options = known.stock.map(({ key, name, round, size }) =>
        el("option", { value: key }, `${name}: ${round ? "round labels" : "cards"}, ${size}`),
      );
      fill(stock, el("option", { value: "" }, "No, ordinary paper or card"), ...options);
      stock.value = chosen.stock;
      update();
    },
    /** @param {OfferedExpansion[]} known */
    showExpansions(known) {
      expansionsField.hidden = !known.length;
      fillIfChanged(expansions, known, () => known.map(expansionBox));
    },
    /** @param {PrintOffers} known */
    showOffers(known) {
      offers = known;
      const { evening, hadEvening, wasPrinted } = known;
      const isGone = { evening: !evening, rest: !hadEvening, changed: !wasPrinted }[chosen.amount];
      if (isGone) set({ amount: "all" });
      update();
    },
  };
}

/** @type {(printer: MeasuredPrinter | null, flip: string) => string} */
function measuredWords(printer, flip) {
  if (!printer) return "Most printers put backs a little off. One test sheet puts that right.";
  if (printer.flip !== flip) {
    return `Backs are not moved: you lined them up for the ${printer.flip} edge.`;
  }
  const { right, down } = printer;
  const moves = [
    right && `${Math.abs(right)} mm ${right > 0 ? "right" : "left"}`,
    down && `${Math.abs(down)} mm ${down > 0 ? "down" : "up"}`,
  ].filter(Boolean);
  return moves.length
    ? `Backs are moved ${moves.join(" and ")} for your printer.`
    : "Your printer’s backs need no moving.";
}
