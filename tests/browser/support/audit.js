import AxeBuilder from "@axe-core/playwright";
import assert from "node:assert/strict";

/** Checks that axe finds nothing on a screen. */
export async function audit(page, screen) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  assert.deepEqual(found, [], `${screen}:\n${found.join("\n")}`);
}
