import { explain, score, tell } from "../board/words.js";
import { sideOf } from "./game.js";
import { peopleOf, sceneOf } from "./scene.js";

/** @import { MancalaBoard } from "../board/board.js" */
/** @import { MoveView, Player, Side, Step, View } from "../messages.js" */
/** @import { Game } from "./game.js" */

/** @typedef {{ move: string, player: Player, side: Side }} Ply */
/**
 * The last three are of online games: a seat is free, a move is on its way, somebody else is to move.
 * @typedef {"loading" | "choosing" | "checking" | "thinking" | "moving" | "showing" | "looking-back" | "over" | "stuck" | "gathering" | "sending" | "waiting"} Phase
 */
/**
 * A table of either kind, local or online, as the page around it needs it.
 * @typedef {Playback & { play(move: MoveView): void, goTo(cursor: number): void, flip(): void, skip(): void }} AnyTable
 */

/** @type {(view: View) => Ply[]} */
export const pliesOf = ({ turns }) => turns.flatMap(({ player, side, moves }) => moves.map(({ move }) => ({ move, player, side })));

/**
 * One game on one board: shows its positions, acts out its moves and tells them in words. A subclass
 * decides where the moves come from.
 *
 * Showing is one cancellable task at a time, and starting another ends it, so a late reply or
 * animation can never touch a newer position.
 *
 * Sends `change` when its public fields have, and `told` with a move in words.
 */
export class Playback extends EventTarget {
  /** @type {Phase} */
  phase = "loading";
  /**
   * The position on the board.
   * @type {View | null}
   */
  view = null;
  /**
   * Who made each of the game's moves, those after the cursor too.
   * @type {Ply[]}
   */
  plies = [];
  /**
   * The move being acted out.
   * @type {MoveView | null}
   */
  moving = null;
  /** What last happened, or why the game is stuck. */
  story = "";
  #task = new AbortController();

  /**
   * @param {Game} game
   * @param {MancalaBoard} board
   */
  constructor(game, board) {
    super();
    this.game = game;
    /** @protected */
    this.board = board;
    board.addEventListener("step", (event) => this.#explain(/** @type {CustomEvent<Step>} */ (event).detail));
  }

  /**
   * Plays a move, if it is legal.
   * @this {AnyTable}
   * @param {string | undefined} name
   */
  playNamed(name) {
    const move = this.view?.legal.find(({ move }) => move === name);
    if (move) this.play(move);
  }

  /**
   * Ends the task in hand, and starts another.
   * @protected
   * @param {(signal: AbortSignal) => Promise<void>} task
   */
  launch(task) {
    this.#task.abort();
    const { signal } = (this.#task = new AbortController());
    this.board.skip();
    task(signal).catch((error) => {
      if (signal.aborted) return;
      this.story = `This game cannot go on: ${error.message}`;
      this.enter("stuck");
    });
  }

  /**
   * Acts out a move from the position on the board, then tells it.
   * @protected
   * @param {MoveView} move
   * @param {number} pace
   * @param {AbortSignal} signal
   */
  async act(move, pace, signal) {
    const before = this.view;
    if (!before?.toMove) throw new Error("nobody is to move");
    const side = sideOf(before.players, before.toMove);
    this.enter("moving", move);
    await this.board.play(move, side, pace);
    if (signal.aborted) return;
    const people = peopleOf(this.game, before);
    const sentences = [...tell(move, side, people), ...(move.lands ? [score(move.after, people)] : [])];
    this.dispatchEvent(new CustomEvent("told", { detail: sentences.join(" ") }));
  }

  /**
   * @protected
   * @param {View} view
   */
  show(view) {
    const last = view.turns.at(-1);
    const move = last?.moves.at(-1);
    // A swap is told of the player who made it, who has changed sides since.
    this.story = (last && move && tell(move, sideOf(view.players, last.player), peopleOf(this.game, view)).at(-1)) || "";
    this.view = view;
    this.board.show(sceneOf(this.game, view));
  }

  /**
   * @protected
   * @param {Phase} phase
   * @param {MoveView} [moving]
   */
  enter(phase, moving) {
    this.phase = phase;
    this.moving = moving ?? null;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Step} step */
  #explain(step) {
    const words = this.phase === "moving" && this.view?.board.turn && explain(step, this.view.board.turn, peopleOf(this.game, this.view));
    if (!words) return;
    this.story = words;
    this.dispatchEvent(new Event("change"));
  }
}
