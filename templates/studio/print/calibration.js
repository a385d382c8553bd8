// Lining up the backs: print a test sheet, read it against the light, and keep the numbers.

import { post } from "../api.js";
import { button, choices, dialog, field } from "../controls.js";
import { el, fill, svg } from "../dom.js";
import { failureBox, toast } from "../messages.js";
import { download } from "./jobs.js";
import { lengthInput } from "./parts.js";

/** @import { Child } from "../dom.js" */

const EXAMPLE = { right: 2, down: -1 };

/**
 * @param {PrintChoices} chosen
 * @param {MeasuredPrinter | null} printer
 * @param {(printer: MeasuredPrinter) => unknown} onsaved
 */
export function openCalibration(chosen, printer, onsaved) {
  const read = {
    right: String(printer?.right ?? ""),
    down: String(printer?.down ?? ""),
    flip: printer?.flip ?? chosen.flip,
  };
  const trouble = el("div");
  /** @param {() => Promise<unknown>} work */
  const trying = (work) => () => {
    fill(trouble);
    work().catch((error) => {
      fill(trouble, failureBox(error));
      trouble.scrollIntoView({ block: "nearest" });
    });
  };
  /** @param {boolean} check */
  const getSheet = (check) =>
    trying(async () =>
      download([await post("print/test-sheet", { paper: chosen.paper, flip: chosen.flip, check })]),
    );
  const save = trying(async () => {
    onsaved(await post("print/printer", read));
    box.close();
    toast("Saved. Two-sided prints now allow for your printer.");
  });
  /** @type {(label: string, way: "right" | "down") => HTMLElement} */
  const number = (label, way) =>
    field(
      label,
      lengthInput(read[way], `such as ${EXAMPLE[way]}`, (value) => {
        read[way] = value;
      }),
    );
  const edges = [
    { value: "long", label: "long" },
    { value: "short", label: "short" },
  ];
  const how = chosen.by_hand
    ? "Print page 1, turn the sheet as you will for cards, and print page 2."
    : "Print it on both sides of plain paper.";
  const steps = el(
    "ol",
    { class: "print-steps" },
    step(
      "Print the test sheet",
      el("p", {}, `${how} Choose Actual size, or 100%.`),
      el(
        "div",
        { class: "row" },
        button("Download the test sheet", getSheet(false), { icon: "download" }),
        printer && button("Check my saved numbers", getSheet(true), { class: "quiet" }),
      ),
      printer &&
        el("p", { class: "help" }, "A check should read 0 and 0. If not, add what it reads."),
    ),
    step(
      "Hold it up to the light",
      el(
        "div",
        { class: "print-example" },
        examplePicture(),
        el(
          "div",
          { class: "stack" },
          el("p", {}, "Look at the back. A square and a dot show through from the front."),
          el("p", {}, "In each ladder, find the dash that lies right on the square’s side."),
          el("p", { class: "help" }, "Here X is 2, Y is -1, and the dot is in the ring “long”."),
        ),
      ),
    ),
    step(
      "Type what you see",
      el(
        "div",
        { class: "print-readings" },
        number("X", "right"),
        number("Y", "down"),
        choices("The dot’s ring", edges, read.flip, (flip) => {
          read.flip = flip;
        }),
      ),
    ),
  );
  const actions = [
    button("Cancel", () => box.close()),
    button("Save", save, { class: "primary", type: "submit" }),
  ];
  const box = dialog("Line up the backs", [steps, trouble], actions);
}

/** @type {(title: string, ...body: Child[]) => HTMLElement} */
const step = (title, ...body) =>
  el("li", {}, el("div", { class: "stack" }, el("h3", {}, title), ...body));

/** The middle of the sheet against the light, with fewer and larger dashes. */
function examplePicture() {
  const corner = 52;
  const rungs = [-3, -2, -1, 0, 1, 2, 3].flatMap((rung) => {
    const along = 134 + rung * 20;
    const [x, y] = [EXAMPLE.right, EXAMPLE.down].map((found) => corner + (rung - found) * 5);
    const [isX, isY] = [EXAMPLE.right, EXAMPLE.down].map((found) =>
      rung === found ? "found" : "",
    );
    return [
      svg("path", { d: `M${x} ${along - 7}v14`, class: isX }),
      svg("text", { x: x + (rung > 2 ? 11 : -13), y: along + 4, class: isX }, String(rung)),
      svg("path", { d: `M${along - 7} ${y}h14`, class: isY }),
      svg("text", { x: along, y: y + (rung > -1 ? 16 : -9), class: isY }, String(rung)),
    ];
  });
  const label = "The test sheet against the light: dash 2 of X and dash -1 of Y lie on the square";
  return svg(
    "svg",
    { viewBox: "0 0 232 232", role: "img", "aria-label": label },
    svg("rect", { x: corner, y: corner, width: 164, height: 164, class: "through" }),
    svg("circle", { cx: 115, cy: 165, r: 6, class: "through dot" }),
    svg("circle", { cx: 112, cy: 167, r: 19 }),
    svg("text", { x: 112, y: 201 }, "long"),
    svg("circle", { cx: 170, cy: 122, r: 19 }),
    svg("text", { x: 170, y: 156 }, "short"),
    svg("text", { x: 68, y: 122, class: "axis" }, "X"),
    svg("text", { x: 112, y: 84, class: "axis" }, "Y"),
    ...rungs,
  );
}
