// Buttons, labelled fields, choices, dialogs and places to drop a file.

import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

let lastId = 0;
export const newId = () => `control-${++lastId}`;

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes & {icon?: IconName}} [options] A class may be primary, quiet or large.
 */
export function button(label, onclick, { icon: name, ...attributes } = {}) {
  const words = el("span", {}, label);
  return el("button", { type: "button", onclick, ...attributes }, name && icon(name), words);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const iconButton = (name, label, onclick) =>
  el(
    "button",
    { type: "button", class: "quiet icon-only", "aria-label": label, title: label, onclick },
    icon(name),
  );

/**
 * A control with its label above, and any help below.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id ||= newId();
  const note = help && el("p", { class: "help", id: newId() }, help);
  if (note) control.setAttribute("aria-describedby", note.id);
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control, note);
}

/**
 * A box for a line of the user's own words, in any direction of writing.
 * @param {Attributes} [attributes]
 */
export const textInput = (attributes = {}) =>
  el("input", { type: "text", dir: "auto", autocomplete: "off", ...attributes });

/**
 * @param {[string, string][]} options Each one's value and words.
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 */
export function select(options, value, onchange) {
  const list = options.map(([each, words]) => el("option", { value: each }, words));
  /** @type {HTMLSelectElement} */
  const control = el("select", { onchange: () => onchange(control.value) }, ...list);
  control.value = value;
  return control;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 */
export function checkbox(label, checked, onchange) {
  /** @type {HTMLInputElement} */
  const box = el("input", { type: "checkbox", checked, onchange: () => onchange(box.checked) });
  return el("label", { class: "check" }, box, label);
}

/**
 * Radio buttons, shown side by side.
 * @param {string} legend
 * @param {{value: string, label: Child, help?: string}[]} options
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 */
export function choices(legend, options, value, onchange) {
  const name = newId();
  const labels = options.map((option) =>
    el(
      "label",
      {},
      el("input", {
        type: "radio",
        name,
        value: option.value,
        checked: option.value === value,
        onchange: () => onchange(option.value),
      }),
      el("span", {}, option.label),
      option.help && el("small", {}, option.help),
    ),
  );
  const row = el("div", {}, ...labels);
  return el("fieldset", { class: "choices" }, el("legend", {}, legend), row);
}

/**
 * Check the radio button in an element that has this value, and no other.
 * @param {Element} element
 * @param {string} value
 */
export function showChoice(element, value) {
  for (const radio of element.querySelectorAll("input")) radio.checked = radio.value === value;
}

/**
 * Open a dialog. It is removed when it closes.
 * @param {string} title
 * @param {Child[]} body
 * @param {Child[]} [actions] Enter in a field presses the first button with `type: "submit"`.
 */
export function dialog(title, body, actions = []) {
  const heading = el("h2", { id: newId() }, title);
  /** @type {HTMLDialogElement} */
  const box = el("dialog", { "aria-labelledby": heading.id, onclose: () => box.remove() });
  box.append(
    el(
      "form",
      { onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
      heading,
      el("div", { class: "dialog-body" }, ...body),
      actions.length && el("div", { class: "dialog-actions" }, ...actions),
      iconButton("close", "Close", () => box.close()),
    ),
  );
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * A signal that aborts when a dialog closes.
 * @param {HTMLDialogElement} box
 */
export function untilClosed(box) {
  const closed = new AbortController();
  box.addEventListener("close", () => closed.abort());
  return closed.signal;
}

export const FONT_FILES = ".ttf,.otf,.ttc";
export const PICTURE_FILES = ".png,.jpg,.jpeg,.heic,.heif,.webp,.svg";

/**
 * Ask for a file with the browser's own dialog.
 * @param {string} accept
 * @param {(file: File) => unknown} onfile
 */
export function chooseFile(accept, onfile) {
  chooseFiles(accept, ([file]) => onfile(file), false);
}

/** @type {(accept: string, onfiles: (files: File[]) => unknown, multiple: boolean) => void} */
export function chooseFiles(accept, onfiles, multiple) {
  const input = el("input", { type: "file", accept, multiple });
  input.addEventListener("change", () => input.files?.length && onfiles([...input.files]));
  input.click();
}

/**
 * Let files be dropped on an element, which has the class `dropping` while they are over it.
 * @param {HTMLElement} element
 * @param {(files: File[], event: DragEvent) => unknown} onfiles
 */
export function acceptDrops(element, onfiles) {
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    onfiles([...event.dataTransfer.files], event);
  });
}
