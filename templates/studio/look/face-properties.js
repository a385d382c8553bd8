// The panel of the selected box's properties. Each control changes only its own keys.

import { button } from "../controls.js";
import { el, fill, say } from "../dom.js";
import { inWords } from "../text.js";
import { stackAround, unstack } from "./face-actions.js";
import { pictureSection, textSection } from "./face-content.js";
import { keysFor, SMALLEST, tidy } from "./face-geometry.js";
import { fixed, group, menu, note, number, onlyIf, pair, section } from "./face-inputs.js";
import { BoxKeys } from "./face-keys.js";
import { isGroup, nameOf } from "./face-names.js";
import * as options from "./face-options.js";
import { paintSection } from "./face-paint.js";

/** @import { Input } from "./face-inputs.js" */
/** @import { Options } from "./face-options.js" */
/** @import { FaceState } from "./face-state.js" */

/** @param {FaceState} state */
export function properties(state) {
  const element = el("section", { class: "face-properties" });
  const heading = el("h2", { dir: "auto" });
  /** @type {Input | null} */
  let panel = null;
  let builtFor = "none";
  state.watch(() => {
    const box = state.selected;
    const wanted = box ? `${box.key} ${"text" in box.data} ${"image" in box.data}` : "";
    if (wanted !== builtFor) {
      builtFor = wanted;
      panel = box && panelFor(new BoxKeys(state));
      const help = el(
        "p",
        { class: "help" },
        "Choose a box on the card or in the list to change it.",
      );
      fill(element, heading, panel?.element ?? help);
    }
    say(heading, box ? nameOf(state, box) : "No box is selected");
    panel?.sync();
  });
  return element;
}

/** @param {BoxKeys} keys */
const panelFor = (keys) =>
  group(el("div"), [
    onlySome(keys),
    note(
      () => keys.box && isGroup(keys.box),
      "Its parts move as one. To change one, click it again on the card, or choose it in the list.",
    ),
    note(() => keys.box?.isShared, "This box is shared: it changes on every design that has it."),
    ...("text" in keys.data ? [textSection(keys)] : []),
    ...("image" in keys.data ? [pictureSection(keys)] : []),
    ...("text" in keys.data ? [placeSection(keys), paintSection(keys)] : []),
    ...("text" in keys.data ? [] : [paintSection(keys), placeSection(keys)]),
    cardsSection(keys),
  ]);

/**
 * Says which cards a box is on, if it or a box around it is not on all of them.
 * @param {BoxKeys} keys
 * @returns {Input}
 */
function onlySome(keys) {
  const element = el("p", { class: "face-only" });
  const sync = () => {
    const { box, state } = keys;
    const whens = box ? [...state.around(box), box].flatMap(({ data }) => data.when ?? []) : [];
    const kinds = [...new Set(whens)].map((when) => options.cardsWith(state, String(when)));
    element.hidden = !kinds.length;
    say(element, kinds.length ? `This box shows only on: ${kinds.join("; ")}.` : "");
  };
  return { element, sync };
}

/** @param {BoxKeys} keys */
function placeSection(keys) {
  /** @type {(label: string, at: number) => Input} */
  const length = (label, at) => {
    const read = () => (keys.place ? String(tidy(keys.place.rect[at])) : "");
    const write = (/** @type {string} */ value) => {
      const { place, data } = keys;
      if (!place || !value) return;
      /** @type {FaceRect} */
      const rect = [...place.rect];
      rect[at] = at > 1 ? Math.max(SMALLEST, Number(value)) : Number(value);
      keys.change(keysFor(data, place, rect));
    };
    return number(label, { read, write }, { min: at > 1 ? 0 : -1000, max: 1000, step: 0.5 });
  };
  const across = length(keys.state.layout?.mirrored ? "From the right" : "From the left", 0);
  const down = onlyIf(() => !keys.place?.stacked, length("From the top", 1));
  const scale = () => keys.state.layout?.scale ?? 1;
  return section(
    "Place, in mm",
    onlyIf(() => keys.place, pair(across, down, length("Width", 2), length("Height", 3))),
    note(
      () => keys.place?.stacked,
      "It is in a column, so its place in the list decides how far down it is.",
    ),
    onlyIf(
      () => stackAround(keys.state),
      fixed(button("Take it out of the column", () => unstack(keys.state))),
    ),
    note(() => !keys.place && keys.state.isPlaced, "To move it, choose a card that has it."),
    note(
      () => Math.abs(scale() - 1) > 0.01,
      "This design was made for another size of card, so its lengths are scaled to suit this one.",
    ),
    number("Turn (degrees)", keys.value("rotate"), {
      min: -360,
      max: 360,
      step: 15,
      placeholder: "0",
    }),
    keys.tick("Run past the cut where it touches the edge", "bleed"),
  );
}

/** @param {BoxKeys} keys */
function cardsSection(keys) {
  const { state } = keys;
  const counts = () => options.fieldOptions(state, "number");
  /** @type {() => Options} */
  const repeats = () => [
    ["", "Once"],
    ...counts().map(
      ([key, title]) => /** @type {[string, string]} */ ([key, `As many times as ${title}`]),
    ),
  ];
  const other = (/** @type {string} */ each) =>
    Number(each) ? `${each} times` : `For each of the ${inWords(each).toLowerCase()}`;
  const condition = (/** @type {string} */ when) => options.cardsWith(state, when);
  return section(
    "Card by card",
    menu("Show on", () => options.whenOptions(state), keys.value("when"), condition),
    onlyIf(
      () => counts().length || keys.data.each,
      menu("Repeat", repeats, keys.value("each"), other),
    ),
  );
}
