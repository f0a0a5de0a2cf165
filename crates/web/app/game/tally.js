import { isAided } from "./game.js";

/** @import { Game } from "./game.js" */
/** @typedef {Record<"won" | "drawn" | "lost", { unaided: number, aided: number }>} Tally */

/**
 * The record against a level, counted from the games kept. A game is aided if it had help or a
 * take-back, or if it was finished a second time in another tab. Imported games do not count.
 * @param {Game[]} games
 * @param {string} level
 * @returns {Tally}
 */
export function tally(games, level) {
  const counts = { won: { unaided: 0, aided: 0 }, drawn: { unaided: 0, aided: 0 }, lost: { unaided: 0, aided: 0 } };
  const finished = games.flatMap(({ computer, ending, ...game }) =>
    ending && computer?.level === level ? { id: game.id, aided: isAided(game), computer, ending } : [],
  );
  const seen = new Set();
  for (const { id, aided, computer, ending } of finished.sort((a, b) => a.ending.at - b.ending.at)) {
    const outcome = ending.result === "draw" ? "drawn" : ending.result === computer.player ? "lost" : "won";
    counts[outcome][aided || seen.has(id) ? "aided" : "unaided"]++;
    seen.add(id);
  }
  return counts;
}
