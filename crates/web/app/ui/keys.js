/** @import { MancalaBoard } from "../board/board.js" */

/** @type {(event: KeyboardEvent) => boolean} */
export const isForPage = (event) => !(event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"));

/**
 * Gives keys, named in lower case, their actions. Any other may name a pit.
 * @type {(board: MancalaBoard, keys: Record<string, () => unknown>) => void}
 */
export function connectKeys(board, keys) {
  document.addEventListener("keydown", (event) => {
    if (event.repeat || !isForPage(event) || event.target instanceof HTMLInputElement) return;
    const action = keys[event.key.toLowerCase()];
    if (action) action();
    else board.typed(event);
  });
}
