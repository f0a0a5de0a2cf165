// The games, the progress and the seats in online games, as one file. docs/learning.md has the format.

import { readGame } from "../game/link.js";
import { exportGames } from "../game/records.js";
import { keyOf } from "./games.js";
import { isEntry, Progress } from "./progress.js";
import { allSeats, forgetSeat, isSeat, seatIn, storeSeat } from "./seats.js";

/** @import { Client } from "../api/client.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Games } from "./games.js" */
/** @import { Entry } from "./progress.js" */
/** @import { Seat } from "./seats.js" */

const FORMAT = "mancala-backup";

/** @type {(value: unknown) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(value: unknown) => boolean} */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
/** @type {(value: unknown) => boolean} */
const isText = (value) => typeof value === "string";
/** @type {(value: unknown) => boolean} */
const isPlayer = (value) => value === "first" || value === "second";

/**
 * What each field of a game must be. The host checks the start and the moves.
 * @type {Record<string, (value: any, game: any) => boolean>}
 */
const FIELDS = {
  version: (version) => version === 1,
  id: isText,
  revision: isCount,
  created: (time) => isCount(time) && !Number.isNaN(new Date(time).getTime()),
  updated: isCount,
  start: (start) => isObject(start) && (start.pits ?? 6) === 6,
  moves: (moves) => Array.isArray(moves) && moves.every(isText),
  cursor: (cursor, { moves }) => isCount(cursor) && cursor <= moves.length,
  ending: (ending) => ending === null || ((isPlayer(ending?.result) || ending?.result === "draw") && isCount(ending.score?.first) && isCount(ending.score?.second)),
  names: (names) => isText(names?.first) && isText(names?.second),
  computer: (computer) => computer === null || (isPlayer(computer?.player) && isText(computer.level) && isCount(computer.seed)),
  near: isPlayer,
  takebacks: isCount,
  setup: (setup) => setup === null || (isText(setup?.nearName) && isText(setup.farName)),
  tags: isObject,
};

/**
 * The file's text, with one game or entry a line.
 * @param {Games} games
 */
export function backUp(games) {
  /** @param {object[]} items */
  const list = (items) => `[${items.map((item) => `\n${JSON.stringify(item)}`).join()}\n]`;
  return `{"format":"${FORMAT}","version":1,\n"games":${list(games.list().games)},\n"progress":${list(new Progress().list())},\n"seats":${list(allSeats())}}\n`;
}

/**
 * Whether a text is meant as a backup, whole or damaged. Records have no quoted names with colons.
 * @param {string} text
 */
export const isBackup = (text) => /"(format|games|progress|version)"\s*:/.test(text);

/**
 * Merges a backup with what is kept, or throws and changes nothing. A game that the file has in a
 * later state replaces the one here; where the two have gone different ways, both stay.
 * @param {string} text
 * @param {{ client: Client, games: Games }} parts
 */
export async function restore(text, { client, games }) {
  const backup = read(text);
  await exportGames(client, backup.games);
  for (const start of startsIn(backup.games)) await readGame(client, start, "");

  const kept = games.list().games;
  const incoming = [...new Map(backup.games.map((game) => [keyOf(game), game])).values()];
  const fresh = incoming.filter((game) => !kept.some((other) => covers(other, game)));
  const seats = backup.seats.filter(({ room }) => !seatIn(room));
  const noRoom = games.add(fresh) ?? seats.map(storeSeat).find(Boolean);
  const { added, fault } = noRoom ? { added: 0, fault: noRoom } : new Progress().merge(backup.progress);
  if (fault) {
    for (const game of fresh) games.remove(game);
    for (const { room } of seats) forgetSeat(room);
    throw new Error(`this browser’s storage is ${fault}`);
  }
  for (const game of kept) if (fresh.some((other) => covers(other, game))) games.remove(game);
  return { games: fresh, results: added, seats: seats.length };
}

/**
 * The different boards that the games, or their rematches, begin on.
 * @param {Game[]} games
 */
function startsIn(games) {
  const starts = games.flatMap(({ start, setup }) => [{ position: start.position }, { rules: setup?.rules, stones: setup?.stones, pie: setup?.pie }]);
  return new Map(starts.map((start) => [JSON.stringify(start), start])).values();
}

/**
 * Whether `game` is `other`, or what became of it with nothing undone.
 * @type {(game: Game, other: Game) => boolean}
 */
export function covers(game, other) {
  if (game.id !== other.id || game.revision < other.revision) return false;
  const sameEnd = !other.ending || (other.ending.result === game.ending?.result && other.moves.length === game.moves.length);
  return sameEnd && other.moves.every((move, index) => move === game.moves[index]);
}

/** @type {(text: string) => { games: Game[], progress: Entry[], seats: Seat[] }} */
function read(text) {
  let backup;
  try {
    backup = JSON.parse(text.trim());
  } catch (cause) {
    throw new Error(`the backup is cut short or damaged (${/** @type {Error} */ (cause).message})`, { cause });
  }
  if (backup?.format !== FORMAT) throw new Error("this is not a Mancala backup");
  if (backup.version !== 1) throw new Error(`the backup has version ${JSON.stringify(backup.version)}, and this release reads version 1`);
  backup.seats ??= [];
  for (const part of ["games", "progress", "seats"]) if (!Array.isArray(backup[part])) throw new Error(`the backup has no list of ${part}`);
  for (const [index, game] of backup.games.entries()) {
    const field = Object.keys(FIELDS).find((name) => !FIELDS[name](game?.[name], game));
    if (field) throw new Error(`game ${index + 1} has no valid “${field}”`);
  }
  const damaged = backup.progress.findIndex((/** @type {unknown} */ entry) => !isEntry(entry));
  if (damaged >= 0) throw new Error(`entry ${damaged + 1} of the progress is damaged`);
  const lost = backup.seats.findIndex((/** @type {unknown} */ seat) => !isSeat(seat));
  if (lost >= 0) throw new Error(`seat ${lost + 1} is damaged`);
  return backup;
}
