// The deck's own colours: the ink, name and shape of each.

import { warning } from "../api.js";
import { button, dialog, iconButton } from "../controls.js";
import { el, fill } from "../dom.js";
import { isMapping, put, remove, setting } from "../edits.js";
import { swatch } from "../icons.js";
import { problemBox } from "../messages.js";
import { counted, inWords } from "../text.js";
import { colourPicker, showReset } from "./colour-picker.js";
import { follow, group, onTyped, refill } from "./parts.js";
import { warningsAt } from "./warnings.js";

/** @import { Look } from "./look.js" */

const MOST_COLOURS = 12;

/**
 * The deck's colours as a mapping, whether they are written as one, as a list or not at all.
 * @param {Look} look
 * @returns {Data}
 */
function asMapping(look) {
  const written = look.deck.data.colours;
  if (isMapping(written)) return written;
  const listed = [written || []].flat(2);
  const items = listed.length ? listed : look.outline.colours.map(({ key }) => key);
  // A list that describes some of its colours is in error, and this mends it.
  const entries = items.flatMap((item) =>
    isMapping(item) ? Object.entries(item) : Object.entries({ [String(item).toLowerCase()]: {} }),
  );
  return Object.fromEntries(entries);
}

/**
 * Change some of what is said of some colours. An empty value goes back to the usual one.
 * @param {Look} look
 * @param {Record<string, Record<string, string>>} changes
 */
function change(look, changes) {
  const colours = structuredClone(asMapping(look));
  /** @type {Edit[]} */
  const edits = [];
  for (const [key, values] of Object.entries(changes)) {
    const wasMapping = isMapping(colours[key]);
    const all = Object.entries({ ...(wasMapping && colours[key]), ...values });
    colours[key] = Object.fromEntries(all.filter(([, value]) => value !== ""));
    if (!wasMapping || !Object.keys(colours[key]).length) {
      edits.push(put(["colours", key], colours[key]));
      continue;
    }
    for (const [name, value] of Object.entries(values)) {
      edits.push(value ? put(["colours", key, name], value) : remove(["colours", key, name]));
    }
  }
  look.deck.edit(isMapping(look.deck.data.colours) ? edits : [setting("colours", colours)]);
}

/**
 * @param {Look} look
 * @returns {LookPart}
 */
export function coloursPart(look) {
  const list = el("div", { class: "look-rows" });
  const help = "Each has a shape too, so that the game works in grey and for colour-blind players.";
  const add = button("Add a colour", () => addColour(look), { icon: "add", class: "quiet" });
  const element = group(
    "Colours",
    el("p", { class: "help" }, help),
    list,
    el("div", {}, add),
    warningsAt("colours"),
  );
  /** @type {LookPart[]} */
  let rows = [];
  return {
    element,
    update(choices) {
      const { base, colours, hasColours } = look.outline;
      element.hidden = Boolean(base) || !hasColours || choices.isThemeFaulty;
      const keys = colours.map(({ key }) => key);
      add.hidden = !canChangeWhich(look) || keys.length >= MOST_COLOURS;
      refill(list, keys, () => {
        rows = keys.map((key) => colourRow(look, key));
        return rows.map((row) => row.element);
      });
      for (const row of rows) row.update(choices);
    },
  };
}

/**
 * @param {Look} look
 * @param {string} key
 * @returns {LookPart}
 */
function colourRow(look, key) {
  let usual = { hex: "", name: "" };
  /** @type {Record<string, string>} */
  let symbols = {};
  const written = () => (isMapping(asMapping(look)[key]) ? asMapping(look)[key] : {});
  const picker = colourPicker(
    look,
    (hex) => ({ settings: { colours: { ...asMapping(look), [key]: { ...written(), hex } } } }),
    (hex) => change(look, { [key]: { hex } }),
  );
  const title = inWords(key);
  const name = el("input", { type: "text", dir: "auto", "aria-label": `${title}: name` });
  onTyped(name, (typed) => change(look, { [key]: { name: typed === usual.name ? "" : typed } }));
  const shape = el("button", {
    type: "button",
    class: "icon-only look-shape",
    "aria-haspopup": "dialog",
    onclick: () => chooseShape(look, key, symbols),
  });
  // A colour that the theme does not know has no other ink to go back to.
  const resettable = () => ["name", "symbol", ...(usual.hex ? ["hex"] : [])];
  const reset = iconButton("undo", "", () =>
    change(look, { [key]: Object.fromEntries(resettable().map((each) => [each, ""])) }),
  );
  const bin = iconButton("bin", `Remove ${title}`, () => removeColour(look, key));
  bin.classList.add("look-remove");
  const row = el("div", { class: "look-row" }, picker.well, shape, name, picker.code, bin, reset);
  return {
    element: el("div", { class: "look-rows" }, row, picker.status, warningsAt(`colour ${key}`)),
    update(choices) {
      const colour = look.outline.colours.find((each) => each.key === key);
      if (!colour) return;
      usual = choices.usualColours[key] ?? usual;
      symbols = choices.symbols;
      bin.hidden = !canChangeWhich(look) || look.outline.colours.length === 1;
      picker.show(title, colour.hex);
      follow(name, colour.name);
      fill(shape, colour.path ? swatch(colour) : colour.symbol);
      shape.title = shape.ariaLabel = `${title}: shape, now ${colour.symbol}`;
      const isChanged = resettable().some((each) => each in written());
      showReset(reset, isChanged ? `Reset ${title}` : "", picker.well);
    },
  };
}

