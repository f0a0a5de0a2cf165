// Takes the README's picture, docs/screenshot.png.

import { writeFileSync } from "node:fs";
import UPNG from "upng-js";
import { launch } from "../support/chromium.js";
import { startServer } from "../support/server.js";
import { openGame } from "../support/visit.js";

const viewport = { width: 1000, height: 640 };
const [server, browser] = await Promise.all([startServer(), launch()]);
const game = { moves: "CFbaEf", names: { first: "Player 1", second: "Player 2" } };
const { page } = await openGame(await browser.newContext({ viewport }), server.url, { settings: { welcomed: true }, game });
await page.waitForSelector("canvas.carved");
// A palette makes the file a third of the size, but would draw the page's soft glow in bands.
await page.evaluate(() => (document.body.style.backgroundImage = "none"));
const frames = UPNG.toRGBA8(UPNG.decode(await page.screenshot()));
writeFileSync("docs/screenshot.png", Buffer.from(UPNG.encode(frames, viewport.width, viewport.height, 256)));
await Promise.all([browser.close(), server.stop()]);
