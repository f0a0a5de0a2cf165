import assert from "node:assert/strict";
import { smallTargets } from "./audit.js";

/** Plays the right moves of the task or puzzle on the board, as the server has them. */
export async function solve(tab, ask, exercise) {
  for (let { question } = exercise; question; ) {
    await tab.sow(question.pit);
    question = (await ask({ type: "answer", exercise: exercise.id, at: question.at, move: question.pit })).next;
  }
  await tab.reaches("done");
}

/** Checks that nothing scrolls, that the words clear the board, and that every target is 44 px. */
export async function assertFits({ page }) {
  const faults = await page.evaluate(() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const { scrollWidth, scrollHeight } = document.documentElement;
    const covered = box("#story").bottom > box(".north .plate").top;
    return [(scrollWidth > innerWidth || scrollHeight > innerHeight) && "scrolls", covered && document.querySelector("#story").textContent];
  });
  assert.deepEqual([...faults.filter(Boolean), ...(await smallTargets(page))], []);
}
