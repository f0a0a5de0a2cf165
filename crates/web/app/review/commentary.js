import { who, whose } from "../board/words.js";
import { personOf, played } from "../game/game.js";
import { moveNumber } from "../study/words.js";
import { complain, find } from "../ui/dom.js";
import { say } from "../ui/speech.js";
import { isError } from "./summary.js";

/** @import { Game } from "../game/game.js" */
/** @import { Judgement, Lead, MoveView, Review } from "../messages.js" */
/** @import { Desk } from "../study/desk.js" */

/**
 * What is said of a position while other moves are tried in it.
 * @typedef {object} Attempt
 * @property {number} at How many moves are on the board.
 * @property {string} headline
 * @property {string} story
 * @property {Pick<Judgement, "grade" | "exact">} [judged]
 * @property {string} [solution] The move to point out.
 */

const GRADES = { forced: "Forced", best: "Best", slip: "Slip", mistake: "Mistake" };

/** The words on the move shown, and "try again". A move tried is judged, acted out and taken back. */
export class Commentary {
  /** @type {Attempt | null} */
  #attempt = null;
  #said = "";
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    desk.table.vet = (move, signal) => this.#try(move, signal);
  }

  /** How many of the game's moves have been seen, the one being tried again included. */
  get shownMoves() {
    return this.#desk.table.game.cursor + (this.#attempt ? 1 : 0);
  }

  /** Goes back to before the move shown, to find a better one. */
  retry() {
    const { table } = this.#desk;
    const at = this.shownMoves - 1;
    const name = table.game.names[table.plies[at].player];
    this.#attempt = { at, headline: "Find a better move", story: `${name} played ${table.game.moves[at]} here. Sow another pit.` };
    table.goTo(at);
  }

  /** Shows the best move in place of the one shown, and why. */
  async showSolution() {
    const { table, client } = this.#desk;
    const at = this.shownMoves - 1;
    const waiting = (this.#attempt = { at, headline: "Thinking…", story: "" });
    try {
      table.goTo(at);
      // The line can only be acted out once its position is on the board, which is the next change.
      const shown = new Promise((resolve) => table.addEventListener("change", resolve, { once: true }));
      const [hint] = await Promise.all([client.insist({ type: "hint", game: played(table.game, at) }), shown]);
      if (this.#attempt !== waiting) return;
      // A hint speaks to whoever is to move.
      const mover = personOf(table.game, table.plies[at].player);
      const story = `${mover.you ? "" : `Take ${whose(mover)} seat. `}${hint.why} ${hint.outlook}`;
      this.#attempt = { at, headline: hint.advice, story, judged: { grade: "best", exact: hint.exact }, solution: hint.move };
      table.demonstrate(hint.line);
    } catch (error) {
      complain(`There is no answer: ${/** @type {Error} */ (error).message}.`);
    }
  }

  /** @type {(move: MoveView, signal: AbortSignal) => Promise<boolean>} */
  async #try(move, signal) {
    const { table, client } = this.#desk;
    const at = table.game.cursor;
    if (move.move === table.game.moves[at]) return true;
    const judged = await client.insist({ type: "judge", game: played(table.game, at), move: move.move }, signal);
    const headline = !isError(judged) ? (judged.exact ? `Yes, ${move.move}!` : `${move.move} looks right`) : `Not ${move.move}. Try another`;
    this.#attempt = { at, headline, story: judged.comment, judged };
    table.demonstrate(move.lands ? [move] : []);
    return false;
  }

  /** @param {Review} review */
  draw(review) {
    const { table, board } = this.#desk;
    const { game, plies, phase, view } = table;
    if (this.#attempt?.at !== game.cursor) this.#attempt = null;
    const index = game.cursor - 1;
    /** @type {Omit<Attempt, "at">} */
    const { headline, story, judged, solution } =
      this.#attempt ??
      (index < 0
        ? { headline: "The start", story: `${outlook(review.leads[0], game)} Step through, or jump to an error.` }
        : {
            headline: `${moveNumber(plies, index)} ${plies[index].move} by ${who(personOf(game, plies[index].player))}`,
            story: `${review.moves[index].comment} ${outlook(review.leads[game.cursor], game, phase === "over")}`,
            judged: review.moves[index],
          });
    find("#headline").textContent = headline;
    find("#story").textContent = story;
    const grade = judged ? `${GRADES[judged.grade]}${judged.exact ? "" : "? (estimate)"}` : "";
    Object.assign(find("#grade"), { textContent: grade, className: `chip ${judged?.grade}`, hidden: !grade });

    const erred = !this.#attempt && index >= 0 && isError(review.moves[index]);
    find("#retry").hidden = !erred;
    find("#solution").hidden = !erred && !(this.#attempt && judged?.grade !== "best");
    if (solution && solution !== "swap" && phase === "choosing" && view) {
      board.offer(view.legal.filter((move) => move.lands), { hole: solution, text: "Best" });
    }
    // Once for each thing shown, not again as its estimate sharpens.
    if (this.#said !== headline + game.cursor) say(`${headline}. ${story}`);
    this.#said = headline + game.cursor;
  }
}

/** @type {(lead: Lead, game: Game, over?: boolean) => string} */
function outlook({ stones, exact }, game, over = false) {
  const person = personOf(game, stones > 0 ? "first" : "second");
  const [leader, s] = [who(person), person.you ? "" : "s"];
  if (!exact) return stones === 0 ? "The game looks even." : `By the estimate, ${leader} lead${s} by about ${Math.abs(stones)}.`;
  const ending = stones === 0 ? "it is a draw" : `${leader} win${s} by ${Math.abs(stones)}`;
  return `${over ? "In the final count" : "With perfect play"} ${ending}.`;
}
