import AxeBuilder from "@axe-core/playwright";
import assert from "node:assert/strict";

/** Checks that axe finds nothing on a screen and, under a finger, that its targets are large enough. */
export async function audit(page, screen) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) found.push(...(await smallTargets(page)));
  assert.deepEqual(found, [], `${screen}:\n${found.join("\n")}`);
}

/** The targets under 44 px. A control is as large as its label, and a link in a text is exempt. */
export function smallTargets(page) {
  return page.$$eval("button, a, summary, input, select, textarea", (controls) => {
    const targets = controls.filter((control) => control.checkVisibility()).map((control) => control.closest("label") ?? control);
    const inText = (target) => target.matches("a") && getComputedStyle(target).display === "inline";
    const small = targets.filter((target) => !inText(target) && Math.min(target.offsetWidth, target.offsetHeight) < 44);
    return small.map((target) => `${target.offsetWidth} by ${target.offsetHeight} px: ${target.outerHTML}`);
  });
}
