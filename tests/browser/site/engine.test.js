// The WebAssembly against the native program.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { ask, startServer } from "../support/server.js";
import { askWasm, dataFile, wasm } from "../support/wasm.js";

const server = await startServer();
after(() => server.stop());

/** Checks that a worker which starts with no data answers as the server does. */
async function same(request) {
  const { reply, needs } = askWasm(request);
  assert.deepEqual(reply, await ask(server, request), JSON.stringify(request).slice(0, 200));
  return { reply, needs };
}

test("the solver has the pinned node count", () => {
  const pinned = Number(readFileSync("crates/engine/tests/vectors/pinned-nodes.txt", "utf8"));
  const solution = wasm.solve(dataFile("engine.bin"), "4,4,4,4,4,4/4,4,4,4,4,4 0-0 s", 14, 4 << 20);
  assert.deepEqual([...solution], [8, pinned]);
});

test("every level plays the server's moves, and the lower ones wait for no data", async () => {
  const { levels } = (await same({ type: "levels" })).reply;
  const waiting = new Set();
  for (const [seed, { name: level }] of levels.entries()) {
    const stones = level === "perfect" ? 2 : 4;
    for (const start of [{ stones }, { stones, rules: "empty-capture", pie: true }, { stones, rules: "avalanche", random: "18446744073709551615" }]) {
      const game = { start, moves: [] };
      while (game.moves.length < 10 && (await same({ type: "game", game })).reply.toMove) {
        const { reply, needs } = await same({ type: "best", game, level, seed: seed * 2 ** 40 + 1 });
        game.moves.push(reply.move);
        if (needs.length > 0) waiting.add(level);
      }
    }
  }
  assert.deepEqual([...waiting], ["expert", "master", "perfect"]);
});

test("the book, the puzzles and the lessons are the server's", async () => {
  assert.equal((await same({ type: "best", game: { moves: ["A"] }, level: "perfect", seed: 1 })).reply.exact, true);
  const history = { attempts: [], today: 20_000 };
  assert.deepEqual((await same({ type: "standing", history })).needs, ["puzzles.tsv"]);
  for (let seed = 0; seed < 5; seed++) {
    const { id, question } = (await same({ type: "puzzle", choice: { by: "rating", theme: null, seed }, history })).reply.exercise;
    for (const { move } of question.legal) await same({ type: "answer", exercise: id, at: question.at, move });
  }
  assert.deepEqual((await same({ type: "lesson", name: null })).needs, []);
});

test("bad requests get the server's errors", async () => {
  const codes = [];
  for (const request of [
    { type: "dance" },
    { type: "game", game: { moves: ["C", "C"] } },
    { type: "best", game: {}, level: "wizard", seed: 1 },
    { type: "import", text: '[Stones "many"]' },
  ]) {
    codes.push((await same(request)).reply.code);
  }
  codes.push(askWasm({ type: "import", text: " ".repeat(8 << 20) }).reply.code);
  assert.deepEqual(codes, ["bad-request", "bad-game", "bad-request", "bad-record", "too-large"]);
});
