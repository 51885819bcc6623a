import { readFileSync } from "node:fs";

import { App, expect, saveText, test } from "./app.js";
import { downloadBackup, fillStorage, movesIn, stored, storedMoves } from "./storage.js";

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
  expect(movesIn(await downloadBackup(app))).toEqual(["a1 d1"]);
  await page.getByRole("link", { name: "Make room" }).click();
  await expect(page.locator(".shelf li")).toContainText("Not being saved");
  await page.locator(".shelf a").click();
  await expect(app.rows).toHaveCount(2);
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
});

test("with storage full from the start, nothing is deleted unasked, and making room saves the game", async ({ app, page }) => {
  const over = saveText({ rules: "morris/box", moves: "a1 resign:2", more: { finished: true } });
  await app.resume({ rules: "morris/box", moves: "g7" });
  await page.evaluate((over) => Object.assign(localStorage, { "tavl:game:a": over, "tavl:game:b": over, "tavl:game:c": over }), over);
  await fillStorage(page);
  const before = await stored(page);
  await app.start("morris");
  await app.tap("d1");
  await expect(page.getByRole("alert")).toContainText("Not being saved");
  expect(movesIn(await downloadBackup(app))).toEqual([...Array(3).fill("a1 resign:2"), "d1", "g7"]);
  expect(await stored(page)).toEqual(before);
  await page.getByRole("link", { name: "Make room" }).click();
  await app.press("Delete the finished games");
  await expect(page.getByRole("status")).toContainText("3 games are deleted.");
  await expect(page.getByText("Not being saved")).toHaveCount(0);
  expect(await storedMoves(page)).toEqual(["d1", "g7"]);
  await app.press("Undo");
  await expect(page.getByText("Finished games (3)")).toBeVisible();
  expect(movesIn(await downloadBackup(app))).toHaveLength(5);
});

test("a backup carries the settings and the solved puzzles, and what is here stands", async ({ app, page }) => {
  await app.set({ sound: false, fast_pace: true, solved: ["a", "b"] });
  await app.resume({ rules: "morris/box" });
  await page.goto("./#/shelf");
  const backup = await downloadBackup(app);
  await app.set({ sound: true, solved: ["b", "c"] });
  await page.goto("./#/open");
  await page.getByLabel("Choose a file").setInputFiles({ name: "b.json", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${JSON.stringify(backup)}`, "utf16le") });
  await expect(page.getByRole("status")).toHaveText("Games added: 0.");
  expect(JSON.parse((await stored(page))["tavl:settings"])).toEqual({ version: 1, sound: true, fast_pace: true, solved: ["b", "c", "a"] });
});

test("when storage fills up the notice comes, and it goes when there is room again", async ({ app, page }) => {
  await app.start("morris");
  await app.tap("a1");
  await fillStorage(page);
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
    newer: [good.replace('"version":1', '"version":3'), /newer version/],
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

test("if the wasm does not load, the page says so and offers the games as a file", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", moves: "a1" });
  await page.route(/\.wasm$/, (route) => route.abort());
  // The failure stops the page's other downloads, and then it may never have a load event.
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByRole("alert")).toHaveText(/could not be downloaded/);
  expect(movesIn(await downloadBackup(app, "Save my games to a file"))).toEqual(["a1"]);
});

test("a backup adds a game only if it has moves that are not here, and twice changes nothing", async ({ app, page }) => {
  await app.resume({ rules: "morris/box", moves: "a1" });
  await page.goto("./#/shelf");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save all games to a file")]);
  const [backup, file] = [Object.values(await stored(page)), await download.path()];
  await page.goto("./#/play/test");
  await expect(app.status).toBeVisible();
  await app.tap("d1");
  await page.goto("./#/open");
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expect(page.getByRole("status")).toHaveText("Games added: 0.");
  await page.goto("./#/play/test");
  await app.press("Undo");
  await app.press("Undo");
  await app.tap("g7");
  const later = await stored(page);
  await page.goto("./#/open");
  for (const added of [1, 0]) {
    await page.getByLabel("Choose a file").setInputFiles(file);
    await expect(page.getByRole("status")).toHaveText(`Games added: ${added}.`);
  }
  expect(await stored(page)).toMatchObject(later);
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(backup));
  await page.getByRole("textbox").fill(readFileSync(file, "utf8").slice(0, -9));
  await app.press("Open");
  await expect(page.getByRole("alert")).toHaveText(/cut short or damaged/);
});
