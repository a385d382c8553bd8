// An open deck: the page's copy of its files, which follows them and saves every change at once.

import { Failure, get, post, upload } from "./api.js";
import { apply, cardsPath, startsWith, valueAt } from "./edits.js";
import { sleep } from "./timing.js";

/**
 * @typedef {"data" | "problems" | "status" | "notice" | "chosen"} DeckEvent
 * @typedef {{changes: Change[]} | {history: "undo" | "redo"} | {step: number}} Task
 * @typedef {Notice & {changes?: Change[], lengths?: string}} Clash `changes` could not be saved.
 */

const RETRY = 1500;

/** @type {(one: Versions, other: Versions) => boolean} */
const same = (one, other) =>
  one.deck === other.deck && one.theme === other.theme && one.rules === other.rules;

export class Deck extends EventTarget {
  /** @type {Data} The deck's file. If that cannot be read, it is as it last could be. */
  data = {};
  /** @type {Data | null} The deck's own theme file, if it has one that can be read. */
  theme = null;
  /** @type {string | null} The deck's own rule sheet, if it has one. */
  rules = null;
  /** @type {Outline | null} As the settings last could be read. */
  outline = null;
  readable = false;
  /** @type {PlacedProblem[]} */
  problems = [];
  counts = { errors: 0, warnings: 0 };
  /** Whether `problems` are those of the data as it is now. */
  checked = false;
  /** @type {Failure | null} Why changes are waiting to be saved, or news cannot be had. */
  failure = null;
  /** @type {Clash[]} */
  notices = [];
  /** @type {{set: string, index: number, key?: string | number}} The card that the views show. */
  chosen = { set: "", index: 0 };
  /** Goes up when the data is replaced by what is in the files, and not by this page's edit. */
  loads = 0;
  /** Whether that was last for an undo or a redo. */
  wasTakenBack = false;

  /** @type {Versions} The versions that `data` would be, without the tasks that are waiting. */
  #versions = {};
  /** @type {string | undefined} While the deck's file cannot be read, the version that `data` is. */
  #lastReadable;
  /** @type {Task[]} */
  #tasks = [];
  /** @type {Promise<void> | null} */
  #working = null;
  #isBehind = false;
  /** @type {{undo: number[], redo: number[]}} */
  #history = { undo: [], redo: [] };
  /** @type {{versions: Versions, problems: PlacedProblem[] | null, counts: Deck["counts"]} | null} */
  #news = null;
  #noticesSeen = -1;
  #closing = new AbortController();

  /** @param {string} name Its file, from the studio's folder. */
  constructor(name) {
    super();
    this.name = name;
  }

  async open() {
    await this.#load();
    this.#follow();
  }

  close() {
    this.#closing.abort();
  }

  /**
   * @param {DeckEvent} event
   * @param {() => unknown} listener
   * @param {AbortSignal} signal
   */
  on(event, listener, signal) {
    this.addEventListener(event, listener, { signal });
  }

  get isSaved() {
    return this.#tasks.length === 0;
  }

  get unsavedChanges() {
    return this.#tasks.flatMap((task) => ("changes" in task ? task.changes : []));
  }

  get canUndo() {
    return this.#history.undo.length > 0 || this.#tasks.some((task) => "changes" in task);
  }

  get canRedo() {
    return this.#history.redo.length > 0;
  }

  /** The set that the views show. They are shown only while the deck has an outline. */
  get chosenSet() {
    const { sets } = /** @type {Outline} */ (this.outline);
    return sets.find((set) => set.name === this.chosen.set) ?? sets[0];
  }

  /** The index of the card that the views show, or of the last if that one has gone. */
  get chosenIndex() {
    return Math.max(0, Math.min(this.chosen.index, this.cards(this.chosenSet.name).length - 1));
  }

  /**
   * Have the views show a card.
   * @param {string} set
   * @param {number} index
   * @param {string | number} [key] Which of its texts.
   */
  choose(set, index, key) {
    this.chosen = { set, index, key };
    this.#tell("chosen");
  }

  /**
   * A set's cards as they are written. One that is in error may be no mapping.
   * @param {string} set
   * @returns {Data[]}
   */
  cards(set) {
    const cards = valueAt(this.data, cardsPath(set));
    return Array.isArray(cards) ? cards : [];
  }

  /**
   * @param {Edit[]} edits
   * @param {"deck" | "theme"} [file] A deck that has no theme file is given one.
   */
  edit(edits, file = "deck") {
    if (edits.length) this.change([{ file, edits }]);
  }

