/**
 * A save as `docs/saves.md` describes it. What is not named here goes into its set-up.
 * @param {{ moves?: string, pending?: string[], seed?: string, more?: object, [setup: string]: unknown }} game
 */
export function saveText({ moves = "", pending = [], seed = "A", more, ...setup }) {
  return JSON.stringify({
    version: 1,
    setup: { options: {}, players: [{}, {}], undo: true, ...setup },
    seed: seed.padEnd(43, "A"),
    moves,
    cursor: moves ? moves.split(" ").length : 0,
    pending,
    finished: false,
    turns: 0,
    updated: 0,
    ...more,
  });
}

/**
 * Opens a game that is already under way, by way of a save.
 * @param {import("@playwright/test").Page} page
 * @param {string} site
 * @param {Parameters<typeof saveText>[0]} game
 */
export async function resume(page, site, game) {
  await page.goto(site);
  // An app that starts with a save in storage makes profiles from it. The first release marks neither step.
  await page.locator("html.started, html:not(.watched)").waitFor({ state: "attached" });
  await page.evaluate((text) => localStorage.setItem("tavl:game:test", text), saveText(game));
  await page.goto(`${site}#/play/test`);
  await page.locator("main > .talk .status").waitFor();
}
