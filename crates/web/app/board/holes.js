// The names of the board's places, as in the notation.

/** @import { Board, Hole, Side } from "../messages.js" */

/** @type {Side[]} */
export const SIDES = ["south", "north"];

/** Each side's pits in sowing order. A store is named after its side. */
export const LETTERS = { south: [..."ABCDEF"], north: [..."abcdef"] };

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === "south" ? "north" : "south");

/** @type {(hole: Hole) => hole is Side} */
export const isStore = (hole) => hole === "south" || hole === "north";

/** @type {(hole: Hole) => Side} */
export const ownerOf = (hole) => (hole === "south" || LETTERS.south.includes(hole) ? "south" : "north");

/** @type {(board: Board, hole: Hole) => number} */
export function stonesIn(board, hole) {
  const side = ownerOf(hole);
  return isStore(hole) ? board.stores[side] : board.pits[side][LETTERS[side].indexOf(hole)];
}

/** @type {Hole[]} */
export const HOLES = SIDES.flatMap((side) => [...LETTERS[side], side]);
