import { readJson, writeJson } from "./browser.js";

/** @import { Setup } from "../game/setup.js" */

const KEY = "mancala.settings";

const DEFAULTS = {
  version: 1,
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  speed: /** @type {"slow" | "normal" | "fast" | "instant"} */ ("normal"),
  sound: true,
  counts: true,
  preview: true,
  /** Whether to warn before a move that throws the result away. */
  guard: false,
  /** Reduced motion, for those whose system does not ask for it already. */
  still: false,
  /** Whether a move has ever been played here. Until then the board shows what to tap. */
  welcomed: false,
  /** The name that others see in online games. */
  ownName: "",
  /** The last online game's clock: its seconds and increment, as in `180+2`, or `none`. */
  clock: "none",
  /** What the last new game was made from. */
  setup: /** @type {Setup} */ ({
    opponent: "computer",
    level: "",
    nearName: "",
    farName: "",
    starter: "near",
    stones: 4,
    rules: "kalah",
    random: false,
    pie: false,
  }),
};

/** @typedef {typeof DEFAULTS} Values */

/** The player's preferences, shared by all tabs. Sends `change`. */
export class Settings extends EventTarget {
  /** @type {Values} */
  values = { ...DEFAULTS, ...readJson("localStorage", KEY) };

  constructor() {
    super();
    addEventListener("storage", ({ key }) => {
      if (key === KEY) this.#take(readJson("localStorage", KEY) ?? {});
    });
  }

  /** @param {Partial<Values>} changes */
  set(changes) {
    this.#take(changes);
    writeJson("localStorage", KEY, this.values);
  }

  /** @param {Partial<Values>} changes */
  #take(changes) {
    this.values = { ...this.values, ...changes };
    this.dispatchEvent(new Event("change"));
  }
}
