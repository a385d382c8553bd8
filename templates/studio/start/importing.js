// A list on its way to being a deck: its reading, its first cards, and the button that makes it.

import { go } from "../addresses.js";
import { upload } from "../api.js";
import { button, field, choices as radios, showChoice, textInput } from "../controls.js";
import { el, fill, say } from "../dom.js";
import { icon } from "../icons.js";
import { busy, failureBox, problemBox } from "../messages.js";
import { loadedPicture } from "../pictures.js";
import { sentence } from "../text.js";
import { afterPause, oneAtATime } from "../timing.js";
import { mainSettings, moreSettings, tick } from "./import-settings.js";
import { importSource } from "./import-source.js";
import { GAMES } from "./words.js";

const CARD_WIDTH = 150;
const MOST_NOTES = 3;
const LONGEST_LETTER = 4;

/**
 * @param {HTMLElement} page
 * @param {HTMLElement} invitation What is shown until there is a list.
 * @param {() => DeckSummary[]} bases The games that the list could be an expansion of.
 * @param {AbortSignal} signal
 */
export function importing(page, invitation, bases, signal) {
  /** @type {ImportSource | null} */
  let source = null;
  /** @type {ImportChoices} */
  let choices = {};
  let changes = 0;
  let isMaking = false;

  const heading = el("h2", { "aria-live": "polite" });
  const title = textInput({ maxlength: 200 });
  const games = radios(
    "Kind of game",
    Object.entries(GAMES).map(([value, game]) => ({ value, label: game.title, help: game.line })),
    "",
    (game) => choose({ game, base: "", columns: undefined, hasSides: undefined }),
  );
  const makeButton = button("Make my game", make, { type: "submit", class: "primary large" });
  const failure = el("div", { class: "status" });
  const cards = el("div", { class: "sample-cards start-cards" });
  const notes = el("div", { class: "stack status" });
  const result = el(
    "form",
    { class: "panel stack start-result", onsubmit: (/** @type {Event} */ e) => e.preventDefault() },
    heading,
    el("div", { class: "start-make" }, field("Name of your game", title), makeButton),
    failure,
    games,
    cards,
    notes,
  );
  const main = el("div", { class: "stack" });
  const more = el("div", { class: "stack" });
  const settings = el(
    "div",
    { class: "panel stack start-settings" },
    el("h2", {}, "How it is read"),
    main,
    el("details", {}, el("summary", {}, "More choices"), more),
  );
  const { panel, box, flush, forget } = importSource(page, takeSource, signal);
  const area = el("div", { class: "start-import" }, panel, invitation, result, settings);

  const send = (/** @type {string} */ route, /** @type {ImportSource} */ { name, content }) =>
    upload(route, { name, choices: JSON.stringify({ ...choices, title: title.value }) }, content);

  const read = oneAtATime(async () => {
    if (!source) return;
    const asked = changes;
    try {
      /** @type {ImportReading} */
      const reading = await send("import-reading", source);
      const pictures = await Promise.all(picturesOf(reading));
      if (asked === changes) show(reading, pictures);
    } catch (error) {
      if (asked !== changes) return;
      say(heading, "This could not be read");
      fill(cards);
      fill(notes);
      fill(failure, failureBox(error), button("Try again", reread));
    }
    if (asked === changes) result.ariaBusy = "false";
  });

  function reread() {
    changes += 1;
    result.ariaBusy = "true";
    makeButton.ariaDisabled = "false";
    read();
  }

  /** @param {ImportChoices} changed */
  function choose(changed) {
    choices = { ...choices, ...changed };
    reread();
  }

  /**
   * @param {ImportSource | null} given
   * @param {boolean} isNew
   */
  function takeSource(given, isNew) {
    const wasHidden = !source;
    source = given;
    if (isNew || !given) choices = {};
    area.classList.toggle("start-has-list", Boolean(given));
    invitation.hidden = Boolean(given);
    result.hidden = !given;
    if (wasHidden || isNew) {
      settings.hidden = true;
      say(heading, "Reading your list…");
      fill(cards, busy("Drawing the first cards…"));
      fill(notes);
      fill(failure);
    }
    // One letter is the start of typing, and the box must stay in sight for that.
    if (isNew && given && given.content.size > LONGEST_LETTER)
      makeButton.scrollIntoView({ block: "nearest" });
    reread();
  }

  /**
   * @param {ImportReading} reading
   * @param {HTMLElement[]} pictures
   */
  function show(reading, pictures) {
    const focused = area.contains(document.activeElement) ? document.activeElement : null;
    const form = { reading, choices, choose };
    const hasChoices = reading.columns.length > 0 || reading.sheets.length > 0;
    say(heading, reading.summary ?? (hasChoices ? "This needs your help" : "This cannot be read"));
    title.placeholder = reading.title;
    makeButton.ariaDisabled = String(!reading.summary);
    showChoice(games, reading.game);
    fill(cards, ...pictures);
    const found = problemBoxes(reading.problems);
    const isChanged = Object.values(choices).some((value) => value !== undefined);
    const reset = !reading.summary && isChanged && button("Undo my choices", startAgain);
    fill(failure, ...(reading.summary ? [] : [...found, reset]));
    fill(notes, ...(reading.summary ? found : []), unfinished(form));
    fill(main, ...mainSettings(form), findings(reading));
    fill(more, ...moreSettings(form, bases(), Boolean(source?.name)));
    settings.hidden = reading.problems.some((each) => each.code === "not-a-list");
    if (focused && !focused.isConnected) refocus(area, focused.getAttribute("name"));
  }

  function startAgain() {
    choices = {};
    title.focus();
    reread();
  }

  async function make() {
    flush();
    if (!source || isMaking || makeButton.ariaDisabled === "true") return;
    isMaking = true;
    fill(failure, busy("Making your game…"));
    try {
      const { deck } = await send("import", source);
      if (!source?.name) forget();
      if (!signal.aborted) go("write", deck);
    } catch (error) {
      fill(failure, failureBox(error));
      isMaking = false;
    }
  }

  // The title is printed on the cards.
  title.addEventListener("input", afterPause(400, reread));
  result.hidden = settings.hidden = true;
  return { area, box };
}

