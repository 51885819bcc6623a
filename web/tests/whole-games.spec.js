// Each game from the home page to its result, through the pointer, with reloads on the way.

import { AntPlayer, playAntToken } from "./ant-player.js";
import { expect, seededRandom, test } from "./app.js";
import { followTheMarks, look } from "./marks.js";

// Nobody looks, so painting may be coarse.
test.use({ deviceScaleFactor: 0.25 });

const games = [
  ["draughts", "Dam (Danish draughts)", /wins: .* (has no pieces left|cannot move)|Nobody wins/],
  ["draughts", "International draughts", /wins: .* (has no pieces left|cannot move)|Nobody wins/],
  ["morris", "Mølle (Danish box rules)", /wins: .* (has only two men left|cannot move)|Nobody wins/],
  ["tables", "Toute-table", /wins: all fifteen men are borne off/],
  ["tables", "Backgammon", /wins: the match’s points are reached/, "Match to 3 points"],
];

for (const [game, rules, result, length] of games) {
  test(`${rules} is played to the end`, async ({ app, page }) => {
    await app.start(game, async () => {
      await page.locator(".rules b").getByText(rules, { exact: true }).click();
      if (length) await page.getByLabel("Length").selectOption(length);
    });
    const random = seededRandom(7);
    let reloads = 0;
    for (let gestures = 0, screen; !(screen = await look(app)).isOver; gestures++) {
      if (reloads < 3 && gestures > 8 * (reloads + 1) && !screen.selected) {
        await app.reload();
        reloads++;
      }
      await followTheMarks(page, screen, random);
    }
    expect(reloads).toBeGreaterThan(0);
    await expect(app.status).toHaveText(result);
    await app.seeTheBoard();
    await app.reload();
    await page.goto("./#/shelf");
    await expect(page.getByText("Finished games (1)")).toBeVisible();
  });
}

for (const [players, rules] of [[2, "formica"], [3, "box"], [4, "formica"]]) {
  test(`Myretuen (${rules}) for ${players} is played to the end`, async ({ app, page }) => {
    await app.start("myretuen", async () => {
      await page.getByLabel(`${players} players`).check();
      if (players < 4) await page.getByLabel("Rules of the box").check();
      if (rules === "formica") await page.getByLabel(/^Formica/).check();
    });
    const player = new AntPlayer(`myretuen/${rules}`, (await app.save()).setup.options, seededRandom(players));
    try {
      for (let actions = 1, moves = await app.moves(), token; (token = await player.choose(moves)); actions++) {
        await playAntToken(token, { press: (name) => app.press(name), move: (...spots) => (actions % 3 ? app.tap(...spots) : app.drag(...spots)) });
        const played = (await app.moves()).slice(moves.length + 1);
        expect(played.split(" ")[0]).toMatch(/^\d\d$/.test(token) ? /^\d\d$/ : token);
        moves += ` ${played}`;
        if (actions % 70 === 0 && !(await app.save()).finished) await app.status.click().then(() => app.reload());
      }
    } finally {
      player.stop();
    }
    await expect(app.status).toHaveText(/wins: the ant queen is complete/);
    await app.seeTheBoard();
    await expect(page.locator(".players .active small")).toHaveText({ 2: "7/7 + 7/7", 3: "7/7", 4: "5/5" }[players]);
    // Of two players, the loser may have one queen too.
    const complete = (await page.locator(".players small").allTextContents()).join().match(/7\/7/g)?.length ?? 0;
    await expect(page.locator(".nest .queen").filter({ hasNot: page.locator(".missing") })).toHaveCount(complete);
  });
}
