import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE } from "./support/chromium.js";
import { GamePage } from "./support/game-page.js";
import { harness } from "./support/harness.js";
import { BLANK, OnlinePage, pair } from "./support/online-page.js";

const { open } = harness();

const START = "4,4,4,4,4,4/4,4,4,4,4,4 0-0";

async function goHome({ page, input }) {
  await page.goto(new URL("./", page.url()).href);
  return new GamePage(page, input).settled();
}

async function download(tab, button) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(button)]);
  return readFile(await file.path(), "utf8");
}

test("only a tap takes the seat, names are only text, and a spectator can do nothing but watch", async () => {
  const name = "<img src=x>&amp;";
  const ana = await OnlinePage.create(await open(), { ownName: name, stones: 3, pie: true });
  const link = await ana.link();
  assert.ok(!link.includes((await ana.seats())[0].secret));

  // A link preview runs the page's scripts, and a sentence leaves its full stop on a link.
  const visitor = await OnlinePage.visit(await open(BLANK), `${link}.`);
  assert.equal(await visitor.text("#join h2"), `${name} invites you to play`);
  assert.equal(await visitor.text("#join-terms"), `Standard rules, 3 stones, pie rule. No clock. ${name} goes first.`);
  const ben = await (await OnlinePage.visit(await open({ ...BLANK, device: PHONE }), link)).join("you");
  await visitor.says("#story", "Somebody else has taken the seat");
  await ana.says("#story", "“you” has joined. You go first.");
  await ana.says("#spectators", "1 watching");
  assert.deepEqual([await visitor.playable(), await visitor.seats()], [[], []]);
  assert.ok(await visitor.page.locator("#resign").isHidden());

  await ana.sow("A");
  await ben.press("Swap sides");
  await Promise.all([ana, ben, visitor].map((tab) => tab.has("Aswap")));
  assert.deepEqual([await ben.text(".near .name"), await ben.text(".north .name")], ["You", name]);
  assert.deepEqual(await ana.playable(), [..."abcdef"]);
  for (const { page } of [ana, ben, visitor]) {
    assert.equal(await page.locator("main img, [data-do=hint], .onward:not([hidden])").count(), 0);
  }

  await ben.press("Settings");
  await ben.page.locator("#rename input").fill("Ben");
  await ben.press("Close");
  await visitor.says(".south .name", "Ben");
});

test("a takeback and a rematch need consent, and each finished game is kept once", async () => {
  const [ana, ben] = await pair(await open(), await open({ ...BLANK, input: "keyboard" }));
  await ana.sow("CF");
  await ana.press("Take back");
  await ben.says("#story", "Ana asks to take back a move.");
  await ben.press("No");
  await ana.says("#story", "the move stands");
  await ben.has("CF");
  await ben.sow("b");
  await ben.page.keyboard.press("u");
  await ana.press("Allow");
  await Promise.all([ana, ben].map((tab) => tab.has("CF")));
  await ana.shows("4,4,0,5,5,0/5,5,5,5,4,4 2-0");

  await ana.page.locator("#moves button").first().click();
  await ana.shows("4,4,0,5,5,5/4,4,4,4,4,4 1-0");
  assert.deepEqual(await ana.playable(), []);
  await ben.sow("a");
  await ana.has("CFa");
  const heard = await ana.page.getByRole("log").locator("p").allTextContents();
  assert.equal(heard.at(-1), "Ben sowed 5 stones from pit a, ending in Ben’s pit f. Your turn.");

  const second = await ana.anotherTab();
  await ben.resign();
  await ana.says("#result", "You win! Ben resigned");
  await second.says("#result", "You win!");
  await ben.press("Rematch");
  await ana.says("#offer", "Ben wants a rematch.");
  await ana.press("Play again");
  await Promise.all([ana, ben, second].map((tab) => tab.has("")));
  await ben.shows(START);
  assert.deepEqual([await ben.playable(), await ana.text(".near.north .name")], [[..."ABCDEF"], "You"]);
  await ben.sow("A");
  await ana.resign();
  await ana.says("#tally", "Games won: You 1, Ben 1.");
  await ana.page.reload();
  await ana.settled();
  assert.deepEqual((await ana.stored()).map(({ moves, ending }) => [moves.join(""), ending.result]), [["CFa", "first"], ["A", "first"]]);
});

