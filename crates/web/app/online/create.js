import { randomSeed } from "../game/game.js";
import { startOf } from "../game/setup.js";
import { ask, pageOf } from "./query.js";
import { holdSeat, newSecret } from "./seat.js";

/** @import { Setup } from "../game/setup.js" */

/**
 * Makes a room with the player in it, and returns the address of its page.
 * @param {Setup} setup
 * @param {{ ownName: string, clock: string }} choices
 */
export async function createRoom(setup, { ownName, clock }) {
  const [seconds, increment] = clock.split("+").map(Number);
  const starts = setup.starter === "alternate" ? randomSeed() % 2 === 0 : setup.starter === "near";
  const secret = newSecret();
  const { room } = await ask({
    type: "create",
    secret,
    name: ownName.trim(),
    plays: starts ? "first" : "second",
    start: startOf(setup),
    clock: seconds ? { seconds, increment } : null,
  });
  holdSeat(room, secret);
  return pageOf(room);
}
