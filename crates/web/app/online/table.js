import { otherPlayer } from "../game/game.js";
import { Playback, pliesOf } from "../game/playback.js";
import { gameOf, rewound, viewpoint } from "./game.js";
import { newsOf } from "./words.js";

/** @import { MancalaBoard } from "../board/board.js" */
/** @import { Phase } from "../game/playback.js" */
/** @import { MoveView } from "../messages.js" */
/** @import { Room } from "./room.js" */

/** A board that is more moves behind than this jumps to the end. */
const MOST_TO_REPLAY = 8;
/** On a running clock, a move's animation takes at most about this long, and this share of the time left. */
const LONGEST_MS = 2500;
const SHARE = 1 / 25;
/** Any quicker, and the eye could not follow, so the move is just shown. */
const SHORTEST_BEAT_MS = 25;

/**
 * A room's game on the board. The server's word is the game: this acts out the moves that the board
 * has yet to show, and jumps wherever that cannot lead there. The player's own move is acted out at
 * once, while it is on its way.
 */
export class OnlineTable extends Playback {
  /** What has happened in the room since the last move. */
  news = "";
  /**
   * The game and moves on the board, or null if what comes next is a jump.
   * @type {{ id: string, moves: string[] } | null}
   */
  #shown = null;
  /**
   * How many moves to show while the visitor looks back.
   * @type {number | null}
   */
  #lookingAt = null;
  #flipped = false;
  #sending = false;
  #room;

  /**
   * @param {Room} room
   * @param {MancalaBoard} board
   */
  constructor(room, board) {
    super(gameOf(room.id, room.snapshot), board);
    this.#room = room;
    board.addEventListener("pick", (event) => this.play(/** @type {CustomEvent<MoveView>} */ (event).detail));
    let before = room.state;
    if (!viewpoint(before)) this.news = "Both seats are taken, so you are watching.";
    room.addEventListener("change", () => {
      const { state } = room;
      if (state.version === before.version && state.you === before.you) return;
      this.news = newsOf(before, state);
      before = state;
      if (this.#lookingAt !== null) this.#lookingAt = this.#shown = null;
      this.catchUp();
    });
  }

  /** @param {MoveView} move One of the legal moves of the view. */
  play(move) {
    if (this.phase !== "choosing") return;
    this.#sending = true;
    this.news = this.story = "";
    this.launch((signal) => this.#run(signal, move));
    void this.#room.act({ type: "move", move: move.move }).then(() => {
      this.#sending = false;
      this.catchUp();
    });
  }

  /** Cuts short the move being acted out, and any that wait behind it. */
  skip() {
    if (this.phase === "moving" && this.#backlog > 0) this.#shown = null;
    this.board.skip();
  }

  /** @param {number} cursor How many moves to have on the board. */
  goTo(cursor) {
    if (this.#sending) return;
    this.#lookingAt = cursor < this.#room.state.game.moves.length ? cursor : null;
    this.#shown = null;
    this.launch((signal) => this.#run(signal));
  }

  flip() {
    this.#flipped = !this.#flipped;
    this.catchUp();
  }

  /** Brings the board up to date. A move that is being acted out does so itself, when it ends. */
  catchUp() {
    if (this.phase !== "moving") this.launch((signal) => this.#run(signal));
  }

  /** @type {(signal: AbortSignal, own?: MoveView) => Promise<void>} */
  async #run(signal, own) {
    for (let move = own ?? this.#advance(); move; move = this.#advance()) {
      this.#shown?.moves.push(move.move);
      await this.act(move, this.#pace(move), signal);
      signal.throwIfAborted();
    }
  }

  /** Shows the next position, and returns the move to act out from it, if there is one. */
  #advance() {
    if (this.#sending) return void this.enter("sending");
    const { id, snapshot } = this.#room;
    const game = gameOf(id, snapshot);
    const shown = this.#shown;
    const onTheWay = shown?.id === game.id && shown.moves.every((move, index) => move === game.moves[index]);
    const behind = onTheWay ? game.moves.length - shown.moves.length : Infinity;
    const jumps = behind > (document.hidden ? 0 : MOST_TO_REPLAY);
    if (jumps) this.enter("loading");
    const cursor = this.#lookingAt ?? game.moves.length - (jumps ? 0 : behind);
    const next = this.#lookingAt === null ? snapshot.view.turns.flatMap(({ moves }) => moves).at(cursor) : undefined;

    this.#shown = { id: game.id, moves: game.moves.slice(0, cursor) };
    this.game = { ...game, cursor: next ? cursor + 1 : cursor, near: this.#flipped ? otherPlayer(game.near) : game.near };
    this.plies = pliesOf(snapshot.view);
    this.show(rewound(snapshot.view, cursor));
    if (!next) this.enter(this.#restingPhase());
    return next;
  }

  /** How many of the server's moves the board has yet to begin. */
  get #backlog() {
    return Math.max(0, this.#room.state.game.moves.length - (this.#shown?.moves.length ?? Infinity));
  }

  /** @returns {Phase} */
  #restingPhase() {
    const { stage, you } = this.#room.state;
    if (this.#lookingAt !== null) return "looking-back";
    if (stage === "waiting" || stage === "cancelled") return "gathering";
    if (stage !== "playing") return "over";
    return this.view?.toMove === you ? "choosing" : "waiting";
  }

  /**
   * Watching must not cost the player much of their clock.
   * @param {MoveView} move
   */
  #pace({ steps }) {
    const { you, stage } = this.#room.state;
    const left = you && stage === "playing" ? this.#room.timeLeft(you) : null;
    if (left === null || this.board.beat === 0) return 1;
    // A capture or a sweep takes as long as six stones.
    const beats = steps.reduce((sum, { type }) => sum + (type === "capture" || type === "sweep" ? 6 : 1), 0);
    const beat = Math.min(this.board.beat, Math.min(LONGEST_MS, left * SHARE) / (1 + this.#backlog) / beats);
    return beat < SHORTEST_BEAT_MS ? 0 : beat / this.board.beat;
  }
}
