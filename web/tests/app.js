// Drives the app as a player does: through the pointer, reading what is on the screen.

import { test as base, expect } from "@playwright/test";

import { program } from "../tools/relay.js";
import { resume, saveText } from "../tools/saves.js";

export { expect, saveText };

/** The command line, which `cargo xtask test` builds first. */
export const TAVL = program("debug", "tavl");

export class App {
  constructor(page) {
    this.page = page;
    this.status = page.locator("main > .talk .status");
    this.note = page.locator("main > .talk .note");
    this.rows = page.locator(".moves li");
  }

  /** Starts a game from the home page. `choose` changes the options, which are unfolded for it. */
  async start(game, choose, company = "Together here") {
    await this.page.goto("./");
    await this.page.locator(`a[href="#/${game}"]`).click();
    if (choose) {
      await this.page.getByText("Rules and options").click();
      await choose(this.page);
    }
    await this.starter(company).click();
    await expect(this.status).toBeVisible();
  }

  /** One of the three large buttons that start a game. */
  starter(company = "Together here") {
    return this.page.getByRole("button", { name: company });
  }

  /** Fills in the profile's form that is open. */
  async name(name) {
    await this.page.getByRole("dialog").getByLabel("Name").fill(name);
    await this.press("Done");
  }

  /** Uses a tool of the game's menu. */
  async use(tool) {
    await this.press("More");
    await this.page.getByRole("dialog").getByRole("button", { name: tool, exact: true }).click();
  }

  /** Waits for the screen that follows a game, and goes from there to the board. */
  async seeTheBoard() {
    await this.page.getByRole("link", { name: "See the board" }).click();
    await expect(this.button("Result")).toBeVisible();
  }

  /** Opens a game that is already under way, by way of a save. */
  resume(game) {
    return resume(this.page, "./", game);
  }

  /** Changes the stored settings, for the pages that are opened after this. */
  async set(settings) {
    await this.page.goto("./");
    await this.page.evaluate((text) => localStorage.setItem("tavl:settings", text), JSON.stringify({ version: 1, ...settings }));
  }

  /** Opens a sheet of the game's menu. */
  async open(sheet) {
    await this.use(sheet);
    return this.page.getByRole("dialog");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Waits until all input has been drawn. After a long drawing Yew lets the browser in, and puts off the next one. */
  drawn() {
    return this.page.evaluate(() => scheduler.postTask(() => {}, { priority: "background" }));
  }

  /** Runs `look` in the page, once all input has been drawn. */
  async read(look, argument) {
    await this.drawn();
    return this.page.evaluate(look, argument);
  }

  /** The middle of a spot on the screen, moved by a share of the spot's size. */
  async locate(spot, right = 0, down = 0) {
    const box = await this.read(
      (spot) => document.querySelector(`[data-spot="${spot}"]`).getBoundingClientRect().toJSON(),
      spot,
    );
    return [box.x + box.width * (0.5 + right), box.y + box.height * (0.5 + down)];
  }

  async tap(...spots) {
    for (const spot of spots) await this.page.mouse.click(...(await this.locate(spot)));
  }

  async middle(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Two touches with a drawing between them. They carry their own times, so that a slow machine cannot part them. */
  async doubleTap([x, y]) {
    const session = await this.page.context().newCDPSession(this.page);
    // A second after the last one, by those times.
    this.touchTime = Math.max(Date.now(), (this.touchTime ?? 0) + 1000);
    for (const after of [0, 200]) {
      const touch = (type, touchPoints, ms) => session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (this.touchTime + ms) / 1000 });
      await touch("touchStart", [{ x, y }], after);
      await touch("touchEnd", [], after + 50);
      await this.page.evaluate(() => new Promise((drawn) => setTimeout(() => requestAnimationFrame(drawn), 100)));
    }
  }

  async drag(from, to, right = 0, down = 0) {
    await this.page.mouse.move(...(await this.locate(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.locate(to, right, down)), { steps: 2 });
    await this.page.mouse.up();
  }

  /** The spots marked as `movable`, `selected` or `target`. */
  marked(role) {
    return this.read(
      (role) => [...document.querySelectorAll(`.spot.${role}`)].map((spot) => spot.dataset.spot).sort(),
      role,
    );
  }

  /** What localStorage holds for the game on the screen. */
  save() {
    return this.read(() => JSON.parse(localStorage.getItem(`tavl:game:${location.hash.split("/")[2]}`)));
  }

  async moves() {
    const { moves, cursor } = await this.save();
    return moves.split(" ").slice(0, cursor).join(" ");
  }

  /** The board's markup and all that is said about it, in a form that ignores the order of attributes. */
  picture() {
    return this.read(() =>
      [...document.querySelectorAll(".stage :not(g), .stage [transform], .players b, .players small, .status")]
        .filter((node) => !node.closest(".effects"))
        .map((node) => [...[...node.attributes].map(({ name, value }) => (name === "tabindex" ? "" : `${name}=${value}`)).sort(), node.firstElementChild ? "" : node.textContent])
        .sort()
        .join("\n"),
    );
  }

  /** Reloads, and checks that the same moment comes back. */
  async reload() {
    const before = await this.picture();
    await this.page.reload();
    await expect(this.status).toBeVisible();
    expect(await this.picture()).toBe(before);
  }
}

/** Numbers from 0 to 1 that are the same in every run. */
export function seededRandom(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const test = base.extend({
  /** Whether the browser's random source is replaced by a seeded one. */
  seeded: [true, { option: true }],

  app: async ({ page, seeded }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    if (seeded) {
      await page.addInitScript(`{
        const random = (${seededRandom})(1);
        crypto.getRandomValues = (bytes) => (bytes.forEach((_, index) => (bytes[index] = random() * 256)), bytes);
      }`);
    }
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});
