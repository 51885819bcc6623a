// How soon the page has a hint and a review, and how it bears a file of many games.

import { resume } from "../tools/saves.js";
import { playedGame } from "./dice.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Sixty moves by each side. */
const TURNS = 120;
/** For each game: who plays it, and with which options, to make it that long. */
const GAMES = {
  "draughts/international": { level: "3", options: {} },
  "morris/box": { level: "random", options: {} },
  "tables/backgammon": { level: "2", options: { length: { match: 11 } } },
  "myretuen/box": { level: "2", options: {} },
};
const MATCH = { rules: "tables/backgammon", level: "4", options: { length: { match: 7 }, cube: true } };
const GAMES_IN_FILE = 10_000;

/**
 * Opens an address, and gives the milliseconds until each selector has matched in turn.
 * @param {Page} page
 * @param {string} hash
 * @param {string[]} selectors
 */
const timesUntil = (page, hash, selectors) =>
  page.evaluate(async ({ hash, selectors }) => {
    const [began, times] = [performance.now(), /** @type {number[]} */ ([])];
    location.hash = hash;
    for (const selector of selectors) {
      while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 10));
      times.push(Math.round(performance.now() - began));
    }
    return times;
  }, { hash, selectors });

/** @param {Page} page */
export async function measureReviews(page) {
  const site = page.url();
  const games = Object.entries(GAMES).map(([rules, game]) => ({ rules, ...game, limit: ["--max-turns", `${TURNS}`] }));
  for (const { rules, level, options, limit } of [...games, { ...MATCH, limit: [] }]) {
    const tokens = playedGame(rules, level, [...limit, "--options", JSON.stringify(options)]);
    await resume(page, site, { rules, options, moves: tokens.join(" ") });
    const done = ".graph:only-child:has(.band[d*='L2 '])";
    const [first, last] = await timesUntil(page, "#/review/test", [`.working progress:not([value='0']), ${done}`, done]);
    await page.goto(site);
    await page.reload();
    const [again] = await timesUntil(page, "#/review/test", [done]);
    console.log(`${rules}, ${tokens.length} entries: first verdicts after ${first} ms, all after ${last}, and again after ${again}`);
  }
}

/** @param {Page} page */
export async function measureImport(page) {
  const moves = playedGame("draughts/international", "2", []).map((move, index) => (index % 2 ? move : `${index / 2 + 1}. ${move}`));
  const games = Array.from({ length: GAMES_IN_FILE }, (_, index) => `[White "Player ${index}"]\n[Black "B"]\n${moves.join(" ")} *\n\n`);
  const buffer = Buffer.from(games.join(""));
  await timesUntil(page, "#/open", ["textarea"]);
  await page.locator("input[type=file]").evaluate((picker) => picker.addEventListener("change", () => performance.mark("picked")));
  const tasks = await page.evaluateHandle(() => {
    const entries = /** @type {PerformanceEntry[]} */ ([]);
    new PerformanceObserver((list) => entries.push(...list.getEntries())).observe({ type: "longtask" });
    return entries;
  });
  await page.locator("input[type=file]").setInputFiles({ name: "games.pdn", mimeType: "text/plain", buffer });
  await page.locator(".choices").waitFor({ timeout: 120_000 });
  const listed = await page.evaluate(() => performance.measure("listed", "picked").duration);
  const began = Date.now();
  await page.locator("input[type=text]").fill("player 9999");
  await page.getByText("Player 9999").waitFor();
  // What came before the choice is the test's own work of handing over the file.
  const longest = await tasks.evaluate((entries) => {
    const [{ startTime }] = performance.getEntriesByName("picked");
    return Math.max(0, ...entries.filter((entry) => entry.startTime > startTime).map((entry) => entry.duration));
  });
  const size = (buffer.length / 1e6).toFixed(1);
  console.log(`${GAMES_IN_FILE} games, ${size} MB: listed after ${listed.toFixed(0)} ms, a search in ${Date.now() - began} ms, longest task of 50 ms or more: ${longest || "none"}`);
}
