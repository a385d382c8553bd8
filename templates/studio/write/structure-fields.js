// The edits that change a set's `fields`, whether they are written as a list or as a mapping.

import {
  cardsPath,
  isMapping,
  isOn,
  move,
  put,
  remove,
  rename,
  setPath,
  valueAt,
} from "../edits.js";
import { sentence } from "../text.js";

/** @import { Deck } from "../deck.js" */
/** @typedef {{type?: string, optional?: string, side?: string, title?: string}} FieldSettings */

const USUAL = { type: "text", optional: "no", side: "front", title: "" };

/**
 * A column's name as a key: one word, in lower case, that starts with a letter.
 * @param {string} words
 */
export function keyOf(words) {
  const parts =
    words
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const key = parts.join("_").replace(/^color$/, "colour");
  return [...(/^\p{N}/u.test(key) ? `card_${key}` : key)].slice(0, 32).join("");
}

/** @type {(key: string) => string} */
export const usualTitle = (key) => sentence(key.replaceAll("_", " "));

/**
 * The `title` for a column of this name. It is empty if the key loses no capitals or punctuation.
 * @param {string} words
 */
export function titleFor(words) {
  const title = [...words.replace(/[\s_]+/g, " ").trim()].slice(0, 60).join("");
  const key = keyOf(words);
  return key === "colour" || sentence(title) === usualTitle(key) ? "" : title;
}

export class Fields {
  /**
   * @param {Deck} deck
   * @param {string} set
   */
  constructor(deck, set) {
    this.deck = deck;
    this.set = set;
    this.path = [...setPath(set), "fields"];
    const own = valueAt(deck.data, this.path);
    /** A set that has no fields of its own has the deck's, until one is changed. */
    this.isOwn = own !== undefined;
    this.written = own ?? deck.data.fields ?? {};
    /** @type {[string, Data | string][]} */
    this.entries = isMapping(this.written)
      ? Object.entries(this.written)
      : [this.written].flat().flatMap((item) => {
          return isMapping(item) ? Object.entries(item) : [[String(item).toLowerCase(), "text"]];
        });
  }

  get keys() {
    return this.entries.map(([key]) => key);
  }

  get #isList() {
    return this.isOwn && Array.isArray(this.written) && !this.written.some(isMapping);
  }

  get #isMapping() {
    return this.isOwn && isMapping(this.written);
  }

  /**
   * @param {string} key
   * @returns {Data}
   */
  #settingsOf(key) {
    const value = this.entries.find(([other]) => other === key)?.[1];
    return isMapping(value) ? { ...value } : value ? { type: value } : {};
  }

  /** @param {string} key */
  describe(key) {
    const { type, count, optional, side, title } = this.#settingsOf(key);
    const kind = String(type ?? (count ? "list" : "text")).toLowerCase();
    return {
      title: String(title || usualTitle(key)),
      kind: kind.replace("color", "colour"),
      isOptional: isOn(optional),
      side: String(side ?? "front").toLowerCase(),
    };
  }

  /**
   * It may be left empty, so that the cards which there are stay sound.
   * @param {string} key
   * @param {string} title
   */
  add(key, title) {
    const settings = { optional: "yes", ...(title && { title }) };
    if (this.#isMapping) return [put([...this.path, key], settings)];
    return this.#rewrite([...this.entries, [key, settings]]);
  }

  /**
   * @param {string} key
   * @param {FieldSettings} changed
   */
  change(key, changed) {
    const value = this.#changed(key, changed);
    const edits = this.#isMapping
      ? [put([...this.path, key], value)]
      : this.#rewrite(this.entries.map((entry) => (entry[0] === key ? [key, value] : entry)));
    if (!changed.type || changed.type === "list") return edits;
    // Only a list can hold several items, so they become the lines of one text.
    const lists = this.#cells(key).filter(({ value }) => isListOfWords(value));
    return [...edits, ...lists.map(({ path, value }) => put(path, value.join("\n")))];
  }

  /**
   * @param {string} key
   * @param {FieldSettings} changed
   */
  #changed(key, changed) {
    /** @type {Data} */
    const settings = { ...this.#settingsOf(key), ...changed };
    if (changed.type && changed.type !== "list") delete settings.count;
    for (const [name, usual] of Object.entries(USUAL)) {
      if (settings[name] === usual) delete settings[name];
    }
    const isPlain = Object.keys(settings).every((name) => name === "type");
    return isPlain ? (settings.type ?? "text") : settings;
  }

  /**
   * @param {string} key
   * @param {string} to
   * @param {string} title
   */
  rename(key, to, title) {
    if (to === key) return this.change(key, { title });
    const cells = this.#cells(key).map(({ path }) => rename(path, to));
    const value = this.#changed(key, { title });
    const isRetitled = title !== (this.#settingsOf(key).title ?? "");
    if (this.#isMapping) {
      const retitled = isRetitled ? [put([...this.path, to], value)] : [];
      return [rename([...this.path, key], to), ...retitled, ...cells];
    }
    if (this.#isList && !title) return [put([...this.path, this.keys.indexOf(key)], to), ...cells];
    const entries = this.entries.map((entry) => (entry[0] === key ? [to, value] : entry));
    return [put(this.path, Object.fromEntries(entries), ["cards"]), ...cells];
  }

  /** @param {string} key */
  remove(key) {
    const cells = this.#cells(key).map(({ path }) => remove(path));
    if (this.#isMapping) return [remove([...this.path, key]), ...cells];
    if (this.#isList) return [remove([...this.path, this.keys.indexOf(key)]), ...cells];
    return [...this.#rewrite(this.entries.filter(([each]) => each !== key)), ...cells];
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  move(from, to) {
    if (this.#isList) return [move([...this.path, from], to)];
    const entries = [...this.entries];
    entries.splice(to, 0, ...entries.splice(from, 1));
    if (!this.#isMapping) return this.#rewrite(entries);
    // A mapping's order changes only as keys are taken out and put back at its end.
    const later = entries.slice(Math.min(from, to) + 1);
    return later.flatMap(([key, value]) => {
      return [remove([...this.path, key]), put([...this.path, key], value)];
    });
  }

  /**
   * How many cards have something under a key.
   * @param {string} key
   */
  usesOf(key) {
    return this.#cells(key).length;
  }

  /** The sets whose cards have these very fields. */
  get sets() {
    const sets = !this.set && isMapping(this.deck.data.sets) ? this.deck.data.sets : {};
    return [this.set, ...Object.keys(sets).filter((name) => !valueAt(sets, [name, "fields"]))];
  }

  /** @param {string} key */
  #cells(key) {
    return this.sets.flatMap((set) =>
      this.deck.cards(set).flatMap((card, index) => {
        const has = isMapping(card) && Object.hasOwn(card, key);
        return has ? [{ path: [...cardsPath(set), index, key], value: card[key] }] : [];
      }),
    );
  }

  /** @param {[string, Data | string][]} entries */
  #rewrite(entries) {
    return [put(this.path, Object.fromEntries(entries), ["cards"])];
  }
}

/** @param {unknown} value */
const isListOfWords = (value) =>
  Array.isArray(value) && value.every((item) => typeof item === "string");
