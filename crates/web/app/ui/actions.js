// The buttons and keys of a game, local or online.

import { closeFromBackdrop, find } from "./dom.js";
import { connectKeys } from "./keys.js";
import { revealCurrentMove } from "./moves.js";
import { sayBoard } from "./status.js";

/** @import { MancalaBoard } from "../board/board.js" */
/** @import { AnyTable } from "../game/playback.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @typedef {Record<string, () => unknown>} Actions */

/**
 * Gives each button the action that its `data-do` names, and the keys theirs.
 * @param {{ table: AnyTable, board: MancalaBoard, settings: Settings }} app
 * @param {Actions} own The page's actions, beside those that every game has.
 * @param {Actions} keys The same for keys.
 */
export function connectActions({ table, board, settings }, own, keys) {
  const menu = find("#menu", HTMLDialogElement);
  /** @type {Actions} */
  const actions = {
    resume: () => table.goTo(table.game.moves.length),
    skip: () => table.skip(),
    swap: () => table.playNamed("swap"),
    flip: () => table.flip(),
    sound: () => settings.set({ sound: !settings.values.sound }),
    settings: () => find("#settings", HTMLDialogElement).showModal(),
    more() {
      // Where the page has no room for the other tools and the moves, the menu borrows them.
      find("#menu nav").before(find("#extras"));
      menu.showModal();
      revealCurrentMove();
    },
    ...own,
  };
  menu.addEventListener("close", () => menu.open || find(".tools").append(find("#extras")));

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const button = target.closest("[data-do]:not([aria-disabled=true])");
    if (button || target.closest("#moves button")) menu.close();
    if (button instanceof HTMLElement && button.dataset.do) actions[button.dataset.do]();
    // A button that has gone with its occasion hands the focus back.
    if (button?.closest(".status")) board.focus();
  });

  for (const dialog of document.querySelectorAll("dialog")) closeFromBackdrop(dialog);
  connectKeys(board, { s: () => sayBoard(table), escape: actions.skip, ...keys });
  board.addEventListener("pick", () => settings.values.welcomed || settings.set({ welcomed: true }));
}
