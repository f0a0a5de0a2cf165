// The Learn page: marks the lessons that are done.

import { Progress } from "../storage/progress.js";
import { find } from "../ui/dom.js";

const progress = new Progress();

function tick() {
  for (const card of document.querySelectorAll("[data-lesson]")) {
    find(".tick", HTMLElement, card).hidden = !progress.hasFinished(card.getAttribute("data-lesson") ?? "");
  }
}

progress.addEventListener("change", tick);
// The page may come back from the browser's history without being run again.
addEventListener("pageshow", tick);
tick();
