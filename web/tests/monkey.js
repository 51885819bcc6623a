// A careless player. It knows the board's marks, and otherwise presses whatever is on the screen.

import { expect, saveText } from "./app.js";

const CONTROLS = ':is(button, input:not([type=file]), select, textarea):enabled, summary, a[href^="#"]';
/** What a turn offers, the most forward first. */
const OFFERS = [".spot.target", ".buttons .primary", ".spot.movable", ".buttons button:not(.tool)", ".ways-on button"];
const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Tab", "Shift+Tab", "Enter", "Enter", "Space", "Escape", ..."nnurfpm?ha3"];
const SIZES = [[360, 740], [320, 480], [740, 360], [600, 800], [1000, 640]];
/** The deeds of one round, which come in a shuffled order. */
const DECK = Object.entries({ hurry: 3, follow: 3, drag: 3, tap: 1, press: 3, key: 3, undo: 1, resize: 1, back: 1, forward: 1 }).flatMap(([deed, count]) => Array(count).fill(deed));
/** The clicks of one hurry, which each count as a deed. */
const BURST = 11;
/** After this many deeds on other pages, it goes back to its game. */
const LONGEST_ABSENCE = 5;

/** Runs in the page: for each selector, the middle of one element that a finger can reach. */
function findPlaces([selectors, share]) {
  const root = document.querySelector("dialog[open]") ?? document;
  return selectors.map((selector) => {
    const all = [...root.querySelectorAll(selector)];
    const first = Math.floor(share * all.length);
    for (const element of [...all.slice(first), ...all.slice(0, first)]) {
      if (!element.matches(".spot, .moves *")) element.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const place = [x + width / 2, y + height / 2];
      if (width > 0 && document.elementFromPoint(...place)?.closest(element.matches(".spot") ? ".board" : selector)) return place;
    }
  });
}

/** Runs in the page: clicks as a screen reader does, with no frame in between. That is far quicker than the pointer. */
async function clickInHaste([offers, controls, shares]) {
  for (const [kind, share] of shares) {
    const root = document.querySelector("dialog[open]") ?? document;
    const selectors = [...(kind < 0.85 ? offers : []), ...(kind < 0.95 ? [".spot"] : []), controls];
    const all = selectors.map((selector) => root.querySelectorAll(selector)).find((all) => all.length > 0);
    all?.[Math.floor(share * all.length)].dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    // Mostly it sees the new marks before the next click.
    if (share < 0.8) await new Promise(queueMicrotask);
  }
}

/** Runs in the page: the game on the screen, if it offers nothing. */
function awaited(offers) {
  // The editor has no turns, and a review or an analysis offers nothing at the end of its game.
  if (!document.querySelector(".play:not(.editor, .review, .study) .stage") || document.querySelector(`dialog[open], ${offers}`)) return;
  const save = JSON.parse(localStorage.getItem(`tavl:game:${location.hash.split("/")[2]}`));
  return { cursor: save?.cursor, hasPerson: save?.setup.players.some(({ level }) => !level) ?? true };
}

export class Monkey {
  /** How often each deed has been done. */
  done = {};
  #deck = [];
  #absence = 0;
  #games = 0;
  #address;

  /** It plays the `games` in turn. */
  constructor(page, games, random) {
    Object.assign(this, { page, games, random });
  }

