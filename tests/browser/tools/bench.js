// Measures the web game's speed against the release binary. docs/playing.md has the method.

import { DESKTOP, launch, PHONE } from "../support/chromium.js";
import { startServer } from "../support/server.js";
import { openGame } from "../support/visit.js";
import { megabytes, pageMegabytes, report, spread } from "./figures.js";

const STARTS = 5;
const MOVES = 8;
const FRAME_MS = 1000 / 60;

const serve = () => startServer({ profile: "release" });

/** From spawning the binary to a board that takes a move, with an empty cache; and the bytes that it took. */
async function firstLoad(browser) {
  const context = await browser.newContext(DESKTOP);
  const page = await context.newPage();
  const sizes = [];
  context.on("requestfinished", (request) => sizes.push(request.sizes()));
  const begun = performance.now();
  const server = await serve();
  await page.goto(server.url, { waitUntil: "commit" });
  const until = (selector) => page.waitForFunction((selector) => document.querySelector(selector), selector).then(() => performance.now() - begun);
  const playable = await until("[data-phase=choosing]");
  const carved = await until("canvas.carved");
  await page.waitForLoadState("networkidle");
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
  await Promise.all([context.close(), server.stop()]);
  return { playable, carved, bytes };
}

/** Plays at the default speed, timing each click to its frame and each frame of the animations. */
async function animation(browser, server, device) {
  const context = await browser.newContext(device);
  const game = await openGame(context, server.url);
  await game.page.waitForSelector("canvas.carved");
  await game.page.evaluate(() => {
    const timings = (window.timings = { clicks: [], frames: [] });
    // Event Timing runs from the input to the frame on screen, in steps of 8 ms, and omits what is under 16.
    new PerformanceObserver((list) => timings.clicks.push(...list.getEntriesByName("click").map((entry) => entry.duration))).observe({ type: "event", durationThreshold: 16 });
    let last = null;
    requestAnimationFrame(function frame(now) {
      const moving = document.querySelector("[data-phase=moving]");
      if (moving && last) timings.frames.push(now - last);
      last = moving && now;
      requestAnimationFrame(frame);
    });
  });
  let played = 0;
  for (let pits; played < MOVES && (pits = await game.playable()).length > 0; played++) {
    const pit = pits.at(-1);
    if (!device.hasTouch) await game.pit(pit).hover();
    await game.page.waitForTimeout(200);
    await game.sow(pit);
  }
  const { clicks, frames } = await game.page.evaluate(() => window.timings);
  await context.close();
  const rate = (1000 * frames.length) / frames.reduce((sum, ms) => sum + ms);
  const late = frames.filter((ms) => ms > FRAME_MS * 1.5).length;
  return {
    click: spread([...clicks, ...Array(played - clicks.length).fill(16)]),
    frames: `${rate.toFixed(1)} a second; ${late} of ${frames.length} late`,
  };
}

/** The server's peak and the page's share of memory over a whole game against the strongest level. */
async function memory(server) {
  const browser = await launch();
  const game = await openGame(await browser.newContext(DESKTOP), server.url, { settings: { speed: "instant" } });
  await game.newGame({ level: "perfect" });
  for (let pits; (pits = await game.playable()).length > 0; ) await game.sow(pits.at(-1));
  const page = await pageMegabytes(browser);
  await browser.close();
  return `server ${megabytes(server.pid, "status", "VmHWM").toFixed(0)} MB at its peak, page ${page.toFixed(0)} MB`;
}

const browser = await launch();
const loads = [];
for (let i = 0; i < STARTS; i++) loads.push(await firstLoad(browser));
report("Start to playable", spread(loads.map((load) => load.playable)));
report("Start to carved wood", spread(loads.map((load) => load.carved)));
report("First load", `${(loads[0].bytes / 1000).toFixed(0)} KB`);

const server = await serve();
for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: { ...PHONE, deviceScaleFactor: 2 } })) {
  const { click, frames } = await animation(browser, server, device);
  report(`Click to screen, ${name}`, click);
  report(`Frames, ${name}`, frames);
}
await browser.close();
report("Memory", process.platform === "linux" ? await memory(server) : "measured on Linux only");
await server.stop();
