// Inviting, joining, and all that two people at two devices say to each other.

import axe from "axe-core";

import { expect } from "./app.js";
import { pair, test } from "./far.js";

const sockets = (page) => {
  const addresses = [];
  page.on("websocket", (socket) => addresses.push(socket.url()));
  return addresses;
};

async function expectAccessible({ page }) {
  await page.evaluate(`globalThis.axe || (() => { ${axe.source} })()`);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test("one tap and one invitation seat two people, each on their own side", async ({ phone, relay }) => {
  const [ida, bo, { url }] = [await phone(), await phone(), await relay()];
  const [idas, bos] = [sockets(ida.page), sockets(bo.page)];
  await ida.page.route("**/relays.json*", (route) => route.fulfill({ json: { relays: [url] } }));
  await ida.page.goto("./#/morris");
  await ida.press("Change: You").then(() => ida.name("Ida"));
  expect(idas).toEqual([]);
  await ida.starter("Far away").dblclick();
  await expect(ida.page.locator(".seats b")).toHaveText(["Ida", "Free seat"]);
  await expectAccessible(ida);
  const invitation = await ida.page.getByLabel("Link", { exact: true }).inputValue();

  await bo.page.goto(invitation);
  await expect(bo.page.locator("main")).toContainText(`The moves go through ${url}. A relay sees`);
  await expect(bo.page.locator(".invited")).toContainText(/Ida invites you to play.*Live · No hints/);
  await expectAccessible(bo);
  expect(bos).toEqual([]);
  await bo.page.getByLabel("Your name").fill("<b>Bo");
  await bo.button("Join the game").dblclick();
  await expect(ida.page.locator(".players b")).toHaveText(["<b>Bo", "Ida"]);
  await expect(bo.page.locator(".players b")).toHaveText(["Ida", "<b>Bo"]);
  await expect(bo.line("Ida")).toHaveText("here");

  await bo.tap("g7");
  await ida.tap("a1", "d1");
  await bo.shows("a1");
  await expect(ida.line("Ida")).toHaveText("sent");
  await expectAccessible(ida);
  for (const player of [ida, bo]) {
    await player.page.goto(invitation);
    await player.shows("a1");
    expect(await player.read(() => Object.keys(localStorage).filter((key) => key.startsWith("tavl:game:")))).toHaveLength(1);
    await player.press("More");
    await expect(player.page.getByRole("dialog").getByText(/^(Hint|Coach|Review|Analysis board)$/)).toHaveCount(0);
    await player.page.goto(player.page.url().replace("/play/", "/review/"));
    await expect(player.page.getByRole("alert")).toContainText("played without hints");
  }
});

test("a watcher can still take a seat, and a deleted game comes back with its invitation", async ({ phone, relay }) => {
  const [ida, bo] = [await phone(), await phone()];
  const invitation = await ida.invite("morris", [await relay()]);
  await bo.page.goto(invitation);
  for (const button of ["Only watch", "Take a seat", "Join the game"]) await bo.press(button);
  await ida.place("a1");
  await bo.page.goto("./");
  await bo.press("Delete");
  await bo.page.goto(invitation);
  await bo.place("d1");
  await ida.shows("a1 d1");
});

test("where the site names no relay, the player chooses, and is told what one sees", async ({ phone, relay }) => {
  const [ida, { url }] = [await phone(), await relay()];
  const addresses = sockets(ida.page);
  await ida.page.goto("./#/morris");
  await ida.starter("Far away").click();
  await expect(ida.page.getByRole("dialog")).toContainText(/A relay sees your internet address.*The public relays/);
  await expectAccessible(ida);
  await ida.page.getByLabel("Your own relay").fill("ftp://127.0.0.1");
  await ida.press("Use my own relay");
  await expect(ida.page.getByRole("alert")).toContainText("one to five addresses");
  await ida.page.getByLabel("Your own relay").fill(` ${url}`);
  await ida.press("Use my own relay");
  await expect(ida.page.getByText("Free seat")).toBeVisible();
  await expect.poll(() => addresses).toEqual([`${url}/`]);
  await ida.page.goto("./#/tables");
  await expect(ida.button(`Through ${url}`)).toBeVisible();
});

test("an invitation that is cut short or too new says so", async ({ phone, relay }) => {
  const ida = await phone();
  const invitation = await ida.invite("morris", [await relay()]);
  for (const [address, cause] of [[invitation.slice(0, -9), /cut short/], [invitation.replace("/1.", "/2."), /newer version/]]) {
    await ida.page.goto(address);
    await expect(ida.page.getByRole("alert")).toHaveText(cause);
  }
});

test("emotes, a take-back, a draw and a rematch", async ({ phone, relay }) => {
  const { ida, bo } = await pair(phone, "morris", [await relay()]);
  await bo.press("Say something");
  await bo.press("👋 Hello!");
  await expect(ida.page.locator(".top .emote")).toHaveText("👋 Hello!");

  await ida.place("a1");
  await ida.press("Undo");
  await expect(bo.status).toHaveText("Ida asks to take back a move.");
  await bo.press("Accept");
  await ida.place("g7");
  await bo.shows("g7");

  await bo.use("Draw");
  await ida.press("Decline");
  await expect(bo.note).toHaveText("Ida says no.");
  await bo.place("a1");
  await ida.shows("g7 a1");
  await ida.use("Draw");
  await bo.press("Accept");

  await ida.press("Play again");
  await expect(bo.page.getByText("Ida wants to play again.")).toBeVisible();
  await bo.press("Play again");
  await expect(ida.status).toHaveText("Bo is to play.");
  await bo.place("d2");
  await ida.shows("d2");
  expect((await ida.save()).setup.players[1].profile).toBe("Ida");
  await ida.use("Resign");
  await ida.page.locator(".buttons").getByText("Resign").click();
  await expect(bo.status).toHaveText(/Bo wins.*Ida resigned/);
});

test("by turns, each throws while the other is away, and the home page says whose turn it is", async ({ phone, relay }) => {
  const [ida, bo] = [await phone(), await phone()];
  await ida.page.addInitScript(() => (navigator.setAppBadge = async (count) => (window.badge = count)));
  const invitation = await ida.invite("tables", [await relay()], async (page) => {
    await page.getByLabel("By turns").check();
    await expect(page.getByText(/a changed program could see/)).toBeVisible();
  });
  const away = (player) => player.page.goto("about:blank");
  await away(ida);
  await bo.join(invitation, "Bo");
  await expect(bo.page.getByText("You get your seat as soon as Ida has Tavl open.")).toBeVisible();
  await bo.page.waitForTimeout(500);
  await away(bo);

  for (let turns = 0, visits = 0; turns < 4; visits++) {
    const player = [ida, bo][visits % 2];
    await player.page.goto("./");
    const card = player.page.locator(".shelf .turn");
    await expect(card).toHaveText(turns > 0 || visits > 0 ? "Your turn" : /Your turn|Bo to play/);
    if ((await card.textContent()) === "Your turn") {
      await expect(player.page).toHaveTitle("(1) Your turn · Tavl");
      if (player === ida) expect(await ida.read(() => window.badge)).toBe(1);
      await card.click();
      await player.press("Throw");
      while (!(await player.button("End turn").isVisible())) await player.tap((await player.marked("movable"))[0]);
      await player.press("End turn");
      await expect(player.page.locator(".bottom .line")).toHaveText("sent");
      await expect(player.page.locator(".top .line")).toHaveText("away");
      await expect(player.page).toHaveTitle("Toute-table · Tavl");
      turns++;
    } else {
      await player.page.waitForTimeout(1500);
    }
    await away(player);
  }
});

test("with clocks and hints, as the invitation says", async ({ phone, relay }) => {
  const [ida, bo] = [await phone(), await phone()];
  for (const player of [ida, bo]) await player.page.clock.install();
  await bo.join(await ida.invite("morris", [await relay()], async (page) => {
    await page.getByText("Rules and options").click();
    await page.getByLabel("Clocks").selectOption({ index: 1 });
    await page.getByLabel("Hints and warnings far away").check();
  }), "Bo");
  await ida.place("a1");
  await bo.place("d1");
  await ida.place("g7");
  await expect(bo.button("Hint")).toBeEnabled();
  await expect(ida.page.locator(".top .clock")).toHaveText(/0:5\d/);
  await bo.page.clock.fastForward(61_000);
  await expect(ida.status).toHaveText(/Ida wins.*time/);
});

test("two share a phone, a computer takes the fourth seat, and one who has left is replaced", async ({ phone, relay }) => {
  const [ida, bo] = [await phone(), await phone()];
  await ida.page.clock.install();
  const invitation = await ida.invite("myretuen", [await relay()], async (page) => {
    await page.getByLabel("4 players").check();
    await page.locator(".far-choice .seating button").last().click();
    await page.getByRole("dialog").locator(".sitters").last().getByRole("button").first().click();
  });
  await bo.page.goto(invitation);
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.press("One more on this device");
  await bo.page.getByLabel("Name", { exact: true }).fill("Cy");
  await bo.press("Join the game");
  await expect.poll(async () => (await bo.save()).away).toEqual([0]);
  await expect.poll(async () => (await ida.save()).away).toEqual([1, 2, 3]);
  await expect(ida.status).toHaveText(/^(Ida|Bo|Cy)/);
  await bo.page.goto("about:blank");
  if (await ida.button("Throw").isVisible()) await ida.press("Throw");
  const replace = ida.page.getByRole("button", { name: /^Go on without/ });
  await expect(replace).toHaveCount(0);
  await ida.page.clock.fastForward(61_000);
  await replace.click();
  await ida.page.locator(".buttons button").first().click();
  await expect.poll(async () => (await ida.save()).away).toBeUndefined();
  const before = await ida.moves();
  await expect.poll(() => ida.moves()).not.toBe("");
  await bo.page.goto(invitation);
  await expect.poll(async () => (await bo.save()).away).toEqual([0, 1, 2, 3]);
  expect(await bo.moves()).toContain(before);
  await expect(bo.note).toContainText("The computer has taken over your seat");
});
