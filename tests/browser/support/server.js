import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** The binary: MANCALA_BIN, or a profile's build. */
export const programPath = (profile) => process.env.MANCALA_BIN ?? `target/${profile}/mancala`;

/** Starts `mancala serve` with a home of its own. */
export async function startServer({ port = 0, profile = "debug", args = [], home = mkdtempSync(join(tmpdir(), "mancala-")) } = {}) {
  const child = spawn(programPath(profile), ["serve", "--port", String(port), "--no-open", ...args], {
    env: { ...process.env, MANCALA_HOME: home },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const closed = once(child, "close");
  const [line] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    closed.then(() => Promise.reject(new Error(`the server did not start: ${complaints}`))),
  ]);
  const url = new URL(line.match(/http:\S+/)[0]);
  return {
    url: url.href,
    port: url.port,
    pid: child.pid,
    home,
    /** Kills it, and leaves its home for another to start in. */
    async crash() {
      process.off("exit", kill);
      kill();
      await closed;
    },
    async stop() {
      await this.crash();
      rmSync(home, { recursive: true, force: true });
    },
  };
}

export function post({ url }, request) {
  return fetch(`${url}api`, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) });
}

/** A server's last reply to a request. */
export async function ask(server, request) {
  return JSON.parse((await (await post(server, request)).text()).trim().split("\n").at(-1));
}
