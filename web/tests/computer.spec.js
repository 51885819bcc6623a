import { execFileSync } from "node:child_process";

import { TAVL, expect, test } from "./app.js";

const against = (level, rules = "draughts/dam") => ({ rules, players: [{}, { level }] });

/** Counts the workers that the page starts and ends. */
async function watchWorkers(page) {
  await page.addInitScript(() => {
    window.workers = { started: 0, ended: 0, asked: 0 };
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        window.workers.started++;
      }
      postMessage(request) {
        window.workers.asked++;
        super.postMessage(request);
      }
      terminate() {
        window.workers.ended++;
        super.terminate();
      }
    };
  });
  return () => page.evaluate(() => window.workers);
}

/** Serves `script` in place of the worker, the first `times` that it is asked for. */
const fakeWorker = (page, script, times) =>
  page.route(/worker\/start\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: script }), { times });

/** A worker of the right build that takes a request and never answers. */
const endlessSearch = `postMessage({ Hello: { build: new URLSearchParams(location.search).get("build") } }); onmessage = () => { for (;;); };`;

test("a seat is given to the computer, which opens from the far side", async ({ app, page }) => {
  const choose = () => page.getByLabel("Milo").check().then(() => page.getByLabel("My side").selectOption("I play Black"));
  await app.start("draughts", choose, "Against the computer");
  await expect(app.status).toHaveText("Black: move a piece.");
  await expect(page.locator(".players b")).toHaveText(["Milo", "Black"]);
  expect((await app.locate("b8"))[1]).toBeGreaterThan((await app.locate("a1"))[1]);
  await expect(app.button("Undo")).toBeDisabled();
});

for (const rules of ["dam", "brazilian", "russian", "english", "international"].map((name) => `draughts/${name}`).concat("morris/box", "morris/tournament", "tables/toute-table", "myretuen/formica")) {
  test(`two computers play ${rules}`, async ({ app }) => {
    await app.resume({ rules, players: [{ level: 1 }, { level: 6 }] });
    await expect(app.rows.nth(rules.match(/tables|myretuen/) ? 3 : 1)).toBeAttached();
    await app.press("Undo");
    await expect(app.status).toHaveText(/^Paused/);
    await app.press("Play on");
    await expect(app.status).toHaveText(/thinking/);
  });
}

test("the computer's chain is shown hop by hop, and it plays to the end", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.mostJumped = 0;
    const count = () => (window.mostJumped = Math.max(window.mostJumped, document.querySelectorAll(".jumped").length));
    new MutationObserver(count).observe(document, { subtree: true, attributes: true, childList: true });
  });
  await app.resume({ ...against(3), start: "B:Wg7,e5,c3:Bh8" });
  await expect(app.status).toHaveText("Otto wins: White has no pieces left.");
  expect(await page.evaluate(() => window.mostJumped)).toBe(2);
});

test("undo takes back the answer with the move, and redo brings both back", async ({ app }) => {
  await app.resume(against(1, "morris/box"));
  await app.tap("a1");
  await expect(app.rows).toHaveCount(2);
  const moves = await app.moves();
  await app.press("Undo");
  expect(await app.moves()).toBe("");
  await app.press("Redo");
  expect(await app.moves()).toBe(moves);
});

test("no worker starts until one is needed, and undo or leaving ends a search at once", async ({ app, page }) => {
  const workers = await watchWorkers(page);
  await fakeWorker(page, endlessSearch);
  await app.resume(against(6));
  expect(await workers()).toEqual({ started: 0, asked: 0, ended: 0 });
  await app.tap("c3", "d4");
  await expect.poll(workers).toEqual({ started: 1, asked: 1, ended: 0 });
  await app.press("Undo");
  expect(await workers()).toEqual({ started: 1, asked: 1, ended: 1 });
  await app.tap("a3", "b4");
  await expect.poll(workers).toEqual({ started: 2, asked: 2, ended: 1 });
  await page.getByLabel("All games").click();
  await expect.poll(workers).toEqual({ started: 2, asked: 2, ended: 2 });
});

