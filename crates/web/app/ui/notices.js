import { find } from "./dom.js";

/** @import { Games } from "../storage/games.js" */

const UNSAVED = {
  full: "This browser’s storage is full, so this game is not being saved. Export or delete some games.",
  blocked: "This browser blocks storage, so games are lost when the page closes. Export any you want to keep.",
};

/**
 * Says so while games are not being saved.
 * @param {Games} games
 */
export function showNotices(games) {
  games.addEventListener("fault", () => {
    const words = games.fault ? UNSAVED[games.fault] : "";
    // Rewriting the same words would have a screen reader repeat them after every move.
    if (find("#unsaved span").textContent !== words) find("#unsaved span").textContent = words;
    find("#unsaved").hidden = !games.fault;
  });
}
