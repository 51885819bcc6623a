// The offline copy over time: a tab that stays open from the first visit, and a cache that fails or is cleared.

import { serve } from "../tools/site.js";
import { App, expect, test as base } from "./app.js";
import { NEXT, nextRelease } from "./releases.js";

const test = base.extend({
  /** A server of the test's own, whose release the page has cached. */
  site: async ({ page }, use) => {
    const site = await serve("dist");
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(site);
    await site.stop();
  },
});
test.use({ serviceWorkers: "allow" });

test("the tab of the first visit learns that another tab has switched to a new release", async ({ app, page, site, context }, info) => {
  const other = new App(await context.newPage());
  await other.page.goto(site.url);
  site.folder = nextRelease(info.outputPath("b"), NEXT);
  await other.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([other.page.waitForEvent("load"), other.press("Switch to the new version")]);
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBe(null);
  await app.press("Switch to the new version");
  await expect(page.locator("meta[name=tavl-release]")).toHaveAttribute("content", NEXT);
});

test("a cache that another app of the origin has deleted is filled again at the next start", async ({ page, site }) => {
  const countFiles = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length);
  const files = await countFiles();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(countFiles).toBe(files);
  await site.stop();
  await page.reload();
  await expect(page.locator(".cards")).toBeVisible();
});

test("with a cache that cannot be read, the app comes from the server", async ({ page, site, context }) => {
  await context.serviceWorkers()[0].evaluate(() => void (caches.match = () => Promise.reject(new DOMException("corrupt", "UnknownError"))));
  await page.goto(site.url);
  await expect(page.locator(".cards")).toBeVisible();
});
