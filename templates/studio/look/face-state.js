// What the layout editor's parts share: the side in hand, how it was drawn, and the selected box.

import { Failure, post } from "../api.js";
import { isMapping, put, remove, setPath, startsWith, valueAt } from "../edits.js";
import { oneAtATime } from "../timing.js";
import { rectOf } from "./face-geometry.js";
import { isGroup } from "./face-names.js";

/** @import { Deck } from "../deck.js" */

/** @type {(path: KeyPath | null) => string} */
const keyOf = (path) => path?.join("/") ?? "";

export class FaceState extends EventTarget {
  /** @type {FaceSide} */
  side = "front";
  /** @type {FaceAnswer | null} This side as it last could be drawn. */
  answer = null;
  /** @type {Failure | null} Why it cannot be drawn now. */
  failure = null;
  /** @type {FaceBox[]} In the order that they are drawn. */
  boxes = [];
  selectedKey = "";
  snaps = true;
  /** @type {Map<string, Problem["severity"]>} The boxes that have problems. */
  marks = new Map();

  /** @type {Map<string, FacePlace[]>} */
  #places = new Map();
  #subject = "";
  #changes = 0;

  /**
   * @param {Deck} deck
   * @param {AbortSignal} signal
   */
  constructor(deck, signal) {
    super();
    this.deck = deck;
    this.signal = signal;
    deck.on("data", () => this.refresh(), signal);
    deck.on("chosen", () => this.refresh(), signal);
    let drawnWith = deck.problems;
    const onproblems = () => {
      if (!deck.checked || deck.problems === drawnWith) return this.tell();
      // The other cards, which are known once they are checked, can decide a type size.
      drawnWith = deck.problems;
      this.refresh();
    };
    deck.on("problems", onproblems, signal);
  }

  /** @param {() => unknown} listener It is called whenever anything here may have changed. */
  watch(listener) {
    this.addEventListener("change", listener, { signal: this.signal });
  }

  tell() {
    this.dispatchEvent(new Event("change"));
  }

  get set() {
    return this.deck.chosenSet;
  }

  get cards() {
    return this.deck.cards(this.set.name);
  }

  get index() {
    return this.deck.chosenIndex;
  }

  /** The set's own fields, without the settings that every card has. */
  get fields() {
    return this.set.columns.filter((column) => column.side);
  }

  get layout() {
    return this.answer?.layout ?? null;
  }

  /** Where the deck names this side's face. */
  get namedAt() {
    return [...setPath(this.set.name), this.side];
  }

  /** The name of this side's face, if that is in the user's own theme file. */
  get ownFace() {
    // A theme that cannot be read draws nothing, and its boxes must still be there to put right.
    const game = `${this.deck.outline?.game.replace(/s$/, "")}-card`;
    const usual = this.side === "back" ? ["card-back"] : [this.set.name, game];
    const likely = this.failure ? [valueAt(this.deck.data, this.namedAt), ...usual] : [];
    const names = this.layout ? [this.layout.face] : likely;
    return names.find((name) => isMapping(this.#written(name))) ?? "";
  }

  /** Whether it is known where the boxes are. */
  get isPlaced() {
    return this.#places.size > 0 && !this.failure;
  }

  get selected() {
    return this.boxes.find((box) => box.key === this.selectedKey) ?? null;
  }

  /**
   * The boxes that a box is inside, from the outermost.
   * @param {FaceBox} box
   */
  around(box) {
    return this.boxes.filter((each) => each !== box && startsWith(box.path, each.path));
  }

  /**
   * The group that a box is picked and moved with, unless one of its parts is selected.
   * @param {FaceBox} box
   */
  groupOf(box) {
    const isOpen = (/** @type {FaceBox} */ group) => this.selectedKey.startsWith(`${group.key}/`);
    return this.around(box).find((each) => isGroup(each) && !isOpen(each));
  }

  /**
   * Every place of a box on this card, as the theme has it now.
   * @param {FaceBox} box
   * @returns {FacePlace[]}
   */
  placesOf(box) {
    const places = this.#places.get(box.key) ?? [];
    return places.map((place) => ({ ...place, rect: rectOf(box.data, place) }));
  }

  /** @param {string} key */
  select(key) {
    this.selectedKey = key;
    this.tell();
  }

  /**
   * Change some of a box's keys. Those that are undefined are taken out.
   * @param {FaceBox} box
   * @param {Data} values
   */
  change(box, values) {
    const data = valueAt(this.deck.theme, box.path);
    if (!isMapping(data)) return;
    const edits = Object.entries(values)
      .filter(([key, value]) => !isSame(value, data[key]))
      .map(([key, value]) =>
        value === undefined ? remove([...box.path, key]) : put([...box.path, key], value),
      );
    this.deck.edit(edits, "theme");
  }

  /**
   * Add, remove or move boxes.
   * @param {Edit[]} edits
   * @param {KeyPath | null} selected The box to select afterwards.
   */
  rearrange(edits, selected) {
    // Until the next drawing, a path may mean another box than the one that was drawn.
    this.#places = new Map();
    this.selectedKey = keyOf(selected);
    this.deck.edit(edits, "theme");
  }

  /** What the server needs to draw this side. */
  get request() {
    const { deck, set, side, index } = this;
    return { deck: deck.name, set: set.name, side, index, card: this.cards[index] ?? {} };
  }

  refresh() {
    const subject = `${this.set.name}/${this.side}`;
    if (subject !== this.#subject) {
      this.#subject = subject;
      this.answer = this.failure = null;
      this.selectedKey = "";
      this.#places = new Map();
    }
    this.#changes += 1;
    this.#listBoxes();
    this.#draw();
  }

  #draw = oneAtATime(async () => {
    const changes = this.#changes;
    let answer = null;
    let failure = null;
    try {
      await this.deck.saved();
      answer = await post("face", this.request, this.signal);
    } catch (error) {
      if (this.signal.aborted) return;
      if (!(error instanceof Failure)) throw error;
      failure = error;
    }
    if (changes !== this.#changes) return;
    this.failure = failure;
    this.answer = answer ?? this.answer;
    if (answer) this.#places = new Map();
    for (const place of answer?.layout?.places ?? []) {
      const key = keyOf(place.path);
      this.#places.set(key, [...(this.#places.get(key) ?? []), place]);
    }
    this.#listBoxes();
  });

  /** @param {unknown} name */
  #written(name) {
    return typeof name === "string" ? valueAt(this.deck.theme, ["faces", name]) : undefined;
  }

  #listBoxes() {
    const own = this.ownFace;
    const listed = new Set([own]);
    /** @type {(path: KeyPath, depth: number) => FaceBox[]} */
    const inside = (path, depth) => {
      const { use, boxes } = valueAt(this.deck.theme, path);
      const isNew = !listed.has(use) && isMapping(this.#written(use));
      listed.add(use);
      const used = isNew ? inside(["faces", use], depth) : [];
      const written = (Array.isArray(boxes) ? boxes : []).flatMap((data, index) => {
        const at = [...path, "boxes", index];
        const box = { path: at, key: keyOf(at), depth, isShared: path[1] !== own, data: {} };
        return isMapping(data) ? [{ ...box, data }, ...inside(at, depth + 1)] : [box];
      });
      return [...used, ...written];
    };
    this.boxes = own ? inside(["faces", own], 0) : [];
    this.tell();
  }
}

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) =>
  typeof one === "object" || typeof other === "object"
    ? JSON.stringify(one) === JSON.stringify(other)
    : one === other || (typeof one === "number" && String(one) === other);
