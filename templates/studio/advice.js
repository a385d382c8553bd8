// What the games so far say of a deck's cards, each finding with a way to its card.

import { get } from "./api.js";
import { button } from "./controls.js";
import { el, fill } from "./dom.js";
import { busy, failureBox, problemBox } from "./messages.js";
import { showCard } from "./problems.js";

/** @import { Deck } from "./deck.js" */
/**
 * @typedef {{advice: "cut" | "watch", text: string, why: string, index: number, key: string}} Finding
 * @typedef {{intro: string, findings: Finding[], judged: number, summary: string}} Advice
 */

const NOT_PLAYED =
  "After a few games, this says which cards to cut or reword, and why. " +
  "Games in a terminal count too, if they are played in this folder.";

/**
 * @param {Deck} deck
 * @param {Finding} finding
 */
function findingBox(deck, { advice, text, why, index, key }) {
  const said = {
    severity: /** @type {Problem["severity"]} */ (advice === "cut" ? "error" : "warning"),
    message: `${advice === "cut" ? "Cut or reword" : "Watch"} “${text}”`,
    hint: why,
  };
  const show = () => showCard(deck, "", index, key);
  return problemBox(said, button(`Reword card ${index + 1}`, show));
}

/**
 * Fill `root`, now and whenever the page is come back to, since a game is played in another tab.
 * @param {HTMLElement} root
 * @param {Deck} deck
 * @param {AbortSignal} signal
 */
export function showAdvice(root, deck, signal) {
  const body = el("div", { class: "stack" }, busy("Reading the games…"));
  fill(root, el("h2", {}, "What your games say"), body);

  async function update() {
    try {
      await deck.saved();
      /** @type {{advice: Advice | null}} */
      const { advice } = await get("play/advice", { deck: deck.name }, signal);
      if (!advice) return fill(body, el("p", { class: "help" }, NOT_PLAYED));
      fill(
        body,
        el("progress", { value: advice.judged, "aria-label": "How much of the deck is judged" }),
        el("p", {}, `${advice.intro} ${advice.summary}`),
        ...advice.findings.map((finding) => findingBox(deck, finding)),
      );
    } catch (error) {
      if (!signal.aborted) fill(body, failureBox(error));
    }
  }

  document.addEventListener("visibilitychange", () => document.hidden || update(), { signal });
  update();
}
