// The coach on the game page: hints, the guard, and the ways to review and analysis.

import { played } from "../game/game.js";
import { HintCard } from "../hint/card.js";
import { agreed, find } from "./dom.js";
import { linkOnward } from "./moves.js";

/** @import { App } from "../main.js" */
/** @import { MoveView } from "../messages.js" */

/**
 * Returns what the Hint button does.
 * @param {App} app
 */
export function connectHelp(app) {
  const { table, client, settings } = app;

  /** @type {(move: MoveView, signal: AbortSignal) => Promise<boolean>} */
  async function guard({ move }, signal) {
    // Its silence is help too.
    table.markHelped();
    const { warning } = await client.insist({ type: "judge", game: played(table.game, table.game.cursor), move }, signal);
    return !warning || agreed(move === "swap" ? "Really swap?" : `Really sow pit ${move}?`, warning, "Play it anyway");
  }
  const postGuard = () => (table.vet = settings.values.guard ? guard : null);
  settings.addEventListener("change", postGuard);
  postGuard();

  for (const link of [find("#to-review"), find("#to-analysis")]) {
    for (const type of ["click", "auxclick", "contextmenu"]) link.addEventListener(type, () => table.markHelped());
  }
  table.addEventListener("change", () => {
    linkOnward(table.game);
    find("#ask").ariaDisabled = String(table.phase !== "choosing");
  });

  const card = new HintCard(app);
  return () => card.advance();
}
