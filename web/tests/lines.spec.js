// The analysis board as a study: writing, reading, sharing and exercises.

import { App, expect, test } from "./app.js";
import { LESSON, closeSheet, current, download, openLesson, paragraphs, paste, share } from "./lines.js";

const GAME = { rules: "draughts/dam", moves: "c3-d4 f6-g5 b2-c3 resign:2", players: [{ name: "Ida" }, { level: 3 }] };
const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Somebody else, on a device of their own. */
async function stranger(browser) {
  const context = await browser.newContext();
  return new App(await context.newPage());
}

test("a variation, its comment, mark and arrow outlast a reload, and the game stays as it was", async ({ app, page }) => {
  await app.resume(GAME);
  const before = await app.save();
  await page.goto("./#/analysis/test/1");
  await expect(current(page)).toHaveText(/c3-d4/);
  await app.tap("b6", "a5");
  await app.press("Comment, marks and line");
  await page.getByRole("textbox", { name: "Comment" }).pressSequentially("On the <b>edge</b>");
  await app.press("?!");
  await app.press("Arrows and rings");
  await app.drag("a5", "c3");
  await page.reload();
  await expect(paragraphs(page)).toHaveText([/^1\.\sc3-d4 f6-g5/, /^1\.\.\.\sb6-a5\?! On the <b>edge<\/b>/, /^2\.\sb2-c3/]);
  await expect(current(page)).toHaveText(/b6-a5/);
  await expect(page.locator(".stage .drawn")).toHaveCount(1);

  await app.press("Comment, marks and line");
  await app.press("Make main line");
  await expect(paragraphs(page).first()).toContainText("b6-a5");
  await app.press("Delete from here");
  await expect(page.locator(".lines")).not.toContainText("b6-a5");
  await app.press("Undo");
  await expect(page.locator(".lines")).toContainText("On the <b>edge</b>");

  await page.goto("./#/play/test");
  expect(await app.save()).toEqual(before);
  await page.goto("./#/analysis/test/0");
  await expect(page.locator(".lines")).toContainText("b6-a5?!");
});

test("keys and the wheel step through the lines without a focus, and Back from a game returns to them", async ({ app, page }) => {
  await openLesson(app);
  for (const [key, move] of [["End", "37x28"], ["ArrowLeft", "23x32"], ["Home", ""], ["ArrowRight", "32-28"], ["ArrowDown", "33-29"]]) {
    await page.keyboard.press(key);
    await expect(current(page)).toHaveText(move ? [new RegExp(move)] : []);
  }
  await page.mouse.move(...(await app.locate("28")));
  await page.mouse.wheel(0, 100);
  await expect(current(page)).toHaveText(/19-23/);
  await app.press("More");
  await app.press("Play the computer from here");
  await page.getByRole("radio", { name: /Black/ }).check();
  await page.getByRole("radio", { name: /Otto/ }).check();
  await page.getByRole("button", { name: /Otto/ }).click();
  await expect(app.rows).toHaveCount(3);
  expect((await app.save()).setup.players.map((player) => player.level)).toEqual([3, undefined]);
  await page.goBack();
  await expect(current(page)).toHaveText(/19-23/);
});

test("a line's dice stand, other dice make a variation, and a doublet is written once", async ({ app, page }) => {
  await app.resume({ rules: "tables/backgammon", options: { length: { match: 1 } }, moves: "31 8/5,6/5 33 6/3,6/3,6/3,6/3" });
  await page.goto("./#/analysis/test/1");
  await expect(page.locator(".lines")).toContainText("6/3(4)");
  await expect(app.note).toContainText("It makes point 5.");
  await app.press("One turn forward");
  await app.press("One turn forward");
  await expect(app.status).toHaveText("Black: tap a man to move it.");
  await app.press("Other dice");
  await app.press("6");
  await app.press("1");
  await expect(app.note).toContainText("It makes point");
  await page.locator(".candidates button").first().click();
  await expect(paragraphs(page)).toHaveText([/3-3 $/, /6-1.*13\/7 8\/7/, /6\/3\(4\)/]);
});

test("a link opens at the move with all its notes, and is kept only when asked", async ({ app, browser, page }) => {
  await openLesson(app);
  await page.locator(".lines").getByRole("button", { name: "17-22" }).click();
  const address = await (await share(app, "Link")).getByRole("textbox").inputValue();
  const reader = await stranger(browser);
  await reader.page.goto(address);
  await expect(current(reader.page)).toHaveText(/17-22\?!/);
  await expect(reader.page.locator(".lines")).toHaveText(await page.locator(".lines").textContent());
  const kept = () => reader.read(() => Object.keys(localStorage).filter((key) => key.startsWith("tavl:study:")).length);
  expect(await kept()).toBe(0);
  await reader.press("Chapters");
  await reader.press("Keep among my studies");
  expect(await kept()).toBe(1);
  await reader.page.goto(address.slice(0, address.indexOf("#") + 60));
  await expect(reader.page.getByRole("alert")).toContainText("cut short");
});

