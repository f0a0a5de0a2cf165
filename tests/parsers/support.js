// The app's own parsers run here in Node, against a real server, on input that is made up and
// damaged at random. FUZZ_SECONDS runs each property for so long, on a new seed.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import fc from "fast-check";
import { played } from "../../crates/web/app/game/game.js";
import { exportGames } from "../../crates/web/app/game/records.js";
import { ask, startServer } from "../browser/support/server.js";

const seconds = Number(process.env.FUZZ_SECONDS);
fc.configureGlobal(seconds ? { numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000 } : { numRuns: 100, seed: 1 });

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

export async function insist(request) {
  const reply = await ask(server, request);
  if (reply.type === "error") throw new Error(reply.message);
  return reply;
}
export const client = { ask: insist, insist };

/** What `work` gives, or null if it refuses as it should: briefly, and in words of its own. */
export const taken = (work) =>
  work.catch((error) => {
    assert.ok(error.constructor === Error && error.message.length < 500, error.stack);
    return null;
  });

/** The host plays the game on six pits, and can export it. */
export async function assertPlayable(game) {
  const { board } = await insist({ type: "game", game: played(game, game.cursor) });
  assert.equal(board.pits.south.length, 6);
  await exportGames(client, [game]);
}

const WORDS = ["&", "=", "#", "%", "+", ".", ",", ">", '"', " ", "\n", "&amp;", "%F0%9F", "😀", "swap", "1-0", "&at=2", "&south=", "&stones=83", "&position=1/1+0-0+s"];
export const text = fc.string({ unit: fc.oneof(fc.constantFrom(...WORDS), fc.string({ unit: "binary", minLength: 1, maxLength: 1 })) });
