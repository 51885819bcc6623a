// As much of the W3C WebDriver protocol as the flows need.

import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/**
 * Asks until the answer is truthy. A failure counts as not yet, since a page may be loading.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} ask
 */
export async function until(what, ask) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
  }
  throw new Error(`waited in vain for ${what}`, { cause });
}

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function send(method, url, body) {
  const response = await fetch(url, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal: AbortSignal.timeout(2 * PATIENCE_MS) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class Browser {
  #session;

  /**
   * @param {string} session
   * @param {string} version
   */
  constructor(session, version) {
    this.#session = session;
    this.version = version;
  }

  /**
   * @param {string} driver Its address.
   * @param {object} capabilities
   */
  static async open(driver, capabilities) {
    await until("the driver", () => send("GET", `${driver}/status`));
    const session = await send("POST", `${driver}/session`, { capabilities: { alwaysMatch: capabilities } });
    return new Browser(`${driver}/session/${session.sessionId}`, session.capabilities.browserVersion);
  }

  /**
   * @param {string} command
   * @param {object} body
   */
  #post(command, body = {}) {
    return send("POST", `${this.#session}/${command}`, body);
  }

  /** @param {string} url */
  visit(url) {
    return this.#post("url", { url });
  }

  /** In Firefox, the protocol's own command is a hard reload, which goes around the service worker. */
  async reload() {
    await this.run(() => {
      Reflect.set(window, "isLeaving", true);
      setTimeout(() => location.reload());
    });
    await until("the reload", () => this.run(() => !("isLeaving" in window) && document.readyState === "complete"));
  }

  /**
   * Calls a function in the page, and awaits its result.
   * @param {(...values: any[]) => unknown} work
   * @param {unknown[]} args
   */
  run(work, ...args) {
    return this.#post("execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /**
   * Waits for an element that has these words in it.
   * @param {string} selector
   * @returns {Promise<object>}
   */
  find(selector, words = "") {
    /** @type {(selector: string, words: string) => unknown} */
    const look = (selector, words) => [...document.querySelectorAll(selector)].find((element) => element.textContent?.includes(words));
    return until(`${selector} ${words}`, () => this.run(look, selector, words));
  }

  /**
   * Waits for such an element, and gives the move of the pointer to its middle. A place outlasts an element that is drawn anew.
   * @param {string} selector
   */
  async #aimAt(selector, words = "") {
    /** @param {Element} element */
    const middle = (element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    const place = await until(`${selector} ${words}`, async () => this.run(middle, await this.find(selector, words)));
    return { type: "pointerMove", origin: "viewport", duration: 0, ...place };
  }

  /**
   * Clicks with the pointer. With `to`, the selector of another element, it drags there.
   * @param {string} selector
   * @param {{ words?: string, to?: string }} [options]
   */
  async press(selector, { words, to } = {}) {
    const aim = await this.#aimAt(selector, words);
    const drag = to ? [await this.#aimAt(to)] : [];
    const actions = [aim, { type: "pointerDown", button: 0 }, ...drag, { type: "pointerUp", button: 0 }];
    await this.#post("actions", { actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }] });
  }

  /** @param {object | null} frame An element, or null for the page itself. */
  enter(frame) {
    return this.#post("frame", { id: frame });
  }

  close() {
    return send("DELETE", this.#session);
  }
}
