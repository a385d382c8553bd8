// The rules as they print. Pages are replaced only once their successors have loaded.

import { button, select } from "../controls.js";
import { el, fill, say } from "../dom.js";
import { icon } from "../icons.js";
import { busy, failureBox } from "../messages.js";
import { localPaper, PAPERS } from "../papers.js";
import { loadedPicture, pictureOf } from "../pictures.js";
import { counted } from "../text.js";

const WIDEST = 860;
const EDGE = 40;
const FOR_RULES = PAPERS.filter(([name]) => ["a4", "letter", "a5"].includes(name));
let paper = localPaper();

/**
 * @param {() => unknown} onpaper
 * @param {(line: number) => unknown} goToLine
 */
export function livePages(onpaper, goToLine) {
  const count = el("span", { class: "help", role: "status" });
  const papers = select(FOR_RULES, paper, (chosen) => {
    paper = chosen;
    onpaper();
  });
  papers.ariaLabel = "Paper to show them on";
  const notice = el("div", { class: "rules-notice" });
  const list = el(
    "div",
    { class: "rules-page-list" },
    el("div", { class: "rules-no-page" }, busy("Setting the pages…")),
  );
  const scroller = el(
    "div",
    { class: "rules-scroller", tabindex: 0, role: "group", "aria-label": "Pages" },
    list,
  );
  const heading = el(
    "div",
    { class: "rules-pages-bar" },
    el("h2", {}, "As it prints"),
    count,
    papers,
  );
  const element = el(
    "section",
    { class: "rules-pages", "aria-label": "The printed rules" },
    heading,
    notice,
    scroller,
  );
  /** @type {{address: string, box: HTMLElement}[]} */
  let shown = [];
  /** @type {RulePages["words"]} */
  let shownWords = [];

  /** @param {string} words */
  const showNoPage = (words) => {
    shown = [];
    say(count, "");
    fill(list, el("div", { class: "rules-no-page" }, icon("rules"), el("p", {}, words)));
  };

  /** @param {HTMLElement | null} why */
  const markOutdated = (why) => {
    element.classList.toggle("outdated", Boolean(why));
    if (notice.textContent !== (why?.textContent ?? "")) fill(notice, why);
    if (why && !shown.length) showNoPage("The pages will appear once this is fixed.");
  };

  /** @param {number} index */
  const isInSight = (index) => {
    const [box, room] = [shown[index]?.box, scroller].map((each) => each?.getBoundingClientRect());
    return box ? box.bottom > room.top && box.top < room.bottom : index === 0;
  };

  /** @param {Picture[]} pages */
  async function replacePages(pages) {
    const width = Math.min(WIDEST, list.clientWidth || WIDEST);
    const next = pages.map(async (page, index) => {
      if (shown[index]?.address === page.address) return shown[index];
      const alt = `Page ${index + 1} of the rules`;
      const box = isInSight(index)
        ? await loadedPicture(page, alt, width)
        : pictureOf(page, alt, width);
      return { address: page.address, box };
    });
    shown = await Promise.all(next);
    const top = scroller.scrollTop;
    fill(list, ...shown.map(({ box }) => box));
    scroller.scrollTop = top;
    say(count, counted(pages.length, "page"));
  }

  /** @param {RulePages["words"]} words */
  function scrollToChange(words) {
    const [, page, down] = (shownWords.length && firstChange(shownWords, words)) || [];
    shownWords = words;
    if (page === undefined || down === undefined || !shown[page]) return;
    const [box, room] = [shown[page].box, scroller].map((each) => each.getBoundingClientRect());
    const y = box.top + down * box.height - room.top;
    if (y < EDGE || y > room.height - EDGE) scroller.scrollTop += y - room.height / 2;
  }

  return {
    element,
    paper: () => paper,
    /**
     * @param {RulePages} drawn
     * @param {boolean} isOwn Whether the text is this deck's, and so can be gone to.
     */
    async show({ pages, problems, words }, isOwn) {
      const error = problems.find(({ severity }) => severity === "error");
      if (error) return markOutdated(errorNotice(error, shown.length > 0, isOwn && goToLine));
      if (pages?.length) await replacePages(pages);
      else showNoPage("This game has no rules yet. Type some under Our own rules, or Rule sheet.");
      markOutdated(null);
      scrollToChange(words);
    },
    /** @param {unknown} error */
    fail: (error) => markOutdated(failureBox(error)),
  };
}

/**
 * The first run of words that is new. Lines may be broken elsewhere, so only letters are compared.
 * @param {RulePages["words"]} before
 * @param {RulePages["words"]} after
 */
function firstChange(before, after) {
  const old = before.map(([text]) => text).join("");
  let done = 0;
  for (const run of after) {
    if (!old.startsWith(run[0], done)) return run;
    done += run[0].length;
  }
  return done < old.length ? after.at(-1) : undefined;
}

/**
 * @param {Problem} error
 * @param {boolean} hasPages
 * @param {((line: number) => unknown) | false} goToLine
 */
function errorNotice(error, hasPages, goToLine) {
  const cause = goToLine
    ? `Line ${error.line} needs fixing.`
    : `The rules that this game inherits have an error: ${error.message}.`;
  const words = el(
    "p",
    { role: "status" },
    hasPages ? `These are the last good pages. ${cause}` : cause,
  );
  const show = goToLine && button("Show me", () => goToLine(error.line));
  return el("div", { class: "rules-outdated" }, icon("alert"), words, show);
}
