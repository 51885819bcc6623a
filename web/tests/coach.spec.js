// Hints and warnings, during a game.

import { expect, test } from "./app.js";

const SHOT = "W:Wa1,e3,f2,g1,g3,h2:Bg5,e5,a7,b8,d8,a5";
/** `c3-d4` gives a man away. */
const TRAP = { rules: "draughts/dam", start: "W:Wa1,c3,g1,h2:Bc5,f8,b8,h8" };
const [HINTS, WARNINGS] = [{ hints: true }, { warnings: true }];

test("a hint draws the move, says why, and marks the game as helped", async ({ app, page }) => {
  await app.resume({ rules: "draughts/dam", start: SHOT, players: [HINTS, {}] });
  await app.press("Hint");
  await expect(app.note).toHaveText("Best is e3-f4. A shot: give a piece, which must be taken, and strike back. It wins 2 pieces for 1 within 2 moves.");
  const [[left, bottom], [right, top], arrow] = [await app.locate("e3"), await app.locate("f4"), await page.locator(".arrow").boundingBox()];
  expect(Math.hypot(arrow.x + arrow.width / 2 - (left + right) / 2, arrow.y + arrow.height / 2 - (top + bottom) / 2)).toBeLessThan(6);
  expect((await app.save()).aided).toBe(true);
  await app.press("Show why");
  await page.locator(".playback").click();
  expect(await app.moves()).toBe("");
  await app.tap("e3", "f4");
  await expect(page.locator(".arrow")).toHaveCount(0);
  await expect(app.button("Hint")).toBeDisabled();
});

const POSITIONS = [
  ["da", { rules: "morris/box", start: "B.W....BW.W...BB...W.... w 2 2" }, "Bedst er b2. En dobbeltmølle: det truer med to på én gang, og intet træk stopper begge.", 1],
  ["fr", { rules: "tables/toute-table", start: "4HPwATDgc/ABMA 31", pending: ["24/21"] }, /^Meilleur coup.: \S+\/B5 \S+\/B5\. Cela ferme la flèche B5\.$/, 2],
  ["en", { rules: "tables/backgammon", start: "XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10" }, /^Best is Double\. A 53% chance is enough/, 0],
  ["en", { rules: "myretuen/box", start: "players=2 turn=r stacks=a9:ryy,c8:y,b8:b dice=61" }, /^Best is running home with the ant that carries 2 ants\. It brings 2 captives home/, 1],
];
for (const [language, game, words, arrows] of POSITIONS) {
  test(`a hint in ${game.rules}, by the H key, in ${language}`, async ({ app, page }) => {
    await app.set({ language });
    await app.resume({ ...game, players: [HINTS, HINTS] });
    await page.locator(".spot").first().press("h");
    await expect(app.note).toHaveText(words);
    await expect(page.locator(".arrow")).toHaveCount(arrows);
  });
}

test("the coach is set for each profile, and for each seat during a game", async ({ app, page }) => {
  const black = page.getByRole("group", { name: "Coach for Bo" });
  await app.start("morris", async () => {
    await app.press("Black: Guest");
    await page.getByRole("dialog").getByText("New player").click();
    await page.getByLabel("Hints", { exact: true }).uncheck();
    await page.getByLabel("Blunder warnings").check();
    await app.name("Bo");
  });
  const [you, bo] = [{ profile: "" }, { name: "Bo", profile: "Bo" }];
  expect((await app.save()).setup.players).toEqual([{ ...you, ...HINTS }, { ...bo, ...WARNINGS }]);
  await app.open("Coach");
  await black.getByLabel("Hints").check();
  await page.getByRole("group", { name: "Coach for White" }).getByLabel("Hints", { exact: true }).uncheck();
  expect((await app.save()).setup.players).toEqual([you, { ...bo, ...HINTS, ...WARNINGS }]);
});

