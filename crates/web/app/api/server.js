// Requests to `mancala serve`.

import { Unreachable } from "./errors.js";

/** @import { Reply, Request } from "../messages.js" */

/**
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Reply>}
 */
export async function* send(request, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("api", { method: "POST", headers, body: JSON.stringify(request), signal });
    if (!response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let pending = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (pending + chunk.value).split("\n");
      pending = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
  } catch (cause) {
    signal?.throwIfAborted();
    // A proxy's error page counts too: whatever is not a reply did not come from the host.
    throw new Unreachable(undefined, { cause });
  }
}
