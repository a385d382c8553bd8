// The logo, and a photo for the backs: each is chosen or dropped, replaced and removed.

import { acceptDrops, button, chooseFile, PICTURE_FILES } from "../controls.js";
import { el, say } from "../dom.js";
import { isMapping, valueAt } from "../edits.js";
import { icon } from "../icons.js";
import { toast } from "../messages.js";
import { addressOf } from "../pictures.js";
import { attempt, fileName, group, refill, setLabel, statusLine } from "./parts.js";
import { warningsAt } from "./warnings.js";

/** @import { Look } from "./look.js" */

/**
 * @param {string} noun
 * @param {(file: File) => Promise<unknown>} keep
 * @param {() => unknown} onremove
 */
function pictureFile(noun, keep, onremove) {
  const status = statusLine();
  /** @param {File} file */
  const use = (file) => attempt(status, `Adding the ${noun}…`, () => keep(file));
  const small = el("div", { class: "look-thumbnail" });
  const words = el("p", { class: "help" });
  const choose = button("", () => chooseFile(PICTURE_FILES, use));
  const removeIt = () => {
    choose.focus();
    status.replaceChildren();
    onremove();
  };
  const remove = button("Remove", removeIt, { class: "quiet", "aria-label": `Remove the ${noun}` });
  const buttons = el("div", { class: "row" }, choose, remove);
  const box = el("div", { class: "look-file" }, small, el("div", {}, buttons, words));
  acceptDrops(box, ([file]) => use(file));
  return {
    element: el("div", { class: "look-rows" }, box, status),
    use,
    /** @type {(name: string, picture: Picture | null) => void} */
    show(name, picture) {
      refill(small, picture, () => [
        picture ? el("img", { alt: "", src: addressOf(picture, 80) }) : icon("picture"),
      ]);
      say(choose, name ? `Replace the ${noun}…` : `Choose a ${noun}…`);
      say(words, name ? fileName(name) : "Or drop one here.");
      remove.hidden = !name;
    },
  };
}

/**
 * @param {Look} look
 * @returns {LookPart}
 */
export function logoPart(look) {
  const { deck } = look;
  const logo = pictureFile(
    "logo",
    async (file) => {
      await deck.saved();
      look.editTheme("images", { logo: await deck.keep(file, "pictures", "theme") });
    },
    () => look.editTheme("images", { logo: "" }),
  );
  const help = el("p", { class: "help" });
  const element = group("Logo", help, logo.element, warningsAt("logo"));
  return {
    element,
    update(choices) {
      element.hidden = choices.isThemeFaulty;
      const onBox =
        "The themes put it on the box. For one on each card, see Set mark, under Rules.";
      const onBacks = "The themes put it on their own backs, and on the box.";
      say(help, look.outline.base ? onBox : onBacks);
      logo.show(String(valueAt(deck.theme, ["images", "logo"]) ?? ""), choices.logo);
    },
  };
}

/** @type {Map<string, string>} The face that a photo replaced, by deck and set. */
const replacedFaces = new Map();

/** @param {Look} look */
export function backsPart(look) {
  const { deck } = look;
  const whose = () => JSON.stringify([deck.name, look.set.name]);
  let isInherited = true;
  const photo = pictureFile(
    "photo",
    async (file) => {
      // Another set may be in hand by the time that the file has arrived.
      const back = { picture: "", focus: "centre" };
      const [edit, id] = [look.setEdit("back", back), whose()];
      const was = valueAt(deck.data, edit.path);
      back.picture = await deck.keep(file, "pictures");
      if (was && !isMapping(was) && !String(was).includes(".")) replacedFaces.set(id, was);
      else if (!was) replacedFaces.delete(id);
      deck.edit([edit]);
    },
    () => deck.edit([look.setEdit("back", replacedFaces.get(whose()) ?? "")]),
  );
  const help = el("p", { class: "help" });
  return {
    element: group("Backs", setLabel(), help, photo.element, warningsAt("back")),
    /** @param {File} file */
    usePhoto: (file) => (isInherited ? toast(help.textContent ?? "") : photo.use(file)),
    /** @param {LookChoices} choices */
    update(choices) {
      isInherited = choices.isSetInherited;
      photo.element.hidden = isInherited;
      photo.show(choices.photo?.name ?? "", choices.photo?.whole ?? null);
      const inherited = `These backs are those of ${look.outline.base}, so that nobody can tell the new cards from behind.`;
      const own = choices.photo
        ? "Drag the photo on the card to choose what shows, or select it and use the arrow keys."
        : "A photo can fill the backs, right to the edge.";
      say(help, isInherited ? inherited : own);
    },
  };
}
