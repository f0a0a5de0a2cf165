import assert from "node:assert/strict";
import { test } from "node:test";
import { smallTargets } from "./support/audit.js";
import { DESKTOP, PHONE, SIDEWAYS } from "./support/chromium.js";
import { harness } from "./support/harness.js";

const { open, ask } = harness();
const from = (position, rules) => ({ start: { position, rules } });

/** Starts noting, in order, each text that appears in the callouts and whether the result shows. */
function watch({ page }) {
  return page.evaluate(() => {
    window.seen = [];
    const note = (text) => text && !window.seen.includes(text) && window.seen.push(text);
    new MutationObserver(() => {
      note(document.querySelector(".callout")?.textContent);
      note(`store ${document.querySelector(".south .score").textContent}`);
      note(!document.querySelector("#result").hidden && "result");
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

test("a newcomer lands on a ready board against the gentlest level, and is shown what to tap", async () => {
  const { levels } = await ask({ type: "levels" });
  const game = await open({ device: PHONE, settings: null });
  await game.shows("4,4,4,4,4,4/4,4,4,4,4,4 0-0");
  assert.equal(await game.text(".north .name"), levels[0].title);
  assert.equal(await game.text(".pointer"), "Tap to sow");
  const [bubble, above] = await Promise.all([".pointer", ".ring[data-hole=B]"].map((part) => game.page.locator(part).boundingBox()));
  assert.ok(bubble.y >= above.y + above.height, "the bubble clears the pit above");
  await game.sow(await game.flagged("suggested"));
  await game.shows("4,4,0,5,5,5/4,4,4,4,4,4 1-0");
  assert.equal(await game.text("#headline"), "Your turn again");
  assert.match(await game.text("#story"), /extra turn/);
  assert.equal(await game.page.locator(".pointer").count(), 0);
});

test("stones that are not sown stay where they fell, and the last move stays marked", async () => {
  const game = await open({ game: {}, settings: { speed: "fast" } });
  const places = () => game.page.$$eval(".stone", (stones) => stones.map((stone) => stone.style.transform));
  const before = await places();
  await game.sow("E");
  assert.equal((await places()).filter((place, i) => place !== before[i]).length, 4);
  assert.deepEqual(await game.flagged("sown"), ["E"]);
});

test("a capture and the sweep are each named and shown before the winner is", async () => {
  const game = await open({ game: from("1,0,0,0,0,0/2,0,0,1,5,0 20-19 s"), settings: { speed: "fast" } });
  await watch(game);
  await game.sow("A");
  assert.deepEqual(await game.page.evaluate(() => window.seen), ["store 20", "Capture! +6", "store 26", "Final sweep +3", "result"]);
  await game.shows("0,0,0,0,0,0/0,0,0,0,0,0 26-22");
  assert.equal(await game.text("#verdict"), "Ana wins");
  assert.match(await game.text("#speech"), /their empty pit B and captured the 5 stones across.*Ben kept the 3 stones left on their side/);
});

test("a long sowing passes over the other store, and nothing is captured across an empty pit", async () => {
  const game = await open({ game: from("0,0,0,0,0,8/1,1,1,1,1,1 0-0 s"), settings: { speed: "fast" } });
  await game.sow("F");
  await game.shows("0,0,0,0,0,0/0,0,0,0,0,0 4-10");
  const other = await open({ game: from("1,0,0,0,0,1/1,0,0,0,0,0 0-0 s") });
  await other.sow("A");
  await other.shows("0,1,0,0,0,1/1,0,0,0,0,0 0-0");
});

for (const [screen, device] of Object.entries({ phone: PHONE, "phone on its side": SIDEWAYS, desktop: DESKTOP })) {
  test(`on a ${screen} the board fills the screen, targets are 44 px, and 72 stones fit in a store`, async () => {
    const game = await open({ device, game: from("0,0,0,0,0,1/0,0,0,0,0,1 70-0 s") });
    const { width, height } = await game.page.locator(".plank").boundingBox();
    assert.equal(height > width, device === PHONE);
    assert.ok(width > device.viewport.width * 0.8, `the board is ${width} px wide`);
    assert.deepEqual(await game.page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), Object.values(device.viewport));
    assert.deepEqual(await smallTargets(game.page), []);
    const full = await open({ device, game: from("0,0,0,0,0,0/0,0,0,0,0,0 72-0 -") });
    await full.shows("0,0,0,0,0,0/0,0,0,0,0,0 72-0");
  });

  test(`on a ${screen} names and scores stay by their stores, flipped or swapped`, async () => {
    const game = await open({ device, game: { start: { pie: true }, moves: "CF" } });
    async function check(near, far) {
      const spot = (selector) => game.centre(game.page.locator(selector));
      const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
      for (const [side, plate] of [near, far]) {
        assert.equal((await game.text(`.${side} .plate`)).replace(/\s+/, " "), plate);
        const [own, other] = [await spot(`.ring[data-hole=${side}]`), await spot(`.ring[data-hole=${side === near[0] ? far[0] : near[0]}]`)];
        assert.ok(gap(await spot(`.${side} .plate`), own) < gap(await spot(`.${side} .plate`), other));
      }
      assert.ok((await spot(`.${near[0]} .plate`))[1] > (await spot(`.${far[0]} .plate`))[1]);
      await game.shows("4,4,0,5,5,0/5,5,5,5,4,4 2-0");
    }
    await check(["south", "Ana 2"], ["north", "Ben 0"]);
    await game.press("Swap sides");
    await game.reaches("choosing");
    await check(["north", "Ana 0"], ["south", "Ben 2"]);
    assert.equal(await game.text("#headline"), "Ana’s turn");
    await game.press("Flip");
    await game.reaches("choosing");
    await check(["south", "Ben 2"], ["north", "Ana 0"]);
  });
}

test("turning the phone keeps every stone in its pit", async () => {
  const game = await open({ device: PHONE, game: { moves: "CF" } });
  await game.page.setViewportSize(SIDEWAYS.viewport);
  await game.page.waitForSelector(".plank:not(.upright)");
  await game.shows("4,4,0,5,5,0/5,5,5,5,4,4 2-0");
});

test("pointing previews the landing; a teacher can switch that and the counts off", async () => {
  const game = await open({ game: {} });
  await game.pit("C").hover();
  assert.deepEqual(await game.flagged("landing"), ["south"]);
  assert.equal(await game.text(".tip"), "Extra turn");
  await game.press("Settings");
  await game.choose({ counts: false, preview: false, theme: "dark" });
  await game.page.reload();
  await game.settled();
  await game.pit("C").hover();
  assert.deepEqual(await game.flagged("landing"), []);
  const style = (selector, name) => game.page.$eval(selector, (element, name) => getComputedStyle(element)[name], name);
  assert.equal(await style(".count", "fontSize"), "0px");
  assert.equal(await style("html", "colorScheme"), "dark");
});

test("clicks and keys during an animation play nothing, even when released after it", async () => {
  const game = await open({ game: {} });
  await game.press("Settings");
  await game.choose({ speed: "normal" });
  await game.press("Close");
  // With the page's timers stopped, the animation lasts exactly as long as the test needs.
  await game.page.clock.install();
  await game.page.clock.pauseAt(Date.now() + 60_000);
  for (const pit of "CCDaF") await game.touch(pit);
  await game.page.keyboard.press("e");
  await game.page.mouse.down();
  await game.page.clock.resume();
  await game.settled();
  await game.page.mouse.up();
  assert.deepEqual(await game.moves(), ["C"]);
  await game.shows("4,4,0,5,5,5/4,4,4,4,4,4 1-0");
});

test("a double click on a button over the board does not go on to play the pit beneath", async () => {
  const game = await open({ game: {} });
  await game.page.mouse.move(...(await game.centre(game.pit("C"))));
  await game.page.mouse.down({ clickCount: 2 });
  await game.page.mouse.up({ clickCount: 2 });
  await game.sow("D");
  assert.deepEqual(await game.moves(), ["D"]);
});

test("undo in the middle of an animation puts the stones back", async () => {
  const game = await open({ game: {}, settings: { speed: "slow" } });
  await game.touch("F");
  await game.page.keyboard.press("u");
  await game.reaches("choosing");
  await game.shows("4,4,4,4,4,4/4,4,4,4,4,4 0-0");
});

test("a long avalanche can be skipped", async () => {
  const start = { rules: "avalanche", stones: 6, random: "1" };
  const { legal } = await ask({ type: "game", game: { start, moves: [] } });
  const longest = legal.sort((a, b) => b.steps.length - a.steps.length)[0];
  assert.ok(longest.steps.length > 40);
  const game = await open({ game: { start }, settings: { speed: "slow" } });
  await game.touch(longest.move);
  await game.press("Skip");
  await game.settled();
  await game.shows(longest.after.text.slice(0, -2));
});

test("one press skips all of the computer's long turn", async () => {
  const { levels } = await ask({ type: "levels" });
  // Its only move goes round the board twice and ends in its store.
  const start = { position: "1,0,0,0,0,1/32,0,0,0,0,0 0-0 s" };
  const game = await open({ game: { start, computer: { player: "second", level: levels[0].name, seed: 1 } }, settings: { speed: "slow" } });
  await game.touch("A");
  await game.page.locator("#skip").waitFor();
  await game.page.evaluate(() => {
    document.querySelector("mancala-board").addEventListener("step", ({ detail }) => detail.type === "lift" && (window.lifted = true));
  });
  await game.press("Skip");
  await game.settled();
  assert.ok((await game.moves()).length > 2);
  assert.equal(await game.page.evaluate(() => window.lifted), undefined);
});

test("with reduced motion no stone flies", async () => {
  for (const options of [{ device: { ...DESKTOP, reducedMotion: "reduce" } }, { settings: { still: true } }]) {
    const game = await open({ ...options, game: {}, settings: { speed: "fast", ...options.settings } });
    await game.page.evaluate(() => addEventListener("transitionrun", () => (window.flew = true)));
    await game.sow("C");
    assert.equal(await game.page.evaluate(() => window.flew), undefined);
    await game.shows("4,4,0,5,5,5/4,4,4,4,4,4 1-0");
  }
});

test("stones make a sound, unless muted", async () => {
  const prepare = () => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++;
    Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });
  };
  const game = await open({ game: {}, settings: { speed: "normal" }, prepare });
  await game.sow("C");
  const tones = await game.page.evaluate(() => window.tones);
  assert.ok(tones > 0);
  await game.press("Sound");
  await game.sow("A");
  assert.equal(await game.page.evaluate(() => window.tones), tones);
});
