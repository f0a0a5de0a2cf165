import { pause } from "../pause.js";
import { LETTERS } from "./holes.js";

/** @import { Hole, Side, Step } from "../messages.js" */
/** @import { Piles } from "./piles.js" */
/** @import { Surface } from "./surface.js" */

/**
 * @typedef {object} Staging
 * @property {Surface} surface
 * @property {Piles} piles
 * @property {number} beat Milliseconds from one stone to the next.
 * @property {AbortSignal} signal Ends the performance where it is.
 * @property {(step: Step) => void} heard Told of each step at the moment when it would make a sound.
 */

/**
 * Acts a move out from its trace.
 * @param {Step[]} trace
 * @param {Side} mover
 * @param {Staging} staging
 */
export async function perform(trace, mover, { surface, piles, beat, signal, heard }) {
  /** @param {number} ms */
  const wait = (ms) => pause(ms, signal);
  let drops = 0;

  /** @type {(step: Step, pits: Hole[], store: Side, label: { hole: Hole, text: string }) => Promise<void>} */
  async function bank(step, pits, store, label) {
    surface.flag("struck", pits);
    surface.label("callout", label);
    heard(step);
    if (!(await wait(beat * 2.8))) return;
    piles.gather(pits, store, beat * 3.2);
    if (!(await wait(beat * 3.2))) return;
    surface.flag("struck", []);
    piles.settle(store);
  }

  for (const step of trace) {
    // A long sowing gathers speed, as a hand does.
    const ms = beat * Math.max(0.45, 0.975 ** drops);
    switch (step.type) {
      case "lift":
        piles.lift(step.pit, ms);
        heard(step);
        await wait(ms * 1.15);
        break;
      case "drop":
        drops++;
        piles.drop(step.hole, ms);
        if (!(await wait(ms))) return;
        piles.settle(step.hole);
        heard(step);
        break;
      case "capture":
        await bank(step, [step.pit, step.across], step.side, { hole: step.across, text: `Capture! +${step.stones + 1}` });
        break;
      case "extra-turn":
        surface.label("callout", { hole: mover, text: "Extra turn!" });
        heard(step);
        break;
      case "sweep": {
        const pits = LETTERS[step.side].filter((pit) => piles.count(pit) > 0);
        await bank(step, pits, step.side, { hole: step.side, text: `Final sweep +${step.stones}` });
        break;
      }
    }
    if (signal.aborted) return;
  }
}
