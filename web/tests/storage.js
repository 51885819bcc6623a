// Reading and filling the page's storage.

import { readFileSync } from "node:fs";

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // The next size is half as big.
      }
    }
  });

export async function downloadBackup(app, button = "Save all games to a file") {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

export const movesIn = (backup) => Object.values(backup.games).map((text) => JSON.parse(text).moves).sort();

/** The moves of every game that is stored. */
export async function storedMoves(page) {
  const saves = Object.entries(await stored(page)).filter(([key]) => key.startsWith("tavl:game:"));
  return movesIn({ games: Object.fromEntries(saves) });
}
