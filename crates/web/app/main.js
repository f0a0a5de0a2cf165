// The game page: makes the parts and introduces them to each other.

import { hasServer } from "./api/transport.js";
import { newGame } from "./game/setup.js";
import { Table } from "./game/table.js";
import { Games } from "./storage/games.js";
import { allSeats } from "./storage/seats.js";
import { connectControls } from "./ui/controls.js";
import { showMoves } from "./ui/moves.js";
import { showNotices } from "./ui/notices.js";
import { makeParts } from "./ui/parts.js";
import { connectPreferences } from "./ui/preferences.js";
import { showResult } from "./ui/result.js";
import { localWords, showStatus } from "./ui/status.js";

/** @import { Setup } from "./game/setup.js" */
/** @typedef {typeof app} App */

const { board, client, settings, sounds } = makeParts();
const games = new Games();
connectPreferences(settings);
showNotices(games);

const { levels } = await client.insist({ type: "levels" });
const game = games.lastShown() ?? deal(settings.values.setup);
const table = new Table(game, { board, client, games });
const app = { deal, board, client, games, settings, sounds, levels, table };
showStatus(app, () => localWords(table, settings));
showMoves(table);
showResult(app);
connectControls(app);

// Only those who play online load what it takes. A seat can come from another tab, or from a backup.
const listOnline = () => hasServer && allSeats().length > 0 && import("./online/home.js").then(({ listGames }) => listGames(games));
for (const type of ["pageshow", "focus", "seats"]) addEventListener(type, listOnline);
void listOnline();

table.addEventListener("change", function askToPersist() {
  // Some browsers ask the user, so this waits until there is a finished game to lose.
  if (table.phase !== "over") return;
  table.removeEventListener("change", askToPersist);
  // Over plain HTTP there is no `navigator.storage`.
  void navigator.storage?.persist();
});

/**
 * Makes a new game, and remembers its setup for the next.
 * @param {Setup} setup
 */
function deal(setup) {
  const game = newGame(setup, levels);
  settings.set({ setup: game.setup });
  return game;
}
