import { make } from "./dom.js";
import { say } from "./speech.js";

const COPIED_MS = 2000;

/**
 * Copies a link, and says so for a moment in the label of the button that was pressed.
 * @param {string} link
 * @param {HTMLElement} label
 */
export async function copyLink(link, label) {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // Over plain HTTP there is no clipboard, but a selection can still be copied.
    const field = make("input", { className: "visually-hidden", readOnly: true, value: link });
    label.closest("button")?.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    label.closest("button")?.focus();
    if (!copied) return void prompt("Copy this link:", link);
  }
  say("The link is copied.");
  const words = (label.dataset.words ??= label.textContent ?? "");
  label.textContent = "Copied";
  setTimeout(() => (label.textContent = words), COPIED_MS);
}
