// The edits that keep a set's own faces in step with a column that is renamed or removed.

import { isMapping, put, remove, setting, valueAt } from "../edits.js";

/** @import { Deck } from "../deck.js" */
/** @import { Fields } from "./structure-fields.js" */

/** @typedef {{key: string, title: string}} Named */
/** @typedef {Record<string, Record<string, string>>} SetFaces Each set's face on each side. */

const BLANK = /\{([^{}|]+)(\|[^{}]*)?\}/g;
const PAINT_KEYS = ["fill", "ink", "stroke", "outline", "low_ink"];

/**
 * @param {Fields} fields As they are before the change.
 * @param {SetFaces} faces
 * @param {string} key
 * @param {Named | null} to Null if the column is removed.
 * @returns {Change[]}
 */
export function faceChanges(fields, faces, key, to) {
  const { deck } = fields;
  const { title, kind } = fields.describe(key);
  const column = { key, title, isColour: kind === "colour", others: fields.keys };
  const editsOf = (/** @type {string} */ name, as = name) =>
    editsIn(written(deck, name), ["faces", as], column, to);
  const own = reached(
    deck,
    fields.sets.flatMap((set) => Object.values(faces[set] ?? {})),
  );
  const others = Object.keys(faces).filter((set) => !fields.sets.includes(set));
  const shared = reached(
    deck,
    others.flatMap((set) => Object.values(faces[set])),
  );
  const touched = own.filter((name) => reached(deck, [name]).some((each) => editsOf(each).length));
  // Another set still needs a face that it shares as it is, so this one gets a copy.
  const copies = new Map(
    touched
      .filter((name) => shared.includes(name))
      .map((name) => [name, freeName(deck, name, fields.set)]),
  );
  const theme = touched.flatMap((name) => {
    const as = copies.get(name) ?? name;
    const copy = as === name ? [] : [put(["faces", as], written(deck, name))];
    const uses = usesIn(written(deck, name), ["faces", as]).flatMap(([path, used]) =>
      used !== name && copies.has(used) ? [put(path, copies.get(used))] : [],
    );
    return [...copy, ...uses, ...editsOf(name, as)];
  });
  const sides = fields.sets.flatMap((set) =>
    Object.entries(faces[set] ?? {})
      .filter(([, name]) => copies.has(name))
      .map(([side, name]) => setting(side, copies.get(name), set)),
  );
  /** @type {Change[]} */
  const changes = [
    { file: "theme", edits: theme },
    { file: "deck", edits: sides },
  ];
  return changes.filter((change) => change.edits?.length);
}

/** @type {(deck: Deck, name: string) => Data} */
const written = (deck, name) => valueAt(deck.theme, ["faces", name]);

/** @type {(box: Data) => [number, Data][]} */
const innerOf = (box) =>
  Array.isArray(box.boxes) ? [...box.boxes.entries()].filter(([, each]) => isMapping(each)) : [];

/** @type {(box: Data, path: KeyPath) => [KeyPath, string][]} */
const usesIn = (box, path) => [
  .../** @type {[KeyPath, string][]} */ (box.use ? [[[...path, "use"], box.use]] : []),
  ...innerOf(box).flatMap(([index, each]) => usesIn(each, [...path, "boxes", index])),
];

/**
 * Those of these faces that are in the user's theme file, and its faces that they use.
 * @param {Deck} deck
 * @param {string[]} names
 */
function reached(deck, names) {
  const found = new Set(names);
  for (const name of found) {
    if (!isMapping(written(deck, name))) continue;
    for (const [, used] of usesIn(written(deck, name), [])) found.add(used);
  }
  return [...found].filter((name) => isMapping(written(deck, name)));
}

/** @type {(deck: Deck, face: string, set: string) => string} */
function freeName(deck, face, set) {
  const stem = `${set.replace(/^[^a-z]+|[^a-z0-9_-]/g, "") || "my"}-${face}`;
  let name = stem;
  for (let number = 2; written(deck, name); number++) name = `${stem}-${number}`;
  return name;
}

/** @typedef {Named & {isColour: boolean, others: string[]}} OldColumn */

