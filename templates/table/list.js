// Typing a list. Each change is kept on the phone and sent on, so that neither can lose it alone.

import { el, fill, fillIfChanged } from "./dom.js";
import { word } from "./link.js";
import { button } from "./pieces.js";
import { oneAtATime, sleep } from "./timing.js";

/** @import { Link } from "./link.js" */

const KEPT = "deckkit-draft";
const MOST_ENTRIES = 200;
// Short beside the time that the server allows for a list that is still on its way.
const BETWEEN_SENDINGS = 150;

/** @param {Link} link */
export function listWriter(link) {
  /** @type {Draft} */
  let draft = { round: -1, entries: [], typing: "", is_finished: false, number: 0 };
  let owner = "";
  /** @type {string[]} */
  let teamEntries = [];
  const label = word("an_answer");
  const box = el("input", {
    "aria-label": label,
    placeholder: label,
    maxlength: 200,
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "enter",
  });
  const add = el("button", { class: "button main" }, word("add"));
  const form = el("form", {}, box, add);
  const entries = el("div", { class: "entries" });
  const finish = button(word("finished"), () => change({ is_finished: !draft.is_finished }));
  const element = el("div", { class: "writer", hidden: true });
  fill(element, form, entries, finish);

  const send = oneAtATime(async () => {
    await link.send("draft", draft);
    await sleep(BETWEEN_SENDINGS);
  });

  /** @param {Partial<Draft>} changed */
  function change(changed) {
    draft = { ...draft, is_finished: false, ...changed, number: draft.number + 1 };
    localStorage.setItem(KEPT, JSON.stringify({ owner, draft }));
    draw();
    send();
  }

  function draw() {
    finish.ariaPressed = String(draft.is_finished);
    fillIfChanged(entries, [draft.entries, teamEntries], () => [
      ...draft.entries
        .map((text, index) => {
          const entry = button(
            text,
            () => change({ entries: draft.entries.toSpliced(index, 1) }),
            "entry removable",
          );
          entry.ariaLabel = `${word("remove")}: ${text}`;
          return entry;
        })
        .reverse(),
      ...teamEntries.map((text) => el("span", { class: "entry" }, text)),
    ]);
  }

  box.addEventListener("input", () => change({ typing: box.value }));
  // The keyboard stays up only while the box has the focus.
  add.addEventListener("pointerdown", (event) => event.preventDefault());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = box.value.split(/,(?!\d)/).flatMap((each) => each.trim() || []);
    box.value = "";
    change({ entries: [...draft.entries, ...typed].slice(0, MOST_ENTRIES), typing: "" });
  });

  /** @type {(state: PhoneState, isWriting: boolean) => void} */
  function show(state, isWriting) {
    const isNew = isWriting && element.hidden;
    element.hidden = !isWriting;
    if (!isWriting) return;
    teamEntries = state.teamEntries;
    const now = `${state.game?.id} ${state.name} ${state.draft.round}`;
    if (isNew || now !== owner) {
      const kept = JSON.parse(localStorage.getItem(KEPT) ?? "{}");
      const isKeptNewer = kept.owner === now && kept.draft.number > state.draft.number;
      [owner, draft] = [now, isKeptNewer ? kept.draft : state.draft];
      box.value = draft.typing;
      box.focus();
    }
    // The server has missed some, or has been started again.
    if (state.draft.number < draft.number) send();
    draw();
  }
  return { element, show };
}
