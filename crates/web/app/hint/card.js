import { played } from "../game/game.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/speech.js";

/** @import { App } from "../main.js" */
/** @import { Hint } from "../messages.js" */

const [NUDGE, MOVE, WHY] = [0, 1, 2];

/** A hint in steps: a nudge, the move, then why, with the line played out. It closes when the position changes. */
export class HintCard {
  #card = find("#hint");
  /** @type {Hint | null} */
  #hint = null;
  #step = NUDGE;
  /** The position that the card is open for. */
  #position = "";
  #asking = new AbortController();
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.table.addEventListener("change", () => {
      if (this.#position === this.#currentPosition()) this.#draw();
      else if (this.#position) this.#close();
    });
    find("#hint-close").addEventListener("click", () => {
      this.#close();
      app.table.goTo(app.table.game.cursor);
    });
  }

  /** Opens the card, or takes its next step. */
  async advance() {
    const { table } = this.#app;
    if (table.phase === "showing") return table.skip();
    if (table.phase !== "choosing" || (this.#position && !this.#hint)) return;
    if (this.#hint) this.#step = Math.min(this.#step + 1, WHY);
    else await this.#open();
    if (!this.#hint) return;
    if (this.#step === WHY && this.#hint.line.length > 0) table.demonstrate(this.#hint.line);
    this.#draw();
    say(this.#words(this.#hint).join(" "));
  }

  async #open() {
    const { table, client } = this.#app;
    const { signal } = (this.#asking = new AbortController());
    this.#position = this.#currentPosition();
    this.#step = NUDGE;
    this.#draw();
    try {
      this.#hint = await client.insist({ type: "hint", game: played(table.game, table.game.cursor) }, signal);
      table.markHelped();
    } catch (error) {
      if (!signal.aborted) find("#hint-text").textContent = `There is no hint: ${/** @type {Error} */ (error).message}.`;
    }
  }

  #close() {
    this.#asking.abort();
    if (this.#card.contains(document.activeElement)) this.#app.board.focus();
    this.#card.hidden = true;
    this.#position = "";
    this.#hint = null;
  }

  #currentPosition() {
    const { game } = this.#app.table;
    return JSON.stringify([game.id, played(game, game.cursor)]);
  }

  /** @param {Hint} hint */
  #words({ nudge, advice, why, outlook, exact }) {
    const lead = exact ? advice : `${advice.slice(0, -1)} (an estimate).`;
    return [[exact ? "Hint:" : "Hint (an estimate):", nudge], [lead, ""], [advice, `${why} ${outlook}`]][this.#step];
  }

  #draw() {
    const { table, board } = this.#app;
    const hint = this.#hint;
    const next = find("#hint-next");
    [find("#hint-lead").textContent, find("#hint-text").textContent] = hint ? this.#words(hint) : ["", "Thinking…"];
    next.textContent = table.phase === "showing" ? "Stop" : ["Show me", "Why?", "Replay"][this.#step];
    next.hidden = !hint || (this.#step === WHY && hint.line.length === 0);
    this.#card.hidden = false;
    if (hint && this.#step >= MOVE && hint.move !== "swap" && table.phase === "choosing") {
      board.offer(table.view?.legal.filter((move) => move.lands) ?? [], { hole: hint.move, text: "Sow this" });
    }
  }
}
