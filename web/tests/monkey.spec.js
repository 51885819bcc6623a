// Careless use. `TAVL_MONKEY` sets the number of things done in each game.

import { expect, seededRandom, test } from "./app.js";

const DEEDS = Number(process.env.TAVL_MONKEY ?? 250);

const GAMES = [
  { rules: "draughts/russian", players: [{}, { level: 1 }], minutes: 1 },
  { rules: "morris/tournament" },
  { rules: "tables/backgammon", options: { length: { match: 3 } }, players: [{ level: 2 }, {}] },
  { rules: "tables/backgammon", options: { length: "unlimited" }, real_dice: true },
  { rules: "myretuen/formica", options: { players: 3 }, players: [{}, { level: 3 }, {}] },
  { rules: "myretuen/box", players: [{}, { level: 2 }], real_dice: true },
];

/** Mostly what a turn offers, and now and then anything at all. It runs in the page, which is far quicker. */
async function fiddle(random, deeds) {
  const any = (selector) => ((all) => all[Math.floor(random() * all.length)])(document.querySelectorAll(selector));
  const press = (element) => element?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  for (let deed = 0; deed < deeds && !document.querySelector(".failure"); deed++) {
    const dice = random();
    if (location.hash.match(/^#\/\w+$/)) document.querySelector("form")?.requestSubmit();
    else if (document.querySelector("dialog")) any("dialog :is(button, input)")?.click();
    else if (dice < 0.72) press(any(".spot.target") ?? any(".spot.movable, .buttons button"));
    else if (dice < 0.8) press(any(".spot"));
    else if (dice < 0.86) any(".spot")?.dispatchEvent(new KeyboardEvent("keydown", { key: ["u", "r", "f", "n", "Escape", "ArrowUp"][deed % 6], bubbles: true }));
    else any(dice < 0.99 ? ":is(.toolbar, .moves, .buttons) button:enabled" : ".bar button")?.click();
    await new Promise((resolve) => setTimeout(resolve, document.querySelector(".buttons button, .spot.movable, .spot.target") ? 0 : 40));
  }
}

for (const [index, game] of GAMES.entries()) {
  test(`${game.rules}${game.real_dice ? " with real dice" : ""} survives a monkey, and every game that it leaves opens`, async ({ app, page }) => {
    await app.set({ fast_pace: true, memory_helper: true, forced_moves: index % 2 === 0, face_to_face: index % 2 === 1 });
    await app.resume(game);
    await page.evaluate(`(${fiddle})((${seededRandom})(${index + 1}), ${DEEDS})`);
    await expect(page.locator(".failure")).toHaveCount(0);
    const ids = await page.evaluate(() => Object.keys(localStorage).flatMap((key) => key.match(/^tavl:game:(.+)/)?.[1] ?? []));
    expect(JSON.parse(await page.evaluate(() => localStorage["tavl:game:test"])).updated).toBeGreaterThan(0);
    for (const id of ids) {
      await page.goto("./");
      await page.goto(`./#/play/${id}`);
      await expect(app.status).toBeVisible();
    }
  });
}
