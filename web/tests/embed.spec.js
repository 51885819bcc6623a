// <tavl-game> in a page of another origin, served with no CORS headers.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";

import { serve } from "../tools/site.js";
import { expect, test as base } from "./app.js";
import { LESSON, current, openLesson, share } from "./lines.js";

const test = base.extend({
  /** Opens a page with this body, which notes the games' events in `heard`. */
  host: async ({ page, baseURL }, use, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    const site = await serve(info.outputDir, { policy: "" });
    const listen = `heard = []; for (const type of ["ready", "move", "end", "solved", "error"]) addEventListener("tavl-" + type, ({ detail }) => heard.push([type, detail]));`;
    await use(async (body) => {
      writeFileSync(`${info.outputDir}/index.html`, `<!doctype html><script>${listen}</script><script src="${baseURL}embed.js"></script>${body}`);
      await page.goto(site.url);
      return page.locator("tavl-game").first();
    });
    await site.stop();
  },
});

const call = (game, method, argument) => game.evaluate((game, [method, argument]) => game[method](argument), [method, argument]);
const inside = (game) => game.locator("iframe").contentFrame();
const heard = (page) => page.evaluate(() => window.heard);

test("a game is played by tap and by method, and the computer's moves are reported too", async ({ host, page }) => {
  const game = await host(`<tavl-game rules="morris/box" opponent="3" lang="da" theme="dark"></tavl-game>`);
  expect(await call(game, "legalMoves")).toHaveLength(24);
  await expect(inside(game).locator("html")).toHaveAttribute("data-theme", "dark");
  await inside(game).locator('[data-spot="a7"]').click();
  await expect.poll(() => heard(page)).toHaveLength(3);
  const [ready, own, answer] = await heard(page);
  expect([ready[0], own[1], answer[1].seat]).toEqual(["ready", { move: "a7", seat: 0, position: "W....................... b 8 9" }, 1]);
  await expect(inside(game).locator(".status")).toHaveText("Hvid: sæt en brik.");
  await expect(call(game, "play", "a7")).rejects.toThrow("that point is taken");
  await call(game, "play", (await call(game, "legalMoves"))[0]);
  expect(await call(game, "record")).toMatch(new RegExp(`^a7 ${answer[1].move} \\w\\d`));
  await call(game, "reset");
  expect(await call(game, "position")).toBe("........................ w 9 9");
  expect(await page.frames()[1].evaluate(() => localStorage.length)).toBe(0);
});

test("the end is reported, the side is chosen, and the page cannot choose the dice", async ({ host, page }) => {
  const game = await host(`<tavl-game rules="draughts" position="W:Wc3:Bd4" opponent="1" side="black"></tavl-game>`);
  await expect.poll(async () => (await heard(page)).at(-1)).toEqual(["end", { winner: 0, reason: "no-pieces" }]);
  await game.evaluate((game) => {
    for (const name of ["position", "opponent", "side"]) game.removeAttribute(name);
    game.setAttribute("rules", "myretuen");
    game.setAttribute("players", "3");
  });
  expect(await call(game, "legalMoves")).toEqual(["throw"]);
  await expect(call(game, "play", "66")).rejects.toThrow("cannot be played now");
  await call(game, "play", "throw");
  expect(await call(game, "position")).toMatch(/^players=3 .*dice=/);
});

test("it shows a fixed position, and a replay", async ({ host, page }) => {
  const fixed = await host(`<tavl-game rules="draughts" position="W:Wc3:Bd4" readonly></tavl-game><tavl-game rules="morris" record="a1 d1" readonly></tavl-game>`);
  await expect(inside(fixed).getByRole("img")).toHaveAccessibleName("white man: c3. black man: d4.");
  await expect(call(fixed, "play", "c3xe5")).rejects.toThrow("read-only");
  const replay = page.locator("tavl-game").last();
  await inside(replay).getByRole("button", { name: "Next turn" }).click();
  expect(await call(replay, "position")).toBe(".....................W.. b 8 9");
});

