// Each game to its end between browsers, through the pointer and real relays.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

import { AntPlayer, playAntToken } from "./ant-player.js";
import { TAVL, expect, seededRandom } from "./app.js";
import { pair, test } from "./far.js";
import { followTheMarks, look } from "./marks.js";

test.use({ deviceScaleFactor: 0.25 });

/** Follows the marks on whichever phone has any, until all show the end. */
async function playOut(phones) {
  const random = seededRandom(7);
  for (let left = phones; left.length > 0; ) {
    const screens = await Promise.all(left.map(look));
    for (const [index, screen] of screens.entries()) {
      const hasMarks = [screen.buttons, screen.targets, screen.movable].some((places) => places.length > 0);
      if (hasMarks && !screen.isOver) await followTheMarks(left[index].page, screen, random);
    }
    left = left.filter((_, index) => !screens[index].isOver);
  }
}

async function expectEqualRecords(phones) {
  for (const phone of phones) await expect(phone.status).toHaveText(/wins/);
  const records = await Promise.all(phones.map((phone) => phone.moves()));
  expect(new Set(records).size).toBe(1);
  return records[0];
}

for (const [game, way] of [["draughts", "Live"], ["morris", "By turns"], ["tables", "Live"]]) {
  test(`${game}, ${way.toLowerCase()}, ends with equal records, a watcher's too`, async ({ phone, relay }) => {
    const { ida, bo, invitation } = await pair(phone, game, [await relay(), await relay()], (page) => page.getByLabel(way).check());
    await playOut([ida, bo]);
    const late = await phone();
    await late.join(invitation, "Cy");
    expect((await expectEqualRecords([ida, bo, late])).split(" ").length).toBeGreaterThan(20);
  });
}

test("Myretuen for four ends with equal records", async ({ phone, relay }) => {
  const phones = [await phone(), await phone(), await phone(), await phone()];
  const [host] = phones;
  await host.set({});
  const invitation = await host.invite("myretuen", [await relay()], (page) => page.getByLabel("4 players").check());
  for (const [index, name] of ["Bo", "Cy", "Di"].entries()) {
    await expect(host.page.getByText("Free seat")).toHaveCount(3 - index);
    await phones[index + 1].join(invitation, name);
  }
  await expect(host.page.locator(".players b")).toHaveText(["Cy", "Di", "Bo", "Ida"]);
  const player = new AntPlayer("myretuen/box", (await host.save()).setup.options, seededRandom(4));
  const mayAct = (phone) => phone.read(() => Boolean(document.querySelector(".spot.movable, .buttons .primary")));
  try {
    while (!(await host.save()).finished) {
      for (const phone of phones) {
        while (!(await phone.save()).finished && (await mayAct(phone))) {
          const token = await player.choose(await phone.moves());
          // A tap would only cut a catch short.
          await phone.page.evaluate(() => document.dispatchEvent(new PointerEvent("pointerdown")));
          await playAntToken(token, { press: (name) => phone.press(name), move: (...spots) => phone.tap(...spots) });
        }
      }
    }
  } finally {
    player.stop();
  }
  expect(await expectEqualRecords(phones)).toMatch(/snap.* p\d$/);
});

test("a browser plays the command line, whose invitation it is given as text", async ({ phone, relay }) => {
  const tavl = spawn(TAVL, ["host", "draughts", "--level", "4", "--name", "Robot", "--relay", (await relay()).url]);
  try {
    const lines = createInterface({ input: tavl.stdout })[Symbol.asyncIterator]();
    const bo = await phone();
    await bo.page.goto("./#/open");
    await bo.page.getByRole("textbox").fill((await lines.next()).value);
    await bo.press("Open");
    await expect(bo.page.getByText("Robot invites you to play.")).toBeVisible();
    await bo.press("Join the game");
    await playOut([bo]);
    expect(JSON.parse((await lines.next()).value)).toEqual({ record: await bo.moves(), winner: (await bo.save()).winner });
  } finally {
    tavl.kill();
  }
});
