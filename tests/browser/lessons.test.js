import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE } from "./support/chromium.js";
import { assertFits, solve } from "./support/exercise.js";
import { harness } from "./support/harness.js";

const { open, ask } = harness();

async function take(tab, name) {
  await tab.page.waitForSelector("#steps .current");
  for (const task of (await ask({ type: "lesson", name })).tasks) {
    assert.equal(await tab.text("#story"), task.prompt);
    await assertFits(tab);
    await solve(tab, ask, task);
    await assertFits(tab);
    await tab.press("Next");
  }
}

test("a newcomer on a phone finds the first lesson, takes them all, and sees them ticked", async () => {
  const tab = await open({ device: { ...PHONE, reducedMotion: "reduce" }, settings: { welcomed: false } });
  const follow = (name) => tab.page.getByRole("link", { name }).click();
  await follow("Teach me");
  await tab.page.getByText("Tap here").waitFor();
  assert.deepEqual(await tab.playable(), ["B"]);
  await audit(tab.page, "a task");
  await take(tab, "rules");
  assert.equal(await tab.text("#verdict"), "You know the rules!");
  await audit(tab.page, "a lesson's end");
  for (const name of ["extra-turns", "captures", "ending", "piles"]) {
    await follow("Next lesson");
    await tab.page.waitForURL(new RegExp(name));
    await take(tab, name);
  }
  await follow("Lessons");
  await tab.page.locator(".tick:visible").nth(4).waitFor();
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.equal((await tab.page.locator(".site-header").boundingBox()).height, 44);
});

test("by keyboard, a wrong try is explained and taken back, and Enter goes on", async () => {
  const tab = await open({ device: { ...DESKTOP, colorScheme: "dark" }, path: "lesson.html?name=ending#1", input: "keyboard" });
  await tab.sow("F");
  const why = "F gives your opponent 5 stones. At best you lose by 6.";
  assert.equal(await tab.text("#story"), why);
  assert.ok((await tab.page.getByRole("log").textContent()).includes(why));
  await tab.shows("0,1,0,0,0,6/0,0,0,0,0,1 20-20");
  await audit(tab.page, "a wrong try");
  await tab.sow("B");
  await tab.shows("0,0,0,0,0,0/0,0,0,0,0,0 27-21");
  await tab.page.keyboard.press("Enter");
  await tab.page.getByRole("img", { name: "Step 2 of 4" }).waitFor();
  assert.match(await tab.page.evaluate(() => document.activeElement.ariaLabel), /^Your pit/);
  await tab.page.reload();
  await tab.page.getByRole("img", { name: "Step 2 of 4" }).waitFor();
});

test("the pages report the measured tips, and one click starts the won game against Perfect", async () => {
  const tab = await open({ settings: { setup: { opponent: "friend", nearName: "", farName: "", stones: 6, pie: true, starter: "far" } } });
  const { page } = tab;
  await page.getByRole("link", { name: "Strategy" }).click();
  await page.getByText(/finds a best move \d+ times in 100/).nth(4).waitFor();
  await page.getByRole("link", { name: "FAQ" }).click();
  await page.getByText("C wins by 8", { exact: true }).waitFor();
  await page.getByRole("link", { name: "Go first against Perfect" }).click();
  await tab.settled();
  await tab.shows("4,4,4,4,4,4/4,4,4,4,4,4 0-0");
  await tab.sow("C");
  await page.reload();
  await tab.settled();
  assert.deepEqual((await tab.stored()).map(({ computer, moves, start }) => [computer.level, moves, start.pie]), [["perfect", ["C"], false]]);
});
