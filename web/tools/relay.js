// A real relay on loopback, for the tests and benchmarks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

/**
 * @param {"debug" | "release"} profile
 * @param {string} name
 */
export const program = (profile, name) => join(process.env.CARGO_TARGET_DIR ?? "target", profile, name);

/**
 * @param {string[]} flags
 * @param {"debug" | "release"} profile
 */
export async function startRelay(flags = [], profile = "debug") {
  /** @param {string[]} more */
  const run = async (...more) => {
    const child = spawn(program(profile, "tavl-relay"), [...flags, ...more], { stdio: ["pipe", "pipe", "inherit"] });
    const [url] = await once(createInterface({ input: child.stdout }), "line");
    return { child, url: String(url) };
  };
  let running = await run();
  return {
    url: running.url,
    stop: async () => void (running.child.kill() && (await once(running.child, "exit"))),
    /** Starts it again at the same address, and empty. */
    restart: async () => void (running = await run("--port", new URL(running.url).port)),
  };
}
