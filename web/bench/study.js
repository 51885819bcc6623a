// How long a chapter of 10,000 moves takes to open and to step through.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";

import { program } from "../tools/relay.js";

const MOVES = 10_000;
const FOLDER = "target/bench-study";

/** Random games of international draughts, as one tree with a comment on every tenth move. */
function largeStudy() {
  const duel = `duel draughts/international random random --games 200 --seed 1 --records ${FOLDER}`;
  execFileSync(program("release", "tavl"), duel.split(" "));
  const games = readdirSync(FOLDER).map((name) => readFileSync(`${FOLDER}/${name}`, "utf8").split("\t")[1].trim().split(" "));
  /** @type {string[]} */
  const words = [];
  let [count, last] = [0, /** @type {string[]} */ ([])];
  for (const game of games.sort()) {
    const shared = game.findIndex((move, index) => move !== last[index]);
    const fresh = game.slice(shared, shared + MOVES - count);
    if (!fresh.length) break;
    words.push(...(last.length ? [`<${last.length - shared}`] : []), ...fresh);
    [count, last] = [count + fresh.length, game];
  }
  const notes = Array.from({ length: count / 10 }, (_, index) => [10 * index + 1, { comment: "A remark of the usual length, on this move." }]);
  const setup = { rules: "draughts/international", options: {}, players: [{}, {}], undo: true };
  return { count, text: JSON.stringify({ tavl_study: 1, chapters: [{ setup, tree: { moves: words.join(" "), notes } }] }) };
}

/**
 * Runs in the page: the milliseconds from a key, or a change of address, to the end of the frame that shows it.
 * @param {string} deed
 * @returns {Promise<number>}
 */
function timeDeed(deed) {
  const start = performance.now();
  return new Promise((done) => {
    const stop = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    if (deed.startsWith("#")) {
      addEventListener("hashchange", stop, { once: true });
      location.hash = deed;
    } else {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: deed, bubbles: true }));
      stop();
    }
  });
}

/** @param {import("@playwright/test").Page} page */
export async function measureStudy(page) {
  const { count, text } = largeStudy();
  await page.locator(".cards").waitFor();
  await page.evaluate((text) => localStorage.setItem("tavl:study:large", text), text);
  /** @type {{ opening: number[], step: number[] }} */
  const times = { opening: [], step: [] };
  for (let round = 0; round < 5; round++) {
    await page.evaluate(timeDeed, "#/open");
    times.opening.push(await page.evaluate(timeDeed, `#/study/large/1/${2000 * round + 1}`));
    await page.locator(".lines [aria-current]").waitFor();
    for (let step = 0; step < 20; step++) times.step.push(await page.evaluate(timeDeed, step < 10 ? "ArrowLeft" : "ArrowRight"));
  }
  for (const [name, list] of Object.entries(times)) {
    list.sort((a, b) => a - b);
    console.log(`a chapter of ${count} moves, ${name}: median ${list[list.length >> 1].toFixed(0)} ms, longest ${Math.max(...list).toFixed(0)}`);
  }
}
