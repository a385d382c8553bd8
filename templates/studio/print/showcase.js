// The showcase's pictures, on a light or a dark ground, each with its own download.

import { checkbox } from "../controls.js";
import { el } from "../dom.js";
import { sentence } from "../text.js";
import { downloadLink } from "./jobs.js";

/** @param {OfferedFile} file */
function figure(file) {
  const title = sentence(file.name.replace(/\.png$/, "").replace(/-0?/, " "));
  const link = downloadLink(file, file.name, "button");
  const src = link.getAttribute("href") ?? "";
  return el(
    "figure",
    {},
    el("img", { src, alt: title, loading: "lazy", decoding: "async" }),
    el("figcaption", {}, el("strong", {}, title), link),
  );
}

/** @param {OfferedFile[]} pictures */
export function showcasePanel(pictures) {
  const figures = el("div", { class: "print-showcase" }, ...pictures.map(figure));
  return el(
    "div",
    { class: "panel stack" },
    el("h3", {}, "Pictures"),
    el("p", { class: "help" }, "Their ground is clear, so they go on a page of any colour."),
    checkbox("Show them on a dark page", false, (on) => figures.classList.toggle("on-dark", on)),
    figures,
  );
}
