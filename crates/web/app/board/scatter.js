import { seeded } from "./random.js";

/** @import { Bowl, Point } from "./layout.js" */

const THROWS = 50;
const ROLLS = 40;

/**
 * Where a stone comes to rest: as low in the bowl as there is room, and on top of the others once
 * the floor is covered. It never moves the stones that are there, and never leaves the bowl.
 * @param {Bowl} bowl
 * @param {Point[]} others
 * @param {number} size The stone's diameter.
 * @param {number} seed
 * @returns {Point}
 */
export function restingPlace(bowl, others, size, seed) {
  const random = seeded(seed);
  const either = () => random() * 2 - 1;
  const reachX = bowl.width / 2 - size * 0.58;
  const reachY = bowl.height / 2 - size * 0.58;
  const radius = Math.min(reachX, reachY);
  // Each stone makes for a spot of its own near the middle, so no two piles look alike.
  const angle = random() * 2 * Math.PI;
  const [goalX, goalY] = [Math.cos(angle) * size * 0.42, Math.sin(angle) * size * 0.42];

  let [bestX, bestY, lowest] = [0, 0, Infinity];
  for (let i = 0; i < THROWS + ROLLS; i++) {
    const x = i < THROWS ? either() * reachX : bestX + either() * size * 0.25;
    const y = i < THROWS ? either() * reachY : bestY + either() * size * 0.25;
    if (distance(Math.max(0, Math.abs(x) - reachX + radius), Math.max(0, Math.abs(y) - reachY + radius)) > radius) continue;
    let height = distance(x - goalX, y - goalY) / size;
    for (const other of others) {
      const overlap = 1 - distance(other.x - bowl.x - x, other.y - bowl.y - y) / size;
      if (overlap > 0) height += overlap * (5 + 60 * overlap);
    }
    if (height < lowest) [bestX, bestY, lowest] = [x, y, height];
  }
  return { x: bowl.x + bestX, y: bowl.y + bestY };
}

/**
 * `Math.hypot` is many times slower, and a sweep places dozens of stones within one frame.
 * @type {(x: number, y: number) => number}
 */
const distance = (x, y) => Math.sqrt(x * x + y * y);
