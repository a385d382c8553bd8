// A tile is one card or sheet. Its picture is fetched only once it is near the screen.

import { byId, problemList, svg } from "./elements.js";

// Few widths, so that resizing the window seldom needs new pictures.
const WIDTHS = [240, 360, 480, 720, 960, 1440, 1920];
const shown = new WeakMap();
const near = new Set();
let server;

const nearness = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) near.add(target);
      else near.delete(target);
    }
    fetchPictures();
  },
  { rootMargin: "200px" },
);

export function drawFrom(about) {
  server = about;
}

export function fetchPictures() {
  for (const tile of near) {
    const image = tile.querySelector("img");
    const { picture } = shown.get(tile);
    if (!picture) continue;
    const wanted = Math.max(1.5, devicePixelRatio) * image.offsetWidth;
    const width = WIDTHS.find((each) => each >= wanted) ?? server.widest;
    if (image.dataset.picture === picture && image.dataset.width >= width) continue;
    Object.assign(image.dataset, { picture, width });
    // The browser keeps showing the old picture until the new one has come.
    image.src = `pictures/${server.run}/${picture}.png?width=${width}`;
  }
}

export const itemOf = (tile) => shown.get(tile).item;

function newTile() {
  const tile = byId("tile").content.firstElementChild.cloneNode(true);
  const image = tile.querySelector("img");
  image.onload = () => image.classList.add("drawn");
  image.onerror = () => forget(image);
  nearness.observe(tile);
  return tile;
}

function forget(image) {
  image.classList.remove("drawn");
  delete image.dataset.picture;
}

function guides({ cuts }, safe) {
  return cuts.flatMap(({ box: [x, y, width, height], round, spoilt }) => {
    const line = (kind, inset) =>
      svg("rect", {
        class: kind,
        x: x + inset,
        y: y + inset,
        width: Math.max(0, width - 2 * inset),
        height: Math.max(0, height - 2 * inset),
        rx: round ? width : 0,
      });
    const lines = [line("halo", 0), line("trim", 0), line("halo", safe), line("safe", safe)];
    return spoilt ? [line("spoilt", 0), ...lines] : lines;
  });
}

function fill(tile, item, picture, deck) {
  const was = shown.get(tile);
  const json = JSON.stringify([item, picture, deck.language]);
  shown.set(tile, { item, picture, json });
  if (was?.json === json) return;
  const part = (selector) => tile.querySelector(selector);
  const [width, height] = item.size;
  const { bleed } = item;
  for (const [name, value] of Object.entries({ width, height, bleed })) {
    tile.style.setProperty(`--${name}`, value);
  }
  tile.classList.toggle("unprintable", !item.printable);
  tile.classList.toggle("troubled", item.problems.shown.length > 0);
  let stamp = "";
  if (!item.printable) stamp = "Not printable";
  else if (!picture) stamp = item.copies === 0 ? "No copies" : "Nothing to draw";
  part(".stamp").textContent = stamp;
  part(".face").ariaLabel = [item.name, stamp, item.words].filter(Boolean).join(": ");
  part("svg").setAttribute("viewBox", [-bleed, -bleed, width + 2 * bleed, height + 2 * bleed].join(" "));
  part("svg").replaceChildren(...guides(item, deck.safe));
  part(".caption b").textContent = item.name + (item.copies > 1 ? ` ×${item.copies}` : "");
  part(".caption span").textContent = item.line ? `line ${item.line}` : item.words;
  part(".chosen").textContent = item.chosen ?? "";
  part(".chosen").lang = deck.language;
  part(".problems").replaceChildren(...problemList(item.problems));
  // The picture of a card's last wording may stand in for a moment, but not another card's.
  if (!picture || !near.has(tile) || was?.item.index !== item.index) {
    if (part("img").dataset.picture !== picture) forget(part("img"));
  }
}

// A tile that already has the right picture keeps it, wherever its card has moved to.
export function showTiles(list, items, deck, backs) {
  const pictureOf = (item) => (backs && "back" in item ? item.back : item.front);
  const spare = new Set(list.children);
  const take = (tile) => (spare.delete(tile) ? tile : null);
  const by = (key) => new Map([...spare].map((tile) => [itemOf(tile)[key], tile]));
  const [byFront, byIndex] = [by("front"), by("index")];
  const tiles = items
    .map((item) => take(byFront.get(item.front)))
    .map((tile, at) => tile ?? take(byIndex.get(items[at].index)) ?? newTile());
  for (const tile of spare) {
    nearness.unobserve(tile);
    near.delete(tile);
    tile.remove();
  }
  let next = list.firstElementChild;
  tiles.forEach((tile, at) => {
    fill(tile, items[at], pictureOf(items[at]), deck);
    if (tile === next) next = tile.nextElementSibling;
    else list.insertBefore(tile, next);
  });
  fetchPictures();
}
