// The installed app: its manifest, playing offline, and updates.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { PHONE } from "../support/chromium.js";
import { harness } from "../support/harness.js";
import { hostFor } from "../support/site.js";
import { editionFolder, siteFiles } from "../support/static-host.js";
import { StudyPage } from "../support/study-page.js";
import { anotherTab } from "../support/visit.js";

const { open } = harness({ serviceWorkers: "allow" });

const [OLD, NEW] = [editionFolder(), "app-0123456789abcdef/"];

/** Opens the site, and waits until it is stored. */
async function install(host, options) {
  const game = await open({ url: host.url, ...options });
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  return game;
}

/** The site as a later release would write it. */
function nextEdition() {
  const renamed = (path, file) => (path.includes("/") ? file : Buffer.from(file.toString().replaceAll(OLD, NEW)));
  const files = new Map([...siteFiles()].map(([path, file]) => [path.replace(OLD, NEW), renamed(path, file)]));
  const [before, after] = [siteFiles(), files].map((site) => createHash("sha256").update(site.get("manifest.webmanifest")).digest("base64"));
  return files.set("service-worker.js", Buffer.from(files.get("service-worker.js").toString().replace(before, after)));
}

/** Has the browser look for an update, and says what became of the new service worker. */
function update({ page }) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) await new Promise((changed) => (installing.onstatechange = changed));
    return installing.state;
  });
}

/** The editions from which a page has loaded anything. */
function editionsOf({ page }) {
  return page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-\w+\//) ?? []))]);
}

const storedEditions = ({ page }) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));

test("the browser finds it fit to install, with icons of the sizes that it claims", async (t) => {
  const host = await hostFor(t);
  const { page } = await install(host);
  const tools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito"), []);
  const { errors, manifest, data } = await tools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], host.url, host.url]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = host.files.get(src);
    assert.equal(`${png.toString("latin1", 1, 4)} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, `PNG ${sizes}`);
  }
});

test("it offers no online play", async (t) => {
  const host = await hostFor(t);
  const game = await open({ url: host.url });
  await game.press("New game");
  assert.doesNotMatch(await game.text("body"), /online|by link/i);
  assert.deepEqual([...host.files.keys()].filter((path) => path.includes("online")), []);
});

test("after one visit, everything works with the network off", async (t) => {
  const host = await hostFor(t);
  const visit = await install(host, { device: PHONE });
  host.stop();
  await visit.page.context().setOffline(true);
  const game = await anotherTab(visit);
  await visit.page.close();

  await game.newGame({ level: "perfect" });
  await game.press("Hint");
  await game.press("Show me");
  assert.equal(await game.text("#hint-lead"), "Sow pit C.");
  await game.page.locator("#hint-close").click();
  for (let pits; (pits = await game.playable()).length > 0; ) await game.sow(pits.at(-1));
  assert.match(await game.text("#verdict"), /^Perfect wins/);
  await game.page.locator("#review").click();
  await new StudyPage(game.page, game.input).answers("proved");

  await (await StudyPage.visit(game, "analysis.html")).says("#headline", "South wins by 8");
  for (const address of ["puzzles.html", "lesson?name=capture"]) {
    await game.page.goto(host.url + address);
    await game.reaches("choosing");
  }
  for (const file of ["learn.html", "rules.html", "strategy.html", "faq.html"]) assert.ok((await game.page.goto(host.url + file)).ok());
});

test("an update takes over only when it is whole, and leaves a game alone", async (t) => {
  const host = await hostFor(t);
  const game = await install(host, { game: { computer: { player: "second", level: "master", seed: 1 } } });
  await game.page.evaluate(() => (window.undisturbed = true));

  const next = nextEdition();
  // The damaged file comes first, or the browser might rightly use a good copy from the try before.
  for (const [path, wrong] of [[`${NEW}api/worker/engine.bin`, Buffer.from("cut sho")], ["faq.html", host.files.get("faq.html")]]) {
    host.files = new Map(next).set(path, wrong);
    assert.equal(await update(game), "redundant");
    assert.deepEqual(await storedEditions(game), [OLD]);
  }
  host.files = next;
  assert.equal(await update(game), "activated");

  await game.sow("A");
  assert.ok(await game.page.evaluate(async (file) => window.undisturbed && (await fetch(file)).ok, `${OLD}main.js`));
  const later = await anotherTab(game);
  assert.deepEqual([await editionsOf(game), await editionsOf(later)], [[OLD], [NEW]]);
  assert.deepEqual(await later.moves(), await game.moves());
  assert.deepEqual(await storedEditions(later), [OLD, NEW]);

  await game.page.close();
  await later.page.reload();
  while ((await storedEditions(later)).length > 1) await later.page.waitForTimeout(50);
  assert.deepEqual(await storedEditions(later), [NEW]);
});

test("it stores itself again if its files are cleared", async (t) => {
  const game = await install(await hostFor(t));
  await game.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await game.page.reload();
  while ((await storedEditions(game)).length === 0) await game.page.waitForTimeout(50);
  assert.deepEqual(await storedEditions(game), [OLD]);
});
