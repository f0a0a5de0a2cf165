import { readFileSync } from "node:fs";

export const quantile = (values, q) => values.toSorted((a, b) => a - b)[Math.floor(q * (values.length - 1))];

export const spread = (values) => `median ${quantile(values, 0.5).toFixed(0)} ms, worst ${quantile(values, 1).toFixed(0)} ms`;

export const report = (what, figure) => console.log(`${what.padEnd(33)} ${figure}`);

/** A figure in kB from one of Linux's files about a process, in MB. */
export function megabytes(pid, file, field) {
  return Number(readFileSync(`/proc/${pid}/${file}`, "utf8").match(new RegExp(`^${field}:\\s*(\\d+)`, "m"))[1]) * 0.001024;
}

/** The share of memory that is the page's process, with its workers. */
export async function pageMegabytes(browser) {
  const tools = await browser.newBrowserCDPSession();
  const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
  await tools.detach();
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return Math.max(...renderers.map(({ id }) => megabytes(id, "smaps_rollup", "Pss")));
}
