import { ownerOf } from "../board/holes.js";
import { played } from "../game/game.js";
import { leadText, signed } from "../study/words.js";
import { complain, find, make } from "../ui/dom.js";
import { say } from "../ui/speech.js";

/** @import { Note } from "../board/board.js" */
/** @import { Analysis, MoveValue } from "../messages.js" */
/** @import { Desk } from "../study/desk.js" */

/** Analyses whatever is on the board, and shows the results as they sharpen. */
export class Values {
  /** @type {Analysis | null} */
  #analysis = null;
  #position = "";
  #line = "";
  #asking = new AbortController();
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    desk.table.addEventListener("change", () => {
      this.#follow();
      this.#draw();
    });
  }

  /** The best move so far. */
  get best() {
    return this.#analysis?.line[0];
  }

  #follow() {
    const { table, client } = this.#desk;
    const game = played(table.game, table.game.cursor);
    if (this.#position === JSON.stringify(game)) return;
    this.#position = JSON.stringify(game);
    this.#analysis = null;
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    /** @param {Analysis} analysis */
    const take = (analysis) => {
      // A screen reader hears the first result and the last, not every one between.
      if (!this.#analysis || analysis.done) say(spoken(analysis));
      this.#analysis = analysis;
      this.#draw();
    };
    client.insist({ type: "analysis", game }, signal, take).catch((error) => signal.aborted || complain(`The analysis failed: ${error.message}.`));
  }

  #draw() {
    const { table, board } = this.#desk;
    const analysis = this.#analysis;
    const moves = table.phase === "choosing" && analysis ? analysis.moves : [];
    const top = moves.find(({ move }) => move === this.best)?.lead.stones ?? 0;
    board.annotate(Object.fromEntries(moves.map((value) => [value.move, noteOf(value, top, this.best)])));
    const swap = moves.find(({ move }) => move === "swap");
    find("#swap").textContent = `Swap ${swap ? leadText(swap.lead) : ""}`;
    find("[data-do=best]").ariaDisabled = String(moves.length === 0);

    const mover = table.view?.toMove && table.phase === "choosing" ? table.game.names[table.view.toMove] : "the mover";
    const proved = analysis && analysis.lineExact && [analysis, ...analysis.moves].every(({ lead }) => lead.exact);
    find("#headline").textContent = analysis?.verdict ?? "Thinking…";
    find("#story").textContent = analysis ? detail(analysis, mover) : "";
    const state = !analysis ? "" : analysis.lead.exact ? "Proved" : "Estimate";
    Object.assign(find("#certainty"), { textContent: state, className: `chip ${state.toLowerCase()}`, hidden: !state });
    find(".dock").classList.toggle("working", !analysis?.done);
    find("main").dataset.result = proved ? "proved" : analysis ? "estimate" : "none";
    find("#line-title").textContent = analysis?.lineExact === false ? "Likely line" : "Best line";
    this.#drawLine(analysis?.line ?? []);
  }

  /** @param {string[]} line */
  #drawLine(line) {
    // Buttons are kept while the line stays the same, so that one keeps the focus.
    if (this.#line === this.#position + line) return;
    this.#line = this.#position + line;
    const { table } = this.#desk;
    /** @type {HTMLElement[]} */
    const turns = [];
    line.forEach((move, index) => {
      const className = move === "swap" ? "swap" : ownerOf(move);
      if (turns.at(-1)?.className !== className) turns.push(make("li", { className }));
      const onclick = () => {
        const { moves, cursor } = table.game;
        table.open({ ...table.game, moves: [...moves.slice(0, cursor), ...line], cursor: cursor + index + 1, ending: null });
        find("[data-do=next]").focus();
      };
      turns[turns.length - 1].append(make("button", { onclick, tabIndex: index === 0 ? 0 : -1, ariaLabel: `${move}, move ${index + 1} of the line` }, move));
    });
    find("#line").replaceChildren(...turns);
  }
}

/** @type {(value: MoveValue, top: number, best: string | undefined) => Note} */
function noteOf({ move, lead }, top, best) {
  const isBest = move === best || (lead.exact && lead.stones === top);
  return {
    text: leadText(lead),
    spoken: `${lead.exact ? "Final" : "Estimated final"} lead ${signed(lead.stones)}${isBest ? ", best" : ""}`,
    tone: isBest ? "best" : Math.sign(lead.stones) === Math.sign(top) ? "fair" : "poor",
  };
}

/** @type {(analysis: Analysis, mover: string) => string} */
function detail({ lead, bounds, moves, done }, mover) {
  if (moves.length === 0) return "The game is over.";
  const key = `Pits show ${mover}’s final lead`;
  if (moves.every((move) => move.lead.exact)) return `${key} with perfect play.`;
  const range = lead.exact || !done ? "" : ` Proved: ${bounds.map(signed).join(" to ")}.`;
  return `${key}; ≈ is an estimate.${range}`;
}

/** @param {Analysis} analysis */
function spoken({ verdict, lead, line, lineExact }) {
  const best = line.length > 0 ? ` ${lineExact ? "Best" : "Likely"} line: ${line.slice(0, 6).join(", ")}.` : "";
  return `${lead.exact ? "Proved" : "Estimate"}: ${verdict}.${best}`;
}
