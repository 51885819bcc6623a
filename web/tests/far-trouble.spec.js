// Play between devices goes on by itself through what befalls relays, phones and tabs.

import { expect } from "./app.js";
import { pair, test } from "./far.js";

test("one of two relays dies, then the other, and both restart empty", async ({ phone, relay }) => {
  const relays = [await relay(), await relay()];
  const { ida, bo } = await pair(phone, "morris", relays);
  await relays[0].stop();
  await ida.place("a1");
  await bo.shows("a1");
  await relays[1].stop();
  await bo.place("d1");
  await expect(bo.note).toContainText("No relay answers. The game is saved");
  await expect(bo.line("Bo")).toHaveText("not sent yet");
  await bo.page.reload();
  for (const relay of relays) await relay.restart();
  await ida.place("a4");
  await bo.shows("a1 d1 a4");
  await expect(bo.line("Bo")).toHaveText("sent");
});

test("a game that no relay carries goes on by link", async ({ phone, relay }) => {
  const only = await relay();
  const { ida, bo } = await pair(phone, "morris", [only]);
  await only.stop();
  await ida.place("a1");
  await expect(ida.note).toContainText("No relay answers");
  await ida.use("Go on by link");
  await ida.press("Send to Bo");
  await bo.page.goto(await ida.page.getByLabel("Link", { exact: true }).inputValue());
  await bo.place("d1");
  await expect(bo.button("Send to Ida")).toBeVisible();
  for (const player of [ida, bo]) {
    await player.page.goto("./");
    await expect(player.page.locator(".shelf li")).toHaveCount(1);
  }
});

test("a phone sleeps, and its clock is ten minutes off", async ({ phone, relay }) => {
  const [ida, bo] = [await phone(), await phone()];
  await bo.page.clock.install({ time: Date.now() - 600_000 });
  await bo.join(await ida.invite("morris", [await relay()]), "Bo");
  await ida.place("a1");
  await bo.place("d1");
  const session = await bo.page.context().newCDPSession(bo.page);
  await session.send("Page.setWebLifecycleState", { state: "frozen" });
  await ida.place("a4");
  await session.send("Page.setWebLifecycleState", { state: "active" });
  await bo.page.clock.fastForward(1_200_000);
  await bo.place("g1");
  await ida.shows("a1 d1 a4 g1");
});

test("the game is open in two tabs, and either can move or be closed", async ({ phone, relay }) => {
  const { ida, bo } = await pair(phone, "morris", [await relay()]);
  const tab = await phone(ida);
  await tab.page.goto(ida.page.url());
  for (const [player, own, answer] of [[ida, "a1", "d1"], [tab, "a4", "g1"], [ida, "b2", "d2"]]) {
    await player.place(own);
    await bo.place(answer);
  }
  await ida.page.close();
  await tab.place("c3");
  await bo.shows("a1 d1 a4 g1 b2 d2 c3");
  expect(await tab.read(() => Object.keys(localStorage).filter((key) => key.startsWith("tavl:game:")))).toHaveLength(1);
});

test("three relays that store six events a minute hold nothing up", async ({ phone, relay }) => {
  const thrifty = () => relay("--stored-per-minute", "6");
  const { ida, bo } = await pair(phone, "morris", [await thrifty(), await thrifty(), await thrifty()]);
  const points = "a1 d1 g1 a4 b4 c4 e4 f4 g4 a7 d7 g7 b2 d2 f2 d3".split(" ").slice(0, 15);
  for (const [index, point] of points.entries()) await [ida, bo][index % 2].place(point);
  await bo.shows(points.join(" "));
});

test("the game goes on from an old backup on a new phone", async ({ phone, relay }) => {
  const { ida, bo } = await pair(phone, "morris", [await relay()]);
  const address = ida.page.url();
  const games = { [address.split("/").pop()]: JSON.stringify(await ida.save()) };
  await ida.place("a1");
  await bo.place("d1");
  await ida.page.close();
  const renewed = await phone();
  await renewed.page.goto("./#/open");
  await renewed.page.getByRole("textbox").fill(JSON.stringify({ tavl_backup: 1, games }));
  await renewed.press("Open");
  await expect(renewed.page).toHaveTitle(/Your turn/);
  await renewed.page.goto(address);
  await renewed.place("a4");
  await bo.shows("a1 d1 a4");
});

test("two histories from one seat stop the game with the cause, and the record stays", async ({ phone, relay }) => {
  const only = await relay();
  const { ida, bo } = await pair(phone, "morris", [only]);
  const [address, stored] = [ida.page.url(), await ida.read(() => ({ ...localStorage }))];
  await ida.place("a1");
  await bo.shows("a1");
  await only.stop();
  await ida.page.goto("./embed.html");
  await ida.page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await ida.page.goto(address);
  await ida.place("g7");
  await only.restart();
  await expect(bo.note).toContainText("Two different histories have come from Ida", { timeout: 40_000 });
  await bo.page.reload();
  await expect(bo.status).toHaveText("The game has stopped.");
  await expect(bo.button("Go on by link")).toBeVisible();
  await bo.shows("a1");
});

test("a deleted game stays deleted, and leaves its relay", async ({ phone, relay }) => {
  const { ida, bo } = await pair(phone, "morris", [await relay()]);
  await ida.place("a1");
  await ida.page.goto("./");
  await ida.press("Delete");
  await bo.place("d1");
  await expect(bo.line("Ida")).toHaveText("away");
  await ida.page.waitForTimeout(1500);
  await expect(ida.page.locator(".shelf")).toHaveCount(0);
  await ida.press("Undo");
  await expect(ida.page.locator(".shelf .turn")).toHaveText("Your turn");
});
