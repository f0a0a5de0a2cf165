// Between stored games and the records that the host reads and writes.

import { PITS } from "../board/layout.js";
import { createGame, endingOf, played, playersAfter } from "./game.js";

/** @import { Client } from "../api/client.js" */
/** @import { GameRecord, ImportedRecord } from "../messages.js" */
/** @import { Game } from "./game.js" */

/** Games to a request, which keeps each well under the host's size limit. */
const BATCH = 200;
/** How a record says that the loser ran out of time. */
const TIMEOUT = "time forfeit";

/** @type {(client: Client, games: Game[]) => Promise<string>} */
export async function exportGames(client, games) {
  const texts = [];
  for (let i = 0; i < games.length; i += BATCH) {
    texts.push((await client.ask({ type: "export", records: games.slice(i, i + BATCH).map(recordOf) })).text);
  }
  return texts.join("\n");
}

/**
 * Reads a text, and returns its games and those of them that are not kept already.
 * @type {(client: Client, text: string, kept: Game[]) => Promise<{ read: Game[], fresh: Game[] }>}
 */
export async function importGames(client, text, kept) {
  const { records } = await client.ask({ type: "import", text });
  const known = new Map(kept.map((game) => [fingerprint(game), game]));
  const now = Date.now();
  const games = records.map((record, index) => gameOf(record, index, now));
  return {
    read: games.map((game) => known.get(fingerprint(game)) ?? game),
    fresh: games.filter((game) => !known.has(fingerprint(game))),
  };
}

/** @type {(game: Game) => GameRecord} */
function recordOf(game) {
  /** @type {Record<string, string>} */
  const tags = game.setup || game.online ? { South: game.names.first, North: game.names.second, Date: dateTag(game.created) } : { ...game.tags };
  if (game.takebacks > 0) tags.Takebacks = String(game.takebacks);
  if (game.ending?.timeout) tags.Termination = TIMEOUT;
  if (game.helped) tags.Help ||= "yes";
  return { game: played(game), tags };
}

/** @type {(record: ImportedRecord, index: number, now: number) => Game} */
function gameOf({ game: { start, moves }, tags, board, result }, index, now) {
  const pits = board.pits.south.length;
  if (pits !== PITS) throw new Error(`game ${index + 1} has ${pits} pits in a row, and this board has ${PITS}`);
  const timeout = tags.Termination === TIMEOUT ? { timeout: true } : {};
  return createGame({
    start,
    moves,
    cursor: moves.length,
    // The list shows the latest first, and should keep the file's order.
    updated: now - index,
    ending: result && { ...endingOf(result, board, playersAfter(moves)), ...timeout },
    names: { first: tags.South || "South", second: tags.North || "North" },
    helped: Boolean(tags.Help),
    tags: /** @type {Record<string, string>} */ (tags),
  });
}

/** @param {number} time */
function dateTag(time) {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, "0")).join(".");
}

/**
 * The same for two games if their records would say the same.
 * @param {Game} stored
 */
function fingerprint(stored) {
  const { game, tags } = recordOf(stored);
  const { rules, stones, random, position, pie } = game.start;
  return JSON.stringify([rules, stones, random, position, pie, game.moves, game.declared, Object.entries(tags).sort()]);
}
