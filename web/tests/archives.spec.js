// The two archives of a release, each from an empty folder.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { serve } from "../tools/site.js";
import { expect, test } from "./app.js";

const archive = (pattern) => resolve("dist", readdirSync("dist").find((name) => pattern.test(name)));

let folder;
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } });
const runModule = (source) => run("node", "--input-type=module", "--eval", source);

test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "tavl-"))));
test.afterEach(() => rmSync(folder, { recursive: true }));

test("the site's archive runs when it is unpacked", async ({ app, page }) => {
  run("tar", "-xzf", archive(/\.tar\.gz$/));
  const site = await serve(join(folder, "tavl"));
  await page.goto(`${site.url}#/morris`);
  await app.starter("Against the computer").click();
  await app.tap("a1");
  await expect(app.rows).toHaveCount(2);
  await site.stop();
});

/** Plays every rule set a while, and says what went wrong. It runs in Node and in the browser. */
function exercise({ Game, ruleSets }) {
  const refusal = (act) => {
    try {
      return `accepted: ${act()}`;
    } catch (error) {
      return error instanceof Error && error.message;
    }
  };
  const survivors = ruleSets().filter((rules) => {
    const game = new Game(rules);
    for (let count = 0; count < 40 && !game.result(); count++) game.play(game.legalMoves().at(-count % 2));
    const [position, copy] = [game.position(), Game.load(game.save())];
    return copy.position() === position && copy.undo() && copy.position() !== position && copy.redo() && copy.position() === position;
  });
  const won = new Game("draughts", { position: "W:Wc3:Bd4" });
  won.play("c3xe5");
  const thrown = () => new Game("tables", { seed: 5 }).play("throw")[0];
  const faults = [() => new Game("chess"), () => new Game("morris", { sead: 1 }), () => won.play("e5-f6"), () => won.play(7), () => Game.load("{")];
  return { survivors: survivors.length, result: won.result(), turn: won.turn(), isSeeded: thrown() === thrown(), refusals: faults.map(refusal) };
}

const EXERCISED = {
  survivors: 11,
  result: { winner: 0, reason: "no-pieces" },
  turn: null,
  isSeeded: true,
  refusals: [/unknown rule set/, /unknown key "sead"/, /the game is over/, /must be a string/, /cut short/].map((pattern) => expect.stringMatching(pattern)),
};

function installPackage() {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", archive(/\.tgz$/));
}

/** Calls a function with the package in a browser, which imports it without a bundler. */
async function runInBrowser(page, source, entry = "browser.js") {
  writeFileSync(join(folder, "index.html"), "<!doctype html>");
  const site = await serve(folder);
  await page.goto(site.url);
  return page.evaluate(`import("./node_modules/tavl-rules/${entry}").then(${source})`).finally(site.stop);
}

test("the npm package works in Node and in a browser, and as its README says", async ({ page }) => {
  installPackage();
  expect(JSON.parse(runModule(`console.log(JSON.stringify((${exercise})(await import("tavl-rules"))))`))).toEqual(EXERCISED);

  const example = readFileSync(join(folder, "node_modules/tavl-rules/README.md"), "utf8").match(/```js\n(.*?)```/s)[1];
  expect(runModule(example).trim().split("\n")).toEqual([...example.matchAll(/\/\/ (.+)/g)].map((comment) => comment[1]));

  expect(await runInBrowser(page, exercise)).toEqual(EXERCISED);
});

test("the npm package's entry for bundlers needs no wasm file beside it", async ({ page }) => {
  installPackage();
  const installed = join(folder, "node_modules/tavl-rules");
  rmSync(join(installed, "tavl-js_bg.wasm"));
  const { exports } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  expect(await runInBrowser(page, exercise, exports.default)).toEqual(EXERCISED);
});

