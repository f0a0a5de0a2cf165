// The review of one game: its chart, each player's accuracy, and a grade for every move.

import { played } from "../game/game.js";
import { linkTo } from "../game/link.js";
import { connectDesk, openDesk } from "../study/desk.js";
import { complain, find } from "../ui/dom.js";
import { say } from "../ui/speech.js";
import { drawChart } from "./chart.js";
import { Commentary } from "./commentary.js";
import { drawSummary, isError, markMoves, summaryWords } from "./summary.js";

/** @import { Review } from "../messages.js" */

const desk = await openDesk();
const { table, client } = desk;
const commentary = new Commentary(desk);
const slider = find("#scrub", HTMLInputElement);
/** @type {Review | null} */
let review = null;

/** The next move to learn from, going round. Somebody who played the computer wants their own. */
function nextError() {
  const { plies, game } = table;
  const all = review?.moves.flatMap((move, index) => (isError(move) ? index : [])) ?? [];
  const own = all.filter((index) => game.names[plies[index]?.player] === "You");
  const errors = own.length > 0 ? own : all;
  return errors.find((index) => index >= commentary.shownMoves) ?? errors.at(0);
}

/** @param {number | null | undefined} index */
const showMove = (index) => typeof index === "number" && table.goTo(index + 1);

function draw() {
  const { game, plies } = table;
  find("#to-analysis", HTMLAnchorElement).href = linkTo("analysis.html", game);
  find("[data-do=error]").ariaDisabled = String(nextError() === undefined);
  Object.assign(slider, { max: game.moves.length, value: game.cursor });
  if (!review || plies.length === 0) return;
  drawChart(review, game);
  drawSummary(review, table);
  markMoves(review, table);
  commentary.draw(review);
  slider.ariaValueText = find("#headline").textContent;
  find("main").dataset.result = !review.done ? "working" : review.exact ? "proved" : "estimate";
}

connectDesk(desk, {
  link: () => linkTo("review.html", table.game),
  actions: {
    error: () => showMove(nextError()),
    turning: () => showMove(review?.turningPoint),
    retry: () => commentary.retry(),
    solution: () => commentary.showSolution(),
  },
});
slider.addEventListener("input", () => table.goTo(slider.valueAsNumber));
table.addEventListener("change", draw);

if (table.game.moves.length === 0) {
  find("main").classList.add("empty");
  find("#nothing").hidden = false;
} else {
  /** @param {Review} reply */
  const take = (reply) => {
    review = reply;
    draw();
    if (reply.done) say(summaryWords(reply, table.game));
  };
  await client.insist({ type: "review", game: played(table.game) }, undefined, take).catch((error) => complain(`The review failed: ${error.message}.`));
}
