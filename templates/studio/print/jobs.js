// A deck's PDF and exports as the server makes them. They are followed whichever view is shown.

import { get, linkTo, post, problemsOf } from "../api.js";
import { button } from "../controls.js";
import { el, say } from "../dom.js";
import { icon } from "../icons.js";
import { figure } from "../text.js";
import { sleep } from "../timing.js";

/** @import { Deck } from "../deck.js" */

const PAUSE = 150;

/** @type {WeakMap<Deck, Jobs>} */
const known = new WeakMap();

/** @param {Deck} deck */
export function jobsOf(deck) {
  const jobs = known.get(deck) ?? new Jobs(deck);
  known.set(deck, jobs);
  return jobs;
}

/** @type {(error: unknown) => PlacedProblem[]} */
export const unplaced = (error) =>
  problemsOf(error).map((each) => ({ ...each, file: "", fileName: "", path: [], mended: null }));

/** @type {(state: PrintJob["state"], problems?: PlacedProblem[]) => PrintJob} */
const ownJob = (state, problems) => ({
  state,
  progress: ["Reading the game", 0, 0],
  outOfDate: false,
  problems,
});

/** Its event is "change". */
class Jobs extends EventTarget {
  /** @type {Record<string, PrintJob>} */
  #heard = {};
  /** @type {Record<string, PrintJob>} Those that the server has not begun, or never did. */
  #own = {};
  /** @type {Promise<unknown>} Requests take turns, so that an old answer never replaces a new. */
  #turn = Promise.resolve();
  /** @type {Promise<void> | null} */
  #following = null;

  /** @param {Deck} deck */
  constructor(deck) {
    super();
    this.deck = deck;
  }

  /** @type {(kind: string) => PrintJob | undefined} */
  of = (kind) => this.#own[kind] ?? this.#heard[kind];

  /**
   * Start a job, and give it as it is when it has ended.
   * @param {string} kind pdf, or a kind of export.
   * @param {object} choices
   */
  async run(kind, choices) {
    const values = { deck: this.deck.name, choices: structuredClone(choices) };
    this.#own[kind] = ownJob("running");
    this.#tell();
    await this.#ask([kind], async () => {
      await this.deck.saved();
      return post(kind === "pdf" ? "print/pdf" : "print/export", values);
    });
    while (this.of(kind)?.state === "running") {
      await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
    }
    return this.of(kind);
  }

  /** @param {string} kind */
  cancel(kind) {
    this.#ask([], () => post("print/cancel", { deck: this.deck.name, kind }));
  }

  refresh() {
    return this.#ask([], () => get("print/jobs", { deck: this.deck.name }));
  }

  /**
   * @param {string[]} starting The kinds of job that the request starts.
   * @param {() => Promise<Record<string, PrintJob>>} request
   */
  #ask(starting, request) {
    this.#turn = this.#turn.then(async () => {
      try {
        this.#heard = await request();
        for (const kind of starting) delete this.#own[kind];
      } catch (error) {
        const failed = ownJob("failed", unplaced(error));
        for (const kind of starting) this.#own[kind] = failed;
        for (const kind of starting.length ? [] : this.#running()) this.#heard[kind] = failed;
      }
      this.#tell();
      if (this.#running().length) this.#following ??= this.#follow();
    });
    return this.#turn;
  }

  #running() {
    return Object.keys(this.#heard).filter((kind) => this.#heard[kind].state === "running");
  }

  async #follow() {
    await sleep(PAUSE);
    this.#following = null;
    this.refresh();
  }

  #tell() {
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * A bar and its Cancel, which stay in place as they are updated, and are hidden unless it runs.
 * @param {() => unknown} oncancel
 */
export function progressBar(oncancel) {
  const [doing, count] = [el("span", { role: "status" }), el("span", { class: "help" })];
  const bar = el("progress", { "aria-label": "Progress" });
  const words = el("div", {}, el("p", {}, doing, count), bar);
  const element = el("div", { class: "print-progress" }, words, button("Cancel", oncancel));
  /** @param {PrintJob | undefined} job */
  const update = (job) => {
    element.hidden = job?.state !== "running";
    const [what, done, total] = job?.progress ?? ["", 0, 0];
    say(doing, `${what}…`);
    say(count, total > 1 ? `${figure(done)} of ${figure(total)}` : "");
    if (total > 1) bar.value = done / total;
    else bar.removeAttribute("value");
  };
  return { element, update };
}

/**
 * @param {OfferedFile} file
 * @param {string} [label]
 * @param {string} [look] Its classes.
 */
export const downloadLink = (file, label = file.name, look = "") =>
  el(
    "a",
    { href: linkTo("print/download", { token: file.token }), download: file.name, class: look },
    look && icon("download"),
    label,
  );

/** @param {OfferedFile[]} files */
export async function download(files) {
  for (const file of files) {
    downloadLink(file).click();
    // A browser drops a download if another follows at once.
    if (file !== files.at(-1)) await sleep(400);
  }
}
