// The site's own WebAssembly, in Node.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { editionFolder, SITE } from "./static-host.js";

const pathOf = (name) => join(SITE, editionFolder(), "api/worker", name);
export const dataFile = (name) => readFileSync(pathOf(name));

export const wasm = await import(pathToFileURL(pathOf("mancala.js")));
wasm.initSync({ module: dataFile("mancala.wasm") });

/** A new worker's last reply to a request, and the files that it asked for first. */
export function askWasm(request) {
  const host = new wasm.Host("thinker");
  const needs = [];
  let reply;
  globalThis.postMessage = ({ json }) => (reply = JSON.parse(json));
  for (let need; (need = host.answer(JSON.stringify(request))); needs.push(need)) host.supply(need, dataFile(need));
  host.free();
  return { reply, needs };
}
