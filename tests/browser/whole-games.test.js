import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, SIDEWAYS } from "./support/chromium.js";
import { harness } from "./support/harness.js";

const { open, ask } = harness();

/** Plays to the end, then checks everything on the screen against the server's replay of the moves. */
async function playOut(game) {
  for (let turn = 0, pits; (pits = await game.playable()).length > 0; turn++) {
    await game.sow(pits.at(-1 - (turn % Math.min(2, pits.length))));
  }
  await game.reaches("over");
  const { start, names, moves, ending } = (await game.stored()).at(-1);
  const view = await ask({ type: "game", game: { start, moves } });
  const { south, north } = view.board.stores;
  assert.deepEqual(await game.moves(), moves);
  assert.equal(south + north, 12 * start.stones);
  await game.shows(`0,0,0,0,0,0/0,0,0,0,0,0 ${south}-${north}`);
  assert.equal(ending.result, view.result);
  assert.match(await game.text("#verdict"), view.result === "draw" ? /draw/ : new RegExp(`^${names[view.result]} win`));
  assert.equal(await game.text("#final-score"), `${Math.max(south, north)} to ${Math.min(south, north)}`);
  return view;
}

for (const [screen, device, input, seat, rank] of [
  ["phone", PHONE, "touch", "first", 0],
  ["phone", PHONE, "touch", "second", 1],
  ["desktop", DESKTOP, "mouse", "first", 2],
  ["desktop", DESKTOP, "keyboard", "second", 3],
]) {
  test(`a whole game on a ${screen} by ${input}, going ${seat}`, async () => {
    const { levels } = await ask({ type: "levels" });
    const game = await open({ device, input });
    await game.newGame({ level: levels[rank].name, starter: seat === "first" ? "near" : "far" });
    assert.equal((await game.moves()).length > 0, seat === "second");
    await playOut(game);
    assert.match(await game.text("#tally"), new RegExp(`Against ${levels[rank].title} you have (won|drawn|lost) 1\\.`));
  });
}

test("perfect wins a won game", async () => {
  const game = await open();
  await game.newGame({ level: "perfect", starter: "far", stones: 3 });
  assert.equal((await playOut(game)).result, "first");
});

test("two people play a whole animated game on a phone on its side, then take turns to start", async () => {
  const game = await open({ device: SIDEWAYS, settings: { speed: "fast" } });
  await game.newGame({ opponent: "friend", nearName: "Ana", farName: "Ben", starter: "alternate", stones: 3 });
  assert.equal(await game.text("#headline"), "Ana’s turn");
  await playOut(game);
  await game.press("Rematch");
  await game.reaches("choosing");
  assert.equal(await game.text("#headline"), "Ben’s turn");
  assert.equal(await game.text(".near .name"), "Ana");
  await game.shows("3,3,3,3,3,3/3,3,3,3,3,3 0-0");
});

test("avalanche is offered on a random board with the human first, and plays to the end", async () => {
  const game = await open();
  await game.newGame({ starter: "far", rules: "avalanche" });
  assert.deepEqual(await game.moves(), []);
  const [south, north] = (await game.counts()).split(/[/ ]/);
  assert.equal(south, north);
  assert.notEqual(south, "4,4,4,4,4,4");
  await playOut(game);
});

test("a whole game against the computer with the pie rule and empty captures", async () => {
  const game = await open();
  await game.newGame({ starter: "far", rules: "empty-capture", pie: true, stones: 3 });
  await game.press("Swap sides");
  await game.reaches("choosing");
  assert.equal(await game.text(".south.near .name"), "You");
  assert.equal((await playOut(game)).players.south, "second");
});