test("an answer that is waiting to be shown is dropped by undo", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => (window.answered ||= "Move" in data));
      }
    };
  });
  await page.clock.install();
  await app.resume(against(1));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await app.tap("c3", "d4");
  await expect.poll(() => page.evaluate(() => window.answered)).toBe(true);
  await app.press("Undo");
  await page.clock.runFor(5000);
  expect(await app.moves()).toBe("");
});

test("a worker that dies is started again", async ({ app, page }) => {
  await fakeWorker(page, `postMessage({ Failed: { cause: "out of memory" } })`, 2);
  await app.resume({ ...against(1), moves: "c3-d4" });
  await expect(app.rows).toHaveCount(2);
});

test("a worker that falls silent is started again", async ({ app, page }) => {
  const workers = await watchWorkers(page);
  await fakeWorker(page, endlessSearch, 1);
  await page.clock.install();
  await app.resume({ ...against(1), moves: "c3-d4" });
  await expect.poll(workers).toMatchObject({ asked: 1 });
  await page.clock.fastForward(31_000);
  await expect(app.rows).toHaveCount(2);
});

test("a worker that cannot start is reported, and the game is kept", async ({ app, page }) => {
  await page.route(/worker\/start\.js/, (route) => route.abort(), { times: 3 });
  await app.resume({ ...against(1), moves: "c3-d4" });
  await expect(app.status).toHaveText("The computer has stopped. Your game is kept.");
  expect(await app.moves()).toBe("c3-d4");
  await app.press("Try again");
  await expect(app.rows).toHaveCount(2);
});

test("a worker of another build is not used", async ({ app, page }) => {
  const workers = await watchWorkers(page);
  await fakeWorker(page, `postMessage({ Hello: { build: "other" } })`);
  await app.resume({ ...against(1), moves: "c3-d4" });
  await expect(app.status).toHaveText(/Tavl has been updated/);
  expect(await workers()).toMatchObject({ asked: 0 });
});

test("the computer declines a draw at the start, and accepts one in a dead position", async ({ app }) => {
  await app.resume(against(4));
  await app.use("Draw");
  await expect(app.note).toHaveText("Vera wants to play on.");
  await app.resume({ ...against(4), start: "W:WKc1:BKb8" });
  await app.use("Draw");
  await expect(app.status).toHaveText("Nobody wins: the players agreed to stop.");
});

test("level 6 builds endgame tables in the background, and keeps them outside localStorage", async ({ app, page }) => {
  await app.resume({ ...against(6, "morris/box"), moves: "a1" });
  await expect(app.rows).toHaveCount(2);
  const cached = () => page.evaluate(async () => (await (await caches.open("tavl-endgames")).keys()).length);
  await expect.poll(cached, { timeout: 120_000 }).toBeGreaterThan(0);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["tavl:game:test"]);
});

for (const [rules, moves] of [["draughts/dam", "c3-b4"], ["draughts/international", "32-28"], ["morris/box", "d2 d6"], ["tables/backgammon", "31 8/5,6/5 roll 44"], ["myretuen/box", "66 21 55"]]) {
  test(`levels 1 to 5 search ${rules} in the browser exactly as the native build does`, async ({ page }) => {
    await page.goto("./");
    for (let level = 1; level <= 5; level++) {
      const request = { rules, moves: moves.split(" "), task: { Move: { level, seed: 9 } } };
      const { token, nodes } = await page.evaluate(async (request) => {
        const worker = new Worker("worker/start.js");
        const reply = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
        await reply();
        worker.postMessage(request);
        return (await reply().finally(() => worker.terminate())).Move;
      }, request);
      const native = execFileSync(TAVL, ["best", rules, "--level", `${level}`, "--seed", "9"], { input: `start\t${moves}\n` });
      expect(JSON.parse(native)).toMatchObject({ move: token, nodes });
    }
  });
}
