// One seat's screen: what is in play, its own hand or list, and its own moves.

import { byId, el, fill, fillIfChanged, say } from "./dom.js";
import { word } from "./link.js";
import { listWriter } from "./list.js";
import { openMarking } from "./marking.js";
import { mover } from "./moving.js";
import {
  band,
  button,
  buttons,
  chip,
  countdown,
  ending,
  playedCard,
  playerLine,
  toldLine,
} from "./pieces.js";
import { rowChooser } from "./rows.js";

/** @import { Link } from "./link.js" */
/** @import { OnMove } from "./pieces.js" */

const BUZZ = 60;

/**
 * @param {Link} link
 * @returns {(state: PhoneState) => void}
 */
export function seatScreen(link) {
  /** @type {PhoneState} */
  let state;
  const [name, standing, score, prompt] = [
    el("h1", { dir: "auto" }),
    el("span", { class: "standing" }),
    el("span", { class: "score" }),
    el("h2", { "aria-live": "polite" }),
  ];
  const [inPlay, controls, below, told] = [
    el("div", { class: "in-play" }),
    el("div", { class: "controls" }),
    el("div", { class: "below" }),
    el("ul", { class: "told" }),
  ];
  const [clock, list] = [countdown(), listWriter(link)];
  const rate = button(word("rate"), () => openMarking(link, state.toMark), "quiet");
  const screen = el(
    "div",
    { class: "seat" },
    el("header", {}, clock.element, name, standing, score),
    inPlay,
    prompt,
    list.element,
    controls,
    below,
    el("footer", {}, told, rate),
  );

  const move = mover(link, () => state.game?.moment ?? "");

  return (now) => {
    const wasPrompted = state?.prompt;
    state = now;
    if (!screen.isConnected) fill(byId("page"), screen);
    const { game } = state;
    const own = game?.players.find((each) => each.name === state.seat);
    const isStopped = Boolean(game?.isPaused || state.isAway);
    say(name, state.name);
    say(standing, own?.label ?? "");
    standing.classList.toggle("out", Boolean(own?.isOut));
    say(score, own?.score ?? "");
    say(prompt, promptOf(state));
    if (state.prompt && !wasPrompted && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(BUZZ);
    clock.set(game);
    list.show(state, Boolean(game?.controls.some(({ kind }) => kind === "list")));
    const playing = game && whatIsInPlay(game);
    fillIfChanged(inPlay, [playing, game?.isOver], () => {
      if (game?.isOver) return [ending(game, own?.hasWon ? word("you_win") : "")];
      return playing ? drawInPlay(playing) : [];
    });
    list.element.inert = isStopped;
    controls.inert = isStopped;
    fillIfChanged(
      controls,
      game?.controls,
      () => game?.controls.map((each) => drawControl(each, move)) ?? [],
    );
    const isIdle = !game?.controls.length;
    fillIfChanged(below, [state.people, state.isAway, isIdle && game?.players], () => [
      state.isAway && button(word("come_back"), () => link.send("come-back"), "main"),
      state.people &&
        el("ul", { class: "names" }, ...state.people.map((each) => el("li", {}, each))),
      game &&
        isIdle &&
        el("ul", { class: "players" }, ...game.players.map((each) => playerLine(each))),
    ]);
    fillIfChanged(told, game?.told.slice(-2), () => game?.told.slice(-2).map(toldLine) ?? []);
    rate.hidden = !state.toMark?.length;
  };
}

/** @param {PhoneState} state */
function promptOf({ game, prompt, isAway }) {
  if (!game) return word("joined");
  if (game.isOver) return game.heading;
  return isAway
    ? word("left_out")
    : game.isPaused
      ? word("paused")
      : prompt || game.waiting || game.prompt;
}

/** @param {Game} game */
function whatIsInPlay({ card, rows = [], spoken = "", controls }) {
  const hasOwnRows = controls.some(({ kind }) => kind === "rows");
  const answered = rows.filter((row) => row.isInPlay);
  return {
    band: card?.bands.find(({ face }) => face === card.inPlay),
    rows: hasOwnRows ? [] : answered.length ? answered : rows,
    spoken,
  };
}

/** @param {ReturnType<typeof whatIsInPlay>} playing */
const drawInPlay = (playing) => [
  playing.band && band(playing.band),
  ...playing.rows.map(({ face, cards }) =>
    el("p", { class: "row-summary" }, chip(face), cards.map(({ text }) => text).join(" · ")),
  ),
  playing.spoken && el("p", { class: "spoken", dir: "auto" }, playing.spoken),
];

/** @type {(control: Control, move: OnMove) => HTMLElement | null} */
function drawControl(control, move) {
  /** @type {(title: string, kind: string, parts: HTMLElement[]) => HTMLElement} */
  const titled = (title, kind, parts) =>
    el(
      "div",
      { class: kind, role: "group", "aria-label": title },
      el("p", { class: "caption" }, title),
      ...parts,
    );
  switch (control.kind) {
    case "buttons":
      return buttons(control, move);
    case "rows":
      return rowChooser(control, move);
    case "hand":
      return titled(
        control.title,
        "hand",
        control.cards.map(({ action, ...card }) =>
          playedCard(card, action && (() => move(action))),
        ),
      );
    case "entries":
      return titled(
        control.title,
        "entries",
        control.entries.map(({ text, action }) =>
          action ? button(text, () => move(action), "entry") : el("span", { class: "entry" }, text),
        ),
      );
    default:
      return null;
  }
}
