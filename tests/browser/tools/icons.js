// Draws the installed app's icons, in crates/web/install, from crates/web/app/icon.svg.

import { readFileSync, writeFileSync } from "node:fs";
import UPNG from "upng-js";
import { launch } from "../support/chromium.js";

const rounded = readFileSync("crates/web/app/icon.svg", "utf8");
// Phones cut their own shape out of this one, and may keep only the middle four fifths.
const full = rounded.replace('viewBox="0 0 64 64"', 'viewBox="-4 -4 72 72"').replace('width="64" height="64" rx="16"', 'x="-4" y="-4" width="72" height="72"');

const browser = await launch();
for (const [name, svg, size] of [["192", rounded, 192], ["512", rounded, 512], ["full", full, 512]]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  const frames = UPNG.toRGBA8(UPNG.decode(await page.screenshot({ omitBackground: true })));
  writeFileSync(`crates/web/install/icon-${name}.png`, Buffer.from(UPNG.encode(frames, size, size, 256)));
}
await browser.close();
