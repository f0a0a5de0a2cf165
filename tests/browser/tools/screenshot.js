// Takes the README's picture, docs/screenshot.png.

import { launch } from "../support/chromium.js";
import { startServer } from "../support/server.js";
import { openGame } from "../support/visit.js";

const [server, browser] = await Promise.all([startServer(), launch()]);
const context = await browser.newContext({ viewport: { width: 1000, height: 640 } });
const game = await openGame(context, server.url, { settings: { welcomed: true }, game: { moves: "CFbaEf" } });
await game.page.waitForSelector("canvas.carved");
await game.page.screenshot({ path: "docs/screenshot.png" });
await Promise.all([browser.close(), server.stop()]);
