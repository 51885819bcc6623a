// Browsers with separate profiles, and real relays between them.

import { test as base } from "@playwright/test";

import { startRelay } from "../tools/relay.js";
import { App, expect, seededRandom } from "./app.js";

export class Phone extends App {
  /** Starts a game far away, and gives the invitation. */
  async invite(game, relays, choose) {
    await this.set({ relays: relays.map((relay) => relay.url), pace: "fast", profiles: [{ id: "Ida", name: "Ida" }] });
    await this.page.locator(`a[href="#/${game}"]`).click();
    await choose?.(this.page);
    await this.starter("Far away").first().click();
    return this.page.getByLabel("Link", { exact: true }).inputValue();
  }

  async join(invitation, name) {
    await this.set({ pace: "fast" });
    await this.page.goto(invitation);
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Join the game");
  }

  /** What a player's bar says of the line. */
  line(name) {
    return this.page.locator(".players li").filter({ hasText: name }).locator(".line");
  }

  /** Moves a man of morris onto a point, once it is this phone's turn. */
  async place(point) {
    await expect(this.page.locator(`.spot.target[data-spot="${point}"]`)).toHaveCount(1, { timeout: 40_000 });
    await this.tap(point);
  }

  shows(moves) {
    return expect.poll(() => this.moves(), { timeout: 40_000 }).toBe(moves);
  }
}

export const test = base.extend({
  /** Starts a relay that ends with the test. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relays = [];
    await use(async (...flags) => relays[relays.push(await startRelay(flags)) - 1]);
    for (const relay of relays) await relay.stop();
  },

  /** Opens a browser with an empty profile, or another tab of one. Each page has its own seeded random source. */
  phone: async ({ browser }, use) => {
    const [faults, contexts] = [[], []];
    await use(async (other) => {
      const context = other?.page.context() ?? (await browser.newContext());
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      await page.addInitScript(`if (location.host) {
        sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
        const random = (${seededRandom})(${1000 * contexts.push(context)} + Number(sessionStorage.loads));
        crypto.getRandomValues = (bytes) => (bytes.forEach((_, index) => (bytes[index] = random() * 256)), bytes);
      }`);
      return new Phone(page);
    });
    for (const context of new Set(contexts)) await context.close();
    expect(faults).toEqual([]);
  },
});

/** Ida and Bo at a game, each with a phone. */
export async function pair(phone, game, relays, choose) {
  const [ida, bo] = [await phone(), await phone()];
  const invitation = await ida.invite(game, relays, choose);
  await bo.join(invitation, "Bo");
  for (const player of [ida, bo]) await expect(player.status).toBeVisible();
  return { ida, bo, invitation };
}
