// Choosing a theme or a front, from pictures of the card in hand.

import { button, choices, showChoice } from "../controls.js";
import { el, fill, say } from "../dom.js";
import { put, remove, setting } from "../edits.js";
import { loadedPicture } from "../pictures.js";
import { inWords } from "../text.js";
import { oneAtATime } from "../timing.js";
import { group, refill, setLabel } from "./parts.js";
import { warningsAt } from "./warnings.js";

/** @import { Look } from "./look.js" */

const WIDTH = 140;
/** @type {Record<string, string>} */
const FRONTS = {
  "custom-card": "Plain",
  "art-card": "Picture",
  "prompt-card": "Prompt",
  "question-card": "Question",
  "list-card": "List",
};

/**
 * @param {Look} look
 * @param {object} kind
 * @param {string} kind.legend
 * @param {("front" | "back")[]} kind.sides
 * @param {(name: string) => string} kind.titleOf
 * @param {(name: string) => LookTrial} kind.trialOf
 * @param {(name: string) => unknown} kind.onchoose
 */
function gallery(look, { legend, sides, titleOf, trialOf, onchoose }) {
  const element = el("div", { class: "look-gallery" });
  /** @type {{name: string, picture: HTMLElement, note: HTMLElement, drawnFor?: string}[]} */
  let tiles = [];

  const draw = oneAtATime(async () => {
    const { appearance } = look;
    for (const tile of tiles) {
      if (look.signal.aborted || look.appearance !== appearance) return;
      if (tile.drawnFor === appearance) continue;
      // The large picture says why a card cannot be drawn.
      const drawn = await look.draw(trialOf(tile.name)).catch(() => null);
      const pictures = sides.flatMap((side) => drawn?.[side] ?? []);
      fill(
        tile.picture,
        ...(await Promise.all(pictures.map((it) => loadedPicture(it, "", WIDTH)))),
      );
      const [across, down] = pictures[0]?.size ?? [1, 1];
      tile.picture.style.setProperty("--wideness", String(across / down));
      say(tile.note, drawn?.front && !drawn.printable ? "Needs fixing" : "");
      tile.drawnFor = drawn ? appearance : undefined;
    }
  });
  return {
    element,
    /** @type {(names: string[], chosen: string) => void} */
    show(names, chosen) {
      refill(element, names, () => {
        tiles = names.map((name) => ({
          name,
          picture: el("div", { class: "look-tile" }),
          note: el("small"),
        }));
        const options = tiles.map(({ name, picture, note }) => ({
          value: name,
          label: el("span", {}, picture, titleOf(name), note),
        }));
        return [choices(legend, options, chosen, onchoose)];
      });
      showChoice(element, chosen);
      draw();
    },
  };
}

/**
 * @param {Look} look
 * @returns {LookPart}
 */
export function themesPart(look) {
  const { deck } = look;
  const themes = gallery(look, {
    legend: "Theme",
    sides: ["back", "front"],
    titleOf: inWords,
    trialOf: (theme) => ({ theme }),
    onchoose(name) {
      if (deck.theme) deck.edit([put(["extends"], name, ["palette", "images", "faces"])], "theme");
      else deck.edit([setting("theme", name)]);
    },
  });
  const help = el("p", { class: "help" });
  const match = button("Use the game’s theme", () => {
    if (deck.theme) deck.edit([remove(["extends"])], "theme");
    else deck.edit([setting("theme", "")]);
    themes.element.querySelector("input")?.focus();
  });
  const element = group("Theme", themes.element, help, match, warningsAt("theme"));
  return {
    element,
    update({ themes: names, theme, isThemeFaulty, isThemeOfBase }) {
      match.hidden = !look.outline.base || isThemeOfBase;
      themes.show(names, isThemeFaulty ? "" : theme);
      const kept = "Your own colours, fonts, logo and layouts stay when you change theme.";
      const replaced = `Your look builds on ${theme}. Choosing a theme here takes its place.`;
      help.hidden = !deck.theme || isThemeFaulty;
      say(help, names.includes(theme) ? kept : replaced);
    },
  };
}

/**
 * @param {Look} look
 * @returns {LookPart}
 */
export function frontsPart(look) {
  let usual = "";
  const fronts = gallery(look, {
    legend: "Fronts",
    sides: ["front"],
    titleOf: (name) => (Object.hasOwn(FRONTS, name) ? FRONTS[name] : inWords(name)),
    trialOf: (name) => ({ settings: look.settingsWith("front", name) }),
    onchoose: (name) => look.deck.edit([look.setEdit("front", name === usual ? "" : name)]),
  });
  const element = group("Fronts", setLabel(), fronts.element, warningsAt("front"));
  return {
    element,
    update(now) {
      element.hidden = !now.fronts || now.isThemeFaulty;
      if (!now.fronts || element.hidden) return;
      usual = now.fronts.usual;
      fronts.show(now.fronts.names, now.fronts.chosen);
    },
  };
}
