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
  "myretuen/box": { level: "1", options: {} },
  "tables/backgammon": { level: "random", options: { length: { match: 25 }, cube: false } },
};

/** Notes, for each release of the pointer, how long it is until the frame after it has been drawn. */
function watchLatency() {
  const latencies = /** @type {number[]} */ ([]);
  addEventListener("pointerup", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => latencies.push(performance.now() - timeStamp))),
  );
  return latencies;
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
  const sorted = (await latencies.jsonValue()).sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 9 in 10 within ${at(0.9)}, longest ${at(1)} (${sorted.length} taps)`;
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
