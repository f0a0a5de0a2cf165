import { otherPlayer } from "../game/game.js";
import { find, make } from "../ui/dom.js";
import { colourOf, isError } from "./summary.js";

/** @import { Game } from "../game/game.js" */
/** @import { Review } from "../messages.js" */

/** The least lead that fills the chart, so that a close game looks close. */
const LEAST_SCALE = 8;

/**
 * The final lead through the game, with the near player's upwards. Estimates are dashed.
 * @type {(review: Review, game: Game) => void}
 */
export function drawChart({ leads, moves }, game) {
  const chart = find("#chart");
  const sign = game.near === "first" ? 1 : -1;
  const scale = Math.max(LEAST_SCALE, ...leads.map(({ stones }) => Math.abs(stones)));
  // The root gives the small leads, on which results turn, more of the height.
  const points = leads.map(({ stones }, index) => [
    (100 * index) / moves.length,
    50 - 44 * sign * Math.sign(stones) * Math.sqrt(Math.abs(stones) / scale),
  ]);
  /** @param {boolean} exact */
  const segments = (exact) => points.slice(1).map((to, i) => ((leads[i].exact && leads[i + 1].exact) === exact ? `M${points[i]}L${to}` : ""));
  const paths = { area: `M0,50L${points.join("L")}V50Z`, proved: segments(true).join(""), guessed: segments(false).join("") };
  for (const [name, d] of Object.entries(paths)) chart.querySelectorAll(`.${name}`).forEach((path) => path.setAttribute("d", d));

  for (const [half, player] of Object.entries({ above: game.near, below: otherPlayer(game.near) })) {
    chart.querySelectorAll(`.${half}`).forEach((part) => part.classList.add(colourOf(game, player)));
    find(`#chart bdi.${half}`).textContent = `${game.names[player]} ahead`;
  }

  /** @type {(className: string, index: number) => HTMLElement} */
  const mark = (className, index) => {
    const element = make("i", { className });
    element.style.setProperty("--x", `${points[index][0]}%`);
    element.style.setProperty("--y", `${points[index][1]}%`);
    return element;
  };
  const dots = moves.flatMap((move, index) => (isError(move) ? mark(`dot ${move.grade}${move.exact ? "" : " unsure"}`, index + 1) : []));
  find("#marks").replaceChildren(mark("cursor", game.cursor), ...dots);
}
