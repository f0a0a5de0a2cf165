// What happens in a room, in words.

import { variant } from "../game/summary.js";
import { nameOf, opponentName } from "./game.js";

/** @import { Act, Refusal, RoomState } from "../rooms.js" */

/** @type {Partial<Record<Act["type"], string>>} */
const UNDONE = { move: "Your move was not played", sit: "You have not joined", rename: "Your name was not changed" };

/** @type {(act: Act, refusal: Refusal) => string} */
export const refusalWords = ({ type }, { message }) => `${UNDONE[type] ?? "That did not work"}: ${message}.`;

/**
 * The rules and the clock.
 * @param {RoomState} room
 */
export function terms({ game, clocks }) {
  if (!clocks) return `${variant(game.start)}. No clock.`;
  const { seconds, increment } = clocks.control;
  const time = seconds % 60 === 0 ? `${seconds / 60}\u00a0min` : `${seconds}\u00a0s`;
  return `${variant(game.start)}. ${time} each${increment > 0 ? `, +${increment}\u00a0s a turn` : ""}.`;
}

/** @param {RoomState} room */
export const starterWords = (room) => (nameOf(room, "first") === "You" ? "You go first." : `${nameOf(room, "first")} goes first.`);

/**
 * The offer that waits for an answer, if one does.
 * @param {RoomState} room
 */
export function offerWords(room) {
  const { offer, you } = room;
  if (!offer) return "";
  if (offer.by === you) return `You asked ${opponentName(room)} ${offer.kind === "rematch" ? "for a rematch" : "to let you take back"}.`;
  return `${nameOf(room, offer.by)} ${offer.kind === "rematch" ? "wants a rematch" : "asks to take back a move"}.`;
}

/**
 * What has changed, where the board does not show it.
 * @type {(before: RoomState, now: RoomState) => string}
 */
export function newsOf(before, now) {
  const [had, has] = [before.game.moves.length, now.game.moves.length];
  if (now.round > before.round) return `A rematch, with sides swapped. ${starterWords(now)}`;
  if (before.stage === "waiting" && now.stage === "playing" && has === 0) {
    if (!now.you) return "Somebody else has taken the seat, so you are watching.";
    return `${before.you ? `${opponentName(now)} has joined. ` : ""}${starterWords(now)}`;
  }
  if (has < had) return "The move was taken back.";
  const dropped = before.offer && !now.offer && has === had && now.stage === before.stage;
  if (dropped) return before.offer?.kind === "rematch" ? "No rematch for now." : "No takeback: the move stands.";
  return "";
}

/**
 * The games won so far, once there has been a rematch.
 * @param {RoomState} room
 */
export function matchWords(room) {
  if (room.round === 1) return "";
  const players = /** @type {const} */ (["first", "second"]).toSorted((a, b) => Number(b === room.you) - Number(a === room.you));
  return `Games won: ${players.map((player) => `${nameOf(room, player)} ${room.seats[player]?.wins}`).join(", ")}.`;
}
