// Play between devices on loopback: how soon a move is on the other board, and many games on one relay.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

import { program, startRelay } from "../tools/relay.js";
import { median } from "./peer.js";

/** @typedef {import("@playwright/test").Page} Page */

/** They close no mill. */
const POINTS = "a1 d1 g1 a4 b4 c4 e4 f4 g4 a7 d7 g7 b2 d2 f2".split(" ");
const ROUNDS = 4;
const GAMES = ["draughts", "morris", "tables/backgammon", 'myretuen --options {"parts":2,"one_queen":true}'];

/**
 * Notes when the next pointer goes up, and when the frame after the next move is drawn.
 * @param {Page} page
 */
const listen = (page) =>
  page.evaluate(() => {
    const now = () => performance.timeOrigin + performance.now();
    const count = () => document.querySelectorAll(".moves li").length;
    const before = count();
    const tapped = new Promise((done) => addEventListener("pointerup", () => done(now()), { once: true, capture: true }));
    const shown = new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (count() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(now())));
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    Object.assign(window, { tapped, shown });
  });

/**
 * @param {Page} page
 * @param {"tapped" | "shown"} moment
 * @returns {Promise<number>}
 */
const timeOf = (page, moment) => page.evaluate((moment) => Reflect.get(window, moment), moment);

/**
 * The peer is the same move on the mover's own board.
 * @param {Page} host
 */
export async function measureDelivery(host) {
  const [relay, site] = [await startRelay([], "release"), host.url()];
  const guest = await /** @type {import("@playwright/test").Browser} */ (host.context().browser()).newPage({ viewport: host.viewportSize() });
  await host.evaluate((url) => localStorage.setItem("tavl:settings", JSON.stringify({ version: 1, relays: [url] })), relay.url);
  /** @type {number[][]} */
  const [own, other] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await host.goto(`${site}#/morris`);
    await host.locator("button.far-away").click();
    await guest.goto(await host.getByLabel("Link", { exact: true }).inputValue());
    await guest.getByRole("button", { name: "Join the game" }).click();
    for (const [index, point] of POINTS.entries()) {
      const [mover, waiter] = index % 2 ? [guest, host] : [host, guest];
      await mover.waitForTimeout(700);
      await Promise.all([listen(mover), listen(waiter)]);
      await mover.locator(`[data-spot="${point}"]`).click({ force: true });
      const [tapped, here, there] = await Promise.all([timeOf(mover, "tapped"), timeOf(mover, "shown"), timeOf(waiter, "shown")]);
      own.push(here - tapped);
      other.push(there - tapped);
    }
  }
  const ratio = (median(other) / median(own)).toFixed(2);
  console.log(`a move on the other board: ${median(other).toFixed(0)} ms at the median of ${other.length}, at most ${Math.max(...other).toFixed(0)} ms`);
  console.log(`that is ${ratio} of the ${median(own).toFixed(0)} ms on the mover's own`);
  await guest.context().close();
  await relay.stop();
}

/** @param {string} command */
function tavl(command) {
  const child = spawn(program("release", "tavl"), `${command} --level 2`.split(" "), { stdio: ["ignore", "pipe", "ignore"] });
  return createInterface({ input: child.stdout })[Symbol.asyncIterator]();
}

export async function measureCrowd() {
  const [relay, began] = [await startRelay([], "release"), performance.now()];
  const games = Array.from({ length: 100 }, (_, index) => tavl(`host ${GAMES[index % GAMES.length]} --relay ${relay.url}`));
  const invitations = await Promise.all(games.map(async (host) => (await host.next()).value));
  const ends = await Promise.all(games.map((host, index) => Promise.all([host.next(), tavl(`join ${invitations[index]}`).next()])));
  const records = ends.filter(([host, guest]) => host.value && host.value === guest.value).map(([host]) => JSON.parse(host.value).record);
  const seconds = ((performance.now() - began) / 1000).toFixed(0);
  console.log(`${records.length} of ${games.length} games at once ended with equal records, in ${seconds} s and ${records.join(" ").split(" ").length} tokens`);
  await relay.stop();
}
