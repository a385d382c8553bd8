// A face is one side of a card, or a sheet. Its picture is fetched only once it is near the screen.

import { svg } from "./dom.js";
import { fromTemplate, partOf } from "./parts.js";

// Few widths, so that resizing the window seldom needs new pictures.
const WIDTHS = [240, 360, 480, 720, 960, 1440, 1920];
/** @type {WeakMap<Element, string | null | undefined>} */
const pictures = new WeakMap();
/** @type {Set<Element>} */
const near = new Set();
/** @type {About} */
let server;

/** @param {Element} face */
const imageOf = (face) => /** @type {HTMLImageElement} */ (partOf(face, "img"));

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

/** @param {About} about */
export function drawFrom(about) {
  server = about;
}

export function fetchPictures() {
  for (const face of near) {
    const image = imageOf(face);
    const picture = pictures.get(face);
    if (!picture) continue;
    const wanted = Math.max(1.5, devicePixelRatio) * image.offsetWidth;
    const width = WIDTHS.find((each) => each >= wanted) ?? server.widest;
    if (image.dataset.picture === picture && Number(image.dataset.width) >= width) continue;
    Object.assign(image.dataset, { picture, width });
    // The browser keeps showing the old picture until the new one has come.
    image.src = `pictures/${server.run}/${picture}.png?width=${width}`;
  }
}

export function newFace() {
  const face = fromTemplate("face");
  const image = imageOf(face);
  image.onload = () => image.classList.add("drawn");
  image.onerror = () => forget(image);
  nearness.observe(face);
  return face;
}

/** @param {Element} face */
export function removeFace(face) {
  nearness.unobserve(face);
  near.delete(face);
  face.remove();
}

/** @param {HTMLImageElement} image */
function forget(image) {
  image.classList.remove("drawn");
  delete image.dataset.picture;
}

/**
 * The picture of a card's last wording may stand in for a moment, but not another card's.
 * @param {HTMLElement} face
 * @param {Item} item
 * @param {string | null | undefined} picture
 * @param {number} safe
 * @param {boolean} isSameCard
 */
export function fillFace(face, item, picture, safe, isSameCard) {
  const image = imageOf(face);
  pictures.set(face, picture);
  if ((!picture || !near.has(face) || !isSameCard) && image.dataset.picture !== picture)
    forget(image);
  const [width, height] = item.size;
  const { bleed, cuts } = item;
  const lines = partOf(face, "svg");
  lines.setAttribute("viewBox", [-bleed, -bleed, width + 2 * bleed, height + 2 * bleed].join(" "));
  lines.replaceChildren(...cuts.flatMap((cut) => guides(cut, safe)));
  face.style.setProperty("--outline", "set" in item ? clipPath(cuts[0], item.size) : "none");
}

/**
 * @param {Cut} cut
 * @param {Point} size
 */
function clipPath({ shape, corners }, [width, height]) {
  if (shape === "round") return "circle(50%)";
  if (!corners) return "none";
  return `polygon(${corners.map(([x, y]) => `${(100 * x) / width}% ${(100 * y) / height}%`)})`;
}

/**
 * @param {Cut} cut
 * @param {number} safe
 */
function guides(cut, safe) {
  /** @type {(kind: string, inset: number) => SVGElement} */
  const line = (kind, inset) =>
    cut.corners ? hexagon(cut.box, cut.corners, kind, inset) : roundedBox(cut, kind, inset);
  const lines = [line("halo", 0), line("trim", 0), line("halo", safe), line("safe", safe)];
  return cut.spoilt ? [line("spoilt", 0), ...lines] : lines;
}

/**
 * @param {Cut} cut
 * @param {string} kind
 * @param {number} inset
 */
function roundedBox({ box: [x, y, width, height], shape }, kind, inset) {
  return svg("rect", {
    class: kind,
    x: x + inset,
    y: y + inset,
    width: Math.max(0, width - 2 * inset),
    height: Math.max(0, height - 2 * inset),
    rx: shape === "round" ? width : 0,
  });
}

/**
 * @param {Cut["box"]} box
 * @param {Point[]} corners
 * @param {string} kind
 * @param {number} inset
 */
function hexagon([x, y, width, height], corners, kind, inset) {
  const [across, down] = [x + width / 2, y + height / 2];
  const toSide = Math.hypot(corners[0][0] - across, corners[0][1] - down) * Math.cos(Math.PI / 6);
  const share = Math.max(0, 1 - inset / toSide);
  const points = corners.map(([x, y]) => [
    across + (x - across) * share,
    down + (y - down) * share,
  ]);
  return svg("polygon", { class: kind, points: points.join(" ") });
}
