import { LETTERS, ownerOf } from "./holes.js";

/** @import { Hole } from "../messages.js" */

/** A second tap on a pit within this time is the tail of a double click. */
const DOUBLE_CLICK_MS = 350;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Turns touch, mouse and keys into two things: pointing at a pit, and picking it. A pick counts
 * only if the whole gesture fell within one offer, so a click meant for one position never lands
 * on the next.
 */
export class Picking {
  /** @type {Hole[]} */
  #offered = [];
  /**
   * The offer that stood when the pointer went down, until its click.
   * @type {Hole[] | null}
   */
  #pressedDuring = null;
  #clickedAt = -Infinity;
  #last = { pit: "", at: 0 };
  #buttons;
  #pick;
  /** @type {Hole | null} */
  pointed = null;

  /**
   * @param {Record<Hole, HTMLButtonElement>} buttons
   * @param {{ point: () => void, pick: (pit: Hole) => void }} listener
   */
  constructor(buttons, { point, pick }) {
    this.#buttons = buttons;
    this.#pick = pick;
    /** @param {Hole | null} pit */
    const pointAt = (pit) => {
      this.pointed = pit;
      point();
    };
    for (const [pit, button] of Object.entries(buttons)) {
      button.addEventListener("pointerenter", () => pointAt(pit));
      button.addEventListener("pointerleave", () => pointAt(null));
      button.addEventListener("blur", () => this.pointed === pit && !button.matches(":hover") && pointAt(null));
      button.addEventListener("focus", () => {
        this.#makeTabStop(pit);
        if (button.matches(":focus-visible")) pointAt(pit);
      });
      button.addEventListener("pointerdown", () => (this.#pressedDuring = this.#offered));
      button.addEventListener("click", (event) => this.#click(pit, event));
      button.addEventListener("keydown", (event) => this.#keyOnPit(pit, event));
    }
    this.#makeTabStop(LETTERS.south[0]);
  }

  /** @param {Hole[]} pits Those that may be picked now. */
  offer(pits) {
    this.#offered = pits;
    for (const [pit, button] of Object.entries(this.#buttons)) button.ariaDisabled = String(!pits.includes(pit));
    const [stop, button] = Object.entries(this.#buttons).filter(([, button]) => button.tabIndex === 0)[0];
    if (pits.length === 0 || ownerOf(stop) === ownerOf(pits[0])) return;
    this.#makeTabStop(pits[0]);
    if (button.matches(":focus-visible")) this.#buttons[pits[0]].focus();
  }

  /**
   * Picks the mover's pit that a letter or digit names.
   * @param {KeyboardEvent} event
   */
  typed({ key, timeStamp }) {
    const pit = this.#offered.find((pit) => {
      return key.toLowerCase() === pit.toLowerCase() || key === String(LETTERS[ownerOf(pit)].indexOf(pit) + 1);
    });
    if (pit) this.#attempt(pit, timeStamp);
  }

  /** @type {(pit: Hole, event: MouseEvent) => void} */
  #click(pit, { detail: clicks, timeStamp }) {
    // A click from a screen reader has no press of its own.
    const pressed = clicks > 0 ? this.#pressedDuring : null;
    this.#pressedDuring = null;
    // A double click that began elsewhere was meant for a button that has just uncovered the pit.
    if (clicks > 1 && timeStamp - this.#clickedAt > 2 * DOUBLE_CLICK_MS) return;
    this.#clickedAt = timeStamp;
    if (!pressed || pressed === this.#offered) this.#attempt(pit, timeStamp);
  }

  /** @type {(pit: Hole, at: number) => void} */
  #attempt(pit, at) {
    const doubled = pit.toLowerCase() === this.#last.pit && at - this.#last.at < DOUBLE_CLICK_MS;
    if (!this.#offered.includes(pit) || doubled) return;
    this.#last = { pit: pit.toLowerCase(), at };
    this.#pick(pit);
  }

  /** @type {(pit: Hole, event: KeyboardEvent) => void} */
  #keyOnPit(pit, event) {
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (!event.repeat) this.#attempt(pit, event.timeStamp);
    } else if (event.key in ARROWS && !event.altKey && !event.metaKey) {
      event.preventDefault();
      this.#neighbour(this.#buttons[pit], ARROWS[event.key])?.focus();
    }
  }

  /** @type {(from: HTMLElement, direction: [number, number]) => HTMLElement | undefined} */
  #neighbour(from, [x, y]) {
    /** @param {HTMLElement} to */
    const ahead = (to) => (to.offsetLeft - from.offsetLeft) * x + (to.offsetTop - from.offsetTop) * y;
    /** @param {HTMLElement} to */
    const aside = (to) => Math.abs((to.offsetLeft - from.offsetLeft) * y + (to.offsetTop - from.offsetTop) * x);
    const inLine = Object.values(this.#buttons).filter((to) => ahead(to) > 2 && aside(to) <= 2);
    return inLine.sort((a, b) => ahead(a) - ahead(b))[0];
  }

  /** @param {Hole} stop */
  #makeTabStop(stop) {
    for (const [pit, button] of Object.entries(this.#buttons)) button.tabIndex = pit === stop ? 0 : -1;
  }
}
