import { isStore, SIDES } from "./holes.js";
import { perform } from "./perform.js";
import { Picking } from "./picking.js";
import { Piles } from "./piles.js";
import { Surface } from "./surface.js";
import { pitLabel, reward } from "./words.js";

/** @import { Board, Hole, Side, MoveView, Step } from "../messages.js" */
/** @import { People } from "./words.js" */

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {People} people Who holds each side.
 * @property {Side} near The side nearest the viewer.
 * @property {Side | null} turn The side to light up.
 * @property {Hole[]} sown The pits to mark as just played.
 */

/**
 * A few characters by a pit.
 * @typedef {object} Note
 * @property {string} text
 * @property {string} spoken The same for a screen reader.
 * @property {"best" | "fair" | "poor"} tone
 */

/**
 * `<mancala-board>`: shows positions, acts out traces and reports which offered pit was picked. It
 * knows no rules and no game. It fills the box that its parent gives it, and needs board.css and
 * stones.css. Events: `pick`, whose detail is the `MoveView`, and `step`, whose detail is the `Step`.
 */
export class MancalaBoard extends HTMLElement {
  #surface = new Surface();
  #piles = new Piles(this.#surface.stones, (hole, stones) => this.#count(hole, stones));
  #picking = new Picking(this.#surface.buttons, {
    point: () => this.#preview(),
    pick: (pit) => this.dispatchEvent(new CustomEvent("pick", { detail: this.#sowing(pit) })),
  });
  #resizes = new ResizeObserver(() => this.#fit());
  #performance = new AbortController();
  #fitted = "";
  /** @type {Scene | null} */
  #scene = null;
  /** @type {MoveView[]} */
  #offered = [];
  /** @type {{ hole: Hole, text: string } | null} */
  #suggestion = null;
  /** @type {Record<Hole, Note>} */
  #notes = {};
  #options = { counts: true, preview: true, beat: 240 };

  connectedCallback() {
    this.role = "group";
    this.append(this.#surface.root);
    this.offer([]);
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {{ counts: boolean, preview: boolean, beat: number }} options A beat is the milliseconds per stone. */
  configure(options) {
    this.#options = options;
    this.#surface.root.classList.toggle("no-counts", !options.counts);
    this.#preview();
    this.#labelPits();
  }

  get beat() {
    return this.#options.beat;
  }

  /**
   * Shows a position, ending any animation. Stones that are already in the right hole stay put.
   * @param {Scene} scene
   */
  show(scene) {
    this.skip();
    const first = !this.#scene;
    this.#scene = scene;
    for (const side of SIDES) this.#surface.name(side, scene.people[side].name);
    this.#surface.root.classList.add("set");
    this.#surface.light(scene.turn);
    this.#surface.flag("sown", scene.sown);
    this.#surface.flag("struck", []);
    if (!scene.turn) this.#surface.label("callout", null);
    this.#fit();
    this.#piles.arrange(scene.board, first ? 0 : this.#options.beat * 1.4);
    this.offer([]);
  }

  /**
   * Lets the user pick one of these moves, and perhaps points one out.
   * @param {MoveView[]} sowings
   * @param {{ hole: Hole, text: string } | null} [suggestion]
   */
  offer(sowings, suggestion = null) {
    this.#offered = sowings;
    this.#suggestion = suggestion;
    const pits = sowings.map((sowing) => sowing.move);
    this.#labelPits();
    this.#picking.offer(pits);
    this.#surface.flag("playable", pits);
    this.#surface.flag("suggested", suggestion ? [suggestion.hole] : []);
    this.#surface.label("pointer", suggestion);
    this.#preview();
  }

  /**
   * Puts notes by some pits, in place of all others.
   * @param {Record<Hole, Note>} notes
   */
  annotate(notes) {
    this.#notes = notes;
    this.#surface.annotate(notes);
    this.#labelPits();
  }

  /**
   * Acts out a move of the position shown. Skipped or not, it leaves the stones as the move does.
   * @param {MoveView} sowing
   * @param {Side} mover
   * @param {number} [pace] How many times the usual beat to take.
   */
  async play(sowing, mover, pace = 1) {
    this.skip();
    this.offer([]);
    if (!sowing.lands) return;
    this.#surface.flag("sown", [sowing.move]);
    const scene = this.#scene;
    const performance = (this.#performance = new AbortController());
    /** @param {Step} step */
    const heard = (step) => void this.dispatchEvent(new CustomEvent("step", { detail: step }));
    const beat = this.#options.beat * pace;
    const staging = { surface: this.#surface, piles: this.#piles, beat, signal: performance.signal, heard };
    if (beat > 0) await perform(sowing.steps, mover, staging);
    if (scene !== this.#scene || performance !== this.#performance) return;
    const last = sowing.steps[sowing.steps.length - 1];
    if (beat === 0 || performance.signal.aborted) heard(last);
    this.#surface.flag("struck", []);
    this.#piles.arrange(sowing.after, beat);
  }

  /**
   * The plate with a side's name and score, to which a page may add.
   * @param {Side} side
   */
  plate(side) {
    return this.#surface.plate(side);
  }

  /** Cuts short the move being acted out. */
  skip() {
    this.#performance.abort();
  }

  /**
   * Picks a pit by its letter or number.
   * @param {KeyboardEvent} event
   */
  typed(event) {
    this.#picking.typed(event);
  }

  /** Puts the keyboard's focus on the board's current pit. */
  focus() {
    Object.values(this.#surface.buttons).find((button) => button.tabIndex === 0)?.focus();
  }

  #fit() {
    const box = /** @type {const} */ ([this.clientWidth, this.clientHeight, this.#scene?.near ?? "south"]);
    if (this.#fitted === box.join()) return;
    this.#fitted = box.join();
    const size = this.#surface.fit(...box);
    this.#piles.fit(this.#surface.bowls, size);
    this.#surface.label("callout", null);
    this.#surface.label("pointer", this.#suggestion);
    this.#preview();
  }

  /** @param {Hole | null} pit */
  #sowing(pit) {
    return this.#offered.find((sowing) => sowing.move === pit);
  }

  #preview() {
    const pointed = this.#sowing(this.#picking.pointed);
    const sowing = this.#options.preview ? pointed : undefined;
    this.#surface.flag("source", pointed ? [pointed.move] : []);
    this.#surface.flag("landing", sowing?.lands ? [sowing.lands] : []);
    this.#surface.label("tip", sowing?.lands ? { hole: sowing.lands, text: reward(sowing) || "Ends here" } : null);
  }

  #labelPits() {
    if (!this.#scene) return;
    for (const [pit, button] of Object.entries(this.#surface.buttons)) {
      const preview = this.#options.preview ? this.#sowing(pit) : undefined;
      const label = pitLabel(pit, this.#piles.count(pit), this.#scene.people, preview);
      button.ariaLabel = pit in this.#notes ? `${label.replace(/\.$/, "")}. ${this.#notes[pit].spoken}` : label;
    }
  }

  /** @type {(hole: Hole, stones: number) => void} */
  #count(hole, stones) {
    const { count } = this.#surface.holes[hole];
    count.textContent = String(stones);
    count.classList.toggle("empty", stones === 0 && !isStore(hole));
  }
}

customElements.define("mancala-board", MancalaBoard);
