// A thousand saved games. `web/bench/shelf.js` measures how quick the same pages are.

import { readFileSync } from "node:fs";

import { expect, test } from "./app.js";
import { fillShelf } from "./samples.js";

test("with 1,000 games the home page, the shelf, a new game and the backup work, and none is lost", async ({ app, page }) => {
  await page.goto("./#/open");
  const texts = await fillShelf(page, 1000);
  const inProgress = texts.flatMap((text, index) => (JSON.parse(text).finished ? [] : [`#/play/game${index}`])).reverse();
  const listed = () => page.locator(".shelf").first().locator("li > a").evaluateAll((links) => links.map((link) => link.hash));

  await page.goto("./");
  await expect.poll(listed).toEqual(inProgress.slice(0, 6));
  await page.locator('a[href="#/shelf"]').click();
  await expect(page.getByText(`Finished games (${1000 - inProgress.length})`)).toBeVisible();
  const first = await listed();
  await app.button("Show more").first().click();
  const more = await listed();
  expect(more.length).toBeGreaterThan(first.length);
  expect(more).toEqual(inProgress.slice(0, more.length));
  await page.locator(`a[href="${more.at(-1)}"]`).click();
  await expect(app.status).toBeVisible();

  await app.start("morris");
  await app.tap("a1");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await app.moves()).toBe("a1");

  await page.goto("./#/shelf");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save all games to a file")]);
  const { games } = JSON.parse(readFileSync(await download.path(), "utf8"));
  const played = (text) => (({ moves, cursor, pending }) => ({ moves, cursor, pending }))(JSON.parse(text));
  expect(Object.keys(games)).toHaveLength(1001);
  expect(texts.map((_, index) => played(games[`game${index}`]))).toEqual(texts.map(played));
});
