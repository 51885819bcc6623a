// What every board shows and how it takes a move, and the boards of draughts and morris.

import { expect, test } from "./app.js";

test.describe("every board", () => {
  test("marks what can move, where to, and the last move", async ({ app, page }) => {
    await app.start("draughts");
    expect(await app.marked("movable")).toEqual(["a3", "c3", "e3", "g3"]);
    await app.tap("c3");
    expect(await app.marked("target")).toEqual(["b4", "d4"]);
    await app.tap("d4");
    await expect(page.locator(".last-move")).toHaveCount(2);
    await expect(app.status).toHaveText("Black: move a piece.");
  });

  test("snaps a near miss, by tap and by drag", async ({ app, page }) => {
    await app.start("draughts");
    await app.tap("c3");
    await page.mouse.click(...(await app.locate("d4", 0.8, 0)));
    await app.drag("h6", "g5", 0, 0.8);
    expect(await app.moves()).toBe("c3-d4 h6-g5");
  });

  test("drops a drag that the browser cancels", async ({ app, page }) => {
    await app.start("draughts");
    await page.mouse.move(...(await app.locate("c3")));
    await page.mouse.down();
    await page.mouse.move(...(await app.locate("d4")));
    await expect(page.locator(".dragged")).toHaveCount(1);
    await page.locator(".stage > .board").dispatchEvent("pointercancel", { pointerId: 1 });
    await page.mouse.up();
    await expect(page.locator(".dragged")).toHaveCount(0);
    expect(await app.moves()).toBe("");
  });

  test("has saved a throw by the time that it is drawn", async ({ app }) => {
    await app.resume({ rules: "tables/backgammon", options: { cube: false }, moves: "31 8/5,6/5" });
    const savedAtDrawing = await app.button("Throw").evaluate((button) => new Promise((done) => {
      new MutationObserver(() => done(localStorage["tavl:game:test"])).observe(document.body, { subtree: true, childList: true });
      button.click();
    }));
    expect(JSON.parse(savedAtDrawing).moves).toMatch(/^31 8\/5,6\/5 \d\d$/);
  });

  test("takes taps that come before the last one has been drawn", async ({ app, page }) => {
    await app.resume({ rules: "draughts/dam" });
    await page.evaluate((spots) => {
      for (const spot of spots) document.querySelector(`[data-spot="${spot}"]`).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }, ["c3", "d4", "f6", "e5", "a3"]);
    await expect(app.rows).toHaveCount(2);
    await expect(app.note).toHaveText("You must capture.");
  });

  test.describe("on a touch screen", () => {
    test.use({ hasTouch: true });

    test("takes taps", async ({ app, page }) => {
      await app.start("draughts");
      for (const square of ["c3", "d4"]) await page.touchscreen.tap(...(await app.locate(square)));
      await expect.poll(() => app.moves()).toBe("c3-d4");
    });
  });

  for (const [width, height] of [[360, 740], [740, 360], [820, 1180], [1440, 900]]) {
    test(`fits ${width}×${height} without scrolling`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      const size = () => page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
      for (const game of ["draughts", "morris", "myretuen", "tables"]) {
        await app.start(game, async () => {
          await expect(app.starter()).toBeVisible();
          expect((await size())[0]).toBe(width);
        });
        expect(await size()).toEqual([width, height]);
        const board = await page.locator(".frame, .forest").boundingBox();
        expect(board.width).toBeGreaterThan(0.75 * Math.min(width, height));
      }
      await app.set({ face_to_face: true });
      await app.resume({ rules: "tables/toute-table", moves: "black" });
      await expect(page.locator(".far")).toBeVisible();
      expect(await size()).toEqual([width, height]);
    });
  }
});

test.describe("draughts", () => {
  test("says why a move is refused", async ({ app }) => {
    await app.resume({ rules: "draughts/dam", moves: "c3-d4 f6-e5" });
    await app.tap("a3");
    await expect(app.note).toHaveText("You must capture.");
    await app.drag("d4", "c5");
    await expect(app.note).toHaveText("You must capture.");
    expect(await app.moves()).toBe("c3-d4 f6-e5");
  });

  test("takes a chain hop by hop, keeps jumped men, and resumes in mid-chain", async ({ app, page }) => {
    await app.resume({ rules: "draughts/dam", start: "W:Wc3,a1:Bd4,f6,a7" });
    await app.tap("c3", "e5");
    await expect(app.status).toHaveText("White: jump on with the same piece.");
    await expect(page.locator(".jumped")).toHaveCount(1);
    await app.reload();
    await app.press("Undo");
    expect(await app.marked("movable")).toEqual(["c3"]);
    await app.tap("c3", "e5", "g7");
    expect(await app.moves()).toBe("c3xg7");
    await expect(page.locator(".man.black:not(.effects *)")).toHaveCount(1);
  });

  test("asks which of two routes with the same ends is meant", async ({ app }) => {
    await app.resume({ rules: "draughts/english", start: "W:W26:B22,14,23,15" });
    await app.tap("26", "10");
    await expect(app.button("Via 17")).toBeVisible();
    await app.press("Via 19");
    expect(await app.moves()).toBe("26x19x10");
  });
});

test("morris shows the hand, the closed mill and the men that may be removed", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", start: "WW....B..............BBB w 5 5" });
  await expect(page.locator(".players.bottom")).toContainText("5 in hand");
  await app.drag("hand", "g7");
  await expect(page.locator(".mill")).toHaveCount(1);
  await app.reload();
  expect(await app.marked("target")).toEqual(["c5"]);
  await app.tap("a1");
  await expect(app.note).toHaveText(/A man in a mill is safe/);
  await app.tap("c5");
  expect(await app.moves()).toBe("g7xc5");
});
