// Keeps one whole edition of the static site, for use offline.
//
// A new edition takes over only once all of it is stored, and only for pages opened after that.
// Those already open carry on: their files are in a folder named after their own edition, which
// stays stored until they have gone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Filled in by `cargo xtask site`: the folder, the pages, and the other files with their hashes.
 * @type {{ folder: string, pages: string[], files: Record<string, string> }}
 */
const { folder, pages, files } = JSON.parse(`{{edition}}`);

// Other sites may share the origin, and so its caches.
const { scope } = worker.registration;
const PREFIX = `mancala ${scope} `;
const CACHE = PREFIX + folder;

worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(restore().then(() => tidy(event.data))));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});

/** Fails unless every file is of this edition, as it may not be in the middle of an upload. */
async function store() {
  const fetchPage = async (/** @type {string} */ path) => {
    const html = await (await fetch(path, { cache: "no-cache" })).text();
    // No hash, since some hosts add to pages. A new response forgets any redirect on the way.
    if (!html.includes(folder)) throw new Error(`${path} is not of this edition`);
    return { path, response: new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }) };
  };
  const fetchFile = async (/** @type {[string, string]} */ [path, integrity]) => {
    // The page has just fetched most of them, but the browser may also have kept a bad answer.
    const response = await fetch(path, { integrity, cache: "force-cache" }).catch(() => fetch(path, { integrity, cache: "reload" }));
    return { path, response };
  };
  const fetched = await Promise.all([...pages.map(fetchPage), ...Object.entries(files).map(fetchFile)]);
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(({ path, response }) => cache.put(path, response)));
}

/** Another site of this origin may have cleared its caches. */
async function restore() {
  if (!(await caches.has(CACHE))) await store();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  // Some hosts drop `.html` from addresses.
  const page = [path || "index.html", `${path}.html`].find((name) => pages.includes(name));
  const edition = path.match(/^app-\w+\//)?.[0] ?? folder;
  return (await caches.match(page ?? path, { cacheName: PREFIX + edition })) ?? fetch(request);
}

/**
 * Deletes other editions once the only page that is open is of this one.
 * @param {string} script The address of a script of the page that has just opened.
 */
async function tidy(script) {
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const isNewest = !worker.registration.installing && !worker.registration.waiting;
  if (isNewest && script.startsWith(scope + folder) && open.filter(({ url }) => url.startsWith(scope)).length === 1) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}
