/** @import { App } from "../main.js" */

/**
 * Does what a link from another page asks: `#against=LEVEL` starts the standard game with the
 * first move, and `#games` opens the kept games. Neither happens again on a reload.
 * @param {App} app
 * @param {() => unknown} openGames
 */
export function followLink({ table, deal, settings }, openGames) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const level = asked.get("against");
  if (level) {
    const standard = /** @type {const} */ ({ starter: "near", stones: 4, rules: "kalah", random: false, pie: false });
    table.open(deal({ ...settings.values.setup, ...standard, opponent: "computer", level }));
  } else if (asked.has("games")) openGames();
  else return;
  history.replaceState(null, "", location.pathname + location.search);
}
