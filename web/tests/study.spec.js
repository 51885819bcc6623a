// The review, second tries and the editor.

import { expect, test } from "./app.js";

/** Ida gives a man away with her second move. */
const GAME = {
  rules: "draughts/dam",
  start: "W:Wa1,c3,g1,h2:Bc5,f8,b8,h8",
  moves: "h2-g3 h8-g7 c3-d4 c5xe3 resign:1",
  players: [{ name: "Ida" }, { level: 3 }],
};
const link = (page, name) => page.getByRole("link", { name, exact: true });

async function review(app, game) {
  await app.resume(game);
  await app.page.goto("./#/review/test");
  await expect(app.status).toHaveText("The review is ready.");
}

test("a finished game's review marks the blunder, and the graph leads to each turn", async ({ app, page }) => {
  await app.resume(GAME);
  await app.press("Review");
  await expect(app.status).toHaveText("The review is ready.");
  await expect(page.locator(".players small")).toHaveText([/^Accuracy \d+%$/, /^Accuracy [1-6]\d%$/]);
  await expect(app.rows.nth(2)).toHaveText("2.c3-d4??");
  const graph = await page.locator(".graph").boundingBox();
  await page.mouse.click(graph.x + (graph.width * 3) / 5, graph.y + 20);
  await expect(app.status).toHaveText("Ida: c3-d4 is a blunder.");
  await expect(app.note).toHaveText(/^Better is \S+\. The move played loses 1 piece\. That leaves a man hanging\.$/);
  await expect(page.locator(".arrow")).toHaveCount(2);
  await expect(app.button("c3, white man")).toBeAttached();
  await page.keyboard.press("ArrowRight");
  await expect(app.note).toHaveText(/^There was no real choice\. Chances: Ida \d+%, Otto \d+%\.$/);
  await app.press("Summary");
  await expect(page.getByRole("row", { name: /^Blunders/ }).getByRole("cell")).toHaveText(["1", "0"]);
  await expect(page.getByRole("row", { name: /^Luck/ })).toHaveCount(0);
});

test("a mistake's punishment is played on the board, which then comes back", async ({ app, page }) => {
  await review(app, GAME);
  await app.press("Next mistake");
  await app.press("Show why");
  const whites = page.locator(".playback .man.white:not(.vanishes *)");
  await expect(whites).toHaveCount(4);
  await expect(whites).toHaveCount(3);
  await expect(page.locator(".playback")).toHaveCount(0);
  await expect(app.button("c3, white man")).toBeAttached();
});

test("a mistake is tried again until a good move is found, and comes back for practice until one is found at once", async ({ app, page }) => {
  await review(app, GAME);
  const before = await app.save();
  await app.rows.nth(2).click();
  await app.press("Try again");
  await expect(app.status).toHaveText("Ida: find something better than c3-d4.");
  await app.tap("c3", "d4");
  await expect(app.note).toContainText("There is something better than c3-d4.");
  await app.press("Show the answer");
  await expect(app.note).toContainText("Best is");
  const best = (await app.note.textContent()).match(/[a-h]\d/g).slice(0, 2);
  await app.tap(...best);
  await expect(app.status).toHaveText("That is the move.");
  await app.press("Review");
  await expect(app.status).toHaveText("Ida: c3-d4 is a blunder.");

  await page.goto("./");
  await link(page, "Training").click();
  await link(page, "Practise your own mistakes (1)").click();
  await expect(app.status).toHaveText(/find something better/);
  await app.tap(...best);
  await expect(app.status).toHaveText("Well found!");
  await link(page, "Training").click();
  await expect(page.getByText("your mistakes come here")).toBeVisible();
  await page.reload();
  await page.goto("./#/review/test");
  await expect(app.status).toHaveText("The review is ready.");
  await page.goto("./#/puzzles");
  await expect(page.getByText("your mistakes come here")).toBeVisible();
  await page.goto("./#/play/test");
  expect(await app.save()).toEqual(before);
});

test("a review tells luck from skill, and can be stopped and taken up again", async ({ app, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/worker\/start\.js/, (route) => held.then(() => route.continue()).catch(() => {}));
  await app.resume({ rules: "tables/backgammon", moves: "31 8/5,6/5 roll 21 13/11,6/5 roll 66 24/18,24/18,13/7,13/7" });
  await app.press("More");
  await link(page, "Review").click();
  await app.press("Stop");
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "8");
  release();
  await app.press("Go on");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await app.rows.nth(2).click();
  await expect(app.note).toHaveText(/^The best move\. Luck: \+\d+%\./);
  await app.press("Summary");
  await expect(page.getByRole("row", { name: /^Luck/ }).getByRole("cell")).toHaveText([/^\+0\.\d{3}$/, /^−0\.\d{3}$/]);
  await page.goto("./#/play/test");
  expect((await app.save()).aided).toBe(true);
});

test("Myretuen's review is the same whatever the hidden ants are", async ({ app, page }) => {
  const seen = [];
  for (const seed of ["A", "Q"]) {
    await review(app, { rules: "myretuen/box", seed, start: "players=2 turn=r stacks=f10:r,g10:y,h10:b", moves: "12 f10-g10 snap g10-e10 34" });
    seen.push(await page.locator(".graph svg, .players, .moves ol").evaluateAll((parts) => parts.map((part) => part.querySelector(".band")?.getAttribute("d") ?? part.textContent)));
    await page.reload();
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0].at(-1)).toMatch(/^M0 200L0 \d+L1 \d+L2/);
});

