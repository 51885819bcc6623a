// How long the lists of saved games take to show, with the page's processor slowed four times.

import { fillShelf } from "../tests/samples.js";

/** @typedef {import("@playwright/test").Page} Page */

const ROUNDS = 7;
const PAGES = { "home page": "#/", shelf: "#/shelf" };

/**
 * Runs in the page: the milliseconds from a change of address to the end of the next frame.
 * @param {string} address
 * @returns {Promise<number>}
 */
function timeVisit(address) {
  const start = performance.now();
  location.hash = address;
  return new Promise((done) =>
    addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))), { once: true }),
  );
}

/** @param {Page} page */
export async function measureShelf(page) {
  const session = await page.context().newCDPSession(page);
  await page.locator(".cards").waitFor();
  for (const count of [10, 1000]) {
    const characters = (await fillShelf(page, count)).join("").length;
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (const [name, address] of Object.entries(PAGES)) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++) {
        await page.evaluate(timeVisit, "#/open");
        times.push(await page.evaluate(timeVisit, address));
      }
      times.sort((a, b) => a - b);
      console.log(`${name}, ${count} games of ${characters} characters in all: median ${times[ROUNDS >> 1].toFixed(0)} ms, longest ${times[ROUNDS - 1].toFixed(0)}`);
    }
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  }
}
