// A game's title, house rules and piece counts. The server says which settings this game has.

import { button, chooseFile, PICTURE_FILES } from "../controls.js";
import { el, fill, fillIfChanged } from "../dom.js";
import { AFTER_SETTINGS, isMapping, put, remove, startsWith, valueAt } from "../edits.js";
import { languageName } from "../languages.js";
import { busy, failureBox } from "../messages.js";
import { placedProblemBox } from "../problems.js";
import { asText, controlFor } from "./setting-controls.js";

/** @import { Deck } from "../deck.js" */

const GROUPS = /** @type {const} */ (["about", "rules", "components"]);

/** @param {string | null} base The title of the game that this one is an expansion of. */
const headings = (base) => ({
  about: [
    base ? "About this expansion" : "About this game",
    base &&
      `Its cards are shuffled into ${base}, so their colours, size and backs are that game’s, and cannot be changed here.`,
  ],
  rules: [
    "House rules",
    base
      ? `These start as they are in ${base}. A change applies whenever this expansion is in play.`
      : "The rule sheet follows what you choose.",
  ],
  components: [
    "Pieces to print",
    base &&
      `Players have these from ${base}. A change applies only if you print pieces with this expansion.`,
  ],
});

/**
 * @param {Deck} deck
 * @param {AbortSignal} signal
 */
export function settingsForm(deck, signal) {
  const element = el("div", { class: "rules-form" }, busy("Reading the settings…"));
  /** @type {Map<string, ReturnType<typeof settingRow>>} */
  let rows = new Map();
  /** @type {(() => void)[]} */
  let followers = [];
  let shape = "";
  const follow = () => {
    for (const each of followers) each();
  };

  /** @param {RuleSettings} settings */
  function build(settings) {
    const words = headings(deck.outline?.base ?? null);
    [rows, followers] = [new Map(), []];
    const sections = GROUPS.filter((group) => settings[group].length).map((group) => {
      const own = settings[group].map((setting) => {
        const row = settingRow(deck, setting, signal);
        rows.set(`${group} ${setting.title}`, row);
        return row;
      });
      const strays = el("div", { class: "stack" });
      followers.push(...own.map((row) => row.follow), () =>
        showStrays(deck, strays, group, settings[group]),
      );
      const [title, note] = words[group];
      // Numbers are short, so they pair up.
      const inOrder = [
        ...own.filter((row) => row.setting.kind !== "choice"),
        ...own.filter((row) => row.setting.kind === "choice"),
      ];
      const fields = el(
        "div",
        { class: `rules-fields ${group}` },
        ...inOrder.map((row) => row.element),
      );
      return el(
        "section",
        {},
        el("h2", {}, title),
        note && el("p", { class: "help" }, note),
        strays,
        fields,
      );
    });
    fill(element, ...sections);
  }

  deck.on("data", follow, signal);
  deck.on("problems", follow, signal);
  return {
    element,
    /** @param {RuleSettings} settings */
    show(settings) {
      const now = JSON.stringify([
        deck.outline?.base,
        GROUPS.map((group) => settings[group].map(({ title }) => title)),
      ]);
      if (now !== shape) build(settings);
      shape = now;
      for (const group of GROUPS) {
        for (const each of settings[group])
          Object.assign(rows.get(`${group} ${each.title}`)?.setting ?? {}, each);
      }
      follow();
    },
    /** @param {unknown} error */
    fail: (error) => shape || fill(element, failureBox(error)),
  };
}

/**
 * A button that keeps a picture beside the deck and saves its name, and a place for any failure.
 * @param {Deck} deck
 * @param {(name: string) => void} save
 */
function pictureChooser(deck, save) {
  const failure = el("div", { role: "status" });
  /** @param {File} file */
  const use = (file) => {
    fill(failure);
    deck.keep(file, "pictures").then(save, (error) => fill(failure, failureBox(error)));
  };
  const choose = () => chooseFile(PICTURE_FILES, use);
  return [el("div", {}, button("Use a picture…", choose, { icon: "upload" })), failure];
}

/**
 * @param {Deck} deck
 * @param {RuleSetting} setting It is kept up to date by the caller.
 * @param {AbortSignal} signal
 */
