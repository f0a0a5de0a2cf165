// The puzzle page. Its address may have an `id`, a `theme` to stay within, or `daily`.

import { openPage, orElse } from "../exercise/page.js";
import { randomSeed } from "../game/game.js";
import { linkTo, plainNames } from "../game/link.js";
import { closeFromBackdrop, find } from "../ui/dom.js";
import { showStanding } from "./standing.js";

/** @import { PuzzleChoice, PuzzleView } from "../messages.js" */

const { client, drill, progress } = openPage({ next: () => load(suited()), previews: false });
const dialog = find("#themes", HTMLDialogElement);
/** @type {PuzzleView | null} */
let puzzle = null;
/** @type {string | null} */
let theme = null;
let seed = randomSeed() >>> 1;
let loading = new AbortController();

const standing = showStanding({ client, progress }, (chosen) => {
  theme = chosen;
  dialog.close();
  void load(suited());
});

find("#daily").addEventListener("click", () => load({ by: "day" }));
find("#choose").addEventListener("click", () => dialog.showModal());
find("#link").addEventListener("focus", () => find("#link", HTMLInputElement).select());
closeFromBackdrop(dialog);
drill.addEventListener("slip", () => puzzle && progress.attempt(puzzle, false));
drill.addEventListener("solved", () => puzzle && progress.attempt(puzzle, true));
drill.addEventListener("change", describe);
addEventListener("popstate", followAddress);
followAddress();

/** @returns {PuzzleChoice} */
function suited() {
  // Counting up, unlike drawing again, keeps a skip from bringing the same puzzle back.
  return { by: "rating", theme, seed: seed++ };
}

function followAddress() {
  const address = new URLSearchParams(location.search);
  const id = address.get("id");
  theme = address.get("theme");
  void load(id ? { by: "id", id } : address.has("daily") ? { by: "day" } : suited(), "replaceState");
}

/** @type {(choice: PuzzleChoice, visit?: "pushState" | "replaceState") => Promise<void>} */
async function load(choice, visit = "pushState") {
  loading.abort();
  const { signal } = (loading = new AbortController());
  /** @param {PuzzleChoice} choice */
  const ask = (choice) => client.insist({ type: "puzzle", choice, history: progress.history() }, signal);
  try {
    puzzle = await orElse(ask(choice), () => {
      theme = null;
      return ask(suited());
    });
  } catch (error) {
    if (signal.aborted) return;
    throw error;
  }
  const { id } = puzzle.exercise;
  history[visit](null, "", `?${new URLSearchParams(theme ? { id, theme } : { id })}`);
  find("#link", HTMLInputElement).value = new URL(`?id=${id}`, location.href).href;
  standing.turnTo(theme);
  drill.begin(puzzle.exercise);
}

/** The theme gives the game away, so it is named only afterwards. So is the analysis offered. */
function describe() {
  if (!puzzle) return;
  const done = drill.phase === "done";
  const difficulty = puzzle.difficulty[0].toUpperCase() + puzzle.difficulty.slice(1);
  const kind = done ? puzzle.theme : puzzle.daily ? "Daily" : theme && puzzle.theme;
  find("#title").textContent = kind ? `${kind} · ${difficulty}` : difficulty;
  const start = { position: puzzle.exercise.question.board.text };
  const href = linkTo("analysis.html", { start, moves: puzzle.line, cursor: 0, names: plainNames(start), near: "first" });
  Object.assign(find("#analyse"), { href, hidden: !done });
  find("#hint").hidden = done;
}
