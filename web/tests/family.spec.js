// Teaching, the shelf, and what makes a table fair and lively.

import { readFileSync } from "node:fs";

import { expect, saveText, test } from "./app.js";

test("the rules open over the game, follow its rule set, and their diagrams move", async ({ app, page }) => {
  const rulesOf = async (rules) => {
    await app.resume({ rules });
    await app.press("Rules");
    await expect(page.locator(".guide h2").first()).toBeVisible();
    return page.locator(".guide").textContent();
  };
  expect(await rulesOf("draughts/english")).not.toBe(await rulesOf("draughts/dam"));
  await expect(page.getByText("Our rulings")).toBeAttached();
  const diagram = page.locator("figure:has(button)").first();
  const before = await diagram.getByRole("img").getAttribute("aria-label");
  await diagram.getByRole("button").click();
  await expect(diagram.getByRole("img")).not.toHaveAttribute("aria-label", before);
  await app.press("Close");
  await app.tap("c3", "d4");
  expect(await app.moves()).toBe("c3-d4");
});

for (const rules of ["draughts/dam", "morris/box", "myretuen/box", "tables/backgammon"]) {
  test(`the lesson of ${rules} is taken to its end`, async ({ app, page }) => {
    const [game, variant] = rules.split("/");
    const steps = JSON.parse(readFileSync(`web/guides/${game}.json`, "utf8")).lesson.filter((step) => step.rules?.includes(variant) ?? true);
    await page.goto(`./#/lesson/${rules}`);
    for (const { task, accept, done } of steps) {
      await expect(app.status).toHaveText(task.en);
      if (accept?.length > 0) await page.getByLabel("Type a move").pressSequentially(`${accept[0]}\n`);
      while ((await app.button("Go on").count()) === 0) {
        const [targets, movable] = [await app.marked("target"), await app.marked("movable")];
        await (targets[0] ?? movable[0] ? app.tap(targets[0] ?? movable[0]) : page.locator(".buttons .primary").first().click());
      }
      await expect(app.status).toHaveText(done.en);
      await app.press("Go on");
    }
    await expect(page.getByText("Well done!")).toBeVisible();
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
}

test("a lesson's hand points at the move until the pupil begins", async ({ app, page }) => {
  await page.goto("./#/lesson/draughts/dam/1");
  const [hand, [x, y]] = [await page.locator(".hand").boundingBox(), await app.locate("f6")];
  expect([x > hand.x && x < hand.x + hand.width, Math.abs(hand.y - y) < 5]).toEqual([true, true]);
  await app.tap("d4");
  await expect(page.locator(".hand")).toHaveCount(0);
});

test("lessons and the status are read aloud by a voice of the device, and by no other", async ({ app, page }) => {
  await page.addInitScript(() => {
    const voices = [{ lang: "en-US", name: "far", default: true }, { lang: "en-GB", name: "near", localService: true }, { lang: "da-DK", name: "far" }];
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.assign(speechSynthesis, { getVoices: () => voices, speak: ({ voice, text }) => window.said.push(`${voice.name}: ${text}`) });
  });
  const said = () => page.evaluate(() => window.said);
  await page.goto("./#/lesson/morris/box");
  await app.press("Read aloud");
  await expect.poll(said).toEqual([`near: ${await app.status.textContent()}`]);
  await app.resume({ rules: "morris/box" });
  await expect.poll(said).toEqual(["near: White: place a man."]);
  await app.tap("a1");
  await expect.poll(said).toEqual(["near: White: place a man.", "near: Black: place a man."]);
  await (await app.open("Settings")).getByLabel("Language").selectOption("Dansk");
  await expect(page.locator("[aria-pressed]")).toHaveCount(0);
});

test("a lesson takes back a legal move that is not the task", async ({ app, page }) => {
  const words = (en) => ({ en, da: "", fr: "" });
  const step = { position: "start", task: words("Take a corner."), accept: ["a1"], done: words("Good.") };
  await page.route(/guides/, (route) => route.fulfill({ json: { sections: [], rulings: [], lesson: [step] } }));
  await page.goto("./#/lesson/morris");
  await expect(app.status).toHaveText("Take a corner.");
  await app.tap("d1");
  await expect(app.note).toHaveText(/not the task/);
  await app.tap("a1");
  await expect(app.status).toHaveText("Good.");
});

test("the shelf counts results, marks help, replays, and leads to the next character", async ({ app, page }) => {
  const players = [{ name: "Ida" }, { level: 1 }];
  const won = (updated, aided) => saveText({ rules: "draughts/dam", players, moves: "c3-d4 resign:2", more: { finished: true, winner: 0, updated, aided, position: "B:Wd4:Bh8" } });
  await page.goto("./");
  await page.evaluate((games) => games.forEach((game, id) => localStorage.setItem(`tavl:game:${id}`, game)), [won(1, true), won(2), won(3), won(4)]);
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.locator(".shelf .picture")).toHaveCount(4);
  expect((await page.locator(".shelf li").first().boundingBox()).height).toBeLessThan(150);
  await expect(page.getByText("with undo or hints")).toHaveCount(1);
  await expect(page.locator(".results tbody tr > *")).toHaveText(["Dam · Kiki (1)", "4", "0", "0", "1"]);
  await app.button("Replay").first().click();
  await expect(app.status).toHaveText("Looking back: turn 0 of 2.");
  await app.press("Next turn");
  await app.press("Next turn");
  await app.press("Result");
  await app.press("Next: play Milo");
  await expect(page.locator(".players b")).toHaveText(["Milo", "Ida"]);
});

test("an undo marks the game as helped, and the form and the settings are remembered", async ({ app, page }) => {
  await app.start("morris", () => app.press("Change: You").then(() => app.name("Ida")));
  await app.tap("a1");
  await app.press("Undo");
  expect((await app.save()).aided).toBe(true);
  await (await app.open("Settings")).getByLabel("Colours").selectOption("Dark");
  await app.start("morris");
  await expect(app.status).toHaveText("Ida: place a man.");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

const HEAD_STARTS = [
  ["draughts", "White: 3 pieces ahead", ["9 pieces", "12 pieces"]],
  ["morris", "Black: 2 men ahead", ["9 in hand", "7 in hand"]],
  ["myretuen", "Yellow-Blue: 3 queen parts", ["3/4 · 3/4", "0/4 · 0/4"]],
  ["tables", "Black: 2 of 15 borne off", ["119 pips", "167 pips"]],
];

test("every game has head starts", async ({ app, page }) => {
  for (const [game, choice, standings] of HEAD_STARTS) {
    await app.start(game, () => page.getByLabel("Head start").selectOption(choice));
    await expect(page.locator(".players small")).toHaveText(standings);
  }
});

test("a clock runs in its player's turn, outlasts a reload, and ends the game", async ({ app, page }) => {
  await page.clock.install();
  await app.start("morris", () => page.getByLabel("Clocks").selectOption("1 min each"));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await app.tap("a1");
  await page.clock.runFor(20_000);
  await expect(page.locator(".clock")).toHaveText(["0:40", "1:00"]);
  await page.reload();
  await expect(page.locator(".clock")).toHaveText(["0:40", "1:00"]);
  await expect(page.locator(".clock.low")).toHaveCount(0);
  await page.clock.runFor(25_000);
  await expect(page.locator(".clock.low")).toHaveText("0:15");
  await page.clock.runFor(15_000);
  await expect(app.status).toHaveText("White wins: Black ran out of time.");
});

test("face to face, the far player's words and buttons are turned to them", async ({ app, page }) => {
  await app.set({ face_to_face: true });
  await app.resume({ rules: "tables/toute-table", moves: "black" });
  await expect(page.locator(".far")).toHaveCSS("rotate", "180deg");
  await page.locator(".far").getByText("Throw", { exact: true }).click();
  expect(await app.moves()).toMatch(/^black \d\d$/);
});

test("a nest, a stack and a cell enlarge on a tap", async ({ app, page }) => {
  await app.resume({ rules: "myretuen/box", players: [{}, {}, {}, {}], start: "players=4 stacks=g4:yrrbbg prison=bb queens=y:rr....." });
  for (const [spot, selector, count] of [["nest-y", ".found", 2], ["g4", ".ant", 6], ["cell-b", ".ant", 2]]) {
    await app.tap(spot);
    await expect(page.locator(`.close-up ${selector}`)).toHaveCount(count);
  }
  await app.tap("cell-b");
  await expect(page.locator(".close-up")).toHaveCount(0);
});

test.describe("motion and sound", () => {
  const running = (page) => page.evaluate(() => document.getAnimations().length);

  test("nothing moves when the device asks for less motion", async ({ app, page }) => {
    await app.resume({ rules: "draughts/dam", start: "W:Wc3:Bd4" });
    await app.tap("c3", "e5");
    expect(await running(page)).toBe(0);
  });

  test("a move is taken while the last one is still on its way", async ({ app, page, context }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await app.resume({ rules: "draughts/dam" });
    await (await context.newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    await app.tap("c3", "d4");
    expect(await running(page)).toBeGreaterThan(0);
    await app.tap("f6", "e5");
    expect(await app.moves()).toBe("c3-d4 f6-e5");
  });

  test("sound and vibration each follow their switch", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.felt = [];
      navigator.vibrate = () => window.felt.push("vibration");
      OscillatorNode.prototype.start = () => window.felt.push("sound");
      OscillatorNode.prototype.stop = () => {};
    });
    for (const [off, on] of [["sound", "vibration"], ["vibration", "sound"]]) {
      await app.set({ [off]: false });
      await app.resume({ rules: "morris/box" });
      await app.tap("a1");
      await expect.poll(() => page.evaluate(() => window.felt)).toEqual([on]);
    }
  });
});
