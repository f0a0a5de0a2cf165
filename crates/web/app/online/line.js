/** @import { FromPage, Refusal, ToPage } from "../rooms.js" */

/** After this much silence the line is tested. */
const QUIET_MS = 10_000;
/** How long the server has to answer anything. After each failure it gets longer, for slow networks. */
const PATIENCE_MS = 3000;
const MOST_PATIENCE_MS = 15_000;
const LONGEST_RETRY_MS = 3000;

/**
 * A WebSocket that mends itself. A phone that slept or changed networks holds a socket that looks
 * open and is dead, so silence counts as a break too.
 */
export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  /** The one thing that comes next: a ping, giving up on an answer, or dialling again. */
  #timer = 0;
  #failures = 0;
  #ended = new AbortController();
  #listener;

  /** @param {{ opened: () => void, heard: (message: ToPage) => void, lost: (reason: Refusal | null) => void }} listener */
  constructor(listener) {
    this.#listener = listener;
    const { signal } = this.#ended;
    const wake = () => document.hidden || (this.#socket ? this.send({ type: "ping" }) : this.redial());
    for (const type of ["online", "pageshow", "visibilitychange"]) addEventListener(type, wake, { signal });
    // A page that is kept for the Back button must not count as present.
    addEventListener("pagehide", () => this.#break(), { signal });
    this.redial();
  }

  /**
   * Sends a message if the line is open. Every one gets an answer.
   * @param {FromPage} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#awaitAnswer();
  }

  redial() {
    this.#hangUp();
    const socket = (this.#socket = new WebSocket(new URL("online/socket", location.href).href.replace(/^http/, "ws")));
    this.#awaitAnswer();
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#break();
    socket.onmessage = ({ data }) => {
      /** @type {ToPage} */
      const message = JSON.parse(data);
      if (message.type === "closed") return this.#break(message);
      this.#failures = 0;
      this.#next(QUIET_MS, () => this.send({ type: "ping" }));
      this.#listener.heard(message);
    };
  }

  /** Hangs up for good. */
  end() {
    this.#ended.abort();
    this.#hangUp();
  }

  #awaitAnswer() {
    this.#next(Math.min(PATIENCE_MS * (1 + this.#failures), MOST_PATIENCE_MS), () => this.#break());
  }

  /** @param {Refusal} [reason] */
  #break(reason) {
    this.#hangUp();
    // At random, so that a restarted server does not get everybody at once.
    this.#next(Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2), () => this.redial());
    this.#listener.lost(reason ?? null);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = null;
  }

  /** @type {(ms: number, step: () => void) => void} */
  #next(ms, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, ms);
  }
}