test("a clock runs down to a loss, which the record keeps", async () => {
  const maker = await open();
  await maker.page.route("**/online", (route) => {
    const query = route.request().postDataJSON();
    if (query.type !== "create") return route.continue();
    assert.deepEqual(query.clock, { seconds: 60, increment: 3 });
    return route.continue({ postData: { ...query, clock: { seconds: 2, increment: 0 } } });
  });
  const [ana, ben] = await pair(maker, await open(BLANK), { clock: "60+3" });
  assert.deepEqual(await ben.page.getByRole("timer").allTextContents(), ["2.0", "2.0"]);
  await ana.sow("A");
  await ben.has("A");
  await ben.sow("a");
  await ben.says("#result", "You win! Ana ran out of time");
  assert.equal(await ben.text(".south .clock"), "0.0");

  const home = await goHome(ben);
  await home.press("Games");
  assert.match(await home.text("#saved"), /Ana v You\s+Ana ran out of time\s+.*online/);
  assert.match(await download(home, "Export all"), /\[Termination "time forfeit"\][^]*1\. A a 0-1/);
});

test("the home page lists the games that wait, and a backup carries a seat to another browser", async () => {
  const [ana, ben] = await pair(await open(), await open(BLANK), { starter: "far" });
  const link = await ana.link();
  const home = await goHome(ana);
  await home.press("Games");
  await home.page.locator("#ongoing", { hasText: /You v Ben\s*Their turn/ }).waitFor();
  assert.ok(await home.page.locator("#turns").isHidden());
  await ben.page.locator(".north .presence:not(.here)").waitFor();
  const backup = await download(home, "Back up");
  await ben.sow("A");

  const phone = await open({ device: PHONE });
  await phone.paste(backup);
  await phone.page.getByText("You have your seat in 1 game online.").waitFor();
  await phone.press("Close");
  await phone.page.getByRole("link", { name: "Your turn v Ben" }).click();
  await phone.page.waitForURL(link);
  await (await new OnlinePage(phone.page, "touch").has("A")).sow("a");
  await ben.has("Aa");

  await ben.resign();
  await goHome(home);
  await home.page.getByRole("link", { name: "Game over v Ben" }).click();
  await ana.says("#result", "Ben resigned");
  assert.equal((await ana.stored()).length, 1);
});

test("a game that was cancelled or has expired says so, and its seat can be forgotten", async () => {
  const ana = await OnlinePage.create(await open());
  const ben = await OnlinePage.visit(await open(BLANK), await ana.link());
  await ana.press("Cancel the game");
  await ben.says("#closed", "This game was cancelled");
  await ana.page.locator("#closed").getByRole("link", { name: "New game" }).click();
  await ana.page.getByRole("button", { name: "Get the link" }).waitFor();
  assert.deepEqual(await ana.seats(), []);

  // A seat as version 1 stores it, which every later release must open.
  const seat = { version: 1, room: "abcdefgh2345", secret: "0123456789abcdef".repeat(2), created: 1_700_000_000_000, round: 1, stage: "live" };
  await ben.page.evaluate((seat) => (localStorage[`mancala.seat.${seat.room}`] = JSON.stringify(seat)), seat);
  for (const query of [`?room=${seat.room}`, "?room=abc", ""]) {
    await OnlinePage.visit(ben, new URL(`online.html${query}`, ben.page.url()).href);
    await ben.says("#closed", "There is no game here");
  }
  const home = await goHome(ben);
  await home.press("Games");
  await home.press("Forget this expired game");
  assert.deepEqual(await ben.seats(), []);
});

test("the link goes to the share sheet, and the other player’s turn is acted out and told, move by move", async () => {
  const maker = await open({ prepare: () => (navigator.share = async (shared) => (window.shared = shared)) });
  const loaded = await maker.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.ok(loaded.length > 20 && !loaded.some((name) => name.includes("online")), "the game page loads nothing of online play unasked");
  const ana = await OnlinePage.create(maker, { ownName: "Ana" });
  await ana.press("Share…");
  const { url } = await ana.page.evaluate(() => window.shared);
  const ben = await (await OnlinePage.visit(await open({ ...BLANK, settings: { speed: "normal" } }), url)).join("Ben");
  await (await ana.settled()).sow("CF");
  await ben.reaches("choosing");
  await ben.shows("4,4,0,5,5,0/5,5,5,5,4,4 2-0");
  const heard = (await ben.page.getByRole("log").locator("p").allTextContents()).filter((line) => !line.startsWith("Ana’s turn"));
  assert.deepEqual(heard.slice(-3), [
    "Ana sowed 4 stones from pit C, ending in Ana’s store. Ana’s last stone fell in the store, which earns an extra turn. Score: Ana 1, you 0.",
    "Ana sowed 5 stones from pit F, ending in your pit d. Score: Ana 2, you 0.",
    "Your turn.",
  ]);
  assert.equal(await ben.page.title(), "● Your turn · You v Ana · Mancala");
});
