import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { gzipSync } from "node:zlib";

/** Where `cargo xtask site` wrote the site. */
export const SITE = resolve(process.env.MANCALA_SITE ?? "target/site");

const BASE = "/some/sub%20path/";
/** Only the types that every host knows. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png" };

/** The site's files, by path. */
export function siteFiles() {
  const paths = readdirSync(SITE, { recursive: true }).filter((path) => statSync(join(SITE, path)).isFile());
  return new Map(paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(SITE, path))]));
}

/** The folder of the site's edition, such as `app-5f0c9a3e71b2d846/`. */
export const editionFolder = () => `${readdirSync(SITE).find((name) => name.startsWith("app-"))}/`;

/**
 * Serves the site as the plainest of hosts would: under a sub-path, with gzip and no other favours.
 * A test may replace `files`, or set `intercept(path, response)`, which returns true if it has answered.
 * `sent` lists the paths and their compressed sizes.
 */
export async function startStaticHost({ headers = {} } = {}) {
  const compressed = new WeakMap();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const path = pathname.startsWith(BASE) && (pathname.slice(BASE.length) || "index.html");
    if (path && (await host.intercept?.(path, response))) return;
    const file = host.files.get(path);
    if (!file) return response.writeHead(404).end();
    if (!compressed.has(file)) compressed.set(file, gzipSync(file));
    host.sent.push({ path, bytes: compressed.get(file).length });
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream", "Content-Encoding": "gzip", ...headers });
    response.end(compressed.get(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}${BASE}`,
    files: siteFiles(),
    sent: [],
    intercept: null,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
