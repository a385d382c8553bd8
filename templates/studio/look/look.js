// What the Style mode's controls share: the card in hand, and ways to try a change or make it.

import { post } from "../api.js";
import { isMapping, put, remove, setting, valueAt } from "../edits.js";

/** @import { Deck } from "../deck.js" */

export class Look {
  /** @type {LookTrial | null} What the large pictures show in place of the saved look. */
  trial = null;
  /** Changes whenever the galleries' pictures may have. */
  appearance = "";
  /** @type {Record<string, string>} The code of each colour that the theme has a name for. */
  themeColours = {};
  redraw = () => {};

  /**
   * @param {Deck} deck
   * @param {AbortSignal} signal
   */
  constructor(deck, signal) {
    this.deck = deck;
    this.signal = signal;
  }

  /** The view is shown only while the deck has one. */
  get outline() {
    return /** @type {Outline} */ (this.deck.outline);
  }

  get set() {
    return this.deck.chosenSet;
  }

  get count() {
    return this.deck.cards(this.set.name).length;
  }

  get index() {
    return this.deck.chosenIndex;
  }

  /** @param {LookTrial | null} trial */
  preview(trial) {
    this.trial = trial;
    this.redraw();
  }

  /**
   * The card in hand, as it would be.
   * @param {LookTrial} trial
   * @returns {Promise<CardSides>}
   */
  async draw(trial) {
    await this.deck.saved();
    const { deck, index, set } = this;
    const card = deck.cards(set.name)[index] ?? {};
    return post("look/trial", { deck: deck.name, set: set.name, index, card, ...trial });
  }

  /**
   * The edit that changes a setting of the set in hand, or removes it if the value is empty.
   * @param {string} key
   * @param {unknown} value
   */
  setEdit(key, value) {
    return setting(key, value, this.set.name);
  }

  /**
   * The settings that would give the set in hand this value.
   * @param {string} key
   * @param {string} value
   * @returns {Data}
   */
  settingsWith(key, value) {
    if (!this.set.name) return { [key]: value };
    const sets = Object.entries(this.deck.data.sets ?? {}).map(([name, set]) => [
      name,
      { ...set, cards: [], ...(name === this.set.name && { [key]: value }) },
    ]);
    return { sets: Object.fromEntries(sets) };
  }

  /**
   * Change entries of one of the theme's tables. An empty value removes its entry.
   * @param {string} table
   * @param {Data} entries
   */
  editTheme(table, entries) {
    const written = valueAt(this.deck.theme, [table]);
    const after = Object.entries({ ...(isMapping(written) && written), ...entries });
    const kept = after.filter(([, value]) => value !== "");
    const edits = Object.entries(entries).map(([key, value]) =>
      value === "" ? remove([table, key]) : put([table, key], value),
    );
    if (!kept.length) this.deck.edit(written === undefined ? [] : [remove([table])], "theme");
    else if (isMapping(written)) this.deck.edit(edits, "theme");
    else this.deck.edit([put([table], Object.fromEntries(kept), ["faces"])], "theme");
  }
}
