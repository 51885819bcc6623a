// What must work in every browser.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { NEXT, nextRelease } from "../tests/releases.js";
import { saveText } from "../tools/saves.js";
import { serve } from "../tools/site.js";
import { until } from "./webdriver.js";

/** @typedef {import("./webdriver.js").Browser} Browser */
/** @typedef {Awaited<ReturnType<typeof serve>>} Site */

/** In each game, the moves after which the second seat has to choose. */
const OPENINGS = { "draughts/international": "32-28", "morris/box": "a1", "tables/backgammon": "13", "myretuen/box": "21 66 43" };

const spot = (/** @type {string} */ name) => `[data-spot="${name}"]`;

/** @param {Browser} browser */
const storedMoves = (browser) => browser.run(() => JSON.parse(localStorage[`tavl:game:${location.hash.split("/")[2]}`]).moves);

/**
 * @param {Browser} browser
 * @param {Site} site
 * @param {Parameters<typeof saveText>[0]} game
 */
async function resume(browser, site, game) {
  await browser.visit(site.url);
  await browser.find(".cards");
  await browser.run((text) => localStorage.setItem("tavl:game:test", text), saveText(game));
  await browser.visit(`${site.url}#/play/test`);
  await browser.find(".status");
}

/** @type {(browser: Browser, site: Site, level: number) => Promise<void>} */
async function meetComputers(browser, site, level) {
  for (const [rules, moves] of Object.entries(OPENINGS)) {
    await resume(browser, site, { rules, moves, players: [{}, { level }] });
    await until(`the computer's move in ${rules}`, async () => (await storedMoves(browser)).startsWith(`${moves} `));
  }
}

/** @type {(browser: Browser, site: Site) => Promise<void>} */
async function cache(browser, site) {
  await browser.visit(site.url);
  await browser.find("footer", "Ready to play offline.");
  await until("the service worker", () => browser.run(() => Boolean(navigator.serviceWorker.controller)));
}

/** @param {(folder: string) => Promise<void>} use */
function withFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), "tavl-"));
  return use(folder).finally(() => rmSync(folder, { recursive: true }));
}

/** @type {Record<string, (browser: Browser, site: Site) => Promise<void>>} */
export const FLOWS = {
  async "each game is started from the home page, played, and there after a reload"(browser, site) {
    for (const game of ["draughts", "morris", "tables", "myretuen"]) {
      await browser.visit(site.url);
      await browser.press(`a[href="#/${game}"]`);
      await browser.press(".start.together");
      const rows = () => browser.run(() => [...document.querySelectorAll(".moves li")].map((row) => row.textContent));
      await until(`four turns of ${game}`, async () => {
        const offer = await browser.run(() => [".spot.target", ".buttons .primary", ".spot.movable"].find((offer) => document.querySelector(offer)));
        if (offer) await browser.press(offer);
        return (await rows()).length >= 4;
      });
      const played = await rows();
      await browser.reload();
      await browser.find(".status");
      assert.deepEqual(await rows(), played);
    }
  },

  async "a chain is dragged, kept in its middle, and wins"(browser, site) {
    await resume(browser, site, { rules: "draughts/dam", start: "W:Wc3:Bd4,f6" });
    await browser.press(spot("c3"), { to: spot("e5") });
    await browser.find(".status", "jump on");
    await browser.reload();
    await browser.press(spot("e5"), { to: spot("g7") });
    await browser.find(".status", "White wins");
    assert.equal(await storedMoves(browser), "c3xg7");
  },

  "the computer moves in each game": (browser, site) => meetComputers(browser, site, 3),

  async "without the server the app starts, the top level moves in each game, and a game is reviewed"(browser, site) {
    await cache(browser, site);
    await site.stop();
    await browser.reload();
    await meetComputers(browser, site, 6);
    await browser.visit(`${site.url}#/review/test`);
    await browser.find(".status", "The review is ready.");
    await browser.visit(`${site.url}#/export/test`);
    await browser.find("section textarea");
  },

  "a reload in mid-game takes a new release": (browser, site) =>
    withFolder(async (folder) => {
      await cache(browser, site);
      await resume(browser, site, { rules: "morris/box", moves: "a1" });
      site.folder = nextRelease(folder, NEXT);
      await browser.run(async () => void (await (await navigator.serviceWorker.ready).update()));
      await until("the new release", () => browser.run(async () => Boolean((await navigator.serviceWorker.ready).waiting)));
      await browser.reload();
      await browser.find(`meta[name=tavl-release][content=${NEXT}]`);
      await browser.find(".moves li", "a1");
    }),

  "a game in another origin's page is played, answered and kept": (browser, site) =>
    withFolder(async (folder) => {
      const listen = `heard = []; addEventListener("tavl-move", ({ detail }) => heard.push(detail.move));`;
      const game = `<tavl-game rules="morris/box" opponent="2" save="front" style="width: 300px; height: 480px"></tavl-game>`;
      writeFileSync(join(folder, "index.html"), `<!doctype html><script>${listen}</script><script src="${site.url}embed.js"></script>${game}`);
      const host = await serve(folder, { policy: "" });
      const record = () => browser.run(() => /** @type {any} */ (document.querySelector("tavl-game")).record());
      try {
        await browser.visit(host.url);
        assert.equal(await record(), "");
        await browser.enter(await browser.run(() => document.querySelector("tavl-game")?.shadowRoot?.querySelector("iframe")));
        await browser.press(spot("a7"));
        await browser.enter(null);
        const heard = await until("the computer's move", () => browser.run(() => Reflect.get(window, "heard")[1] && Reflect.get(window, "heard")));
        assert.equal(heard[0], "a7");
        await browser.reload();
        assert.equal(await record(), heard.join(" "));
      } finally {
        await host.stop();
      }
    }),
};