/** @param {ImportReading} reading */
const picturesOf = (reading) =>
  reading.cards
    .flatMap((card, index) => [
      { picture: card.front, alt: `Card ${index + 1}` },
      { picture: card.hasOwnBack ? card.back : null, alt: `The back of card ${index + 1}` },
    ])
    .flatMap(({ picture, alt }) => (picture ? [{ picture, alt }] : []))
    .slice(0, 4)
    .map(({ picture, alt }) => loadedPicture(picture, alt, CARD_WIDTH));

/** @param {Problem[]} problems */
function problemBoxes(problems) {
  const boxes = problems.map((each) => problemBox(each));
  if (boxes.length <= MOST_NOTES + 1) return boxes;
  const rest = boxes.splice(MOST_NOTES);
  const summary = el("summary", {}, `${rest.length} more`);
  return [...boxes, el("details", {}, summary, el("div", { class: "stack" }, ...rest))];
}

/** @param {import("./import-settings.js").Form} form */
const unfinished = ({ reading, choices, choose }) =>
  (reading.hasUnfinished || choices.keepsUnfinished === false) &&
  tick("Leave out what does not fill a card", choices.keepsUnfinished === false, (checked) =>
    choose({ keepsUnfinished: !checked }),
  );

/** @param {ImportReading} reading */
const findings = (reading) =>
  reading.findings.length > 0 &&
  el(
    "ul",
    { class: "start-findings" },
    ...reading.findings.map((words) => el("li", {}, icon("tick"), `${sentence(words)}.`)),
  );

/**
 * @param {HTMLElement} area
 * @param {string | null} name
 */
function refocus(area, name) {
  const control = name && area.querySelector(`[name="${CSS.escape(name)}"]`);
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}
