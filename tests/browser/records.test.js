import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { harness } from "./support/harness.js";

const { open } = harness();

test("exported games import whole in another browser, and only once", async () => {
  const name = '<b>"Zoë"</b> \\';
  const game = await open();
  await game.newGame({ opponent: "friend", nearName: name, pie: true });
  await game.sow("A");
  await game.press("Swap sides");
  await game.reaches("choosing");
  await game.resign();
  await game.newGame({ random: true, pie: false });
  await game.sow("F");
  await game.press("Games");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Export all")]);
  const file = await download.path();

  const other = await open();
  await other.press("Games");
  await other.press("Import…");
  await other.page.getByLabel("Or open a file").setInputFiles(file);
  await other.page.getByText("Imported 2 games.").waitFor();
  const titles = (tab) => tab.page.locator("#saved :is(strong, span)").allTextContents();
  assert.deepEqual(await titles(other), await titles(game));
  assert.deepEqual((await titles(other)).slice(2), [`${name} v Player 2`, `${name} resigned`]);
  const essence = async (tab) => (await tab.stored()).map(({ start, moves }) => [start.random, start.pie, moves]);
  assert.deepEqual(await essence(other), await essence(game));

  for (const tab of [game, other]) {
    await tab.paste(await readFile(file, "utf8"));
    await tab.page.getByText("Skipped 2 already here.").waitFor();
    assert.equal((await tab.stored()).length, 2);
  }
});

test("a bare list of moves, as people type it, opens on the board", async () => {
  const game = await open();
  await game.paste("\uFEFF c, f\r\n");
  await game.page.waitForSelector("[data-phase=choosing] #moves button");
  await game.shows("4,4,0,5,5,0/5,5,5,5,4,4 2-0");
});

test("a bad import names the fault and leaves the stored games as they were", async () => {
  const game = await open({ game: {} });
  await game.sow("C");
  const before = await game.stored();
  for (const [text, fault] of [
    ['[South "Fine"]\n1. A *\n\n[South "Wrong"]\n1. CC *', /line 5.*pit C is empty/],
    ['[Pits "4"]\n1. A *', /game 1 has 4 pits in a row/],
  ]) {
    await game.paste(text);
    await game.page.locator("#import-fault").getByText(fault).waitFor();
    assert.deepEqual(await game.stored(), before);
  }
});
