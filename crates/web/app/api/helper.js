import { Unreachable } from "./errors.js";

/** @import { Reply } from "../messages.js" */
/** @import { Need, Note, Order, Role } from "./worker/orders.js" */

/**
 * @typedef {object} Job
 * @property {(note: Note | Error) => void} hear Told of each note, or of why no more will come.
 * @property {() => void} release Lets go of the token, which cancels the job if it still runs.
 * @property {boolean} wanted Whether anybody is waiting for it.
 */

/** One worker, which does its jobs in order. It is started again if it has to be ended. */
export class Helper {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Job[]} */
  #jobs = [];
  /** Whether the worker cannot see a token go, so that only ending it stops a search. */
  #deaf = false;
  #role;
  /** Tells `start` that the worker has loaded, or failed to. */
  #settle = () => {};
  #started = Promise.resolve();

  /** @param {Role} role */
  constructor(role) {
    this.#role = role;
  }

  /** Whether it has a job that somebody is waiting for. Any other ends within moments. */
  get wanted() {
    return this.#jobs.some((job) => job.wanted);
  }

  /** Starts the worker unless it runs, and waits until it has loaded or failed to. */
  start() {
    if (this.#worker) return this.#started;
    const worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module", name: this.#role });
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = (event) => {
      // A script that did not load gives a bare event.
      this.#end(event instanceof ErrorEvent ? new Error(`the engine failed (${event.message})`) : new Unreachable());
    };
    this.#worker = worker;
    return (this.#started = new Promise((settle) => (this.#settle = settle)));
  }

  /** Gives its memory back, unless it is wanted. */
  dismiss() {
    if (!this.wanted) this.#end(new Unreachable());
  }

  /**
   * Yields the replies to an order, or returns what the worker lacks to carry it out.
   * @param {Order} order
   * @param {AbortSignal} [signal]
   * @returns {AsyncGenerator<Reply, Need | undefined>}
   */
  async *run(order, signal) {
    signal?.throwIfAborted();
    const left = new AbortController();
    /** @type {ReadableStream<Note>} */
    const notes = new ReadableStream({
      start: (stream) => {
        /** @type {Job["hear"]} */
        const hear = (note) => (note instanceof Error ? stream.error(note) : stream.enqueue(note));
        this.#post(order, { hear, wanted: true }, left.signal);
        const leave = () => {
          stream.error(signal?.reason);
          left.abort();
        };
        signal?.addEventListener("abort", leave, { signal: left.signal });
      },
    });
    try {
      for (const reader = notes.getReader(); ; ) {
        const { value: note } = await reader.read();
        if (note?.type === "reply") yield JSON.parse(note.json);
        else if (note?.type === "done") return note.need;
        else throw new Unreachable();
      }
    } finally {
      left.abort();
    }
  }

  /**
   * Gives it an order that nobody waits for, if it could drop that at no cost.
   * @param {Order} order
   * @param {AbortSignal} signal
   */
  occupy(order, signal) {
    if (!this.#deaf) this.#post(order, { hear() {}, wanted: false }, signal);
  }

  /** @type {(order: Order, listener: Omit<Job, "release">, signal: AbortSignal) => void} */
  #post(order, listener, signal) {
    // See worker/job.js. The clerk's jobs are too short to be worth stopping.
    const token = this.#role === "clerk" ? undefined : URL.createObjectURL(new Blob());
    const job = { ...listener, release: () => token && URL.revokeObjectURL(token) };
    signal.addEventListener("abort", () => {
      Object.assign(job, { hear() {}, wanted: false });
      job.release();
      if (this.#deaf && token && this.#jobs.includes(job)) this.#end(new Unreachable());
    });
    this.#jobs.push(job);
    void this.start();
    this.#worker?.postMessage({ ...order, token });
  }

  /** @param {Note} note */
  #hear(note) {
    if (note.type === "ready") {
      this.#deaf = !note.hears;
      return this.#settle();
    }
    const job = note.type === "reply" ? this.#jobs[0] : this.#jobs.shift();
    if (note.type !== "reply") job?.release();
    job?.hear(note);
  }

  /** @param {Error} reason */
  #end(reason) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#settle();
    for (const job of this.#jobs.splice(0)) {
      job.release();
      job.hear(reason);
    }
  }
}
