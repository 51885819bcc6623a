// The benchmarks that need Chromium. `cargo xtask bench --browser -- NAME…` runs some of them; use a quiet machine.

import { chromium } from "@playwright/test";

import { serve } from "../tools/site.js";
import { measureImport, measureReviews } from "./coach.js";
import { measureAnts, measureDecisions, measureVectors } from "./dice.js";
import { measureCrowd, measureDelivery } from "./far.js";
import { measureInput } from "./input.js";
import { measureLoad } from "./load.js";
import { measureSearches } from "./search.js";
import { measureShelf } from "./shelf.js";
import { measureStudy } from "./study.js";

/** @type {Record<string, (page: import("@playwright/test").Page) => Promise<void>>} */
const BENCHMARKS = { search: measureSearches, vectors: measureVectors, decisions: measureDecisions, ants: measureAnts, load: measureLoad, input: measureInput, reviews: measureReviews, import: measureImport, shelf: measureShelf, study: measureStudy, delivery: measureDelivery, crowd: measureCrowd };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`there is no benchmark ${unknown}; choose from ${Object.keys(BENCHMARKS).join(", ")}`);

const site = await serve("dist", { gzip: true });
const browser = await chromium.launch({ executablePath: process.env.TAVL_CHROMIUM });
try {
  for (const name of names) {
    const context = await browser.newContext({ viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
    const page = await context.newPage();
    await page.goto(site.url);
    await BENCHMARKS[name](page);
    await context.close();
  }
} finally {
  await browser.close();
  await site.stop();
}
