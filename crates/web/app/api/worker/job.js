// The job in hand, as Rust sees it.
//
// A worker gets no messages while Rust runs, and shared memory needs special headers. But it can
// ask at any time whether an object URL still exists. So each job comes with one, which the page
// revokes: the search stops, and keeps its tables and all that it has proved.

/** @import { Need, Note } from "./orders.js" */

/** A look takes some tenths of a millisecond. */
const LOOK_EVERY_MS = 25;

/** @type {{ token?: string, looked: number, cancelled: boolean }} */
let job = { looked: 0, cancelled: false };

export const now = () => performance.now();

/** @param {number} time Now. */
export function cancelled(time) {
  if (job.token && !job.cancelled && time >= job.looked + LOOK_EVERY_MS) {
    job.cancelled = !exists(job.token);
    job.looked = now();
  }
  return job.cancelled;
}

/** @param {string} json */
export function reply(json) {
  // What a cancelled search says is only its best so far.
  if (!job.cancelled) tell({ type: "reply", json });
}

/**
 * @param {string | undefined} token Left out where the worker cannot see tokens.
 * @param {() => Need | undefined} work
 */
export function perform(token, work) {
  job = { token, looked: now(), cancelled: false };
  const need = work();
  tell(job.cancelled ? { type: "cancelled" } : { type: "done", need });
}

/** A host's content security policy may forbid it. */
export function canSeeTokens() {
  const token = URL.createObjectURL(new Blob());
  const seen = exists(token);
  URL.revokeObjectURL(token);
  return seen;
}

/** @param {string} token */
function exists(token) {
  const request = new XMLHttpRequest();
  request.open("GET", token, false);
  try {
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @param {Note} note */
export function tell(note) {
  postMessage(note);
}
