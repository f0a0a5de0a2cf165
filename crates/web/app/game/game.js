// A game as it is stored, and the changes that can be made to it. docs/playing.md has the format.

/** @import { Board, BySide, Game as Moves, Outcome, Player, Side, Start } from "../messages.js" */
/** @import { Person } from "../board/words.js" */
/** @import { Setup } from "./setup.js" */

/**
 * @typedef {object} Ending
 * @property {Outcome} result
 * @property {boolean} declared Whether it came by resignation or agreement, not by playing it out.
 * @property {boolean} [timeout] Whether the loser's clock ran out, which counts as declared.
 * @property {Record<Player, number>} score
 * @property {number} at
 */

/**
 * @typedef {object} Game
 * @property {1} version
 * @property {string} id
 * @property {number} revision How many times it has been saved.
 * @property {string | null} from The key of the stored entry that this one replaces.
 * @property {number} created
 * @property {number} updated
 * @property {Start} start
 * @property {string[]} moves
 * @property {number} cursor How many of the moves are on the board; the rest can be redone.
 * @property {Ending | null} ending
 * @property {Record<Player, string>} names
 * @property {{ player: Player, level: string, seed: number } | null} computer
 * @property {Player} near Who sits nearest the viewer.
 * @property {number} takebacks How many times a move was replaced by another.
 * @property {boolean} [helped] Whether a hint, the guard or analysis was used while it went on.
 * @property {Setup | null} setup What it was made from, unless it was imported or played online.
 * @property {boolean} [online] Whether it was played online.
 * @property {Record<string, string>} tags The tags that it was imported with.
 */

/** @type {(player: Player) => Player} */
export const otherPlayer = (player) => (player === "first" ? "second" : "first");

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

const newId = () => Date.now().toString(36) + randomSeed().toString(36);

/**
 * @param {Pick<Game, "start" | "names"> & Partial<Game>} fields
 * @returns {Game}
 */
export function createGame(fields) {
  const now = Date.now();
  return {
    version: 1,
    id: newId(),
    revision: 0,
    from: null,
    created: now,
    updated: now,
    moves: [],
    cursor: 0,
    ending: null,
    computer: null,
    near: "first",
    takebacks: 0,
    setup: null,
    tags: {},
    ...fields,
  };
}

/**
 * The game after a move at its cursor. Leaving the line of a finished or imported game makes a new
 * game, so that results stand and records stay whole.
 * @type {(game: Game, move: string) => Game}
 */
export function withMove(game, move) {
  const next = { ...game, moves: [...game.moves.slice(0, game.cursor), move], cursor: game.cursor + 1, ending: null };
  if (game.cursor === game.moves.length) return next;
  const branch = game.ending || !game.setup ? { id: newId(), created: Date.now() } : {};
  return { ...next, ...branch, takebacks: game.takebacks + 1 };
}

/**
 * The game as the host takes it, up to a move.
 * @type {(game: Game, upTo?: number) => Moves}
 */
export function played({ start, moves, ending }, upTo = moves.length) {
  const declared = ending?.declared && upTo === moves.length ? ending.result : undefined;
  return { start, moves: moves.slice(0, upTo), declared };
}

/** @type {(game: Pick<Game, "takebacks" | "helped">) => boolean} */
export const isAided = ({ takebacks, helped }) => takebacks > 0 || Boolean(helped);

/** @type {(players: BySide<Player>, player: Player) => Side} */
export const sideOf = (players, player) => (players.south === player ? "south" : "north");

/** @type {(moves: string[]) => BySide<Player>} */
export const playersAfter = (moves) => (moves.includes("swap") ? { south: "second", north: "first" } : { south: "first", north: "second" });

/** @type {(result: Outcome, board: Board, players: BySide<Player>) => Ending} */
export function endingOf(result, board, players) {
  const score = { first: board.stores[sideOf(players, "first")], second: board.stores[sideOf(players, "second")] };
  return { result, declared: board.turn !== null, score, at: Date.now() };
}

/** @type {(game: Game, player: Player) => Person} */
export const personOf = ({ names, computer }, player) => ({
  name: names[player],
  you: computer ? computer.player === otherPlayer(player) : names[player] === "You",
});
