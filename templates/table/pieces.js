// The game's pieces, as both kinds of screen draw them.

import { el, say } from "./dom.js";
import { about, word } from "./link.js";

/** @import { Child } from "./dom.js" */
/** @typedef {(action: Action) => unknown} OnMove */

const DARK = "#1e2230";
const URGENT = 5;
const LONG_NAME = 11;

/** @param {string} hex */
function isLight(hex) {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.25;
}

/**
 * Give an element the ink of a colour, or of another face of the die.
 * @template {HTMLElement} Made
 * @param {Made} element
 * @param {string} key
 */
export function inked(element, key) {
  const hex = about.faces[key]?.hex;
  element.style.setProperty("--face", hex || DARK);
  element.style.setProperty("--on-face", !hex ? "#f5c400" : isLight(hex) ? "#0d0f16" : "#fff");
  element.classList.toggle("plain-face", !hex);
  element.classList.toggle("dark-face", Boolean(hex) && !isLight(hex));
  return element;
}

/** @param {string} key */
const nameOf = (key) => about.faces[key]?.name ?? key;

/** A colour's shape; or for another face, the first word of its name. @param {string} key */
export const signOf = (key) =>
  el(
    "span",
    { class: "sign", role: "img", "aria-label": nameOf(key) },
    // This asks for the plain shape, and not for an emoji.
    about.faces[key]?.character
      ? `${about.faces[key].character}\ufe0e`
      : nameOf(key).split(/[ ,]/)[0],
  );

/** @param {string} key */
export const chip = (key) =>
  inked(
    el("span", { class: "chip" }, about.faces[key]?.character && signOf(key), nameOf(key)),
    key,
  );

/** @param {{face: string, text: string}} band */
export const band = ({ face, text }) =>
  inked(el("div", { class: "band" }, signOf(face), el("span", { dir: "auto" }, text)), face);

/**
 * @param {PlayedCard} card
 * @param {(() => unknown) | null} [onclick]
 */
export function playedCard({ colour, text }, onclick) {
  const parts = [signOf(colour), el("span", { class: "words", dir: "auto" }, text)];
  const card = onclick
    ? el("button", { type: "button", onclick }, ...parts)
    : el("div", {}, ...parts);
  card.classList.add("card");
  card.style.setProperty(
    "--letters",
    String(Math.max(...text.split(/\s/).map((each) => each.length), text.length / 3.2, 7)),
  );
  return inked(card, colour);
}

/** @type {(label: Child, onclick: () => unknown, tone?: string) => HTMLButtonElement} */
export const button = (label, onclick, tone = "") =>
  el("button", { type: "button", class: `button ${tone}`, onclick }, label);

/** @type {(control: ButtonsControl, onmove: OnMove) => HTMLElement} */
export const buttons = ({ title, options }, onmove) =>
  el(
    "div",
    { class: "buttons", role: "group", "aria-label": title || null },
    title && el("p", { class: "caption" }, title),
    ...options.map(({ label, action, tone, face }) =>
      button(
        face ? band({ face, text: label }) : label,
        () => onmove(action),
        face ? "bare" : tone,
      ),
    ),
  );

/** @param {Told} line */
export const toldLine = ({ parts, tone }) =>
  el(
    "li",
    { class: tone },
    ...parts.map((part) => (typeof part === "string" ? part : chip(part.face))),
  );

/** @type {(player: Player, ...more: Child[]) => HTMLElement} */
export function playerLine(player, ...more) {
  const name = player.name.replaceAll("+", " + ");
  const states = { out: player.isOut, turn: player.isTurn, won: player.hasWon };
  const kinds = Object.entries(states).flatMap(([name, is]) => (is ? [name] : []));
  return el(
    "li",
    { class: `player ${kinds.join(" ")}`, "aria-current": player.isTurn },
    el("span", { class: `name ${name.length > LONG_NAME ? "long" : ""}`, dir: "auto" }, name),
    player.isReady && el("span", { class: "ready" }, " ✓"),
    el("span", { class: "label" }, player.isAway ? word("away") : player.label),
    el("span", { class: "score" }, player.score),
    ...more,
  );
}

/**
 * Who has won.
 * @param {Game} game
 * @param {string} [instead] What to say in place of their names.
 */
export function ending({ players, told }, instead) {
  const names = players.filter(({ hasWon }) => hasWon).map(({ name }) => name);
  const words = instead || names.join(" · ").replaceAll("+", " + ");
  return el(
    "div",
    { class: "ending" },
    el("p", { class: "stars", "aria-hidden": true }, "★★★"),
    el("p", { class: `winners ${words.length > LONG_NAME ? "long" : ""}` }, words),
    el("ul", { class: "told" }, ...told.slice(-1).map(toldLine)),
  );
}

/** It only shows the server's clock, and decides nothing. */
export function countdown() {
  const element = el("div", { class: "clock", role: "timer", hidden: true });
  let timer = 0;
  /** @param {Game | undefined} game */
  const set = (game) => {
    clearInterval(timer);
    element.hidden = !game?.clock;
    if (!game?.clock) return;
    const [{ left, all }, since] = [game.clock, performance.now()];
    const show = () => {
      const now = Math.max(0, left - (game.isPaused ? 0 : (performance.now() - since) / 1000));
      say(element, String(Math.ceil(now)));
      element.style.setProperty("--left", String(now / all));
      element.classList.toggle("urgent", now <= Math.min(URGENT, all / 2));
    };
    show();
    timer = setInterval(show, 100);
  };
  return { element, set };
}
