import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { createGame } from "../../crates/web/app/game/game.js";
import { newGame } from "../../crates/web/app/game/setup.js";
import { standing, variant } from "../../crates/web/app/game/summary.js";
import { backUp, restore } from "../../crates/web/app/storage/backup.js";
import { Games } from "../../crates/web/app/storage/games.js";
import { Progress } from "../../crates/web/app/storage/progress.js";
import { assertPlayable, client, insist, taken, text } from "./support.js";

/** A browser with nothing stored. */
function freshBrowser() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => (storage[key] = value),
    removeItem: (key) => delete storage[key],
  });
  Object.assign(globalThis, { window: globalThis, localStorage: storage, addEventListener() {} });
  return { client, games: new Games() };
}

const LEVELS = [{ name: "easy", title: "Easy" }];
const SETUP = { opponent: "computer", level: "easy", nearName: "", farName: "", starter: "near", stones: 4, rules: "kalah", random: false, pie: false };
const BACKUP = {
  format: "mancala-backup",
  version: 1,
  games: [
    { ...newGame(SETUP, LEVELS), moves: ["C", "F"], cursor: 1, ending: { result: "second", declared: true, score: { first: 2, second: 0 }, at: 5 } },
    createGame({ start: { position: "0,2,0,1,0,1/1,0,3,0,0,1 20-19 s" }, names: { first: "Ana", second: "Ben" }, tags: { Event: "Club" } }),
  ],
  progress: [
    { version: 1, at: 1, lesson: "rules" },
    { version: 1, at: 2, puzzle: "x", rating: 900, day: 20000, solved: true },
  ],
  seats: [{ version: 1, room: "abc", secret: "a".repeat(32), created: 3, round: 1, stage: "live" }],
};

const pathsIn = (value) => (value && typeof value === "object" ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]) : []);

/** Restores the backup with one value replaced, and says whether it was taken. */
async function restoreWith(path, value) {
  const backup = structuredClone(BACKUP);
  path.slice(0, -1).reduce((parent, key) => parent[key], backup)[path.at(-1)] = value;
  const browser = freshBrowser();
  if (!(await taken(restore(JSON.stringify(backup), browser)))) {
    assert.deepEqual(Object.keys(localStorage), []);
    return false;
  }
  const { games, unreadable } = browser.games.list();
  assert.deepEqual([games.length, unreadable], [backup.games.length, 0]);
  for (const game of games) {
    await assertPlayable(game);
    if (game.setup) await assertPlayable(newGame(game.setup, LEVELS));
    assert.doesNotMatch(`${variant(game.start)} ${standing(game)} ${game.setup && new Date(game.created)}`, /undefined|NaN|Invalid/);
  }
  await insist({ type: "standing", history: new Progress().history() });
  const [saved, other] = [backUp(browser.games), freshBrowser()];
  await restore(saved, other);
  assert.equal(backUp(other.games), saved);
  return true;
}

test("a damaged backup changes nothing, or all that it brings can be used", async () => {
  assert.ok(await restoreWith(["version"], 1));
  const unusable = { "games.0.created": 9e15, "games.0.setup.stones": 0, "games.0.setup.rules": "", "games.1.start.position": "1/1 0-0 s", "progress.1.puzzle": "\ud83d" };
  for (const [path, value] of Object.entries(unusable)) assert.ok(!(await restoreWith(path.split("."), value)), path);
  const odd = fc.constantFrom(undefined, null, true, 0, -1, 0.5, 84, 9e15, "", "\ud83d", "first", "1/1 0-0 s", [], {});
  const value = fc.oneof({ arbitrary: odd, weight: 3 }, fc.jsonValue({ maxDepth: 1 }), text);
  await fc.assert(fc.asyncProperty(fc.constantFrom(...pathsIn(BACKUP)), value, async (path, value) => void (await restoreWith(path, value))));
});
