// Double taps, Back and reloads: none acts unasked, and none throws a choice away.

import { expect, saveText, test } from "./app.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const gameIds = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("tavl:game:")).sort());

test.describe("a double tap", () => {
  test.use({ hasTouch: true });

  test("on a bin deletes one game", async ({ app, page }) => {
    await page.goto("./#/open");
    const text = saveText({ rules: "morris/box", moves: "a1" });
    await page.evaluate((text) => Object.assign(localStorage, { "tavl:game:a": text, "tavl:game:b": text, "tavl:game:c": text }), text);
    await page.goto("./#/shelf");
    await app.doubleTap(await app.middle(app.button("Delete").first()));
    expect(await gameIds(page)).toHaveLength(2);
  });

  test("on Start starts one game, and presses nothing in it", async ({ app, page }) => {
    await page.goto("./#/draughts");
    await app.doubleTap(await app.middle(app.starter()));
    await expect(app.status).toHaveText("White: move a piece.");
    expect([(await gameIds(page)).length, (await app.save()).view.flipped]).toEqual([1, false]);
  });

  test("on End turn enters no real die, while one face can be tapped twice at any speed", async ({ app }) => {
    await app.resume({ rules: "tables/toute-table", real_dice: true, moves: "white 31", pending: ["8/5", "6/5"] });
    await app.doubleTap(await app.middle(app.button("End turn")));
    await expect(app.status).toHaveText("Black: throw, and tap what the die shows.");
    await app.doubleTap(await app.middle(app.button("6")));
    expect(await app.moves()).toBe("white 31 8/5,6/5 66");
  });

  test("at the edge of a morris point places one man", async ({ app }) => {
    await app.resume({ rules: "morris/box" });
    await app.doubleTap(await app.locate("d5", 0.45, 0));
    expect(await app.moves()).toBe("d5");
  });

  test("that closes a mill removes no man", async ({ app }) => {
    await app.resume({ rules: "morris/box", moves: "c5 e4 d5 a1" });
    await app.doubleTap(await app.locate("e5", 0, 0.45));
    expect([await app.moves(), (await app.save()).pending]).toEqual(["c5 e4 d5 a1", ["e5"]]);
  });
});

test("the form outlasts the rules and a lesson, and their New game has the rules just taught", async ({ app, page }) => {
  await page.goto("./#/draughts");
  await page.getByText("Rules and options").click();
  await page.getByLabel("Allow undo").uncheck();
  await page.getByRole("radio", { name: /^Russian/ }).check();
  await link(page, "How to play").click();
  await link(page, "Lesson").click();
  await expect(app.status).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expect(page.locator("summary")).toContainText("Russian draughts · No undo");
  await page.goto("./#/rules/draughts/english");
  await link(page, "New game").click();
  await app.starter().click();
  await expect(app.status).toBeVisible();
  expect((await app.save()).setup).toMatchObject({ rules: "draughts/english", undo: false });
});

test("a lesson goes on after a reload", async ({ app, page }) => {
  await page.goto("./#/lesson/morris/box");
  await expect(app.status).toBeVisible();
  await app.tap((await app.marked("target"))[0]);
  await page.locator(".buttons .primary").click();
  await expect(page.locator(".progress")).toHaveText(/^2 \//);
  await page.reload();
  await expect(page.locator(".progress")).toHaveText(/^2 \//);
});

test("Back closes a sheet, and after one that was closed by hand it leaves the game at once", async ({ app, page }) => {
  await app.start("morris");
  await app.press("More");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.status).toBeVisible();
  await app.press("More");
  await app.press("Close");
  await page.evaluate(() => history.back());
  await expect(app.status).toHaveCount(0);
});

test("a question takes the keyboard's focus, and Escape leaves it and the field for moves", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", moves: "a1" });
  await app.button("More").press("Enter");
  await app.button("Resign").press("Enter");
  await expect(page.locator(".buttons button").first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.status).toHaveText("Black: place a man.");
  await page.keyboard.press("m");
  await expect(page.getByLabel("Type a move")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator(".spot:focus")).toHaveCount(1);
});

test("the language picker follows a change that is made in the settings", async ({ app, page }) => {
  await page.goto("./");
  await expect(page.locator(".stalled")).toHaveCount(0);
  const picker = page.locator(".home > header select");
  await picker.selectOption("Dansk");
  await app.press("Indstillinger");
  await page.getByRole("dialog").getByLabel("Sprog").selectOption("English");
  await expect(picker).toHaveValue("English");
});

test("a name that runs right to left does not turn a move round", async ({ app, page }) => {
  await app.resume({ rules: "draughts/international", moves: "32-27 19-23", players: [{ name: "دانا" }, { name: "נועה" }] });
  await page.goto("./#/review/test");
  await app.rows.first().click();
  await expect(app.status).toContainText("32-27");
  const lefts = await app.status.evaluate(({ firstChild }) => ["32", "27"].map((number) => {
    const [range, at] = [new Range(), firstChild.data.indexOf(number)];
    range.setStart(firstChild, at);
    range.setEnd(firstChild, at + 2);
    return range.getBoundingClientRect().left;
  }));
  expect(lefts[0]).toBeLessThan(lefts[1]);
});
