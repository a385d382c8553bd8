// Deleting one of the folder's games, and bringing it back.

import { get, post, warning } from "../api.js";
import { button, dialog, iconButton } from "../controls.js";
import { el, fill } from "../dom.js";
import { failureBox, problemBox, showFailure } from "../messages.js";

const KEPT =
  "Nothing is lost: its file moves to the folder .deckkit/deleted, and its pictures and PDFs stay.";

/**
 * A game's tile with a button to delete it. An Undo then takes its place.
 * @param {HTMLElement} link
 * @param {string} name
 * @param {Map<string, DeckSummary>} known The games that can be added to.
 */
export function deletable(link, name, known) {
  const bin = iconButton("bin", `Delete ${name}`, () => ask().catch(showFailure));
  const item = el("li", {}, link, bin);

  async function ask() {
    const title = known.get(name)?.title ?? name;
    /** @type {string[]} */
    const builtOn = await get("built-on", { deck: name });
    const trouble = el("div", { class: "status" });
    const confirm = async () => {
      try {
        const { kept } = await post("delete-deck", { deck: name });
        box.close();
        showUndo(title, kept);
      } catch (error) {
        fill(trouble, failureBox(error));
      }
    };
    const box = dialog(
      `Delete ${title}?`,
      [builtOn.length && needed(builtOn), el("p", {}, KEPT), trouble],
      [button("Keep it", () => box.close()), button("Delete it", confirm, { class: "primary" })],
    );
  }

  /** @type {(title: string, kept: string) => void} */
  function showUndo(title, kept) {
    const summary = known.get(name);
    known.delete(name);
    const restore = async () => {
      await post("restore-deck", { deck: name, kept });
      if (summary) known.set(name, summary);
      fill(item, link, bin);
      link.focus();
    };
    const undo = button("Undo", () => restore().catch(showFailure), { icon: "undo" });
    const words = el("p", { role: "status", dir: "auto" }, `Deleted ${title}`);
    fill(item, el("div", { class: "start-tile start-deleted" }, words, undo));
    undo.focus();
  }
  return item;
}

/** @param {string[]} titles */
const needed = (titles) =>
  problemBox(
    warning(
      `${new Intl.ListFormat("en").format(titles)} ${titles.length > 1 ? "need" : "needs"} this game`,
      "an expansion or edition cannot be opened or printed without it",
    ),
  );
