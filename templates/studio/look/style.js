// The Style mode: groups of controls beside large pictures, all kept in step with the files.

import { addressOf } from "../addresses.js";
import { get } from "../api.js";
import { el, fill, say } from "../dom.js";
import { busy, failureBox } from "../messages.js";
import { oneAtATime } from "../timing.js";
import { coloursPart } from "./colours.js";
import { finishPart } from "./finish.js";
import { fontsPart } from "./fonts.js";
import { frontsPart, themesPart } from "./galleries.js";
import { inksPart } from "./inks.js";
import { Look } from "./look.js";
import { group, refill } from "./parts.js";
import { backsPart, logoPart } from "./picture-files.js";
import { sizePart } from "./size.js";
import { makeStage } from "./stage.js";
import { showWarnings } from "./warnings.js";

/** @import { Deck } from "../deck.js" */

/**
 * @param {HTMLElement} root
 * @param {Deck} deck
 * @param {AbortSignal} signal
 */
export function showStyle(root, deck, signal) {
  const look = new Look(deck, signal);
  const backs = backsPart(look);
  const stage = makeStage(look, backs.usePhoto);
  const parts = [
    basePart(look),
    themesPart(look),
    frontsPart(look),
    coloursPart(look),
    inksPart(look),
    backs,
    logoPart(look),
    fontsPart(look),
    sizePart(look),
    finishPart(look),
  ];
  const status = el("div", { class: "look-group status" }, busy("Reading your look…"));
  const groups = el("div", { class: "look-groups", hidden: true });
  fill(groups, ...parts.map((part) => part.element));
  const controls = el("div", { class: "look-controls" }, status, groups);
  fill(root, el("div", { class: "look-style" }, stage.element, controls));

  let changes = 0;
  const readChoices = oneAtATime(async () => {
    const before = changes;
    try {
      await deck.saved();
      /** @type {LookChoices} */
      const choices = await get("look", { deck: deck.name, set: look.set.name }, signal);
      const drawn = await stage.drawn();
      // An answer from before the last change would put a control back for a moment.
      if (signal.aborted || before !== changes) return;
      const card = deck.cards(look.set.name)[look.index];
      const settings = JSON.stringify(deck.data, (key, value) => (key === "cards" ? "" : value));
      look.appearance = JSON.stringify([drawn, look.set.name, card, settings, deck.theme]);
      look.themeColours = choices.themeColours;
      for (const part of [stage, ...parts]) part.update(choices);
      for (const label of root.querySelectorAll(".look-set-label")) {
        say(label, look.outline.sets.length > 1 ? look.set.title : "");
      }
      showWarnings(root, look);
      groups.hidden = false;
      fill(status);
    } catch (error) {
      if (!signal.aborted) fill(status, failureBox(error));
    }
  });
  const refresh = () => {
    changes += 1;
    look.redraw();
    readChoices();
  };
  deck.on("data", refresh, signal);
  deck.on("chosen", refresh, signal);
  let checked = deck.problems;
  const hearCheck = () => {
    showWarnings(root, look);
    // A new check may follow a change to a picture, a font or the base game.
    if (!deck.checked || deck.problems === checked) return;
    checked = deck.problems;
    refresh();
  };
  deck.on("problems", hearCheck, signal);
  refresh();
}

/**
 * Why an expansion lacks some controls.
 * @param {Look} look
 * @returns {LookPart}
 */
function basePart(look) {
  const words = el("div", { class: "stack" });
  const element = group("An expansion matches its game", words);
  return {
    element,
    update({ baseDeck }) {
      const { base } = look.outline;
      element.hidden = !base;
      const why = `Its backs, colours and card size are those of ${base}, so that it shuffles in unseen. Its fronts, rules and box can have a look of their own.`;
      refill(words, [base, baseDeck], () => [
        el("p", {}, why),
        baseDeck
          ? el(
              "a",
              { class: "button", href: addressOf("look", baseDeck) },
              "Change the game’s look",
            )
          : el("p", { class: "help" }, "For other backs, copy that game and expand your copy."),
      ]);
    },
  };
}
