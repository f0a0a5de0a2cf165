// What the review and the analysis board share: a game from a link, on a board, to walk through.

import { createGame } from "../game/game.js";
import { plainNames, readLink } from "../game/link.js";
import { Table } from "../game/table.js";
import { copyLink } from "../ui/copy.js";
import { closeFromBackdrop, complain, find } from "../ui/dom.js";
import { isForPage } from "../ui/keys.js";
import { showMoves } from "../ui/moves.js";
import { makeParts } from "../ui/parts.js";
import { say } from "../ui/speech.js";
import { sayBoard } from "../ui/status.js";

/** @import { Game } from "../game/game.js" */
/** @typedef {Record<string, () => unknown>} Actions */
/** @typedef {Awaited<ReturnType<typeof openDesk>>} Desk */

/** A browser may refuse to rewrite the address as often as a slider can move. */
const ADDRESS_DELAY_MS = 150;

/**
 * Opens the game in the page's address or, if that is damaged, says why and opens the start.
 * @param {(game: Game) => Game} [prepare] Changes the game before it is first shown.
 */
export async function openDesk(prepare = (game) => game) {
  const { board, client } = makeParts();
  addEventListener("hashchange", () => location.reload());

  const game = await readLink(client, location.href).catch((error) => {
    complain(`This link cannot be opened: ${error.message}.`);
    return createGame({ start: {}, names: plainNames({}) });
  });
  const table = new Table(prepare(game), { board, client });
  showMoves(table);
  table.addEventListener("told", (event) => say(/** @type {CustomEvent<string>} */ (event).detail));
  table.addEventListener("change", () => {
    const { phase, view, game } = table;
    find("main").dataset.phase = phase;
    if (phase === "stuck") complain(table.story);
    board.offer(phase === "choosing" && view ? view.legal.filter((move) => move.lands) : []);
    find("#swap").hidden = phase !== "choosing" || !view?.legal.some((move) => !move.lands);
    for (const button of document.querySelectorAll("[data-do=start], [data-do=back]")) button.ariaDisabled = String(game.cursor === 0);
    find("[data-do=next]").ariaDisabled = String(game.cursor === game.moves.length);
  });
  return { board, client, table };
}

/**
 * Gives the buttons and keys their actions, and keeps the address a link to what is shown.
 * @param {Desk} desk
 * @param {{ link: () => string, actions: Actions }} page
 */
export function connectDesk({ table, board }, page) {
  const forward = () => {
    const { cursor, moves } = table.game;
    if (table.phase === "choosing") table.playNamed(moves[cursor]);
    else table.goTo(Math.min(cursor + 1, moves.length));
  };
  /** @type {Actions} */
  const actions = {
    start: () => table.goTo(0),
    back: () => table.goTo(Math.max(0, table.game.cursor - 1)),
    next: forward,
    end: () => table.goTo(table.game.moves.length),
    flip: () => table.flip(),
    swap: () => table.playNamed("swap"),
    share: () => copyLink(new URL(page.link(), location.href).href, find("#share span")),
    ...page.actions,
  };
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-do]:not([aria-disabled=true])");
    if (!(button instanceof HTMLElement && button.dataset.do)) return;
    actions[button.dataset.do]();
    if (button.matches(":not(#share, [data-do=paste])")) find(".stage").scrollIntoView({ block: "nearest" });
    // A button that has gone with its occasion hands the focus back.
    if (button.hidden) board.focus();
  });
  for (const dialog of document.querySelectorAll("dialog")) closeFromBackdrop(dialog);

  /** @type {Actions} */
  const keys = { arrowleft: actions.back, arrowright: actions.next, home: actions.start, end: actions.end, s: () => sayBoard(table), escape: () => table.skip() };
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || !isForPage(event)) return;
    const action = keys[event.key.toLowerCase()];
    if (!action) return event.repeat || board.typed(event);
    if (event.target instanceof Element && event.target.closest("#moves, input") && event.key.length > 1) return;
    event.preventDefault();
    action();
  });

  let timer = 0;
  table.addEventListener("change", () => {
    clearTimeout(timer);
    // A damaged link stays in the address, to be mended.
    if (find("#fault").hidden) timer = setTimeout(() => history.replaceState(null, "", page.link()), ADDRESS_DELAY_MS);
  });
}
