import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE } from "./support/chromium.js";
import { harness } from "./support/harness.js";
import { IS_STATIC } from "./support/host.js";
import { StudyPage } from "./support/study-page.js";

const { open, ask } = harness();

test("every pit has its value, and lines can be tried and come back to", async () => {
  const game = await open({ device: { ...DESKTOP, colorScheme: "dark" }, game: { start: { stones: 2 }, moves: "A" } });
  await game.page.getByRole("link", { name: "Analyse" }).click();
  const board = await new StudyPage(game.page, "mouse").answers("proved");
  assert.equal((await board.stored())[0].helped, true);
  const { moves, line } = await ask({ type: "analysis", game: { start: { stones: 2 }, moves: ["A"] } });
  const shown = (await board.notes()).map((note) => Number(note.slice(2).replace("−", "-")));
  assert.deepEqual(shown, moves.map(({ lead }) => lead.stones));
  assert.match(await board.pit(line[0]).getAttribute("aria-label"), /Final lead .+, best$/);

  await board.page.locator("#line button").first().click();
  await board.answers("proved");
  const long = await board.moves();
  await board.press("To the start");
  await board.settled();
  await board.sow("B");
  await board.answers("proved");
  await audit(board.page, "the analysis board");
  await board.page.locator("#variations button").click();
  await board.settled();
  assert.deepEqual(await board.moves(), long);
  await board.page.keyboard.press("End");
  await board.says("#story", "The game is over");
});

test("a position is set up with a tap for each count, and its link restores it", async () => {
  const board = await StudyPage.visit(await open({ device: PHONE }), "analysis.html#stones=1");
  await board.press("Set up");
  for (const key of ["0", "0", "0", "3", "2", "1", "+10", "8", "1", "0", "2", "0", "0", "0", "9"]) {
    await board.page.locator("#keypad").getByText(key, { exact: true }).tap();
  }
  await board.choose({ rules: "avalanche" });
  assert.equal(await board.text("#total"), "36 stones in all");
  await audit(board.page, "the editor");
  await board.press("Analyse");
  await board.page.waitForURL(/#rules=avalanche&position=0,0,0,3,2,1\/1,0,2,0,0,0\+18-9\+s$/);
  await board.page.reload();
  await board.answers("proved");
  await board.shows("0,0,0,3,2,1/1,0,2,0,0,0 18-9");

  const misfits = await board.page.$$eval("button, a", (all) =>
    all.map((one) => [one.textContent, one.getBoundingClientRect()]).filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 43.9),
  );
  assert.deepEqual([misfits, await board.page.evaluate(() => document.documentElement.scrollWidth)], [[], 360]);

  await board.press("Set up");
  await board.page.keyboard.type("1 0 0 0 0 12 3 0 0 1 0 0 0 4\n");
  await board.page.waitForURL(/1,0,0,0,0,12\/0,0,1,0,0,0\+3-4/);
});

test("estimates are marked, and their thinking stops when the position changes", async () => {
  const board = await (await StudyPage.visit(await open(), "analysis.html#stones=9")).answers("estimate");
  assert.equal(await board.text("#certainty"), "Estimate");
  assert.ok((await board.notes()).every((note) => note.includes("≈")));
  // A worker learns that it is to stop by failing to fetch its job's token.
  const isCancelled = (request) => (IS_STATIC ? request.url().startsWith("blob:") : request.postDataJSON().type === "analysis");
  const stopped = board.page.waitForEvent("requestfailed", isCancelled);
  await board.sow("A");
  await stopped;
});

test("links, positions and records open as they are pasted, and damaged ones name their fault", async () => {
  const game = await open({ game: { moves: "CF" } });
  const stored = () => game.page.evaluate(() => JSON.stringify({ ...localStorage }));
  const before = await stored();
  const board = await StudyPage.visit(game, "analysis.html#stones=2&moves=EE");
  assert.match(await board.text("#fault"), /move 2.*pit E is empty/);

  const paste = async (text) => {
    if (await board.page.locator("#paste").isHidden()) await board.press("Paste…");
    await board.page.getByLabel("Paste a position").fill(text);
    await board.press("Open");
  };
  for (const [text, fault] of [["1,2/3 0-0 s", "equally long"], ["1. CF ba\n2. C", "line 2"], ["review.html#stones=four", "whole number"], ["review.html#at=9&moves=C", "cut short"]]) {
    await paste(text);
    await board.says("#paste-fault", fault);
  }
  for (const text of ["(see analysis.html#stones=2&amp;\r\nMoves=ea).", ' "0,3,3,2,0,3/2,2,2,2,2,2 1-0 N" ', 'Club night\n[Stones "2"]\n1. 5 1']) {
    await paste(text);
    await board.page.locator("#paste").waitFor({ state: "hidden" });
    await board.settled();
    assert.equal(await board.counts(), "0,3,3,2,0,3/2,2,2,2,2,2 1-0");
    await board.sow("a");
  }
  assert.equal(await stored(), before);
});
