/** @import { App } from "../main.js" */

/**
 * Does what a link from another page asks: `#against=LEVEL` starts the standard game with the
 * first move, `#games` opens the kept games, and `#online` offers a new online game.
 * None happens again on a reload.
 * @param {App} app
 * @param {{ games: () => void, newGame: (online: boolean) => void }} dialogs
 */
export function followLink({ table, deal, settings }, dialogs) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const level = asked.get("against");
  if (level) {
    const standard = /** @type {const} */ ({ starter: "near", stones: 4, rules: "kalah", random: false, pie: false });
    table.open(deal({ ...settings.values.setup, ...standard, opponent: "computer", level }));
  } else if (asked.has("games")) dialogs.games();
  else if (asked.has("online")) dialogs.newGame(true);
  else return;
  history.replaceState(null, "", location.pathname + location.search);
}
