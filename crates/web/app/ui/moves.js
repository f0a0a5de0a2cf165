import { linkTo } from "../game/link.js";
import { variant } from "../game/summary.js";
import { find } from "./dom.js";

/** @import { Game } from "../game/game.js" */
/** @import { AnyTable } from "../game/playback.js" */

/**
 * The move list: a turn to an item, a button to a move.
 * @param {AnyTable} table
 */
export function showMoves(table) {
  const list = find("#moves");
  let drawn = "";

  table.addEventListener("change", () => {
    const { plies, game } = table;
    find("#variant").textContent = variant(game.start);
    // Buttons are kept while the moves stay the same, so that one keeps the focus when pressed.
    const wanted = JSON.stringify([plies, game.names]);
    if (wanted !== drawn) list.replaceChildren(...turns(table));
    drawn = wanted;
    list.querySelectorAll("button").forEach((button, index) => {
      button.ariaCurrent = index + 1 === game.cursor ? "step" : null;
      button.tabIndex = index + 1 === Math.max(1, game.cursor) ? 0 : -1;
    });
    requestAnimationFrame(revealCurrentMove);
  });

  list.addEventListener("keydown", ({ key, target }) => {
    const buttons = [...list.querySelectorAll("button")];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && buttons[buttons.findIndex((button) => button === target) + step];
    if (!next) return;
    next.focus();
    next.click();
  });
}

/**
 * Points the links under the moves at a game.
 * @param {Game} game
 */
export function linkOnward(game) {
  Object.assign(find("#to-review"), { href: linkTo("review.html", { ...game, cursor: 0 }), hidden: game.moves.length === 0 });
  find("#to-analysis", HTMLAnchorElement).href = linkTo("analysis.html", game);
}

export function revealCurrentMove() {
  const list = find("#moves");
  const current = list.querySelector("[aria-current]");
  if (!(current instanceof HTMLElement)) return;
  list.scrollTo(current.offsetLeft - list.clientWidth / 2, current.offsetTop - list.clientHeight / 2);
}

/** @param {AnyTable} table */
function turns(table) {
  /** @type {HTMLElement[]} */
  const items = [];
  let number = 0;
  table.plies.forEach(({ move, player, side }, index) => {
    if (player !== table.plies[index - 1]?.player) {
      const item = Object.assign(document.createElement("li"), { className: side });
      if (player === "first" || index === 0) item.dataset.number = String(++number);
      items.push(item);
    }
    const button = Object.assign(document.createElement("button"), { textContent: move });
    button.ariaLabel = `${move}, by ${table.game.names[player]}`;
    button.addEventListener("click", () => table.goTo(index + 1));
    items[items.length - 1].append(button);
  });
  return items;
}
