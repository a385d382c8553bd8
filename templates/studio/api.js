// Requests to the studio's server, each with the key from the address that it printed.

const KEY = "deckkit-key";
const given = new URLSearchParams(location.search).get("key");
if (given) {
  // Storage is for one port, so a second tab has the key too. It need not stay in the address.
  localStorage.setItem(KEY, given);
  history.replaceState(null, "", `/${location.hash}`);
}
const key = () => localStorage.getItem(KEY) ?? "";

/** A request that was refused, or never answered. */
export class Failure extends Error {
  /**
   * @param {Problem[]} problems
   * @param {boolean} [unreachable] Whether the server is gone, or no longer takes our key.
   */
  constructor(problems, unreachable = false) {
    super(problems[0].message);
    this.problems = problems;
    this.unreachable = unreachable;
  }
}

/**
 * @param {string} message
 * @param {string} hint
 * @returns {Problem}
 */
export const problem = (message, hint) => ({
  severity: "error",
  code: "",
  message,
  hint,
  line: 0,
  source: "",
});

/** @type {(message: string, hint: string) => Problem} */
export const warning = (message, hint) => ({ ...problem(message, hint), severity: "warning" });

/**
 * The problems of whatever was thrown.
 * @param {unknown} error
 */
export const problemsOf = (error) =>
  error instanceof Failure ? error.problems : [problem(String(error), "reload the page")];

/** @typedef {Record<string, string | number>} Query */

/** @param {Query} query */
const written = (query) =>
  new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));

/**
 * @param {string} address
 * @param {RequestInit} options
 */
async function send(address, options) {
  let response;
  try {
    response = await fetch(`/api/${address}`, { ...options, headers: { "X-Deckkit-Key": key() } });
    if (response.ok) return await response.json();
  } catch (error) {
    if (options.signal?.aborted) throw error;
    const hint = "run deckkit studio again in its terminal, and open the address that it prints";
    throw new Failure([problem("the studio has stopped", hint)], true);
  }
  if (response.status === 403) {
    const hint = "open the address that deckkit studio printed in its terminal";
    throw new Failure([problem("this page does not have the studio's key", hint)], true);
  }
  const unknown = { problems: [problem("the studio did not understand", "reload the page")] };
  throw new Failure((await response.json().catch(() => unknown)).problems);
}

/**
 * @param {string} name
 * @param {Query} [query]
 * @param {AbortSignal} [signal]
 */
export const get = (name, query = {}, signal) => send(`${name}?${written(query)}`, { signal });

/**
 * @param {string} name
 * @param {object} values
 * @param {AbortSignal} [signal]
 */
export const post = (name, values, signal) =>
  send(name, { method: "POST", body: JSON.stringify(values), signal });

/**
 * @param {string} name
 * @param {Query} query
 * @param {Blob} file
 */
export const upload = (name, query, file) =>
  send(`${name}?${written(query)}`, { method: "POST", body: file });

/**
 * The address for a link to something that is downloaded.
 * @param {string} name
 * @param {Query} query
 */
export const linkTo = (name, query) => `/api/${name}?${written({ ...query, key: key() })}`;
