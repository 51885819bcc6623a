// Installing, playing with the server gone, new releases, and the size of it all.

import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { chromium } from "@playwright/test";

import { resume } from "../tools/saves.js";
import { serve } from "../tools/site.js";
import { App, expect, test as base } from "./app.js";
import { NEXT, nextRelease } from "./releases.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve("dist");
    await use(site);
    await site.stop();
  },
});
test.use({ serviceWorkers: "allow" });

async function visit(page, site) {
  await page.goto(site.url);
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const releaseOf = (page) => page.locator("meta[name=tavl-release]").getAttribute("content");
const checkForUpdate = (page) => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

/** Reads the rules of morris, which the page fetches when they are wanted, and comes back. */
async function guideOf(page) {
  await page.evaluate(() => void (location.hash = "#/rules/morris"));
  const text = await page.locator(".guide").textContent();
  await page.goBack();
  return text;
}

/** A copy of the site as the next release, in which a file that the page fetches later differs too. */
const secondRelease = (folder) => nextRelease(folder, NEXT, [["guides/morris.json", "The aim", "The new aim"]]);

test("Chromium finds nothing against installing it, and every picture of the manifest has its size", async ({ site }, info) => {
  // A private window can never install.
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), { channel: "chromium", executablePath: process.env.TAVL_CHROMIUM });
  const page = await context.newPage();
  await visit(page, site);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  const { errors, data } = await session.send("Page.getAppManifest");
  const { icons, screenshots, shortcuts } = JSON.parse(data);
  expect([errors, shortcuts.length]).toEqual([[], 4]);
  const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [apple, ...icons, ...screenshots, ...shortcuts.flatMap(({ icons }) => icons)]) {
    const measure = (src) => ((image) => image.decode().then(() => `${image.width}x${image.height}`))(Object.assign(new Image(), { src }));
    expect(await page.evaluate(measure, src)).toBe(sizes);
  }
  await context.close();
});

test("the install button shows when the browser offers it, iOS gets a hint, and storage is asked to persist", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } });
    navigator.storage.persist = async () => (window.persisted = true);
  });
  await page.goto("./");
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
  await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.prompted = true) })));
  await app.press("Install");
  await page.locator('a[href="#/morris"]').click();
  await app.starter().click();
  expect(await page.evaluate(() => [window.prompted, window.persisted])).toEqual([true, true]);
});

test("after one visit every game, the top level, the rules and the coach work without the server", async ({ app, page, site }) => {
  await visit(page, site);
  await site.stop();
  const games = { "draughts/international": "32-28", "morris/box": "a1", "tables/backgammon": "13", "myretuen/box": "21 66 43" };
  for (const [rules, moves] of Object.entries(games)) {
    await resume(page, site.url, { rules, moves, players: [{}, { level: 6 }] });
    await expect.poll(() => app.moves()).not.toBe(moves);
    await app.press("Rules");
    await expect(page.locator(".guide figure").first()).toBeVisible();
  }
  await page.goto(`${site.url}#/review/test`);
  await expect(app.status).toHaveText("The review is ready.");
  await page.goto(`${site.url}#/daily`);
  await expect(app.status).toHaveText(/find the best move/);
});

test("a new release waits for the player's word, and an older tab keeps its own files", async ({ app, page, site, context }, info) => {
  await visit(page, site);
  const [first, other] = [await releaseOf(page), await context.newPage()];
  await other.goto(site.url);
  await resume(page, site.url, { rules: "draughts/dam", start: "W:Wc3,a1:Bd4,f6,a7" });
  await app.tap("c3", "e5");
  site.folder = secondRelease(info.outputPath("b"));
  await checkForUpdate(page);
  await app.press("More");
  await expect(app.button("Switch to the new version")).toBeVisible();
  await site.stop();
  expect([await releaseOf(page), (await guideOf(page)).includes("The new aim")]).toEqual([first, false]);

  await app.press("More");
  await Promise.all([page.waitForEvent("load"), app.press("Switch to the new version")]);
  await expect(app.status).toHaveText("White: jump on with the same piece.");
  expect([await releaseOf(page), (await guideOf(page)).includes("The new aim")]).toEqual([NEXT, true]);
  expect([await releaseOf(other), (await guideOf(other)).includes("The new aim")]).toEqual([first, false]);
  await expect(new App(other).button("Switch to the new version")).toBeVisible();
});

