// Careless use. `TAVL_MONKEY` sets the number of things done in each game.

import { expect, seededRandom, test } from "./app.js";
import { Monkey } from "./monkey.js";
import { watchVitals } from "./vitals.js";

const DEEDS = Number(process.env.TAVL_MONKEY ?? 200);
/** The deeds between two checks. Each stretch begins with the game's next set-up. */
const STRETCH = Math.min(500, Math.ceil(DEEDS / 4));
/** How much more may be held at the end than at half-time. A longer game and newly compiled code need some. */
const SLACK = { wasm: 2 << 20, heap: 1 << 20, nodes: 100, listeners: 30 };

const GAMES = {
  draughts: [
    { rules: "draughts/russian", players: [{}, { level: 1 }], minutes: 1 },
    { rules: "draughts/international" },
    { rules: "draughts/dam", players: [{ level: 3 }, {}] },
  ],
  morris: [
    { rules: "morris/box", players: [{ level: 2 }, {}] },
    { rules: "morris/tournament", minutes: 1 },
    { rules: "morris/tournament", players: [{}, { level: 3 }] },
    { rules: "morris/box", more: { shared: "by-link", away: [1] } },
  ],
  tables: [
    { rules: "tables/backgammon", options: { length: { match: 3 } }, players: [{ level: 2 }, {}] },
    { rules: "tables/backgammon", options: { length: "unlimited" }, real_dice: true },
    { rules: "tables/toute-table", players: [{}, { level: 4 }] },
  ],
  myretuen: [
    { rules: "myretuen/formica", options: { players: 3 }, players: [{}, { level: 3 }, {}] },
    { rules: "myretuen/box", players: [{}, { level: 2 }], real_dice: true },
    { rules: "myretuen/box", players: [{ level: 1 }, {}] },
  ],
};

/** The lesser of the two weighings before `end`, since the browser now and then holds on to a board for a while. */
const floor = (weights, end) => Object.fromEntries(Object.keys(SLACK).map((what) => [what, Math.min(weights[end - 2][what], weights[end - 1][what])]));

/** The computer's pauses are for people's eyes. */
function shortenPauses() {
  const wait = setTimeout;
  window.setTimeout = (work, ms = 0, ...rest) => wait(work, ms < 2000 ? ms / 5 : ms, ...rest);
}

/** A shelf that grew without end would need more memory to show, and look like a leak. */
async function openAndClearGames({ page, status }) {
  const leave = async () => {
    await page.goto("./#/open");
    await expect(status).toHaveCount(0);
  };
  await leave();
  for (const id of await page.evaluate(() => Object.keys(localStorage).flatMap((key) => key.match(/^tavl:game:(.+)/)?.[1] ?? []))) {
    await page.goto(`./#/play/${id}`);
    await expect(status).toBeVisible();
    await leave();
    await page.evaluate((id) => localStorage.removeItem(`tavl:game:${id}`), id);
  }
}

// Nobody looks, so painting may be coarse.
test.use({ deviceScaleFactor: 0.25 });

for (const [index, [game, setups]] of Object.entries(GAMES).entries()) {
  test(`${game} survives a monkey with no error, no stuck turn and no leak, and every game that it leaves opens`, async ({ app, page }) => {
    test.setTimeout(300_000 + 1000 * DEEDS);
    const vitals = await watchVitals(page);
    await page.addInitScript(shortenPauses);
    await app.set({ pace: "fast", memory_helper: true, forced_moves: index % 2 === 0, face_to_face: index % 2 === 1 });
    await page.reload();
    await expect(page.locator(".cards")).toBeVisible();

    const monkey = new Monkey(page, setups, seededRandom(index + 1));
    const [birth, weights] = [await page.evaluate(() => performance.timeOrigin), []];
    for (let left = DEEDS; left > 0; left -= STRETCH) {
      await monkey.startNextGame();
      // Outside a step, each of Playwright's calls takes longer than the one before.
      await test.step(`${left} deeds to go`, () => monkey.play(Math.min(left, STRETCH)));
      await monkey.proveThatPlayGoesOn();
      await openAndClearGames(app);
      weights.push(await vitals.weigh());
      expect(vitals.errors).toEqual([]);
    }
    expect(await page.evaluate(() => performance.timeOrigin), "a new document would hide a leak").toBe(birth);
    const [answers, halfway, last] = [await vitals.answers(), floor(weights, weights.length >> 1), floor(weights, weights.length)];
    console.log(`${game}: ${JSON.stringify({ ...monkey.done, answers, halfway, last })}`);
    expect(answers).toBeGreaterThan(0);
    for (const [what, slack] of Object.entries(SLACK)) expect(last[what] - halfway[what], `growth of ${what}`).toBeLessThanOrEqual(slack);
  });
}
