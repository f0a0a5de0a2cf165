// A game in a few words.

import { otherPlayer, personOf } from "./game.js";

/** @import { Start } from "../messages.js" */
/** @import { Ending, Game } from "./game.js" */

const RULES = { kalah: "Standard rules", "empty-capture": "Empty capture", avalanche: "Avalanche" };

/** @param {Start} start */
export function variant({ rules = "kalah", stones = 4, random, position, pie }) {
  const board = position ? "set position" : `${stones} stones`;
  return [RULES[rules], board, random && "random board", pie && "pie rule"].filter(Boolean).join(", ");
}

/** @type {(game: Game, ending: Ending) => string} */
export function verdict(game, { result }) {
  if (result === "draw") return "It’s a draw";
  const winner = personOf(game, result);
  return winner.you ? "You win!" : `${winner.name} wins`;
}

/**
 * How a game stands, for a list.
 * @param {Game} game
 */
export function standing(game) {
  const { ending } = game;
  if (!ending) return "Unfinished";
  if (ending.result === "draw") return `Drawn, ${margin(game, ending).toLowerCase()}`;
  return ending.declared ? margin(game, ending) : `${game.names[ending.result]} won ${margin(game, ending)}`;
}

/**
 * The score with the winner's first, or who gave up.
 * @type {(game: Game, ending: Ending) => string}
 */
export function margin({ names }, { result, declared, timeout, score }) {
  if (declared) return result === "draw" ? "By agreement" : `${names[otherPlayer(result)]} ${timeout ? "ran out of time" : "resigned"}`;
  return `${Math.max(score.first, score.second)} to ${Math.min(score.first, score.second)}`;
}
