import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { DESKTOP, launch } from "./chromium.js";
import { openGame } from "./visit.js";
import { ask, startServer } from "./server.js";

/**
 * Gives a test file a server and a browser. Every test also fails if a page throws, breaks the
 * content security policy, misses a file or asks anything of another origin.
 */
export function harness({ browserArgs } = {}) {
  let server, browser;
  const contexts = [];
  const faults = [];

  before(async () => {
    [server, browser] = await Promise.all([startServer(), launch(browserArgs)]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(() => Promise.all([browser?.close(), server?.stop()]));

  return {
    /** Opens the game in a browser profile of its own. Moves are instant unless the settings say otherwise. */
    async open({ device = DESKTOP, url = server.url, settings = {}, ...options } = {}) {
      const context = await browser.newContext(device);
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (message) => /Content Security Policy|404/.test(message.text()) && faults.push(message.text()));
      context.on("request", (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()));
      return openGame(context, url, { settings: settings && { speed: "instant", welcomed: true, ...settings }, ...options });
    },

    /** Asks the server directly, to check the page against it. */
    ask: (request) => ask(server, request),
  };
}
