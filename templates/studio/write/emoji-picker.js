// Choosing an emoji for a card's picture.

import { button, dialog, field } from "../controls.js";
import { el } from "../dom.js";

const GROUPS = {
  Animals: "🐶 🐱 🦊 🐻 🐼 🦁 🐸 🐵 🐴 🐘 🦉 🐧 🐢 🐍 🐙 🦀 🐠 🐳 🦋 🐝",
  "Food and nature": "🍎 🍌 🍓 🥕 🍕 🍔 🧀 🍰 🍦 🍄 🌳 🌵 🌻 🌈 🔥 🌊 ⚡ ⭐ 🌙 🌍",
  "People and tales": "😀 😂 😱 😎 😴 🤖 👻 👽 💀 🧙 🧜 🦸 🥷 🐉 🦄 🦖 🏰 👑 💎 🔮",
  "Things and places": "🚗 🚂 🚲 ⛵ 🚀 🏠 🎪 ⚽ 🎸 🎨 🎲 🎁 🎈 🏆 💰 🔑 ⏰ 💡 📚 🔍",
};
const HELP =
  "Type or paste one. To see them all, press the Windows key and full stop, or on a Mac, Control, Command and Space.";

/** @param {(emoji: string) => void} onchoose */
export function chooseEmoji(onchoose) {
  /** @param {string} emoji */
  const choose = (emoji) => {
    box.close();
    if (emoji) onchoose(emoji);
  };
  const groups = Object.entries(GROUPS).map(([title, all]) => {
    const buttons = all
      .split(" ")
      .map((each) => button(each, () => choose(each), { class: "quiet" }));
    return el(
      "fieldset",
      {},
      el("legend", {}, title),
      el("div", { class: "write-emoji" }, ...buttons),
    );
  });
  /** @type {HTMLInputElement} */
  const other = el("input", { type: "text", autocomplete: "off" });
  const use = button("Use it", () => choose(other.value.trim()), {
    type: "submit",
    class: "primary",
  });
  const box = dialog("Choose an emoji", [field("Any emoji", other, HELP), ...groups], [use]);
}
