// What stands around the board: the move list, undo, and the ways to end a game.

import { expect, test } from "./app.js";

test("the move list is stepped through without changing the game", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", moves: "a1 d1 g1" });
  const whiteOnBoard = () => page.locator(".players.bottom small");
  await app.rows.first().click();
  await expect(app.status).toHaveText("Looking back: turn 1 of 3.");
  await expect(whiteOnBoard()).toHaveText("8 in hand");
  await app.tap("g7");
  await app.press("One turn back");
  await expect(whiteOnBoard()).toHaveText("9 in hand");
  await app.press("One turn forward");
  await app.press("Back to the game");
  await expect(whiteOnBoard()).toHaveText("7 in hand");
  expect(await app.moves()).toBe("a1 d1 g1");
});

test("undo and redo outlast a reload", async ({ app }) => {
  await app.resume({ rules: "morris/box", moves: "a1 d1" });
  await app.press("Undo");
  await app.reload();
  await expect(app.rows).toHaveCount(1);
  await app.press("Redo");
  expect(await app.moves()).toBe("a1 d1");
});

test("undo never rerolls the dice", async ({ app }) => {
  await app.resume({ rules: "tables/backgammon", moves: "31" });
  const replies = [];
  for (const spots of [["24", "21"], ["13", "10"]]) {
    await app.tap(...spots);
    await app.press("End turn");
    await app.press("Throw");
    replies.push((await app.moves()).split(" ").at(-1));
    await app.press("Undo");
    expect(await app.moves()).toBe("31");
  }
  expect(replies[0]).toMatch(/^\d\d$/);
  expect(replies[1]).toBe(replies[0]);
});

test("undo can be switched off", async ({ app, page }) => {
  await app.start("morris", () => page.getByLabel("Allow undo").uncheck());
  await app.tap("a1");
  await app.reload();
  await expect(app.button("Undo")).toHaveCount(0);
});

test("flip turns the board round", async ({ app }) => {
  await app.start("draughts");
  const corner = await app.locate("h8");
  await app.use("Flip");
  expect(await app.locate("a1")).toEqual(corner);
});

test("a draw is offered, declined and accepted", async ({ app }) => {
  await app.start("draughts");
  await app.use("Draw");
  await expect(app.status).toHaveText("White offers a draw. Black, do you accept?");
  await app.press("Decline");
  await expect(app.status).toHaveText("White: move a piece.");
  await app.use("Draw");
  await app.press("Accept");
  await expect(app.status).toHaveText("Nobody wins: the players agreed to stop.");
});

test("a resignation is confirmed, and the rematch changes seats", async ({ app, page }) => {
  await app.resume({ rules: "morris/tournament", players: [{ name: "Ida" }, { name: "Bo" }] });
  await app.use("Resign");
  await page.locator(".buttons").getByText("Resign").click();
  await expect(app.status).toHaveText("Bo wins: Ida resigned.");
  await app.press("Play again");
  await expect(app.status).toHaveText("Bo: place a man.");
  expect((await app.save()).setup.rules).toBe("morris/tournament");
});

test.describe("with the browser's own random source", () => {
  test.use({ seeded: false });

  test("each game gets a seed from it", async ({ app, page }) => {
    await page.addInitScript(() => {
      const fill = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (bytes) => {
        fill(bytes);
        if (bytes.length === 32) window.drawn = [...bytes];
        return bytes;
      };
    });
    await app.start("tables");
    expect([...Buffer.from((await app.save()).seed, "base64url")]).toEqual(await page.evaluate(() => window.drawn));
  });
});

test.describe("in a Danish browser", () => {
  test.use({ locale: "da-DK" });

  test("the app speaks Danish, and remembers a change to French", async ({ app, page }) => {
    await app.resume({ rules: "draughts/dam", moves: "c3-d4 f6-e5" });
    await app.tap("a3");
    await expect(app.note).toHaveText("Du skal slå.");
    await app.press("Mere");
    await app.press("Indstillinger");
    await page.getByLabel("Sprog").selectOption("Français");
    await page.reload();
    await expect(app.status).toHaveText("Blanc : prenez avec une pièce marquée.");
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  });
});
