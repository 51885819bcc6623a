// The time from a tap to the next paint, with the page's processor slowed four times.

import { resume } from "../tools/saves.js";
import { playedGame } from "./dice.js";
import { search, startWorker } from "./worker.js";

/** @typedef {import("@playwright/test").Page} Page */

const TAPS = 30;
/** For each game: who plays it long enough to reach move 500, or as near as its draw rules let it. */
const GAMES = {
  "draughts/international": { level: "3", options: {} },
  "morris/box": { level: "random", options: {} },
  "myretuen/box": { level: "random", options: {} },
  "tables/backgammon": { level: "random", options: { length: { match: 25 }, cube: false } },
};

/**
 * Notes, for each release of the pointer, how long it is until the frame after it has been drawn. That has the board.
 * The words around it may come a frame later, and are timed too.
 */
function watchLatency() {
  const latencies = { board: /** @type {number[]} */ ([]), words: /** @type {number[]} */ ([]) };
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  let onSettled = () => {};
  new MutationObserver(() => onSettled()).observe(document.body, { subtree: true, attributeFilter: ["data-hurried"] });
  const settling = () => new Promise((settled) => (onSettled = () => settled(undefined)));
  const time = async (/** @type {Event} */ { timeStamp }) => {
    await frame();
    latencies.board.push(performance.now() - timeStamp);
    if (document.querySelector("[data-hurried]")) await settling().then(frame);
    latencies.words.push(performance.now() - timeStamp);
  };
  addEventListener("pointerup", time);
  return latencies;
}

/** @param {number[]} times */
function spread(times) {
  const at = (/** @type {number} */ share) => times.sort((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 9 in 10 within ${at(0.9)}, longest ${at(1)}`;
}

/** @param {Page} page */
async function tapAbout(page) {
  const latencies = await page.evaluateHandle(watchLatency);
  for (let tap = 0; tap < TAPS; tap++) {
    const place = await page.evaluate(() => {
      const next = [".buttons .primary", ".spot.target", ".spot.movable"].map((selector) => document.querySelector(selector)).find(Boolean);
      const box = document.querySelector(".over") ? undefined : next?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    if (!place) break;
    await page.mouse.click(place.x, place.y, { delay: 60 });
    await page.waitForTimeout(300);
  }
  const { board, words } = await latencies.jsonValue();
  return `${board.length} taps; board: ${spread(board)}; words: ${spread(words)}`;
}

/** @param {Page} page */
export async function measureInput(page) {
  const [site, session] = [page.url(), await page.context().newCDPSession(page)];
  for (const [rules, { level, options }] of Object.entries(GAMES)) {
    const tokens = playedGame(rules, level, ["--max-turns", "540", "--options", JSON.stringify(options)]);
    for (const isLate of [false, true]) {
      await resume(page, site, { rules, options, moves: isLate ? tokens.slice(0, -30).join(" ") : "" });
      const turn = await page.locator(".moves li small").allTextContents();
      // Late in the game, an engine thinks all the while.
      const worker = isLate ? (await startWorker(page)).handle : undefined;
      const thinking = { rules: "draughts/international", moves: ["32-28"], task: { Move: { level: 6, seed: 1 } } };
      if (worker) await search(worker, thinking);
      await worker?.evaluate((worker, request) => Array.from({ length: 60 }, () => worker.postMessage(request)), thinking);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      console.log(`${rules}, turn ${turn.at(-1) ?? 0}${isLate ? ", engine thinking" : ""}: ${await tapAbout(page)}`);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    }
  }
}
