import { fill, find, read } from "./dom.js";

/** @import { App } from "../main.js" */

/** Milliseconds from one stone to the next. */
const BEATS = { slow: 420, normal: 240, fast: 110, instant: 0 };

/**
 * Puts the settings into effect on any page with a board, now and whenever they change.
 * @param {Pick<App, "settings" | "board" | "sounds">} app
 * @param {{ preview?: boolean }} [fixed] What this page does whatever the settings say.
 */
export function applySettings({ settings, board, sounds }, fixed = {}) {
  function apply() {
    const { theme, still, speed, counts, preview, sound } = settings.values;
    document.documentElement.dataset.theme = theme;
    document.documentElement.classList.toggle("still", still);
    board.configure({ counts, preview, beat: BEATS[speed], ...fixed });
    sounds.enabled = sound;
  }
  settings.addEventListener("change", apply);
  apply();
}

/**
 * As `applySettings`, and lets their form change them.
 * @param {Pick<App, "settings" | "board" | "sounds">} app
 */
export function applyPreferences(app) {
  const { settings } = app;
  const form = find("#preferences", HTMLFormElement);
  function show() {
    find("#sound").ariaPressed = String(settings.values.sound);
    fill(form, settings.values);
  }
  applySettings(app);
  form.addEventListener("change", () => settings.set(read(form, settings.values)));
  settings.addEventListener("change", show);
  show();
}
