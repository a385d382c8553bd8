// Filters that show pictures as colour-blind players see them. SVG filters work in linear RGB.

import { byId, svg } from "./elements.js";

// Steep enough to turn "which side of the plane" into opaque or clear.
const STEEP = 10000;
let filtersAdded;

function matrix(rows, alpha, result) {
  const values = [...rows, alpha].flatMap((row) => [...row, 0, 0].slice(0, 5)).join(" ");
  return svg("feColorMatrix", { in: "SourceGraphic", values, result });
}

async function addFilters() {
  const simulations = await (await fetch("sights")).json();
  for (const [id, { first, second, side }] of Object.entries(simulations)) {
    const chosen = matrix(first, side.map((value) => value * STEEP), "first");
    const both = svg("feComposite", { in: "first", in2: "second" });
    byId("filters").append(svg("filter", { id }, chosen, matrix(second, [0, 0, 0, 1], "second"), both));
  }
}

export async function seeAs(vision) {
  try {
    if (vision && vision !== "grey") await (filtersAdded ??= addFilters());
    document.body.dataset.sight = byId("sight").value;
  } catch {
    filtersAdded = null;
  }
}
