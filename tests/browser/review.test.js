import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE } from "./support/chromium.js";
import { harness } from "./support/harness.js";
import { StudyPage } from "./support/study-page.js";

const { open } = harness();

test("an imported game is one click from its review, and its mistake can be tried again", async () => {
  const game = await open({ device: PHONE });
  await game.paste('[South "<b>Ana</b>"]\n[Position "1,0,0,0,1,2/0,0,0,0,5,0 0-7 s"]\n\n1. F 0-1');
  await game.page.locator("#review").click();
  const review = await new StudyPage(game.page, game.input).answers("proved");
  assert.match(await review.text("#players"), /<b>Ana<\/b>\s+\d+%[^]*1 mistake/);
  assert.equal(await review.page.locator("#chart .dot.mistake").count(), 1);

  await review.press("Turning point: 1. F");
  await review.says("#story", /turned a win into a loss, and cost \d+ of the final lead/);
  await audit(review.page, "a review");
  await review.press("Try again");
  await review.settled();
  await review.touch("A");
  await review.says("#headline", "Yes, A!");
  await review.page.keyboard.press("Escape");
  await review.settled();
  await review.shows("1,0,0,0,1,2/0,0,0,0,5,0 0-7");

  await review.press("Next error");
  await review.press("Show best");
  await review.says("#headline", "Sow pit A.");
  assert.deepEqual(await review.moves(), ["F"]);
});

test("a game with a swap is walked by keyboard, and its link restores the place", async () => {
  const game = await open({ device: { ...DESKTOP, colorScheme: "dark" } });
  const review = await (await StudyPage.visit(game, "review.html#stones=2&pie=on&at=0&moves=EA+swap+aD")).answers("proved");
  for (const headline of ["1. E by Player 1", "1. A by Player 1", "1… swap by Player 2", "2. a by Player 1"]) {
    await review.page.keyboard.press("ArrowRight");
    await review.says("#headline", headline);
  }
  await review.page.getByRole("slider").press("ArrowLeft");
  await review.page.waitForURL(/at=3/);
  await review.page.reload();
  await review.says("#headline", "swap by Player 2");
  await audit(review.page, "a dark review");
});

test("a six-stone opening is marked as an estimate everywhere", async () => {
  const review = await StudyPage.visit(await open(), "review.html#stones=6&moves=BcDe");
  await review.says("#players", /≈\d+%/);
  assert.match(await review.text("#progress"), /≈ is an estimate/);
  assert.match(await review.text("#grade"), /estimate/);
  assert.match(await review.text("#story"), /^Estimate: /);
  assert.notEqual(await review.page.locator("#chart .guessed").first().getAttribute("d"), "");
});
