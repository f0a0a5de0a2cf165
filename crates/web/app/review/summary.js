// The review at a glance: each player's accuracy, the turning point, and the marks in the move list.

import { moveNumber } from "../study/words.js";
import { find, make } from "../ui/dom.js";

/** @import { Game } from "../game/game.js" */
/** @import { Table } from "../game/table.js" */
/** @import { Judgement, Player, Review, Side } from "../messages.js" */

/** @type {Player[]} */
const PLAYERS = ["first", "second"];

/** @type {(move: Judgement) => boolean} */
export const isError = ({ grade }) => grade === "slip" || grade === "mistake";

/**
 * The side whose colour a player has: the one that they finish on.
 * @type {(game: Game, player: Player) => Side}
 */
export const colourOf = ({ moves }, player) => ((player === "first") !== moves.includes("swap") ? "south" : "north");

/** @type {(review: Review, player: Player) => string} */
function accuracy(review, player) {
  const percent = review.accuracy[PLAYERS.indexOf(player)];
  return percent === null ? "–" : `${review.exact ? "" : "≈"}${percent}%`;
}

/** @type {(review: Review, table: Table) => void} */
export function drawSummary(review, { game, plies }) {
  const cards = (game.near === "first" ? PLAYERS : PLAYERS.toReversed()).map((player) => {
    const moves = review.moves.filter((_, index) => plies[index].player === player);
    /** @type {(grade: string, one: string, many: string) => HTMLElement} */
    const tally = (grade, one, many) => {
      const graded = moves.filter((move) => move.grade === grade);
      const about = graded.every((move) => move.exact) ? "" : "≈";
      return make("span", { className: `count-of ${grade}` }, `${about}${graded.length} ${graded.length === 1 ? one : many}`);
    };
    return make(
      "div",
      { className: `player ${colourOf(game, player)}` },
      make("bdi", {}, game.names[player]),
      make("strong", {}, accuracy(review, player), make("small", {}, " accuracy")),
      make("p", {}, tally("best", "best", "best"), " ", tally("slip", "slip", "slips"), " ", tally("mistake", "mistake", "mistakes")),
    );
  });
  find("#players").replaceChildren(...cards);

  const proved = review.moves.filter((move) => move.exact).length;
  const progress = `${proved} of ${review.moves.length} proved`;
  find("#progress").textContent = review.exact ? "Every move is proved." : `${progress}; ≈ is an estimate.`;
  find(".dock").classList.toggle("working", !review.done);

  const turning = review.turningPoint;
  const label = turning === null ? "" : `${review.moves.slice(turning).every((move) => move.exact) ? "Turning" : "Likely turning"} point: ${moveNumber(plies, turning)} ${plies[turning].move}`;
  Object.assign(find("#turning"), { textContent: label, hidden: !label });
  find("#steady").hidden = Boolean(label) || !review.exact;
}

/** @type {(review: Review, table: Table) => void} */
export function markMoves({ moves }, { game, plies }) {
  find("#moves").querySelectorAll("button").forEach((button, index) => {
    const { grade, lost, exact, comment } = moves[index];
    button.className = exact ? grade : `${grade} unsure`;
    button.dataset.cost = isError(moves[index]) ? `${exact ? "" : "≈"}−${lost}` : "";
    button.ariaLabel = `${plies[index].move}, by ${game.names[plies[index].player]}. ${comment}`;
  });
}

/** @type {(review: Review, game: Game) => string} */
export function summaryWords(review, { names }) {
  const scores = PLAYERS.map((player) => `${names[player]} ${accuracy(review, player)}`);
  return `The review is ready. ${review.exact ? "Accuracy" : "Estimated accuracy"}: ${scores.join(", ")}.`;
}
