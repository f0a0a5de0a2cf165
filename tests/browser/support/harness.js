import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { DESKTOP, launch } from "./chromium.js";
import { IS_STATIC } from "./host.js";
import { startStaticHost } from "./static-host.js";
import { openGame } from "./visit.js";
import { ask, startServer } from "./server.js";

/**
 * Gives a test file a host and a browser. Every test also fails if a page throws, breaks the content
 * security policy, misses a file or asks anything of another origin, unless that is `expected`.
 * Storing the static site for use offline takes time, so it is done only where `serviceWorkers` is "allow".
 */
export function harness({ browserArgs, serviceWorkers = "block" } = {}) {
  let server, site, browser;
  const contexts = [];
  const faults = [];

  before(async () => {
    [site, browser] = await Promise.all([IS_STATIC ? startStaticHost() : (server = startServer()), launch(browserArgs)]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => Promise.all([browser?.close(), IS_STATIC && site?.stop(), (await server)?.stop()]));

  return {
    /** Opens the game in a browser profile of its own. Moves are instant unless the settings say otherwise. */
    async open({ device = DESKTOP, url = site.url, settings = {}, expected, ...options } = {}) {
      const context = await browser.newContext({ serviceWorkers, ...device });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (message) => {
        const text = `${message.text()} ${message.location().url}`;
        if (/Content Security Policy|404/.test(message.text()) && !expected?.test(text)) faults.push(text);
      });
      context.on("request", (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()));
      return openGame(context, url, { settings: settings && { speed: "instant", welcomed: true, ...settings }, ...options });
    },

    /** Asks the native server directly, to check the page against it. */
    ask: async (request) => ask(await (server ??= startServer()), request),
  };
}