/** @type {(box: Data) => string[]} */
const blanksOf = (box) =>
  [...[box.text ?? []].flat().join(" ").matchAll(BLANK)].map((blank) => blank[1]);
/** @type {(value: unknown) => string} */
const bare = (value) => String(value ?? "").replace(/[{}]/g, "");

/** @type {(box: Data) => {name: string, isWanted: boolean}} */
function conditionOf(box) {
  const [, not, name = "", unlike] =
    String(box.when ?? "").match(/^(not +)?([^\s!=]+) *(!)?/) ?? [];
  return { name, isWanted: Boolean(not) === Boolean(unlike) };
}

/** @type {(box: Data) => string[]} */
const shownBy = (box) => [
  ...blanksOf(box),
  bare(box.image),
  bare(box.each),
  ...innerOf(box).flatMap(([, each]) => shownBy(each)),
];

/**
 * Whether a box has no purpose once a column is gone.
 * @param {Data} box
 * @param {OldColumn} column
 */
function isOnlyFor(box, { key, others }) {
  const when = conditionOf(box);
  if (bare(box.each) === key || (when.name === key && when.isWanted)) return true;
  const fields = shownBy(box).filter((name) => name === "art" || others.includes(name));
  const isOneThing = "name" in box || blanksOf(box).includes(key) || bare(box.image) === key;
  return isOneThing && fields.length > 0 && fields.every((name) => name === key);
}

/**
 * The edits to a face or a box, and to those inside it.
 * @param {Data} box
 * @param {KeyPath} path
 * @param {OldColumn} column
 * @param {Named | null} to
 * @returns {Edit[]}
 */
function editsIn(box, path, column, to) {
  const own = Object.entries(box).flatMap(([name, value]) => {
    const after = changed(box, name, column, to);
    if (JSON.stringify(after) === JSON.stringify(value)) return [];
    return [after === undefined ? remove([...path, name]) : put([...path, name], after)];
  });
  const goes = (/** @type {Data} */ each) => !to && isOnlyFor(each, column);
  const inner = innerOf(box);
  if (inner.length && inner.every(([, each]) => goes(each))) {
    return [...own, put([...path, "boxes"], [])];
  }
  // From the last, so that taking one out moves none that is still to be changed.
  const inside = inner.reverse().flatMap(([index, each]) => {
    const at = [...path, "boxes", index];
    return goes(each) ? [remove(at)] : editsIn(each, at, column, to);
  });
  return [...own, ...inside];
}

/**
 * What one of a box's keys becomes.
 * @param {Data} box
 * @param {string} name
 * @param {OldColumn} column
 * @param {Named | null} to
 */
function changed(box, name, { key, title, isColour }, to) {
  const value = box[name];
  /** @param {string} text */
  const reworded = (text) => {
    if (text === title) return to?.title ?? "";
    const labelled = [": ", " "].reduce(
      (all, gap) =>
        all.replace(`${title}${gap}{${key}}`, () => (to ? `${to.title}${gap}{${key}}` : "")),
      text,
    );
    return labelled.replace(BLANK, (all, blank, forms = "") =>
      blank !== key ? all : to ? `{${to.key}${forms}}` : "",
    );
  };
  /** @param {string} paint */
  const repainted = (paint) =>
    paint.replace(/[^\s]+/g, (word) => {
      if (word !== `{${key}}` && !(isColour && word === key && key !== "colour")) return word;
      return to && to.key !== "colour" ? `{${to.key}}` : "colour";
    });
  if (name === "text") return everyText(value, reworded);
  if (name === "name") return value === title ? to?.title : value;
  if (name === "each" || name === "image") return bare(value) === key ? to?.key : value;
  if (name === "when" && conditionOf(box).name === key) {
    return to ? value.replace(/^(not +)?[^\s!=]+/, `$1${to.key}`) : undefined;
  }
  return PAINT_KEYS.includes(name) ? everyText(value, repainted) : value;
}

/** @type {(value: unknown, change: (text: string) => string) => unknown} */
function everyText(value, change) {
  if (Array.isArray(value)) return value.map((each) => everyText(each, change));
  if (!isMapping(value)) return typeof value === "string" ? change(value) : value;
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, everyText(v, change)]));
}
