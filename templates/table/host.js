// The screen that everyone can see: the lobby, and then the table.

import { boardScreen } from "./board.js";
import { byId, el, fill } from "./dom.js";
import { Link, word } from "./link.js";
import { lobbyScreen } from "./lobby.js";

const KEY = "deckkit-table-key";
const given = new URLSearchParams(location.search).get("key");
if (given) {
  // Everyone can see this screen, and so its address.
  sessionStorage.setItem(KEY, given);
  history.replaceState(null, "", location.pathname);
}
const headers = { "X-Deckkit-Key": sessionStorage.getItem(KEY) ?? "" };
const link = new Link("/api/", headers);
const response = await fetch("/api/invitation", { headers });
if (response.ok) {
  const invitations = await response.json();
  const [lobby, board] = [lobbyScreen(link, invitations), boardScreen(link, invitations)];
  await link.follow((/** @type {HostState} */ state) => {
    const screen = state.game ? board : lobby;
    if (!screen.element.isConnected) fill(byId("page"), screen.element);
    screen.show(state);
  });
}
fill(byId("page"), el("h1", { class: "alone" }, word("no_key")));
