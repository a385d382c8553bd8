// The large pictures of the card in hand, and the way to other cards and sets.

import { addressOf } from "../addresses.js";
import { acceptDrops, iconButton, select } from "../controls.js";
import { el, fill, say } from "../dom.js";
import { busy, failureBox } from "../messages.js";
import { loadedPicture } from "../pictures.js";
import { figure } from "../text.js";
import { oneAtATime } from "../timing.js";
import { makeCrop } from "./crop.js";
import { refill } from "./parts.js";
import { warningsAt } from "./warnings.js";

/** @import { Look } from "./look.js" */

const WIDEST = 480;
/** The most pixels across for each mm, so that a coin is not shown as large as a card. */
const MOST_ENLARGED = 11;

/**
 * @param {Look} look
 * @param {(file: File) => unknown} onphoto For a picture that is dropped on the back.
 */
export function makeStage(look, onphoto) {
  const steps = makeSteps(look);
  const crop = makeCrop(look);
  const [front, back] = [el("div"), el("div")];
  const backCaption = el("figcaption", {}, "Back");
  const backFigure = el("figure", {}, el("div", { class: "look-back" }, back, crop.element));
  backFigure.append(backCaption);
  const frontFigure = el("figure", {}, front, el("figcaption", {}, "Front"));
  const pair = el("div", { class: "look-pair", hidden: true }, frontFigure, backFigure);
  const instead = el("div", { class: "look-instead status" }, busy("Drawing your card…"));
  const table = el("div", { class: "look-table" }, pair, instead);
  const element = el("section", { class: "look-stage", "aria-label": "Your cards" });
  fill(element, steps.element, table, warningsAt("card"));
  acceptDrops(backFigure, ([file]) => onphoto(file));

  let shown = "";
  async function draw() {
    const { deck, set, index, trial } = look;
    const isCropSettled = crop.settledCheck();
    try {
      const sides = await (trial ? look.draw(trial) : deck.draw(set.name, index));
      if (!sides.front) return showInstead("", noCard(look));
      const addresses = `${sides.front.address} ${sides.back?.address}`;
      if (addresses !== shown) {
        const pictures = await Promise.all([
          loadedPicture(sides.front, `The front of card ${index + 1}`, WIDEST),
          loadedPicture(sides.back ?? sides.front, `The back of card ${index + 1}`, WIDEST),
        ]);
        const [across, down] = sides.front.size;
        pair.style.setProperty("--wideness", String(across / down));
        pair.style.setProperty("--widest", `${Math.min(WIDEST, across * MOST_ENLARGED)}px`);
        fill(front, pictures[0]);
        fill(back, pictures[1]);
      }
      showInstead(addresses, null);
    } catch (error) {
      showInstead("", failureBox(error));
    } finally {
      if (isCropSettled()) crop.hide();
    }
  }

  /**
   * @param {string} addresses Those of the pictures that are shown, if any are.
   * @param {HTMLElement | null} message
   */
  function showInstead(addresses, message) {
    shown = addresses;
    pair.hidden = !addresses;
    fill(instead, message);
  }

  /** @type {Promise<void>} */
  let drawing = Promise.resolve();
  const drawInTurn = oneAtATime(() => {
    drawing = draw();
    return drawing;
  });
  look.redraw = () => {
    if (look.signal.aborted) return;
    steps.update();
    drawInTurn();
  };
  return {
    element,
    /** What is shown, once the drawing that is under way has ended. */
    drawn: () => drawing.then(() => shown),
    /** @param {LookChoices} choices */
    update(choices) {
      const photo = choices.isSetInherited ? null : choices.photo;
      crop.update(photo);
      say(backCaption, photo?.whole ? "Back · drag the photo to move it" : "Back");
    },
  };
}

/** @param {Look} look */
function noCard(look) {
  const words = look.count ? "This card has nothing on it yet." : "There are no cards here yet.";
  const link = el(
    "a",
    { class: "button", href: addressOf("write", look.deck.name) },
    "Write cards",
  );
  return el("div", { class: "look-empty" }, el("p", {}, words), link);
}

/** @param {Look} look */
function makeSteps(look) {
  const step = (/** @type {number} */ by) =>
    look.count > 1 && look.deck.choose(look.set.name, (look.index + by + look.count) % look.count);
  const sets = el("div", { class: "status" });
  const where = el("span", { role: "status" });
  const previous = iconButton("back", "Previous card", () => step(-1));
  const next = iconButton("next", "Next card", () => step(1));
  const cards = el("div", { class: "look-step" }, previous, where, next);
  return {
    element: el("div", { class: "look-steps" }, sets, cards),
    update() {
      /** @type {[string, string][]} */
      const titles = look.outline.sets.map((set) => [set.name, set.title]);
      refill(sets, titles, () => [
        titles.length > 1 && select(titles, "", (set) => look.deck.choose(set, 0)),
      ]);
      const list = sets.querySelector("select");
      list?.setAttribute("aria-label", "Set");
      if (list) list.value = look.set.name;
      cards.hidden = !look.count;
      say(where, `Card ${figure(look.index + 1)} of ${figure(look.count)}`);
      previous.ariaDisabled = next.ariaDisabled = String(look.count < 2);
    },
  };
}
