// The fonts for headings and for text: the theme's, a bundled family, or a file of the user's.

import { post, warning } from "../api.js";
import { acceptDrops, button, choices, chooseFiles, FONT_FILES, showChoice } from "../controls.js";
import { el, say } from "../dom.js";
import { valueAt } from "../edits.js";
import { problemBox } from "../messages.js";
import { attempt, group, refill, statusLine } from "./parts.js";
import { warningsAt } from "./warnings.js";

/** @import { Look } from "./look.js" */

const STYLES = { headings: ["display"], text: ["regular", "bold", "italic", "bold-italic"] };
const TITLES = { headings: "Headings", text: "Text" };
/** The choice that stands for the user's file. No family has such a name. */
const OWN = "(own)";

/** @type {Map<string, string>} */
const loaded = new Map();

/**
 * A bundled family's name, in its own letters.
 * @param {string} family
 */
function sample(family) {
  if (!loaded.has(family)) {
    const name = `look-sample-${loaded.size}`;
    const source = `url("look/${encodeURIComponent(family)}.ttf")`;
    document.fonts.add(new FontFace(name, source, { weight: "700", display: "swap" }));
    loaded.set(family, name);
  }
  const words = el("span", {}, family);
  words.style.fontFamily = `${loaded.get(family)}, Inter`;
  return words;
}

/**
 * @param {string} family
 * @param {Record<string, string>} missing Each style that has no file, and how it prints.
 */
function missingStyles(family, missing) {
  const styles = Object.entries(missing).map((pair) => pair.map((name) => name.replace("-", " ")));
  if (!styles.length) return [];
  const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    styles.map(([s]) => s),
  );
  const prints = styles.map(([style, other]) => `${style} prints as ${other}`).join(", ");
  const said = warning(
    `you have given no ${names} file for ${family}`,
    `${prints}. Choose the font’s other files to add them; you can pick several at once`,
  );
  return [problemBox(said)];
}

/**
 * @param {Look} look
 * @returns {LookPart}
 */
export function fontsPart(look) {
  const parts = [fontChoice(look, "headings"), fontChoice(look, "text")];
  const element = group("Fonts", ...parts.map((part) => part.element), warningsAt("fonts"));
  return {
    element,
    update(now) {
      element.hidden = now.isThemeFaulty;
      for (const part of parts) part.update(now);
    },
  };
}

/**
 * @param {Look} look
 * @param {FontUse} use
 * @returns {LookPart}
 */
function fontChoice(look, use) {
  const { deck } = look;
  const status = statusLine();
  const list = el("div", { class: "look-fonts" });
  const ownName = el("span");
  let usual = "";
  let asked = 0;

  /** @param {string} name */
  const everyStyle = (name) => Object.fromEntries(STYLES[use].map((style) => [style, name]));
  /**
   * Only the last choice counts, whichever file arrives first.
   * @param {() => Promise<Data>} files
   */
  const change = (files) =>
    attempt(status, "Adding the font…", async () => {
      const mine = ++asked;
      await deck.saved();
      const named = await files();
      if (mine === asked) look.editTheme("fonts", named);
    });
  /** @param {string} family */
  const choose = (family) =>
    change(async () =>
      family === usual ? everyStyle("") : post("look/font", { deck: deck.name, family, use }),
    );
  /** @param {File[]} files */
  const useFiles = (files) =>
    change(async () => {
      const names = [];
      for (const file of files) names.push(await deck.keep(file, "fonts", "theme"));
      return post("look/font-files", { deck: deck.name, names, use });
    });

  const isText = use === "text";
  const pick = () => chooseFiles(FONT_FILES, useFiles, isText);
  const upload = button(isText ? "Use font files…" : "Use a font file…", pick, {
    icon: "upload",
    class: "quiet",
    "aria-label": isText ? "Use font files for text" : "Use a font file for headings",
  });
  const lacking = el("div", { role: "status" });
  const element = el("div", { class: "look-font" }, list, upload, status, lacking);
  acceptDrops(element, useFiles);
  return {
    element,
    update({ families: offered, fonts }) {
      const families = offered[use];
      const { family, isBundled, missing } = fonts[use];
      usual = fonts[use].usual;
      const isSet = STYLES[use].some((style) => valueAt(deck.theme, ["fonts", style]));
      const isOwn = isSet && !isBundled;
      say(ownName, family);
      refill(lacking, [isOwn, family, missing], () =>
        isOwn ? missingStyles(family, missing) : [],
      );
      refill(list, [families, usual, isOwn], () => {
        const options = [...new Set([...families, usual])].map((value) => ({
          value,
          label: families.includes(value) ? sample(value) : value || "Same as the text",
          help: value && value === usual ? "The theme’s" : "",
        }));
        const own = isOwn ? [{ value: OWN, label: ownName, help: "Your file" }] : [];
        const onchange = (/** @type {string} */ value) => value !== OWN && choose(value);
        return [choices(TITLES[use], [...options, ...own], "", onchange)];
      });
      // A choice that is still on its way must not be put back to the last one.
      if (!status.querySelector(".busy")) showChoice(list, isOwn ? OWN : isSet ? family : usual);
    },
  };
}