test("pictures, the printed page and the file are of the move on the screen, and comments stay text", async ({ app, page }) => {
  await openLesson(app);
  await page.keyboard.press("ArrowRight");
  await expect((await share(app, "Picture")).getByRole("textbox", { name: "FEN" })).toHaveValue(/^B:W28,31,33/);
  expect((await download(app, "PNG")).subarray(1, 4).toString()).toBe("PNG");
  const drawing = (await download(app, "SVG")).toString();
  const parts = await page.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, "image/svg+xml");
    return [picture.querySelectorAll("parsererror, img, script, use").length, picture.querySelectorAll("circle").length >= 40];
  }, drawing);
  expect(parts).toEqual([0, true]);
  await share(app, "File");
  expect((await download(app, "Download")).toString().replace(/\s+/g, " ")).toContain("(1. 33-29 {Modern, but not today's.} 1... 19-23 (1... 17-22?!) 2. 35-30)");
  await share(app, "Print");
  await link(page, "The text, with diagrams").click();
  await expect(page.locator(".paper .comment").nth(1)).toHaveText("The classical move. <img src=x onerror=alert(1)>");
  await expect(page.locator(".paper .diagram")).toHaveCount(1);
  await expect(page.locator(".paper img")).toHaveCount(0);
});

test("a trainer sends exercises, and nothing gives the pupil an answer", async ({ app, browser, page }) => {
  await paste(app, `${LESSON}\n\n[GameType "20"]\n[FEN "W:W32,37,43:B19,23"]\n1. 32-28 23x32 2. 37x28 *`);
  await app.press("Make a study of these");
  for (const chapter of [/^1\./, /^2\./]) {
    await app.press("Chapters");
    await page.getByRole("dialog").getByRole("button", { name: chapter }).click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await app.press("Chapters");
    await page.getByLabel("Exercise").selectOption({ index: 1 });
    await closeSheet(app);
  }
  const sheet = await share(app, "Print");
  await sheet.getByLabel("What to share").selectOption("The whole study");
  const paper = await link(page, "Diagrams, and the answers apart").getAttribute("href");
  await share(app, "File");
  const file = await download(app, "Download");
  await page.goto(`./${paper}`);
  await expect(page.locator(".problems figure")).toHaveCount(2);
  await expect(page.locator(".problems")).not.toContainText("32-28");
  await expect(page.locator(".answers")).toContainText("32-28!");

  const pupil = await stranger(browser);
  await pupil.page.goto(page.url().replace(/#.*/, "#/open"));
  await pupil.page.locator("input[type=file]").setInputFiles({ name: "homework.pdn", mimeType: "text/plain", buffer: file });
  await pupil.press("Make a study of these");
  await expect(pupil.status).toHaveText("Ida: find the best move.");
  await pupil.page.keyboard.press("End");
  await expect(pupil.page.locator("main")).toContainText("Take the centre.");
  await expect(pupil.page.locator("body")).not.toContainText(/32-28|classical/);
  await expect(pupil.page.locator(".arrow, .candidates").or(pupil.button("Share"))).toHaveCount(0);
  await pupil.tap("33", "29");
  await expect(pupil.page.locator(".lines")).toHaveText("Modern, but not today's.");
  await pupil.press("Try again");
  await pupil.tap("32", "28");
  await expect(pupil.status).toHaveText("Ida: find the next move.");
  await pupil.tap("31", "26");
  await expect(pupil.status).toHaveText("That is not the move.");
  await expect(pupil.note).toHaveText(/good one|can do now|better one/);
  await pupil.press("Show the answer");
  await expect(pupil.status).toHaveText("Ida: find the next move.");
  await pupil.tap("37", "28");
  await expect(pupil.status).toHaveText("That is the solution.");
  await pupil.press("Next exercise");
  await expect(pupil.status).toHaveText("White: find the best move.");
});

test("a backup holds studies, and restoring it twice adds them once", async ({ app, page }) => {
  await page.goto("./#/studies");
  await page.getByLabel("New study").selectOption({ index: 1 });
  await expect(page.locator(".lines")).toContainText("Play a move.");
  await app.tap("c3", "d4");
  await app.press("Chapters");
  await page.getByLabel("The study’s name").fill("Openings");
  await link(page, "Studies").click();
  const backup = await download(app, "Save all games to a file");
  await app.press("Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.locator(".studies li")).toHaveCount(0);
  await paste(app, backup.toString());
  await expect(page.getByText("Studies added or updated: 1.")).toBeVisible();
  await app.press("Open");
  await page.goto("./#/studies");
  await page.getByRole("link", { name: "Openings" }).click();
  await expect(paragraphs(page)).toHaveText([/c3-d4/]);
});

test("two tabs with one study keep each other's lines", async ({ app, context, page }) => {
  await page.goto("./#/position/morris/box/start");
  await expect(app.status).toBeVisible();
  await app.tap("a7");
  await expect(page).toHaveURL(/#\/study\//);
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await expect(current(other.page)).toHaveText(/a7/);
  await other.tap("d7");
  await expect(page.locator(".lines")).toContainText("d7");
  await app.tap("g7");
  await expect(paragraphs(other.page)).toHaveText([/a7 d7/, /g7/]);
});
