import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { harness } from "./support/harness.js";
import { storedGame } from "./support/visit.js";

const { open } = harness();

/** Progress as version 1 stores it, which every later release must open. */
const LESSON = { version: 1, at: 1_700_000_000_000, lesson: "rules" };
const SOLVE = { version: 1, at: 1_700_000_000_001, puzzle: "0123abcd", rating: 800, day: 19_675, solved: true };

const backup = (games, progress = []) => JSON.stringify({ format: "mancala-backup", version: 1, games, progress });
const everything = ({ page }) => page.evaluate(() => Object.entries(localStorage).sort());
const lines = async (tab) => (await tab.stored()).map(({ moves }) => moves.join("")).sort();

async function restore(tab, text, outcome) {
  await tab.paste(text);
  await tab.page.getByText(outcome).waitFor();
}

test("games and progress move to another browser in one file, and merge with what is there", async () => {
  const tab = await open({ game: {} });
  await tab.sow("CF");
  await restore(tab, backup([], [LESSON, SOLVE]), "Imported 0 games and 2 results");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Back up")]);
  const file = await readFile(await download.path(), "utf8");

  const other = await open({ game: { id: "other" } });
  await other.sow("A");
  await restore(other, backup([], [{ ...SOLVE, at: SOLVE.at + 1, puzzle: "fedc3210" }]), "0 games and 1 result of");
  await restore(other, `\uFEFF${file.replaceAll("\n", "\r\n")}`, "Imported 1 game and 2 results");
  assert.deepEqual(await lines(other), ["A", "CF"]);
  assert.deepEqual((await other.stored())[0], (await tab.stored())[0]);
  const before = await everything(other);
  await restore(other, file, "Everything in that backup is here already.");
  assert.deepEqual(await everything(other), before);

  await other.page.getByRole("button", { name: "Close" }).click();
  await other.page.getByRole("link", { name: "Puzzles" }).click();
  await other.page.locator("#rating").getByText("907").waitFor();
});

test("a later state of a game replaces the earlier, and one that went another way is kept beside it", async () => {
  const tab = await open({ game: {} });
  await tab.sow("C");
  await restore(tab, backup([storedGame({ moves: "CFa", revision: 3 })]), "Imported 1 game");
  assert.deepEqual(await lines(tab), ["CFa"]);
  await tab.page.locator("#moves button").nth(2).waitFor();
  await restore(tab, backup([storedGame({ moves: "CF", revision: 2 })]), "here already");
  await restore(tab, backup([storedGame({ moves: "CA", revision: 9 })]), "Imported 1 game");
  assert.deepEqual(await lines(tab), ["CA", "CFa"]);
});

test("a damaged backup, or one with no room, names the fault and changes nothing", async () => {
  const tab = await open({ game: {} });
  await tab.sow("C");
  const before = await everything(tab);
  const fine = storedGame({ id: "fine", moves: "A" });
  await tab.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes("progress.puzzle")) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  for (const [text, fault] of [
    [backup([fine], [LESSON]).slice(0, -20), "cut short or damaged"],
    [backup([fine]).replace('"version":1', '"version":2'), "has version 2"],
    [backup([fine, { ...fine, names: null }]), "game 2 has no valid “names”"],
    [backup([fine, storedGame({ moves: "CC" })]), /game 2: .*pit C is empty/],
    [backup([fine], [LESSON, { ...SOLVE, day: "today" }]), "entry 2 of the progress is damaged"],
    [backup([fine], [LESSON, SOLVE]), "storage is full"],
  ]) {
    await restore(tab, text, fault);
    assert.deepEqual(await everything(tab), before);
  }
});
