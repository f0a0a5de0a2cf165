/** @import { Ply } from "../game/playback.js" */
/** @import { Lead } from "../messages.js" */

/** @type {(stones: number) => string} */
export const signed = (stones) => (stones > 0 ? `+${stones}` : stones < 0 ? `−${-stones}` : "0");

/**
 * A lead in a few characters, marked if it is an estimate.
 * @type {(lead: Lead) => string}
 */
export const leadText = ({ stones, exact }) => (exact ? "" : "≈") + signed(stones);

/**
 * A move's number as a record has it: `3.` for the first player, `3…` for the second.
 * @type {(plies: Ply[], index: number) => string}
 */
export function moveNumber(plies, index) {
  const numbered = plies.filter(({ player }, i) => i <= index && (i === 0 || (player === "first" && plies[i - 1].player !== player)));
  return numbered.length + (plies[index].player === "first" ? "." : "…");
}
