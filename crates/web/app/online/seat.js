// What becomes of a seat: it is taken, its games end and are kept, and at last it is forgotten.

import { forgetSeat, seatIn, STAGES, storeSeat } from "../storage/seats.js";
import { gameOf } from "./game.js";

/** @import { Games } from "../storage/games.js" */
/** @import { Standing } from "./game.js" */

export const newSecret = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * Stores a seat, unless this browser has one in that room. Throws if it cannot.
 * @type {(room: string, secret: string) => void}
 */
export function holdSeat(room, secret) {
  const fault = !seatIn(room) && storeSeat({ version: 1, room, secret, created: Date.now(), round: 1, stage: "live" });
  if (fault) throw new Error(`this browser’s storage is ${fault}, so it could not remember your seat`);
}

/**
 * Brings a seat up to date with its room, and puts a finished game among the kept ones, once.
 * Returns the reason if storage refused it; it is tried again the next time.
 * @param {string} room
 * @param {Standing} standing
 * @param {{ games: Games, seen: boolean }} page Whether it shows the result to the player.
 */
export function updateSeat(room, standing, { games, seen }) {
  const seat = seatIn(room);
  const { round, stage, you } = standing.room;
  if (seat && stage === "cancelled") forgetSeat(room);
  else if (seat && you) {
    const game = gameOf(room, standing);
    const reached = game.ending ? (seen ? "seen" : "kept") : "live";
    // One tab may hear old news after another has heard the new.
    if (round < seat.round || (round === seat.round && STAGES.indexOf(reached) <= STAGES.indexOf(seat.stage))) return null;
    const fresh = game.ending && game.moves.length > 0 && (round > seat.round || seat.stage === "live");
    return (fresh ? games.add([game]) : null) ?? storeSeat({ ...seat, round, stage: reached });
  }
  return null;
}
