// Printing at home: the choices, the sheets that they come to, and the PDF.

import { get, post } from "../api.js";
import { button } from "../controls.js";
import { el, fillIfChanged, say } from "../dom.js";
import { icon } from "../icons.js";
import { busy, showFailure } from "../messages.js";
import { counted } from "../text.js";
import { afterPause, oneAtATime } from "../timing.js";
import { openCalibration } from "./calibration.js";
import { printForm } from "./form.js";
import { download, downloadLink, jobsOf, progressBar, unplaced } from "./jobs.js";
import { errorsOf, obstacle, remarkBoxes } from "./parts.js";
import { remember, rememberedChoices } from "./remembered.js";
import { sheetGallery } from "./sheets.js";

/** @import { Deck } from "../deck.js" */

/**
 * @param {Deck} deck
 * @param {AbortSignal} signal
 * @returns {{action: HTMLElement, pane: HTMLElement}} The count with its button, and the rest.
 */
export function printAtHome(deck, signal) {
  const [chosen, jobs] = [rememberedChoices(deck), jobsOf(deck)];
  /** @type {PrintSetup} */
  let setup = { stock: [], printer: null };
  /** @type {SheetsAnswer} */
  let answer = {};
  /** Whether `answer` is for the choices and the deck as they are now. */
  let isCurrent = false;
  /** Whether the last PDF was made from these choices, on this visit. */
  let isAsked = jobs.of("pdf")?.state === "running";
  let first = 0;
  let changes = 0;

  /** @type {(index: number) => Promise<SheetsAnswer>} */
  const ask = (index) =>
    post("print/sheets", { deck: deck.name, choices: chosen, first: index }, signal);
  const refresh = oneAtATime(async () => {
    if (signal.aborted || !deck.checked || errorsOf(deck).length) return;
    const before = changes;
    const found = await ask(first).catch((error) => ({ problems: unplaced(error) }));
    if (before !== changes || signal.aborted) return;
    [answer, isCurrent] = [found, true];
    if (answer.expansions) form.showExpansions(answer.expansions);
    if (answer.offers) form.showOffers(answer.offers);
    update();
  });
  const refreshSoon = afterPause(80, refresh);
  function outdate() {
    [changes, isCurrent] = [changes + 1, false];
    update();
    refreshSoon();
  }

  function onchoice() {
    remember(deck, chosen);
    first = 0;
    isAsked &&= jobs.of("pdf")?.state === "running";
    outdate();
  }
  const calibrate = () =>
    openCalibration(chosen, setup.printer, (printer) => {
      setup = { ...setup, printer };
      form.showSetup(setup);
      form.set({ flip: printer.flip });
    });
  const form = printForm(chosen, onchoice, calibrate);
  const gallery = sheetGallery(
    (index) => {
      first = index;
      outdate();
    },
    async (index) => (await ask(index)).sheets,
  );

  async function makePdf() {
    if (downloadButton.ariaDisabled === "true") return preview.scrollIntoView({ block: "start" });
    isAsked = true;
    const job = await jobs.run("pdf", chosen);
    if (job?.made) download(job.made.files);
    if (job?.problems) preview.scrollIntoView({ block: "start" });
    // What has changed since the last print is now different.
    refresh();
  }
  const downloadButton = button("Download PDF", makePdf, {
    icon: "download",
    class: "primary large",
  });
  const progress = progressBar(() => {
    jobs.cancel("pdf");
    downloadButton.focus();
  });
  const [total, detail] = [el("strong"), el("span", { class: "help" })];
  const count = el("p", { class: "print-count", role: "status" }, total, " ", detail);
  const [outcome, remarks] = [el("div", { role: "status" }), el("div", { class: "stack" })];
  const preview = el(
    "section",
    { class: "print-preview", "aria-label": "What will print" },
    outcome,
    remarks,
    gallery.element,
  );

  function update() {
    const [errors, job] = [errorsOf(deck), jobs.of("pdf")];
    const sheets = errors.length ? undefined : answer.sheets;
    const isRunning = job?.state === "running";
    const isHopeless = (deck.checked && errors.length > 0) || (isCurrent && !sheets?.count);
    downloadButton.ariaDisabled = String(isRunning || isHopeless);
    progress.update(job);
    count.hidden = isRunning;
    const [words, more] = sheets
      ? countOf(sheets)
      : [errors.length || answer.problems ? "Not ready to print" : "Counting the sheets…", ""];
    say(total, words);
    say(detail, more);
    for (const part of [count, gallery.element]) part.ariaBusy = String(!isCurrent && !isHopeless);
    gallery.element.hidden = !sheets?.count;
    if (sheets) gallery.show(sheets);

    const ended = isAsked && !isRunning && !errors.length && !answer.problems ? job : undefined;
    fillIfChanged(outcome, ended, () => [ended && outcomeOf(deck, ended)]);
    const examples = deck.problems.filter((each) => each.code === "example-card");
    const seen = [
      examples,
      errors,
      answer.problems,
      sheets?.notes,
      sheets?.warnings,
      sheets?.count === 0,
    ];
    fillIfChanged(remarks, seen, () => {
      const why = "Nothing is printed until every card will come out right.";
      if (errors.length) return [obstacle(deck, "Fix these first", why, errors)];
      if (answer.problems)
        return [obstacle(deck, "These choices will not print", "", answer.problems)];
      if (!sheets) return [busy("Laying out the sheets…")];
      const warnings = [...examples, ...sheets.warnings];
      return [!sheets.count && nothingToPrint(), ...remarkBoxes(deck, { ...sheets, warnings })];
    });
  }

  get("print/setup", {}, signal).then(
    (found) => {
      setup = found;
      form.showSetup(found);
    },
    (error) => signal.aborted || showFailure(error),
  );
  deck.on("data", outdate, signal);
  deck.on("problems", outdate, signal);
  jobs.addEventListener("change", update, { signal });
  update();
  refresh();
  return {
    action: el("div", { class: "print-action" }, count, progress.element, downloadButton),
    pane: el("div", { class: "print-pane" }, form.element, preview),
  };
}

