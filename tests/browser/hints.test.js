import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { PHONE } from "./support/chromium.js";
import { harness } from "./support/harness.js";

const { open } = harness();

/** South wins by capturing with A, and loses with F. */
const CAPTURE = { start: { position: "1,0,0,0,0,2/0,0,0,0,5,0 0-6 s" } };

test("a hint nudges, then points, then explains and plays the line, and the game is marked", async () => {
  const game = await open({ device: PHONE, game: { start: { position: "1,0,0,0,0,2/1,1,0,0,9,0 15-19 s" } } });
  const before = await game.counts();
  await game.press("Hint");
  await game.page.locator("#hint", { hasText: "Look for a capture" }).waitFor();
  assert.deepEqual(await game.flagged("suggested"), []);
  await game.press("Show me");
  assert.deepEqual([await game.text("#hint-lead"), await game.flagged("suggested")], ["Sow pit A.", ["A"]]);
  await game.press("Why?");
  await game.page.locator(".score[data-hole=south]", { hasText: "25" }).waitFor();
  assert.match(await game.text("#hint-text"), /captures pit e\. You get 10 stones.*you win by \d+/);
  await game.settled();
  assert.deepEqual([await game.counts(), await game.moves()], [before, []]);
  await audit(game.page, "a hint");

  await game.sow("A");
  assert.ok(await game.page.locator("#hint").isHidden());
  await game.press("Games");
  assert.match(await game.text("#saved"), /with help/);
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.page.locator("#saved .export").click()]);
  assert.match(Buffer.concat(await (await download.createReadStream()).toArray()).toString(), /\[Help "yes"\]/);
});

test("a hint can advise the swap, by keyboard", async () => {
  const game = await open({ game: { start: { position: "0,0,3,0,2,1/1,0,0,0,0,2 0-0 s", pie: true }, moves: "FEFC" } });
  await game.page.keyboard.press("h");
  await game.page.locator("#hint-next").waitFor();
  await game.page.keyboard.press("h");
  await game.page.getByRole("log").getByText("Swap sides.").waitFor({ state: "attached" });
  await game.press("Swap sides");
  await game.settled();
  assert.equal((await game.moves()).at(-1), "swap");
});

test("the guard stops a losing move, and lets it through when told to", async () => {
  const game = await open({ game: CAPTURE, settings: { guard: true } });
  await game.touch("F");
  assert.match(await game.page.getByRole("alertdialog").innerText(), /turns a win into a loss/);
  await game.press("Cancel");
  await game.settled();
  assert.deepEqual(await game.moves(), []);
  await game.page.waitForTimeout(400);
  await game.touch("F");
  await game.press("Play it anyway");
  await game.page.locator("#moves button").waitFor();
  assert.deepEqual((await game.stored()).map(({ moves, helped }) => [moves, helped]), [[["F"], true]]);
});

test("the guard lets a good move pass, and the review of a finished game is no help", async () => {
  const guarded = await open({ game: CAPTURE, settings: { guard: true } });
  await guarded.touch("A");
  await guarded.reaches("over");

  const game = await open({ game: CAPTURE });
  await game.sow("A");
  await game.page.locator("#to-review").click();
  await game.page.waitForSelector("[data-result=proved]");
  assert.equal((await game.stored())[0].helped, undefined);
});
