// From the home page to the result: the three ways to start, the profiles and the ladder.

import { expect, saveText, test } from "./app.js";

const card = (page, name) => page.locator(".cards").getByRole("link", { name });
const beaten = (page) => page.locator(".rung.beaten > span:not(.unseen)");

/** White wins with c3xe5. */
const ENDING = { rules: "draughts/dam", start: "W:Wc3:Bd4" };

test("the computer is two taps away, and the home page then says whose turn it is", async ({ app, page }) => {
  await page.goto("./");
  for (const name of [/^Dam/, /^Checkers/, /^Mølle/, /^Myretuen/, /^Backgammon/, /^Toute-table/]) await expect(card(page, name)).toBeInViewport();
  await card(page, /^Mølle/).click();
  await app.starter("Against the computer").click();
  await app.tap("d2");
  await expect(app.rows).toHaveCount(2);
  await expect(page.locator(".mark-target")).toHaveAttribute("d", "");
  await page.goBack();
  await page.locator(".shelf").getByRole("link", { name: /Mølle Kiki Your turn/ }).click();
  await expect(app.status).toHaveText("White: place a man.");
});

test("Checkers and Dam each start their own rules, whichever was played last", async ({ app, page }) => {
  for (const [name, rules] of [[/^Checkers/, "draughts/english"], [/^Dam/, "draughts/dam"], [/^Backgammon/, "tables/backgammon"]]) {
    await page.goto("./");
    await card(page, name).click();
    await app.starter().click();
    await expect(app.status).toBeVisible();
    expect((await app.save()).setup.rules).toBe(rules);
  }
});

test("a game by link moves only its own seat, has Send at hand, and its link names no profile", async ({ app, page, browser }) => {
  await app.start("morris", () => app.press("Change: You").then(() => app.name("Ida")).then(() => page.getByLabel("By link").check()), "Far away");
  await app.tap("a1", "d1");
  expect(await app.moves()).toBe("a1");
  await app.press("Send to Black");
  const other = await (await browser.newContext()).newPage();
  await other.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await expect(other.locator(".players b")).toHaveText(["Ida", "Black"]);
  expect(await other.evaluate(() => Object.values(localStorage).join())).not.toContain('"profile"');
});

test("Myretuen is quick at first, and the rules of the box are one tap away", async ({ app, page }) => {
  await app.start("myretuen");
  expect((await app.save()).setup.options).toEqual({ players: 2, one_queen: true, parts: 4 });
  await app.start("myretuen", () => page.getByLabel("4 players").check().then(() => page.getByLabel(/^Formica/).check()));
  expect((await app.save()).setup.options).toEqual({ players: 4, one_queen: false, parts: 5 });
  await app.start("myretuen", async () => {
    await page.getByLabel(/^Myretuen/).check();
    await page.getByLabel("2 players").check();
    await page.getByLabel("Rules of the box7 parts, about 50 min").check();
  });
  expect((await app.save()).setup.options).toEqual({ players: 2, one_queen: false });
});

test("a profile needs a name of its own, and names stay text", async ({ app, page }) => {
  await page.goto("./#/draughts");
  for (const [name, fault] of [["<b>Åse</b>"], [" ", "Type a name."], ["<b>Åse</b> ", "Another player here has that name."]]) {
    await app.press("New player");
    await app.name(name);
    if (fault) await expect(page.getByRole("alert")).toHaveText(fault).then(() => app.press("Close"));
  }
  await app.starter("Against the computer").click();
  await expect(app.status).toHaveText("<b>Åse</b>: move a piece.");
});

test("two names typed on a new device sit together", async ({ app, page }) => {
  await page.goto("./#/morris");
  for (const name of ["Ida", "Bo"]) {
    await app.press("New player");
    await expect(page.getByRole("textbox", { name: "Name" })).toBeFocused();
    await page.keyboard.type(`${name}\n`);
  }
  await expect(page.locator(".people span")).toHaveText(["Ida", "Bo"]);
  await app.starter().click();
  await expect(page.locator(".players b")).toHaveText(["Ida", "Bo"]);
});

test("a win leads to the next character, and is on the winner's ladder alone, under any later name", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.resume({ ...ENDING, players: [{}, { level: 2 }] });
  await app.tap("c3", "e5");
  await expect(page.locator(".result .status")).toHaveText("White wins: Milo has no pieces left.");
  await expect(page.locator(".confetti")).toBeAttached();
  await page.keyboard.press("Tab");
  await expect(app.button("Next: play Otto")).toBeFocused();
  await page.reload();
  await expect(beaten(page)).toHaveText(["Milo"]);
  await app.press("Next: play Otto");
  await expect(page.locator(".players.top b")).toHaveText("Otto");
  await page.goto("./#/draughts");
  await app.press("Change: You");
  await app.name("Ida");
  await expect(page.getByLabel("Otto")).toBeChecked();
  await expect(beaten(page)).toHaveText(["Milo"]);
  await app.press("New player");
  await app.name("Bo");
  await expect(beaten(page)).toHaveCount(0);
  await expect(page.getByLabel("Kiki")).toBeChecked();
  await page.getByRole("radio", { name: "Ida" }).check();
  await expect(beaten(page)).toHaveText(["Milo"]);
});

test("a loss to the computer has no confetti and no next character, and can be undone from the board", async ({ app, page }) => {
  await app.resume({ rules: "draughts/dam", start: "W:Wc3:Bc5", players: [{}, { level: 3 }] });
  await app.tap("c3", "d4");
  await expect(page.locator(".result .status")).toHaveText("Otto wins: White has no pieces left.");
  await expect(page.locator(".confetti, .rung.beaten")).toHaveCount(0);
  await expect(page.locator(".ways-on > *")).toHaveText(["Play again", "Review", "See the board"]);
  await app.seeTheBoard();
  await app.press("Undo");
  await page.goBack();
  await expect(app.status).toHaveText("White: move a piece.");
});

test("the names, results and pace of the first release carry over, and practice is each profile's own", async ({ app, page }) => {
  const won = saveText({ rules: "morris/box", players: [{ name: "Ida", warnings: true }, { level: 4 }], moves: "a1 resign:2", more: { finished: true, winner: 0, updated: 2 } });
  const shared = saveText({ rules: "morris/box", players: [{ name: "Ida" }, { name: "Bo" }], moves: "a1 d1" });
  const settings = JSON.stringify({ version: 1, fast_pace: true, mistakes: ["shared 1 d1"] });
  await page.goto("./");
  await page.evaluate((stored) => Object.assign(localStorage, stored), { "tavl:game:won": won, "tavl:game:shared": shared, "tavl:settings": settings });
  await page.reload();
  await page.goto("./#/players");
  await expect(page.locator(".people span")).toHaveText(["Ida", "Bo"]);
  await expect(beaten(page)).toHaveText(["Vera"]);
  await page.goto("./#/puzzles");
  await expect(page.getByRole("radio", { name: "Ida" })).toBeChecked();
  await expect(page.locator('[href^="#/practice"]')).toHaveCount(0);
  await page.getByRole("radio", { name: "Bo" }).check();
  await expect(page.locator('[href="#/practice/shared/1"]')).toBeVisible();
  await page.goto("./#/play/shared");
  await expect((await app.open("Settings")).getByLabel("pace")).toHaveValue("Pace: fast");
});
