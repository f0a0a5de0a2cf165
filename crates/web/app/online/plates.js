// What an online game adds to the board: each player's presence and clock, and the spectators.

import { SIDES } from "../board/holes.js";
import { whoseFirst } from "../board/words.js";
import { otherPlayer, personOf } from "../game/game.js";
import { find, make } from "../ui/dom.js";
import { say } from "../ui/speech.js";
import { opponentName } from "./game.js";

/** @import { Player } from "../messages.js" */
/** @import { App } from "./main.js" */

const TICK_MS = 100;
/** Under this a clock turns red, and its owner is warned. */
const SHORT_MS = 15_000;
/** A reload is not worth announcing. */
const AWAY_MS = 4000;

/** @param {App} app */
export function showPlates({ room, table, board, sounds }) {
  const plates = SIDES.map((side) => {
    const [dot, clock] = [make("span", { className: "presence", role: "img" }), make("span", { className: "clock", role: "timer" })];
    board.plate(side).prepend(dot);
    find(".score", HTMLElement, board.plate(side)).before(clock);
    return { side, dot, clock };
  });
  let [ticker, warned] = [0, false];

  function draw() {
    const { state, presence, connected } = room;
    for (const { side, dot, clock } of plates) {
      const player = table.view?.players[side] ?? "first";
      const here = connected && presence?.players[player];
      dot.ariaLabel = dot.title = here ? "Here" : connected ? "Away" : "Unknown";
      dot.classList.toggle("here", Boolean(here));
      const left = room.timeLeft(player);
      clock.hidden = left === null;
      clock.textContent = clockFace(left ?? 0);
      clock.classList.toggle("running", connected && state.clocks?.running === player);
      clock.classList.toggle("short", left !== null && left < SHORT_MS);
    }
    const spectators = (connected && presence?.spectators) || 0;
    find("#spectators").hidden = spectators === 0 || state.stage === "waiting";
    find("#spectators b").textContent = String(spectators);

    const short = state.you && state.clocks?.running === state.you && (room.timeLeft(state.you) ?? 0) < SHORT_MS;
    if (short && !warned) {
      sounds.alarm();
      say("Your time is short.");
    }
    warned = state.stage === "playing" && (warned || Boolean(short));
    clearTimeout(ticker);
    if (connected && state.clocks?.running) ticker = setTimeout(draw, TICK_MS);
  }
  for (const type of ["change", "presence", "line"]) room.addEventListener(type, draw);
  table.addEventListener("change", draw);

  let [timer, wasHere] = [0, true];
  room.addEventListener("presence", () => {
    clearTimeout(timer);
    const { you, stage } = room.state;
    const here = you && room.presence?.players[otherPlayer(you)];
    if (!you || stage === "waiting" || here === wasHere) return;
    const announce = () => {
      wasHere = !wasHere;
      say(`${opponentName(room.state)} is ${here ? "back" : "away"}.`);
    };
    timer = setTimeout(announce, here ? 0 : AWAY_MS);
  });
}

/**
 * Has a screen reader say the clocks.
 * @param {App} app
 */
export function sayClocks({ room, table }) {
  /** @param {Player} player */
  const time = (player) => `${whoseFirst(personOf(table.game, player))} clock: ${clockFace(room.timeLeft(player) ?? 0)}.`;
  say(room.state.clocks ? `${time("first")} ${time("second")}` : "There is no clock.");
}

/**
 * Minutes and seconds, and tenths at the very end. It never shows more time than there is.
 * @param {number} ms
 */
function clockFace(ms) {
  if (ms < 10_000) return (Math.floor(ms / 100) / 10).toFixed(1);
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
