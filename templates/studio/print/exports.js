// Every export: a list to choose from, and the chosen one's options, progress and result.

import { get } from "../api.js";
import { button, newId } from "../controls.js";
import { el, fill, fillIfChanged, say } from "../dom.js";
import { icon } from "../icons.js";
import { busy, failureBox } from "../messages.js";
import {
  aboutExport,
  exportChoices,
  exportFields,
  GROUPS,
  hasNoSets,
  placeInList,
} from "./export-options.js";
import { exportReport } from "./export-report.js";
import { jobsOf, progressBar } from "./jobs.js";
import { errorsOf, obstacle } from "./parts.js";

/** @import { Deck } from "../deck.js" */

/** @type {WeakMap<Deck, {kind: string, forms: Record<string, ExportForm>}>} Kept between visits. */
const visits = new WeakMap();

/**
 * @param {Deck} deck
 * @param {AbortSignal} signal
 */
export function exportsPane(deck, signal) {
  const pane = el(
    "div",
    { class: "print-pane" },
    el("div", { class: "centred" }, busy("Looking…")),
  );
  deck
    .saved()
    .then(() => get("print/exports", { deck: deck.name }, signal))
    .then((offers) => showExports(pane, deck, offers, signal))
    .catch((error) => fill(pane, el("div", { class: "centred" }, failureBox(error))));
  return pane;
}

/** @type {(job?: PrintJob) => [look: string, words: string]} */
function standing(job) {
  if (job?.state === "running") return ["", "Making…"];
  const hasFailed = job?.problems || job?.made?.passed === false;
  if (hasFailed && !job?.outOfDate) return ["error", "Failed"];
  if (!job?.made) return ["", ""];
  return job.outOfDate || !job.made.files.length ? ["warning", "Out of date"] : ["good", "Ready"];
}

/**
 * @param {HTMLElement} pane
 * @param {Deck} deck
 * @param {ExportOffers} offers
 * @param {AbortSignal} signal
 */
function showExports(pane, deck, offers, signal) {
  const jobs = jobsOf(deck);
  const kinds = offers.kinds.toSorted((one, other) => placeInList(one) - placeInList(other));
  const visit = visits.get(deck) ?? { kind: kinds[0].kind, forms: {} };
  visits.set(deck, visit);
  const badges = new Map(kinds.map(({ kind }) => [kind, el("span")]));
  const [name, options] = [newId(), el("div", { class: "stack" })];

  const current = () => kinds.find(({ kind }) => kind === visit.kind) ?? kinds[0];
  function formOf() {
    const leftOut = new Set(current().cannotMake);
    visit.forms[visit.kind] ??= { options: {}, together: new Set(), leftOut };
    return visit.forms[visit.kind];
  }

  /** @param {ExportKind} each */
  function choice(each) {
    const about = aboutExport(each);
    const onchange = () => {
      visit.kind = each.kind;
      update();
    };
    return el(
      "label",
      {},
      el("input", { type: "radio", name, checked: each.kind === visit.kind, onchange }),
      icon(about.icon),
      el("span", {}, el("strong", {}, about.title), " ", badges.get(each.kind)),
      el("small", {}, about.about),
    );
  }
  const groups = GROUPS.map((group) =>
    el(
      "fieldset",
      { class: "print-kinds" },
      el("legend", {}, group),
      ...kinds.filter((each) => aboutExport(each).group === group).map(choice),
    ),
  );

  /**
   * A kind's job. It is also out of date if other options have been chosen since.
   * @param {string} kind
   */
  function jobFor(kind) {
    const [job, form] = [jobs.of(kind), visit.forms[kind]];
    const differs =
      form?.madeWith && form.madeWith !== JSON.stringify(exportChoices(deck, kind, form));
    return job && differs ? { ...job, outOfDate: true } : job;
  }

  function start() {
    if (make.ariaDisabled === "true") return;
    const choices = exportChoices(deck, visit.kind, formOf());
    formOf().madeWith = JSON.stringify(choices);
    jobs.run(visit.kind, choices);
  }
  const make = button("Make the files", start);
  const progress = progressBar(() => {
    jobs.cancel(visit.kind);
    make.focus();
  });
  const result = el("div", { class: "stack" });

  function update() {
    for (const [kind, badge] of badges) {
      const [look, words] = standing(jobFor(kind));
      badge.className = `print-badge ${look}`;
      say(badge, words);
    }
    const [kind, job, errors] = [current(), jobFor(visit.kind), errorsOf(deck)];
    fillIfChanged(options, [kind, deck.outline?.sets.map((set) => [set.name, set.title])], () => [
      el("h2", {}, aboutExport(kind).title),
      el("p", {}, aboutExport(kind).about),
      el("div", { class: "print-options" }, ...exportFields(deck, offers, kind, formOf(), update)),
    ]);
    const isStopped = (deck.checked && errors.length > 0) || hasNoSets(deck, formOf());
    make.ariaDisabled = String(isStopped || job?.state === "running");
    make.className = standing(job)[0] === "good" ? "large" : "primary large";
    say(
      make.children[0],
      job?.made ? "Make again" : kind.options.length ? "Make the files" : "Make the file",
    );
    progress.update(job);
    const ended = job?.state === "running" ? undefined : job;
    fillIfChanged(result, [errors, ended], () => {
      const why = "Nothing is exported until every card will come out right.";
      if (errors.length) return [obstacle(deck, "Fix these first", why, errors)];
      if (ended?.problems && ended.outOfDate) return [];
      if (ended?.problems) return [obstacle(deck, "Nothing was made", "", ended.problems)];
      if (ended?.made) return exportReport(deck, ended.made, ended.outOfDate);
      return [ended && el("p", { role: "status" }, "Cancelled.")];
    });
  }

  const actions = el("div", { class: "row print-make" }, make, progress.element);
  fill(
    pane,
    el("section", { class: "print-form", "aria-label": "Kinds of export" }, ...groups),
    el(
      "section",
      { class: "print-preview print-export", "aria-label": "The chosen export" },
      el("div", { class: "panel stack" }, options, actions),
      result,
    ),
  );
  // On a phone the options are below the list. Arrow keys only browse it, so they do not scroll.
  pane.firstElementChild?.addEventListener("pointerup", () => {
    if (matchMedia("(max-width: 720px)").matches) {
      setTimeout(() => pane.lastElementChild?.scrollIntoView({ block: "start" }), 50);
    }
  });
  jobs.addEventListener("change", update, { signal });
  deck.on("data", update, signal);
  deck.on("problems", () => (deck.checked ? jobs.refresh() : update()), signal);
  update();
  jobs.refresh();
}
