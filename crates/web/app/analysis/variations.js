import { moveNumber } from "../study/words.js";
import { find, make } from "../ui/dom.js";

/** @import { Table } from "../game/table.js" */

/** The moves of a variation that its button shows. */
const SHOWN = 8;

/** @type {(line: string[], start: string[]) => boolean} */
const beginsWith = (line, start) => start.every((move, index) => line[index] === move);

/** Keeps every line that has been on the board, and lists the others by where they leave this one. */
export class Variations {
  /**
   * None begins with the whole of another.
   * @type {string[][]}
   */
  #lines = [];
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.addEventListener("change", () => {
      const { moves, cursor } = table.game;
      const known = this.#lines.find((line) => beginsWith(line, moves));
      if (!known) this.#lines = [...this.#lines.filter((line) => !beginsWith(moves, line)), moves];
      if (table.phase !== "choosing" && table.phase !== "over") return;
      // A move into a line that was tried before brings the rest of it back.
      if (known && known.length > moves.length) queueMicrotask(() => this.#enter(known, cursor));
      else this.#draw();
    });
  }

  clear() {
    this.#lines = [];
  }

  /** @type {(moves: string[], cursor: number) => void} */
  #enter(moves, cursor) {
    this.#table.open({ ...this.#table.game, moves, cursor, ending: null });
  }

  #draw() {
    const { game, plies } = this.#table;
    const items = this.#lines.flatMap((line) => {
      const fork = line.findIndex((move, index) => move !== game.moves[index]);
      if (fork < 0) return [];
      const moves = line.slice(fork, fork + SHOWN).join(" ") + (line.length > fork + SHOWN ? " …" : "");
      const onclick = () => {
        this.#enter(line, fork + 1);
        find("[data-do=next]").focus();
      };
      return make("li", {}, make("button", { className: "button", onclick }, make("small", {}, moveNumber(plies, fork)), moves));
    });
    find("#variations ul").replaceChildren(...items);
    find("#variations").hidden = items.length === 0;
  }
}
