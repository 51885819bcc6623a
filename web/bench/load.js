// A first visit on a slow line, with the processor slowed four times.

import { median, withPeer } from "./peer.js";

/** @typedef {import("@playwright/test").Page} Page */

const VISITS = 5;
const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page: notes when a frame has first shown each thing, and takes the shortest way to a board. */
function hurryToABoard() {
  const times = /** @type {Record<string, number>} */ ({});
  // The peer has a form with one button.
  const steps = [["home", '.card[href="#/morris"]'], ["form", ".start.together, form .primary"], ["board", ".spot.target"]];
  const look = () => {
    const [name, selector] = steps[0];
    const found = document.querySelector(selector);
    if (!found) return void requestAnimationFrame(look);
    setTimeout(() => {
      times[name] = performance.now();
      steps.shift();
      if (!steps.length) return void Object.assign(window, { times });
      /** @type {HTMLElement} */ (document.querySelector(selector)).click();
      requestAnimationFrame(look);
    });
  };
  requestAnimationFrame(look);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @returns {Promise<Record<string, number>>}
 */
async function visit(browser, site) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(hurryToABoard);
  await page.goto(site, { waitUntil: "commit" });
  const times = await (await page.waitForFunction(() => Reflect.get(window, "times"), null, { polling: 500 })).jsonValue();
  await page.close();
  return times;
}

/** @param {Page} page */
export async function measureLoad(page) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await withPeer(page.url(), async (site) => {
    const visits = [];
    for (let count = 0; count < VISITS; count++) visits.push(await visit(browser, site));
    return { "home readable": median(visits.map(({ home }) => home)), "board playable": median(visits.map(({ board }) => board)) };
  });
}
