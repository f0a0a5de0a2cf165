import { Unreachable } from "../api/errors.js";

/** @import { Answer, Query } from "../rooms.js" */

const PATIENCE_MS = 15_000;

/**
 * Asks the server about rooms. Throws an error that names the cause if there is no answer.
 * @template {Query} Asked
 * @param {Asked} query
 * @returns {Promise<Extract<Answer, { type: Asked["type"] }>>}
 */
export async function ask(query) {
  const headers = { "Content-Type": "application/json" };
  const answer = await fetch("online", { method: "POST", headers, body: JSON.stringify(query), signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.json())
    .catch((cause) => Promise.reject(new Unreachable(undefined, { cause })));
  if (answer.type === "error") throw new Error(answer.message);
  return answer;
}

/**
 * The relative address of a room's page. It is the same for everybody, and holds no secret.
 * @param {string} room
 */
export const pageOf = (room) => `online.html?room=${room}`;
