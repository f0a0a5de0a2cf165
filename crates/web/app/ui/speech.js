import { find } from "./dom.js";

const SPEECH_LINES = 12;

/**
 * Has a screen reader say something, through the page's `#speech` log.
 * @param {string} words
 */
export function say(words) {
  const log = find("#speech");
  log.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (log.childElementCount > SPEECH_LINES) log.firstElementChild?.remove();
}
