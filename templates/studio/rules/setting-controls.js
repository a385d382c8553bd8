// One control for each kind of setting. Each saves what is chosen, and follows the file.

import { button, choices, dialog, field, newId, textInput } from "../controls.js";
import { el, fill, say } from "../dom.js";
import { LANGUAGES, languageName } from "../languages.js";
import { figure } from "../text.js";
import { afterPause } from "../timing.js";

/** @typedef {(value: SettingValue | string[]) => void} Save An empty text asks for the usual value. */

const PAUSE = 400;
const LONGEST = 2000;
const ANOTHER = "?";

/**
 * Whatever a file holds, as one line.
 * @param {unknown} value
 * @returns {string}
 */
export function asText(value) {
  if (Array.isArray(value)) return value.map(asText).join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

/**
 * @param {RuleSetting} setting
 * @param {Save} save
 * @param {AbortSignal} signal
 * @returns {SettingControl}
 */
export function controlFor(setting, save, signal) {
  if (setting.kind === "choice") return choiceControl(setting, save);
  if (setting.kind === "language") return languageControl(setting, save);
  if (setting.kind === "number") return numberControl(setting, save, signal);
  const names = (/** @type {string} */ text) => text.split(/\s*,\s*/).filter(Boolean);
  const typed = typedField(setting, signal, (text) => {
    if (!text && setting.needed) return `A game needs a ${setting.title.toLowerCase()}.`;
    save(setting.kind === "names" && names(text).length > 1 ? names(text) : text);
    return "";
  });
  return {
    element: typed.element,
    show(written) {
      typed.input.placeholder = String(setting.usual);
      // Inherited lines are there to be added to.
      typed.show(asText(written) || (setting.kind === "lines" ? String(setting.usual) : ""));
    },
  };
}

/**
 * A field that is saved after a pause, and on leaving it.
 * @param {RuleSetting} setting
 * @param {AbortSignal} signal
 * @param {(text: string) => string} take Saves a text, or says why it cannot be.
 */
function typedField(setting, signal, take) {
  const hasLines = setting.kind === "lines";
  /** @type {HTMLElement & {value: string, placeholder: string}} */
  const input = hasLines
    ? el("textarea", { dir: "auto", rows: 4 })
    : textInput({ maxlength: LONGEST });
  const element = field(setting.title, input, setting.help);
  const refusal = el("p", { class: "rules-refusal", role: "alert", id: newId() });
  input.setAttribute("aria-errormessage", refusal.id);
  element.append(refusal);
  let [inFile, isTyping, isSaving] = ["", false, false];
  const refuse = (/** @type {string} */ why) => {
    say(refusal, why && `${why} This is not saved.`);
    input.ariaInvalid = String(Boolean(why));
  };
  const commit = () => {
    if (!isTyping) return;
    [isTyping, isSaving] = [false, true];
    refuse(take(input.value.trim()));
    isSaving = false;
  };
  const commitSoon = afterPause(PAUSE, commit);
  input.addEventListener("input", () => {
    isTyping = true;
    commitSoon();
  });
  input.addEventListener("keydown", ({ key }) => key === "Enter" && !hasLines && commit());
  input.addEventListener("blur", () => {
    commit();
    if (!refusal.textContent) input.value = inFile;
  });
  signal.addEventListener("abort", commit);
  return {
    element,
    input,
    /** @param {string} text */
    set(text) {
      [input.value, isTyping] = [text, true];
      commit();
    },
    /** @param {string} text */
    show(text) {
      if (text === inFile) return;
      inFile = text;
      if (isTyping || isSaving) return;
      input.value = text;
      refuse("");
    },
  };
}

/**
 * @param {RuleSetting} setting
 * @param {Save} save
 * @param {AbortSignal} signal
 * @returns {SettingControl}
 */
function numberControl(setting, save, signal) {
  const [least, most] = [setting.least ?? -1e9, setting.most ?? 1e9];
  const typed = typedField(setting, signal, (text) => {
    const isAllowed = /^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
    if (text && !isAllowed) return `Use a whole number from ${figure(least)} to ${figure(most)}.`;
    save(text && Number(text));
    return "";
  });
  const { input, element } = typed;
  const step = (/** @type {number} */ by) => {
    const now = Number.parseInt(input.value, 10);
    const next = Number.isNaN(now) ? Number(setting.usual) : now + by;
    typed.set(String(Math.max(least, Math.min(most, next))));
  };
  input.inputMode = "numeric";
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  });
  // The arrow keys do the same, so these need no stop of their own.
  const stepper = (/** @type {string} */ sign, /** @type {string} */ word, by = 1) =>
    button(sign, () => step(by), {
      class: "icon-only",
      tabindex: -1,
      "aria-label": `${setting.title}: ${word}`,
    });
  const row = el("div", { class: "rules-stepper" });
  input.replaceWith(row);
  fill(row, stepper("−", "fewer", -1), input, stepper("+", "more"));
  return { element, show: (written) => typed.show(asText(written) || String(setting.usual)) };
}

/**
 * @param {RuleSetting} setting
 * @param {Save} save
 * @returns {SettingControl}
 */
function choiceControl(setting, save) {
  const all = setting.choices ?? [];
  const options = all.map(([, label], index) => ({ value: String(index), label }));
  const element = choices(setting.title, options, "", (index) => save(all[Number(index)][0]));
  if (setting.help) element.append(el("p", { class: "help" }, setting.help));
  return {
    element,
    show(written) {
      const spelt = all.find(([value]) => String(value) === asText(written))?.[0];
      const chosen = asText(written) ? (spelt ?? setting.value) : setting.usual;
      element.querySelectorAll("input").forEach((radio, index) => {
        radio.checked = all[index][0] === chosen;
      });
    },
  };
}

/**
 * @param {RuleSetting} setting
 * @param {Save} save
 * @returns {SettingControl}
 */
function languageControl(setting, save) {
  const list = el("select");
  const translated = setting.translated ?? [];
  const group = (/** @type {string} */ label, /** @type {string[]} */ tags) => {
    const options = tags.map((tag) => new Option(languageName(tag), tag));
    return el("optgroup", { label }, ...options.sort((a, b) => a.text.localeCompare(b.text)));
  };
  let current = "";
  list.addEventListener("change", () => {
    if (list.value !== ANOTHER) return save(list.value);
    list.value = current;
    askForLanguage(save);
  });
  return {
    element: field(setting.title, list, "Of the cards, the standard rules and the labels."),
    show(written) {
      current = asText(written) || String(setting.usual);
      if (![...list.options].some(({ value }) => value === current)) {
        const tags = [...new Set([...translated, ...LANGUAGES, current])];
        const hasWords = (/** @type {string} */ tag) => translated.includes(tag.split("-")[0]);
        const others = tags.filter((tag) => !hasWords(tag));
        const groups = [
          group("Translated", tags.filter(hasWords)),
          group("With labels in English", others),
        ];
        fill(list, ...groups, new Option("Another…", ANOTHER));
      }
      list.value = current;
    },
  };
}

/** @param {Save} save */
function askForLanguage(save) {
  const input = el("input", {
    type: "text",
    required: true,
    pattern: "[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*",
  });
  const use = () => {
    if (!input.checkValidity()) return;
    save(input.value);
    box.close();
  };
  const help = "Such as sw for Swahili, or pt-BR for the Portuguese of Brazil.";
  const box = dialog(
    "Another language",
    [field("Its code", input, help)],
    [button("Use it", use, { type: "submit", class: "primary" })],
  );
}
