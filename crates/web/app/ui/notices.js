import { find, reword } from "./dom.js";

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
    reword(find("#unsaved span"), games.fault ? UNSAVED[games.fault] : "");
    find("#unsaved").hidden = !games.fault;
  });
}
