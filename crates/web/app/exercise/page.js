// What the lesson and puzzle pages have in common.

import { Refusal } from "../api/client.js";
import { Progress } from "../storage/progress.js";
import { find } from "../ui/dom.js";
import { connectKeys } from "../ui/keys.js";
import { makeParts } from "../ui/parts.js";
import { Drill } from "./drill.js";

/**
 * Makes the parts, and connects the keys, the notices, and the Hint and Next buttons.
 * @param {{ next: () => void, previews: boolean }} page Without previews the player must count.
 */
export function openPage({ next, previews }) {
  const { board, client, settings, sounds } = makeParts(previews ? {} : { preview: false });
  const progress = new Progress();
  const drill = new Drill({ board, client });
  progress.addEventListener("change", () => {
    if (!progress.fault || !find("#unsaved").hidden) return;
    notify("#unsaved", `This browser’s storage is ${progress.fault}, so your progress is not being saved.`);
  });

  // Some browsers ask the user, so this waits until there is something to lose.
  progress.addEventListener("change", () => navigator.storage?.persist(), { once: true });

  const button = find("#next");
  button.addEventListener("click", ({ detail: clicks }) => {
    // The second half of a double click on Next would land on Skip.
    if (clicks > 1) return;
    find("#lost").hidden = true;
    next();
  });
  find("#hint").addEventListener("click", () => drill.hint());
  drill.addEventListener("change", () => {
    const done = drill.phase === "done";
    button.textContent = done ? "Next" : "Skip";
    button.classList.toggle("primary", done);
    find("#hint").ariaDisabled = String(drill.phase !== "choosing");
    // Enter goes on, and the focus then returns to the board.
    if (done && !document.querySelector("dialog[open]")) button.focus();
    else if (drill.phase === "choosing" && button.matches(":focus-visible")) board.focus();
  });

  connectKeys(board, { h: () => drill.hint(), s: () => drill.sayBoard(), escape: () => board.skip() });
  return { client, drill, progress, settings, sounds };
}

/**
 * What a link asks for or, if the host has no such thing, something else and a notice.
 * @template Found
 * @param {Promise<Found>} asked
 * @param {() => Promise<Found>} otherwise
 */
export async function orElse(asked, otherwise) {
  try {
    return await asked;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("#lost", `That link does not work: ${error.message}. Here is another.`);
    return otherwise();
  }
}

/** @type {(notice: string, words: string) => void} */
function notify(notice, words) {
  Object.assign(find(notice), { textContent: words, hidden: false });
}
