// What the tests of studies share.

import { readFileSync } from "node:fs";

import { expect } from "./app.js";

export const LESSON = `[Event "Club night"]
[White "Ida"]
[Black "Bo"]
[GameType "20"]
{Take the centre.} 1. 32-28! {The classical move. <img src=x onerror=alert(1)> [%cal G3228]}
(1. 33-29 {Modern, but not today's.} 19-23 (1... 17-22?!) 2. 35-30) 1... 18-23 2. 33-29 23x32 3. 37x28 {Level.} *`;

export const paragraphs = (page) => page.locator(".lines p[class^=depth]");
export const current = (page) => page.locator(".lines [aria-current]");

export async function paste(app, text) {
  await app.page.goto("./#/open");
  await app.page.getByRole("textbox").fill(text);
  await app.press("Open");
}

export async function openLesson(app) {
  await paste(app, LESSON);
  await expect(paragraphs(app.page).first()).toContainText("32-28!");
  await app.drawn();
}

export async function share(app, tab) {
  if (!(await app.page.getByRole("dialog").count())) await app.press("Share");
  await app.page.getByRole("radio", { name: tab, exact: true }).check();
  return app.page.getByRole("dialog");
}

export async function download(app, button) {
  const coming = app.page.waitForEvent("download");
  await app.press(button);
  return readFileSync(await (await coming).path());
}

export async function closeSheet(app) {
  await app.page.keyboard.press("Escape");
  await expect(app.page.getByRole("dialog")).toHaveCount(0);
}
