import { readFileSync } from "node:fs";

import { App, expect, saveText, test } from "./app.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a closed tab's game goes on in a new one, under one key", async ({ app, page, context }) => {
  await app.start("morris");
  await app.tap("a1", "d1");
  await page.close();
  const later = new App(await context.newPage());
  await later.page.goto("./");
  await later.page.locator(".shelf a").click();
  await expect(later.rows).toHaveCount(2);
  expect(Object.keys(await stored(later.page)).sort()).toEqual([expect.stringMatching(/^tavl:game:\w+$/), "tavl:settings"]);
});

test("with storage blocked, play goes on and says that it is not saved", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await app.start("morris");
  await app.tap("a1", "d1");
  await expect(page.getByRole("alert")).toContainText("Not being saved");
  await page.getByLabel("All games").click();
  await page.locator(".shelf a").click();
  await expect(app.rows).toHaveCount(2);
});

test("when storage fills up the notice comes, and it goes when there is room again", async ({ app, page }) => {
  await app.start("morris");
  await app.tap("a1");
  await page.evaluate(() => {
    for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // The next size is half as big.
      }
    }
  });
  await app.tap("d1");
  await expect(page.getByRole("alert")).toContainText("Not being saved");
  expect(await app.moves()).toBe("a1");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await app.tap("g1");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await app.moves()).toBe("a1 d1 g1");
});

test("saves that cannot be read are reported and kept", async ({ app, page }) => {
  const good = saveText({ rules: "morris/box", moves: "a1 d1" });
  const bad = {
    cut: [good.slice(0, 60), /damaged/],
    newer: [good.replace('"version":1', '"version":2'), /newer version/],
    illegal: [good.replace("a1 d1", "a1 a1"), /move 2, a1: that point is taken/],
    pending: [good.replace('"pending":[]', '"pending":["g7"]'), /pending steps/],
  };
  const texts = Object.fromEntries(Object.entries(bad).map(([id, [text]]) => [`tavl:game:${id}`, text]));
  await page.goto("./");
  await page.evaluate((texts) => Object.assign(localStorage, texts), texts);
  await page.reload();
  await expect(page.getByText("Saves that cannot be read")).toBeVisible();
  for (const [id, [text, report]] of Object.entries(bad)) {
    await page.goto(`./#/play/${id}`);
    await expect(page.getByRole("alert")).toHaveText(report);
    await expect(page.locator("textarea")).toHaveValue(text);
  }
  await app.start("morris");
  await app.tap("a1");
  expect(await stored(page)).toMatchObject(texts);
});

test("a save that changes behind the game's back is not overwritten", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", moves: "a1" });
  await page.evaluate(() => localStorage.setItem("tavl:game:test", "from the future"));
  await app.tap("d1");
  expect((await stored(page))["tavl:game:test"]).toBe("from the future");
  await app.reload();
  expect(await app.moves()).toBe("a1 d1");
});

test("a second tab follows the moves of the first", async ({ app, page, context }) => {
  await app.start("morris");
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await expect(other.status).toBeVisible();
  await app.tap("a1");
  await expect(other.rows).toHaveCount(1);
  await other.tap("d1");
  await expect(app.rows).toHaveCount(2);
});

test("of two tabs, only the one that moved runs the computer", async ({ app, page, context }) => {
  await page.route(/worker\/start\.js/, () => {});
  await app.resume({ rules: "morris/box", players: [{}, { level: 1 }] });
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await expect(other.status).toBeVisible();
  await app.tap("a1");
  await expect(other.status).toHaveText(/^Paused/);
  await other.press("Play on");
  await expect(app.rows).toHaveCount(2);
});

test("a deleted game can be put back", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", moves: "a1" });
  await page.getByLabel("All games").click();
  const before = await stored(page);
  await app.press("Delete");
  expect(await stored(page)).toEqual({});
  await app.press("Undo");
  expect(await stored(page)).toEqual(before);
  await app.press("Delete");
  await page.goto("./#/play/test");
  await expect(page.getByRole("alert")).toHaveText("This game is not on this device.");
});

test("if the wasm does not load, the page says so and offers the games as a file", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", moves: "a1" });
  await page.route(/\.wasm$/, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText(/Tavl has stopped/);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save my games to a file")]);
  expect(JSON.parse(JSON.parse(readFileSync(await download.path(), "utf8")).games.test).moves).toBe("a1");
});

test("a backup is restored beside what is here, and twice changes nothing", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", moves: "a1" });
  await page.goto("./#/shelf");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save all games to a file")]);
  const [backup, file] = [Object.values(await stored(page)), await download.path()];
  await page.goto("./#/play/test");
  await expect(app.status).toBeVisible();
  await app.tap("d1");
  const later = await stored(page);
  await page.goto("./#/open");
  for (const added of [1, 0]) {
    await page.getByLabel("backup file").setInputFiles(file);
    await expect(page.getByRole("status")).toHaveText(`Games added: ${added}.`);
  }
  expect(await stored(page)).toMatchObject(later);
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(backup));
  await page.getByRole("textbox").fill(readFileSync(file, "utf8").slice(0, -9));
  await app.press("Open");
  await expect(page.getByRole("alert")).toHaveText(/cut short or damaged/);
});