/** Gives the package what a careless caller might, and lists the errors that are not as wanted. It runs in Node and in the browser. */
function misuse({ Game }) {
  const circle = {};
  circle.self = circle;
  const length = {};
  length.match = length;
  let deep = {};
  for (let depth = 0; depth < 100_000; depth++) deep = { match: deep };
  const fail = () => {
    throw new RangeError("from the caller");
  };
  const throwing = Object.defineProperty({}, "seed", { enumerable: true, get: fail });
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const [long, huge] = ["ø".repeat(100_000), "x".repeat(100_000_000)];
  const freed = new Game("morris");
  freed.free();
  freed.free();
  const start = (value, rules = "tables") => () => new Game(rules, value);
  const save = JSON.parse(new Game("tables").save());
  const load = (fields) => () => Game.load(JSON.stringify({ ...save, ...fields }));
  const cases = [
    [/^unknown key "self" in the (start|options); choose from /, start(circle, "morris"), start({ options: circle })],
    [/^the option length must be "single", /, ...[length, deep, revoked.proxy, "long", { match: 0 }, { match: NaN }].map((value) => start({ options: { length: value } }))],
    [/^the option cube must be true or false$/, ...[1, long, circle, Symbol(), fail].map((cube) => start({ options: { cube } }))],
    [/^the option players must be 2, 3 or 4$/, ...[5, "3", 2.5].map((players) => start({ options: { players } }, "myretuen"))],
    [/^the start cannot be read/, start(throwing), start(revoked.proxy), start(new Proxy({}, { ownKeys: fail }))],
    [/^the (start|options) must be an object$/, start(7), start("start"), start({ options: true })],
    [/^the seed must be a whole number/, ...[NaN, Infinity, -1, 0.5, 2 ** 32, 2n ** 64n, "1", circle].map((seed) => start({ seed }))],
    [/ must be a string$/, start({}, circle), start({ position: 7 }), () => Game.load(save)],
    [/ must be at most 2000000 characters long$/, start({}, huge), start({ position: huge }), () => Game.load(huge), () => new Game("morris").play(huge)],
    [/ø…/, start({}, long), start({ [long]: 1 }), start({ position: `W:W${long}:B` }, "draughts"), load({ moves: long }), load({ setup: { rules: long } })],
    [/^the save is cut short, or is not JSON$/, () => Game.load(""), () => Game.load("[".repeat(100_000))],
    [/^the save lacks a field, or has a wrong value in one$/, () => Game.load("7"), load({ cursor: long }), load({ setup: { ...save.setup, options: { cube: 1 } } })],
    [/^the save has format version 99/, load({ version: 99 })],
    [/^the game has been freed$/, () => freed.play("a1"), () => freed.rules],
  ];
  const message = (act) => {
    try {
      return `accepted: ${act()}`;
    } catch (error) {
      return error.constructor === Error && error.message.length < 300 ? error.message : `unfit: ${error}`.slice(0, 200);
    }
  };
  const faults = cases.flatMap(([wanted, ...acts]) => acts.map(message).filter((said) => /^unfit/.test(said) || !wanted.test(said)));
  // An exception that passed through the wasm would leak a little of its stack each time.
  for (let count = 0; count < 20_000; count++) message(start(throwing));
  return { faults, movesAfterwards: new Game("morris", new Map([["seed", 7n]])).legalMoves().length };
}

test("the npm package refuses anything in a few plain words, and goes on working", async ({ page }) => {
  installPackage();
  const sound = { faults: [], movesAfterwards: 24 };
  expect(JSON.parse(runModule(`console.log(JSON.stringify((${misuse})(await import("tavl-rules"))))`))).toEqual(sound);
  expect(await runInBrowser(page, misuse)).toEqual(sound);
});

test("the programs written against the released npm package still run and compile", async ({ page }) => {
  installPackage();
  cpSync("web/tests/released", folder, { recursive: true });
  const check = `async (rules) => (await import("./npm.js")).check(rules)`;
  expect(Number(runModule(`console.log(await import("tavl-rules").then(${check}))`))).toBe(62);
  expect(await runInBrowser(page, check)).toBe(62);
  expect(run("node", resolve("node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022", "npm.ts")).toBe("");
});
