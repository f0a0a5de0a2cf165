import { tally } from "../game/tally.js";
import { find } from "./dom.js";
import { showVerdict } from "./verdict.js";

/** @import { Game } from "../game/game.js" */
/** @import { LevelInfo } from "../messages.js" */
/** @import { App } from "../main.js" */

/**
 * The result of a local game, with the record and what to play next.
 * @param {App} app
 */
export function showResult(app) {
  const { table, games, levels } = app;
  showVerdict(app, (won) => {
    const { game } = table;
    const next = won ? nextLevel(game, levels) : undefined;
    find("#tally").textContent = [recordLine(game, games.list().games), starterLine(game)].filter(Boolean).join(" ");
    find("#rematch").hidden = !game.setup;
    find("#step-up").textContent = next ? `Try ${next.title}` : "New game";
    find("#step-up").dataset.do = next ? "stepUp" : "newGame";
  });
}

/** @type {(game: Game, levels: LevelInfo[]) => LevelInfo | undefined} */
export function nextLevel({ computer }, levels) {
  return computer ? levels[levels.findIndex(({ name }) => name === computer.level) + 1] : undefined;
}

/** @type {(game: Game, all: Game[]) => string} */
function recordLine({ computer, names }, all) {
  if (!computer) return "";
  const counts = Object.entries(tally(all, computer.level)).flatMap(([outcome, { unaided, aided }]) => {
    const aside = aided > 0 ? ` (${unaided > 0 ? `${aided} ` : ""}with help or undo)` : "";
    return unaided + aided > 0 ? `${outcome} ${unaided + aided}${aside}` : [];
  });
  return counts.length > 0 ? `Against ${names[computer.player]} you have ${counts.join(", ")}.` : "";
}

/** @param {Game} game */
function starterLine({ setup, names }) {
  if (setup?.starter !== "alternate") return "";
  return `Next to start: ${names.second}.`;
}
