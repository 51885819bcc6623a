// The static home page, the wasm's taking over from it, and every way in which that can fail.

import { readdirSync } from "node:fs";

import { expect, saveText, test } from "./app.js";

/** Keeps the wasm from arriving until the function that it gives is called. That waits for the app. */
async function holdWasm(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/\.wasm$/, (route) => held.then(() => route.continue()).catch(() => {}));
  return async () => {
    release();
    await expect(page.locator(".stalled")).toHaveCount(0);
  };
}

const places = (page) =>
  page.locator(".home :is(h1, h2, select, .shelf li, .card, .elsewhere a, footer a)").evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

for (const [width, games] of [[320, 3], [360, 0], [360, 1], [1280, 2]]) {
  test(`with ${games} games in progress at ${width} px, the static page is in the stored language and nothing moves when the app takes over`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 740 });
    await app.set({ language: "fr", theme: "dark" });
    const game = { rules: "draughts/international", moves: "32-28", players: [{ name: "A name that is much too long for one line" }, { level: 3 }] };
    const saves = Array.from({ length: games }, (_, index) => [`tavl:game:g${index}`, saveText({ ...game, more: { aided: true } })]);
    saves.push(["tavl:game:embed:a", saveText(game)], ["tavl:game:over", saveText({ ...game, more: { finished: true } })], ["tavl:game:cut", "{"]);
    await page.evaluate((saves) => Object.assign(localStorage, saves), Object.fromEntries(saves));
    const start = await holdWasm(page);
    await page.reload({ waitUntil: "commit" });
    await expect(page.locator(".card h2").first()).toHaveText("Dames");
    await page.waitForLoadState();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    const [before, footer] = [await places(page), -1];
    await start();
    await expect(page.locator('.shelf a[href^="#/play/g"]')).toHaveCount(games);
    // The unreadable save is listed last, above the footer.
    expect((await places(page)).slice(0, before.length + footer)).toEqual(before.slice(0, footer));
  });
}

test.describe("in a Danish browser, before the wasm has come", () => {
  test.use({ locale: "da-DK" });

  test("a tap on a game leads to its form", async ({ app, page }) => {
    const start = await holdWasm(page);
    await page.goto("./");
    await page.getByRole("link", { name: "Mølle" }).click();
    await expect(page.locator(".starting")).toBeVisible();
    await start();
    await expect(app.starter("Mod computeren")).toBeVisible();
  });

  test("a press that is under way when the wasm comes is not lost", async ({ app, page }) => {
    const start = await holdWasm(page);
    await page.goto("./");
    await page.getByRole("link", { name: "Mølle" }).hover();
    await page.mouse.down();
    const started = start();
    await page.waitForResponse(/\.wasm$/).then((response) => response.finished());
    await page.waitForTimeout(1000);
    await page.mouse.up();
    await started;
    await expect(app.starter("Mod computeren")).toBeVisible();
  });

  test("a language and the settings can be asked for", async ({ app, page }) => {
    const start = await holdWasm(page);
    await page.goto("./");
    await page.getByLabel("Sprog").selectOption("English");
    await app.press("Settings");
    await start();
    await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
    expect(await page.evaluate(() => JSON.parse(localStorage["tavl:settings"]).language)).toBe("en");
  });

  test("the keyboard keeps its place", async ({ page }) => {
    const start = await holdWasm(page);
    await page.goto("./");
    await page.getByRole("link", { name: "Mølle" }).focus();
    await start();
    await expect(page.getByRole("link", { name: "Mølle" })).toBeFocused();
  });
});

const NEEDED = [...readdirSync("dist").filter((name) => /^(base|boards|tavl-page)-/.test(name)), "scripts/start.js", "scripts/rescue.js"];

for (const file of NEEDED) {
  test(`without ${file.replace(/-[0-9a-f]{8,}/, "")} there is a message, and trying again keeps the address`, async ({ app, page }) => {
    await app.resume({ rules: "morris/box", moves: "a1" });
    // The file is missing throughout the first of the two visits, however often the browser asks.
    let visits = 0;
    page.on("request", (request) => request.isNavigationRequest() && visits++);
    await page.route(`**/${file}`, (route) => (visits === 1 ? route.fulfill({ status: 503 }) : route.continue()));
    await page.reload({ waitUntil: "commit" });
    await expect(page.getByText(/could not be downloaded|has not started/).filter({ visible: true })).toBeVisible();
    await page.getByText(/^(Reload|Try again)$/).filter({ visible: true }).click();
    await expect(app.rows).toHaveCount(1);
  });
}

test("without the static page's script the app starts all the same", async ({ page }) => {
  await page.route(/first-paint/, (route) => route.abort());
  await page.goto("./");
  await expect(page.locator(".card")).toHaveCount(6);
});

for (const [what, pattern] of Object.entries({ wasm: /\.wasm$/, "style sheet": /boards-.*\.css$/ })) {
  test(`a download of the ${what} that stalls is given up`, async ({ app, page }) => {
    await page.clock.install();
    await page.route(pattern, () => {}, { times: 1 });
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.locator("html.watched")).toBeAttached();
    await expect(async () => {
      await page.clock.fastForward(20_000);
      await expect(page.getByRole("alert")).toHaveText(/could not be downloaded/, { timeout: 500 });
    }).toPass();
    await app.press("Reload");
    await expect(page.locator(".stalled, .failure")).toHaveCount(0);
  });
}

test("an old browser is told so, and may go on", async ({ app, page }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto("./#/morris");
  await expect(page.getByRole("alert")).toHaveText(/Chrome 111, Firefox 121, Safari 16.4/);
  await app.press("Try it anyway");
  await expect(app.starter()).toBeVisible();
});
