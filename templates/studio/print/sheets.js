// The PDF's pages, a screenful at a time, and one of them enlarged.

import { button, dialog } from "../controls.js";
import { el, fill, fillIfChanged, say } from "../dom.js";
import { showFailure } from "../messages.js";
import { pictureOf } from "../pictures.js";
import { figure } from "../text.js";

const SMALL = 300;
const LARGE = 900;

/** @param {SheetPage} page */
const nameOf = ({ sheet, side }) => `Sheet ${figure(sheet)}${side && `, ${side}`}`;

/**
 * @param {(first: number) => unknown} onturn Asks for the pages from this index on to be shown.
 * @param {(index: number) => Promise<Sheets | undefined>} sheetsAround
 */
export function sheetGallery(onturn, sheetsAround) {
  /** @type {Sheets} */
  let shown;
  const list = el("ol", { class: "print-sheets", "aria-label": "Sheets" });
  const range = el("select", { "aria-label": "Pages shown" });
  range.addEventListener("change", () => onturn(Number(range.value)));
  /** @param {number} way */
  const turn = (way) => {
    const first = shown.first + way * shown.step;
    if (first >= 0 && first < shown.pageCount) onturn(first);
  };
  const earlier = button("Earlier", () => turn(-1), { icon: "back" });
  const later = button("Later", () => turn(1), { icon: "next", class: "print-forward" });
  const pager = el("div", { class: "row print-pager" }, earlier, range, later);

  /** @type {(page: SheetPage, index: number) => HTMLElement} */
  const item = (page, index) =>
    el(
      "li",
      {},
      el(
        "button",
        { type: "button", onclick: () => enlarge(shown, shown.first + index, sheetsAround) },
        pictureOf(page.picture, "", SMALL),
        el("span", {}, nameOf(page), " ", el("span", { class: "help" }, page.holds)),
      ),
    );

  /** @param {Sheets} sheets */
  function show(sheets) {
    shown = sheets;
    const { first, step, pageCount, pages } = sheets;
    fillIfChanged(list, pages, () => pages.map(item));
    fillIfChanged(range, pageCount, () =>
      Array.from({ length: Math.ceil(pageCount / step) }, (_, index) => {
        const [from, to] = [index * step + 1, Math.min(pageCount, (index + 1) * step)].map(figure);
        return el("option", { value: index * step }, `Pages ${from}–${to} of ${figure(pageCount)}`);
      }),
    );
    range.value = String(first);
    pager.hidden = pageCount <= step;
    earlier.ariaDisabled = String(first === 0);
    later.ariaDisabled = String(first + step >= pageCount);
  }
  return { element: el("div", { class: "stack" }, pager, list), show };
}

/**
 * @param {Sheets} start
 * @param {number} index
 * @param {(index: number) => Promise<Sheets | undefined>} sheetsAround
 */
function enlarge(start, index, sheetsAround) {
  let [sheets, at] = [start, index];
  const holder = el("div", { class: "print-large" });
  const earlier = button("Previous", () => turn(-1), { icon: "back" });
  const later = button("Next", () => turn(1), { icon: "next", class: "print-forward" });
  const box = dialog("", [holder], [earlier, later]);
  const heading = /** @type {HTMLElement} */ (box.querySelector("h2"));
  heading.ariaLive = "polite";
  box.classList.add("print-enlarged");
  box.addEventListener("keydown", (event) => {
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      turn(event.key === "ArrowLeft" ? -1 : 1);
    }
  });

  function show() {
    const page = sheets.pages[at - sheets.first];
    if (!page) return;
    say(heading, `${nameOf(page)}${page.side ? "," : ""} of ${figure(sheets.count)}`);
    box.style.setProperty("--shape", String(page.picture.size[0] / page.picture.size[1]));
    fill(holder, pictureOf(page.picture, `${nameOf(page)}, as it will print`, LARGE, "eager"));
    earlier.ariaDisabled = String(at === 0);
    later.ariaDisabled = String(at === sheets.pageCount - 1);
  }

  /** @param {number} way */
  async function turn(way) {
    at = Math.max(0, Math.min(sheets.pageCount - 1, at + way));
    try {
      if (!sheets.pages[at - sheets.first]) sheets = (await sheetsAround(at)) ?? sheets;
      show();
    } catch (error) {
      box.close();
      showFailure(error);
    }
  }
  show();
}
