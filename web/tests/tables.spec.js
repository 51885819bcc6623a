// The board of tables.

import { execFileSync } from "node:child_process";

import { TAVL, expect, test } from "./app.js";

test("with tap-then-target men move one at a time, and are taken back until the turn is ended", async ({ app, page }) => {
  await app.set({ tap_then_target: true });
  await app.resume({ rules: "tables/toute-table", moves: "white 31" });
  await expect(app.note).toHaveText("The throw is three and ace.");
  await app.tap("13", "12");
  await expect(app.note).toHaveText(/close a point/);
  await app.drag("24", "20");
  await expect(page.locator(".players.bottom")).toContainText("163 pips");
  await app.reload();
  await app.press("Undo");
  await app.press("Undo");
  await app.tap("8", "5", "6", "5");
  expect(await app.moves()).toBe("white 31");
  await app.press("End turn");
  await expect(app.rows.last()).toContainText("3-1 D8/B5 B6/B5");
});

test("has the old letters and home at the left in toute-table, and lets home change sides", async ({ app, page }) => {
  const homeIsLeft = async () => (await app.locate("1"))[0] < (await app.locate("12"))[0];
  await app.start("tables");
  await expect(page.locator(".table-letter")).toHaveText(["B", "D", "C", "A"]);
  expect(await homeIsLeft()).toBe(true);
  await app.use("Home side");
  await app.reload();
  expect(await homeIsLeft()).toBe(false);
});

test("doubles, resigns for a gammon and keeps the score", async ({ app, page }) => {
  await app.resume({ rules: "tables/backgammon", options: { length: { match: 5 } }, moves: "31 8/5,6/5" });
  // Drop comes up under the finger, and a double tap must not press it.
  await app.button("Double").dblclick();
  await expect(app.status).toHaveText("White: take the double and play for 2, or drop this game.");
  await app.press("Take");
  await expect(page.locator(".cube")).toHaveText("2");
  await app.use("Resign");
  await app.press("Gammon");
  await app.press("Accept");
  await expect(app.note).toHaveText("White scores 4 points (gammon).");
  await app.press("Next game");
  await expect(page.locator(".players.bottom")).toContainText("4/5");
  await expect(page.locator(".cube")).toHaveCount(0);
  await app.use("Resign");
  await app.press("Whole match");
  await expect(app.status).toHaveText(/wins: .* resigned/);
});

test("a tap plays a man, makes a point, swaps the dice, ends the turn and throws", async ({ app }) => {
  await app.resume({ rules: "tables/backgammon", moves: "31" });
  await app.tap("dice");
  await expect(app.button("Dice: 1, 3.")).toBeVisible();
  await app.tap("24");
  expect((await app.save()).pending).toEqual(["24/23"]);
  await app.press("Undo");
  await app.tap("5", "dice", "13");
  expect(await app.moves()).toMatch(/^31 8\/5,6\/5 roll \d\d$/);
});

test("a tap on the cube neither throws nor doubles", async ({ app }) => {
  await app.resume({ rules: "tables/backgammon", moves: "31 8/5,6/5" });
  await app.tap("cube");
  expect(await app.moves()).toBe("31 8/5,6/5");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("the points take 55% of an upright phone, and Double looks unlike Throw", async ({ app, page }) => {
    await app.resume({ rules: "tables/backgammon", options: { length: { match: 5 } }, moves: "31 8/5,6/5" });
    await expect.poll(async () => (await page.locator(".point.even").boundingBox()).height).toBeGreaterThan(0.55 * 844);
    const [double, thrower] = [await app.button("Double").boundingBox(), await app.button("Throw").boundingBox()];
    expect(thrower.width).toBeGreaterThan(2 * double.width);
  });

  test("a double tap on a man plays both dice, and one on the dice does not throw for the other side", async ({ app }) => {
    await app.resume({ rules: "tables/backgammon", moves: "53" });
    await app.doubleTap(await app.locate("13"));
    await app.doubleTap(await app.locate("dice"));
    expect(await app.moves()).toBe("53 13/10,13/8");
  });
});

/** Enters a play in the plain way, and counts the taps: one on each man, and one on the dice where the lower must go first. */
async function enter(app, dice, play) {
  const [high, low] = [...dice].map(Number).sort().reverse();
  const steps = play.replaceAll("*", "").replaceAll("bar", "25").replaceAll("off", "0").split(",").map((step) => step.split("/").map(Number));
  const [first, second] = steps;
  const isLow = ([from, to]) => high !== low && from - to <= low;
  const hasBlot = async (place) => /(White|Black) 1\b/.test(await app.page.locator(`[data-spot="${place}"]`).getAttribute("aria-label"));
  // One man may take the dice in either order, unless he would hit on the way.
  if (high !== low && first[1] === second?.[0] && second[1] > 0 && !play.includes("*,") && !(await hasBlot(first[0] - high))) {
    await app.tap(first[0]);
    await app.tap((await app.save()).pending[0].split("/")[1]);
    return 2;
  }
  if (isLow(first) && second && first[0] !== 25 && first[1] !== second[0] && second[1] > 0) steps.reverse();
  const taps = [...(isLow(steps[0]) ? ["dice"] : []), ...steps.map(([from]) => from)];
  await app.tap(...taps);
  return taps.length;
}

test("over a match the median turn takes four taps and a doublet six, with the throw and the confirmation", async ({ app }) => {
  const options = { length: { match: 3 }, cube: false };
  const ask = (command, moves, ...flags) =>
    JSON.parse(execFileSync(TAVL, [command, "tables/backgammon", "--options", JSON.stringify(options), ...flags], { input: `start\t${moves}\n` }));
  await app.resume({ rules: "tables/backgammon", options, moves: "31 8/5,6/5" });
  const counts = { plain: [], doublets: [] };
  while (!(await app.save()).finished) {
    if (await app.button("Next game").isVisible()) await app.press("Next game");
    while (await app.button("Throw").isVisible()) await app.tap("dice").then(() => app.drawn());
    const before = await app.moves();
    const [dice, { move }] = [before.slice(-2), ask("best", before, "--level", "5")];
    const taps = move === "pass" ? 0 : await enter(app, dice, move);
    await app.tap("dice");
    const reached = (moves) => ask("moves", before).find((legal) => legal.move === moves).position;
    expect(reached((await app.moves()).slice(before.length + 1)), `${dice} ${move}`).toBe(reached(move));
    counts[dice[0] === dice[1] ? "doublets" : "plain"].push(1 + taps + 1);
  }
  const median = (all) => all.sort()[all.length >> 1];
  console.log(Object.entries(counts).map(([kind, all]) => `${kind}: ${all.length} turns, median ${median(all)}, most ${all.at(-1)}`).join("; "));
  expect(median([...counts.plain, ...counts.doublets])).toBeLessThanOrEqual(4);
  expect(median(counts.doublets)).toBeLessThanOrEqual(6);
});

test("the lesson shows home and the way there", async ({ app, page }) => {
  await page.goto("./#/lesson/tables/backgammon");
  await expect(page.locator(".way-home")).toBeVisible();
  const [home, [x, y]] = [await page.locator(".home-board").boundingBox(), await app.locate("3")];
  expect([x > home.x, x < home.x + home.width, y > home.y, y < home.y + home.height]).not.toContain(false);
});
