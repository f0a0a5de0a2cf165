// A worker of the static site. Its name is its role.

import { canSeeTokens, perform, tell } from "./job.js";
import { Host, initSync } from "./mancala.js";

/** @import { Order, Role } from "./orders.js" */

/** @type {Host | undefined} */
let host;
const hears = canSeeTokens();

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: { module, files, request, token } }) => {
  initSync({ module });
  const ready = (host ??= new Host(/** @type {Role} */ (self.name)));
  for (const [name, bytes] of files) ready.supply(name, new Uint8Array(bytes));
  perform(hears ? token : undefined, () => (request === undefined ? void ready.prepare() : ready.answer(request)));
});
tell({ type: "ready", hears });
