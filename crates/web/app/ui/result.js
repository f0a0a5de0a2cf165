import { linkTo } from "../game/link.js";
import { margin, verdict } from "../game/summary.js";
import { tally } from "../game/tally.js";
import { find } from "./dom.js";

/** @import { Game } from "../game/game.js" */
/** @import { LevelInfo } from "../messages.js" */
/** @import { App } from "../main.js" */

/**
 * The card that names the winner, once the last stone is home.
 * @param {App} app
 */
export function showResult({ table, board, games, levels, sounds }) {
  const card = find("#result");
  let previous = table.phase;
  table.addEventListener("change", () => {
    const { game, phase } = table;
    const justEnded = previous === "moving";
    previous = phase;
    const hadFocus = card.contains(document.activeElement);
    card.hidden = phase !== "over" || !game.ending;
    if (card.hidden && hadFocus) board.focus();
    if (card.hidden || !game.ending) return;

    const won = game.ending.result !== "draw" && game.ending.result !== game.computer?.player;
    const next = won ? nextLevel(game, levels) : undefined;
    card.classList.toggle("won", won);
    find("#verdict").textContent = verdict(game, game.ending);
    find("#final-score").textContent = margin(game, game.ending);
    find("#tally").textContent = [recordLine(game, games.list().games), starterLine(game)].filter(Boolean).join(" ");
    find("#review", HTMLAnchorElement).href = linkTo("review.html", { ...game, cursor: 0 });
    find("#rematch").hidden = !game.setup;
    find("#step-up").textContent = next ? `Try ${next.title}` : "New game";
    find("#step-up").dataset.do = next ? "stepUp" : "newGame";
    if (justEnded && won) sounds.fanfare();
    if (justEnded && !document.querySelector("dialog[open]")) find("#verdict").focus();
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
