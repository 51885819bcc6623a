// The wasm stops in mid-game.

import { readFileSync } from "node:fs";

import { expect, test } from "./app.js";

/** Each runs in the page, and dooms the next rematch. */
const DOOMS = {
  // The wasm panics without a random source.
  "a panic": () => (crypto.getRandomValues = () => { throw new Error("no entropy"); }),
  // This passes through the wasm without unwinding it, and leaves its scheduler locked.
  "an exception from a script that the wasm called": () => (Date.now = () => { throw new TypeError("no clock"); }),
};

for (const [fault, doom] of Object.entries(DOOMS)) {
  test(`after ${fault} the page says so, exports the games and reloads`, async ({ app, page, context }) => {
    await app.resume({ rules: "morris/box", moves: "a1 d1" });
    await app.tap("g1");
    await app.use("Resign");
    await page.locator(".buttons .primary").click();
    await app.button("Play again").waitFor();
    // The fixture would take the uncaught error for a fault of the test.
    page.removeAllListeners("pageerror");
    await page.evaluate(`void (${doom})()`);
    await app.press("Play again");
    await expect(page.getByRole("alert")).toHaveText(/Tavl has stopped/);
    await expect(page.locator(".failure small")).toHaveText(/unreachable|no clock/);

    const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save my games to a file")]);
    const { games } = JSON.parse(readFileSync(await download.path(), "utf8"));
    expect(JSON.parse(games.test).moves).toBe("a1 d1 g1 resign:2");
    await app.press("Reload");
    await expect(app.status).toHaveText(/^White wins/);

    const elsewhere = await context.newPage();
    await elsewhere.goto("./#/open");
    await elsewhere.evaluate(() => localStorage.clear());
    await elsewhere.locator("input[type=file]").setInputFiles(await download.path());
    await expect(elsewhere.getByRole("status")).toHaveText("Games added: 1.");
  });
}

test("an error that has nothing to do with the wasm stops nothing", async ({ app, page }) => {
  await app.resume({ rules: "morris/box" });
  page.removeAllListeners("pageerror");
  await Promise.all([page.waitForEvent("pageerror"), page.evaluate(() => void setTimeout(() => { throw new Error("an extension's"); }))]);
  await app.tap("a1");
  await expect(app.rows).toHaveCount(1);
});
