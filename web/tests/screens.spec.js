// Nothing overflows or is cut off on the smallest screens, in any language.

import { expect, test } from "./app.js";

const FOUR = { rules: "myretuen/box", options: { players: 4 }, players: ["Alexandra", "Bartholomew", "Christoffer", "Dominique"].map((name) => ({ name })) };

/** Games at moments with much to say or many buttons. */
const MOMENTS = [
  { rules: "tables/toute-table" },
  { rules: "tables/backgammon", options: { length: { match: 5 } }, moves: "31 8/5,6/5 double" },
  { rules: "tables/backgammon", real_dice: true, options: { cube: false }, moves: "31 8/5,6/5" },
  { ...FOUR, start: "players=4 stacks=g4:yrrrrrrrrrrrr,j4:g prison=rr emergency=r:6", real_dice: true },
  { ...FOUR, start: "players=4 stacks=f12:ry dice=21", moves: "f12-d13" },
  { rules: "morris/box", start: "WW....B..............BBB w 5 5", pending: ["g7"] },
  { rules: "draughts/dam", moves: "c3-d4 f6-e5" },
];

/** Runs in the page: the parts that hold more than they show. */
const overflowing = () =>
  [document.documentElement, ...document.querySelectorAll(".talk, .buttons, .figures")]
    .filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
    .map((part) => `${part.className || part.tagName}: ${part === document.documentElement ? "" : part.textContent}`);

for (const [width, height, face_to_face] of [[320, 568, false], [390, 664, false], [360, 640, true], [640, 320, true]]) {
  test(`at ${width}×${height}${face_to_face ? ", face to face," : ""} every word and button is in sight`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.set({ face_to_face, language: "fr" });
    for (const game of MOMENTS) {
      await app.resume(game);
      expect.soft(await page.evaluate(overflowing)).toEqual([]);
    }
  });
}

test("the dice of four players fit 320 px", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.resume({ ...FOUR, moves: "21 66 43 55 66" });
  await app.open("Dice");
  await expect(page.locator(".figures tr")).toHaveCount(10);
  expect(await page.evaluate(overflowing)).toEqual([]);
});
