import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE } from "./support/chromium.js";
import { harness } from "./support/harness.js";

const { open } = harness();

for (const [name, device] of [["a light phone", PHONE], ["a dark desktop", { ...DESKTOP, colorScheme: "dark" }]]) {
  test(`axe finds nothing on any screen or page, on ${name}`, async () => {
    const game = await open({ device: { ...device, reducedMotion: "reduce" }, settings: { welcomed: false } });
    const { page } = game;
    await audit(page, "the first screen");
    await game.sow("A");
    await audit(page, "a game");

    await game.press("New game");
    await game.choose({ pie: true });
    await audit(page, "a new game");
    await game.choose({ opponent: "friend" });
    await audit(page, "a new game with a friend");
    await game.press("Close");
    for (const button of ["Settings", "Resign", ...(device === PHONE ? ["More"] : [])]) {
      await game.press(button);
      await audit(page, button);
      await page.keyboard.press("Escape");
    }
    await game.resign();
    await audit(page, "the result");
    await game.press("Games");
    await audit(page, "the games");
    await game.paste("CC");
    await page.getByText("Nothing was imported").waitFor();
    await audit(page, "a failed import");

    for (const file of ["learn.html", "rules.html", "strategy.html", "faq.html"]) {
      assert.ok((await page.goto(new URL(file, page.url()).href)).ok());
      await audit(page, file);
    }
  });
}

test("the keyboard reaches the pits, walks among them and follows the turn", async () => {
  const game = await open({ game: {} });
  const { keyboard } = game.page;
  const focused = () => game.page.evaluate(() => document.activeElement.ariaLabel);
  await game.page.getByRole("link", { name: "FAQ" }).focus();
  await keyboard.press("Tab");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) await keyboard.press(key);
  assert.equal(await focused(), "Ben’s pit d, 4 stones");
  await keyboard.press("Enter");
  await keyboard.press("ArrowDown");
  assert.equal(await focused(), "Ana’s pit C, 4 stones. Ends in Ana’s store. Extra turn");
  await keyboard.press("Enter");
  await game.settled();
  await keyboard.press("6");
  await game.settled();
  assert.match(await focused(), /^Ben’s pit a, 5 stones/);
  assert.deepEqual(await game.moves(), ["C", "F"]);
});

test("a screen reader hears each move, whose turn it is, and the board on request", async () => {
  const game = await open({ game: {} });
  // Assistive technology clicks without pressing.
  await game.page.getByRole("button", { name: /^Ana’s pit C/ }).evaluate((pit) => pit.click());
  await game.settled();
  await game.page.keyboard.press("s");
  assert.deepEqual((await game.page.getByRole("log").locator("p").allTextContents()).slice(-3), [
    "Ana sowed 4 stones from pit C, ending in Ana’s store. Ana’s last stone fell in the store, which earns an extra turn. Score: Ana 1, Ben 0.",
    "Ana’s turn again.",
    "Ana’s pits: A 4, B 4, C 0, D 5, E 5, F 5. Ben’s pits: a 4, b 4, c 4, d 4, e 4, f 4. Score: Ana 1, Ben 0.",
  ]);
});
