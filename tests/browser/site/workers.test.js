// What is fetched when, and how the workers share the work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "../support/harness.js";
import { firstMoveBytes, hostFor } from "../support/site.js";
import { editionFolder } from "../support/static-host.js";

const { open } = harness({ serviceWorkers: "allow", browserArgs: ["--host-resolver-rules=MAP mancala.test 127.0.0.1"] });

const PERFECT = { computer: { player: "second", level: "perfect", seed: 1 } };

/** Keeps what the workers say in `heard`, and which of them were ended in `ended`. */
function eavesdrop() {
  Object.assign(window, { heard: [], ended: [] });
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      this.role = options.name;
      this.addEventListener("message", ({ data }) => window.heard.push(`${this.role} ${data.json ? JSON.parse(data.json).type : data.type}`));
    }
    terminate() {
      window.ended.push(this.role);
      super.terminate();
    }
  };
}

/** Starts an analysis that would go on for half a minute, and waits until it is well under way. */
function study(page) {
  return page.evaluate(async (folder) => {
    const { Client } = await import(`./${folder}api/client.js`);
    Object.assign(window, { client: new Client(), studying: new AbortController() });
    await new Promise((underWay) => {
      window.client.ask({ type: "analysis", game: { start: { stones: 9 } } }, window.studying.signal, underWay).catch(() => {});
    });
  }, editionFolder());
}

const askPage = (page, request) => page.evaluate((request) => window.client.ask(request), request);
const heard = (page) => page.evaluate(() => window.heard);

test("the first move takes under 400 KB, and the computer's reply no more", async (t) => {
  const bytes = await firstMoveBytes(await hostFor(t), open);
  assert.ok(bytes > 100_000 && bytes < 400_000, `${bytes} bytes`);
});

test("a level that needs the nets says when they do not come, and plays once they do", async (t) => {
  const host = await hostFor(t);
  // As a host does that answers for any missing file with its home page.
  host.intercept = (path, response) => path.endsWith("engine.bin") && response.writeHead(200, { "Content-Type": "text/html" }).end("<p>");
  const game = await open({ url: host.url, game: PERFECT });
  await game.touch("A");
  await game.page.getByText("Part of the game did not load").waitFor();
  assert.deepEqual(await game.moves(), ["A"]);
  host.intercept = null;
  await game.settled();
  assert.ok(await game.page.locator("#offline").isHidden());
  assert.match((await game.moves()).join(""), /^A[a-f]+$/);
});

test("nothing waits for a long search, and it stops without costing its worker", async (t) => {
  const { page } = await open({ url: (await hostFor(t)).url, prepare: eavesdrop });
  await study(page);
  assert.equal((await askPage(page, { type: "game", game: {} })).legal.length, 6);
  assert.equal((await askPage(page, { type: "hint", game: {} })).move, "C");
  assert.ok((await heard(page)).includes("spare hint"));

  await page.evaluate(() => window.studying.abort());
  assert.equal((await askPage(page, { type: "best", game: {}, level: "perfect", seed: 1 })).move, "C");
  const thinker = (await heard(page)).filter((note) => note.startsWith("thinker"));
  assert.ok(thinker.includes("thinker cancelled") && thinker.includes("thinker best"), thinker.join());
  assert.deepEqual(await page.evaluate(() => window.ended), []);
});

test("where the host's own policy hides the tokens, a search is stopped by ending its worker", async (t) => {
  const host = await hostFor(t, { headers: { "Content-Security-Policy": "connect-src 'self'" } });
  const { page } = await open({ url: host.url, prepare: eavesdrop, expected: /blob:/ });
  await study(page);
  await page.evaluate(() => window.studying.abort());
  assert.deepEqual(await page.evaluate(() => window.ended), ["thinker"]);
  assert.equal((await askPage(page, { type: "best", game: {}, level: "perfect", seed: 1 })).move, "C");
});

test("over plain HTTP a game goes on after its edition has left the host", async (t) => {
  const host = await hostFor(t);
  const prepare = () => (window.stocked = new Promise((done) => addEventListener("stocked", done)));
  // The browser asks for the tab's icon whenever it likes.
  const game = await open({ url: host.url.replace("127.0.0.1", "mancala.test"), game: PERFECT, prepare, expected: /icon\.svg/ });
  assert.deepEqual(await game.page.evaluate(() => [isSecureContext, "serviceWorker" in navigator]), [false, false]);
  await game.page.evaluate(() => window.stocked.then(() => {}));
  await game.page.waitForSelector("canvas.carved");
  host.files = new Map();
  await game.sow("A");
  await game.press("Hint");
  await game.press("Show me");
  assert.match(await game.text("#hint-lead"), /^Sow pit/);
});

test("a browser that has WebAssembly switched off is told", async (t) => {
  const { page } = await open({ url: (await hostFor(t)).url });
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await page.getByText("It needs WebAssembly").waitFor();
});
