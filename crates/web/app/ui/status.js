import { isStore } from "../board/holes.js";
import { row, score, whoseFirst } from "../board/words.js";
import { personOf } from "../game/game.js";
import { peopleOf } from "../game/scene.js";
import { margin, verdict } from "../game/summary.js";
import { find } from "./dom.js";
import { say } from "./speech.js";

/** @import { MancalaBoard } from "../board/board.js" */
/** @import { Hole } from "../messages.js" */
/** @import { AnyTable } from "../game/playback.js" */
/** @import { Table } from "../game/table.js" */
/** @import { Settings } from "../storage/settings.js" */

/**
 * What a page has to say, in place of what any game would.
 * @typedef {object} Words
 * @property {string} [headline]
 * @property {string} [advice] What matters more than the last move.
 * @property {string} [caveat] What goes after either.
 * @property {Hole} [pit] The pit to point out.
 */

/** A move, or a turn of the computer's, with more steps than this offers a button to skip it. */
const LONG = 18;

/** The phases that last, and so are worth saying aloud. */
const RESTING = ["choosing", "over", "looking-back", "stuck", "gathering", "waiting"];

/**
 * Keeps the player told what is going on and what they can do: above the board, on it, and aloud.
 * @param {{ table: AnyTable, board: MancalaBoard, settings: Settings }} app
 * @param {() => Words} own
 */
export function showStatus({ table, board, settings }, own) {
  let jumped = true;
  table.addEventListener("told", (event) => say(/** @type {CustomEvent<string>} */ (event).detail));
  table.addEventListener("change", () => {
    const { phase, view } = table;
    const words = own();
    find(".table").dataset.phase = phase;
    const legal = phase === "choosing" ? (view?.legal ?? []) : [];
    const sowings = legal.filter((move) => move.lands);
    const newcomer = !settings.values.welcomed && sowings.length > 0;
    board.offer(sowings, words.pit ? { hole: words.pit, text: "Tap to sow" } : null);

    find("#skip").hidden = stepsToWatch(table) <= LONG;
    find("#teach").hidden = !newcomer;
    find("#swap").hidden = legal.length === sowings.length;
    find("#resume").hidden = phase !== "looking-back";
    if (phase === "loading") return void (jumped = true);
    const advice = words.advice || (newcomer ? "Tap a pit on your side. Get the most stones into your store to win." : prompt(table));
    const title = words.headline ?? headline(table);
    find("#headline").textContent = title;
    find("#story").textContent = [advice || table.story, words.caveat].filter(Boolean).join(" ");

    // After a move its story has just been told. After a jump, it says where the game now stands.
    if (RESTING.includes(phase)) say([jumped ? table.story : "", words.caveat, title.replace(/[^?…]$/, "$&."), advice, ending(table)].filter(Boolean).join(" "));
    jumped = false;
  });
}

/** @type {(table: Table, settings: Settings) => Words} */
export function localWords({ phase, view, unproved }, settings) {
  if (phase !== "choosing" || !view) return {};
  const caveat = unproved ? "Not proved best." : "";
  if (settings.values.welcomed) return { caveat };
  const inviting = view.legal.find(({ lands }) => lands && isStore(lands)) ?? view.legal[0];
  return { caveat, pit: inviting.move, headline: view.turns.length === 0 ? "Let’s play Mancala" : undefined };
}

/** @param {AnyTable} table */
function stepsToWatch({ phase, view, moving, game }) {
  const turn = view?.turns.at(-1);
  const goesOn = (phase === "moving" || phase === "thinking") && turn?.player === view?.toMove;
  const earlier = goesOn && turn && turn.player === game.computer?.player ? turn.moves : [];
  return [...earlier, ...(moving ? [moving] : [])].flatMap((move) => move.steps).length;
}

/** @param {AnyTable} table */
function headline({ phase, view, game }) {
  if (phase === "stuck") return "Something went wrong";
  if (phase === "looking-back") return "Looking back";
  if (!view?.toMove) return "Game over";
  const mover = personOf(game, view.toMove);
  if (phase === "thinking") return `${mover.name} is thinking…`;
  if (phase === "sending") return "Sending your move…";
  if (phase === "checking") return "Checking the move…";
  if (phase === "moving") return mover.you ? "Sowing…" : `${mover.name} is sowing…`;
  const again = view.turns.at(-1)?.player === view.toMove;
  return `${whoseFirst(mover)} turn${again ? " again" : ""}`;
}

/**
 * What the player needs to know more than the last move, if anything.
 * @param {AnyTable} table
 */
function prompt({ phase, view, game }) {
  if (phase !== "choosing" || !view) return "";
  if (view.legal.some((move) => !move.lands)) return "Pie rule: sow a pit, or take over the other side.";
  if (game.ending) return "A move here starts a new try. The finished game is kept.";
  return view.turns.length === 0 ? "Choose one of the lit pits to sow." : "";
}

/** @param {AnyTable} table */
function ending({ phase, game }) {
  return phase === "over" && game.ending ? `${verdict(game, game.ending)}, ${margin(game, game.ending)}.` : "";
}

/**
 * Has a screen reader say the whole board.
 * @param {AnyTable} table
 */
export function sayBoard(table) {
  if (!table.view) return;
  const [{ board }, people] = [table.view, peopleOf(table.game, table.view)];
  say(`${row(board, "south", people)} ${row(board, "north", people)} ${score(board, people)}`);
}
