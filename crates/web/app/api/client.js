import { pause } from "../pause.js";
import { Unreachable } from "./errors.js";
import { send } from "./transport.js";

/** @import { ApiError, Reply, Request } from "../messages.js" */
/**
 * @template {Request} Asked
 * @typedef {Extract<Reply, { type: Asked["type"] }>} ReplyTo
 */

const RETRY_MS = 1000;

/** The host refused a request. */
export class Refusal extends Error {
  /** @param {ApiError} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** Asks the host. Sends `reachability` whenever it has found out whether the host is there. */
export class Client extends EventTarget {
  reachable = true;

  /**
   * The last reply to a request.
   * @template {Request} Asked
   * @param {Asked} request
   * @param {AbortSignal} [signal]
   * @param {(reply: ReplyTo<Asked>) => void} [each] Told of every reply as it comes.
   * @returns {Promise<ReplyTo<Asked>>}
   */
  async ask(request, signal, each) {
    let last;
    for await (last of send(request, signal)) {
      if (last.type !== "error" && !signal?.aborted) each?.(/** @type {ReplyTo<Asked>} */ (last));
    }
    signal?.throwIfAborted();
    if (!last) throw new Unreachable();
    this.#found(true);
    if (last.type === "error") throw new Refusal(last);
    return /** @type {ReplyTo<Asked>} */ (last);
  }

  /**
   * As `ask`, but outlasts a host that is away or busy. No request changes anything on the host,
   * so it is safe to repeat.
   * @template {Request} Asked
   * @param {Asked} request
   * @param {AbortSignal} [signal]
   * @param {(reply: ReplyTo<Asked>) => void} [each]
   */
  async insist(request, signal = new AbortController().signal, each) {
    for (;;) {
      try {
        return await this.ask(request, signal, each);
      } catch (error) {
        if (error instanceof Unreachable) this.#found(false);
        else if (!(error instanceof Refusal && error.code === "busy")) throw error;
        await pause(RETRY_MS, signal);
      }
    }
  }

  /** @param {boolean} reachable */
  #found(reachable) {
    this.reachable = reachable;
    this.dispatchEvent(new Event("reachability"));
  }
}
