// How cards' pictures fit their boxes, and how emoji and quotation marks print.

import { choices, showChoice } from "../controls.js";
import { put, setting } from "../edits.js";
import { group } from "./parts.js";
import { warningsAt } from "./warnings.js";

/** @import { Look } from "./look.js" */

const FITS = [
  { value: "contain", label: "Show whole", help: "Nothing is cut off" },
  { value: "cover", label: "Fill the box", help: "Edges are cropped" },
];
const EMOJI = [
  { value: "colour", label: "In colour", help: "Credit Twemoji if you publish" },
  { value: "one-ink", label: "In one ink", help: "Outlines, to colour in" },
];
const QUOTES = [
  { value: "straight", label: "As typed", help: `"It's mine"` },
  { value: "curly", label: "Curly", help: "“It’s mine”" },
];

/**
 * @param {Look} look
 * @returns {LookPart}
 */
export function finishPart(look) {
  const { deck } = look;
  const fit = choices("Pictures on cards", FITS, "", (value) =>
    deck.edit([put(["art_fit"], value, ["faces"])], "theme"),
  );
  const emoji = choices("Emoji", EMOJI, "", (value) =>
    deck.edit([put(["emoji"], value, ["faces"])], "theme"),
  );
  const quotes = choices("Quotation marks", QUOTES, "", (value) =>
    deck.edit([setting("quotes", value)]),
  );
  return {
    element: group("Details", fit, warningsAt("pictures"), emoji, quotes),
    update(now) {
      fit.hidden = now.isThemeFaulty;
      showChoice(fit, now.artFit);
      emoji.hidden = now.isThemeFaulty;
      showChoice(emoji, now.emoji);
      showChoice(quotes, now.quotes);
    },
  };
}
