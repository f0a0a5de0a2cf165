import { pause } from "../pause.js";
import { ownerOf } from "./holes.js";

/** @import { MoveView } from "../messages.js" */
/** @import { MancalaBoard, Scene } from "./board.js" */

/** How long each position stands, however fast the stones move: a line is there to be followed. */
const LINGER_MS = 700;

/**
 * Acts out sowings from the scene on the board, one after another.
 * @type {(board: MancalaBoard, scene: Scene, line: MoveView[], signal: AbortSignal) => Promise<void>}
 */
export async function demonstrate(board, scene, line, signal) {
  for (const [index, sowing] of line.entries()) {
    await board.play(sowing, ownerOf(sowing.move));
    signal.throwIfAborted();
    board.show({ ...scene, board: sowing.after, turn: sowing.after.turn, sown: [sowing.move] });
    await pause(index + 1 < line.length ? LINGER_MS : LINGER_MS * 2, signal);
    signal.throwIfAborted();
  }
}
