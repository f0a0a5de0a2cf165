// The page of an online game, for its players and its spectators.

import { Games } from "../storage/games.js";
import { complain, find } from "../ui/dom.js";
import { showMoves } from "../ui/moves.js";
import { makeParts } from "../ui/parts.js";
import { connectPreferences } from "../ui/preferences.js";
import { showStatus } from "../ui/status.js";
import { connectControls } from "./controls.js";
import { opponentName } from "./game.js";
import { showNotices } from "./notices.js";
import { showPlates } from "./plates.js";
import { Room } from "./room.js";
import { updateSeat } from "./seat.js";
import { OnlineTable } from "./table.js";
import { offerWords, terms } from "./words.js";

/** @import { Words } from "../ui/status.js" */
/** @typedef {typeof app} App */

const { board, settings, sounds } = makeParts();
const games = new Games();
connectPreferences(settings);

// A sentence leaves its punctuation on the end of a link, and a keyboard may change its case.
const room = new Room(location.search.toLowerCase().match(/room=([a-z0-9]{1,32})/)?.[1] ?? "");
showNotices(room);
find("#headline").textContent = "Connecting…";
await new Promise((resolve) => room.addEventListener("change", resolve, { once: true }));

const table = new OnlineTable(room, board);
const app = { board, room, settings, sounds, table };
showStatus(app, ownWords);
showMoves(table);
showPlates(app);
connectControls(app);
callPlayer();
table.catchUp();

// An answer clears the notice, which may still be needed.
for (const type of ["change", "answer"]) room.addEventListener(type, keepSeat);
keepSeat();

table.addEventListener("change", function askToPersist() {
  // Some browsers ask the user, so this waits for something to lose, and never interrupts a clock.
  const { you, clocks, game } = room.state;
  if (!you || game.moves.length === 0 || (clocks && table.phase !== "over")) return;
  table.removeEventListener("change", askToPersist);
  void navigator.storage?.persist();
});

function keepSeat() {
  const fault = updateSeat(room.id, room.snapshot, { games, seen: true });
  if (fault) complain(`This browser’s storage is ${fault}, so this game is not among your games. Its review’s link holds all of it.`);
}

/** @returns {Words} */
function ownWords() {
  const { state } = room;
  if (table.phase === "gathering") return { headline: state.you ? "Waiting for your friend" : "An online game", advice: state.you ? terms(state) : "" };
  const asked = state.you && state.offer?.kind === "takeback" && state.offer.by !== state.you;
  return { headline: asked ? "Takeback?" : undefined, advice: offerWords(state) || table.news };
}

/** Says in the tab's title when the player is needed, and chimes if they may be looking elsewhere. */
function callPlayer() {
  let [wasNeeded, wasWaiting] = [true, false];
  table.addEventListener("change", () => {
    const { you, stage, offer } = room.state;
    const asked = Boolean(you && offer && offer.by !== you);
    const needed = table.phase === "choosing" || asked;
    if ((wasWaiting && stage === "playing") || (needed && !wasNeeded && (asked || !document.hasFocus()))) sounds.chime();
    [wasNeeded, wasWaiting] = [needed, stage === "waiting"];
    const { first, second } = table.game.names;
    const title = stage === "waiting" ? "Invitation" : you ? `You v ${opponentName(room.state)}` : `${first} v ${second}`;
    document.title = `${needed ? "● Your turn · " : ""}${title} · Mancala`;
  });
}
