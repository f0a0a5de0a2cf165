import { HOLES, LETTERS, otherSide, SIDES } from "./holes.js";
import { clamp, layOut } from "./layout.js";
import { Wood } from "./wood/wood.js";

/** @import { Hole, Side } from "../messages.js" */
/** @import { Note } from "./board.js" */
/** @import { Bowl, Point } from "./layout.js" */

/** The board's elements, apart from the stones, and their places on the wood. */
export class Surface {
  root = part("div", "plank");
  #wood = new Wood();
  #slab = part("div", "slab", this.root);
  #rows = { south: this.#row("south"), north: this.#row("north") };
  stones = part("div", "stones", this.root);
  #labels = part("div", "labels", this.root);
  #size = { width: 0, height: 0, upright: false };
  /** @type {Record<Hole, Bowl>} */
  bowls = {};
  /** @type {Record<Hole, { ring: HTMLElement, count: HTMLElement }>} */
  holes = Object.fromEntries(
    SIDES.flatMap((side) => [
      ...this.#rows[side].pits.map((pit, index) => [LETTERS[side][index], pit]),
      [side, this.#rows[side].store],
    ]),
  );
  /** @type {Record<Hole, HTMLButtonElement>} */
  buttons = Object.fromEntries(SIDES.flatMap((side) => this.#rows[side].pits.map((pit) => [pit.name, pit.button])));

  constructor() {
    this.#slab.append(this.#wood.canvas);
    this.#slab.ariaHidden = this.#labels.ariaHidden = "true";
  }

  /** @param {Side} side */
  #row(side) {
    const element = part("div", `row ${side}`, this.root);
    element.role = "group";
    const plate = part("p", "plate", element);
    const name = part("bdi", "name", plate);
    const store = { count: part("strong", "score", plate), ring: part("div", "ring", element) };
    const drawing = part("div", "drawing", element);
    drawing.ariaHidden = "true";
    const arrows = LETTERS[side].map(() => part("div", "arrow", drawing));
    const pits = LETTERS[side].map((name) => {
      const button = part("button", "pit", element);
      button.dataset.pit = name;
      const [ring, count, letter] = ["ring", "count", "letter"].map((kind) => part("div", kind, drawing));
      letter.textContent = name;
      return { name, button, ring, count, letter };
    });
    for (const { name, ring, count } of [...pits, { name: side, ...store }]) ring.dataset.hole = count.dataset.hole = name;
    return { element, plate, name, store, pits, arrows };
  }

  /**
   * Lays the board out in a box, with one side nearest the viewer. Returns the size of a stone.
   * @param {number} width
   * @param {number} height
   * @param {Side} near
   */
  fit(width, height, near) {
    const layout = layOut(width, height);
    if (layout.width !== this.#size.width || layout.height !== this.#size.height) this.#wood.carve(layout);
    this.#size = layout;
    this.root.classList.toggle("upright", layout.upright);
    for (const length of /** @type {const} */ (["width", "height", "badge", "corner", "stone"])) {
      this.root.style.setProperty(`--${length}`, `${layout[length]}px`);
    }
    for (const side of [near, otherSide(near)]) {
      const places = side === near ? layout.near : layout.far;
      const row = this.#rows[side];
      row.element.classList.toggle("near", side === near);
      put(row.store.ring, (this.bowls[side] = places.store));
      const [first, second] = places.pits.map((place) => place.count);
      row.pits.forEach((pit, index) => {
        const { bowl, target, count, letter } = places.pits[index];
        put(pit.ring, (this.bowls[pit.name] = bowl));
        put(pit.button, target);
        put(pit.count, count);
        put(pit.letter, letter);
        put(row.arrows[index], { x: count.x + (second.x - first.x) / 2, y: count.y + (second.y - first.y) / 2 });
      });
    }
    return layout.stone;
  }

  /** @type {(side: Side, name: string) => void} */
  name(side, name) {
    this.#rows[side].name.textContent = this.#rows[side].element.ariaLabel = name;
  }

  /** @param {Side} side */
  plate(side) {
    return this.#rows[side].plate;
  }

  /** @param {Side | null} turn */
  light(turn) {
    for (const side of SIDES) this.#rows[side].element.classList.toggle("to-move", side === turn);
  }

  /**
   * Gives a class to the rings and counts of some holes, and takes it from all others.
   * @param {"playable" | "sown" | "source" | "landing" | "struck" | "suggested"} state
   * @param {Hole[]} holes
   */
  flag(state, holes) {
    for (const hole of HOLES) {
      for (const element of [this.holes[hole].ring, this.holes[hole].count]) {
        element.classList.toggle(state, holes.includes(hole));
      }
    }
  }

  /** @param {Record<Hole, Note>} notes */
  annotate(notes) {
    for (const { name, letter } of SIDES.flatMap((side) => this.#rows[side].pits)) {
      letter.className = name in notes ? `letter noted ${notes[name].tone}` : "letter";
      letter.dataset.note = notes[name]?.text ?? "";
    }
  }

  /**
   * Puts words by a hole, in place of any others of the same kind.
   * @param {"callout" | "tip" | "pointer"} kind
   * @param {{ hole: Hole, text: string } | null} label
   */
  label(kind, label) {
    this.#labels.querySelector(`.${kind}`)?.remove();
    if (!label) return;
    const { x, y, height } = this.bowls[label.hole];
    const element = part("div", kind, this.#labels);
    element.textContent = label.text;
    if (kind === "pointer" && this.#size.upright) {
      // The pits lie too close for it to go above one, so it points from the middle.
      element.classList.add(x < this.#size.width / 2 ? "leftward" : "rightward");
      return put(element, { x: this.#size.width / 2, y });
    }
    const margin = element.offsetWidth / 2;
    // Words go on the side of the bowl that faces the middle, clear of the counts and the names.
    const below = kind !== "pointer" && y < this.#size.height / 2 - 1;
    const offset = height > this.#size.height / 2 ? height / 4 : (height + element.offsetHeight * 0.7) / 2;
    put(element, { x: clamp(margin, x, this.#size.width - margin), y: below ? y + offset : y - offset });
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {HTMLElement} [parent]
 */
function part(tag, className, parent) {
  const element = Object.assign(document.createElement(tag), { className });
  parent?.append(element);
  return element;
}

/** @type {(element: HTMLElement, place: Point | Bowl) => void} */
function put({ style }, place) {
  Object.assign(style, { left: `${place.x}px`, top: `${place.y}px` });
  if ("width" in place) Object.assign(style, { width: `${place.width}px`, height: `${place.height}px` });
}
