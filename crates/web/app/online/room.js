import { seatIn } from "../storage/seats.js";
import { Line } from "./line.js";
import { holdSeat, newSecret } from "./seat.js";

/** @import { Player, View } from "../messages.js" */
/** @import { Act, Presence, Refusal, ToPage } from "../rooms.js" */
/** @import { Standing } from "./game.js" */
/** @typedef {Standing & { view: View }} Snapshot */

/**
 * A room on the server, as this tab last heard of it, and the visitor's acts in it.
 *
 * Sends `change` when the room has, `presence` when who is here has, `line` when `connected` or
 * `closed` has, and `answer` when an act has one, with the reason if it was refused.
 */
export class Room extends EventTarget {
  /** @type {Snapshot | null} */
  #snapshot = null;
  /** @type {Presence | null} */
  presence = null;
  connected = false;
  /**
   * Why the server hung up, if it said.
   * @type {Refusal | null}
   */
  closed = null;
  /** Whether there is no use in calling again. */
  gone = false;
  /** When the clocks were as the state has them. */
  #heardAt = 0;
  #lostAt = 0;
  /** The secret that this socket was opened with. It is stored only if the visitor sits down. */
  #secret = newSecret();
  /** @type {{ act: Act, after: number, answered: (refusal: Refusal | null) => void } | null} */
  #inFlight = null;
  #queue = Promise.resolve();
  #line = new Line({ opened: () => this.#greet(), heard: (message) => this.#hear(message), lost: (reason) => this.#lose(reason) });

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
    addEventListener("storage", () => this.#adoptSeat());
  }

  /** There is one from the first `change` on. */
  get snapshot() {
    if (!this.#snapshot) throw new Error("the room has not been heard from");
    return this.#snapshot;
  }

  get state() {
    return this.snapshot.room;
  }

  /**
   * A player's milliseconds, or null without clocks. They stand still while there is no connection.
   * @param {Player} player
   */
  timeLeft(player) {
    const { clocks } = this.state;
    const spent = clocks?.running === player ? (this.connected ? performance.now() : this.#lostAt) - this.#heardAt : 0;
    return clocks && Math.max(0, clocks.left[player] - spent);
  }

  /**
   * Takes the free seat. It is stored first, so that a lost answer loses no seat.
   * @param {string} name
   */
  async sit(name) {
    holdSeat(this.id, this.#secret);
    this.#adoptSeat();
    await this.act({ type: "sit", name });
  }

  /**
   * Asks the server for a change, after any earlier ones and however long it is away. Once this has
   * settled, the state shows what came of it.
   * @param {Act} act
   */
  act(act) {
    const seen = this.state;
    return (this.#queue = this.#queue.then(async () => {
      // Resigning and renaming are meant whatever came of the act before.
      const regardless = act.type === "rename" || (act.type === "resign" && seen.stage === "playing");
      const refusal = await this.#send(act, regardless ? this.state.version : seen.version);
      this.dispatchEvent(new CustomEvent("answer", { detail: refusal && refusal.code !== "stale" ? { act, refusal } : null }));
    }));
  }

  /** @type {(act: Act, after: number) => Promise<Refusal | null>} */
  #send(act, after) {
    return new Promise((answered) => {
      this.#inFlight = { act, after, answered };
      this.#line.send({ type: "act", after, act });
    });
  }

  /** Comes back under the seat that another tab has taken. */
  #adoptSeat() {
    const seat = seatIn(this.id);
    if (!seat || seat.secret === this.#secret || this.gone) return;
    this.#secret = seat.secret;
    this.#line.redial();
  }

  #greet() {
    this.#secret = seatIn(this.id)?.secret ?? this.#secret;
    this.#line.send({ type: "hello", room: this.id, secret: this.#secret });
    // It keeps its number, so if it did arrive before the break, the server refuses the repeat.
    if (this.#inFlight) this.#line.send({ type: "act", after: this.#inFlight.after, act: this.#inFlight.act });
  }

  /** @param {ToPage} message */
  #hear(message) {
    switch (message.type) {
      case "room": {
        const turns = [...(this.#snapshot?.view.turns.slice(0, message.kept) ?? []), ...message.view.turns];
        const view = { ...message.view, turns };
        this.#snapshot = { room: message.room, view, board: view.board, result: view.result };
        this.#heardAt = performance.now();
        const returned = !this.connected;
        [this.connected, this.closed] = [true, null];
        this.dispatchEvent(new Event("change"));
        if (returned) this.dispatchEvent(new Event("line"));
        break;
      }
      case "presence":
        this.presence = message;
        this.dispatchEvent(new Event("presence"));
        break;
      case "done":
      case "refused":
        if (this.#inFlight?.after !== message.after) break;
        this.#inFlight.answered(message.type === "refused" ? message.refusal : null);
        this.#inFlight = null;
        break;
    }
  }

  /** @param {Refusal | null} reason */
  #lose(reason) {
    this.closed = reason;
    this.gone = reason?.code === "no-room" || reason?.code === "bad-request";
    if (this.gone) this.#line.end();
    if (this.connected) this.#lostAt = performance.now();
    this.connected = false;
    this.dispatchEvent(new Event("line"));
  }
}
