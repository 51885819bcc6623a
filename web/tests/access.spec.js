// Play without a mouse, without sight, and on a small or zoomed screen.

import axe from "axe-core";

import { AntPlayer, playAntToken } from "./ant-player.js";
import { expect, saveText, seededRandom, test } from "./app.js";

const focused = (page) => page.evaluate(() => document.activeElement.dataset.spot ?? document.activeElement.textContent);

/** Each hand presses a button by its name, and picks a spot. */
const HANDS = {
  keyboard: (app) => {
    const { page } = app;
    const reach = async (name, key) => {
      for (let presses = 0; (await focused(page)) !== name; presses++) {
        expect(presses, `${name} is within reach`).toBeLessThan(100);
        await page.keyboard.press(await key());
      }
      await page.keyboard.press("Enter");
      await app.drawn();
    };
    const onBoard = () => page.evaluate(() => document.activeElement.matches(".spot"));
    return { press: (name) => reach(name, () => "Tab"), pick: (spot) => reach(spot, async () => ((await onBoard()) ? "n" : "Shift+Tab")) };
  },
  touch: (app) => ({
    press: (name) => app.button(name).tap(),
    pick: async (spot) => app.page.touchscreen.tap(...(await app.locate(spot))),
  }),
};

const offered = (app) =>
  app.read(() => {
    const names = (selector) => [...document.querySelectorAll(selector)].map((element) => element.dataset.spot ?? element.textContent);
    return { isOver: names(".status.over").length > 0, buttons: names(".buttons .primary"), targets: names(".spot.target"), movable: names(".spot.movable") };
  });

for (const [way, handOf] of Object.entries(HANDS)) {
  test.describe(`by ${way}`, () => {
    test.use({ hasTouch: true, deviceScaleFactor: 0.25 });

    const lateTables = "XGID=-a--BB-A----------a-bb--A-:0:0:1:00:0:0:0:1:10";
    for (const game of [{ rules: "draughts/dam" }, { rules: "morris/tournament" }, { rules: "tables/toute-table", start: lateTables }]) {
      test(`${game.rules} is finished`, async ({ app }) => {
        await app.resume(game);
        const [hand, random] = [handOf(app), seededRandom(3)];
        for (let screen; !(screen = await offered(app)).isOver; ) {
          const spots = screen.targets.length > 0 ? screen.targets : screen.movable;
          await (screen.buttons.length > 0 ? hand.press(screen.buttons[0]) : hand.pick(spots[Math.floor(random() * spots.length)]));
        }
        expect((await app.save()).finished).toBe(true);
      });
    }

    test("Myretuen is finished", async ({ app }) => {
      const start = "players=3 queens=r:ygygyg.,y:rgrgr.r,g:ryry.yy";
      await app.resume({ rules: "myretuen/formica", players: [{}, {}, {}], start });
      const [{ press, pick }, player] = [handOf(app), new AntPlayer("myretuen/formica", {}, seededRandom(1), start)];
      try {
        for (let token; (token = await player.choose(await app.moves())); ) {
          await playAntToken(token, { press, move: (from, to) => pick(from).then(() => pick(to)) });
        }
      } finally {
        player.stop();
      }
      await expect(app.status).toHaveText(/wins: the ant queen is complete/);
    });
  });
}

const ANTS = { rules: "myretuen/box", players: [{}, {}, {}, {}], start: "players=4 dice=21 stacks=f11:ryb,h10:y prison=bb barricades=k8" };
const GAMES = [{ rules: "draughts/international", moves: "32-28" }, { rules: "morris/box", moves: "a1" }, { rules: "tables/backgammon", moves: "31" }, ANTS];

test("the arrow keys reach every spot of every board", async ({ app, page }) => {
  for (const game of GAMES) {
    await app.resume(game);
    const unreached = await page.evaluate(async () => {
      const spots = [...document.querySelectorAll(".spot")];
      const reached = new Set([spots[0]]);
      for (const spot of reached) {
        for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
          spot.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          await new Promise((resolve) => setTimeout(resolve));
          if (document.activeElement.matches(".spot")) reached.add(document.activeElement);
        }
      }
      return spots.filter((spot) => !reached.has(spot)).map((spot) => spot.dataset.spot);
    });
    expect(unreached, game.rules).toEqual([]);
  }
});

test("moves are typed, also in the old letters, and a wrong one gets examples", async ({ app, page }) => {
  await app.resume({ rules: "tables/toute-table", moves: "white 31" });
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Type a move");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.locator(".spot[tabindex='0']").press("m");
  await page.keyboard.type("24/1\n");
  await expect(app.note).toHaveText(/^That is not a legal move. Some that are: \S+\/\S+/);
  await page.keyboard.type("d8/b5 b6/b5\n");
  await page.keyboard.type("throw\n");
  expect(await app.moves()).toMatch(/^white 31 8\/5,6\/5 \d\d$/);
});

