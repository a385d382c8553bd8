// Numbers and names, as words for a page.

/** @param {number} count */
export const figure = (count) => count.toLocaleString("en");
/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A text with a capital, unless it starts with a file's name.
 * @param {string} text
 */
export const sentence = (text) =>
  /^\S+\.\w/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

/**
 * A name from a file, as words: `large-print` gives Large print.
 * @param {string} name
 */
export const inWords = (name) => sentence(name.replace(/[-_]/g, " "));
