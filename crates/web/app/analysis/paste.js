import { readGame, readLink } from "../game/link.js";
import { importGames } from "../game/records.js";
import { find } from "../ui/dom.js";

/** @import { Client } from "../api/client.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Rules } from "../messages.js" */
/** @import { Desk } from "../study/desk.js" */

/**
 * The dialog that opens a pasted link, position or record. It stores nothing. Returns what shows it.
 * @type {(desk: Desk, open: (game: Game) => void) => () => void}
 */
export function pasteDialog({ table, client }, open) {
  const dialog = find("#paste", HTMLDialogElement);
  const text = find("textarea", HTMLTextAreaElement, dialog);
  find("#paste-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      open(await readPasted(client, text.value, table.game.start.rules));
      dialog.close();
    } catch (error) {
      find("#paste-fault").textContent = `Nothing was opened: ${/** @type {Error} */ (error).message}.`;
    }
  });
  return () => {
    text.value = find("#paste-fault").textContent = "";
    dialog.showModal();
  };
}

/** @type {(client: Client, text: string, rules: Rules | undefined) => Promise<Game>} */
async function readPasted(client, text, rules) {
  const hasTags = /^\s*\[\w+\s+["“]/m.test(text);
  if (!hasTags && /(analysis|review)\.html/.test(text)) return readLink(client, text);
  // Only a position has a slash between numbers, apart from a drawn game's result.
  if (!hasTags && /\d\W*\/\W*\d/.test(text.replace("1/2-1/2", ""))) return readGame(client, { position: text, rules }, "");
  const { read } = await importGames(client, text, []);
  if (read.length > 1) throw new Error(`there are ${read.length} games here. Paste one, or import them all under Games on the Play page`);
  return { ...read[0], ending: null };
}
