import { HOLES, stonesIn } from "./holes.js";
import { restingPlace } from "./scatter.js";

/** @import { Board, Hole } from "../messages.js" */
/** @import { Bowl, Point } from "./layout.js" */
/** @typedef {Point & { element: HTMLElement, seed: number }} Stone */

const HAND_LAYER = 2000;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * The stones, each in a hole or in the hand. A stone is one element for the whole game and moves
 * only by a transition of its transform, which the compositor runs alone.
 */
export class Piles {
  /** @type {Record<Hole, Stone[]>} */
  #piles = Object.fromEntries(HOLES.map((hole) => [hole, []]));
  /** @type {Stone[]} */
  #hand = [];
  /** @type {Record<Hole, Bowl>} */
  #bowls = {};
  #size = 0;
  #falls = 0;
  #layer;
  #changed;

  /**
   * @param {HTMLElement} layer Holds the stones and nothing else.
   * @param {(hole: Hole, stones: number) => void} changed Hears each hole's new count.
   */
  constructor(layer, changed) {
    this.#layer = layer;
    this.#changed = changed;
  }

  /** @param {Hole} hole */
  count(hole) {
    return this.#piles[hole].length;
  }

  /**
   * Moves the stones into bowls that have changed size or place.
   * @param {Record<Hole, Bowl>} bowls
   * @param {number} size A stone's diameter.
   */
  fit(bowls, size) {
    this.#bowls = bowls;
    this.#size = size;
    for (const hole of HOLES) {
      for (const stone of this.#piles[hole].splice(0)) this.#rest(stone, hole, 0);
    }
  }

  /**
   * Makes the piles match a board, moving as few stones as it can.
   * @param {Board} board
   * @param {number} ms
   */
  arrange(board, ms) {
    const total = HOLES.reduce((sum, hole) => sum + stonesIn(board, hole), 0);
    if (total !== this.#layer.childElementCount) this.#refill(total);
    const spare = [...this.#hand.splice(0), ...HOLES.flatMap((hole) => this.#piles[hole].splice(stonesIn(board, hole)))];
    for (const hole of HOLES) {
      for (const stone of spare.splice(0, stonesIn(board, hole) - this.count(hole))) this.#fall(stone, hole, ms);
      this.settle(hole);
    }
  }

  /**
   * Takes all of a pit's stones into the hand.
   * @param {Hole} pit
   * @param {number} ms
   */
  lift(pit, ms) {
    this.#hand.push(...this.#take(pit));
    this.#carry(pit, ms);
  }

  /**
   * Carries the hand over a hole and lets one stone fall.
   * @param {Hole} hole
   * @param {number} ms
   */
  drop(hole, ms) {
    const stone = this.#hand.pop();
    if (stone) this.#fall(stone, hole, ms);
    this.#carry(hole, ms);
  }

  /**
   * Sends all the stones of some pits to a store, in a stream.
   * @param {Hole[]} pits
   * @param {Hole} store
   * @param {number} ms
   */
  gather(pits, store, ms) {
    const stones = pits.flatMap((pit) => this.#take(pit));
    stones.forEach((stone, i) => {
      this.#fall(stone, store, ms * 0.6, (ms * 0.4 * i) / stones.length);
      stone.element.style.zIndex = String(HAND_LAYER / 2 + this.count(store));
    });
  }

  /**
   * Ends a hole's part in a step: its stones have landed, and its count may say so.
   * @param {Hole} hole
   */
  settle(hole) {
    this.#piles[hole].forEach((stone, i) => (stone.element.style.zIndex = String(i)));
    this.#changed(hole, this.count(hole));
  }

  /** @param {Hole} pit */
  #take(pit) {
    this.#changed(pit, 0);
    return this.#piles[pit].splice(0);
  }

  /** @param {number} total */
  #refill(total) {
    this.#hand = Array.from({ length: total }, () => {
      const element = Object.assign(document.createElement("div"), { className: "stone" });
      return { element, seed: 0, x: 0, y: 0 };
    });
    this.#layer.replaceChildren(...this.#hand.map((stone) => stone.element));
    for (const hole of HOLES) this.#piles[hole] = [];
  }

  /** @type {(hole: Hole, ms: number) => void} */
  #carry(hole, ms) {
    const { x, y } = this.#bowls[hole];
    this.#hand.forEach((stone, i) => {
      const radius = this.#size * 0.58 * Math.sqrt(i + 0.3);
      stone.x = x + radius * Math.cos(i * GOLDEN_ANGLE) - this.#size * 0.3;
      stone.y = y + radius * Math.sin(i * GOLDEN_ANGLE) - this.#size * 0.95;
      move(stone, 1.25, HAND_LAYER + i, ms, 0);
    });
  }

  /** @type {(stone: Stone, hole: Hole, ms: number, delay?: number) => void} */
  #fall(stone, hole, ms, delay = 0) {
    stone.seed = ++this.#falls;
    this.#rest(stone, hole, ms, delay);
  }

  /** @type {(stone: Stone, hole: Hole, ms: number, delay?: number) => void} */
  #rest(stone, hole, ms, delay = 0) {
    const pile = this.#piles[hole];
    Object.assign(stone, restingPlace(this.#bowls[hole], pile, this.#size, stone.seed));
    move(stone, 1, pile.length, ms, delay);
    pile.push(stone);
  }
}

/** @type {(stone: Stone, scale: number, layer: number, ms: number, delay: number) => void} */
function move({ element, x, y }, scale, layer, ms, delay) {
  element.classList.toggle("held", scale > 1);
  Object.assign(element.style, {
    transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${scale})`,
    zIndex: layer,
    transitionDuration: `${ms}ms`,
    transitionDelay: `${delay}ms`,
  });
}
