import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "./support/harness.js";
import { NEEDS_SERVER } from "./support/host.js";
import { startServer } from "./support/server.js";

const { open } = harness();

test("the page says when the server has gone, and carries on when it is back", NEEDS_SERVER, async (t) => {
  let server = await startServer();
  t.after(() => server.stop());
  const game = await open({ url: server.url });
  await game.page.waitForSelector("canvas.carved");
  await server.stop();
  await game.touch("A");
  await game.page.getByText("The server is not answering").waitFor();
  await game.shows("0,5,5,5,5,4/4,4,4,4,4,4 0-0");
  assert.deepEqual(await game.playable(), []);

  server = await startServer({ port: server.port });
  await game.settled();
  assert.ok(await game.page.locator("#offline").isHidden());
  assert.match((await game.moves()).join(""), /^A[a-f]+$/);
});

test("a game that the server refuses says why, and a new one can be started", async () => {
  const game = await open();
  await game.page.evaluate(() => {
    sessionStorage["mancala.shown"] = JSON.stringify({ ...JSON.parse(sessionStorage["mancala.shown"]), moves: ["C", "C"], cursor: 2 });
  });
  await game.page.reload();
  await game.reaches("stuck");
  assert.match(await game.text("#story"), /pit C is empty/);
  await game.newGame({});
  await game.shows("4,4,4,4,4,4/4,4,4,4,4,4 0-0");
});

test("the game needs nothing that browsers withhold over plain HTTP", async () => {
  const prepare = () => {
    for (const name of ["storage", "locks", "clipboard", "serviceWorker"]) delete Navigator.prototype[name];
    for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
  };
  const game = await open({ prepare });
  await game.sow("A");
  await game.resign();
  assert.equal((await game.stored()).length, 1);
});