  /**
   * Make changes, which are undone together.
   * @param {Change[]} changes
   */
  change(changes) {
    for (const { file, edits = [], text } of changes) {
      if (file === "theme" && edits.length) this.theme ??= {};
      if (text !== undefined) this.rules = text;
      for (const edit of edits) apply(file === "deck" ? this.data : (this.theme ?? {}), edit);
      this.#forgetProblems(file, edits);
    }
    this.checked = false;
    this.#add({ changes });
    this.#tell("data", "problems");
  }

  undo() {
    this.#add({ history: "undo" });
  }

  redo() {
    this.#add({ history: "redo" });
  }

  /**
   * Whether a notice's work can be put back. If cards have come or gone, it might land on another.
   * @param {Clash} notice
   */
  canRestore(notice) {
    return !notice.changes || notice.lengths === this.#lengthsAround(notice.changes);
  }

  /**
   * Put back the work that a notice is about.
   * @param {Clash} notice
   */
  restore(notice) {
    if (notice.changes) this.change(notice.changes);
    else this.#add({ step: notice.step });
  }

  /** Resolves when every change is on disk, and rejects if one cannot be saved. */
  async saved() {
    await this.#work();
    if (this.failure && !this.isSaved) throw this.failure;
  }

  /** Give up the changes that could not be saved. */
  discard() {
    this.#tasks = [];
    this.#isBehind = true;
    this.#work();
  }

  /**
   * Keep a file in the folder, and give the name by which one of the deck's files can use it.
   * @param {File} file
   * @param {"pictures" | "fonts"} kind
   * @param {FileRole} [namedIn]
   * @returns {Promise<string>}
   */
  async keep(file, kind, namedIn = "deck") {
    return (await upload("upload", { deck: this.name, kind, name: file.name, for: namedIn }, file))
      .name;
  }

  /**
   * Draw a card of the deck, or as it would be with other words or settings.
   * @param {string} set
   * @param {number} index
   * @param {{card?: Data, settings?: Data}} [instead]
   * @param {{back: boolean, pixels: number}} [shown] The side and width that will be asked for next.
   * @returns {Promise<CardSides>}
   */
  async draw(set, index, instead = {}, shown = undefined) {
    // The card goes with the request, but anything else is read from the files.
    if (!this.#tasks.every(isToCards)) await this.#work();
    const cards = this.cards(set);
    return post("card", {
      deck: this.name,
      set,
      index,
      card: instead.card ?? cards[index] ?? {},
      settings: instead.settings,
      shown,
      saved_count: this.isSaved && this.checked && !instead.card ? cards.length : 0,
    });
  }

  /** @param {...DeckEvent} events */
  #tell(...events) {
    for (const event of events) this.dispatchEvent(new Event(event));
  }

