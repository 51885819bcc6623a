// Backgammon's figures, in a review and on the analysis board.

import { expect, test } from "./app.js";

/** Ida doubles far too early, and Bo drops. In the next game both make a poor play. */
const MATCH = {
  rules: "tables/backgammon",
  options: { length: { match: 5 }, cube: true },
  players: [{ name: "Ida" }, { name: "Bo" }],
  moves: "31 8/5,6/5 roll 42 8/4,6/4 double drop next 16 8/2,6/5 roll 42 8/4,6/4",
};
const rows = (page) => page.locator(".equities li");

async function review(app) {
  await app.set({ profiles: [{ id: "Ida", name: "Ida" }] });
  await app.resume(MATCH);
  await app.page.goto("./#/review/test");
  await expect(app.status).toHaveText("The review is ready.");
}

test("a match's review has ratings, its games, a filter of errors, and the sign of a cube error on the cube", async ({ app, page }) => {
  await review(app);
  await expect(page.locator(".players small")).toHaveText([/^167 pips · PR \d+\.\d$/, /^167 pips · PR \d+\.\d$/]);
  await page.getByLabel("Game of the match").selectOption("Game 2 · 1–0");
  await expect(page.locator(".players .score")).toHaveText(["0/5", "1/5"]);
  await app.press("Summary");
  await expect(page.getByRole("row", { name: /^Cube errors/ }).getByRole("cell")).toHaveText([/^0\.[1-9]\d\d in 1$/, /^[01]\.\d{3} in \d$/]);
  await expect(page.locator(".errors li")).toHaveCount(4);
  await page.getByLabel("Which errors").selectOption("Cube errors");
  await page.getByLabel("Whose errors").selectOption("Bo");
  await page.locator(".errors button").click();
  await expect(app.status).toHaveText("Bo: Drop is a blunder.");
  await expect(page.locator(".verdict")).toHaveText("??");
  await expect(app.button("Next mistake")).toHaveCount(0);
  await app.press("Numbers");
  await expect(page.locator(".equities .advice")).toHaveText("Ida: no double. Bo: take.");
  await expect(rows(page).locator("b")).toHaveText(["No double", "Double, take", "Double, pass played"]);
  for (const [width, height] of [[320, 568], [740, 360]]) {
    await page.setViewportSize({ width, height });
    await expect(app.button("Roll out")).toBeInViewport({ ratio: 1 });
  }
  await page.goto("./#/players");
  await expect(page.locator(".performances")).toContainText(/PR \d+\.\d over all that were reviewed \(1\)/);
});

test("a review is the same on one core, and opens again without a worker", async ({ app, page }) => {
  const figures = async () => {
    await expect(app.status).toHaveText("The review is ready.");
    return page.locator(".graph svg, .players, .moves ol").evaluateAll((parts) => parts.map((part) => part.innerHTML));
  };
  const cores = (count) => page.addInitScript((count) => Object.defineProperty(navigator, "hardwareConcurrency", { value: count, configurable: true }), count);
  let workers = 0;
  page.on("worker", () => workers++);
  await cores(2);
  await review(app);
  const first = await figures();
  expect(workers).toBe(2);
  await expect.poll(() => page.evaluate(async () => (await (await caches.open("tavl-reviews")).keys()).length)).toBe(1);
  await page.reload();
  expect([await figures(), workers]).toEqual([first, 2]);
  await page.evaluate(() => caches.delete("tavl-reviews"));
  await cores(1);
  await page.reload();
  expect([await figures(), workers]).toEqual([first, 3]);
});

test("the numbers are remembered, and a play can be shown, looked at deeper, rolled out and played", async ({ app, page }) => {
  await page.goto("./#/position/tables/backgammon/XGID=-BBB-A--------------abbb--:0:0:1:21:0:0:0:0:10");
  await expect(page.locator(".candidates button").first()).toBeVisible();
  await app.press("Numbers");
  await page.reload();
  await expect(rows(page).first()).toHaveText(/[+−]\d\.\d{3}(\d+\.\d ){3}–( \d+\.\d){3}2-ply$/);
  await rows(page).nth(1).click();
  await expect(page.locator(".arrow:not(.other)")).toHaveCount(0);
  await app.press("Look deeper");
  await expect(rows(page).filter({ hasText: "3-ply" })).toHaveCount(2);
  await expect(app.button("Look deeper")).toBeDisabled();
  await app.press("Roll out");
  await expect(rows(page).filter({ hasText: /±0\.\d{3}, 360 games/ })).toHaveCount(2);
  await app.press("Play it");
  await expect(page.locator(".equities .advice")).toBeVisible();
});

test("a rollout shows its progress, and keeps what it has when it is stopped", async ({ app, page }) => {
  await app.set({ numbers: true });
  await page.goto("./#/position/tables/backgammon/4HPwATDgc/ABMA_31");
  await page.reload();
  await app.press("Roll out");
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "20");
  await expect(rows(page).first()).toContainText("games");
  await app.press("Stop");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(rows(page).first()).toHaveText(/^8\/5 6\/5.*, (?!360)\d+ games$/);
});
