import { GamePage } from "./game-page.js";

/** A game between Ana and Ben as version 1 stores it, which every later release must open. */
export function storedGame({ moves = [], ...fields } = {}) {
  return {
    version: 1,
    id: "fixture",
    revision: 0,
    from: null,
    created: 1_700_000_000_000,
    updated: 1_700_000_000_000,
    start: {},
    moves: [...moves],
    cursor: moves.length,
    ending: null,
    names: { first: "Ana", second: "Ben" },
    computer: null,
    near: "first",
    takebacks: 0,
    setup: { opponent: "friend", level: "", nearName: "Ana", farName: "Ben", starter: "near", nearStarted: true, stones: 4, rules: "kalah", random: false, pie: false },
    tags: {},
    ...fields,
  };
}

/** Opens the game in a browser context, on first use with these settings and this game. A null `path` leaves the tab blank. */
export async function openGame(context, url, { settings, game, input, prepare, path = "" } = {}) {
  context.setDefaultTimeout(60_000);
  await context.addInitScript(
    (entries) => {
      if (location.protocol !== "http:") return;
      for (const [key, value] of entries) if (value) localStorage[key] ??= JSON.stringify(value);
    },
    [["mancala.settings", settings], ["mancala.shown", game && storedGame(game)]],
  );
  const page = await context.newPage();
  if (prepare) await page.addInitScript(prepare);
  if (path !== null) await page.goto(url + path);
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const tab = new GamePage(page, input ?? (touch ? "touch" : "mouse"));
  return path === null ? tab : tab.settled();
}

/** Opens another tab of the same browser profile. */
export function anotherTab({ page }) {
  return openGame(page.context(), page.url());
}
