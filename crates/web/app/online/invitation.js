// Before the game: the link for whoever made it, and the free seat for whoever opens that.

import { copyLink } from "../ui/copy.js";
import { complain, find } from "../ui/dom.js";
import { viewpoint } from "./game.js";
import { ask, pageOf } from "./query.js";
import { starterWords, terms } from "./words.js";

/** @import { App } from "./main.js" */

const RETRY_MS = 3000;

/**
 * Returns a function that opens the link in a dialog, for spectators.
 * @param {App} app
 */
export function showInvitation(app) {
  const { room, table, board } = app;
  const dialog = find("#sharing", HTMLDialogElement);
  connectLink(app);
  connectJoining(app);

  table.addEventListener("change", () => {
    const { state } = room;
    const waiting = state.stage === "waiting";
    const hadFocus = document.activeElement?.closest("#invite, #join");
    find("#invite").hidden = !waiting || !state.you;
    find("#join").hidden = !waiting || Boolean(state.you);
    board.inert = waiting || state.stage === "cancelled";
    if (hadFocus && !waiting) board.focus();

    const maker = state.seats[viewpoint(state) === "first" ? "second" : "first"];
    find("#join h2 bdi").textContent = maker?.name || "A friend";
    find("#join-terms").textContent = `${terms(state)} ${starterWords(state)}`;
  });

  return () => {
    dialog.append(find("#link"));
    dialog.showModal();
  };
}

/** @param {App} app */
function connectLink({ room }) {
  const field = find("#address", HTMLInputElement);
  const [copy, send] = [find("#copy"), find("#send")];

  /** The server may have come back at another address, so this is asked after every break. */
  async function fetchLink() {
    if (!room.connected) return;
    const { link, reach, qr } = await ask({ type: "share", path: pageOf(room.id) });
    field.value = link;
    find("#link").dataset.reach = reach;
    find("#qr", SVGElement).setAttribute("viewBox", `0 0 ${qr.size} ${qr.size}`);
    find("#qr path", SVGElement).setAttribute("d", qr.path);
  }
  // Without an answer, the page's own address is the best guess.
  field.value = new URL(pageOf(room.id), location.href).href;
  function refresh() {
    fetchLink().catch(() => {
      find("#link").dataset.reach ??= "unknown";
      setTimeout(refresh, RETRY_MS);
    });
  }
  room.addEventListener("line", refresh);
  refresh();

  field.addEventListener("focus", () => field.select());
  copy.addEventListener("click", () => copyLink(field.value, copy));

  send.hidden = !navigator.share;
  copy.classList.toggle("primary", send.hidden);
  // Closing the share sheet rejects, and is no fault.
  send.addEventListener("click", () => navigator.share({ title: "Mancala", url: field.value }).catch(() => {}));
}

/** @param {App} app */
function connectJoining({ room, settings }) {
  const name = find("#join input", HTMLInputElement);
  name.value = settings.values.ownName;
  find("#join form").addEventListener("submit", (event) => {
    event.preventDefault();
    settings.set({ ownName: name.value });
    room.sit(name.value.trim()).catch((error) => complain(`You have not joined: ${error.message}.`));
  });
}