test("a blunder waits for its player's word, and the computer waits too", async ({ app, page }) => {
  await app.resume({ ...TRAP, undo: false, players: [WARNINGS, { level: 3 }] });
  await app.tap("c3", "d4");
  await expect(app.status).toHaveText("White: careful! c3-d4 looks like a blunder.");
  await expect(app.note).toHaveText("Otto could answer c5xe3, as shown in red. Your move loses 1 piece. That leaves a man hanging.");
  const [threat, [x, y]] = [await page.locator(".arrow.threat").boundingBox(), await app.locate("d4")];
  expect(Math.hypot(threat.x + threat.width / 2 - x, threat.y + threat.height / 2 - y)).toBeLessThan(6);
  await app.press("Take back");
  expect([await app.moves(), (await app.save()).aided]).toEqual(["", true]);
  await app.tap("c3", "d4");
  await app.press("Play it anyway");
  await expect.poll(() => app.moves()).toBe("c3-d4 c5xe3");
});

test("nothing but the player's word lets a blunder stand, and one that ends the game shows no seed", async ({ app, page }) => {
  await app.resume({ rules: "tables/backgammon", moves: "31 8/5,6/5 double", undo: false, players: [{ name: "Ida", ...WARNINGS }, {}] });
  const escapes = [() => app.press("One turn back").then(() => app.press("Back to the game")), () => app.use("Flip"), () => page.reload()];
  for (const escape of [() => app.open("Dice").then((sheet) => expect(sheet).toContainText("shown here when the game is over")).then(() => page.reload()), ...escapes]) {
    await app.press("Drop");
    await expect(app.status).toHaveText("Ida: careful! Drop looks like a blunder.");
    await escape();
    await expect(app.button("Take")).toBeVisible();
    expect(await app.save()).toMatchObject({ cursor: 3, finished: false });
  }
});

test("a sound move stands unasked, and the other seat is not warned", async ({ app }) => {
  await app.resume({ ...TRAP, players: [WARNINGS, {}] });
  await app.tap("a1", "b2");
  await expect(app.status).toHaveText("Black: move a piece.");
  expect(await app.moves()).toBe("a1-b2");
  await app.tap("c5", "b4");
  expect(await app.status.textContent()).toMatch(/^White: .*capture/);
  expect((await app.save()).aided).toBeUndefined();
});

test("a warning comes before the dice are seen", async ({ app }) => {
  await app.resume({ rules: "tables/backgammon", start: "XGID=--A-A------------------a--:0:0:1:00:0:0:0:0:10", players: [WARNINGS, {}] });
  await app.press("Throw");
  await expect(app.status).toHaveText("White: careful! not doubling looks like a blunder.");
  expect(await app.moves()).toBe("");
  await app.press("Play it anyway");
  expect(await app.moves()).toMatch(/^roll \d\d$/);
});

test("an attack is judged before the magnets act", async ({ app, page }) => {
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  await page.route(/worker\/start\.js/, answer);
  await app.resume({ rules: "myretuen/box", start: "players=2 turn=r stacks=f10:r,g10:y dice=61", players: [WARNINGS, {}] });
  await app.tap("f10", "g10");
  await expect(app.status).toHaveText("The coach is looking…");
  expect(await app.save()).toMatchObject({ moves: "", cursor: 0 });
  await (await asked).continue();
  await expect(app.status).not.toHaveText("The coach is looking…");
  if (await app.button("Play it anyway").isVisible()) await app.press("Play it anyway");
  expect(await app.moves()).toMatch(/^f10-g10 (snap|bounce)$/);
});

test("without wasm SIMD the computer and the coach say why, and people play on", async ({ app, page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await app.resume({ ...TRAP, players: [WARNINGS, {}] });
  await app.tap("c3", "d4");
  await expect(app.note).toContainText("too old for the computer");
  await app.tap("c5", "e3");
  expect(await app.moves()).toBe("c3-d4 c5xe3");
  await app.resume({ rules: "morris/box", players: [{ level: 1 }, {}] });
  await expect(app.status).toContainText("too old for the computer");
});
