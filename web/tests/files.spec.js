// Other programs' files, and our own, in and out of the page.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "./app.js";

const pdn = (white, moves = "1. 32-28 19-23 2. 28x19 2-0") => `[Event "Cup"]\n[White "${white}"]\n[Black "Bo"]\n[GameType "20"]\n${moves}\n\n`;
const games = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("tavl:game:")).length);

async function paste(app, text) {
  await app.page.goto("./#/open");
  await app.page.getByLabel("Or paste").fill(text);
  await app.press("Open");
}

async function pick(page, buffer) {
  await page.goto("./#/open");
  await page.getByLabel("Choose a file").setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(buffer) });
}

test("a pasted game opens at its start, with names and comments as text, and only once", async ({ app, page }) => {
  const text = pdn("<b>Søren</b>", "{From https://club.example/link/7} 1. 32-28 {<img src=x> is sound} 19-23 2-0");
  for (let time = 0; time < 2; time++) {
    await paste(app, text);
    await expect(page.locator(".players b")).toHaveText(["Bo", "<b>Søren</b>"]);
  }
  await app.press("Next turn");
  await expect(app.note).toHaveText("<img src=x> is sound");
  await app.press("Review");
  await expect(app.status).toHaveText("The review is ready.");
  await page.goto("./#/shelf");
  await expect(page.locator(".shelf li")).toHaveCount(1);
  await expect(page.locator(".results")).toHaveCount(0);
});

test("a file of many games has a chooser, which names the broken one and is there on the way back", async ({ app, page }) => {
  const text = Array.from({ length: 40 }, (_, index) => pdn(`Åse ${index}`, index === 1 ? "1. 32-28 19-23 2. 37-32 *" : undefined)).join("");
  await pick(page, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  const choices = page.locator(".choices button");
  await expect(page.locator("details .warning")).toHaveText("Game 2, line 11, move 2. 37-32: you must capture. The game is kept up to there.");
  await expect(choices).toHaveCount(30);
  await app.press("Show more");
  await expect(choices).toHaveCount(40);
  await page.getByLabel("Search").fill("åse 37 cup");
  await expect(choices).toHaveText([/^37\. Åse 36/, /^38\. Åse 37 – BoCup · 2-0$/]);
  await choices.last().click();
  await expect(page.locator(".players.bottom b")).toHaveText("Åse 37");
  await page.goBack();
  await expect(page.getByLabel("Search")).toHaveValue("åse 37 cup");
  await app.press("Add these 2 to my games");
  await expect(page.getByRole("status")).toHaveText("Games added: 1.");
  expect(await games(page)).toBe(2);
});

test("a lone game that is cut short says where and why in the player's language, and opens up to there", async ({ app, page }) => {
  await app.set({ language: "da" });
  await page.goto("./#/open");
  await page.reload();
  await page.locator("textarea").fill(pdn("Ida", "1. 32-28 19-23 2. 37-32 *"));
  await app.press("Åbn");
  await expect(page.locator("details .warning")).toHaveText(/^Spil 1, linje 5, træk 2. 37-32: du skal slå/);
  await page.locator(".choices button").click();
  await expect(app.rows).toHaveCount(2);
});

test("the rules are asked for where the file does not tell and it matters", async ({ app, page }) => {
  await paste(app, "1. c3-d4 f6-g5 *");
  await page.getByRole("button", { name: /^Brazilian/ }).click();
  await expect(app.rows).toHaveCount(2);
  expect((await app.save()).setup.rules).toBe("draughts/brazilian");
  await paste(app, '[White "A"] 1. c3-d4 *\n\n[White "B"] 1. g3-h4 *');
  await app.press("Add them all to my games");
  await page.getByRole("button", { name: /^Dam/ }).click();
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.locator(".shelf b")).toHaveText(["Dam", "Dam", /^Brazilian/]);
});

test("a file can be dropped on a game or pasted anywhere, and a bare position goes to the analysis board", async ({ app, page }) => {
  const send = (type, text) =>
    page.evaluate(([type, text]) => {
      const data = new DataTransfer();
      if (type === "drop") data.items.add(new File([text], "game"));
      else data.setData("text", text);
      const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
    }, [type, text]);
  await app.resume({ rules: "morris/box", moves: "a1" });
  await send("drop", pdn("Ida"));
  await expect(page.locator(".players.bottom b")).toHaveText("Ida");
  await page.goto("./#/open");
  await expect(page.getByLabel("Or paste")).toBeVisible();
  await send("paste", "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:10");
  await expect(app.note).toContainText("Best is 8/5 6/5");
  expect(await games(page)).toBe(2);
});

test("what is no game, or too large, is refused with the cause", async ({ app, page }) => {
  await paste(app, "Dear Ida, how are you?");
  await expect(page.getByRole("alert")).toHaveText("There is no link, game or position in that.");
  await expect(page.getByLabel("Or paste")).toHaveValue(/^Dear Ida/);
  await pick(page, Buffer.alloc((20 << 20) + 1, " "));
  await expect(page.getByRole("alert")).toHaveText(/more than 20 MB/);
  await pick(page, pdn("Ida", "(".repeat(101)));
  await expect(page.getByRole("alert")).toHaveText(/^Game 1, line 5.*100/);
  expect(await games(page)).toBe(0);
});

const PLAYED = [
  { rules: "draughts/russian", moves: "c3-d4 f6-e5 d4xf6" },
  { rules: "morris/box", moves: "a1 b2 d1 d2 g1xb2" },
  { rules: "tables/backgammon", options: { length: { match: 3 } }, moves: "31 8/5,6/5 double take 64" },
  { rules: "myretuen/formica", options: { players: 3 }, players: [{}, {}, {}], moves: "21 66 43" },
];
for (const game of PLAYED) {
  test(`every file that ${game.rules} is exported to reads back`, async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.resume({ players: [{ name: 'Søren "]{' }, { name: "Zoë" }], ...game });
    await app.press("More");
    await page.getByRole("link", { name: "Export" }).click();
    await expect(app.button("Download")).toHaveCount(game.rules.startsWith("myretuen") ? 1 : 2);
    const files = [];
    for (const button of await app.button("Download").all()) {
      const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
      files.push(readFileSync(await download.path(), "utf8"));
    }
    await app.button("Copy").first().click();
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(files[0]);
    for (const file of files) {
      await page.evaluate(() => localStorage.clear());
      await pick(page, file);
      await expect.poll(() => games(page)).toBe(1);
      const { setup, moves } = JSON.parse(await page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes("game"))[1]));
      expect([setup.rules, moves, setup.players[0].name]).toEqual([game.rules, game.moves, game.players ? undefined : 'Søren "]{']);
      await page.goto("./");
    }
  });
}

// The Rust tests check the values of all these files. This is their way through the page.
for (const file of ["draughts/pdn/ussr1947.pdn", "tables/mat/gnubg-7p.mat", "morris/games/playok-1.pgn"]) {
  test(`${file} opens in the page`, async ({ app, page }) => {
    test.skip(!process.env.TAVL_REFERENCE, "TAVL_REFERENCE is not set");
    const choice = page.locator(".choices button").first();
    await pick(page, readFileSync(join(process.env.TAVL_REFERENCE, file)));
    await expect(async () => {
      if (await choice.isVisible()) await choice.click({ timeout: 500 });
      await expect(app.status).toHaveText(/^Looking back: turn 0 of \d\d/, { timeout: 100 });
    }).toPass({ intervals: [50], timeout: 60_000 });
  });
}
