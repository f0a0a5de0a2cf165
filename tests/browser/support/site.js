// For the tests and the benchmark of the static site itself.

import { startStaticHost } from "./static-host.js";

/** A host that lasts as long as the test. */
export async function hostFor(t, options) {
  const host = await startStaticHost(options);
  t.after(() => host.stop());
  return host;
}

/** Holds back the data while a newcomer moves and is answered, and counts all that was sent. */
export async function firstMoveBytes(host, open) {
  host.intercept = (path) => /\.(bin|tsv)$/.test(path) && new Promise(() => {});
  const game = await open({ url: host.url, settings: { welcomed: false, speed: "instant" } });
  await game.page.waitForSelector("canvas.carved");
  await game.sow("A");
  return host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
}
