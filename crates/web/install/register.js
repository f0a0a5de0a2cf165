// Every page of the static site loads this. Over plain HTTP there are no service workers, and the
// site works all the same while it is online.

function register() {
  // Private windows may refuse, and so does a lost connection. The next page tries again.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  navigator.serviceWorker?.controller?.postMessage(import.meta.url);
}

// A page with a board has the network to itself until it has all that it needs.
addEventListener(document.querySelector("mancala-board") ? "stocked" : "load", register);
