// The Play view: opening a game to phones, closing it, and learning from it.

import { showAdvice } from "./advice.js";
import { get, post } from "./api.js";
import { button, checkbox } from "./controls.js";
import { el, fill } from "./dom.js";
import { busy, failureBox } from "./messages.js";

/** @import { Deck } from "./deck.js" */
/**
 * @typedef {object} PlayState
 * @property {boolean} hasReferee
 * @property {boolean} canResume
 * @property {{title: string, screen: string, addresses: string[]} | null} running
 */

const HOW =
  "This screen becomes the table. Everyone joins on their own phone by scanning a code, " +
  "with no app, account or internet.";
const NETWORK =
  "While the game is open, phones on your network can reach that game, and nothing else here. " +
  "If your computer asks whether to allow that, say yes.";

/**
 * @param {HTMLElement} root
 * @param {Deck} deck
 * @param {AbortSignal} signal
 */
export function showPlay(root, deck, signal) {
  const [body, status] = [el("div", { class: "stack" }), el("div", {}, busy("Opening…"))];
  const advice = el("section", { class: "stack advice" });
  root.append(
    el("div", { class: "centred" }, el("h2", {}, "Play on phones"), body, status, advice),
  );
  let [isLocal, focus] = [false, false];

  /** @param {() => Promise<PlayState>} request */
  async function ask(request) {
    try {
      await deck.saved();
      const state = await request();
      fill(status);
      fill(body, ...(state.running ? running(state.running) : waiting(state)));
      if (state.hasReferee && !advice.firstChild) showAdvice(advice, deck, signal);
    } catch (error) {
      if (!signal.aborted) fill(status, failureBox(error));
    }
  }

  /** @param {boolean} resume */
  async function start(resume) {
    fill(status, busy("Setting the table…"));
    await ask(() => post("play/start", { deck: deck.name, isLocal, focus, resume }));
    body.querySelector("a")?.focus();
  }

  /** @param {PlayState} state */
  function waiting({ hasReferee, canResume }) {
    if (!hasReferee)
      return [el("p", {}, "A game with your own rules has no referee. Print it to play it.")];
    return [
      el("p", {}, HOW),
      el("p", { class: "help" }, NETWORK),
      checkbox("Only try it on this computer", isLocal, (is) => {
        isLocal = is;
      }),
      checkbox("Deal first the cards that most need testing", focus, (is) => {
        focus = is;
      }),
      el(
        "div",
        { class: "row" },
        button("Start a game", () => start(false), { icon: "play", class: "primary large" }),
        canResume && button("Carry on with the last one", () => start(true), { class: "large" }),
      ),
    ];
  }

  /** @param {NonNullable<PlayState["running"]>} game */
  function running({ title, screen, addresses }) {
    const link = {
      href: screen,
      target: "_blank",
      rel: "noreferrer",
      class: "button primary large",
    };
    const stop = () => ask(() => post("play/stop", { deck: deck.name }));
    return [
      el(
        "p",
        {},
        `${title} is open at ${addresses.join(" and ")}. Every move is saved as it is made.`,
      ),
      el(
        "div",
        { class: "row" },
        el("a", link, "Show the table"),
        button("Close the game", stop, { class: "large" }),
      ),
    ];
  }

  ask(() => get("play", { deck: deck.name }, signal));
}
