// The HTTP and browser columns of `cargo xtask speed`, which names the column and the file of inputs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { DESKTOP, launch } from "../support/chromium.js";
import { ask, startServer } from "../support/server.js";
import { openGame } from "../support/visit.js";
import { quantile } from "./figures.js";

/** Long enough for a server to have its tables. */
const UPTIME_MS = 1500;

const [part, file] = process.argv.slice(2);
const { seed, games, records, accuracies, openings, batch } = JSON.parse(readFileSync(file, "utf8"));
const gameAt = ({ position }) => ({ start: { position } });
const note = (row, times) => console.log(JSON.stringify([row, quantile(times, 0.5) / 1000]));

/** Prints the median time of the work over the cases. */
async function timed(row, cases, work) {
  const times = [];
  for (const [index, each] of cases.entries()) {
    const begun = performance.now();
    await work(each, index);
    times.push(performance.now() - begun);
  }
  note(row, times);
}

/** Gives the work a server that has proved nothing yet. */
async function withServer(work) {
  const server = await startServer({ home: process.env.MANCALA_HOME });
  await setTimeout(UPTIME_MS);
  await work(server, (request) => ask(server, request));
  await server.crash();
}

async function http() {
  const few = games.slice(0, openings.length);
  const review = async (api, { moves }, index) => {
    const { exact, accuracy } = await api({ type: "review", game: { moves } });
    assert.deepEqual([exact, accuracy], [true, accuracies[index] ?? accuracy]);
  };
  const best = async (api, level, each) => {
    const { move } = await api({ type: "best", game: gameAt(each), level, seed });
    assert.ok(level === "perfect" ? each.best.includes(move) : move === each.expert);
  };
  const oneByOne = (work) => async (cases) => {
    for (const [index, each] of cases.entries()) await work(each, index);
  };
  await withServer(async (_, api) => {
    await timed("apply", few, async ({ moves }) => assert.deepEqual((await api({ type: "read", start: {}, moves: moves.join(" ") })).game.moves, moves));
    await timed("puzzle", few, async (_, today) => assert.ok((await api({ type: "puzzle", choice: { by: "day" }, history: { attempts: [], today } })).daily));
    for (const [count, text] of Object.entries(records)) {
      let read;
      await timed(`import ${count}`, few, async () => (read = await api({ type: "import", text })));
      const request = { type: "export", records: read.records.map(({ game, tags }) => ({ game, tags })) };
      await timed(`export ${count}`, few, async () => assert.equal((await api(request)).text, text));
    }
    await timed("expert", openings, (each) => best(api, "expert", each));
    await timed("expert 1000", [batch.slice(0, 1000)], oneByOne((each) => best(api, "expert", each)));
    await timed("solve", openings, (each) => best(api, "perfect", each));
    await timed("solve 1000", [batch.slice(0, 1000)], oneByOne((each) => best(api, "perfect", each)));
  });
  await withServer((_, api) => timed("hint", openings, async (each) => assert.ok(each.best.includes((await api({ type: "hint", game: gameAt(each) })).move))));
  await withServer((_, api) => timed("analysis", openings, async (each) => assert.deepEqual((await api({ type: "analysis", game: gameAt(each) })).lead, { stones: each.value, exact: true })));
  await withServer(async (_, api) => {
    const begun = performance.now();
    await timed("review", few, (game, index) => review(api, game, index));
    for (const game of games.slice(few.length, 100)) await review(api, game);
    note("review 100", [performance.now() - begun]);
  });
}

/** Does something, and returns the page's own time from its first event to the frame in which `selector` has `text`. */
async function until(page, selector, text, act) {
  await page.evaluate(
    ([selector, text]) => {
      let begun;
      for (const type of ["pointerup", "change"]) addEventListener(type, (event) => (begun ??= event.timeStamp), { capture: true, once: true });
      window.took = new Promise(function look(done) {
        const isThere = begun && document.querySelector(selector)?.textContent.includes(text);
        requestAnimationFrame(() => (isThere ? done(performance.now() - begun) : look(done)));
      });
    },
    [selector, text],
  );
  await act();
  return page.evaluate(() => window.took);
}

/** Loads a page, and returns its own time to the frame in which it has `selector`. */
async function load(page, url, selector) {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  return (await page.waitForFunction((selector) => document.querySelector(selector) && performance.now(), selector)).jsonValue();
}

/** Imports games into a new browser profile, takes them out both ways, and restores them in another. */
async function savedGames(browser, url, count) {
  const took = {};
  const open = async () => {
    const tab = await openGame(await browser.newContext(DESKTOP), url, { game: {}, settings: { speed: "instant" } });
    await tab.page.waitForSelector("canvas.carved");
    return tab;
  };
  const bring = async ({ page }, text) => {
    for (const button of [".tools [data-do=games]", "#show-import"]) await page.click(button);
    const file = { name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
    return until(page, "#games-note", `Imported ${count} games`, () => page.setInputFiles("#import [type=file]", file));
  };
  const tab = await open();
  const { page } = tab;
  const save = async (row, button) => {
    const { x, y } = await page.locator(button).boundingBox();
    const begun = performance.now();
    const [download] = await Promise.all([page.waitForEvent("download"), page.mouse.click(x + 9, y + 9)]);
    const path = await download.path();
    took[row] = performance.now() - begun;
    return readFileSync(path, "utf8");
  };
  took[`import ${count}`] = await bring(tab, records[count]);
  assert.equal((await save(`export ${count}`, "#export-all")).length, records[count].length);
  const backup = await save("back up", "#back-up");
  took.open = await load(page, url, "[data-phase=choosing]");
  await page.waitForSelector("canvas.carved");
  took.play = await until(page, "[data-phase=choosing] #moves", "C", () => tab.touch("C"));
  took.list = await until(page, "#games[open] #games-note", `${count + 1} games in`, () => tab.press("Games"));
  const other = await open();
  took.restore = await bring(other, backup);
  await Promise.all([page.context().close(), other.page.context().close()]);
  return took;
}

async function inBrowser() {
  const browser = await launch();
  const median = async (row, cases, measure) => {
    const times = [];
    for (const each of cases) times.push(await measure(each));
    note(row, times);
  };
  await withServer(async ({ url }) => {
    for (const count of [10, 1000]) {
      const runs = [];
      for (let run = 0; run < 3; run++) runs.push(await savedGames(browser, url, count));
      for (const row of Object.keys(runs[0])) note(row, runs.map((took) => took[row]));
    }
    const { page } = await openGame(await browser.newContext(DESKTOP), url);
    await median("puzzle", openings, () => load(page, `${url}puzzles.html`, "[data-phase=choosing]"));
    await median("analysis", openings, ({ position }) => load(page, `${url}analysis.html#${new URLSearchParams({ position })}`, "[data-result=proved]"));
    await page.close();
  });
  await withServer(({ url }) =>
    median("hint", openings, async (each) => {
      const tab = await openGame(await browser.newContext(DESKTOP), url, { game: gameAt(each) });
      await tab.page.waitForSelector("canvas.carved");
      const took = await until(tab.page, "#hint-next:not([hidden])", "Show me", () => tab.press("Hint"));
      await tab.press("Show me");
      assert.ok(each.best.includes((await tab.flagged("suggested"))[0]));
      await tab.page.context().close();
      return took;
    }),
  );
  await browser.close();
}

await { http, browser: inBrowser }[part]();
