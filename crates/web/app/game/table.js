import { demonstrate } from "../board/demonstrate.js";
import { attention, pause } from "../pause.js";
import { keyOf } from "../storage/games.js";
import { endingOf, otherPlayer, played, sideOf, withMove } from "./game.js";
import { Playback, pliesOf } from "./playback.js";
import { sceneOf } from "./scene.js";

/** @import { Client } from "../api/client.js" */
/** @import { MancalaBoard } from "../board/board.js" */
/** @import { MoveView, Player, View } from "../messages.js" */
/** @import { Games } from "../storage/games.js" */
/** @import { Game } from "./game.js" */

/** @typedef {{ move?: MoveView, line?: MoveView[], following?: boolean }} Opening What a task begins with. */

/** The computer sows this much slower than a person, whose move was their own idea. */
const COMPUTER_PACE = 1.35;

/**
 * A game played on this device: whose turn it is, the computer's replies, and going back and forth.
 * Every change is saved first and shown afterwards.
 *
 * A table with no `games` is for study: it saves nothing, and replaying a move keeps those after it.
 */
export class Table extends Playback {
  /** Whether `perfect`, in its latest turn, made a move that it had no time to prove. */
  unproved = false;
  /**
   * Asked before a person's move, which is played only if it agrees.
   * @type {((move: MoveView, signal: AbortSignal) => Promise<boolean>) | null}
   */
  vet = null;
  /** Whether the rest of this turn is being skipped. */
  #hurried = false;
  #client;
  #games;

  /**
   * @param {Game} game
   * @param {{ board: MancalaBoard, client: Client, games?: Games }} parts
   */
  constructor(game, { board, client, games }) {
    super(game, board);
    this.#client = client;
    this.#games = games;
    board.addEventListener("pick", (event) => this.play(/** @type {CustomEvent<MoveView>} */ (event).detail));
    games?.addEventListener("elsewhere", (event) => this.#follow(/** @type {CustomEvent<Game>} */ (event).detail));
    this.open(game);
  }

  /** @param {Game} game */
  open(game) {
    this.plies = [];
    this.#keep(game);
    this.#start();
  }

  /** @param {MoveView} move One of the legal moves of the view. */
  play(move) {
    if (this.phase === "choosing") this.#start({ move });
  }

  /** @param {MoveView[]} line Sowings to act out from the view, which then comes back. */
  demonstrate(line) {
    if (this.phase === "choosing" || this.phase === "checking") this.#start({ line });
  }

  /** Marks the game as played with help, unless it is over. */
  markHelped() {
    if (!this.game.ending && !this.game.helped) this.#save({ ...this.game, helped: true });
  }

  /** Cuts short the move being acted out and, if it is the computer's, the rest of its turn. */
  skip() {
    if (this.phase === "showing") return this.#start();
    this.#hurried = this.view?.toMove === this.game.computer?.player;
    this.board.skip();
  }

  /** @param {number} cursor How many moves to have on the board. */
  goTo(cursor) {
    this.#change({ cursor });
  }

  /** Where undo and redo lead: past the computer's moves, to where a person has a choice. */
  get stops() {
    const { cursor, computer } = this.game;
    const choices = this.plies.flatMap((ply, index) => (ply.player === computer?.player ? [] : index));
    return {
      undo: choices.findLast((index) => index < cursor),
      redo: [...choices, this.plies.length].find((index) => index > cursor),
    };
  }

  flip() {
    this.#change({ near: otherPlayer(this.game.near) });
  }

  /** Who would resign: the person playing the computer, or else whoever is to move. */
  get resigner() {
    const { computer, ending, moves } = this.game;
    if (ending || moves.length === 0 || this.phase === "loading") return null;
    return computer ? otherPlayer(computer.player) : (this.view?.toMove ?? null);
  }

  /** @param {Player} player */
  resign(player) {
    if (!this.view || this.game.ending || this.moving?.after.turn === null) return;
    const ending = endingOf(otherPlayer(player), this.moving?.after ?? this.view.board, this.view.players);
    this.#change({ cursor: this.game.moves.length, ending: { ...ending, declared: true } });
  }

  /** @param {Partial<Game>} changes */
  #change(changes) {
    this.#save({ ...this.game, ...changes });
    this.#start();
  }