  async startNextGame() {
    const id = `monkey${this.#games}`;
    const text = saveText({ ...this.games[this.#games % this.games.length], seed: `${this.#games++}x` });
    await this.page.evaluate(([id, text]) => localStorage.setItem(`tavl:game:${id}`, text), [id, text]);
    await this.#goTo((this.#address = `#/play/${id}`));
  }

  async play(deeds) {
    for (let count = 0; count < deeds; ) {
      if (this.#deck.length === 0) this.#deck = [...DECK];
      const [deed] = this.#deck.splice(Math.floor(this.random() * this.#deck.length), 1);
      await this[deed]();
      const worth = deed === "hurry" ? BURST : 1;
      count += worth;
      this.done[deed] = (this.done[deed] ?? 0) + worth;
      await this.#stayNearTheGame();
    }
  }

  /** Checks that the turn is not stuck: doing what the screen offers changes the game, or starts the next. */
  async proveThatPlayGoesOn() {
    await this.page.evaluate(() => document.querySelector("dialog")?.close());
    await this.#returnToTheGame();
    const progress = () =>
      this.page.evaluate(() => {
        const { cursor, pending } = JSON.parse(localStorage.getItem(`tavl:game:${location.hash.split("/")[2]}`)) ?? {};
        return JSON.stringify([location.hash, cursor, pending]);
      });
    const before = await progress();
    // The most forward offer need not be a move: a game by link first offers to send the link.
    const tryAnOffer = () => this.follow((places) => this.#pick(places));
    await expect.poll(() => tryAnOffer().then(progress), { message: "the turn is stuck", intervals: [0] }).not.toBe(before);
  }

  /** Does what the turn offers. In a sheet or on another page, that is anything. */
  async follow(choose = (places) => places[0]) {
    const offer = async () => choose((await this.#find(...OFFERS)).filter(Boolean));
    let place = await offer();
    if (!place) {
      const before = await this.page.evaluate(awaited, OFFERS.join());
      // Where every seat has gone to a computer, nothing is ever offered.
      const isWaiting = (now) => now && (now.hasPerson || now.cursor === before?.cursor);
      await expect.poll(() => this.page.evaluate(awaited, OFFERS.join()).then(isWaiting), { message: "the turn is stuck", intervals: [20] }).toBeFalsy();
      place = await offer();
    }
    await (place ? this.page.mouse.click(...place) : this.press());
  }

  hurry() {
    return this.page.evaluate(clickInHaste, [OFFERS, CONTROLS, Array.from({ length: BURST }, () => [this.random(), this.random()])]);
  }

  async drag() {
    const { mouse } = this.page;
    const from = (await this.#find(".spot.selected", ".spot.movable", ".spot")).find(Boolean) ?? this.#anywhere();
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...this.#anywhere());
    const [target] = await this.#find(".spot.target");
    if (target && this.random() < 0.8) await mouse.move(...target);
    await mouse.up();
  }

  tap() {
    return this.page.mouse.click(...this.#anywhere(), { clickCount: this.#pick([1, 1, 2]) });
  }

  async press() {
    // The move list has many buttons, which would crowd out the rest.
    const [place] = await this.#find(this.random() < 0.15 ? CONTROLS : `:is(${CONTROLS}):not(.moves *)`);
    await this.page.mouse.click(...(place ?? this.#anywhere()));
  }

  key() {
    return this.page.keyboard.press(this.#pick(KEYS));
  }

  async undo() {
    await this.page.evaluate(() => document.querySelector(".spot[tabindex='0']")?.focus());
    await this.page.keyboard.press("u");
  }

  resize() {
    const [width, height] = this.#pick(SIZES);
    return this.page.setViewportSize({ width, height });
  }

  back() {
    return this.#travel(-1);
  }

  forward() {
    return this.#travel(1);
  }

  /** It stays in one document, since a new one would hide a leak. */
  #travel(step) {
    return this.page.evaluate(async (step) => {
      const { navigation } = window;
      const entry = navigation.entries()[navigation.currentEntry.index + step];
      if (entry?.sameDocument) await navigation.traverseTo(entry.key).finished.catch(() => {});
    }, step);
  }

  async #stayNearTheGame() {
    const { address, hasFailed, isOver, hasSheet } = await this.page.evaluate((game) => ({
      address: document.querySelector(`.play.${game}`) && location.hash,
      hasFailed: document.querySelector(".failure")?.textContent,
      isOver: Boolean(document.querySelector(".status.over")),
      hasSheet: Boolean(document.querySelector("dialog[open]")),
    }), this.games[0].rules.split("/")[0]);
    if (hasFailed) throw new Error(hasFailed);
    if (address?.startsWith("#/play/")) this.#address = address;
    this.#absence = address && !hasSheet ? 0 : this.#absence + 1;
    if (this.#absence > LONGEST_ABSENCE) await (hasSheet ? this.page.keyboard.press("Escape") : this.#returnToTheGame());
    // Or else nearly every game would end early, by resignation.
    else if (isOver && this.random() < 0.6) await this.undo();
  }

  /** It may have deleted its game. */
  async #returnToTheGame() {
    const isKept = await this.page.evaluate((id) => `tavl:game:${id}` in localStorage, this.#address.split("/")[2]);
    await (isKept ? this.#goTo(this.#address) : this.startNextGame());
  }

  async #goTo(address) {
    this.#absence = 0;
    await this.page.evaluate(async (address) => {
      if (location.hash === address) return;
      location.hash = address;
      await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    }, address);
  }

  #find(...selectors) {
    return this.page.evaluate(findPlaces, [selectors, this.random()]);
  }

  #anywhere() {
    const { width, height } = this.page.viewportSize();
    return [this.random() * width, this.random() * height];
  }

  #pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }
}
