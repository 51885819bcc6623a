// The dice games against the computer, and what lets players trust the dice.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";

import { TAVL, expect, test } from "./app.js";

const xgid = (men, dice = "00", score = "0:0:0:0") => `XGID=${men}:0:0:1:${dice}:${score}:10`;

test("the computer throws, and moves its men one at a time", async ({ app, page }) => {
  await app.resume({ rules: "tables/toute-table", players: [{ level: 5 }, {}], moves: "white 31" });
  await expect(page.locator(".die.spent")).toHaveCount(1);
  await expect(app.status).toHaveText("Black: throw the dice.");
  expect(await app.moves()).toBe("white 31 8/5,6/5");
});

test("the computer drops a hopeless double, and waits for the person before the next game", async ({ app }) => {
  await app.resume({ rules: "tables/backgammon", players: [{}, { level: 6 }], start: xgid("-A----------------------a-", "00", "0:0:0:5") });
  await app.press("Double");
  await expect(app.note).toHaveText("White scores 1 point (single game).");
  await app.press("Next game");
  await expect(app.rows.nth(2)).toBeAttached();
  expect(await app.moves()).toMatch(/^double drop next/);
});

test("one of four players hands a colour to the computer", async ({ app, page }) => {
  await app.set({ pace: "fast" });
  await app.resume({ rules: "myretuen/box", players: [{}, {}, {}, {}], start: "players=4 dice=21" });
  await app.use("Leave");
  await app.press("Vera");
  await expect(app.status).toHaveText("Yellow: throw the dice.");
  await expect(page.locator(".players b").first()).toHaveText("Vera");
});

test("real dice are entered for the opening, for a person and for the computer", async ({ app, page }) => {
  await app.start("tables", async () => {
    await page.getByLabel(/^Backgammon/).check();
    await page.getByLabel("Doubling cube", { exact: true }).uncheck();
    await page.getByLabel("Bruno").check();
    await page.getByLabel("real dice").check();
  }, "Against the computer");
  await expect(app.status).toHaveText("White: throw, and tap what the die shows.");
  await app.press("3");
  await expect(app.status).toHaveText(/^Bruno: the first die shows 3/);
  await app.press("1");
  await app.tap("8", "6");
  await app.press("End turn");
  await app.reload();
  await app.press("4");
  await app.press("2");
  await expect(app.status).toHaveText("White: throw, and tap what the die shows.");
  expect(await app.moves()).toBe("31 8/5,6/5 42 8/4,6/4");
});

test("the fingerprint shown at the start fits the seed shown at the end, and the seed gives the throws", async ({ app, page }) => {
  await app.start("tables");
  const fingerprint = await (await app.open("Dice")).locator(".fingerprint").textContent();
  await app.press("Close");
  await expect(page.locator("main")).not.toContainText(fingerprint);
  await app.press("Throw");
  await expect(await app.open("Dice")).toContainText(fingerprint);
  expect(await page.content()).not.toContain((await app.save()).seed);
  await app.press("Close");
  await app.use("Resign");
  await app.press("Single game");
  await app.press("Accept");
  await app.seeTheBoard();
  const seed = await (await app.open("Dice")).locator(".seed").textContent();
  expect(createHash("sha256").update(seed).digest("hex").slice(0, 16)).toBe(fingerprint.replaceAll(" ", ""));
  // The lot uses up the first throw.
  expect(JSON.parse(execFileSync(TAVL, ["dice", seed])).throws[1]).toBe((await app.moves()).split(" ")[1]);
});

test("the statistics count each player's dice", async ({ app }) => {
  await app.resume({ rules: "tables/toute-table", moves: "white 31 8/5,6/5 66 24/18(2),13/7(2) 42" });
  const cells = (await app.open("Dice")).locator("td");
  await expect(cells.first()).toBeVisible();
  expect((await cells.allTextContents()).slice(0, 9)).toEqual(["2", "1", "", "5.0", "12.0", "7.0", "0 (0%)", "1 (100%)", "17%"]);
});

test("forced moves play themselves when asked to, but not again after an undo", async ({ app }) => {
  await app.set({ forced_moves: true, pace: "fast" });
  await app.resume({ rules: "draughts/dam", start: "W:Wc3,a1:Bd4,a7,h8" });
  await expect(app.status).toHaveText("Black: move a piece.");
  await app.press("Undo");
  await expect(app.status).toHaveText("White: capture with a marked piece.");
});

test("the men are borne off for a person when asked to", async ({ app }) => {
  await app.set({ bear_off: true, pace: "fast" });
  await app.resume({ rules: "tables/toute-table", start: xgid("-AA-AA-------------bb-----", "21") });
  await expect(app.status).toHaveText("Black: throw the dice.");
  expect(await app.moves()).toBe("2/off,1/off");
});

test("the memory helper is off at first, and then shows what the attacks have shown", async ({ app, page }) => {
  await app.resume({ rules: "myretuen/box", players: [{}, {}, {}, {}], start: "players=4 stacks=f10:r,g10:y,h10:y dice=21", moves: "f10-g10 bounce" });
  await expect(page.locator(".pole")).toHaveCount(0);
  await (await app.open("Settings")).getByLabel("memory helper").check();
  await app.press("Close");
  await expect(page.locator(".pole")).toHaveCount(2);
  expect((await page.locator(".pole").allTextContents()).sort()).toEqual(["A+", "A−"]);
  await app.tap("f10");
  await expect(page.locator(".pole")).toHaveText(["0%", "54%"]);
  await expect(app.note).toHaveText("Repels g10.");
});
