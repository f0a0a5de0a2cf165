// What every page with a board is made of.

import { Client } from "../api/client.js";
import { MancalaBoard } from "../board/board.js";
import { Sounds } from "../board/sounds.js";
import { Settings } from "../storage/settings.js";
import { find } from "./dom.js";

/** @import { Step } from "../messages.js" */

/** Milliseconds from one stone to the next. */
const BEATS = { slow: 420, normal: 240, fast: 110, instant: 0 };

/**
 * Makes the parts, keeps the settings in effect, and says so while the server is away.
 * @param {{ preview?: boolean }} [fixed] What this page does whatever the settings say.
 */
export function makeParts(fixed = {}) {
  const board = find("mancala-board", MancalaBoard);
  const [client, settings, sounds] = [new Client(), new Settings(), new Sounds()];
  function apply() {
    const { theme, still, speed, counts, preview, sound } = settings.values;
    document.documentElement.dataset.theme = theme;
    document.documentElement.classList.toggle("still", still);
    board.configure({ counts, preview, beat: BEATS[speed], ...fixed });
    sounds.enabled = sound;
  }
  apply();
  settings.addEventListener("change", apply);
  board.addEventListener("step", (event) => sounds.step(/** @type {CustomEvent<Step>} */ (event).detail));
  client.addEventListener("reachability", () => (find("#offline").hidden = client.reachable));
  return { board, client, settings, sounds };
}
