// The only module that knows how requests travel.

/** @import { Reply, Request } from "../messages.js" */

/** The host did not answer, or stopped answering. */
export class Unreachable extends Error {
  message = "the server is not answering";
}

/**
 * Sends a request and yields its replies as they come. Aborting cancels the host's work.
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
