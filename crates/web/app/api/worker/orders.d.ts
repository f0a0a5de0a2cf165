// What a page and its workers say to each other. `crates/wasm` explains the roles and the needs.

export type Role = "clerk" | "thinker" | "spare";
export type DataFile = "puzzles.tsv" | "engine.bin";
export type Need = "search" | DataFile;

/** From the page: one job. */
export type Order = {
  module: WebAssembly.Module;
  /** The files that the worker has said it needs. */
  files: [DataFile, ArrayBuffer][];
  /** A request in JSON. Without one, the job is to grow the endgame tables. */
  request?: string;
  /** An object URL, which the page revokes to cancel the job. */
  token?: string;
};

/** From the worker: any replies to the oldest job, and then how it ended. */
export type Note =
  | { type: "reply"; json: string }
  | { type: "done"; need?: Need }
  | { type: "cancelled" }
  /** Sent first of all. A worker `hears` if it can see tokens being revoked. */
  | { type: "ready"; hears: boolean };
