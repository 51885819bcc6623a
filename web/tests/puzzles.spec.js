// Puzzles, their ratings, and the page that leads to them.

import { readFileSync } from "node:fs";

import { expect, test } from "./app.js";

const read = (rules) => JSON.parse(readFileSync(`web/puzzles/${rules.replace("/", "-")}.json`, "utf8"));
const link = (page, name) => page.getByRole("link", { name });
/** Black gives the man on g5, and takes three. */
const SHOT = "./#/puzzle/draughts/2";

async function type(app, move) {
  await app.drawn();
  await app.page.getByLabel("Type a move").fill(move);
  await app.page.getByLabel("Type a move").press("Enter");
}

/** Plays the solver's moves of a line, which may begin with the opponent's. */
async function solve(app, line) {
  const tokens = line.split(" ");
  const isAnswer = /^double (take|drop)$/.test(line) && (await app.button("Double").count()) === 0;
  const own = isAnswer ? tokens.slice(1) : tokens.filter((_, index) => index % 2 === 0);
  for (const [index, token] of own.entries()) {
    await expect(app.status).toHaveText(index === 0 ? /find the best move/ : /find the next/);
    await type(app, token);
    if (index < own.length - 1) await expect(app.status).toHaveText("That is the move.");
  }
}

test("a combination is played out against the reply, is named, and moves the rating that picks the next", async ({ app, page }) => {
  await page.goto(SHOT);
  await expect(page.locator("header")).not.toContainText("Shot");
  await expect(app.status).toHaveText(/find the best move/);
  await app.tap("g5", "f4");
  await expect(app.status).toHaveText(/find the next/);
  await type(app, "h4xb6");
  await expect(app.status).toHaveText("Well found!");
  await expect(page.locator("header")).toContainText("Shot · Easy");
  await expect(app.note).toHaveText(/^A shot: .* It wins 3 pieces for 1 within 2 moves\.\s+Your rating: 8\d\d \(\+\d+\)$/);
  await link(page, "Training").click();
  await expect(page.locator(".sets a").first()).toContainText("1 solved");
  await link(page, "Continue").click();
  await expect(page).toHaveURL(/#\/puzzle\/draughts\/dam\/\d+$/);
  const { rating } = read("draughts/dam")[Number(page.url().split("/").at(-1)) - 1];
  expect(Math.abs(rating - 835)).toBeLessThan(20);
});

test("a wrong move is refuted on the board, and a reload does not undo it", async ({ app, page }) => {
  await page.goto(SHOT);
  await expect(app.status).toHaveText(/find the best move/);
  await app.tap("e7", "d6");
  await expect(app.note).toContainText("See what White can do now.");
  await expect(page.locator(".playback")).toBeVisible();
  await app.press("Try again");
  await expect(page.locator(".playback")).toHaveCount(0);
  await page.reload();
  await solve(app, read("draughts/dam")[1].lines[0]);
  await expect(app.note).toContainText(/Your rating: 7\d\d$/);
});

const KINDS = [
  ["draughts/english", () => true],
  ["draughts/international", () => true],
  ["morris/box", ({ lines }) => lines.length > 1],
  ["tables/backgammon", ({ lines }) => lines[0].includes(",")],
  ["tables/backgammon", ({ lines }) => lines[0] === "roll"],
  ["tables/backgammon", ({ reason }) => reason.Doubles],
  ["tables/backgammon", ({ reason }) => reason.Drops],
  ["myretuen/box", ({ lines, reason }) => reason.Attacks && !lines[0].includes(" ")],
];

test("each kind of puzzle can be solved, by its last line too", async ({ app, page }) => {
  for (const [rules, isOfKind] of KINDS) {
    const puzzles = read(rules);
    const index = puzzles.findIndex((puzzle) => isOfKind(puzzle) && puzzle.lines.at(-1).split(" ").length <= 3);
    await page.goto(`./#/puzzle/${rules}/${index + 1}`);
    await expect(page.locator("h1")).toHaveText(`Puzzle ${index + 1}`);
    await expect(app.status).toHaveText(/find the best move/);
    await solve(app, puzzles[index].lines.at(-1));
    await expect(app.status).toHaveText("Well found!");
    await link(page, "Training").click();
    await expect(link(page, "Continue")).toBeVisible();
  }
});

test("what the first release counted as solved still is, and ratings are each profile's own", async ({ app, page }) => {
  const profiles = ["Ida", "Bo"].map((name) => ({ id: name, name }));
  const puzzles = [{ profile: "Ida", rules: "morris/box", rating: 1200, tried: [9], solved: [9] }];
  await app.set({ profiles, puzzles, solved: read("morris/box").slice(0, 2).map(({ position }) => position) });
  await page.goto("./#/puzzles");
  await page.reload();
  const morris = page.locator('.sets [href="#/puzzle/morris/box"]');
  await expect(morris).toContainText("Rating 1200 3 solved");
  await expect(link(page, "Continue")).toHaveAttribute("href", "#/puzzle/morris/box");
  await page.getByRole("radio", { name: "Bo" }).check();
  await expect(morris).toContainText("Rating 800 2 solved");
});

test("each day has its own puzzle, and those that are solved unseen make a streak", async ({ app, page }) => {
  const pictures = new Set();
  const open = async (time) => {
    await page.clock.setFixedTime(new Date(time));
    await page.goto("./");
    await link(page, "Today’s puzzle").click();
    await expect(app.status).toHaveText(/find the best move/);
    pictures.add(await app.picture());
  };
  const solveOf = (rules, date) => {
    const puzzles = read(rules);
    return solve(app, puzzles[(Math.floor(Date.parse(date) / 86_400_000 / 4) * 1009) % puzzles.length].lines[0]);
  };
  await open("2027-03-03T00:30");
  await expect(async () => {
    await app.button("Show the answer").click({ timeout: 1000 }).catch(() => {});
    await expect(app.button("Next puzzle")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await link(page, "Training").click();
  await expect(page.locator(".daily")).not.toContainText("Solved");
  await open("2027-03-03T23:30");
  await solveOf("draughts/dam", "2027-03-03");
  await expect(app.note).toContainText("Days in a row: 1");
  await open("2027-03-04T12:00");
  await solveOf("morris/box", "2027-03-04");
  await expect(app.note).toContainText("Days in a row: 2");
  expect(pictures.size).toBe(2);
  await page.clock.setFixedTime(new Date("2027-03-06T12:00"));
  await link(page, "Training").click();
  await expect(page.locator(".daily")).not.toContainText("Days in a row");
});
