import { personOf } from "../game/game.js";
import { followLink } from "./arrival.js";
import { agreed, closeFromBackdrop, find } from "./dom.js";
import { connectHelp } from "./help.js";
import { connectKeys } from "./keys.js";
import { Library } from "./library.js";
import { revealCurrentMove } from "./moves.js";
import { newGameDialog } from "./new-game.js";
import { nextLevel } from "./result.js";
import { sayBoard } from "./status.js";

/** @import { Setup } from "../game/setup.js" */
/** @import { App } from "../main.js" */

/**
 * Gives each button the action that its `data-do` names, and the keys theirs.
 * @param {App} app
 */
export function connectControls(app) {
  const { table, board, settings, levels } = app;
  const library = new Library(app);
  const menu = find("#menu", HTMLDialogElement);

  /** @param {Setup} setup */
  const begin = (setup) => table.open(app.deal(setup));

  /** @param {number | undefined} cursor */
  const goTo = (cursor) => cursor !== undefined && table.goTo(cursor);

  /** @type {Record<string, () => unknown>} */
  const actions = {
    newGame: newGameDialog(app, begin),
    rematch: () => table.game.setup && begin(table.game.setup),
    stepUp() {
      const level = nextLevel(table.game, levels);
      if (level && table.game.setup) begin({ ...table.game.setup, level: level.name });
    },
    undo: () => goTo(table.stops.undo),
    redo: () => goTo(table.stops.redo),
    resume: () => goTo(table.game.moves.length),
    hint: connectHelp(app),
    skip: () => table.skip(),
    swap: () => table.playNamed("swap"),
    flip: () => table.flip(),
    async resign() {
      const { resigner, game } = table;
      if (!resigner) return;
      const { name, you } = personOf(game, resigner);
      const sure = await agreed("Resign this game?", `It counts as a loss${you ? "" : ` for ${name}`}.`, "Resign");
      if (sure && table.game.id === game.id) table.resign(resigner);
    },
    sound: () => settings.set({ sound: !settings.values.sound }),
    games: () => library.open(),
    settings: () => find("#settings", HTMLDialogElement).showModal(),
    more() {
      // Where the page has no room for the other tools and the moves, the menu borrows them.
      find("#menu nav").before(find("#extras"));
      menu.showModal();
      revealCurrentMove();
    },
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

  connectKeys(board, { h: actions.hint, u: actions.undo, r: actions.redo, s: () => sayBoard(table), escape: actions.skip });

  table.addEventListener("change", () => {
    // Unlike `disabled`, this leaves the focus where it is.
    find("#undo").ariaDisabled = String(table.stops.undo === undefined);
    find("#redo").ariaDisabled = String(table.stops.redo === undefined);
    find("#resign").ariaDisabled = String(!table.resigner);
  });
  followLink(app, actions.games);
}