  /**
   * Until the next check, a problem must not be shown at a cell that it is no longer about.
   * @param {FileRole} file
   * @param {Edit[]} edits
   */
  #forgetProblems(file, edits) {
    const movesItems = (/** @type {Edit} */ edit) =>
      edit.do !== "put" && typeof edit.path.at(-1) === "number";
    const paths = edits.map((edit) => (movesItems(edit) ? edit.path.slice(0, -1) : edit.path));
    this.problems = this.problems.filter(
      (each) => each.file !== file || !paths.some((path) => startsWith(each.path, path)),
    );
  }

  /**
   * The length of each list that these changes reach into.
   * @param {Change[]} changes
   */
  #lengthsAround(changes) {
    const lengths = changes.flatMap(({ file, edits = [] }) =>
      edits.flatMap(({ path }) =>
        path.map((step, depth) => {
          const list = valueAt(file === "deck" ? this.data : this.theme, path.slice(0, depth));
          return typeof step === "number" ? list?.length : "";
        }),
      ),
    );
    return lengths.join();
  }

  /** @param {Task} task */
  #add(task) {
    this.#tasks.push(task);
    this.#work();
    this.#tell("status");
  }

  #work() {
    this.#working ??= this.#doTasks().finally(() => {
      this.#working = null;
      this.#takeProblems();
      this.#tell("status");
    });
    return this.#working;
  }

  async #doTasks() {
    try {
      while (this.#tasks.length || this.#isBehind) {
        const [task] = this.#tasks;
        if (task) {
          await ("changes" in task ? this.#save(task.changes) : this.#takeBack(task));
          this.#tasks.shift();
        } else {
          await this.#load();
        }
      }
      this.failure = null;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.failure = error;
    }
  }

  /** @param {Change[]} changes */
  async #save(changes) {
    // What was being typed when the file broke is merged into it, line by line.
    const isToOldData = (/** @type {Change} */ { file, edits }) => file === "deck" && edits;
    const sent = changes.map((change) => ({
      ...change,
      base: (isToOldData(change) && this.#lastReadable) || this.#versions[change.file],
    }));
    const answer = await post("change", { deck: this.name, changes: sent });
    if (answer.clash) {
      this.notices.push({ ...answer.clash, changes, lengths: this.#lengthsAround(changes) });
      this.#isBehind = true;
      return;
    }
    this.#history = { undo: [...this.#history.undo, answer.step], redo: [] };
    this.#versions = { ...this.#versions, ...answer.yours };
    if (this.#lastReadable && changes.some(isToOldData)) this.#lastReadable = answer.yours.deck;
    this.#isBehind ||= !same(this.#versions, answer.versions) || changes.some((each) => each.lines);
    if (answer.outline && JSON.stringify(answer.outline) !== JSON.stringify(this.outline)) {
      this.outline = answer.outline;
      this.#tell("data");
    }
  }

  /** @param {{history: "undo" | "redo"} | {step: number}} task */
  async #takeBack(task) {
    const step = "step" in task ? task.step : this.#history[task.history].at(-1);
    if (!step) return;
    try {
      const answer = await post("undo", { deck: this.name, step });
      const isUndo = "history" in task && task.history === "undo";
      this.#history[isUndo ? "redo" : "undo"].push(answer.step);
      this.wasTakenBack = true;
      this.#isBehind = true;
    } catch (error) {
      if (!(error instanceof Failure) || error.unreachable) throw error;
      this.dispatchEvent(new CustomEvent("refused", { detail: error }));
    }
    if ("history" in task) this.#history[task.history].pop();
  }

  async #load() {
    const { versions, contents, outline } = await get("deck", { deck: this.name });
    // An edit that was made meanwhile is to the old data, so that must be saved first.
    if (this.#tasks.length) return;
    this.#isBehind = false;
    this.#lastReadable = contents.deck ? undefined : (this.#lastReadable ?? this.#versions.deck);
    this.#versions = versions;
    this.readable = Boolean(contents.deck);
    this.data = contents.deck ?? this.data;
    this.theme = contents.theme ?? null;
    this.rules = contents.rules ?? null;
    this.outline = outline ?? this.outline;
    this.checked = false;
    this.loads += 1;
    this.#tell("data", "notice");
    this.wasTakenBack = false;
  }

  async #follow() {
    const { signal } = this.#closing;
    let seen = "";
    while (!signal.aborted) {
      // A browser has only six connections to a server, for all its tabs.
      if (document.hidden) await event(document, "visibilitychange");
      try {
        const news = await get("news", { deck: this.name, seen }, signal);
        if (news.state !== seen || this.failure?.unreachable) this.#hear(news);
        seen = news.state;
      } catch (error) {
        if (signal.aborted || !(error instanceof Failure)) return;
        this.failure = error;
        this.#tell("status");
        await sleep(RETRY);
      }
    }
  }

  /** @param {{versions: Versions, problems: PlacedProblem[] | null, counts: Deck["counts"], notices: Notice[]}} news */
  #hear(news) {
    this.#news = news;
    if (this.#noticesSeen >= 0 && news.notices.length > this.#noticesSeen) {
      this.notices.push(...news.notices.slice(this.#noticesSeen));
      this.#tell("notice");
    }
    this.#noticesSeen = news.notices.length;
    this.#isBehind ||= this.isSaved && !same(news.versions, this.#versions);
    this.#work();
  }

  #takeProblems() {
    const news = this.#news;
    if (!news?.problems || !this.isSaved) return;
    if (!same(news.versions, this.#versions)) return;
    this.problems = news.problems;
    this.counts = news.counts;
    this.checked = true;
    this.#tell("problems");
  }
}

/** @param {Task} task */
const isToCards = (task) =>
  "changes" in task &&
  task.changes.every(
    ({ file, edits }) => file === "deck" && edits?.every((edit) => edit.path.includes("cards")),
  );

/** @type {(target: EventTarget, name: string) => Promise<unknown>} */
const event = (target, name) =>
  new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));