/**
 * @param {Look} look
 * @param {string} key
 * @param {Record<string, string>} symbols
 */
function chooseShape(look, key, symbols) {
  const { colours } = look.outline;
  const colour = colours.find((each) => each.key === key);
  if (!colour) return;
  const buttons = Object.entries(symbols).map(([symbol, path]) => {
    const owner = colours.find((each) => each.symbol === symbol && each !== colour);
    const isChosen = symbol === colour.symbol;
    const choose = () => {
      box.close();
      const swapped = owner && { [owner.key]: { symbol: colour.symbol } };
      if (!isChosen) change(look, { [key]: { symbol }, ...swapped });
    };
    const one = button(inWords(symbol), choose, { "aria-pressed": isChosen, autofocus: isChosen });
    one.prepend(swatch({ hex: (owner ?? colour).hex, path }));
    if (owner) one.append(el("small", {}, `Swap with ${owner.name}`));
    return one;
  });
  const box = dialog(`A shape for ${colour.name}`, [
    el("div", { class: "look-shapes" }, ...buttons),
  ]);
}

/**
 * Where every card has a text for each colour, one more or fewer would change them all.
 * @param {Look} look
 */
const canChangeWhich = (look) =>
  !look.outline.sets.some((set) => set.columns.some((column) => column.colour));

/**
 * Add a colour or take one out, and keep the way that they are written.
 * @param {Look} look
 * @param {string} key
 * @param {boolean} isWanted
 */
function setListed(look, key, isWanted) {
  const { deck, outline } = look;
  if (isMapping(deck.data.colours)) {
    return deck.edit([isWanted ? put(["colours", key], {}) : remove(["colours", key])]);
  }
  const others = outline.colours.map((colour) => colour.key).filter((each) => each !== key);
  deck.edit([setting("colours", isWanted ? [...others, key] : others)]);
}

/** @param {Look} look */
function addColour(look) {
  const taken = look.outline.colours.map(({ key }) => key);
  const all = Object.entries(look.themeColours);
  // A colour may have two spellings.
  const free = all.filter(
    ([key, hex]) => !taken.includes(key) && all.find(([, each]) => each === hex)?.[0] === key,
  );
  const buttons = free.map(([key, hex]) => {
    const one = button(inWords(key), () => {
      box.close();
      setListed(look, key, true);
    });
    one.prepend(swatch({ hex, path: "M 0 0 L 100 0 L 100 100 L 0 100 Z" }));
    return one;
  });
  const box = dialog("Add a colour", [
    el("p", { class: "help" }, "You can change its ink, name and shape afterwards."),
    el("div", { class: "look-shapes" }, ...buttons),
  ]);
}

/**
 * @param {Look} look
 * @param {string} key
 */
function removeColour(look, key) {
  const users = look.outline.sets.flatMap(({ name, columns, hasFields }) => {
    const fields = columns.filter((column) => column.kind === "colour");
    const has = (/** @type {Data} */ card) =>
      hasFields
        ? fields.some((field) => String(card[field.key]).toLowerCase() === key)
        : Object.keys(card).some((each) => each.toLowerCase() === key);
    return look.deck.cards(name).filter((card) => isMapping(card) && has(card));
  });
  if (!users.length) return setListed(look, key, false);
  const title = look.outline.colours.find((colour) => colour.key === key)?.name;
  const said = warning(
    `this is the colour of ${counted(users.length, "card")}`,
    "in Write, give each another colour or delete it. Then you can remove this one",
  );
  dialog(`${title} is in use`, [problemBox(said)]);
}