test("a bad attribute is shown and reported", async ({ host, page }) => {
  const faults = { 'rules="chess"': /unknown rule set/, 'opponent="9"': /opponent="9"/, 'position="<b>"': /position="<b>"/, 'record="a1 a1"': /record: move 2/, 'players="3"': /players="3"/, 'side="pink"': /side="pink"/, 'lang="xx"': /lang="xx"/ };
  for (const [attribute, message] of Object.entries(faults)) {
    const game = await host(`<tavl-game ${attribute} rules="morris"></tavl-game>`);
    await expect(inside(game).getByRole("alert")).toHaveText(message);
    await expect(call(game, "position")).rejects.toThrow(message);
    expect(await heard(page)).toEqual([["error", { message: expect.stringMatching(message) }]]);
  }
});

test("a game is kept under its name, and goes on with storage blocked", async ({ host, page }) => {
  const body = `<tavl-game rules="morris" save="front page"></tavl-game>`;
  await call(await host(body), "play", "a1");
  expect(await call(await host(body), "record")).toBe("a1");
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("blocked", "SecurityError"); } }));
  const game = await host(body);
  await call(game, "play", "d1");
  await expect(inside(game).getByRole("alert")).toHaveText(/Not being saved/);
  await expect(inside(game).getByRole("link")).toHaveCount(0);
});

test("a framework may assign `record` and `position`, and `moveBefore` keeps the game", async ({ host }) => {
  const game = await host(`<tavl-game rules="morris"></tavl-game><div></div>`);
  await game.evaluate((game) => Object.assign(game, { record: "a1", position: undefined }));
  await call(game, "play", "d1");
  await game.evaluate((game) => document.querySelector("div").moveBefore(game, null));
  expect(await call(game, "record")).toBe("a1 d1");
});

