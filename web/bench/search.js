// Draughts and morris in the worker: speed beside the native build, memory, and how fast a search stops.

import { execFileSync } from "node:child_process";

import { ROUNDS, TAVL, meanAndError, memoryOf, search, startWorker } from "./worker.js";

/** For each rule set, the moves to a quiet opening position. */
const OPENINGS = {
  "draughts/dam": "c3-b4 f6-g5",
  "draughts/international": "32-28 18-23",
  "morris/box": "d2 d6 f4 b4",
  "morris/tournament": "d2 d6 f4 b4",
};

/** @typedef {import("@playwright/test").Page} Page */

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
  const memory = await memoryOf(first.inside);
  await first.handle.evaluate((worker) => worker.terminate());

  const [ratios, rates, stops] = /** @type {number[][]} */ ([[], [], []]);
  for (let round = 0; round < ROUNDS; round++) {
    // Both begin with an empty transposition table; the worker finds its endgame tables in the cache.
    const { handle, inside } = await startWorker(page);
    const inBrowser = await search(handle, request);
    /** @type {import("./worker.js").Search} */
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
  console.log(`${rules}: tables in ${tableSeconds.toFixed(0)} s, memory ${memory}`);
  console.log(`${rules}: a search stops within ${Math.max(...stops).toFixed(0)} ms`);
}

/** @param {Page} page */
export async function measureSearches(page) {
  for (const [rules, moves] of Object.entries(OPENINGS)) await measure(page, rules, moves);
}
