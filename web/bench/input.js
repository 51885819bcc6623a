// The time from a tap to the next paint, with the page's processor slowed four times.

import { resume } from "../tools/saves.js";
import { playedGame } from "./dice.js";
import { median, withPeer } from "./peer.js";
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

/** Notes, for each release of the pointer, how long it is until the next frame has been drawn, and the last one that has news. */
function watchLatency() {
  const taps = /** @type {{ start: number, first: number, last: number }[]} */ ([]);
  /** @type {(note: (time: number) => void) => void} */
  const afterFrame = (note) => void requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  addEventListener("pointerup", ({ timeStamp }) => {
    const tap = { start: timeStamp, first: 0, last: 0 };
    taps.push(tap);
    afterFrame((time) => (tap.first = tap.last = time - tap.start));
  }, { capture: true });
  const onChange = () => taps.slice(-1).forEach((tap) => afterFrame((time) => (tap.last = time - tap.start)));
  for (const part of document.querySelectorAll(".talk, .moves")) {
    new MutationObserver(onChange).observe(part, { subtree: true, childList: true, characterData: true });
  }
  return taps;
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
    await page.waitForTimeout(400);
  }
  return latencies.jsonValue();
}

/**
 * @param {Page} page
 * @param {string} site
 * @param {Parameters<typeof resume>[2]} game
 * @param {boolean} isThinking Whether an engine thinks all the while.
 */
async function timeTaps(page, site, game, isThinking) {
  await resume(page, site, game);
  const worker = isThinking ? (await startWorker(page)).handle : undefined;
  const thinking = { rules: "draughts/international", moves: ["32-28"], task: { Move: { level: 6, seed: 1 } } };
  if (worker) await search(worker, thinking);
  await worker?.evaluate((worker, request) => Array.from({ length: 60 }, () => worker.postMessage(request)), thinking);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const latencies = await tapAbout(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return latencies;
}

/** @param {Page} page */
export async function measureInput(page) {
  const ours = page.url();
  for (const [rules, { level, options }] of Object.entries(GAMES)) {
    const tokens = playedGame(rules, level, ["--max-turns", "540", "--options", JSON.stringify(options)]);
    for (const isLate of [false, true]) {
      const game = { rules, options, moves: isLate ? tokens.slice(0, -30).join(" ") : "" };
      const name = `${rules}, ${isLate ? "late, engine thinking" : "from the start"}`;
      await withPeer(ours, async (site) => {
        const taps = await timeTaps(page, site, game, isLate);
        return { [`${name}, first frame`]: median(taps.map(({ first }) => first)), [`${name}, with the words`]: median(taps.map(({ last }) => last)) };
      });
    }
  }
}
