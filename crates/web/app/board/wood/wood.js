/** @import { Layout } from "../layout.js" */

/** More would cost time and memory, and look no better. */
const MAX_PIXELS = 1_600_000;

/** The picture of the wood. A worker carves it, so the page stays playable meanwhile. */
export class Wood {
  canvas = document.createElement("canvas");
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #busy = false;
  /** @type {Layout | null} */
  #wanted = null;

  constructor() {
    this.#worker.addEventListener("message", (/** @type {MessageEvent<ImageData>} */ { data: image }) => {
      Object.assign(this.canvas, { width: image.width, height: image.height });
      this.canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
      this.canvas.classList.add("carved");
      this.#busy = false;
      if (this.#wanted) this.carve(this.#wanted);
    });
  }

  /**
   * Of the layouts that arrive while one is being carved, only the last is kept.
   * @param {Layout} layout
   */
  carve(layout) {
    this.#wanted = this.#busy ? layout : null;
    if (this.#busy) return;
    this.#busy = true;
    const scale = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (layout.width * layout.height)));
    this.#worker.postMessage({ layout, scale });
  }
}
