// The page's process is crashed in mid-play, so no handler gets to run. `TAVL_KILLS` sets how often, over all four games.

import { App, expect, saveText, seededRandom, test } from "./app.js";

const KILLS = Number(process.env.TAVL_KILLS ?? 12);

/** The moments of each game that are aimed at, in turn. */
const AIMS = {
  "draughts/international": ["steps", "search", "haste", "answer"],
  "morris/box": ["steps", "haste", "answer", "search"],
  "tables/backgammon": ["steps", "search", "throw", "haste", "answer"],
  "myretuen/box": ["throw", "search", "haste", "answer"],
};
/** `answer` is the showing of the computer's move, and `haste` is two people who never stop tapping. */
const LEVELS = { search: 6, answer: 1 };
const OFFERS = ".buttons .primary, .spot.movable, .spot.target";

/** Runs in the page: the turns and the board that the player sees, without the marks of a piece in hand. */
function sight() {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  return {
    id: location.hash.split("/")[2],
    // The list has `3.` for a round's first turn, and `3...` for the others.
    turns: all(".moves li small", ({ textContent }) => 2 * parseInt(textContent) + Number(textContent.endsWith("..."))).at(-1) ?? 0,
    board: all(".spot", (spot) => spot.ariaLabel.replace(/ \((picked up|can be played|can move)\)$/, "")).join(),
    isThinking: document.querySelector(".status").textContent.includes("thinking"),
    hasWarning: Boolean(document.querySelector("[role=alert]")),
  };
}

/** Runs in the page. It plays until it is at `aim`, and tells of each moment in the console, which outlives a crash. */
function playOn(sight, random, aim) {
  let [search, isAtAim, taps] = ["", false, Math.floor(random() * 30)];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    postMessage.call(this, request);
    this.addEventListener("message", () => tellTwice((search = "answer")), { once: true });
    tellTwice((search = "search"));
  };
  // A move is stored before it is drawn, so the save may be ahead of the screen until the page has nothing more to do.
  function tellTwice() {
    tell(false);
    scheduler.postTask(() => tell(true), { priority: "background" });
  }
  function tell(isDrawn) {
    const seen = sight();
    const save = JSON.parse(localStorage.getItem(`tavl:game:${seen.id}`));
    const moments = { steps: save.pending?.length > 0, throw: /(^| )\d\d$/.test(save.moves), haste: true };
    isAtAim = aim in moments ? moments[aim] && taps <= 0 : search === aim && seen.isThinking;
    console.debug(JSON.stringify({ seen, save, isAtAim, isDrawn }));
  }
  new MutationObserver(tellTwice).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  setInterval(() => {
    if (aim !== "haste" && isAtAim) return;
    const offers = [".spot.target", ".buttons .primary", ".spot.movable"].map((selector) => document.querySelectorAll(selector)).find((all) => all.length > 0);
    taps--;
    offers?.[Math.floor(random() * offers.length)].dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }, 5);
}

/** Gives the last moment that the page told of. */
async function playAndCrash(page, aim, random) {
  const session = await page.context().newCDPSession(page);
  let [last, hasArrived] = [undefined, false];
  page.on("console", (message) => {
    if (message.type() !== "debug") return;
    last = JSON.parse(message.text());
    hasArrived ||= last.isAtAim && (last.isDrawn || aim === "haste");
  });
  await page.evaluate(`(${playOn})(${sight}, (${seededRandom})(${Math.floor(random() * 2 ** 32)}), "${aim}")`);
  await expect.poll(() => hasArrived, { intervals: [2], timeout: 120_000 }).toBe(true);
  await new Promise((done) => setTimeout(done, aim === "answer" ? random() * 1500 : random() ** 2 * 150));
  // The command is never answered.
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  await page.close();
  return last;
}

test.use({ reducedMotion: "no-preference" });

for (const [index, [rules, aims]] of Object.entries(AIMS).entries()) {
  test(`${rules} loses nothing that was on the screen when its page is killed`, async ({ context }) => {
    test.setTimeout(300_000 + 10_000 * KILLS);
    const random = seededRandom(index + 1);
    // Each page needs a seed of its own, or two rematches would draw the same id.
    await context.addInitScript(`if (location.host) {
      const random = (${seededRandom})(localStorage.length);
      crypto.getRandomValues = (bytes) => (bytes.forEach((_, index) => (bytes[index] = random() * 256)), bytes);
    }`);
    const openPage = async () => {
      const page = await context.newPage();
      await page.goto("./#/open");
      return page;
    };
    const stored = (page) => page.evaluate(() => ({ ...localStorage }));
    const tally = { kills: 0, atAim: {}, boardsCompared: 0 };

    for (let page = await openPage(); tally.kills < KILLS / 4; tally.kills++) {
      const [aim, id] = [aims[tally.kills % aims.length], `round${tally.kills}`];
      const earlier = await stored(page);
      const text = saveText({ rules, players: [{}, { level: LEVELS[aim] }], seed: `${tally.kills}x` });
      await page.evaluate(([id, text]) => Object.assign(localStorage, { [`tavl:game:${id}`]: text }), [id, text]);
      await page.goto(`./#/play/${id}`);
      await expect(page.locator(OFFERS).first()).toBeAttached();
      const { seen, save, isAtAim, isDrawn } = await playAndCrash(page, aim, random);
      if (isAtAim) tally.atAim[aim] = (tally.atAim[aim] ?? 0) + 1;

      page = await openPage();
      const now = await stored(page);
      expect(now).toMatchObject(earlier);
      // The page may have got a little further than it had time to tell.
      const kept = JSON.parse(now[`tavl:game:${seen.id}`]);
      expect([seen.hasWarning, kept.moves.slice(0, save.moves.length)]).toEqual([false, save.moves]);
      if (kept.moves === save.moves) expect(kept.pending ?? []).toEqual(expect.arrayContaining(save.pending ?? []));

      await page.goto(`./#/play/${seen.id}`);
      await expect(new App(page).status).toBeVisible();
      const again = await page.evaluate(sight);
      expect(again.turns).toBeGreaterThanOrEqual(seen.turns);
      // The computer's steps are only a show, and it moves on by itself.
      if (isDrawn && kept.updated === save.updated && !seen.isThinking) {
        expect(again).toEqual(seen);
        tally.boardsCompared++;
      }
      await expect(page.locator(OFFERS).first()).toBeAttached();
      await page.goto("./#/open");
      await expect(new App(page).status).toHaveCount(0);
    }
    console.log(`${rules}: ${JSON.stringify(tally)}`);
    expect(tally.boardsCompared).toBeGreaterThan(0);
  });
}
