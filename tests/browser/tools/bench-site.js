// Measures the static site in Chromium, against the release binary. docs/hosting.md has the method.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DESKTOP, launch } from "../support/chromium.js";
import { ask, programPath, startServer } from "../support/server.js";
import { firstMoveBytes } from "../support/site.js";
import { editionFolder, startStaticHost } from "../support/static-host.js";
import { StudyPage } from "../support/study-page.js";
import { openGame } from "../support/visit.js";
import { pageMegabytes, quantile, report } from "./figures.js";

const SEED = Number(process.env.SEED ?? Date.now() % 1e9);
const GAMES = 40;
const RUNS = 5;
const START = "4,4,4,4,4,4/4,4,4,4,4,4 0-0 s";

const host = await startStaticHost();
const folder = editionFolder();

/** Does something in a new browser, on a first visit. */
async function visit(work) {
  const browser = await launch();
  const open = async ({ url = host.url, settings = { speed: "instant", welcomed: true } } = {}) => openGame(await browser.newContext(DESKTOP), url, { settings });
  try {
    return await work(open, browser);
  } finally {
    await browser.close();
  }
}

async function sizes(open) {
  const first = await firstMoveBytes(host, open);
  host.intercept = null;
  const whole = [...host.files.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  report("Before the first move", `${(first / 1000).toFixed(0)} KB, of ${(whole / 1000).toFixed(0)} KB in all`);
}

/** The same cold solve in turns, natively and in the page. */
async function ratio(open) {
  const { page } = await open();
  const [native, browser] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const home = mkdtempSync(join(tmpdir(), "mancala-"));
    const args = ["solve", "--json", "--no-book", "--threads", "1", "--endgames", "14", "--cache", "4MiB", "--position", START];
    const began = performance.now();
    const { value, nodes } = JSON.parse(execFileSync(programPath("release"), args, { env: { ...process.env, MANCALA_HOME: home } }));
    native.push(performance.now() - began);
    rmSync(home, { recursive: true });

    const { ms, solution } = await page.evaluate(async ([files, position]) => {
      const [wasm, module, data] = await Promise.all([import(`${files}mancala.js`), ...["mancala.wasm", "engine.bin"].map(async (name) => (await fetch(files + name)).bytes())]);
      wasm.initSync({ module });
      const began = performance.now();
      return { solution: [...wasm.solve(data, position, 14, 4 << 20)], ms: performance.now() - began };
    }, [`./${folder}api/worker/`, START]);
    assert.deepEqual(solution, [value, nodes]);
    browser.push(ms);
  }
  const [fast, slow] = [native, browser].map((times) => quantile(times, 0.5));
  report("The 4-stone start, one thread", `${slow.toFixed(0)} ms against ${fast.toFixed(0)} ms: ${(slow / fast).toFixed(2)} times`);
}

/** The moves of games between levels below `perfect`, every pair of them in turn. */
async function freshGames() {
  const server = await startServer({ profile: "release" });
  const levels = (await ask(server, { type: "levels" })).levels.slice(0, -1);
  const games = [];
  for (let index = 0; index < GAMES; index++) {
    const players = { first: levels[index % levels.length], second: levels[Math.floor(index / levels.length) % levels.length] };
    const game = { moves: [] };
    for (let toMove; ({ toMove } = await ask(server, { type: "game", game })).toMove; ) {
      game.moves.push((await ask(server, { type: "best", game, level: players[toMove].name, seed: SEED + index })).move);
    }
    games.push(game.moves);
  }
  await server.stop();
  return games;
}

/** Each game has a new page, and leaves it no time between moves to grow its tables. */
async function perfectMoves(open) {
  const game = await open();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  const times = [];
  for (const moves of await freshGames()) {
    await game.page.reload();
    await game.settled();
    const answers = await game.page.evaluate(async ([folder, moves, seed]) => {
      const client = new (await import(`./${folder}api/client.js`)).Client();
      const answers = [];
      for (const played of moves.keys()) {
        const began = performance.now();
        const { exact } = await client.ask({ type: "best", game: { moves: moves.slice(0, played) }, level: "perfect", seed });
        answers.push({ exact, ms: performance.now() - began });
      }
      return answers;
    }, [folder, moves, SEED]);
    assert.ok(answers.every(({ exact }) => exact));
    times.push(...answers.map(({ ms }) => ms));
  }
  const [median, slow, worst] = [0.5, 0.99, 1].map((q) => quantile(times, q).toFixed(0));
  report(`Perfect, ${times.length} moves`, `median ${median} ms, 99% under ${slow} ms, worst ${worst} ms (seed ${SEED})`);
}

/** The page's process at its largest, with its workers. */
async function memory(open, browser) {
  const game = await open();
  let peak = 0;
  const watch = async (ms) => {
    for (const end = performance.now() + ms; performance.now() < end; await game.page.waitForTimeout(50)) peak = Math.max(peak, await pageMegabytes(browser));
  };
  const tell = (what) => report(`Memory, ${what}`, `${peak.toFixed(0)} MB`);
  await game.sow("A");
  await watch(500);
  tell("against Beginner");
  for (const rules of ["kalah", "empty-capture", "avalanche"]) {
    await game.newGame({ level: "perfect", rules, starter: "near" });
    await game.press("Hint");
    await watch(4000);
    tell(`and ${rules}`);
  }
  peak = 0;
  const review = await StudyPage.visit(game, "review.html#stones=6&moves=BcDe");
  await review.press("Show best");
  await watch(6000);
  tell("then a review and a hint");
}

const parts = { size: sizes, ratio, moves: perfectMoves, ...(process.platform === "linux" && { memory }) };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await visit(parts[name]);
host.stop();
