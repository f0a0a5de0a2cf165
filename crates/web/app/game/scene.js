// A game's position, as the board takes it.

import { personOf, sideOf } from "./game.js";

/** @import { Scene } from "../board/board.js" */
/** @import { People } from "../board/words.js" */
/** @import { View } from "../messages.js" */
/** @import { Game } from "./game.js" */

/** @type {(game: Game, view: View) => People} */
export const peopleOf = (game, { players }) => ({ south: personOf(game, players.south), north: personOf(game, players.north) });

/** @type {(game: Game, view: View) => Scene} */
export const sceneOf = (game, view) => ({
  board: view.board,
  people: peopleOf(game, view),
  near: sideOf(view.players, game.near),
  turn: view.toMove && sideOf(view.players, view.toMove),
  sown: view.turns.at(-1)?.moves.map(({ move }) => move) ?? [],
});
