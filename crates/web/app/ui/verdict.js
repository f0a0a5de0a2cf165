import { otherPlayer, personOf } from "../game/game.js";
import { linkTo } from "../game/link.js";
import { margin, verdict } from "../game/summary.js";
import { find } from "./dom.js";

/** @import { MancalaBoard } from "../board/board.js" */
/** @import { Sounds } from "../board/sounds.js" */
/** @import { AnyTable } from "../game/playback.js" */

/**
 * The card that names the winner, once the last stone is home.
 * @param {{ table: AnyTable, board: MancalaBoard, sounds: Sounds }} app
 * @param {(won: boolean) => void} complete Fills in what the page adds to the card.
 */
export function showVerdict({ table, board, sounds }, complete) {
  const card = find("#result");
  /** The game that was in play a moment ago, if one was. */
  let inPlay = "";
  table.addEventListener("change", () => {
    const { game, phase } = table;
    const justEnded = inPlay === game.id;
    if (phase !== "loading") inPlay = phase === "moving" || !game.ending ? game.id : "";
    const hadFocus = card.contains(document.activeElement);
    card.hidden = phase !== "over" || !game.ending;
    if (card.hidden && hadFocus) board.focus();
    if (card.hidden || !game.ending) return;

    const won = game.ending.result !== "draw" && !personOf(game, otherPlayer(game.ending.result)).you;
    card.classList.toggle("won", won);
    find("#verdict").textContent = verdict(game, game.ending);
    find("#final-score").textContent = margin(game, game.ending);
    find("#review", HTMLAnchorElement).href = linkTo("review.html", { ...game, cursor: 0 });
    complete(won);
    if (justEnded && won) sounds.fanfare();
    if (justEnded && !document.querySelector("dialog[open]")) find("#verdict").focus();
  });
}
