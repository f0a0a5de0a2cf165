import { personOf } from "../game/game.js";
import { connectActions } from "./actions.js";
import { followLink } from "./arrival.js";
import { agreed, find } from "./dom.js";
import { connectHelp } from "./help.js";
import { Library } from "./library.js";
import { newGameDialog } from "./new-game.js";
import { nextLevel } from "./result.js";

/** @import { Setup } from "../game/setup.js" */
/** @import { App } from "../main.js" */

/**
 * The buttons and keys of a local game.
 * @param {App} app
 */
export function connectControls(app) {
  const { table, levels } = app;
  const library = new Library(app);

  /** @param {Setup} setup */
  const begin = (setup) => table.open(app.deal(setup));

  /** @param {number | undefined} cursor */
  const goTo = (cursor) => cursor !== undefined && table.goTo(cursor);

  const actions = {
    newGame: newGameDialog(app, begin),
    rematch: () => table.game.setup && begin(table.game.setup),
    stepUp() {
      const level = nextLevel(table.game, levels);
      if (level && table.game.setup) begin({ ...table.game.setup, level: level.name });
    },
    undo: () => goTo(table.stops.undo),
    redo: () => goTo(table.stops.redo),
    hint: connectHelp(app),
    async resign() {
      const { resigner, game } = table;
      if (!resigner) return;
      const { name, you } = personOf(game, resigner);
      const sure = await agreed("Resign this game?", `It counts as a loss${you ? "" : ` for ${name}`}.`, "Resign");
      if (sure && table.game.id === game.id) table.resign(resigner);
    },
    games: () => library.open(),
  };
  connectActions(app, actions, { h: actions.hint, u: actions.undo, r: actions.redo });

  table.addEventListener("change", () => {
    // Unlike `disabled`, this leaves the focus where it is.
    find("#undo").ariaDisabled = String(table.stops.undo === undefined);
    find("#redo").ariaDisabled = String(table.stops.redo === undefined);
    find("#resign").ariaDisabled = String(!table.resigner);
  });
  followLink(app, actions);
}
