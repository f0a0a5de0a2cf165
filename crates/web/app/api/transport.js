// The only module that knows which way requests travel.

import { send as toServer } from "./server.js";
import { send as toWorkers } from "./workers.js";

/** Whether the page came from `mancala serve`. The static site has no online play. */
export const hasServer = document.documentElement.dataset.host !== "static";

/** Sends a request and yields its replies as they come. Aborting cancels the host's work. */
export const send = hasServer ? toServer : toWorkers;
