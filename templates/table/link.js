// The link to the server: sending, and following its state through sleep and lost connections.

import { byId, say } from "./dom.js";
import { sleep } from "./timing.js";

const RETRY = 700;
const NOTICE_TIME = 5000;
// The server answers at least this often, so a longer silence means that the link is dead.
const LONGEST_SILENCE = 32_000;

/** @returns {Promise<About>} */
async function fetchAbout() {
  for (;;) {
    try {
      return await (await fetch("/seat/about")).json();
    } catch {
      await sleep(RETRY);
    }
  }
}

export const about = await fetchAbout();
document.documentElement.lang = about.language;
document.title = about.title;

/** @type {(key: string, blanks?: Record<string, string>) => string} */
export const word = (key, blanks = {}) =>
  (about.words[key] ?? key).replace(/\{(\w+)\}/g, (whole, name) => blanks[name] ?? whole);

let noticeTimer = 0;

/** @type {(text: string, stays?: boolean) => void} */
export function notice(text, stays = false) {
  say(byId("notice"), text);
  clearTimeout(noticeTimer);
  if (!stays) noticeTimer = setTimeout(() => say(byId("notice"), ""), NOTICE_TIME);
}

export class Link {
  /**
   * @param {string} path
   * @param {Record<string, string>} headers They say who is asking.
   */
  constructor(path, headers) {
    this.path = path;
    this.headers = headers;
  }

  /**
   * Gives the answer; or null, once it has said why there is none.
   * @param {string} command
   * @param {object} [values]
   */
  async send(command, values = {}) {
    try {
      const options = { method: "POST", headers: this.headers, body: JSON.stringify(values) };
      const response = await fetch(this.path + command, options);
      const answer = await response.json();
      if (response.ok) return answer;
      notice(answer.refusal);
    } catch {
      notice(word("reconnecting"));
    }
    return null;
  }

  /**
   * Ends only when the server no longer knows who is asking.
   * @template State
   * @param {(state: State) => unknown} onstate
   */
  async follow(onstate) {
    let [seen, isLost, waiting] = ["", false, new AbortController()];
    // A phone that has slept may hold a connection that is long gone, and a clock that is wrong.
    const wake = () => {
      seen = "";
      waiting.abort();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    for (;;) {
      waiting = new AbortController();
      const { signal } = waiting;
      const silence = setTimeout(wake, LONGEST_SILENCE);
      let state;
      try {
        const response = await fetch(`${this.path}state?seen=${seen}`, {
          headers: this.headers,
          signal,
        });
        if (response.status === 401 || response.status === 403) break;
        state = await response.json();
      } catch {
        if (signal.aborted) continue;
        [seen, isLost] = ["", true];
        notice(word("reconnecting"), true);
        await sleep(RETRY);
        continue;
      } finally {
        clearTimeout(silence);
      }
      if (isLost) notice("");
      [seen, isLost] = [state.stamp, false];
      onstate(state);
    }
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", wake);
    notice("");
  }
}
