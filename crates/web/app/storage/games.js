import { parsed, readJson, removeStored, storedKeys, writeJson } from "./browser.js";

/** @import { Game } from "../game/game.js" */
/** @import { StorageFault } from "./browser.js" */

const PREFIX = "mancala.game.";
const SHOWN = "mancala.shown";

/**
 * The games kept in this browser.
 *
 * Tabs share them without a lock. Nothing stored is ever rewritten: a save adds an entry whose key
 * is made from its content, then removes the entry that it grew from. So two tabs that do the same
 * to a game leave one entry, and two that do different things leave both.
 *
 * Sends `fault` when saving starts or stops failing, and `elsewhere` with each game that another
 * tab saves.
 */
export class Games extends EventTarget {
  /**
   * The games that storage refused. They can still be listed and exported, and are tried again.
   * @type {Map<string, Game>}
   */
  #unsaved = new Map();
  /** @type {StorageFault | null} */
  fault = null;

  constructor() {
    super();
    addEventListener("storage", ({ key, newValue }) => {
      // The entry is taken from the event, since a later save may have removed it already.
      const game = key?.startsWith(PREFIX) && parsed(newValue);
      if (readable(game)) this.dispatchEvent(new CustomEvent("elsewhere", { detail: game }));
    });
  }

  /** Every game, the latest first, and how many entries could not be read. Those are left alone. */
  list() {
    const entries = storedKeys(PREFIX).map((key) => readJson("localStorage", key));
    const stored = entries.filter(readable);
    const outgrown = new Set([...this.#unsaved.values()].map((game) => game.from));
    const games = [...this.#unsaved.values(), ...stored.filter((game) => !outgrown.has(keyOf(game)))];
    return { games: games.sort((a, b) => b.updated - a.updated), unreadable: entries.length - stored.length };
  }

  /**
   * Keeps a game in place of its earlier state, and returns it as kept.
   * @param {Game} changed
   * @param {Game} earlier
   * @returns {Game}
   */
  save(changed, earlier) {
    const earlierKey = changed.id === earlier.id ? keyOf(earlier) : null;
    const from = earlierKey && this.#unsaved.delete(earlierKey) ? earlier.from : earlierKey;
    const game = { ...changed, revision: earlier.revision + 1, updated: Date.now(), from };
    if (worthKeeping(game)) this.#unsaved.set(keyOf(game), game);
    this.#flush();
    return game;
  }

  /**
   * Adds games: all of them, or none if there is no room.
   * @param {Game[]} games
   * @returns {StorageFault | null}
   */
  add(games) {
    for (const [index, game] of games.entries()) {
      const fault = writeJson("localStorage", keyOf(game), game);
      if (!fault) continue;
      for (const added of games.slice(0, index)) removeStored(keyOf(added));
      return fault;
    }
    return null;
  }

  /** @param {Game} game */
  remove(game) {
    if (this.#unsaved.delete(keyOf(game)) && game.from) removeStored(game.from);
    removeStored(keyOf(game));
    this.#flush();
  }

  /**
   * Notes which game is on the board, for this tab after a reload and for the next new tab.
   * @param {Game} game
   */
  markShown(game) {
    writeJson("sessionStorage", SHOWN, game);
    writeJson("localStorage", SHOWN, game);
  }

  /**
   * The game to open with: this tab's own, or else the last one shown if it is unfinished.
   * @returns {Game | null}
   */
  lastShown() {
    const own = readJson("sessionStorage", SHOWN);
    const game = own ?? readJson("localStorage", SHOWN);
    if (!readable(game)) return null;
    const kept = readJson("localStorage", keyOf(game));
    const latest = kept ? game : (this.list().games.find((other) => isLater(other, game)) ?? game);
    if (!kept && latest === game && worthKeeping(game)) {
      // Storage was full when it was played.
      this.#unsaved.set(keyOf(game), game);
      this.#flush();
    }
    return own || !latest.ending ? latest : null;
  }

  #flush() {
    this.fault = null;
    for (const [key, game] of this.#unsaved) {
      this.fault = writeJson("localStorage", key, game);
      if (this.fault) break;
      this.#unsaved.delete(key);
      if (game.from) removeStored(game.from);
    }
    this.dispatchEvent(new Event("fault"));
  }
}

/** @type {(game: Game) => boolean} */
const worthKeeping = (game) => game.moves.length > 0 || game.ending !== null;

/** @type {(game: Game, other: Game) => boolean} */
const isLater = (game, other) => game.id === other.id && game.revision > other.revision;

/** @type {(entry: any) => entry is Game} */
const readable = (entry) => entry?.version === 1 && Array.isArray(entry.moves) && Boolean(entry.start && entry.names);

/**
 * A game's key: its id and revision, and a hash (FNV-1a) of what tabs could disagree about.
 * @param {Game} game
 */
export function keyOf({ id, revision, moves, cursor, ending, near, takebacks }) {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify([moves, cursor, ending, near, takebacks])) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  }
  return `${PREFIX}${id}.${revision}.${(hash >>> 0).toString(36)}`;
}
