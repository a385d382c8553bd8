// What is said of the whole deck: whether it prints, why it cannot be read, and its own problems.

import { byId, el, say } from "./dom.js";
import { buttonById, childrenOf, problemList } from "./parts.js";
import { counted } from "./text.js";

/**
 * @param {Listing | null} listing
 * @param {News} news
 * @param {boolean} stopped
 */
export function showState(listing, news, stopped) {
  const { deck, unreadable } = listing ?? {};
  const warnings = deck?.warnings ? counted(deck.warnings, "warning") : "";
  let status = ["good", "Ready to print"];
  if (stopped) status = ["error", "Stopped"];
  else if (news.busy || !listing?.edition) status = ["busy", "Reading the deck…"];
  else if (unreadable) status = ["error", "Cannot be read"];
  else if (deck?.errors) status = ["error", `${counted(deck.errors, "error")}: will not print`];
  else if (warnings) status = ["warning", `Prints, with ${warnings}`];
  const button = buttonById("status");
  button.dataset.mood = status[0];
  say(button, status[1]);
  button.disabled = Boolean(stopped || unreadable) || !["error", "warning"].includes(status[0]);
  button.title = button.disabled ? "" : "Show the first problem";

  let banner = "";
  if (stopped) banner = "The preview has stopped. Run deckkit preview again to see your changes.";
  else if (unreadable && deck)
    banner = "Your last save cannot be read. These pictures are from before it.";
  else if (unreadable)
    banner = "This deck cannot be read. Mend it and save, and its cards will appear.";
  const problems = !stopped && unreadable ? problemList(unreadable, true) : [];
  const content = el("div", {}, banner && el("h2", {}, banner), ...problems);
  if (byId("banner").textContent !== content.textContent) byId("banner").replaceChildren(content);
  byId("banner").hidden = !banner;
  document.body.classList.toggle("outdated", Boolean(banner));
}

/**
 * Warnings fold into one line, so that the cards stay in sight.
 * @param {ListedProblems} problems
 */
export function showGeneral({ shown, more }) {
  const [errors, warnings] = ["error", "warning"].map((kind) =>
    shown.filter(({ severity }) => severity === kind),
  );
  const [summary, list] = childrenOf(byId("warnings"));
  const codes = [...new Set(warnings.map(({ code }) => code))].join(", ");
  byId("errors").replaceChildren(
    ...problemList({ shown: errors, more: warnings.length ? 0 : more }, true),
  );
  byId("warnings").hidden = !warnings.length;
  say(summary, `${counted(warnings.length + more, "warning")} about the whole deck: ${codes}`);
  list.replaceChildren(...problemList({ shown: warnings, more }, true));
}
