import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/chromium.js";
import { harness } from "./support/harness.js";
import { NEEDS_SERVER } from "./support/host.js";

const { open, ask } = harness();

/** A game against the gentlest level that F wins at once. */
async function nearlyWon() {
  const [level] = (await ask({ type: "levels" })).levels;
  return open({
    game: {
      start: { position: "0,0,0,0,0,1/1,0,0,0,0,0 30-16 s" },
      names: { first: "You", second: level.title },
      computer: { player: "second", level: level.name, seed: 1 },
      setup: { opponent: "computer", level: level.name, nearName: "", farName: "", starter: "near", stones: 4, rules: "kalah", random: false, pie: false },
    },
  });
}

async function firstRowOfRecord(game) {
  await game.press("Games");
  const cells = await game.page.locator("#record tbody tr:first-child td").allTextContents();
  await game.press("Close");
  return cells;
}

test("undo takes back the computer's reply too, and redo brings both back", async () => {
  const game = await open();
  await game.sow("A");
  const [position, moves] = [await game.counts(), await game.moves()];
  assert.ok(moves.length > 1);
  await game.press("Undo");
  await game.settled();
  await game.shows("4,4,4,4,4,4/4,4,4,4,4,4 0-0");
  await game.press("Redo");
  await game.settled();
  await game.shows(position);
  assert.deepEqual(await game.moves(), moves);
  assert.equal((await game.stored())[0].takebacks, 0);
});

test("undo while the computer thinks cancels its move", NEEDS_SERVER, async () => {
  const game = await open();
  await game.page.route("**/api", (route) => route.request().postDataJSON().type === "best" || route.continue());
  const asked = game.page.waitForRequest((request) => request.postDataJSON()?.type === "best");
  await game.touch("A");
  await asked;
  const cancelled = game.page.waitForEvent("requestfailed");
  await game.press("Undo");
  await cancelled;
  await game.settled();
  await game.shows("4,4,4,4,4,4/4,4,4,4,4,4 0-0");
});

test("a move that perfect has not proved is marked so", NEEDS_SERVER, async () => {
  const game = await open({ game: { computer: { player: "second", level: "perfect", seed: 1 } } });
  await game.page.route("**/api", (route) => {
    return route.request().postDataJSON().type === "best" ? route.fulfill({ body: '{"type":"best","move":"a","exact":false}\n' }) : route.continue();
  });
  await game.sow("A");
  assert.match(await game.text("#story"), /from pit a.*Not proved best/);
});

test("the computer's opening cannot be undone", async () => {
  const game = await open();
  await game.newGame({ starter: "far" });
  assert.ok(await game.page.locator("#undo").isDisabled());
  assert.equal(await game.text(".north.near .name"), "You");
});

test("the move list goes back to any move, and the computer waits meanwhile", async () => {
  const game = await open({ device: PHONE });
  await game.sow("A");
  const latest = await game.counts();
  await game.press("More");
  await game.press("A, by You");
  await game.reaches("looking-back");
  await game.shows("0,5,5,5,5,4/4,4,4,4,4,4 0-0");
  await game.press("Latest");
  await game.reaches("choosing");
  await game.shows(latest);
});

test("resigning asks first, and counts as a loss", async () => {
  const game = await open();
  await game.sow("C");
  await game.press("Resign");
  await game.press("Cancel");
  assert.equal((await game.stored())[0].ending, null);
  await game.resign();
  assert.equal(await game.text("#final-score"), "You resigned");
  assert.deepEqual(await firstRowOfRecord(game), ["0", "0", "1"]);
});

test("a result stands when the game is tried again, and the new one is marked for its take-back", async () => {
  const game = await nearlyWon();
  await game.sow("F");
  assert.equal(await game.text("#verdict"), "You win!");
  assert.deepEqual(await firstRowOfRecord(game), ["1", "0", "0"]);
  await game.press("Undo");
  await game.reaches("choosing");
  await game.page.waitForTimeout(400);
  await game.sow("F");
  assert.match(await game.text("#tally"), /won 2 \(1 with help or undo\)/);
  assert.deepEqual(await firstRowOfRecord(game), ["1 + 1", "0", "0"]);
});

test("a win offers the next level", async () => {
  const { levels } = await ask({ type: "levels" });
  const game = await nearlyWon();
  await game.sow("F");
  await game.press(`Try ${levels[1].title}`);
  await game.reaches("choosing");
  assert.equal(await game.text(".north .name"), levels[1].title);
});