test("the draughts editor says why a set-up is impossible, and hands a possible one over", async ({ app, page }) => {
  const talk = page.locator(".talk");
  await page.goto("./#/puzzles");
  await link(page, "Set up a position").first().click();
  await expect(talk).toContainText("Choose a piece");
  await app.tap("d4");
  await expect(talk).toHaveText("Impossible: a side has more than 12 pieces.");
  await expect(app.button("Analyse")).toBeDisabled();
  await app.press("Empty");
  await app.tap("b8");
  await expect(talk).toHaveText(/far row would be a king/);
  await page.getByLabel("white king", { exact: true }).check();
  await app.tap("b8");
  await expect(talk).toHaveText("The game would be over.");
  await page.getByLabel("Who is to play").selectOption({ index: 1 });
  await expect(talk).toHaveText(/would be over\. White wins/);
  await page.getByLabel("black man", { exact: true }).check();
  await app.tap("h6");
  await page.reload();
  await expect(page.getByLabel("The position as text")).toHaveValue("B:WK1:B12");
  await page.getByLabel("The position as text").fill("W:W99:B1");
  await page.keyboard.press("Enter");
  await expect(talk).toHaveText(/"99" is not a square/);
  await expect(app.button("Analyse")).toBeDisabled();
  await page.getByLabel("The position as text").fill("B:WK1:B12");
  await page.keyboard.press("Enter");
  await app.press("Analyse");
  await expect(page.locator(".candidates button")).toHaveText([/h6-g5/]);
});

test("the analysis board calls a morris move proven only where the game is solved", async ({ app, page }) => {
  const worths = page.locator(".candidates span");
  await app.resume({ rules: "morris/box", moves: "d2 d6 f4 b4 a1 g7 e5 c3" });
  await page.goto("./#/analysis/test/0");
  await expect(worths).toHaveText(Array(3).fill("Proven draw"));
  await page.goto("./#/analysis/test/8");
  await expect(worths).toHaveText(Array(3).fill(/%$/));
});

test("the morris and tables editors count the men", async ({ app, page }) => {
  const [talk, text] = [page.locator(".talk"), page.getByLabel("The position as text")];
  await page.goto("./#/editor/morris/tournament/start");
  await expect(talk).toBeVisible();
  await app.tap("a7", "d7");
  await expect(text).toHaveValue("WW...................... w 7 9");
  await page.getByLabel("Men in hand for White").selectOption({ index: 8 });
  await expect(talk).toHaveText("Impossible: a side has more than 9 pieces.");
  await app.press("Empty");
  await expect(talk).toHaveText(/neither side has enough/);

  await page.goto("./#/editor/tables/backgammon/start");
  await expect(text).toHaveValue(/^XGID/);
  await page.getByLabel("black man", { exact: true }).check();
  await app.tap("25");
  await expect(talk).toHaveText("Impossible: a side has more than 15 pieces.");
  await page.getByLabel("Take away").check();
  await app.tap("1");
  for (const [label, item] of [["Who is to play", "Black is to play."], ["Dice", "4-2"], ["Doubling cube", "Cube: 2, White."], ["Length", "Match to 5 points"], ["Score for Black", "Black: 2 points"]]) {
    await page.getByLabel(label, { exact: true }).selectOption(item);
  }
  await expect(text).toHaveValue(/^XGID=aa----E-C---eE---c-e----B-:1:1:-1:(42|24):0:2:\d:5:10$/);
  await app.press("Analyse");
  await expect(page.locator(".candidates button").first()).toContainText("bar/");
  await app.press("More");
  await app.press("Set up a position");
  await expect(page.getByLabel("Score for Black")).toHaveValue("Black: 2 points");
});

test("the editor starts afresh on another board, gives a man back to the hand, and sets up a single game", async ({ app, page }) => {
  const text = page.getByLabel("The position as text");
  await page.goto("./#/editor/draughts/dam/start");
  await page.getByLabel("Rules").selectOption({ label: "International draughts" });
  await expect(text).toHaveValue(/^W:W31\b.*50:B1\b.*20$/);

  await page.goto("./#/editor/morris/box/start");
  await expect(text).toHaveValue(/ w 9 9$/);
  await app.tap("a7");
  await page.getByLabel("Take away").check();
  await app.tap("a7");
  await expect(text).toHaveValue("........................ w 9 9");

  await page.goto("./#/editor/tables/backgammon/start");
  await page.getByLabel("Length").selectOption("One game");
  await app.press("Analyse");
  await app.press("More");
  await app.press("Play the computer from here");
  await page.getByRole("button", { name: /Vera/ }).click();
  await expect(page).toHaveURL(/#\/play\//);
  await expect(page.locator(".players :is(small, .score)")).toHaveText(["167 pips", "0/1", "167 pips", "0/1"]);
});

test("wrong addresses say so, and so does a part that cannot be fetched until it can", async ({ app, page }) => {
  await page.route(/puzzles\/morris/, (route) => route.abort(), { times: 1 });
  await page.goto("./#/puzzle/morris/1");
  await expect(page.getByRole("alert")).toHaveText(/could not be fetched/);
  await app.press("Try again");
  await expect(app.status).toHaveText(/find the best move/);
  await app.resume(GAME);
  const wrong = { "review/none": /not on this device/, "practice/test/99": /not on this device/, "puzzle/morris/0": /no such puzzle/, "puzzle/draughts/russian/1": /no such puzzle/, "position/morris/box/x": /cannot be set up/, "editor/myretuen/box/start": /no editor/ };
  for (const [route, words] of Object.entries(wrong)) {
    await page.goto(`./#/${route}`);
    await expect(page.getByRole("alert")).toHaveText(words);
  }
  await page.goto("./#/analysis/test/99");
  await expect(page.locator(".lines [aria-current]")).toHaveText("c5xe3");
});
