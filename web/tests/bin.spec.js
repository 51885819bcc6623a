// Deleting and restoring games, also when storage is full.

import { expect, saveText, test } from "./app.js";
import { downloadBackup, fillStorage, movesIn, stored, storedMoves } from "./storage.js";

const won = (moves) => saveText({ rules: "morris/box", moves: `${moves} resign:2`, players: [{}, { level: 1 }], more: { finished: true, winner: 0 } });

async function shelve(page, games) {
  await page.goto("./#/open");
  await page.evaluate((games) => Object.entries(games).forEach(([id, text]) => localStorage.setItem(`tavl:game:${id}`, text)), games);
}

async function restore(page, backup) {
  await page.goto("./#/open");
  await page.getByLabel("Choose a file").setInputFiles({ name: "b.json", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(backup)) });
}

test("each Undo puts back one deletion", async ({ app, page }) => {
  await shelve(page, { a: won("a1"), b: won("d1") });
  await page.goto("./#/shelf");
  await expect(page.locator(".shelf li")).toHaveCount(2);
  const before = await stored(page);
  for (const button of ["Delete", "Delete", "Undo", "Undo"]) await app.button(button).first().click();
  expect(await stored(page)).toMatchObject(before);
  await expect(app.button("Undo")).toHaveCount(0);
});

test("deleted games keep their results, and come back after a reload without counting twice", async ({ app, page }) => {
  await shelve(page, { a: won("a1"), b: won("d1") });
  await page.goto("./#/shelf");
  const wins = page.locator(".results td").first();
  await app.press("Delete the finished games");
  await page.goto("./#/play/a");
  await expect(page.getByRole("alert")).toHaveText("This game is not on this device.");
  await page.goto("./#/shelf");
  await page.reload();
  await expect(wins).toHaveText("2");
  await app.press("Deleted games (2)");
  await app.button("Put back").first().click();
  await expect(page.getByText("Finished games (1)")).toBeVisible();
  await expect(wins).toHaveText("2");
  await app.press("Empty the bin");
  await app.press("Delete for good");
  await expect(page.locator(".bin")).toHaveCount(0);
  await expect(wins).toHaveText("2");
});

test("with storage full, deleting the finished games and undoing it loses none", async ({ app, page }) => {
  await shelve(page, { a: won("a1"), b: won("d1"), c: won("g1") });
  await page.goto("./#/shelf");
  await fillStorage(page);
  const before = await storedMoves(page);
  await app.press("Delete the finished games");
  await app.press("Undo");
  await expect(page.getByText("Finished games (3)")).toBeVisible();
  await page.reload();
  expect(await storedMoves(page)).toEqual(before);
});

test("a restore that does not fit counts what it stored, and leaves room to play", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", moves: "g7" });
  await page.goto("./#/open");
  await fillStorage(page);
  await page.evaluate(() => (localStorage.filler = localStorage.filler.slice(150_000)));
  const game = (index) => [`g${index}`, saveText({ rules: "morris/box", moves: "a1", seed: `${index}x` })];
  await restore(page, { tavl_backup: 1, games: Object.fromEntries(Array.from({ length: 1000 }, (_, index) => game(index))) });
  await expect(page.getByRole("alert")).toContainText("no room for");
  const added = (await storedMoves(page)).length - 1;
  await expect(page.getByRole("status")).toHaveText(`Games added: ${added}.`);
  await expect(page.getByRole("alert")).toContainText(`${1000 - added}.`);
  await page.goto("./#/play/test");
  await expect(app.status).toBeVisible();
  await app.tap("d1");
  expect(await app.moves()).toBe("g7 d1");
});

test("a newer backup brings games up to date, keeps what is mastered, and leaves an embedded game embedded", async ({ app, page }) => {
  const game = (moves, updated) => saveText({ rules: "morris/box", players: [{ level: 1 }, {}], moves, more: { updated } });
  await app.set({ mastered: ["a 0 a1"] });
  await shelve(page, { a: game("a1", 1), "embed:morris/box:front": game("g7", 1) });
  const games = { a: game("a1 d1", 2), "embed:morris/box:front": game("g7 d7", 2) };
  await restore(page, { tavl_backup: 1, games, settings: JSON.stringify({ version: 1, mistakes: ["a 0 a1", "a 1 d1"] }) });
  await expect(page.getByRole("status")).toHaveText("Games added: 0. Games that got newer moves: 2.");
  await page.goto("./#/puzzles");
  await expect(page.getByRole("link", { name: "Practise your own mistakes (1)" })).toBeVisible();
  await page.goto("./#/shelf");
  await expect(page.locator(".shelf li")).toHaveCount(1);
  expect(movesIn(await downloadBackup(app))).toEqual(["a1 d1", "g7 d7"]);
});
