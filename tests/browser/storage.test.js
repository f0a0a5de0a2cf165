import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "./support/harness.js";
import { anotherTab } from "./support/visit.js";

const { open } = harness();
const lines = async (game) => (await game.stored()).map(({ moves }) => moves.join("")).sort();

test("a reload in the middle of a move loses nothing, and the computer carries on", async () => {
  const game = await open({ settings: { speed: "fast" } });
  await game.touch("A");
  await game.page.reload();
  await game.settled();
  const moves = await game.moves();
  assert.equal(moves[0], "A");
  assert.ok(moves.length > 1);
  assert.deepEqual(await lines(game), [moves.join("")]);
});

test("a closed tab's game opens in the next, with its moves to redo", async () => {
  const game = await open({ game: {} });
  await game.sow("CFa");
  await game.press("Undo");
  await game.settled();
  const next = await anotherTab(game);
  await game.page.close();
  await next.shows("4,4,0,5,5,0/5,5,5,5,4,4 2-0");
  assert.deepEqual(await next.moves(), [..."CFa"]);
});

test("two tabs on one game keep up with each other, and store it once", async () => {
  const one = await open();
  await one.sow("C");
  const two = await anotherTab(one);
  await two.sow("A");
  const moves = await two.moves();
  await one.page.waitForFunction((count) => document.querySelectorAll("[data-phase=choosing] #moves button").length === count, moves.length);
  await one.shows(await two.counts());
  assert.deepEqual(await lines(one), [moves.join("")]);
});

test("two tabs that move at once, neither hearing of the other, both keep their game", async () => {
  const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
  const one = await open({ game: {}, prepare: deaf });
  await one.sow("C");
  const two = await anotherTab(one);
  await two.sow("A");
  await one.sow("B");
  await one.page.waitForFunction(() => Object.keys(localStorage).filter((key) => key.startsWith("mancala.game.")).length === 2);
  assert.deepEqual(await lines(one), ["CA", "CB"]);
});

test("two tabs with games of their own each reload their own", async () => {
  const one = await open({ game: {} });
  await one.sow("C");
  const two = await anotherTab(one);
  await two.newGame({ opponent: "friend" });
  await two.sow("B");
  await one.sow("F");
  for (const [tab, moves] of [[one, "CF"], [two, "B"]]) {
    await tab.page.reload();
    await tab.settled();
    assert.deepEqual(await tab.moves(), [...moves]);
  }
  assert.deepEqual(await lines(one), ["B", "CF"]);
});

test("full storage is said, play goes on, and the game is saved once there is room", async () => {
  const game = await open({ game: {} });
  await game.sow("C");
  await game.page.evaluate(() => {
    for (let size = 1 << 22, i = 0; size >= 1; i++) {
      try {
        localStorage[`filler${i}`] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });
  await game.sow("F");
  assert.match(await game.text("#unsaved"), /storage is full/);
  assert.deepEqual(await lines(game), ["C"]);
  await game.page.evaluate(() => localStorage.removeItem("filler0"));
  await game.sow("a");
  assert.ok(await game.page.locator("#unsaved").isHidden());
  assert.deepEqual(await lines(game), ["CFa"]);
});

test("blocked storage is said, and the game can still be exported", async () => {
  const prepare = () => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get: refuse });
  };
  const game = await open({ settings: null, prepare });
  await game.sow("C");
  assert.match(await game.text("#unsaved"), /blocks storage/);
  await game.press("Games");
  assert.equal(await game.page.locator("#saved li").count(), 1);
  assert.ok(await game.page.locator("#export-all").isEnabled());
});

test("entries that cannot be read are counted and left alone", async () => {
  const entries = { "mancala.game.a": "{oops", "mancala.game.b": '{"version":2}' };
  const game = await open({ game: {} });
  const other = await anotherTab(game);
  await other.page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
  await other.sow("C");
  await other.press("Games");
  assert.match(await other.text("#games-note"), /2 games could not be read/);
  assert.deepEqual(await other.page.evaluate((keys) => keys.map((key) => localStorage[key]), Object.keys(entries)), Object.values(entries));
});

test("a kept game can be reopened, and deleted", async () => {
  const game = await open({ game: {} });
  await game.sow("CF");
  await game.newGame({});
  await game.press("Games");
  await game.page.getByRole("button", { name: /^Ana v Ben Unfinished/ }).click();
  await game.settled();
  await game.shows("4,4,0,5,5,0/5,5,5,5,4,4 2-0");
  await game.press("Games");
  await game.press("Delete Ana v Ben");
  await game.press("Delete");
  await game.page.getByText("Games that you play are kept here.").waitFor();
  await game.page.reload();
  await game.settled();
  assert.deepEqual([await game.stored(), await game.moves()], [[], []]);
});