function settingRow(deck, setting, signal) {
  const save = (/** @type {SettingValue | string[]} */ value) =>
    deck.edit(editsFor(deck.data, setting, value));
  const control = controlFor(setting, save, signal);
  if (setting.kind === "mark") control.element.append(...pictureChooser(deck, save));
  const reset = button(
    "Reset",
    () => {
      save("");
      const inputs = ["input:checked", "input, select"].map((each) =>
        control.element.querySelector(each),
      );
      /** @type {HTMLElement | null} */ (inputs[0] ?? inputs[1])?.focus();
    },
    { class: "quiet rules-reset" },
  );
  const problems = el("div", { class: "stack" });
  const element = el(
    "fieldset",
    { class: `rules-setting ${setting.kind}`, role: "none" },
    control.element,
    reset,
    problems,
  );
  const follow = () => {
    const { path, usual } = setting;
    const written = valueAt(deck.data, path);
    const parent = valueAt(deck.data, path.slice(0, -1));
    control.show(written);
    // Setting it would replace whatever the file has where its group should be.
    element.disabled = Boolean(parent) && !isMapping(parent);
    reset.hidden = !asText(written) || usual === "" || asText(written) === String(usual);
    const usualWords =
      setting.choices?.find(([value]) => value === usual)?.[1] ??
      (setting.kind === "language" ? languageName(String(usual)) : usual);
    reset.title = `Back to ${usualWords}`;
    reset.ariaLabel = `Reset ${setting.title} to ${usualWords}`;
    const own = deck.problems.filter((each) => each.file === "deck" && startsWith(each.path, path));
    fillIfChanged(problems, own, () =>
      own.map((each) => placedProblemBox(deck, inPlainWords(each, setting))),
    );
  };
  return { element, setting, follow };
}

/**
 * A setting that has its usual value is left out of the file, and so is a group with none left.
 * @param {Data} data
 * @param {RuleSetting} setting
 * @param {SettingValue | string[]} value
 * @returns {Edit[]}
 */
function editsFor(data, { path, usual }, value) {
  const written = valueAt(data, path);
  const group = path.length > 1 ? data[path[0]] : data;
  if (value === "" || value === usual) {
    if (written === undefined) return [];
    return [remove(path.length > 1 && Object.keys(group).length === 1 ? [path[0]] : path)];
  }
  if (asText(written) === asText(value)) return [];
  if (isMapping(group)) return [put(path, value, path.length > 1 ? [] : AFTER_SETTINGS)];
  return [put([path[0]], { [path[1]]: value }, AFTER_SETTINGS)];
}

/**
 * A problem names its key and may tell what to type in the file. Here it is under its control.
 * @param {PlacedProblem} problem
 * @param {RuleSetting} setting
 */
function inPlainWords(problem, setting) {
  if (problem.code === "no-translation") {
    const message = "Some fixed words will be printed in English";
    return {
      ...problem,
      message,
      hint: "deckkit has no translation for this language. You can write the rules in it under Rule sheet.",
    };
  }
  const key = `${setting.path.at(-1)} `;
  const message = problem.message.startsWith(key)
    ? `this ${problem.message.slice(key.length)}`
    : problem.message;
  const isForFile = setting.kind === "choice" || /\w: |\n/.test(problem.hint);
  return { ...problem, message, hint: isForFile ? "" : problem.hint };
}

/**
 * The problems of what a file has in a group that is no setting of it.
 * @param {Deck} deck
 * @param {HTMLElement} holder
 * @param {string} group
 * @param {RuleSetting[]} settings
 */
function showStrays(deck, holder, group, settings) {
  const strays = deck.problems.filter(
    ({ file, path, severity }) =>
      file === "deck" &&
      path[0] === group &&
      severity === "error" &&
      !settings.some((each) => startsWith(path, each.path)),
  );
  const box = (/** @type {PlacedProblem} */ stray) => {
    const removeIt = button("Remove it", () => deck.edit([remove(stray.path)]));
    return placedProblemBox(deck, stray, removeIt);
  };
  fillIfChanged(holder, strays, () => strays.map(box));
}
