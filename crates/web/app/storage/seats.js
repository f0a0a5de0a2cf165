// This browser's seats in online games, one entry each. docs/online.md has the format.

import { readJson, removeStored, storedKeys, writeJson } from "./browser.js";

/**
 * @typedef {object} Seat
 * @property {1} version
 * @property {string} room
 * @property {string} secret Whoever has it can move for the player.
 * @property {number} created
 * @property {number} round Which game in the room this browser last heard of.
 * @property {typeof STAGES[number]} stage That game is on, or among the kept games, or its end was shown too.
 */

const PREFIX = "mancala.seat.";

export const STAGES = /** @type {const} */ (["live", "kept", "seen"]);

/** @type {(entry: any) => entry is Seat} */
export function isSeat(entry) {
  if (entry?.version !== 1 || typeof entry.room !== "string" || typeof entry.secret !== "string") return false;
  const wellFormed = /^[a-z0-9]{1,32}$/.test(entry.room) && /^[0-9a-f]{32}$/.test(entry.secret);
  return wellFormed && [entry.created, entry.round].every(Number.isSafeInteger) && STAGES.includes(entry.stage);
}

/** Every seat, the latest first. Entries that cannot be read are left alone. */
export function allSeats() {
  const entries = storedKeys(PREFIX).map((key) => readJson("localStorage", key));
  return entries.filter(isSeat).sort((a, b) => b.created - a.created);
}

/** @type {(room: string) => Seat | undefined} */
export const seatIn = (room) => [readJson("localStorage", PREFIX + room)].find(isSeat);

/** @param {Seat} seat */
export const storeSeat = (seat) => writeJson("localStorage", PREFIX + seat.room, seat);

/** @param {string} room */
export const forgetSeat = (room) => removeStored(PREFIX + room);
