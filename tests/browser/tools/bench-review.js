// Measures how soon a review comes, against the release binary. docs/coach.md has the method.

import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { DESKTOP, launch } from "../support/chromium.js";
import { ask, post, startServer } from "../support/server.js";
import { openGame } from "../support/visit.js";
import { report, spread } from "./figures.js";

const GAMES = 9;
const LEVELS = ["easy", "casual", "club", "expert"];
/** How long a server has been up when its review is asked for. A real game takes far longer. */
const UPTIME_MS = 2500;
const SEED = Number(process.env.SEED ?? randomInt(1e9));

/** A standard game between two levels, neither of which leaves proofs behind in the engine. */
async function play(server, seed) {
  const levels = { first: LEVELS[seed % LEVELS.length], second: LEVELS[(seed >> 2) % LEVELS.length] };
  const game = { moves: [] };
  for (let view; (view = await ask(server, { type: "game", game })).toMove; ) {
    game.moves.push((await ask(server, { type: "best", game, level: levels[view.toMove], seed })).move);
  }
  return game;
}

async function overHttp(server, game, ready) {
  await ready;
  const begun = performance.now();
  const response = await post(server, { type: "review", game });
  // The headers come with the first reply.
  const first = performance.now() - begun;
  const last = JSON.parse((await response.text()).trim().split("\n").at(-1));
  assert.ok(last.exact);
  return { first, all: performance.now() - begun };
}

/** From the click on Review, by the new page's clock, to the frame after each result is drawn. */
async function inBrowser(server, game, ready) {
  const context = await browser.newContext(DESKTOP);
  const prepare = () => {
    window.drawn = {};
    new MutationObserver(() => {
      const result = document.querySelector("main").dataset.result;
      requestAnimationFrame(() => (window.drawn[result] ??= performance.now()));
    }).observe(document, { subtree: true, attributeFilter: ["data-result"] });
  };
  const { page } = await openGame(context, server.url, { game, prepare });
  await Promise.all([ready, page.waitForSelector("canvas.carved")]);
  await page.locator("#review").click();
  await page.waitForFunction(() => window.drawn.proved, null, { polling: 200 });
  const { working, proved } = await page.evaluate(() => window.drawn);
  await context.close();
  return { first: working ?? proved, all: proved };
}

const browser = await launch();
report("Review seed", SEED);
for (const [where, measure] of Object.entries({ "over HTTP": overHttp, "in the browser": inBrowser })) {
  const times = [];
  for (let i = 0; i < GAMES; i++) {
    const server = await startServer({ profile: "release" });
    const ready = setTimeout(UPTIME_MS);
    times.push(await measure(server, await play(server, SEED + i), ready));
    await server.stop();
  }
  report(`Review ${where}, first`, spread(times.map(({ first }) => first)));
  report(`Review ${where}, all`, spread(times.map(({ all }) => all)));
}
await browser.close();
