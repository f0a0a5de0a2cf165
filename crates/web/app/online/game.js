// A room's game in the form that the rest of the app knows.

import { createGame, endingOf, otherPlayer, playersAfter } from "../game/game.js";
import { pliesOf } from "../game/playback.js";

/** @import { Game } from "../game/game.js" */
/** @import { Player, View } from "../messages.js" */
/** @import { Listing, RoomState } from "../rooms.js" */
/** @typedef {Pick<Listing, "room" | "board" | "result">} Standing */

/**
 * The visitor's seat or, while one is free, the one that they are offered.
 * @type {(room: RoomState) => Player | null}
 */
export const viewpoint = ({ you, stage, seats }) => you ?? (stage !== "waiting" ? null : seats.first ? "second" : "first");

/**
 * What the page calls a player. Only the visitor is "You", whatever others call themselves.
 * @type {(room: RoomState, player: Player) => string}
 */
export function nameOf(room, player) {
  const own = viewpoint(room);
  if (player === own) return "You";
  const name = room.seats[player]?.name;
  if (name) return name.toLowerCase() === "you" ? `“${name}”` : name;
  return own ? "Friend" : `Player ${player === "first" ? 1 : 2}`;
}

/** @type {(room: RoomState) => string} */
export const opponentName = (room) => nameOf(room, otherPlayer(viewpoint(room) ?? "first"));

/** @type {(id: string, standing: Standing) => Game} */
export function gameOf(id, { room, board, result }) {
  const { start, moves } = room.game;
  // Tabs must store the same entry for it, so its end is timed only to the day.
  const at = new Date().setHours(0, 0, 0, 0);
  const over = room.stage !== "cancelled" && result;
  return createGame({
    id: `${id}-${room.round}`,
    online: true,
    start,
    moves,
    cursor: moves.length,
    ending: over ? { ...endingOf(over, board, playersAfter(moves)), at, timeout: room.stage === "timed-out" } : null,
    names: { first: nameOf(room, "first"), second: nameOf(room, "second") },
    near: viewpoint(room) ?? "first",
  });
}

/**
 * The view as it was after some of its moves, with none on offer.
 * @type {(view: View, count: number) => View}
 */
export function rewound(view, count) {
  const plies = pliesOf(view);
  if (count === plies.length) return view;
  let left = count;
  const turns = view.turns.flatMap((turn) => {
    const moves = turn.moves.slice(0, left);
    left -= moves.length;
    return moves.length > 0 ? { ...turn, moves } : [];
  });
  const board = turns.at(-1)?.moves.at(-1)?.after ?? view.initial;
  const players = playersAfter(plies.slice(0, count).map(({ move }) => move));
  return { ...view, turns, board, players, toMove: plies[count].player, result: null, legal: [] };
}
