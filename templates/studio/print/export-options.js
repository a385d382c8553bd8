// What each export is for, and the fields of its options.

import { checkbox, field, select } from "../controls.js";
import { el } from "../dom.js";
import { PAPERS } from "../papers.js";
import { lengthInput } from "./parts.js";

/** @import { Deck } from "../deck.js" */
/** @import { IconName } from "../icons.js" */
/** @typedef {{group: string, title: string, about: string, icon: IconName}} About */

export const GROUPS = ["Have it printed", "Use it on screen", "Take the words"];

/** @type {Record<string, [number, IconName, string, string]>} */
const KINDS = {
  press: [0, "print", "Press files", "Print-ready CMYK PDFs, for any commercial printer."],
  showcase: [1, "cards", "Showcase", "A fan, the pieces and the box, pictured for a shop’s page."],
  png: [1, "picture", "Images", "A PNG of every front and back, for a web site or a post."],
  tts: [1, "shape", "Tabletop Simulator", "The whole game as a saved object, to play on screen."],
  xlsx: [2, "table", "Excel spreadsheet", "A row for each card, to edit or share."],
  csv: [2, "table", "CSV spreadsheet", "The same rows as plain text, for any program."],
  json: [2, "text", "JSON", "The cards and house rules, for an app or a script."],
};

/** @type {(kind: ExportKind) => number} Shops come first. */
export const placeInList = ({ kind }) => Object.keys(KINDS).indexOf(kind);

/** @type {(kind: ExportKind) => About} */
export function aboutExport({ kind, shop, takes }) {
  const files = takes === "png" ? "Images" : "Press PDFs";
  const [group, icon, title, about] = shop
    ? [
        0,
        /** @type {IconName} */ ("cards"),
        shop,
        `${files} in this shop’s sizes, checked for upload.`,
      ]
    : KINDS[kind];
  return { group: GROUPS[group], icon, title, about };
}

/** @param {Deck} deck */
const setsOf = (deck) => (deck.outline?.sets ?? []).map((set) => [set.name || "cards", set.title]);

/**
 * What to send the server.
 * @param {Deck} deck
 * @param {string} kind
 * @param {ExportForm} form
 */
export function exportChoices(deck, kind, { options, together, leftOut }) {
  const sets = setsOf(deck).map(([name]) => name);
  const kept = sets.filter((name) => !leftOut.has(name));
  return { ...options, kind, together: [...together], only: kept.length < sets.length ? kept : [] };
}

/**
 * @param {Deck} deck
 * @param {ExportOffers} offers
 * @param {ExportKind} kind
 * @param {ExportForm} form It is changed in place.
 * @param {() => unknown} onchange
 */
export function exportFields(deck, offers, kind, form, onchange) {
  /** @param {string} name */
  const setter = (name) => (/** @type {string} */ value) => {
    form.options[name] = value;
    onchange();
  };
  /** @type {(name: string, options: [string, string][]) => HTMLElement} */
  const list = (name, options) => select(options, form.options[name] ?? "", setter(name));
  /** @param {string} name */
  const length = (name) => lengthInput(form.options[name] ?? "", "Usually 3", setter(name));

  function address() {
    const value = form.options.base_url ?? "";
    const input = el("input", { type: "text", inputmode: "url", value, placeholder: "https://" });
    input.addEventListener("input", () => setter("base_url")(input.value));
    const help = "To play online: where you will put the pictures. Leave it empty to play alone.";
    return field("Web address", input, help);
  }

  /** @type {Record<string, () => HTMLElement>} */
  const fields = {
    size: () => field("Card size", list("size", [["", "As in the game"], ...kind.sizes])),
    dpi: () =>
      field(
        "Sharpness",
        list("dpi", [
          ["100", "100 dpi, for screens"],
          ["", "300 dpi, for print"],
          ["600", "600 dpi, for fine print"],
        ]),
      ),
    bleed: () => field("Bleed, in mm", length("bleed"), "Extra colour beyond the cut."),
    safe: () => field("Safe zone, in mm", length("safe"), "How far words keep from the cut."),
    sheet: () => field("Paper for the rules", list("sheet", [["", "A4"], ...PAPERS.slice(1)])),
    thickness: () =>
      field(
        "The box holds",
        list("thickness", [
          ["", "Plain cards"],
          ["sleeved", "Cards in sleeves"],
        ]),
      ),
    icc: () =>
      field(
        "Colour profile",
        list("icc", [
          ["", "Coated paper (FOGRA39)"],
          ...offers.profiles.map((name) => /** @type {[string, string]} */ ([name, name])),
        ]),
        "To use your shop’s own, put its .icc file in the studio’s folder.",
      ),
    base_url: address,
  };

  /** @type {(names: Set<string>, name: string, isIn: boolean) => void} */
  const mark = (names, name, isIn) => {
    if (isIn) names.add(name);
    else names.delete(name);
    onchange();
  };
  const sets = kind.options.length ? setsOf(deck) : [];
  const setBoxes = sets.map(([name, title]) => {
    const label = kind.cannotMake?.includes(name) ? `${title}: this shop cuts none` : title;
    return checkbox(label, !form.leftOut.has(name), (on) => mark(form.leftOut, name, !on));
  });
  const relatedBoxes = offers.related.map(({ name, title }) =>
    checkbox(title, form.together.has(name), (on) => mark(form.together, name, on)),
  );
  const legend = offers.related[0]?.isBase ? "Add the base game" : "Add expansions";
  const onlyHelp = "If you untick any, only the ticked ones are made, with no rules or box.";
  return [
    ...kind.options.map((name) => fields[name]()),
    sets.length > 1 &&
      el(
        "fieldset",
        {},
        el("legend", {}, "Sets"),
        ...setBoxes,
        el("p", { class: "help" }, onlyHelp),
      ),
    relatedBoxes.length && el("fieldset", {}, el("legend", {}, legend), ...relatedBoxes),
  ];
}

/** @type {(deck: Deck, form: ExportForm) => boolean} */
export const hasNoSets = (deck, form) => setsOf(deck).every(([name]) => form.leftOut.has(name));
