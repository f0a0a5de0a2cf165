import { fill, find, read } from "./dom.js";

/** @import { Settings } from "../storage/settings.js" */

/**
 * Shows the settings in their form, and lets it change them.
 * @param {Settings} settings
 */
export function connectPreferences(settings) {
  const form = find("#preferences", HTMLFormElement);
  function show() {
    find("#sound").ariaPressed = String(settings.values.sound);
    fill(form, settings.values);
  }
  form.addEventListener("change", () => settings.set(read(form, settings.values)));
  settings.addEventListener("change", show);
  show();
}
