// The live card beside the translations, with its problems and the edition's.

import { button } from "../controls.js";
import { el, fill, fillIfChanged } from "../dom.js";
import { apply, put, startsWith, valueAt } from "../edits.js";
import { failureBox } from "../messages.js";
import { loadedPicture } from "../pictures.js";
import { placedProblemBox } from "../problems.js";
import { oneAtATime } from "../timing.js";

/** @import { Deck } from "../deck.js" */

const WIDTH = 300;
const MOST_PROBLEMS = 8;
// The list itself shows these.
const IN_THE_LIST = /^(untranslated-card|(stale|orphan|no)-translation)$/;

/**
 * @param {Deck} deck
 * @param {() => string} rulesDigest
 */
export function translationPanel(deck, rulesDigest) {
  const holder = el("div", { class: "translate-card" });
  const problems = el("div", { class: "stack" });
  const element = el("aside", { class: "write-panel", "aria-label": "The card" }, holder, problems);
  /** @type {TextGroup | undefined} */
  let group;
  /** @type {Edit[]} */
  let draft = [];

  const draw = oneAtATime(async () => {
    const { path, set = "", texts = [] } = group ?? {};
    if (!path) return;
    const card = structuredClone(valueAt(deck.data, path) ?? {});
    for (const edit of draft) apply(card, { ...edit, path: edit.path.slice(path.length) });
    try {
      const sides = await deck.draw(set, Number(path.at(-1)), { card });
      const columns = deck.outline?.sets.find(({ name }) => name === set)?.columns ?? [];
      const isOnBack = (/** @type {TextToTranslate} */ text) =>
        columns.some(({ key, side }) => key === text.path.at(-1) && side === "back");
      const shown = [sides.front, texts.some(isOnBack) && sides.back].flatMap((each) => each || []);
      const alt = ["The card as it prints", "Its back"];
      fill(
        holder,
        ...(await Promise.all(shown.map((each, n) => loadedPicture(each, alt[n], WIDTH)))),
      );
    } catch (error) {
      fill(holder, failureBox(error));
    }
  });

  function describe() {
    const { path } = group ?? {};
    const own = deck.problems.filter((each) =>
      IN_THE_LIST.test(each.code)
        ? each.message.startsWith("the rules")
        : each.file !== "deck" ||
          !each.path.includes("cards") ||
          (path && startsWith(each.path, path)),
    );
    const checked = () => deck.edit([put(["original", "rulesheet"], rulesDigest())]);
    const box = (/** @type {PlacedProblem} */ each) => {
      const isStale = each.code === "stale-translation";
      return placedProblemBox(deck, each, isStale ? button("They are still right", checked) : null);
    };
    fillIfChanged(problems, own, () => own.slice(0, MOST_PROBLEMS).map(box));
  }

  /** @type {(shown?: TextGroup, typed?: Edit[]) => void} */
  const show = (shown = group, typed = []) => {
    [group, draft] = [shown, typed];
    draw();
    describe();
  };
  return { element, show, refresh: () => show(group, draft) };
}
