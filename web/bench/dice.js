// Level 6 of the dice games in the worker.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { serve } from "../tools/site.js";
import { ROUNDS, TAVL, meanAndError, memoryOf, search, startWorker } from "./worker.js";

/** @typedef {import("@playwright/test").Page} Page */

const RULES = "tables/backgammon";
const TOP = { Move: { level: 6, seed: 1 } };

/** @param {Page} page */
export async function measureVectors(page) {
  const [site, plain] = [await serve("target/scalar"), await page.context().newPage()];
  await plain.goto(`${site.url}worker/start.js`);
  await plain.evaluate((url) => history.replaceState(null, "", url), site.url);
  const workers = [await startWorker(page), await startWorker(plain)];
  const request = { rules: RULES, start: "4HPwATDgc/ABMA 43", moves: [], task: TOP };
  const [ratios, rates] = /** @type {number[][]} */ ([[], []]);
  // The first rounds warm the compiler up, and leave time for the bear-off table.
  for (let round = -2; round < ROUNDS; round++) {
    const [vectors, scalar] = [await search(workers[0].handle, request), await search(workers[1].handle, request)];
    if (round < 0) await page.waitForTimeout(3000);
    else [rates[round], ratios[round]] = [vectors.nodes / vectors.ms / 1000, vectors.nodes / vectors.ms / (scalar.nodes / scalar.ms)];
  }
  console.log(`tables: ${meanAndError(rates)} million evaluations a second, ${meanAndError(ratios)} × the scalar build`);
  await Promise.all([workers[0].handle.evaluate((worker) => worker.terminate()), plain.close(), site.stop()]);
}

/** @param {Page} page */
export async function measureDecisions(page) {
  if (!process.env.TAVL_REFERENCE) return console.log("tables: the mean loss was skipped, since TAVL_REFERENCE is not set");
  const rows = readFileSync(join(process.env.TAVL_REFERENCE, "tables/decisions.tsv"), "utf8").trim().split("\n").slice(1);
  const { handle, inside } = await startWorker(page);
  const [losses, times] = /** @type {number[][]} */ ([[], []]);
  for (const [id, dice, plays] of rows.map((row) => row.split("\t"))) {
    const { token, ms } = await search(handle, { rules: RULES, start: `${id} ${dice}`, moves: [], task: TOP });
    /** @type {{ move: string, position: string }[]} */
    const legal = JSON.parse(execFileSync(TAVL, ["moves", RULES], { input: `${id} ${dice}\n`, encoding: "utf8" }));
    const after = legal.find(({ move }) => move === token)?.position;
    losses.push(Number(plays.split(" ").find((play) => play.startsWith(`${after}:`))?.split(":")[1]));
    times.push(ms);
  }
  console.log(`tables: mean loss ${meanAndError(losses, 4)}, in ${meanAndError(times, 0)} ms a play and at most ${Math.max(...times)}`);
  console.log(`tables: memory ${await memoryOf(inside)}`);
  await handle.evaluate((worker) => worker.terminate());
}

/**
 * The tokens of a game between two players of one level.
 * @param {string} rules
 * @param {string} level
 * @param {string[]} [more] Further arguments of `tavl duel`.
 */
export function playedGame(rules, level, more = []) {
  const folder = mkdtempSync(join(tmpdir(), "tavl-"));
  execFileSync(TAVL, ["duel", rules, level, level, "--games", "1", "--records", folder, ...more], { stdio: "ignore" });
  const tokens = readFileSync(join(folder, "game-0001.txt"), "utf8").trim().split("\t")[1].split(" ");
  rmSync(folder, { recursive: true });
  return tokens;
}

/**
 * Asks level 6 at every decision of a game, and adds up the thinking of each turn.
 * @param {Page} page
 */
export async function measureAnts(page) {
  const [tokens, { handle, inside }] = [playedGame("myretuen/box", "5", ["--max-turns", "120"]), await startWorker(page)];
  /** @type {number[]} */
  const turns = [];
  for (const [count, token] of tokens.entries()) {
    if (/^\d\d$/.test(token)) turns.push(0);
    if (!/-|block|pass/.test(token)) continue;
    turns[turns.length - 1] += (await search(handle, { rules: "myretuen/box", moves: tokens.slice(0, count), task: TOP })).ms;
  }
  console.log(`myretuen: ${meanAndError(turns, 0)} ms a turn and at most ${Math.max(...turns)}, memory ${await memoryOf(inside)}`);
  await handle.evaluate((worker) => worker.terminate());
}
