import { createGame, otherPlayer, randomSeed } from "./game.js";

/** @import { LevelInfo, Player, Rules, Start } from "../messages.js" */
/** @import { Game } from "./game.js" */

/**
 * The choices that make a new game. Against the computer, the human is the near player.
 * @typedef {object} Setup
 * @property {"computer" | "friend" | "online"} opponent Never `online` in a stored setup.
 * @property {string} level
 * @property {string} nearName
 * @property {string} farName
 * @property {"near" | "far" | "alternate"} starter
 * @property {boolean} [nearStarted] Who started the game that was last made from it.
 * @property {number} stones
 * @property {Rules} rules
 * @property {boolean} random
 * @property {boolean} pie
 */

/**
 * The level of that name, or else the gentlest.
 * @type {(levels: LevelInfo[], name: string) => LevelInfo}
 */
export const levelNamed = (levels, name) => levels.find((level) => level.name === name) ?? levels[0];

/** @type {(setup: Setup) => boolean} */
const nearStarts = ({ starter, nearStarted }) => (starter === "alternate" ? !nearStarted : starter === "near");

/** @type {(setup: Setup) => Start} */
export const startOf = ({ rules, stones, pie, random }) => ({ rules, stones, pie, random: random ? String(randomSeed()) : undefined });

/** @type {(setup: Setup, levels: LevelInfo[]) => Game & { setup: Setup }} */
export function newGame(setup, levels) {
  const level = setup.opponent === "computer" ? levelNamed(levels, setup.level) : null;
  /** @type {Player} */
  const near = nearStarts(setup) ? "first" : "second";
  const names = level ? ["You", level.title] : [setup.nearName.trim() || "Player 1", setup.farName.trim() || "Player 2"];
  const [first, second] = near === "first" ? names : names.reverse();
  const game = createGame({
    start: startOf(setup),
    names: { first, second },
    computer: level && { player: otherPlayer(near), level: level.name, seed: randomSeed() },
    near,
  });
  return { ...game, setup: { ...setup, nearStarted: near === "first" } };
}
