// What goes wrong with a room: the connection, refusals, and a game that is no more.

import { complain, find, reword } from "../ui/dom.js";
import { refusalWords } from "./words.js";

/** @import { Room } from "./room.js" */

/** Most breaks are mended sooner than this, and need not disturb anybody. */
const BREAK_MS = 1500;

/** @param {Room} room */
export function showNotices(room) {
  const notice = find("#offline");
  let timer = 0;
  function showLine() {
    const reason = room.closed ? `Not connected: ${room.closed.message}.` : "There is no connection to the server.";
    reword(notice, `${reason} This page tries again by itself.`);
    notice.hidden = room.connected || room.gone;
  }
  room.addEventListener("line", () => {
    if (room.gone) close("There is no game here", "It has expired, or the link is not whole. Any game that you finished is still under Games.");
    if (!room.connected && !room.gone) return void (timer ||= setTimeout(showLine, BREAK_MS));
    clearTimeout(timer);
    timer = 0;
    showLine();
  });
  room.addEventListener("change", () => {
    if (room.state.stage === "cancelled") close("This game was cancelled", "It never began, and its link works no more.");
  });
  room.addEventListener("answer", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    complain(detail ? refusalWords(detail.act, detail.refusal) : "");
  });
}

/** @type {(title: string, words: string) => void} */
function close(title, words) {
  find("#closed h2").textContent = title;
  find("#closed p").textContent = words;
  find("#closed").hidden = false;
  find("mancala-board").inert = true;
  find("#closed h2").focus();
}
