import { ownerOf } from "../board/holes.js";
import { row, score, tell } from "../board/words.js";
import { pause } from "../pause.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/speech.js";

/** @import { Client } from "../api/client.js" */
/** @import { MancalaBoard } from "../board/board.js" */
/** @import { Board, ExerciseView, Hole, MoveView, Question } from "../messages.js" */

/** How long the outcome of a wrong try stands, however fast the stones move. */
const WRONG_MS = 1200;
const PEOPLE = { south: { name: "You", you: true }, north: { name: "Opponent", you: false } };

/**
 * Puts a lesson's task or a puzzle to the player, and acts out what the host makes of each try.
 *
 * Sends `change` when `phase` has, `slip` at a wrong try or a hint, and `solved` at the last right
 * answer. Both are sent before the moves are shown, so leaving early changes nothing.
 */
export class Drill extends EventTarget {
  /** @type {"loading" | "choosing" | "moving" | "done"} */
  phase = "loading";
  /** @type {{ exercise: ExerciseView, question: Question, hints: number } | null} */
  #asked = null;
  /** @type {Board | null} */
  #shown = null;
  #task = new AbortController();
  #board;
  #client;

  /** @param {{ board: MancalaBoard, client: Client }} parts */
  constructor({ board, client }) {
    super();
    this.#board = board;
    this.#client = client;
    board.addEventListener("pick", (event) => {
      const { signal } = this.#task;
      this.#try(/** @type {CustomEvent<MoveView>} */ (event).detail, signal).catch((error) => {
        if (!signal.aborted) this.#write("Something went wrong", `${error.message}. Try reloading the page.`, "wrong");
      });
    });
  }

  /** @param {ExerciseView} exercise */
  begin(exercise) {
    this.#task.abort();
    this.#task = new AbortController();
    this.#write(exercise.headline, exercise.prompt);
    this.#ask(exercise, exercise.question);
    this.sayBoard();
  }

  /** Says what to look for, and the second time points the pit out. */
  hint() {
    if (this.phase !== "choosing" || !this.#asked) return;
    const { question } = this.#asked;
    const hints = ++this.#asked.hints;
    this.#write("Hint", hints > 1 || question.guided ? `Sow pit ${question.pit}.` : question.nudge);
    this.#offer();
    this.dispatchEvent(new Event("slip"));
  }

  /** Has a screen reader say the whole board. */
  sayBoard() {
    const board = this.#shown;
    if (board) say(`${row(board, "south", PEOPLE)} ${row(board, "north", PEOPLE)} ${score(board, PEOPLE)}`);
  }

  /** @type {(exercise: ExerciseView, question: Question, sown?: Hole[]) => void} */
  #ask(exercise, question, sown = []) {
    this.#asked = { exercise, question, hints: question === this.#asked?.question ? this.#asked.hints : 0 };
    this.#show(question.board, sown);
    this.#offer();
    this.#enter("choosing");
    if (question.guided) say(`Sow pit ${question.pit}.`);
  }

  #offer() {
    if (!this.#asked) return;
    const { question, hints } = this.#asked;
    this.#board.offer(question.legal, question.guided || hints > 1 ? { hole: question.pit, text: "Tap here" } : null);
  }

  /** @type {(tried: MoveView, signal: AbortSignal) => Promise<void>} */
  async #try(tried, signal) {
    if (this.phase !== "choosing" || !this.#asked) return;
    const { exercise, question } = this.#asked;
    this.#enter("moving");
    const marked = this.#client.insist({ type: "answer", exercise: exercise.id, at: question.at, move: tried.move }, signal);
    const reported = marked.then(({ right, next }) => next || this.dispatchEvent(new Event(right ? "solved" : "slip")));
    const [{ right, then, words, next }] = await Promise.all([marked, reported, this.#act(tried, signal)]);

    if (!right) this.#write("Not that one", words, "wrong");
    else if (then.length > 0 && !question.guided) this.#write("Yes!", "Watch what follows.", "right");
    for (const sowing of then) {
      await pause(this.#board.beat * 2, signal);
      await this.#act(sowing, signal);
    }
    if (!right) {
      await pause(WRONG_MS, signal);
      signal.throwIfAborted();
      find("#headline").textContent = "Try again";
      return this.#ask(exercise, question);
    }
    this.#write(next ? "Keep going" : "Well done!", words, "right");
    if (next) this.#ask(exercise, next, then.map(({ move }) => move));
    else this.#finish(then.at(-1) ?? tried);
  }

  /** @param {MoveView} last */
  #finish({ move, after }) {
    // The opponent's plate must not light up as if they were about to move.
    if (after.turn === "north") this.#show({ ...after, turn: null }, [move]);
    this.#enter("done");
  }

  /** @type {(sowing: MoveView, signal: AbortSignal) => Promise<void>} */
  async #act(sowing, signal) {
    signal.throwIfAborted();
    const mover = ownerOf(sowing.move);
    await this.#board.play(sowing, mover);
    signal.throwIfAborted();
    this.#show(sowing.after, [sowing.move]);
    say(tell(sowing, mover, PEOPLE).join(" "));
  }

  /** @type {(board: Board, sown: Hole[]) => void} */
  #show(board, sown) {
    this.#shown = board;
    this.#board.show({ board, people: PEOPLE, near: "south", turn: board.turn, sown });
  }

  /** @type {(headline: string, story: string, mood?: "right" | "wrong" | "") => void} */
  #write(headline, story, mood = "") {
    find(".table").dataset.mood = mood;
    find("#headline").textContent = headline;
    find("#story").textContent = story;
    say(`${headline.replace(/\w$/, "$&.")} ${story}`);
  }

  /** @param {Drill["phase"]} phase */
  #enter(phase) {
    this.phase = find(".table").dataset.phase = phase;
    this.dispatchEvent(new Event("change"));
  }
}
