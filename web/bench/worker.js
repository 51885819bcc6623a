// The worker in Chromium: its speed beside the native build, its memory, and how fast a search stops.
// Run by `cargo xtask bench --browser`, on a quiet machine.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";

import { chromium } from "@playwright/test";
import sirv from "sirv";

const ROUNDS = 6;
/** Standard errors in a 95% interval, for that many rounds. */
const STUDENT_95 = 2.57;
const TAVL = join(process.env.CARGO_TARGET_DIR ?? "target", "release", "tavl");

/** For each rule set, the moves to a quiet opening position. */
const OPENINGS = {
  "draughts/dam": "c3-b4 f6-g5",
  "draughts/international": "32-28 18-23",
  "morris/box": "d2 d6 f4 b4",
  "morris/tournament": "d2 d6 f4 b4",
};

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ nodes: number, ms: number }} Search */

/** @param {number[]} values */
function meanAndError(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return `${mean.toFixed(2)} ± ${(STUDENT_95 * Math.sqrt(variance / values.length)).toFixed(2)}`;
}

/** @param {Page} page */
async function startWorker(page) {
  const started = page.waitForEvent("worker");
  const handle = await page.evaluateHandle(async () => {
    const worker = new Worker("worker/start.js");
    await new Promise((greeted) => (worker.onmessage = greeted));
    return worker;
  });
  return { handle, inside: await started };
}

/**
 * @param {import("@playwright/test").JSHandle<Worker>} worker
 * @param {unknown} request
 * @returns {Promise<Search>}
 */
function search(worker, request) {
  return worker.evaluate((worker, request) => {
    worker.postMessage(request);
    return new Promise((answered) => (worker.onmessage = ({ data }) => answered(data.Move)));
  }, request);
}

/**
 * @param {Page} page
 * @param {string} rules
 * @param {string} moves
 */
async function measure(page, rules, moves) {
  const request = { rules, moves: moves.split(" "), task: { Move: { level: 6, seed: 1 } } };
  const first = await startWorker(page);
  await search(first.handle, request);
  const began = performance.now();
  while (await first.inside.evaluate("player.missingTables().length > 0")) await page.waitForTimeout(100);
  await page.waitForTimeout(500);
  const tableSeconds = (performance.now() - began) / 1000;
  const bytes = Number(await first.inside.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)"));
  await first.handle.evaluate((worker) => worker.terminate());

  const [ratios, rates, stops] = /** @type {number[][]} */ ([[], [], []]);
  for (let round = 0; round < ROUNDS; round++) {
    // Both begin with an empty transposition table; the worker finds its endgame tables in the cache.
    const { handle, inside } = await startWorker(page);
    const inBrowser = await search(handle, request);
    /** @type {Search} */
    const native = JSON.parse(execFileSync(TAVL, ["best", rules], { input: `start\t${moves}\n`, encoding: "utf8" }));
    rates.push(inBrowser.nodes / inBrowser.ms / 1000);
    ratios.push(inBrowser.nodes / inBrowser.ms / (native.nodes / native.ms));

    await handle.evaluate((worker, request) => worker.postMessage(request), request);
    await page.waitForTimeout(100 + (50 * round) / ROUNDS);
    const [closed, asked] = [new Promise((closed) => inside.once("close", closed)), performance.now()];
    await handle.evaluate((worker) => worker.terminate());
    await closed;
    stops.push(performance.now() - asked);
  }
  console.log(`${rules}: ${meanAndError(rates)} million nodes a second, ${meanAndError(ratios)} × native`);
  console.log(`${rules}: tables in ${tableSeconds.toFixed(0)} s, memory ${(bytes / 1e6).toFixed(0)} MB`);
  console.log(`${rules}: a search stops within ${Math.max(...stops).toFixed(0)} ms`);
}

const server = createServer(sirv("dist")).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({ executablePath: process.env.TAVL_CHROMIUM });
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`);
  for (const [rules, moves] of Object.entries(OPENINGS)) await measure(page, rules, moves);
} finally {
  await browser.close();
  server.close();
}
