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
  await page.getByLabel("Who plays White").selectOption("Computer 1");
  await app.press("Start the game");
  await expect(app.rows).toHaveCount(1);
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
  refusals: [/unknown rule set/, /unknown field `sead`/, /the game is over/, /must be a string/, /EOF/].map((pattern) => expect.stringMatching(pattern)),
};

function installPackage() {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", archive(/\.tgz$/));
}

/** Calls a function with the package in a browser, which imports it without a bundler. */
async function runInBrowser(page, source) {
  writeFileSync(join(folder, "index.html"), "<!doctype html>");
  const site = await serve(folder);
  await page.goto(site.url);
  return page.evaluate(`import("./node_modules/tavl-rules/browser.js").then(${source})`).finally(site.stop);
}

test("the npm package works in Node and in a browser, and as its README says", async ({ page }) => {
  installPackage();
  expect(JSON.parse(runModule(`console.log(JSON.stringify((${exercise})(await import("tavl-rules"))))`))).toEqual(EXERCISED);

  const example = readFileSync(join(folder, "node_modules/tavl-rules/README.md"), "utf8").match(/```js\n(.*?)```/s)[1];
  expect(runModule(example).trim().split("\n")).toEqual([...example.matchAll(/\/\/ (.+)/g)].map((comment) => comment[1]));

  expect(await runInBrowser(page, exercise)).toEqual(EXERCISED);
});

test("the programs written against the released npm package still run and compile", async ({ page }) => {
  installPackage();
  cpSync("web/tests/released", folder, { recursive: true });
  const check = `async (rules) => (await import("./npm.js")).check(rules)`;
  expect(Number(runModule(`console.log(await import("tavl-rules").then(${check}))`))).toBe(62);
  expect(await runInBrowser(page, check)).toBe(62);
  expect(run("node", resolve("node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022", "npm.ts")).toBe("");
});