  /** @param {Game} game */
  #save(game) {
    this.#keep(this.#games?.save(game, this.game) ?? game);
  }

  /** @param {Game} game */
  #keep(game) {
    this.game = game;
    this.#games?.markShown(game);
  }

  /**
   * Keeps up with another tab that plays this game.
   * @param {Game} game
   */
  #follow(game) {
    if (game.from !== keyOf(this.game)) return;
    this.#games?.remove(this.game);
    this.#keep(game);
    this.#start({ following: true });
  }

  /** @param {Opening} [opening] */
  #start(opening = {}) {
    this.#hurried = this.unproved = false;
    this.launch((signal) => this.#run(opening, signal));
  }

  /** @type {(opening: Opening, signal: AbortSignal) => Promise<void>} */
  async #run({ move, line, following }, signal) {
    if (move && this.vet) {
      this.enter("checking");
      const agrees = await this.vet(move, signal);
      signal.throwIfAborted();
      if (!agrees) return this.enter("choosing");
    }
    if (line && this.view) {
      this.enter("showing");
      await demonstrate(this.board, sceneOf(this.game, this.view), line, signal);
    }
    if (!move) this.enter("loading");
    let view = await (move ? this.#perform(move, 1, signal) : this.#load(signal));
    for (;;) {
      signal.throwIfAborted();
      this.show(view);
      const { computer, cursor, moves } = this.game;
      if (!view.toMove) return this.enter("over");
      if (!computer || view.toMove !== computer.player) return this.enter("choosing");
      if (cursor < moves.length) return this.enter("looking-back");

      this.enter("thinking");
      // The tab in use plays the computer's moves. This one takes over once it is used itself.
      if (following) await attention(signal);
      following = false;
      const { level, seed } = computer;
      const [best] = await Promise.all([
        this.#client.insist({ type: "best", game: played(this.game), level, seed }, signal),
        pause(this.#hurried ? 0 : this.board.beat * 3, signal),
      ]);
      signal.throwIfAborted();
      const reply = view.legal.find((legal) => legal.move === best.move);
      if (!reply) throw new Error(`the computer chose ${best.move}, which is not legal`);
      this.unproved ||= level === "perfect" && !best.exact && view.legal.length > 1;
      view = await this.#perform(reply, this.#hurried ? 0 : COMPUTER_PACE, signal);
    }
  }

  /**
   * Saves a move and acts it out, fetching the next position meanwhile.
   * @type {(move: MoveView, pace: number, signal: AbortSignal) => Promise<View>}
   */
  async #perform(move, pace, signal) {
    const before = this.view;
    if (!before?.toMove) throw new Error("nobody is to move");
    const side = sideOf(before.players, before.toMove);
    const { cursor, moves } = this.game;
    const replaying = !this.#games && moves[cursor] === move.move;
    if (!replaying) this.plies = [...this.plies.slice(0, cursor), { move: move.move, player: before.toMove, side }];
    this.#save(replaying ? { ...this.game, cursor: cursor + 1 } : withMove(this.game, move.move));
    const acted = this.act(move, pace, signal);
    return (await Promise.all([this.#load(signal), acted]))[0];
  }

  /**
   * Fetches the position at the cursor, and notes the result if the game has just ended.
   * @param {AbortSignal} signal
   */
  async #load(signal) {
    const { cursor, moves } = this.game;
    /** @param {number} upTo */
    const viewAt = (upTo) => this.#client.insist({ type: "game", game: played(this.game, upTo) }, signal);
    const [whole, earlier] = await Promise.all([viewAt(moves.length), cursor < moves.length ? viewAt(cursor) : null]);
    signal.throwIfAborted();
    this.plies = pliesOf(whole);
    if (whole.result && !this.game.ending) this.#save({ ...this.game, ending: endingOf(whole.result, whole.board, whole.players) });
    return earlier ?? whole;
  }
}
