// Draws the app's icons from its SVG, and takes the screenshots of the manifest and the README.

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { resume } from "./saves.js";
import { serve } from "./site.js";

const FOLDER = "web/install/pictures";
const ICON = readFileSync("web/icon.svg", "utf8");

const [IDA, BO] = [{ name: "Ida", hints: true }, { name: "Bo", hints: true }];
const ANTS = {
  rules: "myretuen/box",
  players: [IDA, { level: 1 }, BO, { level: 2 }],
  start: "players=4 turn=r dice=52 barricades=k8 prison=yybbb queens=r:yg.b..g,g:.rr.y..,y:rrggb.. stacks=f11:ryb,h10:y,d7:g,b6:b,g4:brgy,j6:gy,h2:g,b8:r",
};
const GAMES = [
  { rules: "draughts/dam", players: [IDA, { level: 4 }], moves: "c3-d4 f6-g5 b2-c3 g7-f6" },
  { rules: "morris/box", players: [BO, IDA], moves: "a7 b6 d7 f2 b4 c3", pending: ["g7"] },
  ANTS,
  { rules: "tables/backgammon", players: [BO, { level: 6 }], options: { length: { match: 5 } }, moves: "31 8/5,6/5 roll 64 24/14 roll 52" },
];

const site = await serve("dist", { policy: "" });
const browser = await chromium.launch({ executablePath: process.env.TAVL_CHROMIUM });

/** @type {(width: number, height: number, deviceScaleFactor?: number) => Promise<import("@playwright/test").Page>} */
const open = (width, height, deviceScaleFactor = 1) =>
  browser.newPage({ viewport: { width, height }, deviceScaleFactor, locale: "en-GB", reducedMotion: "reduce", serviceWorkers: "block" });

/**
 * @param {string} name
 * @param {number} size
 * @param {number} [margin] A percentage, for icons that the system crops. It gives them a ground.
 */
async function drawIcon(name, size, margin) {
  const page = await open(size, size);
  await page.setContent(`<body style="margin: 0; padding: ${margin ?? 0}%; background: ${margin ? "#562f16" : "none"}; line-height: 0">${ICON}`);
  await page.screenshot({ path: `${FOLDER}/${name}-${size}.png`, omitBackground: true });
}

try {
  await Promise.all([drawIcon("icon", 192), drawIcon("icon", 512), drawIcon("maskable", 512, 16), drawIcon("apple", 180, 6)]);

  const home = await open(1440, 900);
  await home.goto(site.url);
  await home.locator(".card").first().waitFor();
  await home.screenshot({ path: `${FOLDER}/desktop.jpg`, quality: 80 });
  await home.addStyleTag({ content: ".cards .card .picture { width: 96px; height: 96px; min-height: 0; } .cards, .cards .card { display: block; } * { font-size: 0 !important; padding: 0 !important; border: 0 !important; }" });
  for (const game of ["draughts", "morris", "myretuen", "tables"]) {
    const { x, y } = /** @type {DOMRect} */ (await home.locator(`[href="#/${game}"] .picture`).boundingBox());
    await home.screenshot({ path: `${FOLDER}/${game}-96.png`, clip: { x, y, width: 96, height: 96 } });
  }

  const phone = await open(360, 740, 2);
  const profiles = [{ id: "Ida", name: "Ida", picture: "flower" }, { id: "Bo", name: "Bo", picture: "rocket" }];
  await phone.addInitScript((settings) => localStorage.setItem("tavl:settings", settings), JSON.stringify({ version: 1, profiles }));
  await phone.goto(`${site.url}#/myretuen`);
  await phone.locator(".choice").first().waitFor();
  const screens = [(await phone.screenshot()).toString("base64")];
  for (const game of GAMES) {
    await resume(phone, site.url, game);
    screens.push((await phone.screenshot()).toString("base64"));
    if (game === ANTS) await phone.screenshot({ path: `${FOLDER}/phone.jpg`, quality: 80 });
  }
  const row = await open(1896, 772);
  const images = screens.map((screen) => `<img width="360" style="border-radius: 18px" src="data:image/png;base64,${screen}">`);
  await row.setContent(`<body style="display: flex; gap: 16px; margin: 16px; background: #562f16">${images.join("")}`);
  await row.screenshot({ path: "docs/screenshot.jpg", quality: 85 });
} finally {
  await browser.close();
  await site.stop();
}
