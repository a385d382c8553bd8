// Filters that show pictures as colour-blind players see them. SVG filters work in linear RGB.

import { byId, svg } from "./dom.js";
import { inputById } from "./parts.js";

// Steep enough to turn "which side of the plane" into opaque or clear.
const STEEP = 10000;
/** @type {Promise<void> | null} */
let filtersAdded = null;

/**
 * @param {number[][]} rows
 * @param {number[]} alpha
 * @param {string} result
 */
function matrix(rows, alpha, result) {
  const values = [...rows, alpha].flatMap((row) => [...row, 0, 0].slice(0, 5)).join(" ");
  return svg("feColorMatrix", { in: "SourceGraphic", values, result });
}

async function addFilters() {
  /** @type {Record<string, Sight>} */
  const simulations = await (await fetch("sights")).json();
  for (const [id, { first, second, side }] of Object.entries(simulations)) {
    const chosen = matrix(
      first,
      side.map((value) => value * STEEP),
      "first",
    );
    const both = svg("feComposite", { in: "first", in2: "second" });
    byId("filters").append(
      svg("filter", { id }, chosen, matrix(second, [0, 0, 0, 1], "second"), both),
    );
  }
}

/** @param {string} vision */
export async function seeAs(vision) {
  try {
    if (vision && vision !== "grey") {
      filtersAdded ??= addFilters();
      await filtersAdded;
    }
    document.body.dataset.sight = inputById("sight").value;
  } catch {
    filtersAdded = null;
  }
}
