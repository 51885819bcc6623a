// The board of Myretuen.

import { expect, test } from "./app.js";

const position = (words) => ({ rules: "myretuen/box", players: [{}, {}, {}, {}], start: `players=4 ${words}` });

test("lets a stack, a claim and an emergency be read", async ({ app, page }) => {
  await app.resume(position("stacks=g4:yrrrrrrrrrrrr,j4:g prison=rr emergency=r:6"));
  await expect(app.status).toHaveText("Red: throw 6 to free your ants (try 2 of 3).");
  await expect(page.locator(".emergency-sum")).toHaveText(["6", "?", "?"]);
  await app.tap("g4");
  await expect(app.note).toContainText("13 ants, from the top");
  await expect(app.note.locator(".red")).toHaveCount(12);
  await app.tap("cell-r");
  await expect(app.note).toHaveText("Red has 2 ants in prison. Green has a claim on the cell.");
});

test("takes a barricade before or after the move, and not between", async ({ app }) => {
  await app.resume(position("dice=22"));
  await app.tap("nest", "f13", "spare");
  await expect(app.note).toHaveText(/Play the other die first/);
  await app.tap("nest", "a8");
  await app.drag("spare", "g4");
  expect(await app.moves()).toBe("nest-f13 nest-a8 block:g4");
  await app.press("Undo");
  await app.drag("spare", "e13");
  await app.tap("nest", "f13");
  await expect(app.note).toContainText("A barricade is in the way.");
});

test("fills in the queen", async ({ app, page }) => {
  await app.resume(position("stacks=f12:ry dice=21"));
  await app.tap("f12", "d13");
  await expect(app.note).toHaveText(/^New for the queen/);
  await expect(page.locator(".nest .queen.red .found")).toHaveCount(1);
});

test("draws the same page whatever the ants hide", async ({ app, page }) => {
  const [pages, attacks] = [new Set(), new Set()];
  for (const seed of "ABCDEF") {
    await app.resume({ ...position("stacks=f10:rgb,g10:yy prison=b dice=12"), seed });
    await app.tap("f10");
    pages.add(await page.locator("#app").innerHTML());
    await app.tap("g10");
    attacks.add(await app.moves());
  }
  expect([pages.size, attacks.size]).toEqual([1, 2]);
});

test("each target shows its dice and its way", async ({ app, page }) => {
  await app.resume(position("stacks=f12:r dice=31"));
  await app.tap("f12");
  const shown = () => app.read(() => [...document.querySelectorAll(".target-dice")].map((dice) => [...dice.querySelectorAll("[href^='#pips']")].map((pips) => pips.getAttribute("href").at(-1)).join("")));
  expect(new Set(await shown())).toEqual(new Set(["1", "3", "31"]));
  expect((await shown()).length).toBe((await app.marked("target")).length);
  await expect(page.locator(".way")).toHaveCount((await shown()).length);
});

test("each computer's dice and trail stay until the person has moved", async ({ app, page }) => {
  const moves = "21 nest-f13 nest-e13 43 nest-h11 nest-h12 52 nest-h1 nest-h4 63 nest-f2 nest-g4 21";
  await app.resume({ ...position(""), players: [{}, { level: 1 }, { level: 1 }, { level: 1 }], moves });
  const colours = (selector) => app.read((selector) => [...new Set([...document.querySelectorAll(selector)].map((part) => [...part.classList].find((name) => /red|yellow|green|blue/.test(name))))].sort(), selector);
  expect(await colours(".arrow.trail")).toEqual(["blue", "green", "yellow"]);
  expect(await colours(".thrown-dice .die")).toEqual(["blue", "green", "red", "yellow"]);
  await app.tap("nest", "a9");
  expect(await colours(".arrow.trail")).toEqual(["red"]);
  await expect(page.locator(".count")).toHaveText(["1"]);
});

test("a catch names both sides", async ({ app }) => {
  await app.resume({ ...position("stacks=f10:r,g10:yb dice=21"), moves: "f10-g10 snap" });
  await expect(app.note).toHaveText("Snap! Red catches Yellow: 2 ants.");
});

test("a homecoming and then its new part fill the board, and a tap skips them", async ({ app, page, context }) => {
  await page.clock.install();
  await app.resume(position("stacks=f12:ry dice=21"));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await (await context.newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  await app.tap("f12", "d13");
  await expect(page.locator(".happening .goes-in")).toBeVisible();
  await expect(page.locator(".happening .flies")).toBeHidden();
  expect((await page.locator(".backdrop").first().boundingBox()).width).toBeGreaterThan(300);
  await expect(page.locator(".players small").first()).toHaveText("0/7");
  await expect(app.note).toBeEmpty();
  await page.locator(".players li").last().click();
  await expect(page.locator(".happening")).toHaveCount(0);
  await expect(page.locator(".players small").first()).toHaveText("1/7");
});

test("the finished queen fills the result and joins the winner's collection, also when the game is deleted", async ({ app, page }) => {
  await app.resume({ rules: "myretuen/box", players: [{}, { level: 1 }], start: "players=2 win=one-queen parts=1 turn=g stacks=h2:gy dice=21" });
  await app.tap("h2", "j1");
  await expect(page.locator(".hero .queen.green .found")).toHaveCount(7);
  await expect(page.getByRole("img", { name: "Queens won: 1" })).toBeVisible();
  await page.goto("./#/shelf");
  await app.press("Delete");
  await page.goto("./#/players");
  await expect(page.locator(".collection .queen.green")).toHaveCount(1);
});
