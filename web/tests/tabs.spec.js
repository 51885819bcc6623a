// Several pages on one storage: tabs of the app, and embedded games beside it.

import { App, expect, test } from "./app.js";

/** The moves of each stored game, by its id. */
const storedMoves = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith("tavl:game:") ? [[key.slice(10), JSON.parse(text).moves]] : []))),
  );

async function secondTab({ page }) {
  const other = new App(await page.context().newPage());
  await other.page.goto(page.url());
  await expect(other.status).toBeVisible();
  return other;
}

/** Opens a page of the app's own origin, where an embedded game shares the app's storage. */
async function host(context, body) {
  const page = await context.newPage();
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body: `<script src="embed.js"></script>${body}` }));
  await page.goto("host.html");
  return page;
}

test("two tabs take turns, even within a chain and a throw, and keep one game", async ({ app, page }) => {
  await app.resume({ rules: "draughts/dam", start: "W:Wc3,a1:Bd4,f6,a7" });
  const other = await secondTab(app);
  await app.tap("c3", "e5");
  await expect(other.status).toHaveText("White: jump on with the same piece.");
  await other.tap("g7");
  await expect(app.rows).toHaveCount(1);
  await app.tap("a7", "b6");
  await expect(other.rows).toHaveCount(2);
  expect(await storedMoves(other.page)).toEqual({ test: "c3xg7 a7-b6" });

  await app.resume({ rules: "tables/toute-table", moves: "white 31" });
  await expect(other.page.locator(".die")).toHaveCount(2);
  await app.tap("8");
  await expect(other.page.locator(".die.spent")).toHaveCount(1);
  await other.tap("6");
  await app.press("End turn");
  await expect(other.status).toHaveText("Black: throw the dice.");
  expect(await storedMoves(page)).toEqual({ test: "white 31 8/5,6/5" });
  for (const tab of [app, other]) await expect(tab.page.getByRole("alert")).toHaveCount(0);
});

test("a tab that has slept through the other's move goes on as a game of its own", async ({ app, page }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await app.resume({ rules: "morris/box", moves: "a1" });
  const other = await secondTab(app);
  await other.tap("d1");
  await expect.poll(() => app.moves()).toBe("a1 d1");
  await app.tap("g1");
  await app.reload();
  await other.reload();
  expect([await app.moves(), await other.moves()]).toEqual(["a1 g1", "a1 d1"]);
});

test("a tab that hears late of a move that was taken back leaves the game alone", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.missed = [];
    addEventListener("storage", (event) => event.isTrusted && window.missed.push(event) && event.stopImmediatePropagation());
  });
  await app.resume({ rules: "morris/box", moves: "a1" });
  const other = await secondTab(app);
  await other.tap("d1");
  await other.press("Undo");
  await other.tap("g1");
  await expect.poll(() => page.evaluate(() => window.missed.length)).toBe(3);
  await page.evaluate(() => window.missed.forEach(({ key, newValue }) => dispatchEvent(new StorageEvent("storage", { key, newValue }))));
  await expect(app.rows.last()).toContainText("g1");
  expect(await storedMoves(page)).toEqual({ test: "a1 g1" });
});

test("a tab that comes back into sight catches up with moves that it never heard of", async ({ app, page }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await app.resume({ rules: "morris/box", moves: "a1" });
  await (await secondTab(app)).tap("d1");
  await expect.poll(() => app.moves()).toBe("a1 d1");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await app.tap("g1");
  expect(await storedMoves(page)).toEqual({ test: "a1 d1 g1" });
});

test("a game that another tab deletes is stored again by its next move", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", moves: "a1" });
  const other = await secondTab(app);
  await other.page.getByLabel("All games").click();
  await other.press("Delete");
  await expect.poll(() => storedMoves(page)).toEqual({});
  await expect(app.note).toContainText("deleted in another tab");
  await app.tap("d1");
  await expect(other.page.locator(".shelf li")).toHaveCount(1);
  await other.press("Undo");
  expect(Object.values(await storedMoves(other.page)).sort()).toEqual(["a1", "a1 d1"]);
});

test("the app and embedded games side by side each keep their own", async ({ app, page, context }) => {
  await app.set({ theme: "light" });
  await app.resume({ rules: "morris/box" });
  const settings = await page.evaluate(() => localStorage["tavl:settings"]);
  const beside = await host(context, `<tavl-game rules="morris/box" save="test" lang="da" theme="dark"></tavl-game>`.repeat(2) + `<tavl-game rules="morris/box"></tavl-game>`);
  const [kept, twin, passing] = await beside.locator("tavl-game").all();
  const play = (game, move) => game.evaluate((game, move) => game.play(move), move);
  const records = () => Promise.all([kept, twin, passing].map((game) => game.evaluate((game) => game.record())));
  expect(await records()).toEqual(["", "", ""]);

  await app.tap("a1");
  await play(kept, "a7");
  await play(passing, "b2");
  await expect.poll(records).toEqual(["a7", "a7", "b2"]);
  await play(twin, "d7");
  await app.tap("d1");
  await expect.poll(() => storedMoves(page)).toEqual({ test: "a1 d1", "embed:morris/box:test": "a7 d7" });
  for (const frame of [page, ...beside.frames()]) await expect(frame.getByRole("alert")).toHaveCount(0);

  await app.reload();
  await beside.reload();
  expect(await records()).toEqual(["a7 d7", "a7 d7", ""]);
  await page.getByLabel("All games").click();
  await expect(page.locator(".shelf li")).toHaveCount(1);
  expect(await page.evaluate(() => localStorage["tavl:settings"])).toBe(settings);
});

test("two tabs that move at the same moment keep both moves", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", moves: "a1" });
  const other = await secondTab(app);
  // A busy page hears nothing of the other's write, and localStorage has no lock.
  const tapAt = ([spot, time]) => {
    while (Date.now() < time);
    document.querySelector(`[data-spot="${spot}"]`).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  };
  const time = Date.now() + 1000;
  await Promise.all([page.evaluate(tapAt, ["d1", time]), other.page.evaluate(tapAt, ["g1", time])]);
  await expect.poll(async () => Object.values(await storedMoves(page)).sort()).toEqual(["a1 d1", "a1 g1"]);
  await app.reload();
  await other.reload();
  expect([await app.moves(), await other.moves()]).toEqual(["a1 d1", "a1 g1"]);
});