test("a new release is taken at the next start, and the old one's cache goes", async ({ app, page, site }, info) => {
  await visit(page, site);
  site.folder = secondRelease(info.outputPath("b"));
  await checkForUpdate(page);
  await expect(app.button("Switch to the new version")).toBeVisible();
  await page.goto(`${site.url}#/morris`);
  await page.reload();
  await expect(page.locator("meta[name=tavl-release]")).toHaveAttribute("content", NEXT);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(NEXT)]);
});

test("a first install that fails is tried again when the page comes back into sight", async ({ page, site }, info) => {
  cpSync("dist", (site.folder = info.outputPath("partial")), { recursive: true });
  rmSync(`${site.folder}/guides/tables.json`);
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = async (...given) => (window.registration = await register(...given));
  });
  await page.goto(site.url);
  await page.waitForFunction(() => window.registration?.installing === null && !window.registration.active);
  site.folder = "dist";
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
});

test("a file that goes missing from the cache is fetched again at the next start", async ({ page, site }) => {
  await visit(page, site);
  expect(await page.evaluate(async () => (await caches.open((await caches.keys())[0])).delete("guides/morris.json"))).toBe(true);
  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.match("guides/morris.json"))?.ok)).toBe(true);
});

const SPOILERS = {
  "a missing file": (folder) => rmSync(`${folder}/guides/tables.json`),
  "a wrong file": (folder) => writeFileSync(`${folder}/guides/tables.json`, "{}"),
  "the old release's page": (folder) => cpSync("dist/index.html", `${folder}/index.html`),
};

for (const [fault, spoil] of Object.entries(SPOILERS)) {
  test(`an update with ${fault} leaves the old release working`, async ({ page, site }, info) => {
    await visit(page, site);
    const first = await releaseOf(page);
    site.folder = secondRelease(info.outputPath("b"));
    spoil(site.folder);
    await checkForUpdate(page);
    await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing)).toBe(null);
    await site.stop();
    await page.reload();
    await expect(page.getByText("Ready to play offline.")).toBeVisible();
    expect([await releaseOf(page), (await guideOf(page)).includes("The new aim")]).toEqual([first, false]);
  });
}

test("on a host that adds to every HTML file, the app works offline and takes a new release", async ({ app, page, site }, info) => {
  const addToHtml = (folder) => {
    for (const name of ["index.html", "embed.html"]) appendFileSync(`${folder}/${name}`, "<!-- served by a host -->");
    return folder;
  };
  site.folder = addToHtml(nextRelease(info.outputPath("a"), "0123456789abcdef"));
  await visit(page, site);
  site.folder = addToHtml(secondRelease(info.outputPath("b")));
  await checkForUpdate(page);
  await expect(app.button("Switch to the new version")).toBeVisible();
  await site.stop();
  await Promise.all([page.waitForEvent("load"), app.press("Switch to the new version")]);
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
  expect(await releaseOf(page)).toBe(NEXT);
});

test("the whole site takes at most 5 MB gzipped", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((file) => file.isFile() && !/\.t(ar\.)?gz$/.test(file.name));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`${file.path}/${file.name}`)).length, 0);
  console.log(`The site: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(5_000_000);
});

test("a game against the computer fetches nothing but the site's own files", async ({ app, page, context, baseURL }) => {
  const addresses = [];
  context.on("request", (request) => addresses.push(request.url()));
  await app.resume({ rules: "morris/box", players: [{ level: 1 }, {}] });
  await expect(app.rows).toHaveCount(1);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // A search reads an empty blob now and then, to learn whether its worker has been ended.
  const fetched = addresses.filter((address) => !address.startsWith("blob:"));
  expect(new Set(fetched.map((address) => address.slice(0, baseURL.length)))).toEqual(new Set([baseURL]));
});
