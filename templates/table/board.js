// The table during a game: the card and die or the rows, the clock, the scores and what happened.

import { el, fillIfChanged, say } from "./dom.js";
import { invitation, remarks } from "./invitation.js";
import { about, word } from "./link.js";
import { smallButton } from "./lobby.js";
import { mover } from "./moving.js";
import {
  band,
  button,
  buttons,
  chip,
  countdown,
  ending,
  inked,
  playedCard,
  playerLine,
  signOf,
  toldLine,
} from "./pieces.js";

/** @import { Link } from "./link.js" */

const MOST_TOLD = 4;

/**
 * @param {Link} link
 * @param {Invitation[]} invitations
 */
export function boardScreen(link, invitations) {
  /** @type {Game} */
  let game;
  const [heading, prompt] = [el("h2"), el("p", { class: "prompt", "aria-live": "polite" })];
  const [stage, controls, players, told, notes] = [
    el("div", { class: "stage" }),
    el("div", { class: "controls" }),
    el("ul", { class: "players" }),
    el("ul", { class: "told" }),
    el("div", { class: "notes" }),
  ];
  const [clock, waiting] = [countdown(), el("p", { class: "caption" })];
  const pause = button(
    word("pause"),
    () => link.send("pause", { isPaused: !game.isPaused }),
    "quiet",
  );
  const undo = button(word("undo"), () => link.send("undo", { moment: game.moment }), "quiet");
  const element = el(
    "div",
    { class: "board" },
    el("header", {}, el("h1", { dir: "auto" }, about.title), heading, undo, pause),
    stage,
    el("aside", {}, players, told, notes),
    el("footer", {}, clock.element, el("div", { class: "asked" }, prompt, waiting), controls),
  );
  const move = mover(link, () => game.moment);

  /** While the game is paused, people can join, be left out or have their phone removed. @param {HostState} state */
  const pausedStage = ({ people }) => [
    invitation(invitations),
    el(
      "ul",
      { class: "players roll-call" },
      ...people.map((person) => personLine(link, person, game)),
    ),
  ];

  /** @param {HostState} state */
  function show(state) {
    game = /** @type {Game} */ (state.game);
    const { card, rows, spoken, isPaused, isOver } = game;
    say(heading, game.heading);
    say(prompt, isPaused ? word("paused") : game.prompt);
    say(waiting, isPaused ? "" : game.waiting);
    const absent = absentSeats(state);
    const missed = game.players.filter((p) => p.isAwaited && !p.isAway && absent.has(p.name));
    pause.hidden = isPaused || isOver;
    clock.set(game);
    players.style.setProperty("--count", String(game.players.length + game.extras.length));
    fillIfChanged(
      stage,
      isPaused ? [state.people, game.players] : [card, rows, spoken, isOver],
      () => (isPaused ? pausedStage(state) : stageOf(game)),
    );
    fillIfChanged(controls, [game.controls, isPaused, isOver, missed], () => {
      if (isPaused)
        return [button(word("carry_on"), () => link.send("pause", { isPaused: false }), "main")];
      if (isOver) return [button(word("again"), () => link.send("again"), "main")];
      return [
        ...game.controls.map((each) => each.kind === "buttons" && buttons(each, move)),
        ...missed
          .slice(0, 1)
          .map(({ name: seat }) =>
            button(`${word("play_without")}: ${seat}`, () =>
              link.send("away", { name: seat.split("+")[0], isAway: true }),
            ),
          ),
      ];
    });
    fillIfChanged(players, [game.players, game.extras, [...absent]], () => [
      ...game.players.map((each) =>
        playerLine(absent.has(each.name) ? { ...each, label: word("no_phone") } : each),
      ),
      ...game.extras.map((text) => el("li", { class: "caption" }, text)),
    ]);
    fillIfChanged(told, game.told, () => game.told.slice(-MOST_TOLD).map(toldLine));
    const warnings = isPaused || game.told.length < 2 ? state.warnings : [];
    fillIfChanged(notes, [state.problem, warnings], () => remarks({ ...state, warnings }));
  }
  return { element, show };
}

/** The seats of people at which no phone is listening. @param {HostState} state */
function absentSeats({ people }) {
  const present = people.filter((each) => each.hasPhone && each.isPresent).map(({ seat }) => seat);
  return new Set(people.map(({ seat }) => seat).filter((seat) => !present.includes(seat)));
}

/** @type {(link: Link, person: Person, game: Game) => HTMLElement} */
function personLine(link, { name, seat, hasPhone, isPresent }, game) {
  const isAway = Boolean(game.players.find((each) => each.name === seat)?.isAway);
  const without = button(
    word("play_without"),
    () => link.send("away", { name, isAway: !isAway }),
    "quiet small",
  );
  without.ariaPressed = String(isAway);
  without.ariaLabel = `${word("play_without")}: ${name}`;
  return el(
    "li",
    { class: "player" },
    el("span", { class: "name", dir: "auto" }, name),
    el("span", { class: "label" }, hasPhone && isPresent ? "✓" : word("no_phone")),
    without,
    hasPhone && smallButton("×", word("remove"), name, () => link.send("remove", { name })),
  );
}

/** @param {Game} game */
function stageOf(game) {
  const { card, rows = [], spoken, isOver } = game;
  if (isOver) return [ending(game)];
  const said = spoken && el("p", { class: "spoken", dir: "auto" }, spoken);
  if (card) return bandedStage(card, said || null);
  if (!rows.length) return [cardBack()];
  const table = el("div", {
    class: `table-rows ${rows.some((row) => row.isInPlay) ? "chosen" : ""}`,
  });
  table.style.setProperty("--rows", String(rows.length));
  table.style.setProperty("--longest", String(Math.max(...rows.map(({ cards }) => cards.length))));
  for (const { cards, isInPlay } of rows) {
    table.append(
      el("div", { class: isInPlay && "in-play" }, ...cards.map((each) => playedCard(each))),
    );
  }
  return [el("div", { class: "rows-stage" }, table, said)];
}

/** @type {(card: BandedCard, said: HTMLElement | null) => HTMLElement[]} */
function bandedStage({ bands, inPlay, die }, said) {
  const drawn = bands.map((each) => {
    const element = band(each);
    element.classList.toggle("passed-over", Boolean(inPlay) && each.face !== inPlay);
    return element;
  });
  const topic = bands.find(({ face }) => face === inPlay);
  const large = topic && el("p", { class: "topic", dir: "auto" }, topic.text);
  large?.style.setProperty("--side", String(Math.sqrt(large.textContent.length)));
  const sign = signOf(die);
  sign.style.setProperty("--letters", String(sign.textContent.length));
  return [
    el("div", { class: "whole-card", "aria-hidden": Boolean(topic) }, ...drawn),
    el(
      "div",
      { class: "rolled" },
      el("div", { class: "die-line" }, inked(el("div", { class: "die" }, sign), die), chip(die)),
      large,
      said,
    ),
  ];
}

function cardBack() {
  const colours = Object.keys(about.faces).filter((key) => about.faces[key].hex);
  const signs = el(
    "p",
    { class: "signs", "aria-hidden": true },
    ...colours.map((key) => inked(signOf(key), key)),
  );
  return el("div", { class: "whole-card back" }, el("p", { dir: "auto" }, about.title), signs);
}
