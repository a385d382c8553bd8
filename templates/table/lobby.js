// Before the game: who has joined, in what order, and in what teams.

import { el, fillIfChanged } from "./dom.js";
import { invitation, remarks } from "./invitation.js";
import { about, word } from "./link.js";
import { button } from "./pieces.js";

/** @import { Link } from "./link.js" */

/** @type {(sign: string, label: string, name: string, onclick: () => unknown) => HTMLElement} */
export function smallButton(sign, label, name, onclick) {
  const made = button(sign, onclick, "quiet small");
  made.title = label;
  made.ariaLabel = `${label}: ${name}`;
  return made;
}

/**
 * @param {Link} link
 * @param {Invitation[]} invitations
 */
export function lobbyScreen(link, invitations) {
  const [people, notes] = [el("ul", { class: "players" }), el("div")];
  let bots = 0;
  const element = el(
    "div",
    { class: "lobby" },
    el("h1", { dir: "auto" }, about.title),
    invitation(invitations),
    el(
      "section",
      {},
      el("h2", {}, word("players")),
      people,
      notes,
      el(
        "div",
        { class: "buttons" },
        button(word("add_bot"), () => link.send("bots", { count: bots + 1 })),
        button(word("start"), () => link.send("start"), "main"),
      ),
    ),
  );

  /** @type {(person: Person, index: number) => HTMLElement} */
  function personLine({ name, joinsPrevious }, index) {
    const team = smallButton("+", word("team_up"), name, () => link.send("team-up", { name }));
    team.ariaPressed = String(joinsPrevious);
    return el(
      "li",
      { class: `player ${joinsPrevious ? "teamed" : ""}` },
      el("span", { class: "name", dir: "auto" }, name),
      index && team,
      index && smallButton("↑", word("move_up"), name, () => link.send("move-up", { name })),
      smallButton("×", word("remove"), name, () => link.send("remove", { name })),
    );
  }

  /** @param {string} name */
  const botLine = (name) =>
    el(
      "li",
      { class: "player" },
      el("span", { class: "name" }, name),
      smallButton("×", word("remove"), name, () => link.send("bots", { count: bots - 1 })),
    );

  /** @param {HostState} state */
  function show(state) {
    bots = state.bots.length;
    fillIfChanged(
      people,
      [state.people.map((each) => [each.name, each.joinsPrevious]), bots],
      () => [
        ...state.people.map(personLine),
        ...state.bots.map(botLine),
        !state.people.length && el("li", { class: "caption" }, word("nobody_yet")),
      ],
    );
    fillIfChanged(notes, state.problem, () => remarks(state));
  }
  return { element, show };
}
