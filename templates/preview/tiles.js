// A tile is one card or sheet, with its caption and problems. A group is the tiles of one set.

import { say } from "./dom.js";
import { fetchPictures, fillFace, newFace, removeFace } from "./faces.js";
import { childrenOf, fromTemplate, partOf, problemList } from "./parts.js";

/** @type {Record<string, string>} */
const ABOUT_BACKS = { fronts: "the same on both sides", shared: "one back for all" };
/** @type {WeakMap<Element, {item: Item, json: string}>} */
const shown = new WeakMap();

/** @param {Element} tile */
export const itemOf = (tile) => /** @type {Item} */ (shown.get(tile)?.item);

/**
 * Which of an item's sides to show. With `once`, a back that all of its set share is left out.
 * @param {Item} item
 * @param {ListedDeck} deck
 * @param {string} backs
 * @param {boolean} [once]
 * @returns {Side[]}
 */
export function sidesOf(item, deck, backs, once = false) {
  if (!item.back || backs === "0") return ["front"];
  if (backs === "1") return ["back"];
  const kind = deck.sets.find(({ name }) => name === item.set)?.backs;
  return kind === "own" || (kind === "shared" && !once) ? ["front", "back"] : ["front"];
}

/**
 * @param {HTMLElement} tile
 * @param {Item} item
 * @param {Side[]} sides
 * @param {ListedDeck} deck
 */
function fill(tile, item, sides, deck) {
  const was = shown.get(tile);
  const json = JSON.stringify([item, sides, deck.language]);
  shown.set(tile, { item, json });
  if (was?.json === json) return;
  const part = (/** @type {string} */ selector) => partOf(tile, selector);
  const [width, height] = item.size;
  for (const [name, value] of Object.entries({
    width,
    height,
    bleed: item.bleed,
    sides: sides.length,
  })) {
    tile.style.setProperty(`--${name}`, String(value));
  }
  tile.classList.toggle("unprintable", !item.printable);
  tile.classList.toggle("troubled", item.problems.shown.length > 0);
  tile.classList.toggle("pair", sides.length > 1);
  tile.classList.toggle("shaped", "set" in item && item.cuts[0].shape !== "rectangle");
  let stamp = "";
  if (!item.printable) stamp = "Not printable";
  else if (!item.front) stamp = item.copies === 0 ? "No copies" : "Nothing to draw";
  const faces = part(".faces");
  [...faces.children].slice(sides.length).forEach(removeFace);
  sides.forEach((side, at) => {
    const face = childrenOf(faces)[at] ?? faces.appendChild(newFace());
    const name = side === "back" ? `The back of ${item.name}` : item.name;
    face.dataset.side = side;
    face.ariaLabel = [name, stamp, item.words].filter(Boolean).join(": ");
    partOf(face, ".stamp").textContent = at ? "" : stamp;
    fillFace(face, item, item[side], deck.safe, was?.item.index === item.index);
  });
  part(".caption b").textContent = item.name + ((item.copies ?? 1) > 1 ? ` ×${item.copies}` : "");
  part(".caption span").textContent = item.line ? `line ${item.line}` : item.words;
  part(".chosen").textContent = item.chosen ?? "";
  part(".chosen").lang = deck.language;
  part(".problems").replaceChildren(...problemList(item.problems));
}

/** @param {Element} element */
export function remove(element) {
  element.querySelectorAll(".face").forEach(removeFace);
  element.remove();
}

/**
 * An element that is already in its place is not moved, and so keeps the focus.
 * @param {Element} parent
 * @param {Element[]} elements
 */
function arrange(parent, elements) {
  const kept = new Set(elements);
  [...parent.children].filter((child) => !kept.has(child)).forEach(remove);
  let next = parent.firstElementChild;
  for (const element of elements) {
    if (element === next) next = element.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

/**
 * A tile that already has the right picture keeps it, wherever its card has moved to.
 * @param {Element} list
 * @param {Item[]} items
 * @param {ListedDeck} deck
 * @param {(item: Item, at: number) => Side[]} sidesFor
 */
export function showTiles(list, items, deck, sidesFor) {
  const spare = new Set(childrenOf(list));
  const take = (/** @type {HTMLElement | undefined} */ tile) =>
    tile && spare.delete(tile) ? tile : null;
  const by = (/** @type {"front" | "index"} */ key) =>
    new Map([...spare].map((tile) => [itemOf(tile)[key], tile]));
  const [byFront, byIndex] = [by("front"), by("index")];
  const tiles = items
    .map((item) => take(byFront.get(item.front)))
    .map((tile, at) => tile ?? take(byIndex.get(items[at].index)) ?? fromTemplate("tile"));
  tiles.forEach((tile, at) => {
    fill(tile, items[at], sidesFor(items[at], at), deck);
  });
  arrange(list, tiles);
  fetchPictures();
}

/**
 * @param {Listing} listing
 * @returns {Group[]}
 */
function groupsOf({ deck, items = [], leftOff = [], view }) {
  if (!deck) return [];
  if (view === "sheets") {
    const errors = {
      name: "left off",
      title: "On no sheet",
      about: "until their errors are mended",
    };
    return [
      { ...errors, items: leftOff },
      { name: "the sheets", title: leftOff.length ? "Sheets" : "", items },
    ];
  }
  return deck.sets.map((set) => ({
    ...set,
    title: hasSets(deck) ? set.title : "",
    items: items.filter((item) => item.set === set.name),
  }));
}

/** @param {ListedDeck} deck */
export const hasSets = (deck) => deck.sets.some(({ name }) => name);

/**
 * @param {HTMLElement} holder
 * @param {Listing} listing
 * @param {string} backs
 */
export function showGroups(holder, listing, backs) {
  const { deck, view } = listing;
  const toScale = deck !== null && view !== "sheets" && hasSets(deck);
  holder.classList.toggle("to-scale", toScale);
  if (toScale)
    holder.style.setProperty("--widest", String(Math.max(...deck.sets.map(({ width }) => width))));
  const known = new Map(childrenOf(holder).map((section) => [section.dataset.name, section]));
  const groups = groupsOf(listing).filter(({ items }) => items.length);
  const sections = groups.map(({ name }) => known.get(name) ?? fromTemplate("group"));
  arrange(holder, sections);
  if (!deck) return;
  groups.forEach((group, index) => {
    const [heading, list] = childrenOf(sections[index]);
    const aboutBacks = backs === "both" && group.backs && ABOUT_BACKS[group.backs];
    sections[index].dataset.name = group.name;
    heading.hidden = !group.title;
    say(partOf(heading, "bdi"), group.title);
    say(partOf(heading, "span"), [group.about, aboutBacks].filter(Boolean).join(", "));
    showTiles(list, group.items, deck, (item, at) => sidesOf(item, deck, backs, at > 0));
  });
}
