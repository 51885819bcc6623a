// What an earlier release has written, opened as a player would.

import { readFileSync } from "node:fs";

import { expect, test } from "./app.js";
import { BACKUP, LINKS } from "./samples.js";

test("the sample backup is restored, and each of its games goes on from where it was", async ({ app, page }) => {
  const games = Object.entries(JSON.parse(readFileSync(BACKUP, "utf8")).games).map(([id, text]) => [id, JSON.parse(text)]);
  expect(new Set(games.map(([, save]) => save.setup.rules)).size).toBe(11);
  await page.goto("./#/open");
  await page.locator("input[type=file]").setInputFiles(BACKUP);
  await expect(page.getByRole("status")).toHaveText(`Games added: ${games.length}.`);
  for (const [id, { setup, seed, moves, cursor, pending, position, turns, finished, view }] of games) {
    await page.goto(`./#/play/${id}`);
    await expect(app.rows.last()).toBeAttached();
    // Turning the board makes this release write what it has understood.
    await app.use("Flip");
    await expect.poll(async () => (await app.save()).view.flipped).toBe(!view.flipped);
    expect(await app.save()).toMatchObject({ setup, seed, moves, cursor, position, turns, finished, ...(pending && { pending }) });
  }
});

test("each sample link opens as a game with its moves", async ({ app, page }) => {
  expect(LINKS).toHaveLength(11);
  for (const [address, tokens] of LINKS) {
    await page.goto(`./${address}`);
    await expect(page).toHaveURL(/#\/play\//);
    await expect(app.status).toBeVisible();
    expect(await app.moves()).toBe(tokens);
  }
});
