import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE } from "./support/chromium.js";
import { assertFits, solve } from "./support/exercise.js";
import { harness } from "./support/harness.js";
import { anotherTab } from "./support/visit.js";

const { open, ask } = harness();

const idOf = ({ page }) => new URL(page.url()).searchParams.get("id");
const puzzle = (choice, today = 0) => ask({ type: "puzzle", choice, history: { attempts: [], today } });
const shown = (tab) => puzzle({ by: "id", id: idOf(tab) });
const reads = (tab, selector, text) => tab.page.locator(selector).getByText(text).waitFor();

async function turn(tab, button) {
  const before = idOf(tab);
  await tab.press(button);
  await tab.page.waitForURL((url) => url.searchParams.get("id") !== before);
}

test("a solve raises the rating, a wrong try lowers it, and another tab keeps up", async () => {
  const tab = await open({ device: PHONE, path: "puzzles.html" });
  const other = await anotherTab(tab);
  await tab.page.bringToFront();
  await reads(tab, "#rating", "800");
  const first = await shown(tab);
  await solve(tab, ask, first.exercise);
  await reads(tab, "#change", /^\+\d+$/);
  await reads(other, "#rating", await tab.text("#rating"));
  await reads(other, "#streak", "1");
  await other.page.goto(await tab.page.getByRole("link", { name: "Analyse" }).evaluate((link) => link.href));
  await other.page.waitForSelector("[data-pit][aria-disabled=false]");
  assert.equal(await other.counts(), first.exercise.question.board.text.slice(0, -2));
  await assertFits(tab);
  await audit(tab.page, "a solved puzzle");

  await turn(tab, "Next");
  const { exercise } = await shown(tab);
  await tab.sow(exercise.question.legal.find(({ move }) => move !== exercise.question.pit).move);
  await reads(tab, "#story", /At best you (lose by \d+|draw)\.$/);
  await reads(tab, "#change", /^−\d+$/);
  await assertFits(tab);
  const rating = await tab.text("#rating");
  await tab.press("Hint");
  await reads(tab, "#story", exercise.question.nudge);
  await tab.press("Hint");
  assert.deepEqual(await tab.flagged("suggested"), [exercise.question.pit]);
  await solve(tab, ask, exercise);
  await tab.page.reload();
  await reads(tab, "#rating", rating);
  assert.equal(idOf(tab), exercise.id);
});

test("the daily puzzle and the streak follow the local date", async () => {
  const tab = await open({ device: { ...DESKTOP, colorScheme: "dark", timezoneId: "Pacific/Auckland" }, path: "puzzles.html" });
  // At noon in Greenwich it is already the next day in Auckland.
  for (const [day, streak] of [[21_000, "1"], [21_001, "2"], [21_003, "1"]]) {
    await tab.page.clock.setFixedTime((day - 0.45) * 86_400_000);
    const { exercise } = await puzzle({ by: "day" }, day);
    await tab.press("Daily puzzle");
    await tab.page.waitForURL(new RegExp(exercise.id));
    await solve(tab, ask, exercise);
    await tab.page.getByRole("button", { name: "Daily puzzle, solved" }).waitFor();
    assert.equal(await tab.text("#streak"), streak);
    await turn(tab, "Next");
    await tab.page.clock.setFixedTime((day + 0.55) * 86_400_000);
    await turn(tab, "Skip");
  }
  await audit(tab.page, "a puzzle");
});

test("a theme holds until it is changed, Back returns, and a dead link says so", async () => {
  const tab = await open({ device: PHONE, path: "puzzles.html?id=nothing" });
  await reads(tab, "#lost", "there is no puzzle “nothing”");
  await tab.press("More");
  await tab.page.getByRole("button", { name: /^Defence/ }).waitFor();
  await audit(tab.page, "the themes");
  await tab.page.getByRole("button", { name: /^Defence/ }).click();
  await tab.page.waitForURL(/theme=defence/);
  const earlier = await shown(tab);
  await turn(tab, "Skip");
  assert.deepEqual([earlier.theme, (await shown(tab)).theme], ["Defence", "Defence"]);
  await tab.page.goBack();
  await tab.page.waitForFunction((id) => document.querySelector("#link").value.endsWith(id), earlier.exercise.id);
  await tab.shows(earlier.exercise.question.board.text.slice(0, -2));
});

test("on a phone, where the game hides the header, Learn leads on to the puzzles", async () => {
  const { page } = await open({ device: PHONE });
  await page.getByRole("link", { name: "Learn" }).tap();
  await page.getByRole("link", { name: "puzzles", exact: true }).tap();
  await page.getByText(/^Find the|^Save the/).first().waitFor();
});
