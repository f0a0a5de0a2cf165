import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/chromium.js";
import { harness } from "./support/harness.js";
import { BLANK, OnlinePage, ownServer, pair, tapWire } from "./support/online-page.js";
import { startServer } from "./support/server.js";

// To the browser this name is another computer, so its pages are not a secure context.
const { open, ask } = harness({ browserArgs: ["--host-resolver-rules=MAP mancala.test 127.0.0.1", "--no-proxy-server"] });

const lose = () => null;

test("two browsers play a whole game over plain HTTP, through a server restart, and review it", async (t) => {
  const server = await ownServer(t);
  const url = `http://mancala.test:${server.port}/`;
  const restart = () => server.start(["--public-url", url]);
  await server.crash();
  await restart();
  const [ana, ben] = await pair(await open({ url }), await open({ ...BLANK, url, device: PHONE }), { stones: 3, clock: "600+10" });
  const withheld = () => [isSecureContext, navigator.clipboard, navigator.locks, navigator.serviceWorker, crypto.randomUUID, crypto.subtle];
  assert.deepEqual((await ben.page.evaluate(withheld)).filter(Boolean), []);

  await ana.press("Share");
  await ana.press("Copy link");
  await ana.press("Close");
  await ana.press("Settings");
  await ana.page.locator("#rename input").press("Control+A");
  await ana.page.keyboard.press("Control+V");
  assert.equal(await ana.page.locator("#rename input").inputValue(), (await ana.link()).slice(0, 30));
  await ana.page.locator("#rename input").fill("Ana");
  await ana.press("Close");

  const game = { start: { stones: 3 }, moves: [] };
  let view = await ask({ type: "game", game });
  while (view.toMove) {
    const mover = await (view.toMove === "first" ? ana : ben).has(game.moves.join(""));
    const { move } = view.legal[game.moves.length % view.legal.length];
    if (game.moves.length === 6) {
      await server.crash();
      await mover.says("#offline", "There is no connection");
      await mover.touch(move);
      await mover.reaches("sending");
      await restart();
    } else await mover.sow(move);
    game.moves.push(move);
    view = await ask({ type: "game", game });
  }

  for (const tab of [ana, ben]) {
    await tab.has(game.moves.join(""));
    await tab.shows(view.board.text.slice(0, -2));
    assert.ok(await tab.page.locator("#offline").isHidden());
    assert.deepEqual((await tab.stored()).map(({ moves, ending }) => [moves, ending.result]), [[game.moves, view.result]]);
  }
  await ben.page.locator("#review").click();
  await ben.says("#players", "Ana");
});

test("the rest of the app works over plain HTTP too", async (t) => {
  const server = await ownServer(t);
  const url = `http://mancala.test:${server.port}/`;
  await server.crash();
  await server.start(["--public-url", url]);
  const tab = await open({ url });
  const { page } = tab;
  await tab.sow("A");
  await tab.press("Hint");
  await tab.press("Show me");
  await tab.resign();
  await tab.press("Games");
  await Promise.all([page.waitForEvent("download"), tab.press("Back up")]);
  assert.equal((await tab.stored()).length, 1);

  await page.goto(`${url}analysis.html#moves=CF`);
  await tab.settled();
  await tab.press("Link");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  for (const file of ["lesson.html", "puzzles.html"]) {
    await page.goto(url + file);
    await tab.settled();
    await tab.press("Hint");
  }
  assert.ok(await page.evaluate(() => Object.keys(localStorage).some((key) => key.startsWith("mancala.progress."))));
});

test("a link that only this computer can open says so, until the server is opened to others", async (t) => {
  const server = await ownServer(t);
  const ana = await OnlinePage.create(await open({ url: server.url }));
  assert.match(await ana.text("#invite"), /Only this computer can open this link[^]*mancala serve --host 0\.0\.0\.0/);
  assert.ok(await ana.page.locator("#qr").isHidden());
  await server.crash();
  await server.start(["--public-url", "http://mancala.test/"]);
  await ana.page.locator("#qr").waitFor();
  assert.match(await ana.link(), /^http:\/\/mancala\.test\/online\.html\?room=\w+$/);
});

test("a lost move, a lost answer, a dead socket, a reload and a second tab all recover", async () => {
  const maker = await open();
  const wire = await tapWire(maker);
  await maker.page.clock.install();
  const [ana, ben] = await pair(maker, await open(BLANK));

  // The server has the move, and the page sends it again.
  wire.down = lose;
  await ana.touch("C");
  await ben.has("C");
  await wire.mend().cut();
  await ana.has("C");

  // The move goes nowhere, and the socket looks open, as after a phone's sleep.
  wire.up = lose;
  await ana.touch("F");
  await ana.reaches("sending");
  wire.mend();
  await ana.page.clock.fastForward(7000);
  await ben.has("CF");

  // The page sleeps through a whole turn.
  wire.down = wire.up = lose;
  await ben.sow("ba");
  await ana.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await ana.page.clock.fastForward(7000);
  wire.mend();
  await ana.page.clock.fastForward(7000);
  await ana.has("CFba");

  // A move crosses with an offer.
  wire.down = lose;
  await ben.press("Take back");
  await ben.says("#story", "You asked Ana");
  await ana.touch("A");
  await wire.mend().cut();
  await ben.has("CFbaA");

  await ben.page.reload();
  const second = await ben.anotherTab();
  await second.sow("c");
  await Promise.all([ana, ben].map((tab) => tab.has("CFbaAc")));
  assert.equal(await ana.counts(), await second.counts());
});

test("a tab that cannot store a seat takes none, and follows another that does", async () => {
  const ana = await OnlinePage.create(await open(), { starter: "far" });
  const first = await OnlinePage.visit(await open(BLANK), await ana.link());
  await first.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await first.press("Join the game");
  await first.says("#fault", "You have not joined: this browser’s storage is full");
  await (await first.anotherTab()).join();
  await first.reaches("choosing");
  await first.sow("A");
  await ana.says("#story", "Friend sowed");
});

test("a refusal is put in plain words, and takes back what the board showed", async (t) => {
  const maker = await open();
  const wire = await tapWire(maker);
  const [ana, ben] = await pair(maker, await open(BLANK));
  const refusal = { code: "storage", message: "the server’s disk is full" };
  wire.up = (message) => (message.type === "act" ? wire.tell({ type: "refused", after: message.after, refusal }) : message);
  await ana.touch("A");
  await ana.says("#fault", "Your move was not played: the server’s disk is full.");
  await ana.has("");
  await ana.shows("4,4,4,4,4,4/4,4,4,4,4,4 0-0");
  wire.mend();
  await ana.sow("B");
  await ben.has("B");
  assert.ok(await ana.page.locator("#fault").isHidden());

  // A second server in one home cannot keep games.
  const { home } = await ownServer(t);
  const second = await startServer({ home });
  t.after(() => second.crash());
  const refused = await open({ url: second.url, path: "#online" });
  await refused.press("Get the link");
  await refused.page.locator("#setup-fault", { hasText: /^No game was made: \w.+\.$/ }).waitFor();
});