/** @param {Sheets} sheets */
function countOf({ count, paper, cards, tokens, flip, files }) {
  if (!count) return ["Nothing to print", ""];
  const sides = files > 1 ? "fronts and backs in two PDFs" : flip ? "both sides" : "one side";
  const details = [cards && counted(cards, "card"), tokens && counted(tokens, "piece"), sides];
  return [`${counted(count, "sheet")} of ${paper}`, details.filter(Boolean).join(" · ")];
}

const nothingToPrint = () =>
  el(
    "div",
    { class: "panel stack print-obstacle" },
    el("h2", {}, "Nothing new to print"),
    el("p", {}, "Every card looks as it did in your last PDF. To print again, choose Everything."),
  );

/** @type {(files: OfferedFile[]) => [string, string]} */
function readyWords(files) {
  if (files[0]?.name.endsWith(".zip")) {
    return [
      "Your PDF and cut files are ready",
      "Open the zip, and print at Actual size, or 100%. Then cut each page with its cut file.",
    ];
  }
  return files.length > 1
    ? [
        "Your two PDFs are ready",
        "Print the fronts, turn the stack over, then print the backs. Choose Actual size, or 100%.",
      ]
    : ["Your PDF is ready", "Print it at Actual size, or 100%, and not Fit to page."];
}

/** @type {(deck: Deck, job: PrintJob) => HTMLElement | null} */
function outcomeOf(deck, { made, problems, outOfDate }) {
  if (problems) return outOfDate ? null : obstacle(deck, "The PDF was not made", "", problems);
  if (!made?.files.length || outOfDate) return null;
  const [title, how] = readyWords(made.files);
  return el(
    "div",
    { class: "print-verdict good" },
    icon("tick"),
    el(
      "div",
      {},
      el("strong", {}, title),
      el("p", {}, how),
      el("p", { class: "row" }, ...made.files.map((file) => downloadLink(file))),
      // Once the changes are printed, the sheets no longer say what to take out.
      ...made.notes
        .filter((note) => /take (these )?out/i.test(note))
        .map((note) => el("p", {}, note)),
    ),
  );
}
