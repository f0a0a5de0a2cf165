/** @import { Game } from "./game.js" */
/** @typedef {Record<"won" | "drawn" | "lost", { unaided: number, aided: number }>} Tally */

/**
 * The record against a level, counted from the games kept. A game is aided if a move was taken
 * back, or if it was finished a second time in another tab. Imported games do not count.
 * @param {Game[]} games
 * @param {string} level
 * @returns {Tally}
 */
export function tally(games, level) {
  const counts = { won: { unaided: 0, aided: 0 }, drawn: { unaided: 0, aided: 0 }, lost: { unaided: 0, aided: 0 } };
  const finished = games.flatMap(({ id, takebacks, computer, ending }) =>
    ending && computer?.level === level ? { id, takebacks, computer, ending } : [],
  );
  const seen = new Set();
  for (const { id, takebacks, computer, ending } of finished.sort((a, b) => a.ending.at - b.ending.at)) {
    const outcome = ending.result === "draw" ? "drawn" : ending.result === computer.player ? "lost" : "won";
    counts[outcome][takebacks > 0 || seen.has(id) ? "aided" : "unaided"]++;
    seen.add(id);
  }
  return counts;
}
