// What the worker uses of mancala.js, which `cargo xtask site` generates from `crates/wasm`.

import type { DataFile, Need, Role } from "./orders.js";

export function initSync(options: { module: WebAssembly.Module }): unknown;

export class Host {
  constructor(role: Role);
  supply(need: DataFile, bytes: Uint8Array): void;
  answer(json: string): Need | undefined;
  prepare(): void;
}
