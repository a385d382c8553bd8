// A player's phone: joining, and then that seat's own screen.

import { byId, el, fill } from "./dom.js";
import { about, Link, word } from "./link.js";
import { seatScreen } from "./seat.js";

const [TOKEN, NAME] = ["deckkit-token", "deckkit-name"];

/** @returns {Promise<string>} The token that the room gives. */
function join() {
  const code = el("input", {
    value: location.hash.slice(1),
    required: true,
    maxlength: 8,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  const name = el("input", {
    value: localStorage.getItem(NAME) ?? "",
    required: true,
    maxlength: 40,
    dir: "auto",
    autocomplete: "off",
  });
  const submit = el("button", { class: "button main" }, word("join"));
  const form = el(
    "form",
    { class: "joining" },
    el("img", { src: "icon.svg", alt: "", width: 72, height: 72 }),
    el("h1", { dir: "auto" }, about.title),
    el("label", {}, word("your_name"), name),
    el("label", {}, word("room_code"), code),
    submit,
  );
  fill(byId("page"), form);
  name.focus();
  return new Promise((resolve) => {
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      submit.disabled = true;
      const answer = await new Link("/seat/", {}).send("join", {
        code: code.value,
        name: name.value,
      });
      submit.disabled = false;
      if (!answer) return;
      localStorage.setItem(NAME, name.value);
      resolve(answer.token);
    });
  });
}

const token = localStorage.getItem(TOKEN) ?? (await join());
localStorage.setItem(TOKEN, token);
const link = new Link("/seat/", { "X-Deckkit-Token": token });
await link.follow(seatScreen(link));
localStorage.removeItem(TOKEN);
// The same address may by now have another game, with other words.
location.reload();
