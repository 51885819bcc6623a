// The sample saves, links and backup that every later release must open.

import { readFileSync } from "node:fs";

const FOLDER = "crates/formats/tests/data";

/** @param {string} file */
const lines = (file) => readFileSync(`${FOLDER}/${file}`, "utf8").trimEnd().split("\n");

export const BACKUP = `${FOLDER}/backup-1.json`;
export const SAVES = lines("saves-1.jsonl");
export const LINKS = lines("links-1.tsv").map((line) => line.split("\t"));

/**
 * Stores games made from the samples, with the ids `game0`, `game1` and so on. The last is the latest.
 * @param {import("@playwright/test").Page} page
 * @param {number} count
 */
export async function fillShelf(page, count) {
  const texts = Array.from({ length: count }, (_, index) => JSON.stringify({ ...JSON.parse(SAVES[index % SAVES.length]), updated: 60_000 * index }));
  await page.evaluate((texts) => texts.forEach((text, index) => localStorage.setItem(`tavl:game:game${index}`, text)), texts);
  return texts;
}