test("of twenty games only the one that needs it starts a worker, and removing it ends that", async ({ host, page }) => {
  const game = await host(`<tavl-game rules="draughts" opponent="6"></tavl-game>`.repeat(20));
  await expect.poll(() => heard(page), { timeout: 120_000 }).toHaveLength(20);
  expect(page.workers()).toHaveLength(0);
  await call(game, "play", "c3-d4");
  await expect.poll(() => page.workers().length).toBe(1);
  await game.evaluate((game) => game.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

test("it fills its container whatever the page's styles, and leaves the page's keys, scrolling and history alone", async ({ host, page }) => {
  const hostile = `<style>* { display: inline; color: red !important; font-size: 60px; } iframe, svg, button { display: none !important; } div { display: block } script, style { display: none }</style>`;
  const game = await host(`${hostile}<div style="width: 320px; height: 560px"><tavl-game rules="morris"></tavl-game></div><div style="height: 3000px"></div>`);
  const state = () => page.evaluate(() => [history.length, location.href, scrollY, window.keys]);
  await page.evaluate(() => addEventListener("keydown", () => (window.keys = "heard")));
  const before = await state();
  await inside(game).locator('[data-spot="a7"]').click();
  for (const key of ["ArrowDown", "ArrowDown", " "]) await page.keyboard.press(key);
  expect((await call(game, "record")).split(" ")).toHaveLength(2);
  expect(await game.locator("iframe").boundingBox()).toMatchObject({ width: 320, height: 560 });
  await game.evaluate((game) => game.setAttribute("rules", "tables"));
  await call(game, "position");
  expect(await state()).toEqual(before);
});

test("neither end listens to a third window", async ({ host, page }) => {
  const game = await host(`<tavl-game rules="morris"></tavl-game><tavl-game rules="morris"></tavl-game>`);
  await expect.poll(() => heard(page)).toHaveLength(2);
  const post = (message) => window.postMessage({ tavl: JSON.stringify(message) }, "*");
  await page.evaluate(post, { event: "tavl-end", detail: {} });
  for (const frame of page.frames().slice(1)) await frame.evaluate(post, { id: 1, method: "play", argument: "a1" });
  expect(await call(game, "record")).toBe("");
  await call(game, "play", "a1");
  expect((await heard(page)).map(([type]) => type)).toEqual(["ready", "ready", "move"]);
});

test("both snippets of the demo page work on another site", async ({ host, page }) => {
  await page.goto("embed.html");
  await page.getByLabel("Rules").selectOption("draughts/english");
  await expect(inside(page.locator("tavl-game")).locator(".status")).toHaveText("Black: move a piece.");
  const snippets = await Promise.all([page.locator("#script").inputValue(), page.locator("#frame").inputValue()]);
  for (const snippet of snippets) {
    await host(snippet);
    await expect(page.frameLocator("iframe").locator(".players b")).toHaveText(["Otto", "Black"]);
  }
});

test("the script written against the released element still runs", async ({ host, page }, info) => {
  await host("<body>");
  cpSync("web/tests/released/element.js", info.outputPath("element.js"));
  expect(await page.evaluate(async () => (await import("./element.js")).check())).toBe(12);
});

test("attributes too long for an address are reported", async ({ host, page }) => {
  const game = await host(`<tavl-game rules="morris" record="${"a1 ".repeat(1_000_000)}"></tavl-game>`);
  await expect(call(game, "position")).rejects.toThrow("too long");
  expect(await heard(page)).toEqual([["error", { message: expect.stringMatching(/too long/) }]]);
});

test("a key cannot take a move out of a readonly record", async ({ host, page }) => {
  const game = await host(`<tavl-game rules="morris" record="a1 d1" readonly></tavl-game>`);
  await inside(game).getByRole("button", { name: "Next turn" }).press("u");
  await page.keyboard.press("Enter");
  await expect(inside(game).locator(".status")).toHaveText(/turn 1 of 2/);
  expect(await call(game, "record")).toBe("a1 d1");
});

test("a game that is left alone ends its worker, and starts another when it needs one", async ({ host, page }) => {
  await page.clock.install();
  const game = await host(`<tavl-game rules="morris" opponent="1"></tavl-game>`);
  for (const moves of [2, 4]) {
    await call(game, "play", (await call(game, "legalMoves"))[0]);
    await expect.poll(async () => (await call(game, "record")).split(" ")).toHaveLength(moves);
    expect(page.workers()).toHaveLength(1);
    await page.clock.fastForward(30_000);
    await expect.poll(() => page.workers()).toHaveLength(0);
  }
});

test("the shared snippet shows a game with its notes, at the move that was on the screen", async ({ app, host, page }) => {
  await openLesson(app);
  await page.locator(".lines").getByRole("button", { name: "18-23" }).click();
  const snippet = await (await share(app, "Embed")).getByRole("textbox").inputValue();
  const game = await host(snippet.slice(snippet.indexOf("<tavl-game")));
  await expect(current(inside(game))).toHaveText(/18-23/);
  await expect(inside(game).locator("h1")).toContainText(/Ida.*Bo/);
  await expect(inside(game).locator(".lines")).toContainText("<img src=x onerror=alert(1)>");
  expect(await call(game, "record")).toBe("32-28 18-23");
  await game.evaluate((game) => game.setAttribute("move", "99"));
  await expect(inside(game).getByRole("alert")).toContainText('move="99"');
  expect(await page.frames()[1].evaluate(() => Object.keys(localStorage).filter((key) => key.includes("study")))).toEqual([]);
});

test("a match and a morris record are content too, and a damaged one names its fault", async ({ host, page }) => {
  const match = " 1 point match\n\n Game 1\n Ida : 0      Bo : 0\n  1) 31: 8/5 6/5      42: 8/4 6/4\n";
  await host(`<tavl-game move="end">${match}</tavl-game><tavl-game move="2">1. d2 d6 2. f4 {Wide.} *</tavl-game><tavl-game>1. 32-28 19-23 2. 37-32</tavl-game>`);
  const [tables, morris, damaged] = await page.locator("tavl-game").all();
  await expect(current(inside(tables))).toHaveText(/8\/4 6\/4/);
  await expect(current(inside(morris))).toHaveText(/f4/);
  await expect(inside(damaged).getByRole("alert")).toContainText("37-32: you must capture");
});

test("an exercise hides its line, and says when it is solved", async ({ host, page }) => {
  const game = await host(`<tavl-game exercise>${LESSON.replace("<", "&lt;")}</tavl-game>`);
  const status = inside(game).locator(".status");
  await expect(status).toHaveText("Ida: find the best move.");
  await expect(inside(game).locator("body")).not.toContainText("32-28");
  for (const move of ["32-28", "33-29"]) {
    await call(game, "play", move);
    await expect(status).toHaveText("Ida: find the next move.");
  }
  await call(game, "play", "37x28");
  await expect.poll(async () => (await heard(page)).filter(([type]) => type === "solved")).toEqual([["solved", { game: 0, missed: false, peeked: false }]]);
});
