// Requests on the static site, where the server's Rust runs in workers as WebAssembly.
//
// The clerk sees every request, and answers those that need no search. The rest go to the thinker
// or, while that is busy, to the spare, so that a hint never waits for a review.

import { Unreachable } from "./errors.js";
import { Helper } from "./helper.js";

/** @import { Reply, Request } from "../messages.js" */
/** @import { DataFile, Order } from "./worker/orders.js" */

/** @type {DataFile[]} */
const DATA_FILES = ["puzzles.tsv", "engine.bin"];

const [clerk, thinker, spare] = [new Helper("clerk"), new Helper("thinker"), new Helper("spare")];
/** @type {Map<string, Promise<ArrayBuffer>>} */
const downloads = new Map();
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Promise<unknown> | undefined} */
let stocked;
/** Ends the thinker's idle work. */
let leisure = new AbortController();

/**
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Reply>}
 */
export async function* send(request, signal) {
  void clerk.start();
  /** @type {Order} */
  const order = { module: await compile(), request: JSON.stringify(request), files: [] };
  for (let searches = false; ; ) {
    const helper = searches ? (thinker.wanted ? spare : thinker) : clerk;
    let need;
    if (helper === thinker) leisure.abort();
    try {
      need = yield* helper.run(order, signal);
    } finally {
      if (helper === thinker && !thinker.wanted) prepare(order.module);
    }
    if (!need) break;
    if (need === "search") searches = true;
    else order.files.push([need, await download(need)]);
  }
  stocked ??= stockUp();
}

/**
 * Lets the thinker grow its tables until it is next wanted.
 * @param {WebAssembly.Module} module
 */
function prepare(module) {
  leisure.abort();
  leisure = new AbortController();
  thinker.occupy({ module, files: [] }, leisure.signal);
}

/**
 * Once the page can be used, fetches all that it may yet need. From then on it depends neither on
 * the network, nor on its edition staying on the site.
 */
async function stockUp() {
  // A browser may keep several pages alive for its Back button, and would keep all their tables.
  addEventListener("pagehide", () => [thinker, spare].forEach((helper) => helper.dismiss()));
  // In turn: of two workers that start at once, WebKit may not give both the stored files.
  const started = thinker.start().then(() => spare.start());
  await Promise.allSettled([started, ...DATA_FILES.map(download)]);
  dispatchEvent(new Event("stocked"));
}

async function compile() {
  const bytes = await download("mancala.wasm");
  try {
    return await (compiled ??= WebAssembly.compile(bytes));
  } catch (cause) {
    throw new Unreachable(undefined, { cause });
  }
}

/** @param {DataFile | "mancala.wasm"} name */
function download(name) {
  const fetchIt = async () => {
    try {
      const response = await fetch(new URL(`worker/${name}`, import.meta.url));
      // Some hosts answer for any missing file with the home page.
      if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(`${name} is missing`);
      return await response.arrayBuffer();
    } catch (cause) {
      downloads.delete(name);
      throw new Unreachable(undefined, { cause });
    }
  };
  const bytes = downloads.get(name) ?? fetchIt();
  downloads.set(name, bytes);
  return bytes;
}