test("a screen reader hears the squares, the moves, the dice and the position", async ({ app, page }) => {
  await app.resume({ rules: "draughts/dam" });
  await app.button("c3, white man (can move)").dispatchEvent("click");
  await app.button("d4, empty (can be played)").dispatchEvent("click");
  await expect(page.locator("[aria-live]")).toHaveText("White: c3-d4Black: move a piece.");
  await app.resume({ rules: "tables/backgammon", moves: "31 8/5,6/5 roll 64" });
  await expect(page.locator("[aria-live]")).toContainText("The throw is six and four.");
  await expect(await app.open("The position in words")).toContainText("Black: 2 on 24, 5 on 13, 3 on 8, 5 on 6.");
  await app.resume(ANTS);
  await expect(app.button("f11, 3 ants, from the top: Red, Yellow, Blue. (can move)")).toBeVisible();
});

/** Visits every screen, and calls `check` with its name. */
async function tour({ app, page }, check) {
  const visit = async (name, selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await check(name);
  };
  const finished = saveText({ rules: "morris/box", players: [{ name: "Ida" }, { level: 2 }], moves: "resign:2", more: { finished: true, winner: 0 } });
  await page.goto("./");
  const lost = saveText({ rules: "draughts/dam", start: "W:Wa1,c3,g1,h2:Bc5,f8,b8,h8", moves: "c3-d4 c5xe3" });
  await page.evaluate((saves) => Object.assign(localStorage, saves), { "tavl:game:won": finished, "tavl:game:lost": lost, "tavl:game:bad": "{" });
  for (const game of [...GAMES, { rules: "tables/toute-table", real_dice: true, minutes: 5 }]) {
    await app.resume(game);
    await visit(game.rules, ".board");
  }
  await app.resume(ANTS);
  for (const [sheet, selector] of [["Rules", ".guide"], ["Send", ".qr"], ["More", ".menu"], ["Dice", "table"], ["Keys", ".keys"], ["Coach", ".coaching"], ["Settings", ".settings"]]) {
    await (["Rules", "More"].includes(sheet) ? app.press(sheet) : app.open(sheet));
    await visit(sheet, selector);
    await app.press("Close");
  }
  const pages = { "": ".card", shelf: ".results", myretuen: ".choice", players: ".ladder", "play/won": ".over", "result/won": ".hero", "play/bad": ".kept", "link/1.x": ".warning", "rules/draughts": "figure", "lesson/morris": ".board" };
  const study = { "review/lost": ".moves .blunder", "analysis/lost/0": ".candidates button", "editor/tables/backgammon/start": ".controls", puzzles: ".daily", "puzzle/morris/1": ".board", "export/lost": "textarea", studies: "select", open: "textarea" };
  for (const [route, selector] of Object.entries({ ...pages, ...study })) {
    await page.goto(`./#/${route}`);
    await visit(`#/${route}`, selector);
  }
  await page.goto("./#/analysis/lost/1");
  await app.press("Comment, marks and line");
  await visit("the notes of a move", ".annotate");
  for (const [sheet, selector] of [["Chapters", ".choices"], ["Share", ".tabs"]]) {
    await app.press(sheet);
    await visit(sheet, selector);
    await app.press("Close");
  }
  await page.goto("./#/position/tables/backgammon/4HPwATDgc/ABMA_31");
  await app.press("Numbers");
  await visit("the numbers", ".equities li");
  await page.goto("./#/review/lost");
  await app.press("Summary");
  await visit("a review's summary", ".errors");
  await app.press("Close");
  await page.goto("./#/tables");
  await page.getByText("Rules and options").click();
  await visit("the options", ".rules");
  await page.locator(".seating button").last().click();
  await visit("who sits there", ".sitters");
  await page.getByRole("dialog").getByText("New player").click();
  await visit("a new player", ".pictures");
  await page.goto("./#/open");
  await page.getByLabel("Or paste").fill('[White "Ida"] 1. 32-28 *\n\n[White "Bo"] 1. 32-29 *');
  await app.press("Open");
  await visit("a file's games", ".choices");
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, viewport: colorScheme === "dark" ? { width: 1440, height: 900 } : { width: 360, height: 740 } });

    test("axe finds nothing on any screen, and everything is large enough to hit", async ({ app, page }) => {
      const audit = async (screen) => {
        await page.evaluate(`globalThis.axe || (() => { ${axe.source} })()`);
        const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, rules: { "target-size": { enabled: true } } }));
        expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), screen).toEqual([]);
        const small = await page.evaluate(() =>
          [...document.querySelectorAll("button, a, select, textarea, input, .spot")].filter((control) => !control.closest("[hidden], details:not([open]) > div")).flatMap((control) => {
            const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
            // A board's spots, and moves that stand in running text, cannot be as large as other controls.
            return Math.min(width, height) < (control.matches(".spot, .lines p button") ? 24 : 43.99) ? [control.outerHTML] : [];
          }),
        );
        expect.soft(small, screen).toEqual([]);
      };
      await tour({ app, page }, audit);
      await page.goto("embed.html");
      await audit("embed.html");
    });
  });
}

test.describe("at 200% zoom of a small window", () => {
  test.use({ viewport: { width: 320, height: 360 } });

  test("a sheet that the menu leads to is shown from its top", async ({ app }) => {
    await app.resume(ANTS);
    await expect((await app.open("Settings")).getByLabel("Language")).toBeInViewport();
  });

  test("no screen scrolls sideways", async ({ app, page }) => {
    await tour({ app, page }, async (screen) => expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(320));
  });
});
