// Two devices that play by passing links.

import jsQR from "jsqr";

import { App, expect, test } from "./app.js";

const stored = (app) => app.page.evaluate(() => ({ ...localStorage }));

async function link(app) {
  await app.use("Send");
  const address = await app.page.getByLabel("Link", { exact: true }).inputValue();
  await app.press("Close");
  return address;
}

async function open(app, address) {
  await app.page.goto(address);
  await expect(app.page.locator(".status, .warning")).toBeVisible();
}

const otherDevice = async (browser) => new App(await (await browser.newContext()).newPage());

test("a whole game is played by links, in one saved game on each device", async ({ app, browser }) => {
  await app.resume({ rules: "morris/box", start: "WW....B...............B. w 1 1" });
  const other = await otherDevice(browser);
  await app.tap("d5");
  await open(other, await link(app));
  await expect(other.note).toHaveText("New from the link: White: d5");
  await other.tap("b2");
  const second = await link(other);
  await open(app, second);
  await expect(app.note).toHaveText("New from the link: Black: b2");
  await app.use("Resign");
  await app.page.locator(".buttons").getByText("Resign").click();
  await app.seeTheBoard();
  await open(other, await link(app));
  await expect(other.status).toHaveText("Black wins: White resigned.");
  await open(app, second);
  await expect(app.note).toHaveText(/link is an old one/);
  for (const device of [app, other]) expect(Object.keys(await stored(device))).toHaveLength(1);
});

test("a history that conflicts is kept only on the player's word, and beside the saved one", async ({ app, browser }) => {
  await app.resume({ rules: "morris/box", moves: "a1" });
  const other = await otherDevice(browser);
  await open(other, await link(app));
  await other.tap("d1");
  await app.tap("g7");
  const [theirs, before] = [await link(other), await stored(app)];
  await open(app, theirs);
  await expect(app.page.getByRole("alert")).toHaveText(/differ from those of the game saved here/);
  await app.press("Keep only mine");
  await expect(app.status).toBeVisible();
  expect(await stored(app)).toEqual(before);
  await open(app, theirs);
  await app.press("Keep both, and open the link’s game");
  await expect(app.status).toBeVisible();
  expect(await app.moves()).toBe("a1 d1");
  expect(await stored(app)).toMatchObject(before);
});

test("a link is the same whatever the seed, and the receiver's magnets fit what was seen", async ({ app, browser }) => {
  const game = { rules: "myretuen/box", players: [{}, {}, {}, {}], start: "players=4 stacks=f10:r,g10:y dice=11", more: { shared: "g" } };
  const links = new Set();
  for (const seed of "AB") {
    await app.resume({ ...game, seed, moves: "f10-g10 bounce" });
    links.add(await link(app));
  }
  expect(links.size).toBe(1);
  const other = await otherDevice(browser);
  await open(other, [...links][0]);
  await other.tap("f10", "g10");
  expect(await other.moves()).toBe("f10-g10 bounce f10-g10 bounce");
});

test("a link waits for the end of the turn, and the other seat can be taken here", async ({ app, page }) => {
  await app.resume({ rules: "tables/backgammon", moves: "31", more: { shared: "g", away: [1], pending: ["8/5", "6/5"] } });
  const sheet = await app.open("Send");
  await expect(sheet).toContainText("Finish your turn first");
  await sheet.getByRole("button", { name: "End turn" }).click();
  await expect(page.getByLabel("Link", { exact: true })).toBeVisible();
  await app.press("Close");
  await app.press("Black is here");
  await expect(app.button("Throw")).toBeVisible();
});

test("a link that is cut short says so, and one wrapped in a message can be pasted", async ({ app, page }) => {
  await app.resume({ rules: "draughts/dam", moves: "c3-d4" });
  const [address, before] = [await link(app), await stored(app)];
  await open(app, address.slice(0, -3));
  await expect(page.getByRole("alert")).toHaveText(/cut short or changed/);
  expect(await stored(app)).toEqual(before);
  await page.getByRole("link", { name: "Open a game" }).click();
  await page.getByRole("textbox").fill(`Your move (${address.slice(0, 90)}\n${address.slice(90)}). See you!`);
  await app.press("Open");
  await expect(app.note).toHaveText("The link has no new moves.");
});

test("the link is copied, shared and shown as a code that scans", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await app.resume({ rules: "tables/backgammon", moves: "31 8/5,6/5" });
  const address = await link(app);
  await app.use("Send");
  await app.press("Copy the link");
  await expect(page.getByRole("status")).toHaveText("Copied.");
  await app.press("Share");
  expect(await page.evaluate(async () => [await navigator.clipboard.readText(), window.shared])).toEqual([address, address]);
  const { pixels, size } = await page.locator(".qr").evaluate((code) => {
    const size = 4 * code.viewBox.baseVal.width;
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas.fillStyle = "#fff";
    canvas.fillRect(0, 0, size, size);
    canvas.fillStyle = "#000";
    canvas.scale(4, 4);
    canvas.fill(new Path2D(code.firstChild.getAttribute("d")));
    return { size, pixels: [...canvas.getImageData(0, 0, size, size).data] };
  });
  expect(jsQR(Uint8ClampedArray.from(pixels), size, size).data).toBe(address);
});
